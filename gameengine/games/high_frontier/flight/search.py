"""Finds every trade-off of fuel, years and risk, one year at a time.

A `Rest` is a craft between two moves. It is kept unless an earlier or equal one at that space has
as much fuel and no more risk: more fuel never hurts, since it can be dumped. Within a year the
search follows each engine's demand, and only at a halt picks the cheapest start that meets it. A
rest sets out again in a later sector of the sunspot cycle only if its move met a reason to wait.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import count

from msgspec.structs import replace as changed

from gameengine.games.high_frontier.flight.bounds import Bound, Bounds, pivots_freely
from gameengine.games.high_frontier.flight.coasting import burns_to_the_dark
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine, Perk
from gameengine.games.high_frontier.flight.demands import (
    AFTERBURNS,
    FALLING,
    LASTING,
    MOST_FREE_BURNS,
    PAIRED,
    SEASONAL,
    Bar,
    Demand,
    Prices,
    Way,
    least_thrust,
)
from gameengine.games.high_frontier.flight.labels import (
    Halt,
    Rest,
    Setting,
    Standing,
    Supply,
    Underway,
)
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.rivals import Rivals, rank
from gameengine.games.high_frontier.flight.terrain import Hop

MOST_RISK = 40
_SLACK = 1e-6
_UNBOUNDED: Bound = (0, 0, 0)
_PLAINLY = (Way(),)
# Less than any zone's sunlight.
_DARK = -99
# A hop; whether it takes a pivot; how it can be entered; the sectors worth waiting for; and the
# stage and the bound after it.
_Exit = tuple[Hop, bool, tuple[Way, ...], Collection[str], int, Bound]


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
        self._supplies: dict[tuple[int, int, Setting], Supply] = {}
        self._kinds: dict[tuple[tuple[Perk, ...], str], int] = {}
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
        engine, order, last_stage = prices.engine, count(), len(self._stops) or None
        self._settings: dict[str, Setting] = {}
        self._exits: dict[tuple[Hop | str, int], list[_Exit]] = {}
        self._to_the_dark: dict[Hop, int] | None = None
        queue: list[tuple[tuple[int, ...], int, Underway]] = []
        for rest in self._movers:
            setting = self._setting(engine, rest.space)
            demand = rest.pilot.outset(engine, rest.space)
            demand = changed(demand, marks=demand.marks | rest.marks)
            if move := self._stand(rest, self._supply(rest, engine, setting), demand, prices):
                heappush(queue, (rank(move), next(order), Underway(move, rest.stage)))
        rivals = Rivals(prices)
        while queue:
            *_, first = heappop(queue)
            move, coasting = first.standing, deque([first])
            while coasting:
                label = coasting.popleft()
                if hop := label.hop:
                    if not rivals.admit(move, hop, label.stage):
                        continue
                    if hop.may_halt and not move.demand.marks & FALLING:
                        self._halt(label, hop.end, prices)
                    if hop.lands or label.stage == last_stage:
                        continue
                for further in self._onward(label, prices):
                    if further.standing is move:
                        coasting.append(further)
                    else:
                        heappush(queue, (rank(further.standing), next(order), further))

    def _onward(self, label: Underway, prices: Prices) -> list[Underway]:
        move, found = label.standing, []
        origin, so_far = move.origin, move.demand
        place = label.hop or origin.space, label.stage
        if (exits := self._exits.get(place)) is None:
            exits = self._exits[place] = [*self._ways_out(*place, prices)]
        for hop, pivots, ways, sectors, stage, bound in exits:
            if sectors:
                # A flyby's bonus may have let this label beat one that does better in that sector.
                for rest in self._movers if so_far.marks & SEASONAL else (origin,):
                    self._wait(rest, sectors)
            for way in ways:
                demand = origin.pilot.enter(prices, so_far, hop, pivots, way)
                if isinstance(demand, Bar):
                    continue
                is_struck = demand.belts > so_far.belts
                if is_struck and not origin.pilot.exposure(prices.sector, move.supply.weakest):
                    demand = changed(demand, belts=0)
                if demand.lent:
                    demand = self._without_idle_loans(demand, hop, prices.engine, move.supply)
                now = move if demand is so_far else self._stand(origin, move.supply, demand, prices)
                least = bound
                if now and demand.free and self._stops:
                    least = self._bounds.with_free_burns(label.stage, hop, demand.free, bound)
                if now and self._is_promising(now, hop, stage, prices, least):
                    found.append(Underway(now, stage, hop, label))
        return found

    def _ways_out(self, place: Hop | str, stage: int, prices: Prices) -> Iterator[_Exit]:
        """From a space, or from the end of a hop."""
        pilot, stops = self._pilot, self._stops
        space, last = (place, None) if isinstance(place, str) else (place.end, place)
        for hop in self._terrain.hops[space]:
            bound = self._bounds.stages[stage].get(hop.end) if stops else _UNBOUNDED
            is_a_stop = bool(stops) and hop.end == stops[stage]
            if bound is None or (last and hop.end == last.start):
                continue
            if is_a_stop or not (stops and hop.lands):
                yield (
                    hop,
                    last is not None and last.end_line != hop.start_line,
                    _PLAINLY if hop.plain else pilot.ways_to_try(prices.engine, hop),
                    () if hop.plain else pilot.better_sectors(prices, hop),
                    stage + is_a_stop,
                    bound,
                )

    def _stand(
        self, origin: Rest, supply: Supply, demand: Demand, prices: Prices
    ) -> Standing | None:
        """None if no start has the thrust."""
        starts, step, parts = supply.starts, prices.step, demand.parts
        if (thrust := least_thrust(prices.engine, demand)) >= len(starts):
            return None
        start = starts[thrust][0]
        risk = hazards = origin.risk + demand.hazards
        if demand.belts:
            risk += demand.belts * origin.pilot.exposure(prices.sector, len(starts) - 1)
        return Standing(
            origin,
            supply,
            self._settings[origin.space],
            demand,
            origin.left * step - parts,
            origin.spent * step + parts,
            hazards,
            start.steps - parts / step,
            origin.spent + parts / step + (0 if self._loading else origin.left - start.steps),
            risk,
        )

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
        lent = min(demand.lent, spare) * is_near
        return demand if lent == demand.lent else changed(demand, lent=lent)

    def _is_promising(
        self, move: Standing, hop: Hop, stage: int, prices: Prices, bound: Bound
    ) -> bool:
        origin, demand = move.origin, move.demand
        fuel, more_risk, safe_fuel = bound
        if fuel > move.spare + _SLACK:
            # Losing mass leaves more steps in the same tanks.
            craft = origin.pilot.craft
            if move.spare < -_SLACK or not (craft.sail_mass or craft.shed_mass):
                return False
        least = move.risk + more_risk
        if least > self._most_risk:
            return False
        # Steps are whole, so an arrival must save at least one.
        sure = move.outlay + 1 - _SLACK
        if sure + safe_fuel > self._to_beat[least] and sure + fuel > self._to_beat[least + 1]:
            return False
        if demand.free or demand.lent or demand.marks & (LASTING | PAIRED) != origin.marks:
            return True
        here = self._settings.get(hop.end) or self._setting(prices.engine, hop.end)
        if here.kind != move.setting.kind or here.sun < move.setting.sun:
            return True
        # A craft that stood here before this year began can do all that this one can.
        left, spent, year = move.left / prices.step, move.spent / prices.step, self._year
        for rest in self._rests.get((hop.end, stage, origin.marks), ()):
            if rest.year < year and _as_good(rest, left, spent, move.risk):
                return False
        return True

    def _halt(self, label: Underway, space: str, prices: Prices) -> None:
        move, year = label.standing, self._year
        if move.halts is None:
            move.halts = self._halts(move, prices)
        marks = move.demand.marks & LASTING
        rests = self._rests[space, label.stage, marks]
        for start, pilot, left, spent, risk in move.halts:
            for rest in rests:
                if rest.risk <= risk and rest.spent <= spent and rest.left >= left:
                    break
            else:
                rest = Rest(space, label.stage, marks, pilot, year, left, spent, risk, label, start)
                rests[:] = [
                    r for r in rests if r.year < year or not _as_good(rest, r.left, r.spent, r.risk)
                ]
                rests.append(rest)
                self._due[year + 1].append(rest)
                if self._stops and label.stage == len(self._stops):
                    self._note_arrival(rest)

    def _halts(self, move: Standing, prices: Prices) -> list[Halt]:
        origin, demand, engine, found = move.origin, move.demand, prices.engine, []
        burnt, afterburns = prices.steps(demand), demand.marks & AFTERBURNS
        is_choosy = demand.belts or afterburns or engine.sprint
        starts = move.supply.starts if is_choosy else move.supply.thriftiest
        for start in starts[least_thrust(engine, demand)]:
            if burnt > start.steps or (afterburns and not start.afterburn):
                continue
            if engine.sprint and start.thrust < least_thrust(engine, demand, start.afterburn):
                continue
            steps, risk = origin.left - start.steps + burnt, move.hazards
            if demand.belts:
                risk += demand.belts * origin.pilot.exposure(prices.sector, start.thrust)
            if risk <= self._most_risk:
                spent = origin.spent + steps - start.dump * self._loading
                pilot, left = self._after(origin, steps, demand.marks & LASTING)
                found.append(Halt(start, pilot, left, spent, risk))
        return found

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

    def _setting(self, engine: Engine, space: str) -> Setting:
        if space not in self._settings:
            zone, perks = self._pilot.situation(engine, space)
            sun = _DARK if zone in engine.dark else self._pilot.sunshine(engine, zone)
            kind = perks, "" if engine.solar or engine.dark else zone
            self._settings[space] = Setting(self._kinds.setdefault(kind, len(self._kinds)), sun)
        return self._settings[space]

    def _supply(self, rest: Rest, engine: Engine, setting: Setting) -> Supply:
        key = (id(rest.pilot), id(engine), setting)
        if key not in self._supplies:
            usable = engine is NO_ENGINE or engine in rest.pilot.craft.engines
            starts = rest.pilot.starts(engine, rest.space) if usable else ()
            self._supplies[key] = Supply.of(starts, self._loading)
        return self._supplies[key]


def _as_good(rest: Rest, left: float, spent: float, risk: int) -> bool:
    return rest.risk <= risk and rest.spent <= spent and rest.left >= left
