"""The planet: seven territories in a ring around an eighth, with their colonies and fields."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from gameengine.drawing.scene import Box, Circle, Label, Point, Polygon, Polyline, Shape, Target
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.picture.pieces import (
    ALIEN,
    GOLD,
    INK,
    MARGIN,
    MUTED,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    crown,
    placed,
    token,
)
from gameengine.games.alien_frontiers.rules import planet
from gameengine.games.alien_frontiers.state import Board, GameView

HEIGHT = 980
_RADIUS, _CORE, _LABELS = 458, 158, 308
_TOKENS_IN_A_ROW = 4
_ISOLATION = "#ff9ad5"
_HAZE = ((26, "#111b3c"), (17, "#1a2d5c"), (8, "#2f5590"))
_BORDER, _PARCHMENT = "#2a1712", "#ffeed6"


class _Land(NamedTuple):
    name: str
    bonus: str
    colour: str


_CENTRE = "burroughs"
# The ring runs clockwise from the top.
_LANDS = {
    "lem": _Land("Lem", "Solar: +1 fuel", "#96502e"),
    "heinlein": _Land("Heinlein", "Market: 1 for 1", "#6f6234"),
    "pohl": _Land("Pohl", "Tech: −1 fuel", "#3f6659"),
    "van-vogt": _Land("Van Vogt", "Mine: any first", "#565178"),
    "bradbury": _Land("Bradbury", "Construct: −1 ore", "#84443f"),
    "asimov": _Land("Asimov", "Hub: +1 circle", "#46607a"),
    "herbert": _Land("Herbert", "Shipyard: −1 each", "#764862"),
    _CENTRE: _Land("Burroughs", "Relic Ship", "#8d6a32"),
}
INKS = (
    _BORDER,
    _PARCHMENT,
    _ISOLATION,
    *(colour for _, colour in _HAZE),
    *(land.colour for land in _LANDS.values()),
)
_RING = [territory for territory in _LANDS if territory != _CENTRE]
_SHIELD = ((-0.8, -0.75), (0, -1), (0.8, -0.75), (0.7, 0.35), (0, 1), (-0.7, 0.35))


def backdrop(top: int) -> Iterator[Shape]:
    middle = _middle(top)
    scatter = random.Random("the same sky and craters in every picture")
    for _ in range(150):
        x, y = scatter.uniform(0, WIDTH), top + scatter.uniform(100, HEIGHT - 100)
        yield Circle(x, y, scatter.choice((1, 1, 1.5, 2)), scatter.choice((MUTED, "#5d6a99")))
    for depth, haze in _HAZE:
        yield Circle(*middle, _RADIUS + depth, haze)
    for index, territory in enumerate(_RING):
        outline = (*_border(middle, index), *_arc(middle, index), *_border(middle, index + 1)[::-1])
        yield Polygon(outline, _LANDS[territory].colour)
        yield Target(NAMES[territory], Polygon(outline))
    yield from _craters(middle, scatter)
    yield _night_side(middle)
    for index in range(len(_RING)):
        yield Polyline(_border(middle, index), _BORDER, 5)
    yield Polygon(_coast(middle), _LANDS[_CENTRE].colour, _BORDER, 5)
    yield Target(NAMES[_CENTRE], Polygon(_coast(middle)))
    for territory, land in _LANDS.items():
        x, y = _spot(middle, territory)
        yield Label(x, y - 50, land.name, 40, WHITE, "middle", bold=True)
        yield Label(x, y - 12, land.bonus, SMALL, _PARCHMENT, "middle")
    yield from _legend(top)


def pieces(view: GameView, top: int) -> Iterator[Shape]:
    board, middle = view.public, _middle(top)
    for territory in _LANDS:
        x, y = _spot(middle, territory)
        holder = planet.controller(board, territory)
        if holder is not None:
            yield Polyline(_rim(middle, territory), SEAT_COLOURS[holder], 11)
        seats = [seat for seat, landed in enumerate(board.colonies[territory]) if landed]
        if len(seats) <= _TOKENS_IN_A_ROW:
            yield from colonies(board, territory, seats, x, y + 60)
        else:
            seats.sort(key=lambda seat: seat != holder)
            yield from colonies(board, territory, seats[:3], x, y + 54)
            yield from colonies(board, territory, seats[3:], x, y + 108)
        yield from markers(board, territory, x, y - 98)


def colonies(board: Board, territory: str, seats: list[int], x: float, y: float) -> Iterator[Shape]:
    holder = planet.controller(board, territory)
    for seat, at in zip(seats, _spread(x, len(seats), 58), strict=True):
        yield from token(seat, at, y, 24, str(board.colonies[territory][seat]))
        if seat == holder:
            yield from crown(at, y - 38, 15)


def markers(board: Board, territory: str, x: float, y: float) -> Iterator[Shape]:
    """The fields over a territory, and the REV."""
    fields = [field for field in sorted(board.fields) if planet.covers(board, field, territory)]
    has_rev = board.rev == territory
    spots = _spread(x - 10 * has_rev, len(fields) + has_rev, 52)
    for field, at in zip(fields, spots, strict=False):
        yield from _field(field, at, y)
        yield Target(NAMES[field], Circle(at, y, 26))
    if has_rev:
        yield Box(spots[-1] - 24, y - 20, 72, 40, WHITE, INK, 3, 10)
        yield Label(spots[-1] + 12, y, "REV", SMALL, INK, "middle", bold=True)


def _middle(top: int) -> Point:
    return WIDTH / 2, top + HEIGHT / 2


def _polar(middle: Point, radius: float, sevenths: float) -> Point:
    angle = math.tau * sevenths / len(_RING)
    return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)


def _spot(middle: Point, territory: str) -> Point:
    return middle if territory == _CENTRE else _polar(middle, _LABELS, _RING.index(territory))


def _spread(x: float, items: int, pitch: float) -> list[float]:
    return [x + pitch * (index - (items - 1) / 2) for index in range(items)]


def _border(middle: Point, index: int) -> tuple[Point, ...]:
    """The winding line on the anticlockwise side of a territory, from the core outwards."""
    steps, phase = 24, index % len(_RING) * 2.1
    points = []
    for step in range(steps + 1):
        share = step / steps
        radius = _CORE - 12 + (_RADIUS - _CORE + 12) * share
        sway = 9 * math.sin(share * math.pi) * math.sin(share * 11 + phase) / radius
        points.append(_polar(middle, radius, index - 0.5 + sway))
    return tuple(points)


def _arc(middle: Point, index: int, inset: float = 0, reach: float = 0.5) -> tuple[Point, ...]:
    return tuple(_polar(middle, _RADIUS - inset, index + reach * n / 10) for n in range(-10, 11))


def _coast(middle: Point, inset: float = 0) -> tuple[Point, ...]:
    turns = (len(_RING) * step / 70 for step in range(71))
    return tuple(_polar(middle, _CORE - inset + 3 * math.cos(at * math.tau), at) for at in turns)


def _rim(middle: Point, territory: str) -> tuple[Point, ...]:
    if territory == _CENTRE:
        return _coast(middle, inset=8)
    return _arc(middle, _RING.index(territory), inset=6, reach=0.47)


def _craters(middle: Point, scatter: random.Random) -> Iterator[Shape]:
    """They lie in the outer corners of each territory, clear of its text."""
    for index in range(len(_RING)):
        for side in (-1, 1):
            for radius, offset, size in ((408, 0.36, 17), (425, 0.24, 8), (368, 0.42, 7)):
                x, y = _polar(middle, radius + scatter.uniform(-8, 4), index + side * offset)
                size_here = size * scatter.uniform(0.6, 1.15)
                yield Circle(x + 2, y + 2, size_here, "#ffffff22")
                yield Circle(x, y, size_here, "#00000040")


def _night_side(middle: Point) -> Shape:
    turns = [0.9 + 3.5 * step / 40 for step in range(41)]
    depths = [62 * math.sin(math.pi * step / 40) for step in range(41)]
    edge = [_polar(middle, _RADIUS, at) for at in turns]
    dusk = [_polar(middle, _RADIUS - depth, at) for at, depth in zip(turns, depths, strict=True)]
    return Polygon((*edge, *dusk[::-1]), "#0a0f2240")


def _field(field: str, x: float, y: float) -> Iterator[Shape]:
    colour = {"positron": GOLD, "isolation": _ISOLATION, "repulsor": ALIEN}[field]
    yield Circle(x, y, 23, INK, colour, 4)
    if field == "positron":
        yield Label(x, y - 1, "+1", SMALL, colour, "middle", bold=True)
    elif field == "isolation":
        yield Polyline(((x - 10, y - 10), (x + 10, y + 10)), colour, 6)
        yield Polyline(((x - 10, y + 10), (x + 10, y - 10)), colour, 6)
    else:
        yield Polygon(placed(_SHIELD, x, y, 15), colour)


def _legend(top: int) -> Iterator[Shape]:
    left, right, high, low = MARGIN + 28, WIDTH - MARGIN - 28, top + 46, top + HEIGHT - 52
    yield from crown(left, high, 19)
    yield from _caption(left + 36, high, "Control", "1 point")
    for field, x, y, effect in (
        ("positron", right, high, "+1 point"),
        ("isolation", left, low, "no bonus"),
        ("repulsor", right, low, "no way in or out"),
    ):
        yield from _field(field, x, y)
        yield from _caption(x + (36 if x == left else -36), y, field.title(), effect)


def _caption(x: float, y: float, title: str, effect: str) -> Iterator[Shape]:
    is_left = x < WIDTH / 2
    yield Label(x, y - 15, title, SMALL, WHITE, "start" if is_left else "end", bold=True)
    yield Label(x, y + 16, effect, SMALL, MUTED, "start" if is_left else "end")
