"""What a report and the questions `card` and `site` tell a player."""

import pytest

from tests.support.high_frontier import Frontier


@pytest.fixture
def game():
    game = Frontier(factions=["NASA", "ESA"])
    game.stage(game.ada, water=7, hand=["Dumbo"], factories=["Ceres"], claims=["Comet Encke"])
    game.rocket(game.ada, "Ceres", ["crew", "Ion Drive"], tanks=2)
    game.stage(game.ben, hand=["CVD Molding"], colonies=["Deimos"])
    game.rocket(game.ben, "HEO", ["Cat Fusion"], tanks=1)
    game.on_top("Mirror Steamer")
    return game


@pytest.mark.rule("B3", "E")
def test_a_report_shows_all_that_the_reader_and_the_rivals_have(game):
    report = game.ada.report()
    for line in (
        "You are NASA Astronauts, with **7 WT**",
        "### Rocket at Ceres\n\n- Dry mass 4, wet mass 6, 6 steps of water (scout class)",
        "Ion Drive (black thruster, letter C: mass 3, thrust 2, fuel 1/2 a burn",
        "Ceres: factory (type C, size 6, hydration 4)",
        "Mirror Steamer (thruster, letter D: mass 0, thrust 3, fuel 4 a burn",
        "2 factories built. The game ends the year after there are 4.",
        "Factories and products are worth: C 8.",
        "**Ben: 12 VP**, 4 WT",
        "Rocket at HEO (wet mass 4, 4 steps of water): Cat Fusion Z-pinch Torch.",
        "Hand: CVD Molding.",
    ):
        assert line in report


def test_a_card_shows_both_sides_its_place_and_its_unconfirmed_figures(game):
    text = game.ben.do("card hall effect").text
    assert "Ada has it at Ceres" in text
    assert "White side, Hall Effect: mass 2, thrust 3, fuel 2 a burn" in text
    assert "Black side (from a factory of type C), Ion Drive" in text
    assert "mass derived" in text
    assert "Mirror Steamer" in game.ben.do("card thruster").text
    assert "pushable thrusters have +1" in game.ben.do("card crew").text
    assert "Land a human on Mars" in game.ben.do("card god of war").text


@pytest.mark.rule("B4")
def test_a_site_shows_what_it_takes_and_who_is_there(game):
    text = game.ben.do("site hellas").text
    assert "type C, size 10, hydration 4" in text
    assert "net thrust 11" in text
    assert "leads to Mars: Arsia Mons Caves and Mars: North Pole" in text
    text = game.ben.do("site ceres").text
    assert "Ada has a factory here" in text
    assert "Ada is here with the rocket" in text


def test_every_card_and_site_can_be_asked_about(game):
    components = game.rules.components
    cards = [f.name for f in components.faces.values() if f.deck in ("crew", *game.rules.decks)]
    questions = [("card", name) for name in cards]
    for kind, name in questions + [("site", site.name) for site in components.sites.values()]:
        assert f"**{name}**" in game.ada.do(f"{kind} {name}").text
