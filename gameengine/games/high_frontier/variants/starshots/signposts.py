"""Points to the prefix, when a voyage's line has been typed without it and cannot be read."""

from collections.abc import Iterable, Iterator
from typing import Any

from gameengine.core.patterns import Pattern
from gameengine.core.prose import code
from gameengine.core.slots import Found, Reading

PREFIX = "ship"
_BEFORE_ANY_OTHER = -1


class Signpost(Pattern):
    """A voyage's pattern without its prefix. It changes only the error for a line that fits it,
    so it comes after `twins`, which are Colonization's patterns, and is never the one reading."""

    def __init__(self, source: str, target: Any, twins: tuple[Pattern, ...]) -> None:
        super().__init__(source, target)
        self.source, self._bare, self._twins = f"{PREFIX} {source}", Pattern(source, target), twins

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        if not (away := _best([self._bare], reading)):
            return
        at_home = _best(self._twins, reading)
        if not at_home:
            meant = code(f"{PREFIX} {reading.text}")
            reading.stuck_at = start
            reading.expected = [f"{meant} (for a voyage)", "an order of Colonization"]
        elif len(at_home) > 1 and len(away) == 1:
            yield from ((line, len(reading.words), _BEFORE_ANY_OTHER) for line in away + at_home)


def _best(patterns: Iterable[Pattern], reading: Reading) -> list[Any]:
    """The closest readings of the whole line. Their failures leave no trace in its error."""
    trial = Reading(reading.text, reading.words, reading.lexicon, reading.handles)
    found = (each for pattern in patterns for each in pattern.read(trial, 0))
    whole = [(line, looseness) for line, end, looseness in found if end == len(reading.words)]
    least = min((looseness for _, looseness in whole), default=0)
    return list(dict.fromkeys(line for line, looseness in whole if looseness == least))
