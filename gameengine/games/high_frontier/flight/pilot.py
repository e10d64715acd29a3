"""The rules of a move (F, G), for the orders and the planner alike.

A path makes a `Demand`, space by space. A `Start` supplies thrust and fuel. A move is legal when
its start meets its demand. A module changes these rules with a subclass of `Pilot`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from math import ceil

import msgspec

from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Craft, Engine, Term
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

BURNS_IN_A_PIVOT = 2
# Marks are bits for whatever a move has done that bears on the rest of it.
SAILS_LOST = 1


class Demand(msgspec.Struct, frozen=True, gc=False):
    """What a move has asked of a craft so far."""

    tmps: int = 0
    # Fuel, in parts of a step: see `Prices`.
    parts: int = 0
    hazards: int = 0
    # The net thrust that its powered lift-off and landing need.
    thrust: int = 0
    marks: int = 0


class Prices(msgspec.Struct, frozen=True, gc=False):
    """An engine's fuel in whole parts of a step, so that fractions stay exact."""

    engine: Engine
    step: int
    burn: int
    half_burn: int

    def steps(self, demand: Demand) -> int:
        """A step that is partly used is gone at the end of the move (F4)."""
        return -(-demand.parts // self.step)


@dataclass(frozen=True, slots=True)
class Start:
    """What a player settles before the figure moves (F1, F2)."""

    engine: Engine
    afterburn: bool
    dump: int
    # The steps of fuel left for burns.
    steps: int
    terms: tuple[Term, ...]
    thrust: int

    @property
    def cost(self) -> int:
        return self.dump + self.engine.afterburn * self.afterburn


class Bar(Enum):
    """Why a craft cannot do something at all."""

    TOO_HEAVY = auto()
    WRONG_FUEL = auto()
    NO_SUN = auto()
    NO_FUEL = auto()
    NO_THRUSTER = auto()
    NO_LINK = auto()
    U_TURN = auto()
    LANDED = auto()
    IN_LANDER_BURN = auto()
    SAIL_GONE = auto()
    TOO_WEAK = auto()
    NO_TMPS = auto()
    RISKIER = auto()


@dataclass(frozen=True, slots=True)
class Pilot:
    terrain: Terrain
    craft: Craft

    @property
    def steps(self) -> int:
        return self.terrain.strip.steps(self.craft.wet, self.craft.dry)

    def prices(self, engine: Engine) -> Prices:
        """Half a lander burn is rounded up at once (G4)."""
        step = engine.fuel.denominator
        return Prices(engine, step, engine.fuel.numerator, ceil(engine.fuel / 2) * step)

    def start(self, engine: Engine, space: str, afterburn: bool, dump: int) -> Start | Bar:
        return self._start(engine, self.terrain.solar[space], afterburn, dump)

    def starts(self, engine: Engine, space: str) -> tuple[Start, ...]:
        """Every start worth a thought: fuel is dumped only as far as the top of a lighter class."""
        return _starts(self, engine, self.terrain.solar[space] if engine.solar else 0)

    def enter(
        self, prices: Prices, so_far: Demand, hop: Hop, pivots: bool, thrust: int
    ) -> Demand | Bar:
        """One space further. A factory assists where `thrust` is too little to do without."""
        engine = prices.engine
        if engine is NO_ENGINE and not hop.glides and hop.serves.isdisjoint(self.craft.assists):
            return Bar.NO_THRUSTER
        if hop.free and not pivots:
            return so_far
        tmps, parts, hazards = so_far.tmps, so_far.parts, so_far.hazards
        needed, marks = so_far.thrust, so_far.marks
        if pivots:
            tmps += BURNS_IN_A_PIVOT
            parts += BURNS_IN_A_PIVOT * prices.burn
        if hop.burns:
            tmps += 1
            parts += prices.burn if hop.burns == 1 else prices.half_burn
        if engine.sail and marks & SAILS_LOST:
            if tmps > so_far.tmps:
                return Bar.SAIL_GONE
            thrust = 0
        for surface in hop.surfaces:
            if thrust >= surface.thrust:
                needed = max(needed, surface.thrust)
            elif surface.may_be_assisted and surface.site in self.craft.assists:
                hazards += 1
            else:
                return Bar.TOO_WEAK
        if hazard := hop.space.hazard:
            hazards += 1
            if hazard is Hazard.AEROBRAKE and self.craft.sail_mass is not None:
                if self.craft.is_all_sails:
                    return Bar.SAIL_GONE
                marks |= SAILS_LOST
        return Demand(tmps, parts, hazards, needed, marks)

    def thrusts_to_try(self, hop: Hop) -> tuple[int, ...]:
        """The net thrusts for which `enter` gives different results, for the planner to try."""
        return (*(surface.thrust for surface in hop.surfaces), 0) if hop.surfaces else (0,)

    def after(self, steps: int, marks: int) -> "Pilot":
        """The pilot of what is left after a move that cost so many steps."""
        strip = self.terrain.strip
        craft = self.craft.after_burning(strip, steps)
        return type(self)(self.terrain, craft.without_sails(strip) if marks & SAILS_LOST else craft)

    def _start(self, engine: Engine, sun: int | None, afterburn: bool, dump: int) -> Start | Bar:
        craft, strip = self.craft, self.terrain.strip
        cost = dump + engine.afterburn * afterburn
        if craft.tracks_fuel and craft.dry > MOST_DRY_MASS:
            return Bar.TOO_HEAVY
        if cost > self.steps:
            return Bar.NO_FUEL
        if engine is NO_ENGINE:
            return Start(engine, False, dump, self.steps - cost, (), 0)
        if craft.holds_dirt and dump < self.steps and engine.fuel and not engine.takes_dirt:
            return Bar.WRONG_FUEL
        if engine.solar and sun is None:
            return Bar.NO_SUN
        terms = [("base", engine.thrust)]
        if craft.tracks_fuel:
            wet = strip.burn(craft.wet, cost)
            terms.append((f"{strip.mass_class(wet).lower()} class", strip.thrust(wet)))
        if engine.solar and sun is not None:
            terms.append(("solar power", sun))
        terms += engine.modifiers
        if afterburn:
            terms.append(("afterburn", engine.afterburn_gain))
        thrust = sum(amount for _, amount in terms)
        return Start(engine, afterburn, dump, self.steps - cost, tuple(terms), thrust)

    def _useful_starts(self, engine: Engine, sun: int | None) -> Iterator[Start]:
        for afterburn in (False, True)[: 1 + bool(engine.afterburn)]:
            best = None
            for dump in self._dumps(engine.afterburn * afterburn):
                start = self._start(engine, sun, afterburn, dump)
                if isinstance(start, Start) and (best is None or start.thrust > best):
                    best = start.thrust
                    yield start

    def _dumps(self, afterburn: int) -> Iterator[int]:
        strip, steps = self.terrain.strip, self.steps
        wet = strip.burn(self.craft.wet, afterburn)
        yield 0
        for dump in range(1, steps - afterburn + 1):
            before, wet = wet, strip.burn(wet, 1)
            if strip.thrust(wet) != strip.thrust(before) or dump == steps:
                yield dump


def least_thrust(engine: Engine, demand: Demand) -> int:
    """Any move under power needs a net thrust of 1 (F2), and it has as many TMPs (F3)."""
    return max(engine is not NO_ENGINE, demand.tmps, demand.thrust)


@lru_cache(maxsize=4096)
def _starts(pilot: Pilot, engine: Engine, sun: int | None) -> tuple[Start, ...]:
    """The cheapest first."""
    starts = pilot._useful_starts(engine, sun)
    return tuple(sorted(starts, key=lambda start: (start.cost, start.dump, -start.thrust)))
