"""A slot for lists of long names."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from gameengine.core.slots import Found, Many, Reading, Slot

_MOST_READINGS = 8


class Listed(Many):
    """As `Many`, but it keeps only the closest readings that end at each word.

    Each word of "Cat Fusion Z-pinch Torch" could start a name of its own, so a few such cards
    can be split in millions of ways.
    """

    def __init__(self, item: Slot) -> None:
        super().__init__(item, separator=", ")

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        @cache
        def closest(first: int) -> list[Found]:
            best: dict[int, list[Found]] = {}
            for value, end, looseness in self.item.read(reading, first):
                _keep(best, ((value,), end, looseness))
                if end < len(reading.words):
                    for rest, last, more in closest(end + (reading.word(end) == "and")):
                        _keep(best, ((value, *rest), last, looseness + more + 1))
            return [found for end in sorted(best, reverse=True) for found in best[end]]

        return iter(closest(start))


def _keep(best: dict[int, list[Found]], found: tuple[Any, int, int]) -> None:
    _, end, looseness = found
    if end not in best or looseness < best[end][0][2]:
        best[end] = [found]
    elif looseness == best[end][0][2] and len(best[end]) < _MOST_READINGS:
        best[end].append(found)
