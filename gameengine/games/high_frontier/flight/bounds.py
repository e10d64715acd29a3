"""What the rest of a trip must cost at least, so that the search can drop hopeless moves."""

from bisect import insort
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from math import inf

from gameengine.games.high_frontier.board.model import Flyby, Kind, Space
from gameengine.games.high_frontier.flight.coasting import Edge, burns_in_range, slingshots
from gameengine.games.high_frontier.flight.craft import Craft, Engine
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# The least fuel; the least risk; and the least fuel with that little.
Bound = tuple[float, int, float]
# Risk, fuel.
_Cost = tuple[int, float]
# By place, each place that leads to it and the least that this costs. A place is a space, or a
# hop with the free burns that are left after it and the once-only marks that it has used.
_Graph = dict[Hashable, list[tuple[Hashable, _Cost]]]
# From tug class to wisp class.
_MOST_GAIN_FROM_MASS = 4


class Bounds:
    def __init__(self, pilot: Pilot, origin: str, stops: tuple[str, ...]) -> None:
        # For each stop that is next, a bound at each space that is worth entering.
        self.stages: list[dict[str, Bound]] = []
        # For each stage, its bounds after a hop with so many free burns in hand, the fewest first.
        self._coasting: list[dict[Hop, list[tuple[int, int, Bound]]]] = []
        # For each stage, the fuel of its landing, for which no free burn pays.
        self._landings: list[float] = []
        # The most that a free burn takes off a bound.
        self.dearest_burn = 0.0
        if not stops:
            return
        self._pilot, self._board = pilot, pilot.terrain.board
        perks = {space for perk in pilot.craft.perks for space in perk.spaces}
        kept = {origin, *stops, *(space for space in perks if not self._board[space].site)}
        solar = any(engine.solar or engine.dark for engine in pilot.craft.engines)
        self._spaces = _thoroughfares(pilot.terrain, kept, solar)
        self._abilities = [_Ability(pilot, engine, self._spaces) for engine in pilot.craft.engines]
        anywhere = [a.fuel[1] for a in self._abilities if a.burns is self._spaces]
        self.dearest_burn = min(anywhere or [max((a.fuel[1] for a in self._abilities), default=0)])
        self._oberths: dict[str, int] = {}
        self._graph = self._hop_costs()
        self._work_back(origin, stops)

    def with_free_burns(self, stage: int, hop: Hop, free: int, marks: int, bound: Bound) -> Bound:
        """What is left of the bound at a hop's end."""
        fuel, risk, safe_fuel = bound
        saved, landing = free * self.dearest_burn, min(self._landings[stage], fuel)
        fuel, safe_fuel = max(fuel - saved, landing), max(safe_fuel - saved, landing)
        for burns, used, (least, least_risk, safe) in self._coasting[stage].get(hop, ()):
            if burns >= free and not used & ~marks:
                return max(fuel, least), risk, max(safe_fuel, safe * (least_risk == risk))
        return fuel, risk, safe_fuel

    def _work_back(self, origin: str, stops: tuple[str, ...]) -> None:
        beyond: Bound = (0, 0, 0)
        for stop, before in reversed(list(zip(stops, (origin, *stops), strict=False))):
            landing = self._landing_fuel((stop,)) if self._board[stop].site else 0
            safest = self._distances(stop, landing, lambda cost: cost)
            cheapest = self._distances(stop, landing, lambda cost: (0, cost[1]))
            fuel, risk, safe_fuel = beyond
            if self.stages and self._pilot.sectors:
                # Free burns can be carried through a stop.
                fuel = safe_fuel = 0
            stage = {
                space: (
                    fuel + cheapest[space][1],
                    risk + safest[space][0],
                    safe_fuel + safest[space][1],
                )
                for space in self._spaces
                if space in safest
            }
            # A craft in a lander burn has already paid what the landing's hop counts for it.
            stage |= {s: (fuel, stage[s][1], safe_fuel) for s in stage if self._board[s].is_lander}
            if before not in stage:
                self.stages = []
                return
            coasting: dict[Hop, list[tuple[int, int, Bound]]] = {}
            for place, (more_risk, more_fuel) in safest.items():
                if isinstance(place, tuple) and place[0].may_halt:
                    bound = cheapest[place][1], risk + more_risk, more_fuel
                    insort(coasting.setdefault(place[0], []), (place[1], place[2], bound))
            beyond = stage[before]
            self.stages.insert(0, stage)
            self._coasting.insert(0, coasting)
            self._landings.insert(0, landing)

    def _landing_fuel(self, descent: tuple[str, ...]) -> float:
        """The least that it takes to come down to these spaces, from a space to halt in."""
        fuels = (
            self._costs[hop][1]
            + (self._landing_fuel((hop.start, *descent)) if self._board[hop.start].is_lander else 0)
            for hop in self._pilot.terrain.hops_into[descent[0]]
            if hop in self._costs and hop.start not in descent
        )
        return min(fuels, default=inf)

    def _hop_costs(self) -> _Graph:
        pilot, spaces = self._pilot, self._spaces
        best = max((ability.thrust for ability in self._abilities), default=0)
        exposure = min(pilot.exposure(sector, best) for sector in pilot.sectors or ("",))
        self._costs = costs = {
            hop: self._least_cost(hop, exposure)
            for space in spaces
            for hop in pilot.terrain.hops_into[space]
            if hop.start in spaces
        }
        graph: _Graph = {space: [] for space in spaces}
        for hop, cost in costs.items():
            if cost[1] < inf:
                graph[hop.end].append((hop.start, cost))
        for before, via, after, is_free, is_a_dive in self._slingshots():
            if via is None or via in costs:
                risk, fuel = costs[via] if via else (0, 0)
                fuel = 0 if is_free else fuel
                if via and is_a_dive:
                    risk += 1
                    fuel += min(a.fuel[1] for a in self._abilities if via.end in a.dives)
                if fuel < inf:
                    graph.setdefault(after, []).append((before, (risk, fuel)))
        return graph

    def _slingshots(self) -> list[Edge]:
        """An Oberth flyby gives too many burns to follow, so it only takes their fuel off."""
        boosts: dict[str, int] = {}
        for ability in self._abilities:
            for space, burns in ability.flybys.items():
                if not self._board[space].is_belt:
                    known = self._oberths if self._board[space].flyby is Flyby.OBERTH else boosts
                    known[space] = max(burns, known.get(space, 0))
        if not (self.dearest_burn and self._pilot.sectors):
            return []
        edges, most = slingshots(
            self._pilot.terrain,
            frozenset(boosts.items()),
            frozenset(dive for ability in self._abilities for dive in ability.dives.items()),
            _has_free_pivots(self._pilot.craft),
            any(engine.pivots_easily for engine in self._pilot.craft.engines),
        )
        self._oberths = {space: burns + most for space, burns in self._oberths.items()}
        return edges

    def _least_cost(self, hop: Hop, exposure: int) -> _Cost:
        craft, abilities = self._pilot.craft, self._abilities
        if any(hop.end in ban.spaces for ban in craft.bans):
            return 0, inf
        risk = 0
        if hop.end not in craft.spared:
            risk = (hop.space.hazard is not None) + exposure * hop.space.is_belt
        if hop.free:
            return risk, 0
        steps = _least_fuel(abilities, hop.space)
        for surface in hop.surfaces:
            if surface.thrust - 1 <= craft.lands_freely:
                continue
            able = [ability for ability in abilities if ability.thrust >= surface.thrust]
            if surface.may_be_assisted:
                if not able and surface.site not in craft.assists:
                    return risk, inf
                risk += not able
                continue
            # The lander burn is flown in the same move, so by an engine that is strong enough.
            lander = self._board[hop.start if surface.landing else hop.end]
            if (fuel := _least_fuel(able, lander)) == inf:
                return risk, inf
            if not surface.landing or not self._lifts_off_into(hop.start, hop.end):
                steps += fuel - _least_fuel(abilities, lander)
        return risk, steps

    def _lifts_off_into(self, lander: str, landing: str) -> bool:
        """A hop from one site to the next enters their lander burn once, not twice."""
        near = self._board.neighbours(lander)
        return any(s != landing and s in self._spaces and self._board[s].site for s in near)

    def _distances(
        self, stop: str, landing: float, weigh: Callable[[_Cost], _Cost]
    ) -> dict[Hashable, _Cost]:
        found: dict[Hashable, _Cost] = {}
        self._spread(found, stop, (0, 0), weigh)
        for space, burns in self._oberths.items():
            if space in found:
                risk, fuel = found[space]
                fuel = max(fuel - burns * self.dearest_burn, min(landing, fuel))
                self._spread(found, space, (risk, fuel), weigh)
        return found

    def _spread(
        self, found: dict[Hashable, _Cost], end: str, cost: _Cost, weigh: Callable[[_Cost], _Cost]
    ) -> None:
        order, found[end] = count(), cost
        queue: list[tuple[_Cost, int, Hashable]] = [(cost, next(order), end)]
        while queue:
            cost, _, place = heappop(queue)
            if cost > found[place]:
                continue
            for other, more in self._graph.get(place, ()):
                risk, fuel = weigh(more)
                further = (cost[0] + risk, cost[1] + fuel)
                if other not in found or further < found[other]:
                    found[other] = further
                    heappush(queue, (further, next(order), other))


def _thoroughfares(terrain: Terrain, kept: set[str], solar: bool) -> set[str]:
    """All but the dead ends. One is of use only if a craft can halt there in better sunlight."""
    board, sun = terrain.board, terrain.sunlight
    spaces = {s.id for s in board.spaces.values() if s.kind is not Kind.SITE} | kept
    doubtful = list(spaces - kept)
    while doubtful:
        space = doubtful.pop()
        if space not in spaces or space in kept:
            continue
        near = [other for other in board.neighbours(space) if other in spaces]
        if len(near) > 1 or any(board[other].is_lander for other in near):
            continue
        if solar and any(sun[board[space].zone] > sun[board[other].zone] for other in near):
            continue
        spaces.remove(space)
        doubtful += near
    return spaces


def _has_free_pivots(craft: Craft) -> bool:
    return bool(craft.free_pivots) or any(perk.pivots for perk in craft.perks)


def pivots_freely(pilot: Pilot) -> bool:
    """For a bound that does not count how many pivots are cheap."""
    return _has_free_pivots(pilot.craft) or any(e.pivots_easily for e in pilot.craft.engines)


def most_free_burns(pilot: Pilot, engine: Engine) -> dict[str, int]:
    """By space, with a dive where one can be made."""
    dives = pilot.dives(engine)
    return {space: burns + dives.get(space, 0) for space, burns in pilot.flybys(engine).items()}


class _Ability:
    """The most that one engine could do for a craft, with all the fuel dumped that helps."""

    def __init__(self, pilot: Pilot, engine: Engine, spaces: set[str]) -> None:
        prices, craft = pilot.prices(engine), pilot.craft
        self.fuel = {1.0: prices.burn / prices.step, 0.5: prices.half_burn / prices.step}
        self.flybys, self.dives = pilot.flybys(engine), pilot.dives(engine)
        # Losing mass can take a craft into a lighter class.
        slack = _MOST_GAIN_FROM_MASS * bool(craft.sail_mass or craft.shed_mass)
        situations = {space: pilot.situation(engine, space) for space in spaces}
        thrusts = {
            situation: max(
                (start.thrust + slack for start in pilot.starts(engine, space)), default=0
            )
            for situation, space in {s: space for space, s in situations.items()}.items()
        }
        self.thrust = max(thrusts.values())
        self.burns = spaces
        if engine.solar and not engine.rides_belts:
            extra = engine.sprint + sum(perk.tmps for perk in craft.perks)
            tmps = {space: thrusts[s] + extra for space, s in situations.items() if thrusts[s] > 0}
            flybys = most_free_burns(pilot, engine)
            self.burns = burns_in_range(pilot.terrain, tmps, flybys, pivots_freely(pilot))


def _least_fuel(abilities: list[_Ability], space: Space) -> float:
    if not space.burns:
        return 0
    return min((a.fuel[space.burns] for a in abilities if space.id in a.burns), default=inf)
