"""What the bot does for the goals of the variants."""

import pytest

from tests.support.bots import message, play
from tests.support.high_frontier import Frontier
from tests.support.variants import Scenario

TWO = ("PRC", "Shimizu")
ONE_IN_EACH_ZONE_BUT_VENUS = [
    "Mercury: North Pole", "Apophis", "Eros", "Ceres", "Io: Loki Patera", "Rhea", "Puck", "Huya",
]  # fmt: skip


def lines_of(verb, lines):
    return [line for line in lines if line.startswith(verb)]


def near_the_end_of_the_tour():
    game = Scenario("grand-tour", *TWO)
    game.stage(game.ada, water=40, claims=ONE_IN_EACH_ZONE_BUT_VENUS)
    game.stage(game.ben, claims=["Pluto"])
    game.public.busted = ["hathor"]
    return game


def test_with_no_disk_left_it_leaves_a_site_that_is_not_worth_one():
    game = Frontier()
    game.stage(game.ada, water=30, claims=[*ONE_IN_EACH_ZONE_BUT_VENUS, "Vesta"])
    game.stage(game.ada, hand=["Hall Effect", "CVD Molding"])
    game.rocket(game.ada, "Achilles", ["Cat Fusion"])
    lines = message(game.ada)
    assert (len(lines_of("prospect", lines)), len(lines_of("move", lines))) == (0, 1)


def test_on_the_tour_it_makes_no_claim_that_it_would_withdraw():
    game = near_the_end_of_the_tour()
    game.stage(game.ada, claims=["Ariel"])
    game.rocket(game.ada, "Vesta", ["Cat Fusion"])
    assert lines_of("prospect", message(game.ada)) == []


def test_on_the_tour_it_gives_up_no_claim_that_the_end_rests_on():
    game = near_the_end_of_the_tour()
    game.stage(game.ada, claims=["Enceladus"])
    game.rocket(game.ada, "Sedna", ["Cat Fusion"])
    assert lines_of("withdraw claim", play(game.ada)) == ["withdraw claim Rhea"]


def test_for_venus_it_ships_a_black_robonaut_home():
    game = near_the_end_of_the_tour()
    game.stage(game.ada, hand=["Solar-Pumped MHD"], factories=["Hygiea"])
    play(game.ada)
    assert game.cards(game.ada, "freighter") == ["Quantum Cascade Laser"]
    assert game.player(game.ada).log.trips["freighter"].destination == "leo"


def test_it_lands_on_venus_by_parachute():
    game = near_the_end_of_the_tour()
    game.stack(game.ada, "leo", "LEO", ["Quantum Cascade Laser", "Hall Effect"])
    (move,) = lines_of("move", message(game.ada))
    assert move.startswith("move rocket to Venus Aerostat-Xity")


@pytest.mark.parametrize(("variant", "flies"), [("none", True), ("red-giant", False)])
def test_under_the_red_giant_it_seeks_no_glory_nearby(variant, flies):
    game = Scenario(variant, *TWO)
    game.stage(game.ada, water=8, hand=["Photon Heliogyro"])
    assert bool(lines_of("move", message(game.ada))) == flies


def test_it_takes_two_refineries_to_hermes_with_the_fuel_to_cross():
    game = Scenario("hermes-fall", "ESA")
    plants = ["CVD Molding", "In-Situ Leaching", "Pebble Bed Fission"]
    game.stage(game.ada, water=30, hand=["Cermet NERVA", "Fast-Neutron Fission", *plants])
    game.year(11)
    game.rolls("radiation", *[1] * 9)
    for _ in range(4):
        play(game.ada)
    assert game.outcome() == ("won", 10 + 10)
