"""How each kind of space looks (B4). Shape alone tells them apart."""

from collections.abc import Callable, Iterator, Sequence

from gameengine.drawing.scene import Box, Circle, Label, Point, Polygon, Polyline, Shape
from gameengine.games.high_frontier.board.model import Flyby, Hazard, Kind, Space
from gameengine.games.high_frontier.components.model import Site
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import arrowhead, length_of, ring, shifted

_RADII = {
    Kind.SITE: 38,
    Kind.HOHMANN: 12,
    Kind.LAGRANGE: 15,
    Kind.BURN: 15,
    Kind.LANDER: 20,
    Kind.HALF_LANDER: 20,
    Kind.BELT: 19,
    Kind.EXIT: 22,
}
_FLYBY_RADIUS = 24
_HAZARD_RIM = 11
_LANDER = ((0, -19), (18, 13), (-18, 13))
_CANOPY = tuple(point for point in ring((0, -2), [23] * 20, 180) if point[1] <= -1.9)
_DROP = ((0, -8), (4.5, 0), (5, 3), (3, 6.5), (0, 7.5), (-3, 6.5), (-5, 3), (-4.5, 0))


def radius_of(space: Space) -> int:
    radius = _FLYBY_RADIUS if space.flyby else _RADII[space.kind]
    return radius + _HAZARD_RIM * bool(space.hazard)


def symbol(space: Space, at: Point, site: Site | None) -> list[Shape]:
    shapes = crash(at, radius_of(space)) if space.hazard is Hazard.CRASH else []
    shapes += parachute(at) if space.hazard is Hazard.AEROBRAKE else []
    if site:
        return shapes + hexagon(
            at, f"{site.size}{site.spectral}", site.hydration, bool(site.science)
        )
    if space.flyby:
        boost = "T" if space.flyby is Flyby.OBERTH else str(space.boost)
        shapes += flyby(at, boost, is_burn=space.kind is Kind.BURN)
    elif not (space.hazard is Hazard.AEROBRAKE and space.kind is Kind.LAGRANGE):
        shapes += PLAIN[space.kind](at)
    return shapes


def hexagon(at: Point, figures: str = "", water: int = 0, science: bool = False) -> list[Shape]:
    x, y = at
    shapes: list[Shape] = [
        Polygon(ring(at, [_RADII[Kind.SITE] - 2] * 6), style.SITE, style.INK, 3),
        Label(x, y - (8 if water else 1), figures, 28, style.INK, "middle", bold=True),
    ]
    for n in range(water):
        shapes += drop((x + (n - (water - 1) / 2) * 12, y + 14))
    return shapes + star((x, y - 32)) if science else shapes


def drop(at: Point) -> list[Shape]:
    return [Polygon(shifted(at, _DROP), style.WATER)]


def star(at: Point) -> list[Shape]:
    return [Polygon(ring(at, [14, 6.5] * 5), style.SUN, style.SITE, 1.5)]


def crash(at: Point, radius: float) -> list[Shape]:
    return [Polygon(ring(at, [radius + 1, radius - 10] * 10), style.CRASH)]


def parachute(at: Point) -> list[Shape]:
    cords = shifted(at, ((-21, -3), (0, 22), (0, -3), (0, 22), (21, -3)))
    return [
        Circle(*at, 26, style.PAPER),
        Polyline(cords, style.INK, 2.5),
        Polygon(shifted(at, _CANOPY), style.AEROBRAKE),
    ]


def flyby(at: Point, boost: str, is_burn: bool = False) -> list[Shape]:
    fill, ink = (style.BURN, style.PAPER) if is_burn else (style.PAPER, style.FLYBY)
    return [
        Circle(*at, _FLYBY_RADIUS - 2, fill, style.FLYBY, 3),
        Label(at[0], at[1] - 1, f"+{boost}", style.TEXT, ink, "middle", bold=True),
    ]


def _hohmann(at: Point) -> list[Shape]:
    return [Polygon(ring(at, [12] * 4), style.SOFT_INK)]


def _lagrange(at: Point) -> list[Shape]:
    return [Circle(*at, 13, style.PAPER, style.INK, 4)]


def _burn(at: Point) -> list[Shape]:
    return [Circle(*at, 15, style.BURN, style.PAPER, 2)]


def _lander(at: Point) -> list[Shape]:
    return [Polygon(shifted(at, _LANDER), style.BURN, style.PAPER, 2)]


def _half_lander(at: Point) -> list[Shape]:
    return [
        Polygon(shifted(at, _LANDER), style.PAPER, style.BURN, 3),
        Polygon(shifted(at, (_LANDER[0], (0, 13), _LANDER[2])), style.BURN),
    ]


def _belt(at: Point) -> list[Shape]:
    rim = ring(at, [19] * 24, -60)
    blades = (Polygon((at, *rim[n : n + 5]), style.BELT) for n in (0, 8, 16))
    return [Circle(*at, 19, style.PAPER), *blades]


def _exit(at: Point) -> list[Shape]:
    chevrons = (shifted(at, ((x, -8), (x + 7, 0), (x, 8))) for x in (-9, 2))
    return [
        Box(at[0] - 16, at[1] - 16, 32, 32, style.INK, corner=4),
        *(Polyline(chevron, style.PAPER, 4) for chevron in chevrons),
    ]


PLAIN: dict[Kind, Callable[[Point], list[Shape]]] = {
    Kind.SITE: hexagon,
    Kind.HOHMANN: _hohmann,
    Kind.LAGRANGE: _lagrange,
    Kind.BURN: _burn,
    Kind.LANDER: _lander,
    Kind.HALF_LANDER: _half_lander,
    Kind.BELT: _belt,
    Kind.EXIT: _exit,
}


def route(line: Sequence[Point], one_way: bool = False) -> Iterator[Shape]:
    """Its dark edge cuts any line that it crosses, so that the two do not seem to meet."""
    points = tuple(line)
    yield Polyline(points, style.PAPER, 15, smooth=False)
    if not one_way:
        yield Polyline(points, style.LINK, 4)
    elif length_of(points):
        yield Polyline(points, style.AEROBRAKE, 4, dash=8)
        yield Polygon(arrowhead(points, 12), style.AEROBRAKE)
