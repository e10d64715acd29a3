"""The research auction as H2 has it."""

import pytest

from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("H2")


@pytest.fixture
def game():
    game = Frontier(3, options={"auction": "open"})
    for chair in game.chairs:
        game.stage(chair, water=8)
    game.on_top("Hall Effect")
    return game


def asked(game):
    return [decision.seat for decision in game.match.pending() if decision.kind != "turn"]


def outcome(game):
    (winner,) = (chair.seat for chair in game.chairs if "Hall Effect" in game.hand(chair))
    return winner, [game.water(chair) for chair in game.chairs]


def test_with_no_bid_the_auctioneer_has_the_card_for_nothing(game):
    game.ada.do("research thruster")
    game.ben.do("pass")
    game.cleo.do("pass")
    assert outcome(game) == (0, [8, 8, 8])


def test_a_raise_asks_everybody_again_and_the_winner_pays_the_auctioneer(game):
    game.ada.do("research thruster")
    game.cleo.do("pass")
    game.ben.do("bid 2")
    assert asked(game) == [0, 2]
    assert "highest bid is 2 WT, by Ben" in game.cleo.report()
    assert game.cleo.send("bid 1").refused_by == game.cleo.send("bid 9").refused_by == "H2"
    game.cleo.do("bid 3")
    game.ada.do("pass")
    game.ben.do("pass")
    assert outcome(game) == (2, [11, 8, 5])


def test_the_auctioneer_wins_by_matching_and_pays_the_pool(game):
    game.ada.do("research thruster")
    game.ben.do("bid 2")
    game.cleo.do("pass")
    game.ada.do("bid 2")
    assert asked(game) == [1]
    game.ben.do("pass")
    assert outcome(game) == (0, [6, 8, 8])


def test_the_auctioneer_decides_a_tie_between_rivals(game):
    game.ada.do("research thruster")
    game.ben.do("bid 2")
    game.cleo.do("bid 2")
    game.ada.do("pass")
    game.ben.do("pass")
    assert game.ada.send("award ada").refused_by == "H2"
    game.ada.do("award cleo")
    assert outcome(game) == (2, [10, 8, 6])


def test_an_order_for_ties_saves_that_question(game):
    game.ada.do("research thruster up to 1 ties cleo")
    game.ben.do("bid up to 2")
    game.cleo.do("bid up to 2")
    assert outcome(game) == (2, [10, 8, 6])


def test_maxima_bid_as_little_as_it_takes(game):
    game.ben.do("when auction: bid up to 6")
    game.cleo.do("when auction: bid up to 2")
    game.ada.send("research thruster up to 4")
    assert outcome(game) == (1, [13, 3, 8])


def test_nobody_is_asked_who_cannot_pay(game):
    game.stage(game.ada, water=2)
    game.stage(game.cleo, water=2)
    game.ada.do("research thruster")
    game.ben.do("bid 3")
    assert outcome(game) == (1, [5, 5, 2])


def test_the_leading_bid_cannot_be_traded_away(game):
    game.ada.do("research thruster")
    game.ben.do("bid 6")
    assert "until the close" in game.ben.send("offer cleo 3 WT").text
