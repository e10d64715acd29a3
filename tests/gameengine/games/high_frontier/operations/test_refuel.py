"""The site refuel operations (H5)."""

import pytest

from gameengine.games.high_frontier.board.model import Hazard
from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("H5")


def aerobrake(game, zone):
    spaces = game.rules.board.spaces.values()
    return next(s.id for s in spaces if s.hazard is Hazard.AEROBRAKE and s.zone == zone)


def test_a_factory_gives_eight_tanks():
    game = Frontier(printed=True)
    game.stage(game.ada, factories=["Ceres"])
    game.rocket(game.ada, "Ceres", ["Hall Effect"], wet="7 1/2")
    game.ada.do("refuel")
    assert game.wet(game.ada) == "15"


@pytest.mark.parametrize(
    ("factories", "wet", "mass_class"),
    [([], "5", "scout"), (["Mercury: North Pole"], "12", "transport")],
)
def test_the_example_on_mercury(factories, wet, mass_class):
    game = Frontier(printed=True)
    game.stage(game.ada, factories=factories)
    game.rocket(game.ada, "Mercury: North Pole", ["Flywheel Tractor", "Hall Effect"])
    assert "probe class" in game.ada.report()
    game.ada.do("refuel")
    assert game.wet(game.ada) == wet
    assert f"{mass_class} class" in game.ada.report()


def test_the_best_card_in_any_stack_there_digs_even_on_a_busted_site():
    game = Frontier()
    game.public.busted.append("ceres")
    game.rocket(game.ada, "Ceres", ["crew"])
    game.stack(game.ada, "outpost", "Ceres", ["Cat Fusion"])
    assert "refuels 3 tanks of water" in game.ada.do("refuel").text
    assert "refuels 1 tank of water" in game.ada.do("undo\nrefuel with crew").text
    assert "refuels 2 tanks of water" in game.ada.do("undo\nrefuel 2 tanks").text


def test_a_site_that_is_too_dry_says_so():
    game = Frontier()
    game.rocket(game.ada, "Deimos", ["crew"])
    assert "hydration 3, so it needs ISRU 3 or less" in game.ada.send("refuel").text


def test_in_leo_the_refusal_names_the_right_order():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["crew"])
    assert "`fuel 3`" in game.ada.send("refuel 3").text


@pytest.mark.rule("E4")
def test_a_dirt_thruster_digs_ten_tanks_with_no_isru_and_spoils_the_water():
    game = Frontier()
    game.rocket(game.ada, "Eros", ["Mass Driver"], tanks=1)
    assert "`refuel dirt` would work" in game.ada.send("refuel").text
    assert "steps of dirt" in game.ada.do("refuel dirt").text
    assert game.wet(game.ada) == "16"


def test_a_factory_gives_twenty_dirt_up_to_the_greatest_wet_mass():
    game = Frontier()
    game.stage(game.ada, factories=["Eros"])
    game.rocket(game.ada, "Eros", ["Mass Driver"])
    game.ada.do("refuel with dirt")
    assert game.wet(game.ada) == "25"
    game.next_turn(game.ada)
    game.ada.do("refuel")
    assert game.wet(game.ada) == "32"
    game.next_turn(game.ada)
    assert "room for 0 tanks" in game.ada.send("refuel").text


@pytest.mark.rule("Glossary")
def test_a_solar_card_does_not_work_in_the_neptune_zone():
    game = Frontier()
    game.rocket(game.ada, "Nereid", ["Ablative Laser"])
    assert "no working card" in game.ada.send("refuel").text


def test_scooping_gives_eight_tanks_and_takes_the_move():
    game = Frontier()
    game.rocket(game.ada, aerobrake(game, "Mars"), ["Atmospheric ISRU Scoop", "crew"])
    game.ada.do("scoop")
    assert game.wet(game.ada) == "12"
    assert "moved" in game.ada.send("move rocket to Mars: Hellas Basin and roll").text


def test_a_rocket_cannot_scoop_in_the_turn_of_its_arrival():
    game = Frontier()
    space = aerobrake(game, "Mars")
    before = next(link.start for link in game.rules.board.links if link.end == space)
    game.rocket(game.ada, before, ["Atmospheric ISRU Scoop", "crew"], tanks=4)
    game.ada.do(f"move rocket to {game.rules.board[space].name} and pay")
    assert "whole move" in game.ada.send("scoop").text
    game.next_turn(game.ada)
    game.ada.do("scoop")


@pytest.mark.parametrize(
    ("card", "zone", "reason"),
    [("Atmospheric ISRU Scoop", "Earth", "Earth zone"), ("Fluidized Bed", "Mars", "has a scoop")],
)
def test_what_stops_scooping(card, zone, reason):
    game = Frontier()
    game.rocket(game.ada, aerobrake(game, zone), [card])
    assert reason in game.ada.send("scoop").text
