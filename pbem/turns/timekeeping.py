"""Arithmetic on time that stands still during pauses and quiet weekends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

# An end of None has not been set yet.
Span = tuple[datetime, datetime | None]
_SATURDAY = 5


@dataclass(frozen=True)
class Calendar:
    pauses: Sequence[Span] = ()
    # The zone whose Saturdays and Sundays do not count, if any.
    quiet_weekends_in: ZoneInfo | None = None

    def after(self, start: datetime, length: timedelta) -> datetime | None:
        """When this much time has run. None if a pause with no end comes first."""
        for begins, ends in self._running(start):
            if ends is None or begins + length <= ends:
                return begins + length
            length -= ends - begins
        return None

    def between(self, start: datetime, end: datetime) -> timedelta:
        total = timedelta()
        for begins, ends in self._running(start):
            if begins >= end:
                break
            total += min(ends or end, end) - begins
        return total

    def _running(self, start: datetime) -> Iterator[Span]:
        now = start.astimezone(UTC)
        while True:
            stops = [(a, b) for a, b in (*self.pauses, *self._weekend(now)) if b is None or b > now]
            if not stops:
                yield now, None
                return
            begins, ends = min(stops, key=lambda stop: stop[0])
            if begins > now:
                yield now, begins
            if ends is None:
                return
            now = ends.astimezone(UTC)

    def _weekend(self, now: datetime) -> list[Span]:
        """The weekend of this week, which may be 47 or 49 hours long."""
        if (zone := self.quiet_weekends_in) is None:
            return []
        today = now.astimezone(zone).date()
        saturday = today + timedelta(days=_SATURDAY - today.weekday())
        begins, ends = (
            datetime.combine(day, time(), zone).astimezone(UTC)
            for day in (saturday, saturday + timedelta(days=2))
        )
        return [(begins, ends)]


def local_time(moment: datetime, zone: tzinfo, *, with_year: bool = False) -> str:
    local = moment.astimezone(zone)
    return f"{local:%a} {local.day} {local:%b}{f' {local.year}' * with_year}, {local:%H:%M %Z}"
