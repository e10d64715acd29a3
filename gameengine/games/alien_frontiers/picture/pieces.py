"""Colours, and the small things that are drawn all over the board."""

from collections.abc import Iterator

from gameengine.drawing.scene import Box, Circle, Label, Point, Polygon, Shape
from gameengine.games.alien_frontiers.state import Ship

WIDTH, MARGIN = 1080, 20
# The smallest text that can still be read when the picture is 390 pixels wide.
SMALL = 28

SPACE, PANEL, EDGE, SOCKET = "#0a0f22", "#18213f", "#3a4878", "#0e142b"
WHITE, MUTED, INK = "#ffffff", "#b4c0e4", "#10142a"
FUEL, ORE, GOLD, ALIEN = "#ffa733", "#c5ccd8", "#ffe27a", "#6fe8d0"
SEAT_COLOURS = ("#ff6b62", "#55b4ff", "#ffd93d", "#62dd7c", "#d49bff", "#ffb98a")
INKS = (SPACE, PANEL, EDGE, SOCKET, WHITE, MUTED, INK, FUEL, ORE, GOLD, ALIEN, *SEAT_COLOURS)

# Each seat has a shape as well as a colour. The first is a circle.
_OUTLINES: tuple[tuple[Point, ...], ...] = (
    (),
    ((-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)),
    ((0, -1.3), (1.17, 0.85), (-1.17, 0.85)),
    ((0, -1.2), (1.13, 0), (0, 1.2), (-1.13, 0)),
    ((0, 1.3), (1.17, -0.85), (-1.17, -0.85)),
    ((-0.55, -0.95), (0.55, -0.95), (1.12, 0), (0.55, 0.95), (-0.55, 0.95), (-1.12, 0)),
)
_CROWN = ((-1, 0.6), (-1.1, -0.6), (-0.5, 0), (0, -0.8), (0.5, 0), (1.1, -0.6), (1, 0.6))
_ROCK = ((-1, 0.2), (-0.6, -0.7), (0.3, -0.9), (1, -0.2), (0.7, 0.8), (-0.5, 0.85))
_DROP = (
    (0, -1.15),
    (0.72, 0.1),
    (0.72, 0.55),
    (0.35, 0.95),
    (-0.35, 0.95),
    (-0.72, 0.55),
    (-0.72, 0.1),
)
_DIAGONAL, _CORNERS = ((-1, 1), (1, -1)), ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    0: (),
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def placed(outline: tuple[Point, ...], x: float, y: float, size: float) -> tuple[Point, ...]:
    return tuple((x + dx * size, y + dy * size) for dx, dy in outline)


def token(seat: int, x: float, y: float, radius: float, text: str = "") -> Iterator[Shape]:
    colour, outline = SEAT_COLOURS[seat], _OUTLINES[seat]
    for size, paint in ((radius + 3.5, INK), (radius, colour)):
        yield Polygon(placed(outline, x, y, size), paint) if outline else Circle(x, y, size, paint)
    if text:
        yield Label(x, y, text, 32, INK, "middle", bold=True)


def die(ship: Ship, x: float, y: float, side: float) -> Iterator[Shape]:
    """Centred on (x, y), with its owner's shape on one corner. The Relic Ship is white."""
    colour = WHITE if ship.kind else SEAT_COLOURS[ship.owner]
    yield Box(x - side / 2, y - side / 2, side, side, colour, corner=side / 6)
    for pip_x, pip_y in placed(_PIPS[ship.value], x, y, side * 0.25):
        yield Circle(pip_x, pip_y, side * 0.095, INK)
    if not ship.value:
        yield Label(x, y, ship.kind[0].upper(), 36, INK, "middle", bold=True)
    yield from token(ship.owner, x + side * 0.47, y - side * 0.56, side * 0.15)


def socket(x: float, y: float, side: float) -> Shape:
    return Box(x - side / 2, y - side / 2, side, side, SOCKET, EDGE, 2, side / 6)


def crown(x: float, y: float, size: float) -> Iterator[Shape]:
    yield Polygon(placed(_CROWN, x, y, size + 4), INK)
    yield Polygon(placed(_CROWN, x, y, size), WHITE)


def fuel_icon(x: float, y: float) -> Shape:
    return Polygon(placed(_DROP, x, y, 15), FUEL)


def ore_icon(x: float, y: float) -> Shape:
    return Polygon(placed(_ROCK, x, y, 15), ORE)


def panel(x: float, y: float, w: float, h: float) -> Shape:
    return Box(x, y, w, h, PANEL, corner=16)
