"""High Frontier's route planner on the standard board, in CPU time and with no answer cached."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from benchmarks.figures import Figure
from gameengine.core.dice import Dice
from gameengine.core.game import find_game
from gameengine.core.match import Match
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.board.routes import fewest_burns
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.fleet import pilot_of, planned_rocket

RULES = {"basic": {}, "all modules": {"game": "colonization", "modules": "all"}}
SITES = ("deimos", "ceres", "vesta", "psyche", "hygiea", "hektor", "callisto-valhalla")
# Each flies with the crew, whose engine can land. The basic game leaves out all but the first card.
ROCKETS = (
    ("hall-effect", "dusty-plasma-mhd"),
    ("ion-drive", "cascade-photovoltaic"),
    ("cermet-nerva", "pebble-bed-fission"),
    ("photon-heliogyro",),
)
TANKS = 14


def _cpu_ms(work: Callable[[], object]) -> float:
    planner.routes.cache_clear()
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def trade_offs(options: dict[str, str]) -> list[float]:
    match, _ = Match.begin(find_game("high-frontier").ruleset(3, options), 3, Dice("routes"))
    view, times = cast(View, match.view(0)), []
    for cards in ROCKETS:
        faces = [view.public.players[0].faction, *(cards if options else cards[:1])]
        pilot = pilot_of(view, planned_rocket(view, 0, faces, LEO, TANKS))
        times += [_cpu_ms(partial(planner.routes, pilot, LEO, site)) for site in SITES]
    return times


def measure() -> Iterator[Figure]:
    board = find_game("high-frontier").ruleset(3).board  # type: ignore[attr-defined]
    median = statistics.median(_cpu_ms(partial(fewest_burns, board, LEO)) for _ in range(15))
    yield Figure("High Frontier: fewest burns from LEO to all sites", median, "ms", at_most=25)
    for factor, (name, options) in enumerate(RULES.items(), 1):
        times, what = trade_offs(options), f"High Frontier, {name}: all trade-offs to one site"
        yield Figure(f"{what}, median", statistics.median(times), "ms", at_most=500 * factor)
        yield Figure(f"{what}, slowest of {len(times)}", max(times), "ms", at_most=500 * factor)
