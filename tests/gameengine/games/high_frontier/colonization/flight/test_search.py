import pytest

from tests.support.flight import Voyage, seeds
from tests.support.flight_walks import planned_and_best, small_voyage

ROCKETS = (
    "Hall Effect, Cascade Photovoltaic",
    "Ponderomotive VASIMR, Superconducting Adductor",
    "Mag Sail, Penning Trap",
    "Cermet NERVA, D-T Fusion Tokamak, Bubble Membrane",
)


@pytest.mark.rule("K1", "K2")
def test_on_small_boards_the_planner_finds_the_best_of_all_walks():
    compared = 0
    for seed in seeds(4):
        planned, best = planned_and_best(*small_voyage(seed, ROCKETS))
        assert planned == best, seed
        compared += len(best)
    assert compared > 4


@pytest.mark.rule("ref H6.3.5")
def test_a_loop_whose_flyby_pays_for_its_burn_does_not_hold_up_the_search():
    board = (
        "Moon = moon\nToll = burn\nNight = zone=Neptune\nLEO - Moon - Toll - Back - Moon - Night"
    )
    assert Voyage(board, ROCKETS[0], wet=8).cost("move to Back") == 0
