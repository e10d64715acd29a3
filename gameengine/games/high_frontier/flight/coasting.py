"""How far TMPs and free burns can carry a craft in one move, for the search's bounds."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from gameengine.games.high_frontier.flight.demands import (
    BURNS_IN_A_PIVOT,
    DIVED,
    MOST_FREE_BURNS,
    PIVOTED,
)
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# After a hop: the free burns in hand, and the marks of what a move can do only once.
_Coast = tuple[Hop, int, int]


class Edge(NamedTuple):
    """From a place, by a hop or by halting, to a place."""

    before: Hashable
    via: Hop | None
    after: Hashable
    # Whether free burns pay for the hop.
    is_free: bool
    is_a_dive: bool = False


def burns_in_range(
    terrain: Terrain, tmps: Mapping[str, int], flybys: Mapping[str, int], pivots_freely: bool
) -> set[str]:
    """The spaces that one move could enter, from the TMPs with which it could start anywhere."""
    most: dict[Hop, int] = {}
    ahead = [(hop, left) for space, left in tmps.items() for hop in terrain.hops[space]]
    ahead.sort(key=lambda way: way[1])
    while ahead:
        hop, left = ahead.pop()
        if (left := left - bool(hop.burns)) < 0:
            continue
        left = min(left + flybys.get(hop.end, 0), MOST_FREE_BURNS)
        if left > most.get(hop, -1):
            most[hop] = left
            if left > tmps.get(hop.end, -1):
                ahead += _onward(terrain, hop, left, BURNS_IN_A_PIVOT * (not pivots_freely))
    return {hop.end for hop in most}


@lru_cache(maxsize=32)
def slingshots(
    terrain: Terrain,
    flybys: frozenset[tuple[str, int]],
    dives: frozenset[tuple[str, int]],
    pivots_freely: bool,
    pivots_easily: bool,
) -> tuple[list[Edge], int]:
    """Each step that a craft can take with free burns in hand, and the most that it can have
    without a dive. A dive and an easy pivot come once in a move, or loops would gain for ever."""
    boosts, extras = dict(flybys), dict(dives)
    edges: list[Edge] = []
    seen: set[_Coast] = set()
    ahead: list[_Coast] = []

    def enter(before: Hashable, hop: Hop, free: int, used: int, is_free: bool) -> None:
        for is_a_dive in (False, True)[: 1 + (hop.end in extras and not used & DIVED)]:
            left = free + boosts.get(hop.end, 0) + (extras[hop.end] if is_a_dive else 0)
            place = hop, min(left, MOST_FREE_BURNS), used | DIVED * is_a_dive
            edges.append(Edge(before, hop, place if left else hop.end, is_free, is_a_dive))
            if left and place not in seen:
                seen.add(place)
                ahead.append(place)

    for space, _ in sorted(flybys):
        for hop in terrain.hops_into[space]:
            enter(hop.start, hop, 0, 0, False)
    while ahead:
        last, free, used = place = ahead.pop()
        edges.append(Edge(place, None, last.end, True))
        is_easy = pivots_easily and not (pivots_freely or used & PIVOTED)
        pivot = 0 if pivots_freely else BURNS_IN_A_PIVOT - is_easy
        for hop, left in _onward(terrain, last, free, pivot):
            is_free = bool(hop.burns and hop.may_halt and left)
            enter(place, hop, left - is_free, used | PIVOTED * (is_easy and left < free), is_free)
    return edges, max((free for _, free, used in seen if not used & DIVED), default=0)


@lru_cache(maxsize=32)
def burns_to_the_dark(
    terrain: Terrain, dark: frozenset[str], flybys: frozenset[tuple[str, int]], pivots_freely: bool
) -> dict[Hop, int]:
    """After each hop, the fewest burns in hand with which one move could enter a dark zone."""
    boosts, every = dict(flybys), (hop for hops in terrain.hops.values() for hop in hops)
    least = {hop: 0 for hop in every if hop.space.zone in dark}
    ahead = deque(least)
    while ahead:
        hop = ahead.popleft()
        to_enter = bool(hop.burns) + max(least[hop] - boosts.get(hop.end, 0), 0)
        for last in terrain.hops_into[hop.start]:
            pivots = last.end_line != hop.start_line and not pivots_freely
            burns = to_enter + BURNS_IN_A_PIVOT * pivots
            if (
                not last.lands
                and last.start != hop.end
                and burns < least.get(last, MOST_FREE_BURNS)
            ):
                least[last] = burns
                ahead.append(last)
    return least


def _onward(terrain: Terrain, last: Hop, burns: int, pivot: int) -> Iterator[tuple[Hop, int]]:
    """Each next hop, with the burns that are left after any pivot at this price."""
    for hop in () if last.lands else terrain.hops[last.end]:
        left = burns - pivot * (last.end_line != hop.start_line)
        if hop.end != last.start and left >= 0:
            yield hop, left
