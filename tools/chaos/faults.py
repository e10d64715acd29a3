"""What goes wrong. Each kind comes in turn, in an order that is shuffled for each round."""

import math
import random
import time
from collections import Counter
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

from pbem.games.models import Game
from pbem.queueing import enqueue
from pbem.turns.models import Clock
from tools.chaos.part import DIE, STALL
from tools.rig.servers import MailSink, Postgres, Redis
from tools.rig.site import Rig

_SECONDS_DOWN = 2
_SHARE_OF_CLOCKS = 0.5


class Faults:
    def __init__(self, rig: Rig, every: float, rng: random.Random) -> None:
        self._rig, self._every, self._rng = rig, every, rng
        self._kinds: dict[str, Callable[[], object]] = {
            "worker killed in mid-turn": (settings.DATA / DIE).touch,
            "worker stalled and its tasks repeated": self._stall_and_repeat,
            "any part killed": lambda: rng.choice(rig.parts).kill(),
            "Redis flushed": rig.redis.flush,
            "Redis restarted": lambda: self._stop(rig.redis),
            "PostgreSQL crashed": lambda: self._stop(rig.postgres),
            "outgoing mail stopped": lambda: self._stop(rig.outgoing),
            "deadlines raced": self._let_time_run_out,
        }
        self._coming: list[str] = []
        self._stopped: Postgres | Redis | MailSink | None = None
        self._last_at = time.monotonic()
        self.done: Counter[str] = Counter()

    @property
    def untried(self) -> list[str]:
        return [kind for kind in self._kinds if not self.done[kind]]

    def act(self) -> None:
        since = time.monotonic() - self._last_at
        if since > _SECONDS_DOWN:
            self.repair()
        if since > self._every and not self._stopped:
            self._coming = self._coming or self._rng.sample(list(self._kinds), len(self._kinds))
            kind = self._coming.pop()
            close_old_connections()
            self._kinds[kind]()
            self.done[kind] += 1
            self._last_at = time.monotonic()

    def repair(self) -> None:
        if self._stopped:
            self._stopped.start()
        self._stopped = None

    def _stop(self, server: Postgres | Redis | MailSink) -> None:
        server.stop()
        self._stopped = server

    def _stall_and_repeat(self) -> None:
        (settings.DATA / STALL).touch()
        for game in Game.objects.filter(status=Game.Status.RUNNING).values_list("pk", flat=True):
            for task in ("process_game", "play_bots", "play_bots"):
                enqueue(task, game)

    def _let_time_run_out(self) -> None:
        """These players' answers are on their way."""
        running = list(Clock.objects.exclude(started_at=None).values_list("pk", "seat__game"))
        for clock, game in self._rng.sample(running, math.ceil(len(running) * _SHARE_OF_CLOCKS)):
            Clock.objects.filter(pk=clock).update(expires_at=timezone.now() - timedelta(minutes=5))
            enqueue("process_game", game)
