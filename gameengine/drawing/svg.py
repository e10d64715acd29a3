"""Writes a scene as SVG."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from gameengine.drawing.fonts import FAMILY
from gameengine.drawing.scene import (
    Backdrop,
    Box,
    Circle,
    Label,
    Point,
    Polygon,
    Polyline,
    Scene,
    Shape,
    Target,
    Way,
)

Marks = tuple[Target | Way, ...]


def root_attributes(scene: Scene) -> str:
    return (
        f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width} {scene.height}" '
        f'font-family="{FAMILY}, sans-serif" stroke-linecap="round" stroke-linejoin="round"'
    )


def drawing_of(scene: Scene) -> str:
    """All that is seen, for a page that puts its own layers on top."""
    ground = element(Box(0, 0, scene.width, scene.height, scene.background))
    return ground + _fixed(scene.backdrop)[0] + "".join(map(element, scene.shapes))


def marks_of(scene: Scene) -> Marks:
    """The scene's unseen shapes, the lowest first."""
    return (*_fixed(scene.backdrop)[1], *_marks(scene.shapes))


@lru_cache(maxsize=16)
def _fixed(backdrop: Backdrop | None) -> tuple[str, Marks]:
    shapes = backdrop.shapes() if backdrop else ()
    return "".join(map(element, shapes)), _marks(shapes)


def _marks(shapes: Iterable[Shape]) -> Marks:
    return tuple(shape for shape in shapes if isinstance(shape, Target | Way))


def element(shape: Shape) -> str:
    match shape:
        case Circle(x, y, radius, fill, stroke, width):
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {_paint(fill, stroke, width)}/>'
        case Box(x, y, w, h, fill, stroke, width, corner):
            place = f'x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{corner:g}"'
            return f"<rect {place} {_paint(fill, stroke, width)}/>"
        case Polygon(points, fill, stroke, width):
            return f'<polygon points="{_points(points)}" {_paint(fill, stroke, width)}/>'
        case Polyline(points, stroke, width, dash):
            dashes = f' stroke-dasharray="{dash:g}"' if dash else ""
            return f'<polyline points="{_points(points)}" {_paint("", stroke, width)}{dashes}/>'
        case Label(x, y, text, size, fill, anchor, bold, halo):
            return (
                f'<text x="{x:g}" y="{y:g}" font-size="{size}" text-anchor="{anchor}" '
                f'font-weight="{700 if bold else 400}" dominant-baseline="central" '
                f'paint-order="stroke" {_paint(fill, halo, size / 4)}>{escape(text)}</text>'
            )
    return ""


def _paint(fill: str, stroke: str, width: float) -> str:
    outline = f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else ""
    return f'fill="{fill or "none"}"{outline}'


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
