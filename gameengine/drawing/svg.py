"""Writes a scene as SVG."""

from html import escape

from gameengine.drawing.fonts import FAMILY
from gameengine.drawing.scene import Box, Circle, Label, Point, Polygon, Polyline, Scene, Shape


def to_svg(scene: Scene) -> str:
    fixed = scene.backdrop.shapes() if scene.backdrop else ()
    ground = Box(0, 0, scene.width, scene.height, scene.background)
    body = "".join(map(_element, (ground, *fixed, *scene.shapes)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width} {scene.height}" '
        f'font-family="{FAMILY}, sans-serif" stroke-linecap="round" stroke-linejoin="round">'
        f"{body}</svg>"
    )


def _element(shape: Shape) -> str:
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
