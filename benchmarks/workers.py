"""Throughput of one worker and of two, and a worker's memory over 5,000 turns."""

from collections.abc import Iterator
from itertools import cycle, islice

import psutil

from benchmarks.figures import Figure
from tools.rig.site import production_rig

TURNS, _GAMES_AT_ONCE, _TURNS_OF_A_GAME = 5000, 50, 20


def measure() -> Iterator[Figure]:
    with production_rig() as rig:
        from benchmarks.worker.scripts import Replay, script_of
        from benchmarks.worker.timing import Bench

        bench = Bench(rig)
        scripts = [script_of("alien-frontiers", {}, seed, rounds=8) for seed in "abcdefghij"]

        def play(turns_each: int) -> float:
            replays = [Replay(script) for script in islice(cycle(scripts), _GAMES_AT_ONCE)]
            bench.settle()
            return bench.turns_a_second(replays, turns_each)

        worker = bench.add_worker().process
        assert worker is not None
        rates, sizes = [], []
        for _ in range(TURNS // _GAMES_AT_ONCE // _TURNS_OF_A_GAME):
            rates.append(play(_TURNS_OF_A_GAME))
            sizes.append(psutil.Process(worker.pid).memory_info().rss / 1e6)
        yield Figure("A worker's memory after 1,000 turns", sizes[0], "MB")
        growth = sizes[-1] / sizes[0]
        yield Figure(f"That after {TURNS:,} turns, over it", growth, "times", at_most=1.05)
        bench.add_worker()
        play(2)
        psutil.cpu_percent()
        both = play(_TURNS_OF_A_GAME)
        busy = psutil.cpu_percent()
        bench.require_all_applied()
        yield Figure("Alien Frontiers turns with one worker", rates[-1], "a second")
        yield Figure("Two workers over one", both / rates[-1], "times", at_least=1.7)
        yield Figure("The machine's processors in use with two workers", busy, "%")
