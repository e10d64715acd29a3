"""Finds free room for labels and pieces. The picture is a grid, with each row an int of bits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_

from gameengine.drawing.scene import Point
from gameengine.games.high_frontier.maps.geometry import Rect, centred

_CELL = 3
_GAPS = (3, 12, 24, 40, 60, 85, 115, 150, 200, 260, 340, 440, 560)
# Costs, in cells of line that are covered.
_FOR_A_PIXEL_OF_GAP = 1.6
_FOR_A_RIVAL = 45
_FOR_A_SLANT = 3
_FOR_A_CROSSING = 150
# Another space is a rival for a label unless it is this much farther from it than its own.
_CLEAR_LEAD = 7

# The centre and radius of something round.
Disc = tuple[Point, float]


def _directions() -> list[tuple[float, float, float, float, float]]:
    def clamp(value: float) -> float:
        return max(-1, min(1, value * 1.5)) / 2

    units = [(math.cos(n * math.pi / 8), math.sin(n * math.pi / 8)) for n in range(16)]
    return [
        (x, y, clamp(x), clamp(y), _FOR_A_SLANT * bool(n % 4)) for n, (x, y) in enumerate(units)
    ]


_DIRECTIONS = _directions()


@dataclass(frozen=True)
class Spot:
    rect: Rect
    gap: float
    # Whether it is so close to its space, and to no other, that it needs no line to it.
    is_plain: bool


class Floor:
    """What is taken may not be covered. What is lined had better not be."""

    def __init__(self, area: Rect) -> None:
        self.area = area
        # The cost of each pixel between a thing and its space.
        self.pull = _FOR_A_PIXEL_OF_GAP
        self._taken = [0] * (round(area.bottom / _CELL) + 1)
        self._lined = self._taken.copy()

    def copy(self, pull: float) -> "Floor":
        other = Floor(self.area)
        other.pull = pull
        other._taken, other._lined = self._taken.copy(), self._lined.copy()
        return other

    def take(self, rect: Rect) -> None:
        top, bottom, bits = _cells(rect)
        self._taken[top:bottom] = [row | bits for row in self._taken[top:bottom]]

    def take_disc(self, centre: Point, radius: float) -> None:
        for wide, high in ((2, 0.9), (1.5, 1.5), (0.9, 2)):
            self.take(centred(centre, wide * radius, high * radius))

    def shade(self, rect: Rect) -> None:
        """Marks a small thing as worth as much as lines all over it."""
        top, bottom, bits = _cells(rect)
        self._lined[top:bottom] = [row | bits for row in self._lined[top:bottom]]

    def line(self, points: Sequence[Point], taken: bool = False) -> None:
        rows = self._taken if taken else self._lined
        for (x, y), (end_x, end_y) in pairwise(points):
            steps = int(max(abs(end_x - x), abs(end_y - y)) / _CELL) + 1
            dx, dy = (end_x - x) / steps / _CELL, (end_y - y) / steps / _CELL
            x, y = x / _CELL, y / _CELL
            for _ in range(steps):
                if x >= 0 and 0 <= y < len(rows):
                    rows[int(y)] |= 1 << int(x)
                x, y = x + dx, y + dy

    def cost(self, rect: Rect) -> float:
        """The cells of line that a rectangle would cover; infinite if there is no room for it."""
        area = self.area
        if rect[0] < area[0] or rect[1] < area[1] or rect[2] > area[2] or rect[3] > area[3]:
            return math.inf
        top, bottom, bits = _cells(rect)
        if reduce(or_, self._taken[top:bottom], 0) & bits:
            return math.inf
        return sum([(row & bits).bit_count() for row in self._lined[top:bottom]])

    def place(self, disc: Disc, size: Point, clear_of: Sequence[Disc] = ()) -> Spot:
        spot = self.find(disc, size, clear_of=clear_of)
        self.take(spot.rect)
        return spot

    def find(
        self, disc: Disc, size: Point, rivals: Sequence[Disc] = (), clear_of: Sequence[Disc] = ()
    ) -> Spot:
        """The best room of this size by a disc. On a full floor, it lies on the disc."""
        best, least = Spot(centred(disc[0], *size), math.inf, False), math.inf
        ((x, y), radius), (width, height), taken = disc, size, self._taken
        for gap in _GAPS:
            reach, for_the_gap = radius + gap, gap * self.pull
            if for_the_gap >= least:
                break
            for dx, dy, across, down, slant in _DIRECTIONS:
                mid_x, mid_y = x + dx * reach + across * width, y + dy * reach + down * height
                row, column = int(mid_y / _CELL), int(mid_x / _CELL)
                is_inside = column >= 0 and 0 <= row < len(taken)
                # Most candidates fail at their very middle, which is much quicker to see.
                if slant + for_the_gap >= least or not is_inside or taken[row] >> column & 1:
                    continue
                rect = centred((mid_x, mid_y), width, height)
                if (cost := self.cost(rect) + slant + for_the_gap) < least:
                    contested = bool(rivals) and _is_contested(rect, disc, rivals)
                    if clear_of:
                        cost += _FOR_A_CROSSING * _crosses(disc[0], rect.nearest(disc[0]), clear_of)
                    if (cost := cost + _FOR_A_RIVAL * contested) < least:
                        best, least = Spot(rect, gap, gap <= _GAPS[1] and not contested), cost
        return best


def _cells(rect: Rect) -> tuple[int, int, int]:
    """Its first row, the row after its last, and its columns as bits."""
    left, top, right, bottom = [int(side / _CELL + 0.5) if side > 0 else 0 for side in rect]
    return top, bottom, (1 << right) - (1 << left)


def _is_contested(rect: Rect, disc: Disc, rivals: Sequence[Disc]) -> bool:
    lead, (left, top, right, bottom) = _gap(rect, disc) + _CLEAR_LEAD, rect
    for (x, y), radius in rivals:
        across = left - x if x < left else x - right if x > right else 0
        down = top - y if y < top else y - bottom if y > bottom else 0
        if math.hypot(across, down) - radius < lead:
            return True
    return False


def _crosses(start: Point, end: Point, discs: Sequence[Disc]) -> bool:
    """Whether a line touches a disc, and so might seem to start there."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    for centre, radius in discs:
        along = ((centre[0] - x) * dx + (centre[1] - y) * dy) / (dx * dx + dy * dy or 1)
        share = min(max(along, 0), 1)
        if math.dist((x + dx * share, y + dy * share), centre) < radius + _CLEAR_LEAD:
            return True
    return False


def _gap(rect: Rect, disc: Disc) -> float:
    return math.dist(rect.nearest(disc[0]), disc[0]) - disc[1]
