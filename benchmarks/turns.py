"""Whole turns beside the floor, through a real worker on PostgreSQL and Redis."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from benchmarks.figures import Figure
from tools.rig.site import production_rig

if TYPE_CHECKING:
    from benchmarks.worker.timing import Bench

ALL_MODULES = {"game": "colonization", "modules": "all"}
_RUNS = 30


def measure() -> Iterator[Figure]:
    with production_rig() as rig:
        from benchmarks.worker.timing import Bench

        bench = Bench(rig)
        bench.add_worker()
        yield from _beside_the_floor(bench, "Alien Frontiers", "alien-frontiers", {}, 3)
        yield from _beside_the_floor(
            bench, "High Frontier, all modules", "high-frontier", ALL_MODULES, 5
        )
        yield from _old_game(bench)
        yield from _large_site(bench)
        bench.require_all_applied()


def _beside_the_floor(
    bench: "Bench", title: str, kind: str, options: dict[str, str], most: int
) -> Iterator[Figure]:
    from benchmarks.worker.scripts import Replay, script_of

    replay = Replay(script_of(kind, options, "bench", rounds=40))
    bench.settle()
    floor, turn = bench.medians(len(replay.left), bench.floor, partial(bench.turn, replay))
    yield Figure(f"{title}: a turn with one report and its map", turn, "ms")
    yield Figure(
        f"{title}: that over the floor of {floor:.0f} ms", turn / floor, "times", at_most=most
    )


def _old_game(bench: "Bench") -> Iterator[Figure]:
    from benchmarks.worker.ageing import age
    from benchmarks.worker.scripts import Replay, Script

    young, old = (Replay(Script("high-frontier", {}, "bench", [])) for _ in range(2))
    bench.settle()
    age(young, 30)
    age(old, 3000)
    early, late = bench.medians(_RUNS, partial(bench.turn, young), partial(bench.turn, old))
    yield Figure("Step 3,000 of a game over step 30", late / early, "times", at_most=1.2)


def _large_site(bench: "Bench") -> Iterator[Figure]:
    """Each is taken over its own floor, since the two cannot take turns."""
    from django.db import connection

    from benchmarks.worker.ageing import crowd
    from benchmarks.worker.scripts import Replay, script_of

    script, costs = script_of("alien-frontiers", {}, "crowd"), []
    # The first run only warms the worker's caches, as the second does for the third.
    for games in (100, 100, 10_000):
        replay = Replay(script)
        bench.settle()
        crowd(replay, games)
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
        timed = bench.floor, partial(bench.turn, replay)
        floor, turn = bench.medians(len(replay.left), *timed)
        costs.append(turn / floor)
    what = "A turn among 10,000 running games over one among 100"
    yield Figure(what, costs[2] / costs[1], "times", at_most=1.2)
