"""Throughput of one worker and of two. They take turns, as a shared machine's speed drifts."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import psutil

from benchmarks.figures import Figure
from tools.rig.site import production_rig

_GAMES_AT_ONCE, _ROUNDS = 50, 9
# A worker asks Redis for a task for a second at a time.
_SECONDS_TO_STOP_ASKING = 1.5


def measure() -> Iterator[Figure]:
    with production_rig() as rig:
        from benchmarks.worker.scripts import Script, short_scripts
        from benchmarks.worker.timing import Bench

        bench = Bench(rig)
        _, second = bench.add_worker(), bench.add_worker().process
        assert second is not None
        replays = bench.start(short_scripts(_GAMES_AT_ONCE))
        floors = bench.start([Script("alien-frontiers", {}, "floor", [])] * 10) * 5
        bench.turns_a_second(replays)
        rates, gains, floor_gains, loads = [], [], [], []
        for _ in range(_ROUNDS):
            with _paused(psutil.Process(second.pid)):
                alone, floor_alone = bench.turns_a_second(replays), bench.floors_a_second(floors)
            floor_gains.append(bench.floors_a_second(floors) / floor_alone)
            gains.append(bench.turns_a_second(replays) / alone)
            rates.append(alone)
            loads.append(bench.load)
        bench.require_all_applied()
        yield Figure("Alien Frontiers turns with one worker", median(rates), "a second")
        yield Figure("Two workers over one", median(gains), "times", at_least=1.7)
        yield Figure("The two cores' use with two workers", median(loads), "%")
        yield Figure("Two workers over one, on the floor's task", median(floor_gains), "times")


@contextmanager
def _paused(worker: psutil.Process) -> Iterator[None]:
    worker.suspend()
    time.sleep(_SECONDS_TO_STOP_ASKING)
    yield
    worker.resume()
