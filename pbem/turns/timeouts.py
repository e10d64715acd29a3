"""What happens as time runs out: reminders, the game's policy, and the offer of a seat."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from gameengine.core.seats import who
from pbem.games.models import Game, Seat
from pbem.turns.clocks import rewind
from pbem.turns.interventions import require_no_orders_waiting
from pbem.turns.models import Clock, Motion
from pbem.turns.sitting import Sitting
from pbem.turns.votes import count_votes

TIMEOUTS_BEFORE_AN_OFFER = 3


def ringing_clocks(horizon: datetime) -> QuerySet[Clock]:
    return Clock.objects.filter(Q(expires_at__lte=horizon) | Q(remind_at__lte=timezone.now()))


def closing_motions(horizon: datetime) -> QuerySet[Motion]:
    return Motion.objects.filter(closes_at__lte=horizon)


def keep_time(sitting: Sitting, horizon: datetime) -> None:
    require_no_orders_waiting(sitting)
    if sitting.motion and sitting.motion.closes_at <= horizon:
        count_votes(sitting, is_closed=True)
    for seat in sitting.people:
        clock = sitting.clocks.get(seat.pk)
        if clock is None or not sitting.pending():
            continue
        if clock.expires_at and clock.expires_at <= horizon:
            _time_out(sitting, seat, clock)
        elif clock.remind_at and clock.remind_at <= timezone.now():
            _remind(sitting, seat, clock)


def _remind(sitting: Sitting, seat: Seat, clock: Clock) -> None:
    is_wanted = seat.account is not None and seat.account.wants_reminders
    if is_wanted and (clock.expires_at is None or clock.expires_at > timezone.now()):
        sitting.tell(seat, "")
        sitting.unreported[seat.number].subject_prefix = "reminder, "

    def note_reminder() -> None:
        Clock.objects.filter(pk=clock.pk).update(reminded_at=timezone.now())
        rewind(Clock.objects.filter(pk=clock.pk))

    sitting.effects.append(note_reminder)


def _time_out(sitting: Sitting, seat: Seat, clock: Clock) -> None:
    table, policy = sitting.table, sitting.game.on_timeout
    if clock.window not in map(table.match.window, table.match.decisions(seat.number)):
        return
    if all(person.is_offered for person in sitting.people):
        # Nobody is left to read the mail, so the game sleeps until somebody writes.
        stopped = Clock.objects.filter(pk=clock.pk)
        sitting.effects.append(lambda: stopped.update(expires_at=None, remind_at=None))
        return
    sitting.restart_clock(seat)
    if clock.is_quick:
        table.play_out(seat.number, "you did not answer in time, which passes", use_bot=False)
        return
    seat.bank = timedelta()
    seat.timeouts += 1
    seat.timeouts_in_a_row += 1
    sitting.unreported[seat.number].subject_prefix = "your time ran out, "
    if policy == Game.OnTimeout.WAIT:
        sitting.tell(seat, "Your time has run out, and the others are waiting for you.")
    else:
        sitting.tell(seat, "Your time ran out, so your turn was finished for you.")
        sitting.announce(f"{who(seat.number)} ran out of time.", at_once=False, besides=seat)
        table.play_out(seat.number, "your time ran out", use_bot=policy == Game.OnTimeout.BOT)
    if seat.timeouts_in_a_row >= TIMEOUTS_BEFORE_AN_OFFER and not seat.is_offered:
        _offer(sitting, seat)


def _offer(sitting: Sitting, seat: Seat) -> None:
    seat.is_offered = True
    game = sitting.game
    times = f"{TIMEOUTS_BEFORE_AN_OFFER} times in a row"
    anyone = "" if game.is_private else f" Anyone else can send `join {game.pk}`."
    sitting.tell(
        seat,
        f"**Your time has run out {times}, so your seat is offered to a replacement.** "
        "Play a turn to keep it.",
    )
    how = f"Reply `invite friend@example.org` to offer it to somebody.{anyone}"
    sitting.announce(
        f"**{who(seat.number)} has run out of time {times}, so the seat is free to take.** "
        + ("It is offered to the league's waiting list." if game.is_managed else how),
        at_once=True,
        besides=seat,
    )
