"""Hazardous flybys (X5): a strong rocket can dive so low that it gains more free burns."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from gameengine.games.high_frontier.board.model import Flyby, Space
from gameengine.games.high_frontier.colonization.flight.module import pilot_class
from gameengine.games.high_frontier.colonization.flight.pilot import AdvancedPilot, marks_of_spaces
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.demands import (
    ADRIFT,
    DIVED,
    MOST_FREE_BURNS,
    OBERTH,
    Bar,
    Demand,
    Prices,
    Way,
)
from gameengine.games.high_frontier.flight.terrain import Hop

_THRUST_FOR_A_MOON = 9
# By a planet's bonus. A greater one needs what the last does.
_THRUST_FOR_A_PLANET = (8, 7, 7, 6)
# What the lightest mass class adds, and the brightest zone.
_MOST_FROM_MASS = _MOST_FROM_THE_SUN = 2


def _thrust_to_dive(space: Space) -> int:
    """0 where no dive can be made."""
    if space.flyby is Flyby.PLANET and space.boost:
        return _THRUST_FOR_A_PLANET[: space.boost][-1]
    return _THRUST_FOR_A_MOON * (space.flyby is Flyby.MOON)


@dataclass(frozen=True, slots=True)
class DaringPilot(AdvancedPilot):
    def enter(
        self, prices: Prices, so_far: Demand, hop: Hop, pivots: bool, way: Way
    ) -> Demand | Bar:
        demand = AdvancedPilot.enter(self, prices, so_far, hop, pivots, way)
        if isinstance(demand, Bar) or not way.dives:
            return demand
        space, needed = hop.space, _thrust_to_dive(hop.space)
        if not needed or way.thrust < needed or demand.marks & (ADRIFT | DIVED | OBERTH):
            return Bar.TOO_WEAK
        if not demand.marks & ~so_far.marks & marks_of_spaces(self.terrain)[space.id]:
            return Bar.CLOSED
        return replace(
            demand,
            tmps=demand.tmps + 1,
            parts=demand.parts + prices.burn,
            hazards=demand.hazards + 1,
            thrust=max(demand.thrust, needed),
            marks=demand.marks | DIVED,
            free=min(demand.free + space.boost + 1, MOST_FREE_BURNS),
        )

    def ways_to_try(self, engine: Engine, hop: Hop) -> tuple[Way, ...]:
        needed = _thrust_to_dive(hop.space)
        dives = (Way(needed, dives=True),) if needed else ()
        return *AdvancedPilot.ways_to_try(self, engine, hop), *dives

    def dives(self, engine: Engine) -> Mapping[str, int]:
        craft, strip, board = self.craft, self.terrain.strip, self.terrain.board
        keeps_its_mass = craft.tracks_fuel and not (craft.sail_mass or craft.shed_mass)
        gains = strip.thrust(strip.empty(craft.dry)) if keeps_its_mass else _MOST_FROM_MASS
        gains += engine.afterburn_gain + sum(amount for _, amount in engine.modifiers)
        gains += sum(perk.thrust for perk in craft.perks) + _MOST_FROM_THE_SUN * engine.solar
        return {
            space: board[space].boost + 1
            for space in self.flybys(engine)
            if 0 < _thrust_to_dive(board[space]) <= engine.thrust + gains
        }

    def _bonus(self, prices: Prices, space: Space, marks: int, afterburn: bool) -> tuple[int, int]:
        """Each flyby gives its bonus once in a move, and the Oberth none after a dive."""
        once = DIVED if space.flyby is Flyby.OBERTH else marks_of_spaces(self.terrain)[space.id]
        if marks & once:
            return 0, marks
        bonus, marks = AdvancedPilot._bonus(self, prices, space, marks, afterburn)
        return bonus, marks | once * bool(bonus and once != DIVED)


HAZARDOUS_FLYBYS = Expansion("hazardous-flybys", steps={pilot_class: lambda context: DaringPilot})
