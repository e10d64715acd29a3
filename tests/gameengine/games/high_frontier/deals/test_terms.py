"""Terms that could be misread, and crews that ride with a rival."""

import pytest

from tests.support.high_frontier import Colonization, Frontier


@pytest.mark.rule("D3")
def test_tanks_are_never_taken_for_money():
    assert "For money, say `2 WT`" in Frontier().ada.send("offer ben 2 tanks").text


@pytest.mark.rule("ref D")
def test_tanks_need_a_place_only_if_there_are_several():
    game = Colonization()
    game.ada.do("load 3 tanks to leo stack")
    assert "2 water tanks at LEO" in game.ada.do("offer ben 2 tanks").text
    game.stage(game.ada, factories=["Ceres"])
    game.ada.do("stockpile")
    assert "`1 water tank at Ceres` or" in game.ada.send("offer ben 1 tank").text


@pytest.mark.rule("D3")
def test_a_bare_site_is_answered_with_its_terms():
    game = Frontier()
    game.stage(game.ada, claims=["Ceres"], factories=["Vesta"], hand=["Hall Effect"])
    game.stage(game.ben, hand=["Dumbo"])
    assert "`claim at Ceres`" in game.ada.send("offer ben ceres").text
    assert "`use of Vesta`" in game.ada.send("offer ben vesta for 3 WT").text
    assert "Hall Effect" in game.ada.do("offer ben hal for dumbo").text


def _with_a_passenger(game):
    game.rocket(game.ada, "Ceres", ["crew"])
    game.rocket(game.ben, "Ceres", ["Hall Effect"])
    assert "the passenger PRC Taikonauts" in game.ada.do("offer ben crew").text
    game.ben.do("accept 1")
    return game


@pytest.mark.rule("E6")
def test_a_passenger_shows_in_its_players_report():
    report = _with_a_passenger(Frontier()).ada.report()
    assert "Your crew is a passenger of Ben, in the rocket at Ceres" in report
    assert "PRC Taikonauts (a passenger)" in report


@pytest.mark.rule("ref D")
def test_a_passenger_may_leave_its_carrier():
    game = _with_a_passenger(Colonization())
    game.ada.do("disembark")
    assert (game.cards(game.ada, "outpost-1"), game.cards(game.ben)) == (["crew"], ["Hall Effect"])
    assert game.ada.send("disembark").refused_by == "ref D2"
    game.rules.check_invariants(game.state)
