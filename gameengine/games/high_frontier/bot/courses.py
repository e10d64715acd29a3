"""The paths worth a thought from one space, for any craft. They are charted once for a board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

import msgspec

from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# Burns, pivots, hazards.
_Cost = tuple[float, int, int]
# A longer way than this would outlast the game.
_LIMITS: _Cost = (11, 6, 3)


class Stretch(msgspec.Struct):
    """From one place where it could pay to halt, to the next."""

    sun: int | None
    after_pivot: bool
    after_aerobrake: bool
    burns: int = 0
    half_burns: int = 0
    # The net thrust that its lift-off or landing needs.
    thrust: int = 0
    hazards: int = 0


Course = tuple[Stretch, ...]


@lru_cache(maxsize=256)
def courses_from(terrain: Terrain, origin: str) -> Mapping[str, list[Course]]:
    """To each space, the trade-offs of burns, pivots and hazards."""
    courses: dict[str, list[Course]] = defaultdict(list)
    arrivals: dict[str, list[_Cost]] = defaultdict(list)
    passages: dict[tuple[str, str], list[_Cost]] = defaultdict(list)
    order = count()
    queue: list[tuple[_Cost, int, tuple[Hop, ...]]] = [((0, 0, 0), next(order), ())]
    while queue:
        cost, _, hops = heappop(queue)
        last = hops[-1] if hops else None
        if last:
            if not _admit(passages[last.end, last.end_line], cost):
                continue
            if last.may_halt and _admit(arrivals[last.end], cost):
                courses[last.end].append(course_along(terrain, hops))
            if last.lands:
                continue
        for hop in terrain.hops[last.end if last else origin]:
            further = _cost_after(cost, last, hop)
            if hop.end not in (origin, last and last.start) and _within(further, _LIMITS):
                heappush(queue, (further, next(order), (*hops, hop)))
    return dict(courses)


def course_along(terrain: Terrain, hops: Sequence[Hop]) -> Course:
    stretches: list[Stretch] = []
    braked, may_split = False, False
    for last, hop in zip((None, *hops), hops, strict=False):
        pivots = _pivots(last, hop)
        if last is None or pivots or (may_split and (hop.burns or not hop.glides)):
            stretches.append(Stretch(terrain.solar[hop.start], pivots, braked))
            may_split = False
        stretch = stretches[-1]
        stretch.burns += hop.burns == 1
        stretch.half_burns += 0 < hop.burns < 1
        stretch.hazards += hop.space.hazard is not None
        for surface in hop.surfaces:
            stretch.thrust = max(stretch.thrust, surface.thrust)
        braked |= hop.space.hazard is Hazard.AEROBRAKE
        may_split = hop.may_halt and (may_split or not hop.free)
    return tuple(stretches)


def _pivots(last: Hop | None, hop: Hop) -> bool:
    return last is not None and last.end_line != hop.start_line


def _cost_after(cost: _Cost, last: Hop | None, hop: Hop) -> _Cost:
    burns, pivots, hazards = cost
    return burns + hop.burns, pivots + _pivots(last, hop), hazards + (hop.space.hazard is not None)


def _within(cost: _Cost, limit: _Cost) -> bool:
    return cost[0] <= limit[0] and cost[1] <= limit[1] and cost[2] <= limit[2]


def _admit(kept: list[_Cost], cost: _Cost) -> bool:
    if any(_within(rival, cost) for rival in kept):
        return False
    kept.append(cost)
    return True
