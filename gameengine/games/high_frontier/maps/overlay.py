"""What a game adds to either kind of picture: pieces, and the reader's routes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gameengine.drawing.scene import Shape
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps import journeys, pieces, racks
from gameengine.games.high_frontier.maps.geometry import Viewport
from gameengine.games.high_frontier.maps.journeys import Journey
from gameengine.games.high_frontier.maps.key import Owner
from gameengine.games.high_frontier.maps.placing import Disc, Floor
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark, Piece


@dataclass(frozen=True)
class Situation:
    """All that the pictures take from a view."""

    year: int
    # By seat.
    owners: tuple[Owner, ...]
    pieces: tuple[Piece, ...]
    journeys: tuple[Journey, ...]
    marks: tuple[Mark, ...]


def situation_of(view: View, names: Sequence[str]) -> Situation:
    owners = (Owner(n, pieces.colour_of(view, s), s == view.seat) for s, n in enumerate(names))
    found = pieces.pieces_of(view), journeys.journeys_of(view), tuple(MARKS.value(view, 0, []))
    return Situation(view.progress.round, tuple(owners), *found)


class Overlay:
    """Lines go under the names of places, and markers beside them."""

    def __init__(
        self, board: Board, viewport: Viewport, floor: Floor, disc_of: Callable[[str], Disc | None]
    ) -> None:
        self.board, self.viewport, self.floor, self.disc_of = board, viewport, floor, disc_of
        self.lines: list[Shape] = []
        self.markers: list[Shape] = []

    def add_routes(self, shown: Sequence[Journey], width: float, gaps: bool) -> None:
        """With `gaps`, a route leaves the symbols of its spaces uncovered."""

        def clearance(space: str) -> float:
            return disc[1] if gaps and (disc := self.disc_of(space)) else 0

        paths = [(j.flown, journeys.flown_line, width - 2) for j in shown]
        paths += [(j.planned, journeys.planned_line, width) for j in shown]
        for path, draw, thickness in paths:
            for line in journeys.lines_of(self.board, path, self.viewport, clearance):
                self.floor.line(line, taken=True)
                self.lines += draw(line, thickness)

    def add_pieces(
        self, shown: Iterable[Piece], within: float, spaces: Sequence[Disc] = ()
    ) -> None:
        for disc, group in racks.gather(shown, self.disc_of, within):
            others = [other for other in spaces if other != disc]
            self._add(*racks.set_down(group, disc, self.floor, others))

    def add_halts(self, shown: Iterable[Journey]) -> None:
        for journey in shown:
            for year, space in enumerate(journey.halts, 1):
                if disc := self.disc_of(space):
                    self._add(*journeys.mark_halt(year, disc, self.floor))

    def _add(self, line: list[Shape], marker: list[Shape]) -> None:
        self.lines += line
        self.markers += marker
