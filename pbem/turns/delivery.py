"""Finishes a letter with its pictures and deadline, sends it, and starts the reader's clock."""

import logging
from datetime import datetime

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from gameengine.core.prose import escape
from gameengine.core.report import Status
from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Picture
from pbem.games.history import match_at
from pbem.games.models import Game
from pbem.mail import sending
from pbem.mail.models import Letter
from pbem.turns import clocks
from pbem.turns.models import Clock, Pause
from pbem.turns.parking import time_limit
from pbem.turns.processor import OUTAGES
from pbem.turns.reports import DEADLINE
from pbem.turns.timekeeping import local_time
from pbem.turns.vacations import awaited_on_vacation

log = logging.getLogger(__name__)


def deliver(letter_id: int) -> None:
    letter = sending.claim(letter_id)
    if letter is None:
        return
    now, clock = timezone.now(), clock_of(letter)
    if not sending.choose_recipient(letter):
        _settle(letter, Letter.State.WITHHELD, clock, now)
    elif sending.send(letter, finished_text(letter, clock, now), _pictures_or_none(letter)):
        _settle(letter, Letter.State.SENT, clock, now)
        log.info("Letter sent", extra={"letter": letter.pk, "attempts": letter.attempts})


def clock_of(letter: Letter) -> Clock | None:
    """The running clock of the turn or decision that this letter shows."""
    clock: Clock | None = getattr(letter.seat, "clock", None)
    return clock if clock and letter.seen and clock.window in letter.seen["windows"] else None


def finished_text(letter: Letter, clock: Clock | None, now: datetime) -> str:
    if letter.status == Status.WAITING:
        when = _absences(letter)
    else:
        when = clocks.deadline_text(clock, letter.account.zone, now) if clock else ""
    return letter.markdown.replace(f" {DEADLINE}", f" {when}".rstrip())


def _absences(letter: Letter) -> str:
    if letter.seat is None or letter.step not in (None, letter.seat.game.step):
        return ""
    return " ".join(
        f"{escape(name)} is away until {local_time(ends_at, letter.account.zone)}."
        for name, ends_at in awaited_on_vacation(letter.seat.game)
    )


def pictures_at(game: Game, step: int, seat: int | None) -> list[Picture]:
    names = game.current_names()
    match = match_at(game, game.steps.defer("body").get(number=step), len(names.shown))
    return match.rules.pictures(match.view(seat), names)


def extra_pictures(letter: Letter) -> dict[str, bytes]:
    stored = letter.extra_pictures
    return msgspec.msgpack.decode(stored, type=dict[str, bytes]) if stored else {}


def _pictures_or_none(letter: Letter) -> dict[str, bytes]:
    if letter.seat is None or letter.step is None:
        return {}
    try:
        with time_limit():
            pictures = pictures_at(letter.seat.game, letter.step, letter.seat.number)
            drawn = {f"{picture.name}.png": to_png(picture.scene) for picture in pictures}
    except OUTAGES:
        raise
    except Exception:
        log.exception("Letter %s goes without its map, as the text is enough to play", letter.pk)
        drawn = {}
    return drawn | extra_pictures(letter)


@transaction.atomic
def _settle(letter: Letter, state: Letter.State, clock: Clock | None, now: datetime) -> None:
    Letter.objects.filter(pk=letter.pk).update(state=state, to=letter.to, sent_at=now)
    if clock is None:
        return
    clocks.start(clock, now)
    if clock.started_at and now - letter.created_at > settings.OUTAGE_AFTER:
        # The player was waiting for this answer while their clock ran.
        clock.seat.pauses.create(
            reason=Pause.Reason.OUTAGE, starts_at=letter.created_at, ends_at=now
        )
        clocks.rewind(Clock.objects.filter(pk=clock.pk))
