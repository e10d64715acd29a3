"""The research operation (H2), with the house rule of one round of secret maxima."""

import pytest

from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("H2")
FOUR_PATENTS = ["Mass Driver", "Dumbo", "Cat Fusion", "CVD Molding"]


@pytest.fixture
def game():
    game = Frontier(factions=["PRC", "ESA", "United Nations"])
    for chair in game.chairs:
        game.stage(chair, water=8)
    game.on_top("Hall Effect")
    return game


def outcome(game):
    (winner,) = (chair.seat for chair in game.chairs if "Hall Effect" in game.hand(chair))
    return winner, [game.water(chair) for chair in game.chairs]


@pytest.mark.parametrize(
    ("research", "ben", "cleo", "winner", "water"),
    [
        ("", "pass", "pass", 0, [8, 8, 8]),
        ("up to 4", "bid 1", "bid up to 2", 0, [6, 8, 8]),
        ("up to 4", "bid up to 4", "pass", 0, [4, 8, 8]),
        ("up to 4", "bid up to 6", "bid 2", 1, [13, 3, 8]),
        ("up to 1", "bid up to 5", "bid up to 7", 2, [14, 8, 2]),
        ("", "bid up to 6", "pass", 1, [9, 7, 8]),
        ("up to 1", "bid 3", "bid 3", 1, [11, 5, 8]),
        ("up to 1 ties cleo ben", "bid 3", "bid 3", 2, [11, 8, 5]),
        ("up to 99", "bid up to 99", "pass", 0, [0, 8, 8]),
        ("up to 8 keep 6", "bid up to 3 WT", "pass", 1, [11, 5, 8]),
    ],
)
def test_who_wins_and_what_they_pay(game, research, ben, cleo, winner, water):
    game.ada.do(f"research thruster {research}")
    assert game.ben.decisions() == game.cleo.decisions() == ["auction"]
    game.cleo.do(cleo)
    game.ben.do(ben)
    assert outcome(game) == (winner, water)
    assert game.ada.send("income").refused_by == "H"


def test_the_next_card_shows_as_the_auction_opens(game):
    following = game.rules.components.faces[game.state.hidden.decks["thruster"][0]].name
    assert following not in game.ben.report()
    game.ada.do("research thruster")
    assert f"The next thruster is {following}" in game.ben.report()


def test_a_card_can_be_named_in_place_of_its_deck_if_it_is_on_top(game):
    assert "The top thruster is Hall Effect" in game.ada.send("research dumbo").text
    assert "auctions Hall Effect" in game.ada.do("research hall effect up to 2").text


def test_a_hand_of_four_patents_cannot_research_until_it_discards(game):
    game.stage(game.ada, hand=FOUR_PATENTS)
    assert game.ada.send("research thruster").refused_by == "H2"
    game.ada.do("discard Dumbo\nresearch thruster")


def test_players_who_cannot_bid_are_not_asked(game):
    game.stage(game.ben, hand=FOUR_PATENTS)
    game.stage(game.cleo, water=0)
    game.ada.do("research thruster up to 4\nend")
    assert (outcome(game), game.ben.decisions()) == ((0, [8, 8, 0]), ["turn"])


def test_an_empty_deck_cannot_be_researched_until_a_card_returns():
    game = Frontier(factions=["Shimizu", "PRC"])
    fronts = game.rules.components.fronts("refinery")
    game.stage(game.ada, hand=[game.rules.components.faces[face].name for face in fronts])
    assert "deck is empty" in game.ada.send("research refinery").text
    assert "auctions CVD Molding" in game.ada.do("discard CVD Molding\nresearch refinery").text


def test_standing_orders_settle_an_auction_with_no_wait(game):
    game.stage(game.ben, water=6)
    game.ben.do("when auction of Hall Effect: bid up to 3 keep 4\nwhen auction: pass")
    game.cleo.do("when auction of thruster: bid up to 3\nwhen auction: pass")
    game.ada.do("research thruster up to 4\nend")
    assert (outcome(game), game.ben.decisions()) == ((0, [5, 6, 8]), ["turn"])
    assert "Your secret maximum is 2 WT" in game.ben.report()
    game.ada.do("when auction: pass")
    game.ben.do("research robonaut up to 1\nend")
    assert (game.water(game.ben), game.cleo.decisions()) == (6, ["turn"])


def test_a_standing_maximum_above_the_water_bids_all_of_it(game):
    game.stage(game.ben, water=2)
    game.ben.do("when auction: bid up to 5")
    game.ada.do("research thruster up to 1")
    game.cleo.do("pass")
    assert outcome(game) == (1, [10, 0, 8])


@pytest.mark.parametrize(("more", "whose_turn"), [("", 0), ("if failed: end", 1)])
def test_a_lost_auction_stops_the_auctioneers_message(game, more, whose_turn):
    game.ada.do(f"research thruster up to 2\n{more}\nend")
    game.ben.do("bid 5")
    game.cleo.do("pass")
    assert game.state.progress.seats == (whose_turn,)


def test_no_report_shows_anothers_maximum_before_or_after():
    def reports(maximum, answer):
        game = Frontier(3)
        game.ada.do(f"research thruster up to {maximum}")
        game.ben.do(answer)
        during = game.cleo.report()
        game.cleo.do("bid 2")
        return during, game.cleo.report()

    assert reports(3, "pass") == reports(4, "bid 1")


def test_a_bid_cannot_be_taken_back(game):
    game.ada.do("research thruster up to 2")
    game.ben.do("bid 3")
    assert not game.ben.send("undo").accepted
    assert not game.ben.send("bid 4").accepted
