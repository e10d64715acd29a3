"""How far TMPs and free burns can carry a craft in one move, for the search's bounds."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from gameengine.games.high_frontier.flight.demands import BURNS_IN_A_PIVOT, MOST_FREE_BURNS
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# From a place, by a hop or by halting, to a place; and whether free burns pay for the hop.
_Edge = tuple[Hashable, Hop | None, Hashable, bool]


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
                ahead += _onward(terrain, hop, left, pivots_freely)
    return {hop.end for hop in most}


@lru_cache(maxsize=32)
def slingshots(
    terrain: Terrain, flybys: frozenset[tuple[str, int]], pivots_freely: bool
) -> tuple[list[_Edge], int]:
    """Each step that a craft can take with free burns in hand, and the most that it can have."""
    boosts = dict(flybys)
    ahead = [(hop, burns) for space, burns in flybys for hop in terrain.hops_into[space]]
    edges: list[_Edge] = [(hop.start, hop, (hop, burns), False) for hop, burns in ahead]
    seen = set(ahead)
    while ahead:
        last, free = place = ahead.pop()
        edges.append((place, None, last.end, True))
        for hop, left in _onward(terrain, last, free, pivots_freely):
            is_free = bool(hop.burns and hop.may_halt and left)
            left = min(left - is_free + boosts.get(hop.end, 0), MOST_FREE_BURNS)
            edges.append((place, hop, (hop, left) if left else hop.end, is_free))
            if left and (hop, left) not in seen:
                seen.add((hop, left))
                ahead.append((hop, left))
    return edges, max((free for _, free in seen), default=0)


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


def _onward(
    terrain: Terrain, last: Hop, burns: int, pivots_freely: bool
) -> Iterator[tuple[Hop, int]]:
    """Each next hop, with the burns that are left after any pivot."""
    for hop in () if last.lands else terrain.hops[last.end]:
        pivots = last.end_line != hop.start_line and not pivots_freely
        if hop.end != last.start and burns >= BURNS_IN_A_PIVOT * pivots:
            yield hop, burns - BURNS_IN_A_PIVOT * pivots
