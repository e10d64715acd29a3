"""Follows one engine's moves in one year, from all the places where a craft could start it."""

from collections.abc import Collection, Iterator
from heapq import heapify, heappop, heappush
from itertools import count

import msgspec
from msgspec.structs import replace as changed

from gameengine.games.high_frontier.flight.bounds import (
    Bound,
    Bounds,
    most_free_burns,
    pivots_freely,
)
from gameengine.games.high_frontier.flight.coasting import burns_to_the_dark
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.demands import (
    FALLING,
    LASTING,
    MOST_FREE_BURNS,
    ONCE_A_MOVE,
    PAIRED,
    SEASONAL,
    Bar,
    Demand,
    Way,
    least_thrust,
)
from gameengine.games.high_frontier.flight.labels import Rest, Setting, Standing, Supply, Underway
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.rests import Rests
from gameengine.games.high_frontier.flight.rivals import Rivals, ranked
from gameengine.games.high_frontier.flight.supplies import Supplies
from gameengine.games.high_frontier.flight.terrain import Hop

_SLACK = 1e-6
_UNBOUNDED: Bound = (0, 0, 0)
_PLAINLY = (Way(),)
_KEPT_MARKS = LASTING | PAIRED


class _Exit(msgspec.Struct, gc=False, eq=False):
    """A way on, with all that is the same for each move that takes it."""

    hop: Hop
    pivots: bool
    ways: tuple[Way, ...]
    # The sectors worth waiting for.
    sectors: Collection[str]
    # The stage, the setting and the bound at its end.
    stage: int
    setting: Setting
    bound: Bound
    # That bound, by the free burns in hand and the once-only marks.
    bounds: dict[tuple[int, int], Bound]
    # By a demand and the marks of its rest, what each way makes of it. None leaves it as it is.
    outcomes: dict[tuple[Demand, int], tuple[Demand | None, ...]]


class Sweep:
    def __init__(self, pilot: Pilot, engine: Engine, bounds: Bounds, rests: Rests) -> None:
        self._pilot, self._prices = pilot, pilot.prices(engine)
        self._supplies = Supplies(pilot, engine, rests.loading)
        self._bounds, self._rests, self._stops = bounds, rests, rests.stops
        # By stage, from a space or from the end of a hop.
        self._exits: list[dict[Hop | str, tuple[_Exit, ...]]] = [{} for _ in self._stops or [""]]
        self._shared: dict[tuple[Hop, bool, int], _Exit] = {}
        self._to_the_dark: dict[Hop, int] | None = None

    def fly(self) -> None:
        self._turn_the_sector()
        prices, order, last_stage = self._prices, count(), len(self._stops) or None
        queue = [ranked(label, next(order)) for label in self._outsets()]
        heapify(queue)
        admit, halt, onward = Rivals(prices).admit, self._rests.halt, self._onward
        while queue:
            first = heappop(queue)[-1]
            # What costs nothing more is followed at once: this list grows as it is read.
            move, coasting = first.standing, [first]
            for label in coasting:
                if hop := label.hop:
                    if not admit(move, hop, label.stage):
                        continue
                    if hop.may_halt and not move.demand.marks & FALLING:
                        halt(label, hop.end, prices)
                    if hop.lands or label.stage == last_stage:
                        continue
                for further in onward(label):
                    if further.standing is move:
                        coasting.append(further)
                    else:
                        heappush(queue, ranked(further, next(order)))

    def _turn_the_sector(self) -> None:
        """What the sweep knows of the board holds in every year, but for the seasonal hops."""
        prices = self._pilot.prices(self._prices.engine, self._rests.year - 1)
        for way in self._shared.values() if prices != self._prices else ():
            if way.hop.seasonal:
                way.sectors, way.outcomes = self._pilot.better_sectors(prices, way.hop), {}
        self._prices = prices

    def _outsets(self) -> Iterator[Underway]:
        for rest in self._rests.movers:
            setting, demand = self._supplies.outset(rest)
            if move := self._stand(rest, self._supplies.supply(rest, setting), setting, demand):
                yield Underway(move, rest.stage)

    def _onward(self, label: Underway) -> list[Underway]:
        move, stage, found = label.standing, label.stage, []
        origin, so_far, supply = move.origin, move.demand, move.supply
        place, key = label.hop or origin.space, (so_far, origin.marks)
        if (exits := self._exits[stage].get(place)) is None:
            exits = self._exits[stage][place] = (*self._ways_out(place, stage),)
        for way in exits:
            if way.sectors:
                self._wait(move, way.sectors)
            if (outcomes := way.outcomes.get(key)) is None:
                outcomes = way.outcomes[key] = self._enter(origin.pilot, so_far, way)
            for outcome in outcomes:
                demand = outcome or so_far
                if demand.belts > so_far.belts and not self._exposure(origin, supply.weakest):
                    demand = changed(demand, belts=0)
                if demand.lent:
                    demand = self._without_idle_loans(demand, way.hop, supply)
                now = (
                    move if demand is so_far else self._stand(origin, supply, move.setting, demand)
                )
                if now and self._is_promising(now, way, stage):
                    found.append(Underway(now, way.stage, way.hop, label))
        return found

    def _wait(self, move: Standing, sectors: Collection[str]) -> None:
        # A flyby's bonus may have let this move beat one that does better in that sector.
        for rest in self._rests.movers if move.demand.marks & SEASONAL else (move.origin,):
            self._rests.wait(rest, sectors)

    def _enter(self, pilot: Pilot, so_far: Demand, way: _Exit) -> tuple[Demand | None, ...]:
        outcomes: tuple[Demand | None, ...] = ()
        for how in way.ways:
            demand = pilot.enter(self._prices, so_far, way.hop, way.pivots, how)
            if not isinstance(demand, Bar):
                outcomes += (None if demand is so_far else demand,)
        return outcomes

    def _ways_out(self, place: Hop | str, stage: int) -> Iterator[_Exit]:
        pilot, prices, stops = self._pilot, self._prices, self._stops
        space, last = (place, None) if isinstance(place, str) else (place.end, place)
        for hop in pilot.terrain.hops[space]:
            bound = self._bounds.stages[stage].get(hop.end) if stops else _UNBOUNDED
            is_a_stop = bool(stops) and hop.end == stops[stage]
            if bound is None or (last and hop.end == last.start):
                continue
            if stops and hop.lands and not is_a_stop:
                continue
            pivots = last is not None and last.end_line != hop.start_line
            if (hop, pivots, stage) not in self._shared:
                self._shared[hop, pivots, stage] = _Exit(
                    hop,
                    pivots,
                    _PLAINLY if hop.plain else pilot.ways_to_try(prices.engine, hop),
                    pilot.better_sectors(prices, hop) if hop.seasonal else (),
                    stage + is_a_stop,
                    self._supplies.setting(hop.end),
                    bound,
                    {},
                    {},
                )
            yield self._shared[hop, pivots, stage]

    def _exposure(self, origin: Rest, thrust: int) -> int:
        return origin.pilot.exposure(self._prices.sector, thrust)

    def _stand(
        self, origin: Rest, supply: Supply, setting: Setting, demand: Demand
    ) -> Standing | None:
        """None if no start has the thrust."""
        starts, step, parts = supply.starts, self._prices.step, demand.parts
        if (thrust := least_thrust(self._prices.engine, demand)) >= len(starts):
            return None
        steps, burnt = starts[thrust][0].steps, parts / step
        risk = hazards = origin.risk + demand.hazards
        if demand.belts:
            risk += demand.belts * self._exposure(origin, len(starts) - 1)
        return Standing(
            origin,
            supply,
            setting,
            demand,
            origin.left * step - parts,
            origin.spent * step + parts,
            hazards,
            steps - burnt,
            origin.spent + burnt + (0 if self._rests.loading else origin.left - steps),
            risk,
        )

    def _without_idle_loans(self, demand: Demand, hop: Hop, supply: Supply) -> Demand:
        """Free burns are worth taking back only with TMPs to pay, and with the dark in reach."""
        engine, terrain = self._prices.engine, self._pilot.terrain
        if self._to_the_dark is None:
            flybys = most_free_burns(self._pilot, engine)
            belts = (s.id for s in terrain.board.spaces.values() if s.is_belt)
            flybys |= dict.fromkeys(belts if engine.rides_belts else (), 1)
            self._to_the_dark = burns_to_the_dark(
                terrain, engine.dark, frozenset(flybys.items()), pivots_freely(self._pilot)
            )
        spare = len(supply.starts) - 1 + engine.sprint - demand.tmps
        if spare <= 0 or demand.free + spare < self._to_the_dark.get(hop, MOST_FREE_BURNS):
            spare = 0
        return demand if spare >= demand.lent else changed(demand, lent=spare)

    def _is_promising(self, move: Standing, way: _Exit, stage: int) -> bool:
        origin, demand, rests, bound = move.origin, move.demand, self._rests, way.bound
        if (free := demand.free) and self._stops:
            key = free, demand.marks & ONCE_A_MOVE
            if key not in way.bounds:
                way.bounds[key] = self._bounds.with_free_burns(stage, way.hop, *key, bound)
            bound = way.bounds[key]
        fuel, more_risk, safe_fuel = bound
        if fuel > move.spare + _SLACK:
            # Losing mass leaves more steps in the same tanks.
            craft = origin.pilot.craft
            if move.spare < -_SLACK or not (craft.sail_mass or craft.shed_mass):
                return False
        least = move.risk + more_risk
        if least > rests.most_risk:
            return False
        # Steps are whole, so an arrival must save at least one.
        sure = move.outlay + 1 - _SLACK
        if sure + safe_fuel > rests.to_beat[least] and sure + fuel > rests.to_beat[least + 1]:
            return False
        if free or demand.lent or demand.marks & _KEPT_MARKS != origin.marks:
            return True
        here, began = way.setting, move.setting
        if here is not began and (here.kind != began.kind or here.sun < began.sun):
            return True
        # A craft that stood here before this year began can do all that this one can.
        step, year, risk = self._prices.step, rests.year, move.risk
        left, spent = move.left / step, move.spent / step
        for rest in rests.kept.get((way.hop.end, way.stage, origin.marks), ()):
            if rest.year < year and rest.risk <= risk and rest.spent <= spent and rest.left >= left:
                return False
        return True
