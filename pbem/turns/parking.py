"""When our own code fails on a message or a game, that alone is set aside."""

import logging
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from gameengine.core.prose import code, code_block
from pbem.accounts.models import Account
from pbem.games.models import Game, Seat
from pbem.mail.outbox import post_text
from pbem.queueing import enqueue
from pbem.turns.clocks import rewind
from pbem.turns.models import OPEN_OUTCOMES, Clock, Pause, Submission

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 8
Outcome = Submission.Outcome


class HangError(RuntimeError):
    pass


@contextmanager
def time_limit() -> Iterator[None]:
    """Only a process's main thread gets signals, and that is where prefork workers run tasks."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        raise HangError(f"no result after {settings.RULES_TIME_LIMIT:g} seconds")

    previous = signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, settings.RULES_TIME_LIMIT)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def count_attempt(submission: Submission) -> None:
    if submission.attempts >= MOST_ATTEMPTS:
        raise HangError(f"its worker was lost {MOST_ATTEMPTS} times")
    Submission.objects.filter(pk=submission.pk).update(attempts=F("attempts") + 1)


@transaction.atomic
def park_submission(submission: Submission, error: Exception) -> None:
    log.error("Parked %s", submission, exc_info=error)
    still_open = Submission.objects.filter(pk=submission.pk, outcome__in=OPEN_OUTCOMES)
    if not still_open.update(outcome=Outcome.PARKED, detail=repr(error)):
        return
    _tell_hosts(f"{submission} of {submission.game or 'no game'}", error)
    seat = submission.seat
    if seat and seat.person:
        seat.pauses.get_or_create(reason=Pause.Reason.PARKED, ends_at=None)
        rewind(Clock.objects.filter(seat=seat))
        text = (
            "**Nothing was applied, through a fault of ours.** Your message is kept, your clock is "
            "stopped and the host has been told. Wait for the repair, or reply with other orders."
        )
        post_text(
            seat.person,
            f"{seat.game}: your orders met a fault",
            "\n\n".join([text, code_block(submission.lines)] if submission.lines else [text]),
            seat=seat,
            seen=submission.seen,
            is_answer=True,
        )


@transaction.atomic
def park_game(game: Game, error: Exception) -> None:
    log.error("Parked game %s", game.pk, exc_info=error)
    if not Game.objects.filter(pk=game.pk, is_parked=False).update(is_parked=True):
        return
    game.pauses.create(reason=Pause.Reason.PARKED)
    rewind(Clock.objects.filter(seat__game=game))
    _tell_hosts(f"game {game.pk}", error)
    for seat in game.current_seats():
        if seat.person:
            text = "This game has met a fault of ours. Its clocks are stopped, and the host knows."
            post_text(seat.person, f"Game {game.pk} has met a fault", text)


def move_on_from_parked(seat: Seat) -> None:
    """The player has given other orders, so those that were parked must never run."""
    if _end_pauses(seat.pauses.all()):
        parked = seat.submissions.filter(outcome=Outcome.PARKED)
        parked.update(outcome=Outcome.IGNORED, detail="parked, and then overtaken")
        rewind(Clock.objects.filter(seat=seat))


@transaction.atomic
def unpark(only: Game | None = None) -> tuple[int, int]:
    """Tries again what is parked. Returns how many submissions and games that is."""
    of_game, of_seat = (Q(game=only), Q(seat__game=only)) if only else (Q(), Q())
    submissions = list(Submission.objects.filter(of_game, outcome=Outcome.PARKED))
    for submission in submissions:
        is_read = bool(submission.lines or submission.doubt) and submission.seat_id is not None
        submission.outcome = Outcome.QUEUED if is_read else Outcome.RECEIVED
        submission.attempts = 0
        submission.save()
    games = Game.objects.filter(Q(pk=only.pk) if only else Q(), is_parked=True).update(
        is_parked=False
    )
    _end_pauses(Pause.objects.filter(of_game | of_seat))
    rewind(Clock.objects.filter(of_seat, expires_at=None))
    enqueue("sweep")
    return len(submissions), games


def _end_pauses(pauses: QuerySet[Pause]) -> int:
    return pauses.filter(reason=Pause.Reason.PARKED, ends_at=None).update(ends_at=timezone.now())


def _tell_hosts(what: str, error: Exception) -> None:
    """A host may be playing, so the mail names the kind of fault and none of its values."""
    text = (
        f"I have set aside {what} after a {code(type(error).__name__)}. The worker's log has the "
        "details. After the repair, run `pbem unpark`."
    )
    for host in Account.objects.filter(is_host=True):
        post_text(host, f"Parked: {what}", text)
