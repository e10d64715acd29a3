"""Points are complex numbers around Sol: x to the right, y down."""

import cmath
import math
from itertools import pairwise

# The most that a drawn line may stray from its curve.
_STRAY = 1.5


def polar(degrees: float, radius: float) -> complex:
    """Clockwise from the top."""
    return cmath.rect(radius, math.radians(degrees - 90))


def bearing(point: complex) -> float:
    return math.degrees(cmath.phase(point * 1j))


def along(start: complex, end: complex, share: float) -> complex:
    """A point on the spiral around Sol that joins two others."""
    radius = abs(start) + (abs(end) - abs(start)) * share
    return cmath.rect(radius, cmath.phase(start) + cmath.phase(end / start) * share)


def spiral(start: complex, end: complex) -> list[complex]:
    """Just enough points, the ends included, to draw that spiral."""
    stray = abs(along(start, end, 0.5) - (start + end) / 2)
    pieces = max(1, math.ceil(math.sqrt(stray / _STRAY)))
    return [start, *(along(start, end, piece / pieces) for piece in range(1, pieces)), end]


def distance_to_segment(point: complex, start: complex, end: complex) -> float:
    if start == end:
        return abs(point - start)
    share = ((point - start) / (end - start)).real
    return abs(point - start - (end - start) * min(1.0, max(0.0, share)))


def cross(one: tuple[complex, complex], other: tuple[complex, complex]) -> bool:
    return _straddles(one, other) and _straddles(other, one)


def _straddles(line: tuple[complex, complex], ends: tuple[complex, complex]) -> bool:
    direction = (line[1] - line[0]).conjugate()
    return ((ends[0] - line[0]) * direction).imag * ((ends[1] - line[0]) * direction).imag < 0


def segments(points: list[complex]) -> list[tuple[complex, complex]]:
    return list(pairwise(points))
