"""Fewest-burn routes, for a rocket with any thrust and as many years as it takes.

Pivots cost nothing, because a rocket can halt at the Hohmann. No flyby gives its bonus, and no
route lands on the way. Ties go to the fewest pivots, then hazards, then belts.
"""

from dataclasses import dataclass
from heapq import heappop, heappush

from gameengine.games.high_frontier.board.model import Board, Hazard, Kind

# Burns, pivots, hazards, belts.
_Cost = tuple[float, int, int, int]
# A space, and the line on which the rocket came if that is a Hohmann.
_Place = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Route:
    burns: float
    pivots: int
    hazards: int
    belts: int
    # The ids of its spaces, both ends included.
    path: tuple[str, ...]

    @property
    def years(self) -> int:
        """One move, and one more after the halt at each pivot."""
        return self.pivots + 1 if len(self.path) > 1 else 0


def fewest_burns(board: Board, start: str, *, aerobrakes: bool = True) -> dict[str, Route]:
    """The route to each space that can be reached from `start`."""
    routes: dict[str, Route] = {}
    settled: set[_Place] = set()
    queue: list[tuple[_Cost, int, tuple[str, ...], str]] = [((0, 0, 0, 0), 0, (start,), "")]
    while queue:
        cost, steps, path, line = heappop(queue)
        here = path[-1]
        if (here, line) in settled:
            continue
        settled.add((here, line))
        if here not in routes:
            routes[here] = Route(*cost, path)
        if steps and board[here].kind is Kind.SITE:
            continue
        burns, pivots, hazards, belts = cost
        for link in board.ways_out(here):
            space = board[link.end]
            if (link.end, link.end_line) in settled:
                continue
            if space.hazard is Hazard.AEROBRAKE and not aerobrakes:
                continue
            further = (
                burns + space.burns,
                pivots + (steps > 0 and link.start_line != line),
                hazards + (space.hazard is not None),
                belts + space.is_belt,
            )
            heappush(queue, (further, steps + 1, (*path, link.end), link.end_line))
    return routes
