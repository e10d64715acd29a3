"""Deadlines. They are worked out from a clock's start and the pauses, and kept as rows."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils import timezone

from pbem.durations import in_words
from pbem.games.models import Game, Seat
from pbem.turns.models import Clock, Pause
from pbem.turns.timekeeping import Calendar, local_time

_LONGEST_WARNING = timedelta(days=1)
_DERIVED = ("due_at", "expires_at", "remind_at")
_AT_THE_END = {
    Game.OnTimeout.DEFAULTS: "safe default orders are played for you",
    Game.OnTimeout.BOT: "the bot plays for you",
    Game.OnTimeout.WAIT: "you get a nudge",
}


def new_clock(game: Game, seat: Seat, window: str, *, is_quick: bool) -> Clock:
    return Clock(
        seat=seat,
        window=window,
        is_quick=is_quick,
        allowance=game.quick_time if is_quick else game.turn_time,
        bank=timedelta() if is_quick else seat.bank,
        time_zone=seat.account.time_zone if seat.account else "UTC",
    )


def calendar_of(clock: Clock, start: datetime) -> Calendar:
    seat = clock.seat
    whole_site = Q(seat=None, account=None, game=None)
    applies = whole_site | Q(seat=seat) | Q(account=seat.account_id) | Q(game=seat.game_id)
    pauses = Pause.objects.filter(applies, Q(ends_at=None) | Q(ends_at__gt=start))
    zone = ZoneInfo(clock.time_zone) if seat.game.quiet_weekends else None
    return Calendar(list(pauses.values_list("starts_at", "ends_at")), zone)


def work_out(clock: Clock, start: datetime) -> None:
    """Sets the deadlines for this start, and the next reminder: one before each."""
    calendar = calendar_of(clock, start)
    clock.due_at = calendar.after(start, clock.allowance)
    clock.expires_at = calendar.after(start, clock.allowance + clock.bank)
    warning = min(clock.allowance / 4, _LONGEST_WARNING)
    marks = [clock.allowance - warning]
    if clock.bank > warning:
        marks.append(clock.allowance + clock.bank - warning)
    if clock.reminded_at:
        marks = [mark for mark in marks if mark > calendar.between(start, clock.reminded_at)]
    clock.remind_at = calendar.after(start, marks[0]) if marks else None


def rewind(clocks: QuerySet[Clock]) -> None:
    """Works the deadlines out again, after a pause or an allowance has changed."""
    for clock in clocks.exclude(started_at=None).select_related("seat__game"):
        assert clock.started_at is not None
        work_out(clock, clock.started_at)
        Clock.objects.filter(pk=clock.pk).update(**{f: getattr(clock, f) for f in _DERIVED})


def start(clock: Clock, moment: datetime) -> None:
    if Clock.objects.filter(pk=clock.pk, started_at=None).update(started_at=moment):
        rewind(Clock.objects.filter(pk=clock.pk))


def bank_left(clock: Clock, stopped_at: datetime) -> timedelta:
    if clock.started_at is None or clock.due_at is None or stopped_at <= clock.due_at:
        return clock.bank
    used = calendar_of(clock, clock.started_at).between(clock.started_at, stopped_at)
    return max(clock.bank - max(used - clock.allowance, timedelta()), timedelta())


def deadline_text(clock: Clock, zone: ZoneInfo, start_if_new: datetime) -> str:
    if clock.started_at is None:
        work_out(clock, start_if_new)
    if clock.due_at is None or clock.expires_at is None:
        return "Your clock is stopped."
    due, last = local_time(clock.due_at, zone), local_time(clock.expires_at, zone)
    if clock.is_quick:
        return f"Answer by **{due}**. Silence passes, with no penalty."
    ending = _AT_THE_END[Game.OnTimeout(clock.seat.game.on_timeout)]
    if not clock.bank:
        return f"Answer by **{due}**. After that {ending}."
    if clock.due_at < timezone.now():
        return f"You are using your time bank. It runs out on **{last}**, and then {ending}."
    return f"Answer by **{due}**. After that your time bank runs: {in_words(clock.bank)}."
