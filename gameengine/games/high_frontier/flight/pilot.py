"""The rules of a move (F, G), for the orders and the planner alike.

A path makes a `Demand`, space by space. A `Start` supplies thrust and fuel. A move is legal when
its start meets its demand. A module changes these rules with a subclass of `Pilot`.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

import msgspec

from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Craft, Engine, Perk
from gameengine.games.high_frontier.flight.demands import (
    BURNS_IN_A_PIVOT,
    SAILS_LOST,
    SHED,
    Bar,
    Demand,
    Prices,
    Start,
    Way,
)
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# The zone, if it matters to the engine, and the perks that it has there.
Situation = tuple[str, tuple[Perk, ...]]


@dataclass(frozen=True, slots=True)
class Pilot:
    terrain: Terrain
    craft: Craft
    # The sector of the sunspot cycle in each year from its next move on. Empty if there is none.
    sectors: tuple[str, ...] = ()

    @property
    def steps(self) -> int:
        return self.terrain.strip.steps(self.craft.wet, self.craft.dry)

    def sector(self, years_ahead: int) -> str:
        return self.sectors[years_ahead % len(self.sectors)] if self.sectors else ""

    def seasons(self, years_ahead: int) -> tuple[str, ...]:
        """What that year counts as, for a craft that waits for one of `better_sectors`."""
        return (self.sector(years_ahead),)

    def prices(self, engine: Engine, years_ahead: int = 0) -> Prices:
        """Half a lander burn is rounded up at once (G4)."""
        step = engine.fuel.denominator
        return Prices(engine, step, engine.fuel.numerator, ceil(engine.fuel / 2) * step)

    def situation(self, engine: Engine, space: str) -> Situation:
        """All that a move's start depends on in a space."""
        zone = self.terrain.board[space].zone if engine.solar or engine.dark else ""
        perks = self.craft.perks
        return zone, perks and tuple(perk for perk in perks if perk.serves(engine, space))

    def sunshine(self, engine: Engine, zone: str) -> int:
        """What a zone adds to net thrust (F2)."""
        return dict(engine.sunlight).get(zone, self.terrain.sunlight[zone]) if engine.solar else 0

    def start(self, engine: Engine, space: str, afterburn: bool, dump: int) -> Start | Bar:
        return self._start(engine, self.situation(engine, space), afterburn, dump)

    def starts(self, engine: Engine, space: str) -> tuple[Start, ...]:
        """Every start worth a thought: fuel is dumped only as far as the top of a lighter class."""
        timeless = type(self)(self.terrain, self.craft)
        return _starts(timeless, engine, self.situation(engine, space))

    def outset(self, engine: Engine, space: str) -> Demand:
        """The demand of a move that has not left this space yet."""
        return Demand()

    def enter(
        self, prices: Prices, so_far: Demand, hop: Hop, pivots: bool, way: Way
    ) -> Demand | Bar:
        """One space further. The search counts on this owing nothing to the fuel on board."""
        engine, thrust = prices.engine, way.thrust
        if engine is NO_ENGINE and not hop.glides and hop.serves.isdisjoint(self.craft.assists):
            return Bar.NO_THRUSTER
        if hop.free and not pivots:
            return so_far
        tmps, parts = so_far.tmps, so_far.parts
        if pivots:
            tmps += BURNS_IN_A_PIVOT
            parts += BURNS_IN_A_PIVOT * prices.burn
        if hop.burns:
            tmps += 1
            parts += prices.burn if hop.burns == 1 else prices.half_burn
        if engine.sail and so_far.marks & SAILS_LOST:
            if tmps > so_far.tmps:
                return Bar.SAIL_GONE
            thrust = 0
        return self._brave(
            Demand(tmps, parts, so_far.hazards, so_far.thrust, so_far.marks), hop, thrust
        )

    def _brave(self, so_far: Demand, hop: Hop, thrust: int) -> Demand | Bar:
        """Adds a hop's lift-off, landing and hazard."""
        if not (hop.surfaces or hop.space.hazard):
            return so_far
        craft, hazards, needed, marks = self.craft, so_far.hazards, so_far.thrust, so_far.marks
        for surface in hop.surfaces:
            if surface.thrust - 1 <= craft.lands_freely:
                continue
            if thrust >= surface.thrust:
                needed = max(needed, surface.thrust)
            elif surface.may_be_assisted and surface.site in craft.assists:
                hazards += 1
            else:
                return Bar.TOO_WEAK
        if hazard := hop.space.hazard:
            hazards += hop.end not in craft.spared
            if hazard is Hazard.AEROBRAKE and craft.sail_mass is not None:
                if craft.is_all_sails:
                    return Bar.SAIL_GONE
                marks |= SAILS_LOST
        return msgspec.structs.replace(so_far, hazards=hazards, thrust=needed, marks=marks)

    def ways_to_try(self, engine: Engine, hop: Hop) -> tuple[Way, ...]:
        """Those for which `enter` differs, for the planner to try."""
        return (*(Way(surface.thrust) for surface in hop.surfaces), Way())

    def exposure(self, sector: str, thrust: int) -> int:
        """On how many faces of the die a belt costs a card (K2)."""
        return 0

    def better_sectors(self, prices: Prices, hop: Hop) -> Collection[str]:
        """The sectors for which it may pay to wait before this hop."""
        return ()

    def flybys(self, engine: Engine) -> Mapping[str, int]:
        """The most free burns that each space can give without a dive."""
        return {}

    def dives(self, engine: Engine) -> Mapping[str, int]:
        """The free burns that a dive adds, where this engine might have the thrust (X5)."""
        return {}

    def after(self, steps: int, marks: int, years: int = 1) -> "Pilot":
        """The pilot of what is left after a move that cost so many steps."""
        strip = self.terrain.strip
        craft = self.craft.after_burning(strip, steps)
        if marks & SAILS_LOST:
            craft = craft.without_sails(strip)
        if marks & SHED:
            craft = craft.after_shedding(strip)
        return type(self)(self.terrain, craft, self.sectors[years:] + self.sectors[:years])

    def burns_its_fuel(self, engine: Engine) -> bool:
        return not (self.craft.holds_dirt and engine.fuel) or engine.takes_dirt

    def _start(
        self, engine: Engine, situation: Situation, afterburn: bool, dump: int
    ) -> Start | Bar:
        craft, strip, steps = self.craft, self.terrain.strip, self.steps
        zone, perks = situation
        cost = dump + engine.start_cost(afterburn)
        if craft.tracks_fuel and craft.dry > MOST_DRY_MASS:
            return Bar.TOO_HEAVY
        if cost > steps:
            return Bar.NO_FUEL
        if engine is NO_ENGINE:
            return Start(engine, False, dump, steps - cost, (), 0)
        if dump < steps and not self.burns_its_fuel(engine):
            return Bar.WRONG_FUEL
        if engine.vents and craft.holds_dirt:
            return Bar.WRONG_FUEL
        if zone in engine.dark:
            return Bar.NO_SUN
        if engine.must_afterburn and not afterburn:
            return Bar.OVERHEATS
        terms = [("base", engine.thrust)]
        if craft.tracks_fuel:
            wet = strip.burn(craft.wet, cost)
            terms.append((f"{strip.mass_class(wet).lower()} class", strip.thrust(wet)))
        if engine.solar:
            terms.append(("solar power", self.sunshine(engine, zone)))
        terms += [*engine.modifiers, *((perk.name, perk.thrust) for perk in perks)]
        if afterburn:
            terms.append(("afterburn", engine.afterburn_gain))
        thrust = sum(amount for _, amount in terms)
        return Start(engine, afterburn, dump, steps - cost, tuple(terms), thrust)

    def _useful_starts(self, engine: Engine, situation: Situation) -> Iterator[Start]:
        for afterburn in (False, True)[: 1 + bool(engine.afterburn)]:
            best = None
            for dump in self._dumps(engine.start_cost(afterburn)):
                start = self._start(engine, situation, afterburn, dump)
                if isinstance(start, Start) and (best is None or start.thrust > best):
                    best = start.thrust
                    yield start

    def _dumps(self, spent: int) -> Iterator[int]:
        strip, steps = self.terrain.strip, self.steps
        wet = strip.burn(self.craft.wet, spent)
        yield 0
        for dump in range(1, (steps - spent + 1) * self.craft.may_dump):
            before, wet = wet, strip.burn(wet, 1)
            if strip.thrust(wet) != strip.thrust(before) or dump == steps:
                yield dump


@lru_cache(maxsize=4096)
def _starts(pilot: Pilot, engine: Engine, situation: Situation) -> tuple[Start, ...]:
    """The cheapest first."""
    starts = pilot._useful_starts(engine, situation)
    return tuple(sorted(starts, key=lambda start: (start.cost, start.dump, -start.thrust)))
