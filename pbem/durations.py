"""Lengths of time, as people type and read them."""

import re
from datetime import timedelta

from gameengine.core.words import count
from pbem.problems import Problem

_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_DURATION = re.compile(r"(\d{1,4})\s*(m|mins?|minutes?|h|hours?|d|days?|w|weeks?)")


def read_duration(text: str) -> timedelta:
    typed = text.strip().lower()
    if typed in ("0", "none", "off"):
        return timedelta()
    if not (found := _DURATION.fullmatch(typed)):
        raise Problem(f"I cannot read {text!r} as a length of time. Write it like 12h, 3d or 2w.")
    return timedelta(**{_UNITS[found[2][0]]: int(found[1])})


def in_words(length: timedelta) -> str:
    """The two largest units, rounded down."""
    hours, minutes = divmod(int(length.total_seconds()) // 60, 60)
    days, hours = divmod(hours, 24)
    units = [(days, "day"), (hours, "hour")] if days else [(hours, "hour"), (minutes, "minute")]
    return " ".join(count(amount, unit) for amount, unit in units if amount) or "no time"
