"""Correcting a secret bid before the close."""

import pytest

from tests.support.high_frontier import Colonization, Frontier


@pytest.fixture
def game():
    game = Frontier(3)
    game.on_top("Hall Effect")
    game.ada.do("research thruster up to 1")
    return game


@pytest.mark.rule("H2")
@pytest.mark.parametrize("first", ["bid up to 1", "pass"])
def test_a_bidder_corrects_an_answer_in_secret(game, first):
    game.ben.do(first)
    assert "for Hall Effect` with another number" in game.ben.report()
    before = game.cleo.report()
    assert "maximum is 3 WT" in game.ben.do("rebid 3 for Hall Effect").text
    assert game.cleo.report() == before
    assert "Ben wins Hall Effect for 2 WT" in game.cleo.do("pass").text


@pytest.mark.rule("H2")
def test_the_auctioneer_corrects_a_maximum_and_keeps_the_waiting_lines():
    game = Frontier(2)
    game.on_top("Hall Effect")
    game.ada.do("research thruster up to 1\nend")
    game.ada.do("rebid 4 for Hall Effect")
    assert "Ada wins Hall Effect for 3 WT" in game.ben.do("bid 3").text
    assert game.ben.decisions() == ["turn"]


@pytest.mark.rule("H2")
def test_a_correction_fits_only_its_own_open_auction(game):
    assert "not bid yet" in game.ben.send("rebid 3 for Hall Effect").text
    game.ben.do("pass")
    assert "Dumbo is not being auctioned" in game.ben.send("rebid 3 for Dumbo").text
    game.cleo.do("pass")
    assert "No auction is open" in game.ben.send("rebid 3 for Hall Effect").text


@pytest.mark.rule("H2")
def test_a_full_hand_cannot_join_by_a_correction():
    game = Frontier(3)
    game.stage(game.cleo, hand=["Dumbo", "Mass Driver", "Cat Fusion", "Nanobot"])
    game.on_top("Hall Effect")
    game.ada.do("research thruster")
    assert "not in this auction" in game.cleo.send("rebid 3 for Hall Effect").text


@pytest.mark.rule("N6", "ref I15")
def test_a_ballot_is_corrected_until_the_count():
    game = Colonization(players=3)
    game.ada.do("activism 2 for Capitalism")
    assert "not bid yet" in game.ben.send("recampaign 3").text
    game.ben.do("abstain")
    assert "`recampaign` corrects your bid" in game.ben.report()
    game.ben.do("recampaign 3 for Anti-Nuke")
    assert "Ben moves the politics to Anti-Nuke" in game.cleo.do("abstain").text
    assert game.water(game.ben) == 1
    assert game.ben.send("recampaign 4").refused_by == "N6"


@pytest.mark.rule("ref B25", "ref I3")
def test_tanks_at_home_keep_a_bidder_in_an_open_auction():
    game = Colonization(options={"auction": "open"})
    game.next_turn(game.ben)
    game.ben.do("load 4 tanks to leo stack")
    game.next_turn(game.ada)
    game.ada.do("research thruster")
    assert "`cash` turns the tanks in your home orbit into 4 WT" in game.ben.send("bid 2").text
    assert "Ben bids 2 WT" in game.ben.do("cash 2\nbid 2").text


@pytest.mark.rule("ref I4")
def test_bidders_read_the_ability_of_a_colonist():
    game = Colonization("support,colonist")
    game.on_top("Malcolm")
    game.ada.do("recruit")
    assert "nothing for budget cuts" in game.ada.report()
    game.ada.do("select Malcolm")
    assert "nothing for budget cuts" in game.ben.report()


@pytest.mark.rule("H2")
def test_a_second_bid_is_refused_with_the_order_that_corrects_the_first():
    game = Frontier(3)
    game.on_top("Hall Effect")
    game.ada.do("research thruster up to 1\nend")
    game.ben.do("pass")
    for chair in (game.ada, game.ben):
        reply = chair.send("bid 3 keep 1")
        assert reply.refused_by == "H2"
        assert "`rebid 3 for Hall Effect keep 1`" in reply.text
    assert "Ada wins Hall Effect for 0 WT" in game.cleo.do("pass").text
    assert game.ben.decisions() == ["turn"]


@pytest.mark.rule("H2")
def test_a_bid_below_research_does_not_wait_for_another_auction():
    game = Frontier(2)
    game.on_top("Hall Effect")
    assert "`rebid 3 for Hall Effect`" in game.ada.send("research thruster\nbid 3").text
    assert game.table.desks[game.ada.seat].script is None


@pytest.mark.rule("N6")
def test_a_second_ballot_is_refused_with_the_order_that_corrects_the_first():
    game = Colonization(players=3)
    game.ada.do("activism 2 for Capitalism")
    assert "`recampaign 3 for Capitalism`" in game.ada.send("campaign 3 for Capitalism").text


@pytest.mark.rule("H2")
def test_a_second_pass_says_that_the_answer_is_in_and_how_to_take_a_bid_back(game):
    game.ben.do("bid 3")
    assert "`rebid 0 for Hall Effect`" in game.ben.send("pass").text
    game.ben.do("rebid 0 for Hall Effect")
    assert "Ada wins Hall Effect for 0 WT" in game.cleo.do("pass").text


@pytest.mark.rule("N6")
def test_a_second_abstention_says_that_the_answer_is_in_and_how_to_take_a_bid_back():
    game = Colonization(players=3)
    game.ada.do("activism 2 for Capitalism")
    game.ben.do("campaign 3 for Anti-Nuke")
    assert "`recampaign`" in game.ben.send("abstain").text
    game.ben.do("recampaign")
    assert "Ada moves the politics to Capitalism" in game.cleo.do("abstain").text
