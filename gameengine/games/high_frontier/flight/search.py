"""Finds every trade-off of fuel, years and hazards, one year at a time.

A `Rest` is a craft between two moves. It is kept unless an earlier or equal one at that space has
as much fuel and no more hazards: more fuel never hurts, since it can be dumped. Within a year the
search follows each engine's demand, and only at a halt picks the cheapest start that meets it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

import msgspec

from gameengine.games.high_frontier.flight.bounds import Bound, bounds
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.pilot import (
    SAILS_LOST,
    Bar,
    Demand,
    Pilot,
    Prices,
    Start,
    least_thrust,
)
from gameengine.games.high_frontier.flight.terrain import Hop

_SLACK = 1e-6
_MOST_HAZARDS = 40
_UNBOUNDED: Bound = (0, 0, 0)


class Rest(msgspec.Struct, gc=False, eq=False):
    space: str
    # How many of the trip's stops it has passed.
    stage: int
    marks: int
    pilot: Pilot
    year: int
    left: int
    spent: int
    hazards: int
    came_by: "_Underway | None" = None
    start: Start | None = None

    def legs(self) -> list[Leg]:
        if self.came_by is None or self.start is None:
            return []
        start, last = self.start, self.came_by
        leg = Leg(last.path(), start.engine.card, start.afterburn, start.dump, last.demand.hazards)
        return [*last.origin.legs(), leg]


class _Underway(msgspec.Struct, gc=False, eq=False):
    origin: Rest
    # For each net thrust, the starts that give it and are not beaten by another.
    starts: list[list[Start]]
    demand: Demand
    stage: int
    hop: Hop | None = None
    before: "_Underway | None" = None

    def path(self) -> tuple[str, ...]:
        spaces, at = [], self
        while at.hop and at.before:
            spaces.append(at.hop.end)
            at = at.before
        return (self.origin.space, *reversed(spaces))


class Search:
    """To the last of `stops` by way of the others, or with no stops to everywhere.

    With `loading`, the craft starts full and a dump is free: that fuel need never be loaded.
    """

    def __init__(
        self, pilot: Pilot, origin: str, stops: tuple[str, ...], years: int, loading: bool
    ) -> None:
        self._stops, self._loading, self._terrain = stops, loading, pilot.terrain
        self._bounds = bounds(pilot, origin, stops) if stops else []
        # By the number of hazards, the least that an arrival has spent.
        self._to_beat = [float("inf")] * (_MOST_HAZARDS + 2)
        self._pilots: dict[tuple[int, int, int], tuple[Pilot, int]] = {}
        self._starts: dict[tuple[int, str, int | None], list[list[Start]]] = {}
        first = Rest(origin, 0, 0, pilot, 0, pilot.steps, 0, 0)
        self._rests: dict[tuple[str, int, int], list[Rest]] = defaultdict(list)
        self._rests[origin, 0, 0].append(first)
        self._fresh: list[Rest] = []
        movers = [first] if self._bounds or not stops else []
        engines = _distinct(pilot.craft.engines)
        for year in range(1, years + 1):
            for engine in (*engines, NO_ENGINE):
                self._fly(pilot.prices(engine), movers, year)
            movers = [rest for rest in self._fresh if self._goes_on(rest)]
            self._fresh = []
            if not movers:
                break

    def arrivals(self) -> dict[str, list[Rest]]:
        found: dict[str, list[Rest]] = defaultdict(list)
        for (space, stage, _), rests in self._rests.items():
            if stage == len(self._stops):
                found[space] += [rest for rest in rests if rest.year]
        return {space: rests for space, rests in found.items() if rests}

    def _goes_on(self, rest: Rest) -> bool:
        if rest not in self._rests[rest.space, rest.stage, rest.marks]:
            return False
        if self._stops:
            return rest.stage < len(self._stops)
        return not self._terrain.board[rest.space].site

    def _fly(self, prices: Prices, movers: list[Rest], year: int) -> None:
        """One year's moves with one engine, from all the places where the last year ended."""
        engine, solar = prices.engine, self._terrain.solar
        order = count()
        queue: list[tuple[int, int, int, int, _Underway]] = []
        for rest in movers:
            if starts := self._starts_by_thrust(rest, engine):
                label = _Underway(rest, starts, Demand(marks=rest.marks), rest.stage)
                heappush(queue, (0, rest.spent, rest.hazards, next(order), label))
        seen: dict[Hashable, list[tuple[int, int, int, int, int]]] = defaultdict(list)
        while queue:
            tmps, spent, hazards, _, label = heappop(queue)
            origin, demand, hop = label.origin, label.demand, label.hop
            if hop:
                # Coming back the way one came gains nothing, unless a stop or a mark lies there.
                place = hop if label.stage or demand.marks else (hop.end, hop.end_line)
                sun = solar[origin.space] if engine.solar else 0
                rivals = seen[place, label.stage, demand.marks, demand.thrust, sun]
                left = origin.left * prices.step - demand.parts
                if _beaten(rivals, tmps, demand.parts, left, spent, hazards):
                    continue
                rivals.append((tmps, demand.parts, left, spent, hazards))
                if hop.may_halt:
                    self._halt(label, hop.end, prices, year)
                if hop.lands or (self._stops and label.stage == len(self._stops)):
                    continue
            for further in self._onward(label, prices, year):
                more = further.demand
                spent = origin.spent * prices.step + more.parts
                heappush(
                    queue, (more.tmps, spent, origin.hazards + more.hazards, next(order), further)
                )

    def _onward(self, label: _Underway, prices: Prices, year: int) -> Iterator[_Underway]:
        origin, last, stops = label.origin, label.hop, self._stops
        pilot = origin.pilot
        for hop in self._terrain.hops[last.end if last else origin.space]:
            if last and hop.end == last.start:
                continue
            stage, bound = label.stage, _UNBOUNDED
            if stops:
                found = self._bounds[stage].get(hop.end)
                if found is None or (hop.lands and hop.end != stops[stage]):
                    continue
                stage, bound = stage + (hop.end == stops[stage]), found
            pivots = last is not None and last.end_line != hop.start_line
            for thrust in pilot.thrusts_to_try(hop):
                demand = pilot.enter(prices, label.demand, hop, pivots, thrust)
                if not isinstance(demand, Bar):
                    further = _Underway(origin, label.starts, demand, stage, hop, label)
                    if self._is_promising(further, hop, prices, bound, year):
                        yield further

    def _is_promising(
        self, label: _Underway, hop: Hop, prices: Prices, bound: Bound, year: int
    ) -> bool:
        origin, demand, engine = label.origin, label.demand, prices.engine
        thrust = least_thrust(engine, demand)
        if thrust >= len(label.starts):
            return False
        start, burnt = label.starts[thrust][0], demand.parts / prices.step
        fuel, more_hazards, safe_fuel = bound
        # Losing heavy sails leaves more steps in the same tanks.
        gains_fuel = origin.pilot.craft.sail_mass
        if burnt + (0 if gains_fuel else fuel) > start.steps + _SLACK:
            return False
        hazards = origin.hazards + demand.hazards
        spent = origin.spent + burnt
        least = hazards + more_hazards
        if least > _MOST_HAZARDS:
            return False
        # Steps are whole, so an arrival must save at least one.
        sure = spent + 1 - _SLACK + (0 if self._loading else start.cost)
        if sure + safe_fuel > self._to_beat[least] and sure + fuel > self._to_beat[least + 1]:
            return False
        if demand.marks != origin.marks:
            return True
        if engine.solar and self._terrain.solar[hop.end] != self._terrain.solar[origin.space]:
            return True
        # A craft that stood here before this year began can do all that this one can.
        left = origin.left - burnt
        for rest in self._rests.get((hop.end, label.stage, demand.marks), ()):
            earlier = rest.year < year and rest.hazards <= hazards
            if earlier and rest.left >= left and rest.spent <= spent:
                return False
        return True

    def _halt(self, label: _Underway, space: str, prices: Prices, year: int) -> None:
        origin, demand = label.origin, label.demand
        burnt, hazards = prices.steps(demand), origin.hazards + demand.hazards
        rests = self._rests[space, label.stage, demand.marks]
        for start in label.starts[least_thrust(prices.engine, demand)]:
            if burnt > start.steps:
                continue
            steps = start.cost + burnt
            spent = origin.spent + steps - start.dump * self._loading
            pilot, left = self._after(origin, steps, demand.marks)
            if any(r.left >= left and r.spent <= spent and r.hazards <= hazards for r in rests):
                continue
            rests[:] = [
                r
                for r in rests
                if r.year < year or r.left > left or r.spent < spent or r.hazards < hazards
            ]
            rest = Rest(
                space, label.stage, demand.marks, pilot, year, left, spent, hazards, label, start
            )
            rests.append(rest)
            self._fresh.append(rest)
            if self._stops and label.stage == len(self._stops):
                self._note_arrival(rest)

    def _note_arrival(self, rest: Rest) -> None:
        # To match a route that lost its sails is worth something, so that one counts a step more.
        spent = rest.spent + bool(rest.marks & SAILS_LOST)
        for hazards in range(rest.hazards, len(self._to_beat)):
            self._to_beat[hazards] = min(self._to_beat[hazards], spent)

    def _after(self, origin: Rest, steps: int, marks: int) -> tuple[Pilot, int]:
        key = (origin.left - steps, origin.marks, marks)
        if key not in self._pilots:
            pilot = origin.pilot.after(steps, marks & ~origin.marks)
            self._pilots[key] = pilot, pilot.steps
        return self._pilots[key]

    def _starts_by_thrust(self, rest: Rest, engine: Engine) -> list[list[Start]]:
        sun = self._terrain.solar[rest.space] if engine.solar else 0
        key = (id(rest.pilot), engine.card, sun)
        if key not in self._starts:
            usable = rest.pilot.craft.engine(engine.card)
            starts = rest.pilot.starts(engine, rest.space) if usable else ()
            most = max((start.thrust for start in starts), default=-1)
            self._starts[key] = [
                self._unbeaten([start for start in starts if start.thrust >= thrust])
                for thrust in range(most + 1)
            ]
        return self._starts[key]

    def _unbeaten(self, starts: list[Start]) -> list[Start]:
        """While dumps are free, one that saves the afterburn is worth a try too."""
        if self._loading and starts[0].afterburn:
            return starts[:1] + [start for start in starts if not start.afterburn][:1]
        return starts[:1]


def _distinct(engines: tuple[Engine, ...]) -> list[Engine]:
    """The first of any that are alike but for their names."""
    kinds: dict[Engine, Engine] = {}
    for engine in engines:
        kinds.setdefault(replace(engine, card="", name=""), engine)
    return list(kinds.values())


def _beaten(
    rivals: list[tuple[int, int, int, int, int]],
    tmps: int,
    parts: int,
    left: int,
    spent: int,
    hazards: int,
) -> bool:
    for r_tmps, r_parts, r_left, r_spent, r_hazards in rivals:
        no_dearer = r_left >= left and r_spent <= spent and r_hazards <= hazards
        if no_dearer and r_tmps <= tmps and r_parts <= parts:
            return True
    return False
