"""The whole solar system, with every piece."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gameengine.drawing.scene import Backdrop, Circle, Label, Point, Polyline, Scene, Shape, Way
from gameengine.games.high_frontier.board.model import Board, Flyby, Space
from gameengine.games.high_frontier.maps import key, pieces, style, zones
from gameengine.games.high_frontier.maps.captions import Caption
from gameengine.games.high_frontier.maps.geometry import (
    Rect,
    Viewport,
    bounds,
    centred,
    clipped,
    course_of,
    ring,
    shifted,
)
from gameengine.games.high_frontier.maps.overlay import Overlay, Situation
from gameengine.games.high_frontier.maps.placing import Disc, Floor
from gameengine.games.high_frontier.maps.plugs import Drawing, Piece
from gameengine.games.high_frontier.maps.sheet import mount, target_of

_TOP = 72
_PADDING = 44
_TALLEST = 1500
_MOST_STRETCH = 1.6
_SITE_RADIUS = 5
_MARK_RADIUS = _AROUND_A_SPACE = 9
# Spaces this near each other look like one on a phone, so their pieces share a rack.
_ONE_PLACE = 24
_MINOR_WORLDS = ("Ceres", "Vesta", "Hygiea", "Psyche", "Chiron", "Pluto", "Haumea", "Sedna")
_CAMPS = ("Greek camp", "Trojan camp")
_FOR_STRAYING = 60
# Here a piece should stand near its space, whatever routes it covers.
_PULL = 2.5


@dataclass(frozen=True, eq=False)
class _Chart:
    viewport: Viewport
    backdrop: Backdrop
    names: tuple[Shape, ...]
    floor: Floor


@lru_cache(maxsize=8)
def overview(board: Board, situation: Situation, close_up: Rect | None) -> Scene:
    """`close_up` is the part of the board that the other picture shows."""
    chart = _chart(board)
    viewport = chart.viewport
    marks = [(mark, mark.sign.far) for mark in situation.marks if mark.sign.far]
    on_sites = sorted(
        (p for p in situation.pieces if not p.stack), key=lambda p: (p.space, p.colour)
    )
    settled = _settled(board, tuple(on_sites), tuple((mark.space, draw) for mark, draw in marks))
    overlay = Overlay(board, viewport, settled.floor.copy(_PULL), settled.disc_of)
    if close_up:
        overlay.lines += _outline(viewport.pixels((close_up[:2], close_up[2:])), viewport.window)
    overlay.add_routes(situation.journeys, 6, gaps=False)
    afloat = [piece for piece in situation.pieces if piece.stack]
    for piece in afloat:
        overlay.floor.take_disc(viewport.pixel(board[piece.space].point), _AROUND_A_SPACE)
    overlay.add_pieces(afloat, _ONE_PLACE)
    overlay.add_halts(situation.journeys)
    guides = [*key.for_journeys(situation.journeys), key.Entry("site", _site_dot, 14)]
    guides += [key.Entry("close-up", _small_outline)] * bool(close_up)
    guides += key.for_signs(((mark.sign.name, draw) for mark, draw in marks), _MARK_RADIUS)
    groups = key.for_owners(situation.owners), [*key.for_pieces(situation.pieces), *guides]
    legend, height = key.draw_key(groups, viewport.window.bottom + 12)
    title = f"The solar system in year {situation.year}" if situation.year else "The solar system"
    heading = Label(style.MARGIN, 36, title, 40, style.INK, bold=True)
    shapes: tuple[Shape, ...] = (
        heading,
        *overlay.lines,
        *settled.lines,
        *chart.names,
        *settled.markers,
    )
    shapes += (*overlay.markers, *legend)
    return Scene(style.WIDTH, height, style.PAPER, shapes, chart.backdrop)


@lru_cache(maxsize=32)
def _settled(
    board: Board, on_sites: tuple[Piece, ...], marks: tuple[tuple[str, Drawing], ...]
) -> Overlay:
    """What never moves is placed first, so that it stands in the same spot in every report."""
    chart = _chart(board)

    def disc_of(space: str) -> Disc:
        return chart.viewport.pixel(board[space].point), 0

    overlay = Overlay(board, chart.viewport, chart.floor.copy(_PULL), disc_of)
    for piece in on_sites:
        centre = disc_of(piece.space)[0]
        overlay.floor.take_disc(centre, _AROUND_A_SPACE)
        if piece.look == pieces.BUSTED:
            overlay.markers += pieces.cross(centre, 8)
    for space, draw in marks:
        overlay.floor.take_disc(disc_of(space)[0], _MARK_RADIUS + 4)
        overlay.lines += draw(disc_of(space)[0], _MARK_RADIUS)
    overlay.add_pieces((piece for piece in on_sites if piece.look != pieces.BUSTED), _ONE_PLACE)
    return overlay


def _outline(corners: Sequence[Point], window: Rect) -> list[Shape]:
    (left, top), (right, bottom) = corners
    line = ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
    return [Polyline(part, style.SUN, 2) for part in clipped(line, window)]


def _small_outline(at: Point) -> list[Shape]:
    return _outline(shifted(at, ((-16, -16), (16, 16))), centred(at, 40, 40))


def _site_dot(at: Point) -> list[Shape]:
    return [Circle(*at, _SITE_RADIUS - 1, style.FAINT_INK)]


@lru_cache(maxsize=8)
def _chart(board: Board) -> _Chart:
    viewport = whole(board)
    lines = [viewport.pixels(course_of(board, link)) for link in board.links]
    sites = [viewport.pixel(site.point) for site in board.sites]
    worlds = _worlds(board, viewport)
    floor = Floor(viewport.window.grown(-2))
    for line in lines:
        floor.line(line)
    for site in sites:
        floor.shade(centred(site, 9, 9))
    for disc in worlds.values():
        floor.take_disc(*disc)
    names = (*_place_names(board, viewport, worlds, floor), *_zone_names(board, viewport, floor))

    def fixed() -> list[Shape]:
        return [
            *zones.bands(board, viewport),
            *mount(viewport.window),
            *(Polyline(line, style.FAINT_LINK, 2, smooth=False) for line in lines),
            *(shape for site in sites for shape in _site_dot(site)),
            *(Circle(*viewport.pixel(site.point), 6, style.INK) for site in _minor_worlds(board)),
            *(zones.globe(name, disc) for name, disc in worlds.items()),
            *(
                target_of(
                    site,
                    (viewport.pixel(site.point), 14),
                    is_unnamed=site.name not in _MINOR_WORLDS,
                )
                for site in board.sites
            ),
            *(Way(k.start, k.end, line) for k, line in zip(board.links, lines, strict=True)),
        ]

    return _Chart(viewport, Backdrop((board, "overview"), fixed, style.INKS), names, floor)


def whole(board: Board) -> Viewport:
    extent = bounds(point for link in board.links for point in course_of(board, link))
    extent = bounds([extent[:2], extent[2:], *(space.point for space in board.spaces.values())])
    width = style.WIDTH - 16
    room = width - 2 * _PADDING, _TALLEST - 2 * _PADDING
    scale = min(room[0] / max(extent.width, 1), room[1] / max(extent.height, 1), 1)
    # A phone is upright, so a wide board is pulled taller, unless that would bend its circles.
    stretch = min(room[1] / max(extent.height * scale, 1), 1 if board.zone_radii else _MOST_STRETCH)
    height = max(round(extent.height * scale * stretch + 2 * _PADDING), _TALLEST // 2)
    corner = centred(extent.centre, width / scale, height / scale / stretch)[:2]
    return Viewport(corner, scale, Rect(8, _TOP, 8 + width, _TOP + height), stretch)


def _worlds(board: Board, viewport: Viewport) -> dict[str, Disc]:
    """Sol and the planets. One that is no landmark stands at its flyby."""
    worlds = zones.globes(board, viewport, least=9)
    for space in board.spaces.values():
        if space.flyby is Flyby.PLANET and space.body:
            worlds.setdefault(space.body, (viewport.pixel(space.point), 9))
    return worlds


def _minor_worlds(board: Board) -> list[Space]:
    return [site for site in board.sites if site.name in _MINOR_WORLDS]


def _place_names(
    board: Board, viewport: Viewport, worlds: dict[str, Disc], floor: Floor
) -> Iterator[Shape]:
    for name, disc in worlds.items():
        yield from Caption((name,), style.INK, bold=True, size=28).place(floor, disc)
    for site in _minor_worlds(board):
        disc = viewport.pixel(site.point), _SITE_RADIUS + 2
        floor.take_disc(*disc)
        yield from Caption((site.name,), style.INK).place(floor, disc)
    for name in _CAMPS:
        if members := [site.point for site in board.sites if site.region == name]:
            middle = bounds(members).centre
            nearest = viewport.pixel(min(members, key=lambda point: math.dist(point, middle)))
            yield from Caption(tuple(name.split()), style.SOFT_INK).place(floor, (nearest, 8))


def _zone_names(board: Board, viewport: Viewport, floor: Floor) -> Iterator[Shape]:
    """Each goes where its band is emptiest, and holds most of it."""
    inner: Sequence[float] = [0] * zones.BEARINGS
    for zone, outer in zones.borders(board).items():
        sol = board.landmarks[zones.SOL]
        centre = sol.x, sol.y
        band = list(zip(inner, outer, strict=True))
        spots = [
            viewport.pixel(spot)
            for share in (0.5, 0.3, 0.7)
            for spot in ring(centre, [low + (high - low) * share for low, high in band[::4]], 0)
        ]
        one_line, two_lines = (f"{zone} zone",), (zone, "zone")
        captions = [Caption(lines, style.FAINT_INK) for lines in (one_line, two_lines)]
        options = [(centred(spot, *c.room), c) for c in captions for spot in spots]
        free = [(cost, rect, c) for rect, c in options if (cost := floor.cost(rect)) < math.inf]
        if free:
            _, rect, caption = min(
                free, key=lambda o: o[0] + _straying(o[1], viewport, centre, band)
            )
            floor.take(rect)
            yield from caption.labels(rect)
        inner = outer


def _straying(rect: Rect, viewport: Viewport, sol: Point, band: Sequence[Point]) -> float:
    cost, (sol_x, sol_y) = 0, viewport.pixel(sol)
    y = (rect.centre[1] - sol_y) / viewport.scale / viewport.stretch
    for end in (rect.left, rect.right):
        x = (end - sol_x) / viewport.scale
        low, high = band[round(math.atan2(y, x) / math.tau * len(band)) % len(band)]
        cost += _FOR_STRAYING * (not low <= math.hypot(x, y) <= high)
    return cost
