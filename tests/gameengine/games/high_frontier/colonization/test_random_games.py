"""Random play over mixed modules. `RANDOM_GAMES` says how many games."""

import os

import pytest

from tests.support.random_frontier import random_game

GAMES = int(os.environ.get("RANDOM_GAMES", "2"))
ORDERS = 150 if "RANDOM_GAMES" in os.environ else 50


@pytest.mark.parametrize("seed", range(GAMES))
def test_no_crash_dead_end_or_broken_invariant(seed):
    assert random_game(seed, ORDERS).total() > ORDERS / 2
