"""Where a spacecraft has just been, and where it is going."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from gameengine.drawing.scene import Box, Label, Point, Polygon, Polyline, Shape
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.captions import leader
from gameengine.games.high_frontier.maps.geometry import (
    Viewport,
    arrowhead,
    beyond,
    clipped,
    course_of,
    length_of,
)
from gameengine.games.high_frontier.maps.placing import Disc, Floor
from gameengine.games.high_frontier.state import Stack

Line = tuple[Point, ...]
Path = tuple[str, ...]

_HALT = (36, 34)
_SHORTEST_WITH_AN_ARROW = 40


@dataclass(frozen=True)
class Journey:
    flown: Path = ()
    # One path a year, each from where the last ends.
    legs: tuple[Path, ...] = ()

    @property
    def planned(self) -> Path:
        return tuple(space for n, leg in enumerate(self.legs) for space in leg[bool(n) :])

    @property
    def halts(self) -> Path:
        return tuple(leg[-1] for leg in self.legs)


def journey_of(view: View, stack: Stack) -> Journey:
    log = view.public.players[stack.owner].log
    trip = log.trips.get(stack.id)
    flown = log.last_routes.get(stack.id, ())
    legs = tuple(leg.path for leg in trip.legs) if trip else ()
    for frame in view.public.frames:
        if isinstance(frame, Moving) and (frame.seat, frame.craft) == (stack.owner, stack.id):
            flown = frame.flown
            legs = ((flown[-1], *(waypoint.space for waypoint in frame.ahead)), *legs)
    # The log may still tell of an earlier craft of this kind.
    return Journey(
        flown if len(flown) > 1 and flown[-1] == stack.space else (),
        legs if legs and legs[0][0] == stack.space else (),
    )


def journeys_of(view: View) -> tuple[Journey, ...]:
    """Those of the reader's spacecraft."""
    stacks = {} if view.seat is None else view.public.players[view.seat].stacks
    journeys = (journey_of(view, stacks[name]) for name in sorted(stacks, reverse=True))
    return tuple(journey for journey in journeys if journey.flown or journey.legs)


def lines_of(
    board: Board, path: Path, viewport: Viewport, clearance: Callable[[str], float]
) -> Iterator[Line]:
    """What the window shows of a path, stopping short of each space by its clearance."""
    for start, end in pairwise(path):
        if link := board.link(start, end):
            line = beyond(viewport.pixels(course_of(board, link)), clearance(start))
            yield from clipped(beyond(line[::-1], clearance(end))[::-1], viewport.window)


def flown_line(line: Line, width: float) -> list[Shape]:
    return [Polyline(line, style.PAPER, width + 2), Polyline(line, style.FLOWN, width, width * 2)]


def planned_line(line: Line, width: float) -> list[Shape]:
    shapes: list[Shape] = [Polyline(line, style.PLANNED, width)]
    if length_of(line) >= _SHORTEST_WITH_AN_ARROW:
        shapes.append(Polygon(arrowhead(line, width * 1.8), style.PLANNED))
    return shapes


def halt(at: Point, year: int) -> list[Shape]:
    (x, y), (width, height) = at, _HALT
    return [
        Box(x - width / 2, y - height / 2, width, height, style.PAPER, style.PLANNED, 3, corner=7),
        Label(x, y - 1, str(year), style.TEXT, style.PLANNED, "middle", bold=True),
    ]


def mark_halt(year: int, disc: Disc, floor: Floor) -> tuple[list[Shape], list[Shape]]:
    """A line from the space to the nearest free room, and the year's number in that room."""
    at = floor.place(disc, (_HALT[0] + 6, _HALT[1] + 6)).rect.centre
    return [Polyline(leader(disc, at), style.PLANNED, 3)], halt(at, year)
