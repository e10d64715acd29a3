"""Colours, and the small things that both pictures use."""

from collections.abc import Iterator
from math import cos, pi, sin

from gameengine.drawing.scene import Box, Circle, Label, Point, Polygon, Polyline, Shape

WIDTH, MARGIN = 1080, 20
# The smallest text that can still be read when the picture is 390 pixels wide.
SMALL = 28

SPACE, PANEL, EDGE, LANE = "#070b1a", "#141c36", "#35426e", "#4a5a8c"
WHITE, MUTED, INK = "#ffffff", "#aebbe0", "#0c1124"
GOLD, CYAN, DANGER, LIFE, CLOUD = "#ffd866", "#5fe0f0", "#ff7a6b", "#74e68a", "#b58cff"
IDEOLOGY_COLOURS = {
    "individuality": "#9aa3b2",
    "freedom": "#ff6b62",
    "honor": "#f4f4f4",
    "unity": "#ffd93d",
    "authority": "#c08bff",
    "equality": "#62dd7c",
}

Outline = tuple[Point, ...]


def ring_of(corners: int, inner: float = 1, turn: float = 0) -> Outline:
    """A regular polygon with a corner at the top. With `inner`, every second corner is drawn in."""
    angles = [(n / corners + turn) * 2 * pi for n in range(corners)]
    sizes = [inner if n % 2 else 1 for n in range(corners)]
    return tuple((size * sin(a), -size * cos(a)) for a, size in zip(angles, sizes, strict=True))


STAR, BURST, DIAMOND = ring_of(10, 0.45), ring_of(16, 0.6), ring_of(4)
ROCKET: Outline = ((1.2, 0), (-0.8, 0.8), (-0.35, 0), (-0.8, -0.8))
ICONS: dict[str, Outline] = {
    "engine": ((0, -1), (1.05, 0.85), (-1.05, 0.85)),
    "batteries": (
        *((-1, -0.6), (0.7, -0.6), (0.7, -0.28), (1.05, -0.28)),
        *((1.05, 0.28), (0.7, 0.28), (0.7, 0.6), (-1, 0.6)),
    ),
    "jars": (
        *((-0.55, -1), (0.55, -1), (0.55, -0.7), (0.35, -0.6), (0.8, -0.2), (0.8, 0.7), (0.55, 1)),
        *((-0.55, 1), (-0.8, 0.7), (-0.8, -0.2), (-0.35, -0.6), (-0.55, -0.7)),
    ),
    "life-support": (
        *((0, -0.45), (0.25, -0.82), (0.62, -0.9), (0.95, -0.62), (1, -0.2), (0.7, 0.3), (0, 1)),
        *((-0.7, 0.3), (-1, -0.2), (-0.95, -0.62), (-0.62, -0.9), (-0.25, -0.82)),
    ),
    "wardens": ring_of(6),
}


def placed(outline: Outline, x: float, y: float, size: float, angle: float = 0) -> Outline:
    c, s = cos(angle) * size, sin(angle) * size
    return tuple((x + dx * c - dy * s, y + dx * s + dy * c) for dx, dy in outline)


def icon(shape: str, x: float, y: float, size: float, fill: str) -> Polygon:
    return Polygon(placed(ICONS[shape], x, y, size), fill)


def panel(top: float, height: float) -> Box:
    return Box(MARGIN, top, WIDTH - 2 * MARGIN, height, PANEL, EDGE, 2, 18)


def cloud(x: float, y: float, size: float) -> Iterator[Shape]:
    for dx, dy, radius in ((-0.55, 0.15, 0.55), (0.55, 0.15, 0.55), (0, -0.15, 0.75)):
        yield Circle(x + dx * size, y + dy * size, radius * size, CLOUD)


def nugget(x: float, y: float, size: float, face: str) -> Iterator[Shape]:
    yield Polygon(placed(DIAMOND, x, y, size), GOLD if face else INK, GOLD, 3)
    yield Label(x, y, face.upper() or "?", SMALL, INK if face else GOLD, "middle", bold=True)


def cross(x: float, y: float, size: float, colour: str, width: float = 4) -> Iterator[Shape]:
    for slant in (-1, 1):
        yield Polyline(((x - size, y - slant * size), (x + size, y + slant * size)), colour, width)


def dustbug(x: float, y: float) -> Iterator[Shape]:
    yield from cross(x, y, 15, CYAN, 3)
    yield Circle(x, y, 10, CYAN, INK, 2)
