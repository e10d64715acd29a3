"""Throughput of one worker and of two, and a worker's memory over 5,000 turns."""

import multiprocessing
import time
from collections.abc import Iterator
from statistics import median

import psutil

from benchmarks.figures import Figure
from gameengine.core.game import find_game
from gameengine.core.simulate import simulate
from tools.rig.site import production_rig

TURNS, _GAMES_AT_ONCE, _TURNS_OF_A_GAME = 5000, 50, 20


def measure() -> Iterator[Figure]:
    gains = [2 * _seconds_of_bots(processes=1) / _seconds_of_bots(processes=2) for _ in range(5)]
    yield Figure("Two processes of bots over one", median(gains), "times")
    with production_rig() as rig:
        from benchmarks.worker.scripts import Replay, script_of
        from benchmarks.worker.timing import Bench

        bench = Bench(rig)
        # No two are alike, or a worker would draw one picture for several of them.
        scripts = [
            script_of("alien-frontiers", {}, f"{n}", rounds=8) for n in range(_GAMES_AT_ONCE)
        ]

        def start() -> list[Replay]:
            replays = [Replay(script) for script in scripts]
            bench.settle()
            return replays

        worker = bench.add_worker().process
        assert worker is not None
        rates, sizes = [], []
        for _ in range(TURNS // _GAMES_AT_ONCE // _TURNS_OF_A_GAME):
            replays = start()
            rates.append(bench.turns_a_second(replays, _TURNS_OF_A_GAME))
            sizes.append(psutil.Process(worker.pid).memory_info().rss / 1e6)
        yield Figure("A worker's memory after 1,000 turns", sizes[0], "MB")
        growth = sizes[-1] / sizes[0]
        yield Figure(f"That after {TURNS:,} turns, over it", growth, "times", at_most=1.05)
        floors = bench.floors_a_second(replays, 5)

        bench.add_worker()
        bench.turns_a_second(start(), 5)
        both = median(bench.turns_a_second(start(), _TURNS_OF_A_GAME) for _ in range(3))
        bench.require_all_applied()
        yield Figure("Alien Frontiers turns with one worker", median(rates), "a second")
        yield Figure("Two workers over one", both / median(rates), "times", at_least=1.7)
        both_floors = bench.floors_a_second(replays, 5)
        yield Figure("Two workers over one, on the floor's task", both_floors / floors, "times")


def _seconds_of_bots(processes: int) -> float:
    """Shows what the second core is worth to work that shares nothing."""
    with multiprocessing.Pool(processes) as pool:
        return max(pool.map(_time_bots, range(processes), chunksize=1))


def _time_bots(_: int) -> float:
    rules, started = find_game("alien-frontiers").ruleset(3), time.perf_counter()
    simulate(rules, [rules.bot] * 3, "bench", 100)
    return time.perf_counter() - started
