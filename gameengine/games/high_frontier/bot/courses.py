"""The paths worth a thought to or from one space, for any craft. They are charted once a board."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

import msgspec

from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.flight.demands import BURNS_IN_A_PIVOT
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# Burns, pivots, dangers.
_Cost = tuple[float, int, int]
# A hop, and the trail between it and the hub.
_Trail = tuple[Hop, "_Trail | None"]
# A craft halts to turn, unless it has thrust and fuel to spare.
_YEARS_A_PIVOT = 0.7


class Scope(NamedTuple):
    """How far a chart reaches. A longer way would outlast the game."""

    burns: int = 10
    pivots: int = 6
    # Hazards, with the belts if they count.
    dangers: int = 3
    counts_belts: bool = False
    # Whether a parachute landing is charted even where a powered one is safer and as cheap.
    all_parachutes: bool = False


def to_the_tnos(scope: Scope) -> Scope:
    return scope._replace(burns=13, pivots=12)


class Stretch(msgspec.Struct, gc=False):
    """From one place where it could pay to halt, to the next."""

    start: str
    sun: int | None
    after_pivot: bool
    after_aerobrake: bool
    burns: int = 0
    half_burns: int = 0
    # The net thrust that its lift-off or landing needs.
    thrust: int = 0
    hazards: int = 0
    belts: int = 0


Course = tuple[Stretch, ...]


class Least(NamedTuple):
    """What the way to a space takes at best. No one course need be that good in all."""

    burns: float
    years: float
    # For the landing.
    thrust: int


class Chart:
    """The trade-offs of burns, pivots and dangers between the hub and each space."""

    def __init__(self, terrain: Terrain, hub: str, scope: Scope, inbound: bool) -> None:
        self._terrain, self._inbound = terrain, inbound
        self._costs: dict[str, list[_Cost]] = defaultdict(list)
        self._trails: dict[str, list[_Trail]] = defaultdict(list)
        self._courses: dict[tuple[str, frozenset[str]], list[Course]] = {}
        self._explore(hub, scope)
        self.least = {space: self._least(space) for space in self._trails}

    def courses(self, space: str, assists: frozenset[str] = frozenset()) -> list[Course]:
        if (space, assists) not in self._courses:
            paths = map(self._hops, self._trails.get(space, ()))
            self._courses[space, assists] = [course_along(self._terrain, p, assists) for p in paths]
        return self._courses[space, assists]

    def _least(self, space: str) -> Least:
        costs = self._costs[space]
        fewest = costs[0][0]
        years = min(
            1 + pivots * _YEARS_A_PIVOT + (burns - fewest) / 4 for burns, pivots, _ in costs
        )
        landings = ([s.thrust for s in hop.surfaces if s.landing] for hop, _ in self._trails[space])
        return Least(fewest, years, min(max(thrusts, default=0) for thrusts in landings))

    def _hops(self, trail: _Trail | None) -> list[Hop]:
        hops = []
        while trail:
            hop, trail = trail
            hops.append(hop)
        return hops if self._inbound else hops[::-1]

    def _explore(self, hub: str, scope: Scope) -> None:
        ways = _ways(self._terrain, self._inbound, scope.counts_belts)
        board, order = self._terrain.board, count(1)
        passages: dict[tuple[str, str], list[_Cost]] = defaultdict(list)
        parachutes: dict[str, list[_Cost]] = defaultdict(list)
        queue: list[tuple[_Cost, int, str, str, str, _Trail | None]] = [
            ((0, 0, 0), 0, hub, "", "", None)
        ]
        while queue:
            cost, _, space, line, came_from, trail = heappop(queue)
            if trail:
                if scope.all_parachutes and board[space].site and trail[0].glides:
                    if _admit(parachutes[space], cost):
                        self._costs[space].append(cost)
                        self._trails[space].append(trail)
                    continue
                if not _admit(passages[space, line], cost):
                    continue
                if not board[space].is_lander and _admit(self._costs[space], cost):
                    self._trails[space].append(trail)
                if board[space].site:
                    continue
            for hop, near_line, far, far_line, dangers in ways[space]:
                burns, pivots = cost[0] + hop.burns, cost[1] + bool(trail and line != near_line)
                dangers += cost[2]
                is_near = burns <= scope.burns and pivots <= scope.pivots
                if is_near and dangers <= scope.dangers and far != hub and far != came_from:
                    further = (burns, pivots, dangers)
                    heappush(queue, (further, next(order), far, far_line, space, (hop, trail)))


@lru_cache(maxsize=256)
def chart_of(terrain: Terrain, hub: str, scope: Scope, inbound: bool = False) -> Chart:
    return Chart(terrain, hub, scope, inbound)


def course_along(
    terrain: Terrain, hops: Sequence[Hop], assists: frozenset[str] = frozenset()
) -> Course:
    """The factories in `assists` take the place of thrust, for a hazard each (G3)."""
    stretches: list[Stretch] = []
    braked, may_split = False, False
    for last, hop in zip((None, *hops), hops, strict=False):
        pivots = last is not None and last.end_line != hop.start_line
        if last is None or pivots or (may_split and (hop.burns or not hop.glides)):
            stretches.append(Stretch(hop.start, terrain.solar[hop.start], pivots, braked))
            may_split = False
        stretch = stretches[-1]
        stretch.burns += hop.burns == 1
        stretch.half_burns += 0 < hop.burns < 1
        stretch.hazards += hop.space.hazard is not None
        stretch.belts += hop.space.is_belt
        for surface in hop.surfaces:
            if surface.may_be_assisted and surface.site in assists:
                stretch.hazards += 1
            else:
                stretch.thrust = max(stretch.thrust, surface.thrust)
        braked |= hop.space.hazard is Hazard.AEROBRAKE
        may_split = hop.may_halt and (may_split or not hop.free)
    return tuple(stretches)


@lru_cache(maxsize=16)
def _ways(
    terrain: Terrain, inbound: bool, counts_belts: bool
) -> dict[str, list[tuple[Hop, str, str, str, int]]]:
    """By space, each hop away from the hub: its line here, its far end and line, its dangers."""

    def way(hop: Hop) -> tuple[Hop, str, str, str, int]:
        dangers = (hop.space.hazard is not None) + (counts_belts and hop.space.is_belt)
        if inbound:
            return hop, hop.end_line, hop.start, hop.start_line, dangers
        return hop, hop.start_line, hop.end, hop.end_line, dangers

    hops = terrain.hops_into if inbound else terrain.hops
    return {space: [*map(way, hops[space])] for space in hops}


def _admit(kept: list[_Cost], cost: _Cost) -> bool:
    """Costs come in order of burns. A pivot can be paid for, so it saves no more than that."""
    burns, pivots, dangers = cost
    for k_burns, k_pivots, k_dangers in kept:
        if k_dangers <= dangers and k_burns + BURNS_IN_A_PIVOT * (k_pivots - pivots) <= burns:
            return False
    kept.append(cost)
    return True
