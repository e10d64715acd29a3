"""Lays out the score chart. templates/archive/chart.html draws it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 350, 10, 150
_MOST_TICKS = 6


@dataclass(frozen=True)
class Tick:
    at: float
    label: int


@dataclass(frozen=True)
class Line:
    name: str
    path: str
    # At the step that is shown; None if the index has not reached it.
    score: int | None


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    scores: list[Tick]
    rounds: list[Tick]
    cursor: float


def score_chart(timeline: list[list[int]], names: Sequence[str], step: int) -> Chart | None:
    """`timeline` holds the round and then the scores, for each step."""
    if len(timeline) < 2:
        return None
    rounds, *columns = zip(*timeline, strict=True)
    low, high = min(0, *map(min, columns)), max(1, *map(max, columns))

    def x(number: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * number / (len(timeline) - 1), 1)

    def y(score: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (score - low) / (high - low), 1)

    lines = []
    for name, scores in zip(names, columns, strict=True):
        changes = [n for n in range(1, len(scores)) if scores[n] != scores[n - 1]]
        stairs = "".join(f"H{x(n)}V{y(scores[n])}" for n in changes)
        now = scores[step] if step < len(scores) else None
        lines.append(Line(name, f"M{_LEFT} {y(scores[0])}{stairs}H{_RIGHT}", now))
    return Chart(
        lines,
        [Tick(y(score), score) for score in _ticks(low, high)],
        [Tick(x(rounds.index(r)), r) for r in _ticks(1, max(rounds)) if r in rounds],
        min(x(step), _RIGHT),
    )


def _ticks(low: int, high: int) -> range:
    least = max(1, (high - low) / _MOST_TICKS)
    unit = 10 ** math.floor(math.log10(least))
    gap = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)
    return range(math.ceil(low / gap) * gap, high + 1, gap)
