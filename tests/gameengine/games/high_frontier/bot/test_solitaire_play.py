"""How the bot keeps its humans alive in CEO and Werner's Star, and how it comes to a future."""

import pytest

from gameengine.games.high_frontier.stacks import cargo_of
from tests.support.bots import message, play
from tests.support.variants import Scenario

FAR_ROCKET = [
    "Ponderomotive VASIMR", "Flywheel Tractor", "CVD Molding", "AMTEC Thermoelectric",
    "Pebble Bed Fission", "Magnetocaloric Refrigerator",
]  # fmt: skip
ROBOTS = ["Smart Pets", "Squid Turing", "Security System"]


def place_of(game, face=""):
    """The crew's, if no card is named."""
    stack = cargo_of(game.ada.view(), 0)[face or game.player(game.ada).faction]
    return game.rules.board[stack.space]


def play_a_turn(game):
    year = game.state.progress.round
    while game.state.progress.round == year and not game.outcome():
        play(game.ada)


def moves(game):
    return [line for line in message(game.ada) if line.startswith("move")]


@pytest.mark.parametrize("variant", ["ceo", "werners-star"])
@pytest.mark.parametrize("crew", ["NASA", "ESA", "PRC"])
def test_the_crew_waits_out_the_flares_in_a_belt_and_comes_home(variant, crew):
    game = Scenario(variant, crew)
    home = place_of(game)
    game.stage(game.ada, water=1)
    game.year(7)
    for _ in range(3):
        play_a_turn(game)
        assert place_of(game).is_belt
    play_a_turn(game)
    assert place_of(game) == home


def test_with_no_water_it_earns_the_tank_that_a_pad_explosion_would_take():
    game = Scenario("werners-star", "ESA")
    game.stage(game.ada, water=0)
    play(game.ada)
    assert game.player(game.ada).stacks["bernal"].tanks


def test_the_crew_ferries_a_new_colonist_to_the_belt():
    game = Scenario("ceo", "PRC")
    game.stage(game.ada, water=6, hand=["Malcolm"])
    for _ in range(2):
        play_a_turn(game)
    assert place_of(game, "malcolm").is_belt
    assert not place_of(game).is_belt


@pytest.mark.parametrize(("year", "flies"), [(17, True), (20, False)])
def test_it_boosts_no_crew_that_the_van_allen_belt_could_kill(year, flies):
    game = Scenario("ceo", "Shimizu")
    game.disembark()
    game.stage(game.ada, water=30, hand=FAR_ROCKET, factories=["Hygiea", "Vesta"])
    game.player(game.ada).hand.append(game.player(game.ada).faction)
    game.year(year)
    assert bool(moves(game)) == flies


@pytest.mark.parametrize(
    ("factories", "is_far"), [(["Hygiea"], False), (["Hygiea", "Vesta"], True)]
)
def test_a_ceo_leaves_for_a_tno_only_if_the_next_meeting_is_safe(factories, is_far):
    game = Scenario("ceo", "ESA")
    game.stage(game.ada, water=30, hand=FAR_ROCKET, factories=factories)
    game.public.variant.meetings = 2
    game.year(35)
    (move,) = moves(game)
    assert ("Sawiskera" in move) == is_far


def test_it_gives_up_a_trip_whose_hazard_it_cannot_pay():
    game = Scenario("ceo", "ESA")
    game.stage(game.ada, water=30, hand=["MET Steamer", "Fluidized Bed", "H2-O2 Fuel Cell"])
    (move,) = (line for line in play(game.ada) if line.startswith("move"))
    assert move.endswith("in 2 years with 1 hazard and pay")
    game.player(game.ada).hand.clear()
    game.stage(game.ada, water=0)
    lines = play(game.ada)
    assert "stop rocket trip" in lines
    assert not any("roll" in line for line in lines)


def test_werner_flies_to_a_tno_that_makes_robots():
    game = Scenario("werners-star", "ESA")
    game.stage(game.ada, water=30, hand=FAR_ROCKET)
    play(game.ada)
    assert game.player(game.ada).faction in game.player(game.ada).stacks["rocket"].faces
    assert game.player(game.ada).log.trips["rocket"].destination == "sawiskera"


def test_at_the_lab_werner_makes_all_that_protium_fusion_needs():
    game = Scenario("werners-star", "ESA")
    game.disembark()
    patents = [*ROBOTS, "Dense Plasma H-B Focus Fusion", "Rankine Solar Dynamic"]
    game.stage(game.ada, water=12, hand=patents, factories=["Sawiskera"])
    game.rocket(game.ada, "Sawiskera", ["ESA Space Unionists"])
    game.rolls("epic hazard", 2)
    for _ in range(6):
        play_a_turn(game)
    assert game.outcome()[0] == "won"
