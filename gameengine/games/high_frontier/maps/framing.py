"""Chooses what a close-up shows: as much of the board as can be labelled clearly."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from gameengine.drawing.scene import Point
from gameengine.games.high_frontier.board.model import Board, Space
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import Rect, Viewport, bounds
from gameengine.games.high_frontier.maps.sheet import caption_of, spaces_in
from gameengine.games.high_frontier.maps.symbols import radius_of

_SCALES = (0.6, 0.75, 0.9, 1.05, 1.25, 1.5, 1.8, 2.2)
_TOP = 132
_WIDTH = style.WIDTH - 2 * style.MARGIN
_SHORTEST, _HEIGHT, _TALLEST = 800, 1000, 1800
# Viewports lie on a grid of this many pixels, so that their backdrops serve again.
_GRID = 100
# Every report has a close-up, so those use fewer still.
_COARSE_GRID = 300
# What a close-up is about stays this far inside its window, before the grid shifts it.
_INSET = 110
_MOST_COVERED = 0.24
_NEIGHBOURHOOD = 170
_MOST_COVERED_NEARBY = 0.5 * math.pi * _NEIGHBOURHOOD**2
_LEAST_GAP = 10


@lru_cache(maxsize=1024)
def around(board: Board, spaces: tuple[str, ...]) -> Viewport:
    """Shows the first space, and as many of the next ones as fit."""
    points = [board[space].point for space in spaces]
    for scale in _SCALES[1:]:
        room = (_WIDTH - 4 * _INSET) / scale, (_HEIGHT - 4 * _INSET) / scale
        viewport = _centred_on(board, _fitting(points, room).centre, scale, _HEIGHT, _COARSE_GRID)
        if _is_clear(board, viewport):
            break
    return _trimmed(board, viewport)


@lru_cache(maxsize=64)
def covering(board: Board, spaces: tuple[str, ...]) -> tuple[Viewport, ...]:
    """A few viewports that between them show all these spaces, from left to right."""
    if len(spaces) == 1:
        return (around(board, spaces),)
    left = sorted(board[space].point for space in spaces)
    viewports = []
    while left:
        options = list(_options(board, left))
        clear = [option for option in options if _is_clear(board, option)] or options[-1:]
        best = max(clear, key=lambda v: (sum(map(v.shown.holds, left)), -abs(v.scale - 1.25)))
        viewports.append(best)
        left = [point for point in left if not best.shown.holds(point)]
    return tuple(viewports)


def _options(board: Board, points: Sequence[Point]) -> Iterator[Viewport]:
    """At each scale, a viewport with the first point and the most others."""
    for scale in _SCALES:
        wide, high = (_WIDTH - _GRID - 20) / scale, (_TALLEST - 2 * _INSET) / scale
        first_x, first_y = points[0]
        column = [point for point in points if point[0] - first_x <= wide]
        tops = [y for _, y in column if 0 <= first_y - y <= high]
        fullest = max(([p for p in column if 0 <= p[1] - y <= high] for y in tops), key=len)
        held = bounds(fullest)
        height = math.ceil((held.height * scale + 2 * _INSET) / _GRID) * _GRID
        yield _centred_on(board, held.centre, scale, max(height, _SHORTEST))


def _fitting(points: Sequence[Point], room: Point) -> Rect:
    held = bounds(points[:1])
    for point in points[1:]:
        more = bounds((held[:2], held[2:], point))
        if more.width > room[0] or more.height > room[1]:
            break
        held = more
    return held


def _centred_on(
    board: Board, centre: Point, scale: float, height: int, grid: int = _GRID
) -> Viewport:
    """It shifts rather than show emptiness beyond the board's edge."""

    def start(middle: float, length: float, low: float, high: float) -> float:
        wanted = round((middle * scale - length / 2) / grid) * grid
        first, last = low * scale - _INSET, high * scale + _INSET - length
        kept = min(max(wanted, first), last) if first < last else (first + last) / 2
        return round(kept / _GRID) * _GRID / scale

    extent = board.extent
    corner = (
        start(centre[0], _WIDTH, extent.left, extent.right),
        start(centre[1], height, extent.top, extent.bottom),
    )
    return Viewport(corner, scale, Rect(style.MARGIN, _TOP, style.MARGIN + _WIDTH, _TOP + height))


def _trimmed(board: Board, viewport: Viewport) -> Viewport:
    """Without the rows at its foot that hold no space."""
    window = viewport.window
    lowest = max(viewport.pixel(space.point)[1] for space in spaces_in(board, viewport))
    height = max(math.ceil((lowest - window.top + _INSET) / _GRID) * _GRID, _SHORTEST)
    return replace(viewport, window=window._replace(bottom=min(window.top + height, window.bottom)))


@lru_cache(maxsize=2048)
def _is_clear(board: Board, viewport: Viewport) -> bool:
    spaces = spaces_in(board, viewport)
    window = viewport.window
    if sum(map(_area, spaces)) > _MOST_COVERED * window.width * window.height:
        return False
    return all(_least_scale(board, space.id) <= viewport.scale for space in spaces)


@lru_cache(maxsize=4096)
def _least_scale(board: Board, space_id: str) -> float:
    """The least scale at which a space touches no other, and has room around it for labels."""
    space = board[space_id]
    reach = _NEIGHBOURHOOD / _SCALES[0]
    near = [
        (math.dist(space.point, other.point), other)
        for other in board.spaces.values()
        if abs(other.x - space.x) < reach and abs(other.y - space.y) < reach and other is not space
    ]
    for scale in _SCALES:
        close = [(far * scale, other) for far, other in near if far * scale < _NEIGHBOURHOOD]
        covered = _area(space) + sum(_area(other) for _, other in close)
        gaps = (far - radius_of(space) - radius_of(other) for far, other in close)
        if covered <= _MOST_COVERED_NEARBY and all(gap >= _LEAST_GAP for gap in gaps):
            break
    return scale


def _area(space: Space) -> float:
    width, height = caption_of(space).room
    return width * height + (2 * radius_of(space)) ** 2
