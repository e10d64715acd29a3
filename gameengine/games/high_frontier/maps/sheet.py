"""The part of a close-up that is the same for every reader: routes, spaces and their names."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from gameengine.drawing.scene import Backdrop, Box, Circle, Polyline, Shape, Target, Way
from gameengine.games.high_frontier.board.model import Board, Link, Space
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.maps import key, style, symbols, zones
from gameengine.games.high_frontier.maps.captions import Caption, wrapped
from gameengine.games.high_frontier.maps.geometry import (
    Rect,
    Viewport,
    beyond,
    bounds,
    clipped,
    course_of,
)
from gameengine.games.high_frontier.maps.journeys import Line
from gameengine.games.high_frontier.maps.placing import Disc, Floor

# No space farther than this from another can be taken for the owner of its label.
_RIVALRY = 280
_BELOW_ANY_KEY = 1000
_FINGER = 36


@dataclass(frozen=True, eq=False)
class Sheet:
    viewport: Viewport
    # By the id of each space that it shows.
    discs: Mapping[str, Disc]
    backdrop: Backdrop
    # They go on top of a reader's routes, so they are no part of the backdrop.
    names: tuple[Shape, ...]
    key: tuple[key.Entry, ...]
    # With the room that all this takes. Copy it before placing more.
    floor: Floor


def spaces_in(board: Board, viewport: Viewport) -> list[Space]:
    left, top, right, bottom = viewport.shown
    return [s for s in board.spaces.values() if left <= s.x <= right and top <= s.y <= bottom]


@lru_cache(maxsize=4096)
def caption_of(space: Space) -> Caption:
    is_site = space.site is not None
    return Caption(wrapped(space.name, is_site), style.INK if is_site else style.SOFT_INK, is_site)


@lru_cache(maxsize=256)
def sheet_of(board: Board, components: Components, viewport: Viewport) -> Sheet:
    spaces = spaces_in(board, viewport)
    discs = {s.id: (viewport.pixel(s.point), float(symbols.radius_of(s))) for s in spaces}
    lines = list(_lines(board, viewport, discs))
    globes = zones.globes(board, viewport)
    floor = Floor(viewport.window.grown(style.MARGIN - 8))
    for disc in (*discs.values(), *globes.values()):
        floor.take_disc(*disc)
    for line, _ in lines:
        floor.line(line)

    def fixed() -> list[Shape]:
        # A sketch of the zones is good enough for the overview only.
        shapes = list(zones.bands(board, viewport) if board.zone_radii else [_ground(viewport)])
        shapes += (zones.globe(name, disc, faint=True) for name, disc in globes.items())
        shapes += (shape for line, one_way in lines for shape in symbols.route(line, one_way))
        shapes += mount(viewport.window)
        for space in spaces:
            shapes += symbols.symbol(space, discs[space.id][0], components.sites.get(space.id))
            centre, radius = discs[space.id]
            shapes.append(target_of(space, (centre, max(radius + 8, _FINGER))))
        return [*shapes, *_ways(board, viewport)]

    science = any(components.sites[s].science for s in discs if s in components.sites)
    entries = key.for_spaces(spaces, any(one_way for _, one_way in lines), science)
    names = (*_names(spaces, discs, floor), *_globe_names(globes, floor))
    backdrop = Backdrop((board, components, viewport), fixed, style.INKS)
    return Sheet(viewport, discs, backdrop, names, tuple(entries), floor)


def target_of(space: Space, disc: Disc, *, is_unnamed: bool = False) -> Target:
    centre, radius = disc
    return Target(space.name, Circle(*centre, radius), f"route to {space.name}", is_unnamed)


def _ways(board: Board, viewport: Viewport) -> Iterator[Way]:
    for link, reach in _reach_of_links(board):
        if reach.meets(viewport.shown):
            for part in clipped(viewport.pixels(course_of(board, link)), viewport.window):
                yield Way(link.start, link.end, part)


def mount(window: Rect) -> list[Shape]:
    """Covers whatever was drawn outside the window, and frames it."""
    left, top, right, bottom = window
    corners = ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
    return [
        Box(0, 0, style.WIDTH, top, style.PAPER),
        Box(0, bottom, style.WIDTH, _BELOW_ANY_KEY, style.PAPER),
        Box(0, top, left, window.height, style.PAPER),
        Box(right, top, style.WIDTH - right, window.height, style.PAPER),
        Polyline(corners, style.FRAME, 2, smooth=False),
    ]


def _ground(viewport: Viewport) -> Shape:
    window = viewport.window
    return Box(window.left, window.top, window.width, window.height, style.BANDS[1])


@lru_cache(maxsize=8)
def _reach_of_links(board: Board) -> list[tuple[Link, Rect]]:
    return [(link, bounds(course_of(board, link))) for link in board.links]


def _lines(
    board: Board, viewport: Viewport, discs: Mapping[str, Disc]
) -> Iterator[tuple[Line, bool]]:
    """Each stretch of route in the window, and whether it is one-way."""
    shown = viewport.shown
    for link, reach in _reach_of_links(board):
        if reach.meets(shown):
            line = viewport.pixels(course_of(board, link))
            for end in (link.start, link.end):
                # Lines stop short of a space's centre, or their dark edges would cut each other.
                line = beyond(line, min(discs[end][1] - 3, 12) if end in discs else 0)[::-1]
            yield from ((part, link.one_way) for part in clipped(line, viewport.window))


def _names(spaces: list[Space], discs: Mapping[str, Disc], floor: Floor) -> Iterator[Shape]:
    """The spaces with the closest neighbours choose first, as they have the least choice."""
    rivals = {
        space: [d for d in discs.values() if 0 < math.dist(d[0], disc[0]) < _RIVALRY]
        for space, disc in discs.items()
    }

    def crowding(space: Space) -> float:
        here = discs[space.id][0]
        near = sum(math.dist(here, other) ** -2 for other, _ in rivals[space.id])
        return float(near * math.prod(caption_of(space).room))

    for space in sorted(spaces, key=crowding, reverse=True):
        yield from caption_of(space).place(floor, discs[space.id], rivals[space.id])


def _globe_names(globes: Mapping[str, Disc], floor: Floor) -> Iterator[Shape]:
    for name, disc in globes.items():
        yield from Caption((name,), style.FAINT_INK).place(floor, disc)
