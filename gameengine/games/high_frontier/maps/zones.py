"""The heliocentric zones as bands around Sol, and the worlds that are drawn in them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from gameengine.drawing.scene import Circle, Point, Polygon, Shape
from gameengine.games.high_frontier.board.model import ZONES, Board
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import Viewport, ring
from gameengine.games.high_frontier.maps.placing import Disc

SOL = "Sol"
BEARINGS = 180
_SECTORS = 36
_NARROWEST_BAND = 110


@lru_cache(maxsize=8)
def borders(board: Board) -> Mapping[str, Sequence[float]]:
    """Each zone's outer radius at every bearing. Where the board gives none, it is a sketch."""
    if SOL not in board.landmarks:
        return {}
    if board.zone_radii:
        return {z: [board.zone_radii[z]] * BEARINGS for z in ZONES if z in board.zone_radii}
    by_sector = [_dividers(sector) for sector in _sectors(board)]
    return {zone: _smoothed([radii[n] for radii in by_sector]) for n, zone in enumerate(ZONES)}


def _sectors(board: Board) -> list[list[tuple[float, int]]]:
    """The distance and zone of the spaces in each direction from Sol, nearest first."""
    sol = board.landmarks[SOL]
    sectors: list[list[tuple[float, int]]] = [[] for _ in range(_SECTORS)]
    for space in board.spaces.values():
        dx, dy = space.x - sol.x, space.y - sol.y
        place = math.floor(math.atan2(dy, dx) / math.tau * _SECTORS)
        for sector in (place, place + 1):
            sectors[sector % _SECTORS].append((math.hypot(dx, dy), ZONES.index(space.zone)))
    return [sorted(sector) for sector in sectors]


def _dividers(sector: Sequence[tuple[float, int]]) -> list[float]:
    """Each border passes as many of the sector's spaces as belong inside it."""
    radii, last = [], 0.0
    for zone in range(len(ZONES)):
        inside = sum(other <= zone for _, other in sector)
        either_side = [distance for distance, _ in sector[max(inside - 1, 0) : inside + 1]]
        middle = sum(either_side) / 2 if 0 < inside < len(sector) else 0
        beyond_all = sector[-1][0] + _NARROWEST_BAND if 0 < inside == len(sector) else 0
        last = max(middle, beyond_all, last + _NARROWEST_BAND)
        radii.append(last)
    return radii


def _smoothed(radii: Sequence[float]) -> list[float]:
    each = BEARINGS // _SECTORS
    fine = [radii[round(n / each) % _SECTORS] for n in range(BEARINGS)]
    for _ in range(2):
        fine = [sum((fine * 2)[(n - 3) % BEARINGS :][:7]) / 7 for n in range(BEARINGS)]
    return fine


def bands(board: Board, viewport: Viewport) -> Iterator[Shape]:
    """From the outside in. Those that the viewport cannot show are left out."""
    if not (rings := _rings(board)):
        return
    sol, shown = board.landmarks[SOL], viewport.shown
    centre = sol.x, sol.y
    nearest = math.dist(centre, shown.nearest(centre))
    farthest = max(math.dist(centre, (x, y)) for x in shown[::2] for y in shown[1::2])
    radii = list(borders(board).values())
    for n in reversed(range(len(radii))):
        is_covered = n > 0 and min(radii[n - 1]) > farthest
        if max(radii[n]) > nearest and not is_covered:
            yield Polygon(viewport.pixels(rings[n]), style.BANDS[n % 2], smooth=False)


@lru_cache(maxsize=8)
def _rings(board: Board) -> list[tuple[Point, ...]]:
    sol = board.landmarks.get(SOL)
    return [ring((sol.x, sol.y), radii, 0) for radii in borders(board).values()] if sol else []


def globes(board: Board, viewport: Viewport, least: float = 0) -> dict[str, Disc]:
    return {
        name: (viewport.pixel((mark.x, mark.y)), max(mark.radius * viewport.scale, least))
        for name, mark in board.landmarks.items()
        if viewport.shown.holds((mark.x, mark.y))
    }


def globe(name: str, disc: Disc, faint: bool = False) -> Shape:
    """Among spaces it is faint, so that nobody takes it for one."""
    return Circle(
        *disc[0], disc[1], style.PLANETS.get(name, style.FAINT_INK) + style.FAINTLY * faint
    )
