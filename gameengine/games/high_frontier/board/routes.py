"""Fewest-burn routes, for a rocket with any thrust and as many years as it takes.

Pivots cost nothing, because a rocket can halt at the Hohmann. No flyby gives its bonus, and no
route lands on the way. Ties go to the fewest pivots, then hazards, then belts.
"""

from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush

from gameengine.games.high_frontier.board.model import Board, Hazard, Kind, Space

# A cost is one number, with these as its digits: half burns, pivots, hazards, belts, spaces.
_BASE = 1 << 12
_BELT, _HAZARD, _PIVOT, _HALF_BURN = (int(_BASE**place) for place in range(1, 5))
# A space, and the line on which the rocket came if that is a Hohmann.
_Place = tuple[str, str]
# Where it leads, the line on which it starts, and its cost.
_Way = tuple[_Place, str, int]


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
    ways, best = _ways(board, aerobrakes), {(start, ""): 0}
    queue: list[tuple[int, tuple[str, ...], str]] = [(0, (start,), "")]
    while queue:
        cost, path, line = heappop(queue)
        here = path[-1]
        if cost > best[here, line]:
            continue
        if here not in routes:
            pivots, hazards, belts = cost // _PIVOT, cost // _HAZARD, cost // _BELT
            burns = cost // _HALF_BURN / 2
            routes[here] = Route(burns, pivots % _BASE, hazards % _BASE, belts % _BASE, path)
        if cost and board[here].kind is Kind.SITE:
            continue
        for place, leaving, price in ways[here]:
            further = cost + price + (_PIVOT if cost and leaving != line else 0)
            if place not in best or further < best[place]:
                best[place] = further
                heappush(queue, (further, (*path, place[0]), place[1]))
    return routes


@lru_cache(maxsize=8)
def _ways(board: Board, aerobrakes: bool) -> dict[str, list[_Way]]:
    def price(space: Space) -> int:
        risks = _HAZARD * (space.hazard is not None) + _BELT * space.is_belt
        return round(2 * space.burns) * _HALF_BURN + risks + 1

    return {
        space: [
            ((link.end, link.end_line), link.start_line, price(board[link.end]))
            for link in board.ways_out(space)
            if aerobrakes or board[link.end].hazard is not Hazard.AEROBRAKE
        ]
        for space in board.spaces
    }
