"""Finds every trade-off of fuel, years and risk, one year at a time.

A `Rest` is a craft between two moves. It is kept unless an earlier or equal one at that space has
as much fuel and no more risk: more fuel never hurts, since it can be dumped. Within a year the
search follows each engine's demand, and only at a halt picks the cheapest start that meets it. A
rest sets out again in a later sector of the sunspot cycle only if its move met a reason to wait.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable
from heapq import heappop, heappush
from itertools import count

from msgspec.structs import replace as changed

from gameengine.games.high_frontier.flight.bounds import Bound, Bounds, pivots_freely
from gameengine.games.high_frontier.flight.coasting import burns_to_the_dark
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.demands import (
    AFTERBURNS,
    BOOSTED,
    FALLING,
    FIRST_FREE_MARK,
    LASTING,
    MOST_FREE_BURNS,
    PAIRED,
    SEASONAL,
    Bar,
    Demand,
    Prices,
    Start,
    Way,
    least_thrust,
)
from gameengine.games.high_frontier.flight.labels import Rest, Supply, Underway
from gameengine.games.high_frontier.flight.pilot import Pilot, Situation
from gameengine.games.high_frontier.flight.terrain import Hop

MOST_RISK = 40
_SLACK = 1e-6
_UNBOUNDED: Bound = (0, 0, 0)
# To tell moves apart by which once-only bonuses they have had would take exponential time.
_TELLING_MARKS = (FIRST_FREE_MARK - 1) & ~(BOOSTED | SEASONAL)
_PLAINLY = (Way(),)
# A label's demand, with the fuel that it has left and has spent, and its hazards in all.
_Rival = tuple[Demand, int, int, int]


class Search:
    """To the last of `stops` by way of the others, or with no stops to everywhere.

    With `loading`, the craft starts full and a dump is free: that fuel need never be loaded.
    """

    def __init__(
        self,
        pilot: Pilot,
        origin: str,
        stops: tuple[str, ...],
        years: int,
        loading: bool,
        most_risk: int = MOST_RISK,
    ) -> None:
        self._pilot, self._terrain = pilot, pilot.terrain
        self._stops, self._loading, self._most_risk = stops, loading, most_risk
        self._bounds = Bounds(pilot, origin, stops)
        # By risk, the least that an arrival has spent.
        self._to_beat = [float("inf")] * (MOST_RISK + 2)
        self._pilots: dict[tuple[int, int, int], tuple[Pilot, int]] = {}
        self._supplies: dict[tuple[int, int, int], Supply] = {}
        self._situations: dict[Situation, int] = {}
        self._rests: dict[tuple[str, int, int], list[Rest]] = defaultdict(list)
        first = Rest(origin, 0, 0, pilot, 0, pilot.steps, 0, 0)
        self._rests[origin, 0, 0].append(first)
        # By year, the rests that set out in it.
        self._due: dict[int, list[Rest]] = defaultdict(list)
        if self._bounds.stages or not stops:
            self._due[1].append(first)
        engines = (*pilot.craft.engines, NO_ENGINE)
        while self._due and (year := min(self._due)) <= years:
            self._year = year
            self._movers = [rest for rest in self._due.pop(year) if self._goes_on(rest)]
            for rest in self._movers:
                rest.sectors += pilot.seasons(year - 1)
            for engine in engines:
                self._fly(pilot.prices(engine, year - 1))

    def arrivals(self) -> dict[str, list[Rest]]:
        found: dict[str, list[Rest]] = defaultdict(list)
        for (space, stage, _), rests in self._rests.items():
            if stage == len(self._stops):
                found[space] += [rest for rest in rests if rest.year]
        return {space: rests for space, rests in found.items() if rests}

    def _goes_on(self, rest: Rest) -> bool:
        rests = self._rests[rest.space, rest.stage, rest.marks]
        if any(r is not rest and _as_good(r, rest.left, rest.spent, rest.risk) for r in rests):
            return False
        if self._stops:
            return rest.stage < len(self._stops)
        return not (rest.year and self._terrain.board[rest.space].site)

    def _wait(self, rest: Rest, sectors: Collection[str]) -> None:
        for sector in sectors:
            if sector not in rest.sectors:
                rest.sectors += (sector,)
                cycle = range(self._year, self._year + len(self._pilot.sectors))
                for year in [y + 1 for y in cycle if sector in self._pilot.seasons(y)][:1]:
                    self._due[year].append(rest)

    def _fly(self, prices: Prices) -> None:
        """One year's moves with one engine, from all the places where a craft could start it."""
        engine, step, order = prices.engine, prices.step, count()
        self._situated: dict[str, int] = {}
        self._to_the_dark: dict[Hop, int] | None = None
        queue: list[tuple[int, int, int, int, int, Underway]] = []
        for rest in self._movers:
            situation = self._situation(engine, rest.space)
            supply = self._supply(rest, engine, situation)
            if supply.starts:
                demand = rest.pilot.outset(engine, rest.space)
                demand = changed(demand, marks=demand.marks | rest.marks)
                label = Underway(rest, supply, situation, demand, rest.stage)
                heappush(queue, (demand.tmps, rest.spent * step, rest.risk, 0, next(order), label))
        seen: dict[Hashable, list[_Rival]] = defaultdict(list)
        halted: set[Hashable] = set()
        while queue:
            _, spent, risk, _, _, label = heappop(queue)
            origin, demand, hop = label.origin, label.demand, label.hop
            if hop:
                # Coming back the way one came gains nothing, unless a stop or a mark lies there.
                marks = demand.marks & _TELLING_MARKS
                is_bound = label.stage or marks or demand.free or demand.lent
                place = hop if is_bound else (hop.end, hop.end_line)
                rivals = seen[place, label.stage, marks, demand.thrust, label.situation]
                left, risk = origin.left * step - demand.parts, risk - demand.belts
                # A loop of flybys lends burns without end, but the engine can pay for only so many.
                lent = min(demand.lent, left // prices.burn) if prices.burn else demand.lent
                if _beaten(rivals, demand, left, spent, risk, lent):
                    continue
                rivals.append((demand, left, spent, risk))
                ending = hop.end, label.stage, id(origin), marks, *_costs(demand)
                if hop.may_halt and not demand.marks & FALLING and ending not in halted:
                    halted.add(ending)
                    self._halt(label, hop.end, prices)
                if hop.lands or (self._stops and label.stage == len(self._stops)):
                    continue
            for further in self._onward(label, prices):
                more = further.demand
                spent, risk = origin.spent * step + more.parts, origin.risk + more.hazards
                rank = (more.tmps, spent, risk + more.belts, -more.free, next(order), further)
                heappush(queue, rank)

    def _onward(self, label: Underway, prices: Prices) -> list[Underway]:
        origin, last, stops, found = label.origin, label.hop, self._stops, []
        pilot = origin.pilot
        for hop in self._terrain.hops[last.end if last else origin.space]:
            if last and hop.end == last.start:
                continue
            stage, bound = label.stage, _UNBOUNDED
            if stops:
                known = self._bounds.stages[stage].get(hop.end)
                if known is None or (hop.lands and hop.end != stops[stage]):
                    continue
                stage, bound = stage + (hop.end == stops[stage]), known
            pivots = last is not None and last.end_line != hop.start_line
            if not hop.plain and (sectors := pilot.better_sectors(prices, hop)):
                # A flyby's bonus may have let this label beat one that does better in that sector.
                for rest in self._movers if label.demand.marks & SEASONAL else (origin,):
                    self._wait(rest, sectors)
            for way in _PLAINLY if hop.plain else pilot.ways_to_try(prices.engine, hop):
                demand = pilot.enter(prices, label.demand, hop, pivots, way)
                if not isinstance(demand, Bar):
                    if hop.space.is_belt and not pilot.exposure(
                        prices.sector, label.supply.weakest
                    ):
                        demand = changed(demand, belts=0)
                    if demand.lent:
                        demand = self._without_idle_loans(demand, hop, prices.engine, label.supply)
                    further = Underway(
                        origin, label.supply, label.situation, demand, stage, hop, label
                    )
                    if self._is_promising(further, hop, prices, bound):
                        found.append(further)
        return found

    def _without_idle_loans(
        self, demand: Demand, hop: Hop, engine: Engine, supply: Supply
    ) -> Demand:
        """Free burns are worth taking back only with TMPs to pay, and with the dark in reach."""
        if self._to_the_dark is None:
            flybys = dict(self._pilot.flybys(engine))
            belts = (s.id for s in self._terrain.board.spaces.values() if s.is_belt)
            flybys |= dict.fromkeys(belts if engine.rides_belts else (), 1)
            self._to_the_dark = burns_to_the_dark(
                self._terrain, engine.dark, frozenset(flybys.items()), pivots_freely(self._pilot)
            )
        spare = max(len(supply.starts) - 1 + engine.sprint - demand.tmps, 0)
        is_near = demand.free + spare >= self._to_the_dark.get(hop, MOST_FREE_BURNS)
        return changed(demand, lent=min(demand.lent, spare) * is_near)

    def _is_promising(self, label: Underway, hop: Hop, prices: Prices, bound: Bound) -> bool:
        origin, demand, engine = label.origin, label.demand, prices.engine
        thrust, starts = least_thrust(engine, demand), label.supply.starts
        if thrust >= len(starts):
            return False
        start, burnt, craft = starts[thrust][0], demand.parts / prices.step, origin.pilot.craft
        fuel, more_risk, safe_fuel = bound
        if demand.free:
            saved = demand.free * self._bounds.dearest_burn
            fuel, safe_fuel = max(fuel - saved, 0), max(safe_fuel - saved, 0)
        # Losing mass leaves more steps in the same tanks.
        gains_fuel = craft.sail_mass or craft.shed_mass
        if burnt + (0 if gains_fuel else fuel) > start.steps + _SLACK:
            return False
        risk, spent = origin.risk + demand.hazards, origin.spent + burnt
        if demand.belts:
            risk += demand.belts * origin.pilot.exposure(prices.sector, len(starts) - 1)
        least = risk + more_risk
        if least > self._most_risk:
            return False
        # Steps are whole, so an arrival must save at least one.
        sure = spent + 1 - _SLACK + (0 if self._loading else start.cost)
        if sure + safe_fuel > self._to_beat[least] and sure + fuel > self._to_beat[least + 1]:
            return False
        if demand.free or demand.lent or demand.marks & LASTING != origin.marks:
            return True
        if label.situation != self._situation(engine, hop.end) or demand.marks & PAIRED:
            return True
        # A craft that stood here before this year began can do all that this one can.
        left, year = origin.left - burnt, self._year
        for rest in self._rests.get((hop.end, label.stage, origin.marks), ()):
            if rest.year < year and _as_good(rest, left, spent, risk):
                return False
        return True

    def _halt(self, label: Underway, space: str, prices: Prices) -> None:
        origin, demand, year = label.origin, label.demand, self._year
        burnt, marks = prices.steps(demand), demand.marks & LASTING
        rests, afterburns = self._rests[space, label.stage, marks], demand.marks & AFTERBURNS
        is_choosy = demand.belts or afterburns or prices.engine.sprint
        starts = label.supply.starts if is_choosy else label.supply.thriftiest
        for start in starts[least_thrust(prices.engine, demand)]:
            if burnt > start.steps or (afterburns and not start.afterburn):
                continue
            if is_choosy and start.thrust < least_thrust(prices.engine, demand, start.afterburn):
                continue
            steps, risk = start.cost + burnt, origin.risk + demand.hazards
            if demand.belts:
                risk += demand.belts * origin.pilot.exposure(prices.sector, start.thrust)
            spent = origin.spent + steps - start.dump * self._loading
            pilot, left = self._after(origin, steps, marks)
            if risk > self._most_risk or any(_as_good(rest, left, spent, risk) for rest in rests):
                continue
            rest = Rest(space, label.stage, marks, pilot, year, left, spent, risk, label, start)
            rests[:] = [
                r for r in rests if r.year < year or not _as_good(rest, r.left, r.spent, r.risk)
            ]
            rests.append(rest)
            self._due[year + 1].append(rest)
            if self._stops and label.stage == len(self._stops):
                self._note_arrival(rest)

    def _note_arrival(self, rest: Rest) -> None:
        # To match a route that lost something is a gain, so that one counts a step more.
        spent = rest.spent + bool(rest.marks)
        for risk in range(rest.risk, len(self._to_beat)):
            self._to_beat[risk] = min(self._to_beat[risk], spent)

    def _after(self, origin: Rest, steps: int, marks: int) -> tuple[Pilot, int]:
        key = (origin.left - steps, origin.marks, marks)
        if key not in self._pilots:
            pilot = origin.pilot.after(steps, marks & ~origin.marks, years=0)
            self._pilots[key] = pilot, pilot.steps
        return self._pilots[key]

    def _situation(self, engine: Engine, space: str) -> int:
        if space not in self._situated:
            situation = self._pilot.situation(engine, space)
            self._situated[space] = self._situations.setdefault(situation, len(self._situations))
        return self._situated[space]

    def _supply(self, rest: Rest, engine: Engine, situation: int) -> Supply:
        key = (id(rest.pilot), id(engine), situation)
        if key not in self._supplies:
            usable = engine is NO_ENGINE or engine in rest.pilot.craft.engines
            starts = rest.pilot.starts(engine, rest.space) if usable else ()
            thrusts = range(max((start.thrust for start in starts), default=-1) + 1)
            enough = [[start for start in starts if start.thrust >= t] for t in thrusts]
            weakest = min((start.thrust for start in starts), default=0)
            self._supplies[key] = Supply(enough, [*map(self._thriftiest, enough)], weakest)
        return self._supplies[key]

    def _thriftiest(self, starts: list[Start]) -> list[Start]:
        """While dumps are free, one that saves the afterburn is worth a try too."""
        if self._loading and starts[0].afterburn:
            return starts[:1] + [start for start in starts if not start.afterburn][:1]
        return starts[:1]


def _costs(demand: Demand) -> tuple[int, ...]:
    return demand.tmps, demand.parts, demand.hazards, demand.belts, demand.thrust


def _as_good(rest: Rest, left: float, spent: float, risk: int) -> bool:
    return rest.risk <= risk and rest.spent <= spent and rest.left >= left


def _beaten(
    rivals: list[_Rival], demand: Demand, left: int, spent: int, risk: int, lent: int
) -> bool:
    for rival, r_left, r_spent, r_risk in rivals:
        if (
            r_left >= left
            and r_spent <= spent
            and r_risk <= risk
            and rival.tmps <= demand.tmps
            and rival.parts <= demand.parts
            and rival.free >= demand.free
            and rival.belts <= demand.belts
            and rival.pivots >= demand.pivots
            and rival.lent >= lent
        ):
            return True
    return False
