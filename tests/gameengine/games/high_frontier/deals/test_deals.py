"""Deals (D3)."""

import pytest

from gameengine.games.high_frontier.board.model import Hazard
from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("D3")


@pytest.fixture
def game():
    return Frontier(factions=["Shimizu", "ESA", "PRC"])


def has_powersat(game, chair):
    return game.rules.has(game.public, chair.seat, "powersat")


def before_an_aerobrake(game):
    board = game.rules.board
    link = next(link for link in board.links if board[link.end].hazard is Hazard.AEROBRAKE)
    return link.start, board[link.end].name


def test_an_offer_is_mailed_at_once_blocks_nothing_and_is_secret_until_accepted(game):
    unaware = game.cleo.report()
    game.ada.do("offer ben 2 WT for powersat")
    assert game.table.alerts == {game.ben.seat}
    assert "Ada offers you 2 WT in return for powersat (1 turn)" in game.ben.report()
    assert (game.cleo.report(), game.ada.decisions()) == (unaware, ["turn"])
    assert game.cleo.send("accept 1").refused_by == game.ada.send("accept 1").refused_by == "D3"
    game.ben.do("accept 1")
    assert (game.water(game.ada), game.water(game.ben), has_powersat(game, game.ada)) == (
        2,
        6,
        True,
    )
    assert "Ada gives Ben 2 WT" in game.cleo.report()
    assert not game.ben.send("accept 1").accepted


def test_an_offers_number_betrays_no_other_offer(game):
    quiet = Frontier(3)
    game.ben.do("offer cleo 1 WT\noffer ada 1 WT")
    assert game.ada.do("offer cleo 1 WT").text == quiet.ada.do("offer cleo 1 WT").text


@pytest.mark.parametrize(("seat", "order"), [(0, "withdraw 1"), (1, "decline 1")])
def test_either_party_can_drop_an_offer(game, seat, order):
    game.ada.do("offer ben 2 WT for powersat")
    assert not game.chairs[1 - seat].send(order).accepted
    game.chairs[seat].do(order)
    assert not game.ben.send("accept 1").accepted


def test_an_offer_lapses_when_its_makers_next_turn_ends(game):
    game.ada.do("offer ben 1 WT")
    game.cleo.do("offer ben 1 WT")
    game.next_turn(game.ada)
    assert [offer.maker for offer in game.ben.view().mine.offers] == [game.ada.seat]
    game.ada.do("end")
    assert "Offer 1 lapses" in game.ben.report()
    assert not game.ben.send("accept 1").accepted


def test_an_offer_lapses_when_a_roll_touches_its_card(game):
    start, hazard = before_an_aerobrake(game)
    game.rocket(game.ada, start, ["crew", "Dumbo"], tanks=5)
    game.ben.do("offer ada 1 WT for Dumbo\noffer ada 2 WT")
    game.rolls("hazard", 6)
    game.ada.do(f"move rocket to {hazard} and roll")
    assert [offer.gives.water for offer in game.ada.view().mine.offers] == [2]


def test_a_player_in_mid_move_cannot_deal_but_the_others_can(game):
    start, hazard = before_an_aerobrake(game)
    game.rocket(game.ada, start, ["crew"], tanks=5)
    game.ben.do("offer ada 1 WT")
    game.ada.do(f"move rocket to {hazard}")
    assert game.ada.decisions() == ["hazard"]
    assert "middle of a move" in game.ada.send("accept 1").text
    assert "middle of a move" in game.cleo.send("offer ada 1 WT").text
    game.cleo.do("offer ben 1 WT")


def test_a_deal_is_whole_or_nothing(game):
    game.stage(game.ada, claims=["Ceres"])
    game.ada.do("offer ben 4 WT and claim at Ceres for powersat\nboost crew")
    assert "Ada has 3 WT, not 4" in game.ben.send("accept 1").text
    assert game.claim("Ceres").owner == game.ada.seat


def test_hand_cards_are_only_swapped_and_a_crew_never(game):
    game.stage(game.ada, hand=["Dumbo"])
    game.stage(game.ben, hand=["Cat Fusion"])
    assert "only swapped" in game.ada.send("offer ben Dumbo for 3 WT").text
    assert "crew card cannot" in game.ada.send("offer ben crew for cat fusion").text
    game.ada.do("offer ben Dumbo, 1 WT for your robonaut")
    game.ben.do("accept 1")
    assert game.hand(game.ada) == ["crew", "Cat Fusion Z-pinch Torch"]
    assert game.hand(game.ben) == ["crew", "Dumbo"]


@pytest.mark.rule("D2")
def test_cards_in_space_change_hands_where_they_are_once_a_turn(game):
    game.rocket(game.ada, "Ceres", ["Dumbo", "Ion Drive"], tanks=1)
    game.rocket(game.ben, "Ceres", ["crew"], tanks=1)
    game.ada.do("offer ben Ion Drive for 3 WT\noffer cleo Dumbo")
    game.ben.do("accept 1")
    assert (game.wet(game.ada), game.wet(game.ben)) == ("3", "5")
    assert "changed hands" in game.ben.send("offer cleo Ion Drive").text
    game.cleo.do("accept 2")
    assert game.cards(game.cleo, "outpost-1") == ["Dumbo"]


@pytest.mark.rule("E2")
def test_a_card_needs_a_stack_to_go_to(game):
    game.rocket(game.ada, "Ceres", ["Dumbo"])
    game.stack(game.ben, "outpost", "Vesta", ["crew"])
    game.stack(game.ben, "outpost", "Eros", ["Cat Fusion"])
    assert game.ada.send("offer ben Dumbo").refused_by == "E2"


def test_two_rockets_swap_their_only_cards(game):
    game.rocket(game.ada, "Ceres", ["Dumbo"])
    game.rocket(game.ben, "Ceres", ["Ion Drive"], tanks=1)
    game.ada.do("offer ben Dumbo for Ion Drive")
    game.ben.do("accept 1")
    assert (game.cards(game.ada), game.cards(game.ben)) == (["Ion Drive"], ["Dumbo"])
    game.rules.check_invariants(game.state)


def test_an_offer_does_not_follow_a_card_that_has_moved(game):
    game.stack(game.ada, "leo", "LEO", ["Hall Effect"])
    game.ada.do("offer ben Hall Effect for 3 WT\nload all\nfuel 2\nmove rocket to HEO")
    assert "no longer has Hall Effect at LEO" in game.ben.send("accept 1").text


@pytest.mark.rule("I2")
def test_claims_and_factories_change_colour_and_can_win_a_venture(game):
    game.stage(game.ada, claims=["Nyx"], colonies=["Vesta"])
    game.stage(game.ben, claims=["Nereus"])
    assert "`factory at Vesta`" in game.ada.send("offer ben claim at Vesta").text
    game.ada.do("offer ben my claim on Nyx and factory at Vesta for nothing")
    game.ben.do("accept 1")
    assert (game.score(game.ada), game.score(game.ben)) == (0, 3 + 1 + 10 + 2 + 3)


@pytest.mark.rule("B6")
def test_a_deal_cannot_bring_a_tenth_disk(game):
    nine = ["Eros", "Ida", "Nyx", "Nysa", "Deimos", "Phobos", "Achilles", "Hektor", "Chiron"]
    game.stage(game.ada, claims=["Ceres"])
    game.stage(game.ben, claims=nine)
    assert game.ada.send("offer ben claim Ceres").refused_by == "B6"
    game.ada.do("offer ben claim Ceres for claim Eros")


@pytest.mark.rule("H5")
def test_a_lent_factory_refuels_for_as_many_turns_as_agreed(game):
    game.stage(game.ben, factories=["Eros"])
    game.rocket(game.ada, "Eros", ["Dumbo"])
    game.ada.do("offer ben 1 WT for use of Eros for 2 turns")
    game.ben.do("accept 1")
    for allowed in (True, True, False):
        assert game.ada.send("refuel").accepted == allowed
        game.next_turn(game.ada)


def test_a_loan_agreed_after_the_operation_serves_the_next_turn(game):
    game.ada.do("income\noffer ben 1 WT for powersat")
    game.ben.do("accept 1")
    for lent in (True, False):
        game.next_turn(game.ada)
        assert has_powersat(game, game.ada) == lent


def test_a_loan_binds_only_in_the_turn_of_its_deal(game):
    game.ada.do("offer ben 3 WT for powersat for 3 turns")
    game.ben.do("accept 1")
    assert game.ben.send("revoke ada").refused_by == "D3"
    game.ada.do("end")
    game.ben.do("revoke ada")
    assert not has_powersat(game, game.ada)


def test_only_a_privilege_that_serves_spacecraft_is_lent_and_only_by_its_owner(game):
    assert "only its own faction" in game.ada.send("offer cleo 1 WT for felonies").text
    assert "does not have" in game.ada.send("offer cleo 1 WT for powersat").text


@pytest.mark.rule("H2")
def test_bid_water_cannot_be_offered_or_paid(game):
    game.cleo.do("offer ben nothing for 2 WT")
    game.ada.do("research thruster")
    game.ben.do("bid 3")
    assert "until the close" in game.ben.send("offer ada 2 WT").text
    assert "until the close" in game.ben.send("accept 3").text
    game.ben.do("offer ada 1 WT")


@pytest.mark.rule("H2")
def test_accepting_a_bidders_water_tells_nothing_of_the_bid():
    told = set()
    for answer, water in (("pass", 7), ("bid 4", 4)):
        game = Frontier(3)
        game.ben.do("offer cleo 3 WT")
        game.ada.do("research thruster up to 2")
        game.ben.do(answer)
        told.add((game.cleo.do("accept 3").text, game.cleo.report()))
        assert not game.ben.send("withdraw 3").accepted
        game.cleo.do("pass")
        assert (game.water(game.cleo), game.cleo.view().mine.offers) == (water, [])
    assert len(told) == 1


@pytest.mark.rule("E6")
def test_a_rescued_crew_rides_as_a_passenger_and_goes_back_to_its_player(game):
    game.rocket(game.ada, "HEO", ["Hall Effect"], tanks=4)
    game.stack(game.ben, "outpost", "HEO", ["crew"])
    game.ben.do("offer ada crew and 2 WT")
    game.ada.do("accept 1")
    assert game.ada.send("decommission ESA").refused_by == "E6"
    game.ada.do("move rocket to LEO with 0 hazards")
    assert (game.cards(game.ada), game.cards(game.ben, "leo")) == (["Hall Effect"], ["crew"])
    game.rules.check_invariants(game.state)
