"""A move by the rules of Colonization (K1, K2, ref H)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from gameengine.games.high_frontier.board.model import Flyby, Space
from gameengine.games.high_frontier.colonization.sunspots import RED
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.demands import (
    ADRIFT,
    AFTERBURNS,
    BOOSTED,
    BURNS_IN_A_PIVOT,
    FALLING,
    FIRST_FREE_MARK,
    MOST_FREE_BURNS,
    OBERTH,
    PAIRED,
    PIVOTED,
    SAILS_LOST,
    SEASONAL,
    SHED,
    Bar,
    Demand,
    Prices,
    Start,
    Way,
)
from gameengine.games.high_frontier.flight.pilot import Pilot, Situation
from gameengine.games.high_frontier.flight.routes import SIDES
from gameengine.games.high_frontier.flight.terrain import Hop, Terrain

# What the red sector adds to the radiation of a belt (K2).
SOLAR_ACTIVITY = 2
# A craft can pass from one to the other in any sector (ref Q1.3).
_PAIR = ("hermes-a", "hermes-b")


def radiation_level(roll: int, sector: str, thrust: int) -> int:
    return roll + SOLAR_ACTIVITY * (sector == RED) - thrust


@cache
def bad_faces(hardness: int, sector: str, thrust: int) -> int:
    return min(max(radiation_level(SIDES, sector, thrust) - hardness, 0), SIDES)


def _beside(sector: str) -> str:
    return f"beside {sector}"


@dataclass(frozen=True, slots=True)
class AdvancedPilot(Pilot):
    def prices(self, engine: Engine, years_ahead: int = 0) -> Prices:
        """Half a lander burn is not rounded until the move ends (ref H4.1.4)."""
        half = engine.fuel.numerator
        sector, also_open = self.sector(years_ahead), self._also_open(years_ahead)
        return Prices(engine, 2 * engine.fuel.denominator, 2 * half, half, sector, also_open)

    def seasons(self, years_ahead: int) -> tuple[str, ...]:
        return self.sector(years_ahead), *map(_beside, self._also_open(years_ahead))

    def _also_open(self, years_ahead: int) -> tuple[str, ...]:
        near = (-1, 1) * self.craft.stretches_seasons
        return tuple(self.sector(years_ahead + years) for years in near)

    def situation(self, engine: Engine, space: str) -> Situation:
        zone, perks = Pilot.situation(self, engine, space)
        if engine is NO_ENGINE and any(thruster.solar for thruster in self.craft.thrusters):
            zone = self.terrain.board[space].zone
        return zone, perks

    def outset(self, engine: Engine, space: str) -> Demand:
        _, perks = self.situation(engine, space)
        marks = PAIRED * (space in _PAIR) | ADRIFT * (engine is NO_ENGINE)
        return Demand(
            tmps=-sum(perk.tmps for perk in perks),
            marks=marks | SHED * bool(engine.sheds and self.craft.shed_mass),
            pivots=self.craft.free_pivots + sum(perk.pivots for perk in perks),
        )

    def enter(
        self, prices: Prices, so_far: Demand, hop: Hop, pivots: bool, way: Way
    ) -> Demand | Bar:
        engine, space, marks = prices.engine, hop.space, so_far.marks
        for ban in self.craft.bans:
            if hop.end in ban.spaces:
                return Bar.BANNED
        is_dark, thrust = space.zone in engine.dark, way.thrust
        if hop.plain and not (pivots or is_dark or marks & (ADRIFT | SAILS_LOST)):
            return so_far
        if hop.lands and not self._is_open(prices, hop.end, marks):
            return Bar.CLOSED
        tmps, parts, free, lent = so_far.tmps, so_far.parts, so_far.free, so_far.lent
        if engine.sail and marks & SAILS_LOST:
            marks, free, lent = marks | ADRIFT, 0, 0
        spare = so_far.pivots - (pivots and so_far.pivots > 0 and not marks & ADRIFT)
        burns = BURNS_IN_A_PIVOT * (pivots and spare == so_far.pivots) + bool(hop.burns)
        if engine.pivots_easily and burns >= BURNS_IN_A_PIVOT and not marks & (PIVOTED | ADRIFT):
            burns, marks = burns - 1, marks | PIVOTED
        is_lander, falls = not hop.may_halt, False
        if marks & ADRIFT or is_dark:
            assisted = not hop.serves.isdisjoint(self.craft.assists) and not engine.sail
            needed = burns or int(bool(marks & ADRIFT) and not assisted)
            falls = not burns and hop.glides and needed > free + lent
            if is_lander or (needed > free + lent and not falls):
                return Bar.SHUT_DOWN
            if marks & FALLING and not hop.glides:
                return Bar.SHUT_DOWN
            paid = 0 if falls else max(needed - free, 0)
            marks, free, lent, thrust = marks | ADRIFT, free + paid - burns, lent - paid, 0
        else:
            # Free burns go first, since it makes no difference while the engine works.
            spent = min(free, burns - is_lander)
            paid, free, lent = burns - spent, free - spent, lent + spent * bool(engine.dark)
        tmps += paid
        parts += paid * prices.burn - (hop.burns == 0.5) * prices.half_burn
        marks = marks | FALLING if falls and not hop.lands else marks & ~FALLING
        if (space.flyby or space.is_belt) and not falls:
            bonus, marks = self._bonus(prices, space, marks, way.afterburn)
            free = min(free + bonus, MOST_FREE_BURNS)
        belts = so_far.belts + (space.is_belt and self._may_harm(hop.end))
        demand = Demand(tmps, parts, so_far.hazards, so_far.thrust, marks, free, spare, lent, belts)
        return self._brave(demand, hop, thrust)

    def ways_to_try(self, engine: Engine, hop: Hop) -> tuple[Way, ...]:
        if hop.space.flyby is Flyby.OBERTH and engine.afterburn:
            return Way(afterburn=True), Way()
        return Pilot.ways_to_try(self, engine, hop)

    def exposure(self, sector: str, thrust: int) -> int:
        return bad_faces(self.craft.hardness, sector, thrust)

    def better_sectors(self, prices: Prices, hop: Hop) -> Collection[str]:
        if hop.space.is_belt:
            is_worse = prices.sector == RED and self._may_harm(hop.end)
            return sorted(set(self.sectors) - {RED}) if is_worse else ()
        if prices.engine.is_starship and hop.lands:
            return ()
        sector = hop.space.boost_sector or self.terrain.windows.get(hop.end)
        if not sector or sector == prices.sector:
            return ()
        is_stretched = self.craft.stretches_seasons and hop.end in self.terrain.windows
        return (sector, _beside(sector)) if is_stretched else (sector,)

    def flybys(self, engine: Engine) -> Mapping[str, int]:
        return {
            space.id: engine.thrust + 1 if space.flyby is Flyby.OBERTH else space.boost
            for space in self.terrain.board.spaces.values()
            if space.flyby
        }

    def burns_its_fuel(self, engine: Engine) -> bool:
        """The grade counts even for a thruster that uses none (ref H2.3)."""
        if engine.needs_isotope:
            return self.craft.holds_isotope
        return engine.takes_dirt or not self.craft.holds_dirt

    def _start(
        self, engine: Engine, situation: Situation, afterburn: bool, dump: int
    ) -> Start | Bar:
        needs_a_thruster = engine is NO_ENGINE and self.craft.tracks_fuel
        if needs_a_thruster and not self._can_idle(situation[0], dump):
            return Bar.NO_THRUSTER
        return Pilot._start(self, engine, situation, afterburn, dump)

    def _can_idle(self, zone: str, dump: int) -> bool:
        """An idle thruster must still suit the fuel, and be strong enough (ref H2.6)."""
        strip = self.terrain.strip
        lift = strip.thrust(strip.burn(self.craft.wet, dump))
        return any(
            t.thrust + lift + self.sunshine(t, zone) + sum(n for _, n in t.modifiers) >= 1
            for t in self.craft.thrusters
            if dump >= self.steps or self.burns_its_fuel(t)
        )

    def _is_open(self, prices: Prices, site: str, marks: int) -> bool:
        in_season = self.terrain.windows.get(site) in (None, prices.sector, *prices.also_open)
        return in_season or prices.engine.is_starship or bool(marks & PAIRED and site in _PAIR)

    def _may_harm(self, belt: str) -> bool:
        return belt not in self.craft.spared and bad_faces(self.craft.hardness, RED, 0) > 0

    def _bonus(self, prices: Prices, space: Space, marks: int, afterburn: bool) -> tuple[int, int]:
        """The free burns that a space gives, and the marks after it."""
        engine = prices.engine
        if space.flyby and space.flyby is not Flyby.OBERTH:
            if space.boost_sector not in ("", prices.sector):
                return 0, marks
            return space.boost, marks | BOOSTED | SEASONAL * bool(space.boost_sector)
        once = OBERTH if space.flyby else marks_of_spaces(self.terrain)[space.id]
        if marks & (once | ADRIFT) or not (space.flyby or engine.rides_belts):
            return 0, marks
        if space.flyby:
            return engine.thrust + afterburn, marks | once | BOOSTED | AFTERBURNS * afterburn
        return 1, marks | once | BOOSTED


@lru_cache(maxsize=16)
def marks_of_spaces(terrain: Terrain) -> dict[str, int]:
    """For those that may give their bonus only once in a move."""
    spaces = [s for s in terrain.board.spaces.values() if s.is_belt or s.flyby]
    return {space.id: FIRST_FREE_MARK << number for number, space in enumerate(spaces)}
