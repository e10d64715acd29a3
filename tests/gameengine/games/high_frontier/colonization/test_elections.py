"""Activism and elections."""

import pytest

from tests.support.high_frontier import Colonization


def politics(game):
    return game.public.colonization.politics or "Centrist"


@pytest.mark.rule("N6", "M4")
def test_all_bid_at_once_and_pay_and_the_winner_moves_the_politics():
    game = Colonization(players=3)
    game.event("election")
    assert [chair.decisions() for chair in game.chairs] == [["election"]] * 3
    game.ada.do("campaign 2 for Press Gangs")
    assert "Press Gangs," not in game.ben.report().split("An election")[0]
    assert game.water(game.ada) == 4
    game.ben.do("campaign 3 for Capitalism")
    text = game.cleo.do("abstain").text
    assert "The votes: Ada 2, Ben 3, Cleo 0. Ben wins." in text
    assert [game.water(chair) for chair in game.chairs] == [2, 1, 4]
    assert (politics(game), game.ada.decisions()) == ("Capitalism", ["turn"])


@pytest.mark.rule("N6")
def test_the_politics_move_one_spot_towards_a_far_goal():
    game = Colonization()
    game.ada.do("when election: campaign 9 for War West keep 3")
    game.ben.do("when election: abstain")
    game.event("election")
    assert (politics(game), game.water(game.ada)) == ("Press Gangs", 3)


@pytest.mark.rule("N6")
def test_a_bid_is_at_most_ten_and_cannot_be_traded_away():
    game = Colonization()
    game.stage(game.ada, water=12)
    game.event("election")
    assert not game.ada.send("campaign 11").accepted
    game.ada.do("campaign 10")
    assert game.ada.send("offer ben 3 WT").refused_by == "D3"


@pytest.mark.rule("N6")
def test_water_from_a_voter_changes_hands_after_the_count():
    game = Colonization()
    game.ada.do("offer ben 2 WT")
    game.event("election")
    game.ada.do("campaign 1")
    game.ben.do("accept 1")
    assert game.water(game.ben) == 4
    game.ben.do("abstain")
    assert (game.water(game.ada), game.water(game.ben)) == (1, 6)


@pytest.mark.rule("N6")
def test_activism_needs_the_blue_sector_and_a_loss_stops_the_message():
    game = Colonization()
    game.sunspot(3)
    assert game.ada.send("activism 1").refused_by == "N6"
    game.sunspot(11)
    game.ada.do("activism 1 for Press Gangs\nend")
    assert game.ada.decisions() == []
    game.ben.do("campaign 2")
    assert (politics(game), game.ada.decisions()) == ("Centrist", ["turn"])


@pytest.mark.rule("N6")
@pytest.mark.parametrize(
    ("spot", "ruler_says", "outcome"),
    [
        ("Centrist", "campaign 0 ties ben", "Anti-Nuke"),
        ("Centrist", "campaign 0 ties ada", "Capitalism"),
        ("Paleoconservatism", "abstain", "Paleoconservatism"),
    ],
)
def test_the_rulebooks_tie_goes_to_the_player_in_power_or_changes_nothing(
    spot, ruler_says, outcome
):
    game = Colonization("support,colonist", factions=["Shimizu", "PRC", "United Nations"])
    game.politics(spot)
    game.stack(game.ada, "outpost", "HEO", ["Juiced Cosmonauts"])
    game.ada.do("activism 1 for Capitalism")
    game.ben.do("campaign 0 for Anti-Nuke")
    assert "Ada 1, Ben 1 (0 bid)" in game.cleo.do(ruler_says).text
    assert (politics(game), game.water(game.ada)) == (outcome, 3)


@pytest.mark.rule("N6")
def test_in_war_colonists_vote_for_their_employer_and_robots_only_once_freed():
    game = Colonization("support,colonist", factions=["Shimizu", "PRC"])
    game.politics("War West")
    game.stack(game.ada, "outpost", "HEO", ["Juiced Cosmonauts", "Smart Pets"])
    assert "Ada 1 and Ben 0" in game.ada.send("politics").text
    game.public.colonization.emancipator = 1
    assert "Ada 2 and Ben 0" in game.ada.send("politics").text
    game.politics("Centrist")
    assert "Ada 0 and Ben 2" in game.ada.send("politics").text


@pytest.mark.rule("N6")
def test_nobody_is_asked_who_has_nothing_to_bid():
    game = Colonization()
    game.stage(game.ben, water=0)
    game.ada.do("activism 1 for Press Gangs\nend")
    assert (politics(game), game.ben.decisions()) == ("Press Gangs", ["turn"])
