"""Fungible fuel tanks."""

import pytest

from tests.support.high_frontier import Colonization

pytestmark = pytest.mark.rule("K6")


@pytest.fixture
def game():
    game = Colonization()
    yield game
    game.rules.check_invariants(game.state)


def tanks(game, stack="rocket", chair=None):
    return game.player(chair or game.ada).stacks[stack].tanks


def masses(game):
    return game.player(game.ada).stacks["rocket"].dry, game.wet(game.ada)


def test_wt_become_cargo_of_mass_one_and_back(game):
    game.rocket(game.ada, "LEO", ["Hall Effect"], tanks=1)
    game.ada.do("load 3 tanks")
    assert (game.water(game.ada), tanks(game), masses(game)) == (1, {"water": 3}, (5, "6"))
    assert "As cargo: 3 water tanks" in game.ada.report()
    assert "Hall Effect, with 3 water tanks" in game.ben.report()
    game.ada.do("end")
    game.ada.do("cash 2")
    assert (game.water(game.ada), masses(game)) == (3, (3, "4"))


def test_away_from_home_tanks_are_no_cash(game):
    game.rocket(game.ada, "HEO", ["Hall Effect"], tanks=3)
    game.ada.do("pack")
    assert [game.ada.send(o).refused_by for o in ("cash", "load 2 tanks")] == ["K6"] * 2


def test_packing_and_unpacking_move_only_the_dry_mass(game):
    game.rocket(game.ada, "Ceres", ["Hall Effect"], wet="5 1/3")
    assert game.ada.send("pack 4").refused_by == "K6"
    game.ada.do("pack 3")
    assert masses(game) == (5, "5 1/3")
    game.ada.do("unpack 2 tanks")
    assert (masses(game), tanks(game)) == ((3, "5 1/3"), {"water": 1})


def test_packing_stops_at_the_greatest_dry_mass(game):
    game.rocket(game.ada, "Ceres", ["Hall Effect"], wet="32")
    game.ada.do("pack")
    assert masses(game) == (23, "32")


def test_unpacked_dirt_spoils_the_water(game):
    game.rocket(game.ada, "Ceres", ["Hall Effect"], tanks=2)
    game.stack(game.ada, "outpost", "Ceres", []).tanks = {"dirt": 2, "water": 1}
    assert "Say which" in game.ada.send("unpack tanks").text
    assert "steps of dirt" in game.ada.do("unpack dirt tanks").text
    assert (masses(game), tanks(game, "outpost-1")) == ((2, "6"), {"water": 1})


def test_tanks_go_with_a_stack_that_is_named(game):
    game.rocket(game.ada, "Ceres", ["Hall Effect"], tanks=3)
    game.ada.do("pack\nunload 2 tanks")
    assert (tanks(game), tanks(game, "outpost-1")) == ({"water": 1}, {"water": 2})
    game.ada.do("load outpost 1")
    assert (masses(game), game.cards(game.ada, "outpost-1")) == ((5, "5"), None)
    game.ada.do("decommission 1 tank\nunload rocket")
    assert tanks(game, "outpost-1") == {"water": 2}
    game.ada.do("decommission outpost 1")
    assert game.player(game.ada).stacks == {}


@pytest.mark.rule("M2")
def test_tanks_that_have_flown_do_not_fly_again(game):
    game.rocket(game.ada, "LEO", ["Hall Effect"], tanks=2)
    game.stack(game.ada, "outpost", "HEO", ["Dumbo"])
    game.ada.do("load 2 tanks\nmove rocket to HEO\nunload tanks")
    assert "outpost-1" in game.player(game.ada).log.moved


@pytest.mark.parametrize(("order", "made"), [("", {"water": 8}), ("dirt", {"dirt": 20})])
def test_a_factory_stockpiles_with_no_spacecraft(game, order, made):
    game.stage(game.ada, factories=["Ceres"])
    game.ada.do(f"stockpile {order}")
    assert tanks(game, "outpost-1") == made


def test_isru_stockpiles_only_beside_a_spacecraft(game):
    game.stack(game.ada, "outpost", "Ceres", ["Nanobot"])
    assert game.ada.send("stockpile at Ceres").refused_by == "ref I8.2"
    game.ada.do("load outpost 1\nstockpile into rocket")
    assert tanks(game) == {"water": 4}


def test_tanks_are_traded_where_they_are(game):
    game.stack(game.ada, "outpost", "Ceres", []).tanks = {"water": 3}
    game.rocket(game.ben, "Ceres", ["Hall Effect"])
    assert game.ada.send("offer ben 4 tanks at Ceres").refused_by == "D3"
    game.ada.do("offer ben 3 water tanks at Ceres for 2 WT")
    game.ben.do("accept 1")
    assert (tanks(game, chair=game.ben), game.player(game.ada).stacks) == ({"water": 3}, {})


def test_a_bidder_can_cash_tanks_first(game):
    game.stage(game.ben, water=0)
    game.stack(game.ben, "leo", "LEO", []).tanks = {"water": 2}
    game.ada.do("research thruster")
    assert "Ben wins" in game.ben.do("cash\nbid 2").text


def test_a_rocket_of_no_mass_neither_gains_nor_loses_fuel_by_packing():
    game = Colonization("support")
    game.rocket(game.ada, "HEO", ["Nanobot"], tanks=3)
    game.ada.do("pack 1")
    assert (masses(game), tanks(game)) == ((1, "3"), {"water": 1})
    game.ada.do("unpack 1 tank")
    assert (masses(game), tanks(game)) == ((1, "4"), {})
