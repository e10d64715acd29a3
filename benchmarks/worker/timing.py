"""Times work from its message to the broker until its mail has reached the outgoing server."""

import queue
import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

import psutil

from benchmarks.worker.scripts import Replay, Script
from pbem.games.models import Game
from pbem.mail.models import Letter
from pbem.queueing import enqueue
from pbem.turns.models import OPEN_OUTCOMES, Submission
from tools.rig.servers import wait_for
from tools.rig.site import Part, Rig

_LULL_SECONDS = 0.2


class Bench:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        # The floor's rows are talk, which would show in the reports of a game that is timed.
        self._floors_game = Replay(Script("alien-frontiers", {}, "floor", []))
        # The machine's use of its processors in the last `turns_a_second`, in per cent.
        self.load = 0.0

    def add_worker(self) -> Part:
        return self.rig.serve(["worker", "--concurrency=1"], "benchmarks.worker")

    def start(self, scripts: Iterable[Script]) -> list[Replay]:
        replays = [Replay(script) for script in scripts]
        self.settle()
        return replays

    def settle(self) -> list[float]:
        """Waits until all is done, and returns when each mail since the last call arrived."""
        waiting = Submission.objects.filter(outcome__in=OPEN_OUTCOMES)
        due = Game.objects.filter(needs_worker=True)
        unsent = Letter.objects.filter(state=Letter.State.QUEUED)
        arrivals: list[float] = []

        def is_done() -> bool:
            # Asking the database takes the processor from the worker, so that waits for a lull.
            arrivals.extend(self._arrivals(_LULL_SECONDS))
            return not (waiting.exists() or due.exists() or unsent.exists())

        wait_for(is_done, "the worker")
        return [*arrivals, *self._arrivals(0)]

    def _arrivals(self, patience: float) -> Iterator[float]:
        with suppress(queue.Empty):
            while True:
                yield self.rig.outgoing.mails.get(timeout=patience).at

    def floor(self) -> float:
        replay = self._floors_game
        started = time.perf_counter()
        enqueue("floor", replay.game.pk, replay.seats[0].pk)
        return (self.rig.outgoing.mails.get(timeout=120).at - started) * 1000

    def turn(self, replay: Replay) -> float | None:
        """Plays the next message. None unless it led to exactly one mail."""
        replay.store_next()
        started = time.perf_counter()
        replay.send()
        arrivals = self.settle()
        return (arrivals[0] - started) * 1000 if len(arrivals) == 1 else None

    def medians(self, runs: int, *timed: Callable[[], float | None]) -> list[float]:
        """They take turns, so that whatever else the machine does falls on all alike."""
        rounds = [[each() for each in timed] for _ in range(runs)]
        return [_median(times) for times in zip(*rounds, strict=True)]

    def turns_a_second(self, replays: Sequence[Replay]) -> float:
        """Every game gets a message at once. Storing them is not timed."""
        for replay in replays:
            replay.store_next()
        started, busy = time.perf_counter(), _busy_seconds()
        for replay in replays:
            replay.send()
        seconds = max(self.settle()) - started
        self.load = (_busy_seconds() - busy) / seconds / (psutil.cpu_count() or 1) * 100
        return len(replays) / seconds

    def floors_a_second(self, replays: Sequence[Replay]) -> float:
        started = time.perf_counter()
        for replay in replays:
            enqueue("floor", replay.game.pk, replay.seats[0].pk)
        arrivals = [self.rig.outgoing.mails.get(timeout=120) for _ in replays]
        return len(arrivals) / (arrivals[-1].at - started)

    def require_all_applied(self) -> None:
        strays = Submission.objects.exclude(outcome=Submission.Outcome.APPLIED)
        assert not strays.exists(), strays.values_list("outcome", "lines", "detail").first()


def _median(times: Iterable[float | None]) -> float:
    return statistics.median(each for each in times if each is not None)


def _busy_seconds() -> float:
    times = psutil.cpu_times()
    return float(sum(times) - times.idle - getattr(times, "iowait", 0))
