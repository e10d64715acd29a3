"""A worker's memory over 5,000 turns."""

from collections.abc import Iterator

import psutil

from benchmarks.figures import Figure
from tools.rig.site import production_rig

_TURNS, _GAMES_AT_ONCE, _TURNS_OF_A_GAME = 5000, 50, 20


def measure() -> Iterator[Figure]:
    with production_rig() as rig:
        from benchmarks.worker.scripts import short_scripts
        from benchmarks.worker.timing import Bench

        bench, scripts, sizes = Bench(rig), short_scripts(_GAMES_AT_ONCE), []
        worker = bench.add_worker().process
        assert worker is not None
        for _ in range(_TURNS // _GAMES_AT_ONCE // _TURNS_OF_A_GAME):
            replays = bench.start(scripts)
            for _ in range(_TURNS_OF_A_GAME):
                bench.turns_a_second(replays)
            sizes.append(psutil.Process(worker.pid).memory_info().rss / 1e6)
        bench.require_all_applied()
        yield Figure("A worker's memory after 1,000 turns", sizes[0], "MB")
        growth = sizes[-1] / sizes[0]
        yield Figure(f"That after {_TURNS:,} turns, over it", growth, "times", at_most=1.05)
