"""Rectangles, viewports and lines."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from gameengine.drawing.scene import Point
from gameengine.games.high_frontier.board.model import Board, Link


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)


def centred(point: Point, width: float, height: float) -> Rect:
    x, y = point
    return Rect(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def bounds(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


@dataclass(frozen=True)
class Viewport:
    """Shows the board, from `corner` on and enlarged by `scale`, in a window of the picture."""

    corner: Point
    scale: float
    window: Rect
    # How much more it enlarges heights than widths.
    stretch: float = 1

    def pixel(self, point: Point) -> Point:
        return (
            self.window.left + (point[0] - self.corner[0]) * self.scale,
            self.window.top + (point[1] - self.corner[1]) * self.scale * self.stretch,
        )

    def pixels(self, points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple(map(self.pixel, points))

    @property
    def shown(self) -> Rect:
        """The part of the board that is in the window."""
        x, y = self.corner
        width, height = self.window.width / self.scale, self.window.height / self.scale
        return Rect(x, y, x + width, y + height / self.stretch)


def course_of(board: Board, link: Link) -> tuple[Point, ...]:
    return board[link.start].point, *link.bends, board[link.end].point


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def length_of(line: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(line))


def beyond(line: Sequence[Point], distance: float) -> tuple[Point, ...]:
    """The line without its first `distance`; empty if it is no longer than that."""
    for index, (start, end) in enumerate(pairwise(line)):
        step = math.dist(start, end)
        if step > distance:
            return towards(start, end, distance), *line[index + 1 :]
        distance -= step
    return ()


def clipped(line: Sequence[Point], rect: Rect) -> Iterator[tuple[Point, ...]]:
    """The stretches of a line that lie in a rectangle."""
    run: list[Point] = []
    for start, end in pairwise(line):
        if part := _inside(start, end, rect):
            run += part[bool(run) :]
        if run and not rect.holds(end):
            yield tuple(run)
            run = []
    if run:
        yield tuple(run)


def _inside(start: Point, end: Point, rect: Rect) -> tuple[Point, ...]:
    first, last = 0.0, 1.0
    for a, b, low, high in zip(start, end, rect[:2], rect[2:], strict=True):
        if a != b:
            enters, leaves = sorted(((low - a) / (b - a), (high - a) / (b - a)))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= a <= high:
            return ()
    if first >= last:
        return ()
    length = math.dist(start, end)
    return towards(start, end, first * length), towards(start, end, last * length)


def arrowhead(line: Sequence[Point], size: float) -> tuple[Point, ...]:
    """A triangle at the middle of a line, which points along it."""
    (x, y), ahead, *_ = beyond(line, length_of(line) / 2)
    dx, dy = towards((0, 0), (ahead[0] - x, ahead[1] - y), size)
    tail_x, tail_y = x - dx * 0.7, y - dy * 0.7
    wing_x, wing_y = -dy * 0.8, dx * 0.8
    return (x + dx, y + dy), (tail_x + wing_x, tail_y + wing_y), (tail_x - wing_x, tail_y - wing_y)


def ring(centre: Point, radii: Sequence[float], turned: float = -90) -> tuple[Point, ...]:
    """One corner for each radius, evenly around the centre, clockwise from `turned` degrees."""
    angles = (math.radians(turned + 360 * n / len(radii)) for n in range(len(radii)))
    return tuple(
        (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))
        for radius, angle in zip(radii, angles, strict=True)
    )


def shifted(centre: Point, outline: Iterable[Point]) -> tuple[Point, ...]:
    return tuple((centre[0] + x, centre[1] + y) for x, y in outline)
