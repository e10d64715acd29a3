"""`pbem serve`, with shorter waits and with accidents between a turn's rules and its commit."""

import os
import random
import signal
import time
from pathlib import Path
from typing import Any

# A file of one of these names in the data folder makes the next worker that commits do so.
DIE, STALL = "die", "stall"
UNGUARDED = "unguarded"
_SECONDS_STALLED = 4


def _takes(name: str) -> bool:
    try:
        Path(os.environ["PBEM_DATA"], name).unlink()
    except FileNotFoundError:
        return False
    return True


def _prepare() -> None:
    from datetime import timedelta

    from django.conf import settings

    from pbem.games.models import Game
    from pbem.mail import sending
    from pbem.turns import committing, processor

    def commit(*arguments: Any) -> None:
        dies = _takes(DIE)
        if _takes(STALL):
            time.sleep(_SECONDS_STALLED)
        if not dies or random.random() < 0.5:
            committing.commit(*arguments)
        if dies:
            os.kill(os.getpid(), signal.SIGKILL)

    settings.CELERY_BEAT_SCHEDULE["sweep"]["schedule"] = 2.0
    vars(sending).update(LEASE=timedelta(seconds=10), _LONGEST_RETRY=timedelta(seconds=3))
    vars(processor).update(commit=commit)
    if (settings.DATA / UNGUARDED).exists():
        vars(committing).update(as_loaded=lambda game: Game.objects.filter(pk=game.pk))


if __name__ == "__main__":
    import django

    from pbem.cli import main

    django.setup()
    _prepare()
    main()
