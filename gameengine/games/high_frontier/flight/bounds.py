"""What the rest of a trip must cost at least, so that the search can drop hopeless moves."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf

from gameengine.games.high_frontier.board.model import Kind, Space
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# The least fuel; the fewest hazards; and the least fuel with that few.
Bound = tuple[float, int, float]
# Hazards, fuel.
_Cost = tuple[int, float]
# From tug class to wisp class.
_MOST_GAIN_FROM_MASS = 4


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
    return -inf if modifier is None else modifier


class _Ability:
    """The most that one engine could do for a craft, with all the fuel dumped that helps."""

    def __init__(self, pilot: Pilot, engine: Engine, spaces: set[str]) -> None:
        terrain, prices = pilot.terrain, pilot.prices(engine)
        self.fuel = {1.0: prices.burn / prices.step, 0.5: prices.half_burn / prices.step}
        # Losing heavy sails can take a craft into a lighter class.
        slack = _MOST_GAIN_FROM_MASS * bool(pilot.craft.sail_mass)
        by_sun = {
            sun: max((start.thrust + slack for start in pilot.starts(engine, space)), default=0)
            for sun, space in {terrain.solar[space]: space for space in spaces}.items()
        }
        self.thrust = max(by_sun.values())
        self.burns = spaces
        if engine.solar:
            self.burns = _burns_in_range(terrain, {s: by_sun[terrain.solar[s]] for s in spaces})


def _burns_in_range(terrain: Terrain, tmps: dict[str, int]) -> set[str]:
    """The burns that one move could enter, from the TMPs with which it could start anywhere."""
    entered, frontier = set(), [space for space, most in tmps.items() if most > 0]
    while frontier:
        space = frontier.pop()
        for hop in terrain.hops[space]:
            entered.add(hop.end)
            left = tmps[space] - bool(hop.burns)
            if left > max(tmps.get(hop.end, left), 0):
                tmps[hop.end] = left
                frontier.append(hop.end)
    return entered


def _hop_costs(pilot: Pilot, spaces: set[str]) -> dict[str, list[tuple[str, _Cost]]]:
    """By space, each space that leads to it and the least that the hop costs."""
    abilities = [_Ability(pilot, engine, spaces) for engine in pilot.craft.engines]
    return {
        space: [
            (hop.start, cost)
            for hop in pilot.terrain.hops_into[space]
            if hop.start in spaces and (cost := _least_cost(pilot, hop, abilities, spaces))[1] < inf
        ]
        for space in spaces
    }


def _least_cost(pilot: Pilot, hop: Hop, abilities: list[_Ability], spaces: set[str]) -> _Cost:
    if hop.free:
        return 0, 0
    terrain = pilot.terrain
    hazards, steps = int(hop.space.hazard is not None), _least_fuel(abilities, hop.space)
    for surface in hop.surfaces:
        able = [ability for ability in abilities if ability.thrust >= surface.thrust]
        if surface.may_be_assisted:
            if not able and surface.site not in pilot.craft.assists:
                return hazards, inf
            hazards += not able
            continue
        # The lander burn is flown in the same move, so by an engine that is strong enough.
        lander = terrain.board[hop.start if surface.landing else hop.end]
        if (fuel := _least_fuel(able, lander)) == inf:
            return hazards, inf
        if not surface.landing or not _lifts_off_into(terrain, hop.start, spaces, hop.end):
            steps += fuel - _least_fuel(abilities, lander)
    return hazards, steps


def _least_fuel(abilities: list[_Ability], space: Space) -> float:
    if not space.burns:
        return 0
    return min((a.fuel[space.burns] for a in abilities if space.id in a.burns), default=inf)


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
