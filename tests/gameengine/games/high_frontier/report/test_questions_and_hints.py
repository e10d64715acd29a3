"""What `card` and `site` answer, and the hints that keep a player from a slip."""

import pytest

from gameengine.games.high_frontier.cards import card_names
from tests.support.high_frontier import Colonization, Frontier


def test_every_name_of_a_card_has_an_answer():
    game = Colonization("all")
    names = "\n".join(f"card {spellings[0]}" for spellings in card_names(game.rules).values())
    for start in range(0, len(lines := names.splitlines()), 10):
        asked = lines[start : start + 10]
        assert len(game.ada.do("\n".join(asked)).receipt.answers) == len(asked)
    assert "Military Bernal" in game.ada.do("card bernal").text


@pytest.mark.rule("ref M2")
def test_an_achievement_is_shown_by_the_side_that_is_up():
    game = Colonization("all")
    assert "costs 5 WT. Each of your turns pays" in game.ada.do("card Space Tourism").text
    assert "not there to be won" in game.ada.do("card Heroism").text
    assert "costs" not in Frontier().ada.do("card Space Tourism").text


def test_a_card_is_found_whichever_end_is_up_and_wherever_it_is():
    game = Colonization("support,colonist")
    game.stack(game.ada, "outpost", "Ceres", ["heavy Bubble Membrane"])
    assert "Ada has it at Ceres" in game.ada.do("card Bubble Membrane").text
    game.on_top("Malcolm")
    game.ada.do("recruit")
    assert "just been drawn" in game.ada.do("card Malcolm").text


@pytest.mark.rule("ref Q1")
@pytest.mark.parametrize(
    ("site", "note"),
    [
        ("Kreutz", "entered in the yellow sector (from year 3)"),
        ("Kreutz", "lost when that sector ends"),
        ("Hermes A", "blue sector (now)"),
        ("Io Loki", "+2 thrust"),
        ("Huya", "is a lab"),
        ("Ceres", "`search for ocean`"),
        ("Luna Shackleton", "Moon Treaty"),
    ],
)
def test_a_site_tells_what_colonization_adds(site, note):
    assert note in Colonization("all").ada.do(f"site {site}").text
    assert note not in Frontier().ada.do(f"site {site}").text


@pytest.mark.rule("D1")
def test_fuel_all_takes_the_water_or_the_room():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["Hall Effect"], wet="26")
    assert "a number of tanks" in game.ada.send("fuel lots").text
    assert "loads 4 WT" in game.ada.do("fuel all").text
    assert "You have 0 WT" in game.ada.send("fuel all").text
    game.stage(game.ada, water=9)
    assert "loads 2 WT" in game.ada.do("fuel all").text


@pytest.mark.rule("H5")
def test_dirt_on_top_of_water_comes_with_a_warning():
    game = Frontier()
    game.rocket(game.ada, "Ceres", ["Mass Driver"], tanks=3)
    assert "the water now counts as dirt" in game.ada.send("check\nrefuel dirt").text


@pytest.mark.rule("H6")
def test_ones_own_claim_is_not_prospected_again():
    game = Frontier()
    game.stage(game.ada, claims=["Ceres"])
    game.rocket(game.ada, "Ceres", ["crew"])
    assert "Ceres is your claim already" in game.ada.send("prospect").text


@pytest.mark.rule("C1")
def test_the_quick_start_asks_for_an_idea():
    assert "`idea`" in Frontier(options={"quick-start": "on"}).ada.report().splitlines()[0]


@pytest.mark.rule("D1")
def test_a_crew_may_stay_at_a_rivals_colony():
    game = Frontier(factions=["Shimizu", "NASA"])
    game.stage(game.ben, colonies=["Ceres"])
    game.rocket(game.ada, "Ceres", ["crew"])
    game.ada.do("decommission crew")
    assert game.hand(game.ada) == ["crew"]


@pytest.mark.rule("E6")
def test_a_passenger_neither_guards_nor_jumps_a_claim():
    game = Frontier(factions=["PRC", "Shimizu", "NASA"])
    game.stage(game.ben, claims=["Ceres"])
    game.rocket(game.ben, "Ceres", ["crew"])
    game.rocket(game.ada, "Ceres", ["Hall Effect"])
    game.ben.do("offer ada crew")
    game.ada.do("accept 1")
    assert "you need a human" in game.ada.send("jump claim Ceres").text
    game.stack(game.ada, "outpost", "Ceres", ["crew"])
    game.ada.do("jump claim Ceres")
    assert game.claim("Ceres").owner == 0
