"""What the rest of a trip must cost at least, so that the search can drop hopeless moves."""

from collections.abc import Callable
from heapq import heappop, heappush

from gameengine.games.high_frontier.board.model import Kind
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# The least fuel; the fewest hazards; and the least fuel with that few.
Bound = tuple[float, int, float]
# Hazards, fuel.
_Cost = tuple[int, float]


def bounds(pilot: Pilot, origin: str, stops: tuple[str, ...]) -> list[dict[str, Bound]]:
    """For each stop that is next, a bound at each space that is worth entering."""
    board = pilot.terrain.board
    solar = any(engine.solar for engine in pilot.craft.engines)
    spaces = _thoroughfares(pilot.terrain, {origin, *stops}, solar)
    costs = _hop_costs(pilot, spaces)
    stages: list[dict[str, Bound]] = []
    beyond: Bound = (0, 0, 0)
    for stop, before in reversed(list(zip(stops, (origin, *stops), strict=False))):
        safest = _distances(costs, stop, lambda cost: cost)
        cheapest = _distances(costs, stop, lambda cost: (0, cost[1]))
        fuel, hazards, safe_fuel = beyond
        stage = {
            space: (fuel + cheapest[space][1], hazards + least[0], safe_fuel + least[1])
            for space, least in safest.items()
        }
        # A craft in a lander burn has already paid what the landing's hop counts for it.
        stage |= {s: (fuel, stage[s][1], safe_fuel) for s in stage if board[s].is_lander}
        if before not in stage:
            return []
        beyond = stage[before]
        stages.insert(0, stage)
    return stages


def _thoroughfares(terrain: Terrain, kept: set[str], solar: bool) -> set[str]:
    """All but the dead ends. One is of use only if a craft can halt there in better sunlight."""
    board = terrain.board
    spaces = {s.id for s in board.spaces.values() if s.kind is not Kind.SITE} | kept
    doubtful = list(spaces - kept)
    while doubtful:
        space = doubtful.pop()
        if space not in spaces or space in kept:
            continue
        near = [other for other in board.neighbours(space) if other in spaces]
        if len(near) > 1 or any(board[other].is_lander for other in near):
            continue
        if solar and any(_sun(terrain, space) > _sun(terrain, other) for other in near):
            continue
        spaces.remove(space)
        doubtful += near
    return spaces


def _sun(terrain: Terrain, space: str) -> float:
    modifier = terrain.solar[space]
    return float("-inf") if modifier is None else modifier


def _hop_costs(pilot: Pilot, spaces: set[str]) -> dict[str, list[tuple[str, _Cost]]]:
    """By space, each space that leads to it and the least that the hop costs."""
    terrain = pilot.terrain
    sunniest = max(terrain.solar, key=lambda space: _sun(terrain, space))
    engines = [
        (max(start.thrust for start in starts), pilot.prices(engine))
        for engine in pilot.craft.engines
        if (starts := pilot.starts(engine, sunniest))
    ]

    def fuel(burns: float, thrust: int = 0) -> float:
        able = [prices for most, prices in engines if most >= thrust]
        return min(((p.burn if burns == 1 else p.half_burn) / p.step for p in able), default=0)

    # Losing its sails can make a craft lighter than it is now.
    strongest = max((most for most, _ in engines), default=0) + 4 * bool(pilot.craft.sail_mass)
    least = {0.0: 0.0, 0.5: fuel(0.5), 1.0: fuel(1)}

    def cost(hop: Hop) -> _Cost | None:
        hazards, steps = int(hop.space.hazard is not None), least[hop.burns]
        for surface in hop.surfaces:
            if surface.thrust > strongest:
                if not (surface.may_be_assisted and surface.site in pilot.craft.assists):
                    return None
                hazards += 1
            elif not surface.may_be_assisted and not pilot.craft.sail_mass:
                # The lander burn is flown in the same move, so by an engine that is strong enough.
                burns = terrain.board[hop.start if surface.landing else hop.end].burns
                if not surface.landing or not _lifts_off_into(terrain, hop.start, spaces, hop.end):
                    steps += fuel(burns, surface.thrust) - least[burns]
        return hazards, steps

    return {
        space: [
            (hop.start, found)
            for hop in terrain.hops_into[space]
            if hop.start in spaces and (found := cost(hop))
        ]
        for space in spaces
    }


def _lifts_off_into(terrain: Terrain, lander: str, spaces: set[str], landing: str) -> bool:
    """A hop from one site to the next enters their lander burn once, not twice."""
    near = terrain.board.neighbours(lander)
    return any(other != landing and other in spaces and terrain.board[other].site for other in near)


def _distances(
    costs: dict[str, list[tuple[str, _Cost]]], stop: str, weigh: Callable[[_Cost], _Cost]
) -> dict[str, _Cost]:
    found: dict[str, _Cost] = {}
    queue: list[tuple[int, float, str]] = [(0, 0, stop)]
    while queue:
        hazards, fuel, space = heappop(queue)
        if space in found:
            continue
        found[space] = hazards, fuel
        for other, cost in costs[space]:
            if other not in found:
                more_hazards, more_fuel = weigh(cost)
                heappush(queue, (hazards + more_hazards, fuel + more_fuel, other))
    return found
