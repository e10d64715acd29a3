"""What the search keeps of a craft: at rest between two moves, and under way."""

import msgspec

from gameengine.games.high_frontier.flight.demands import DIVED, Demand, Start
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.terrain import Hop


class Rest(msgspec.Struct, gc=False, eq=False):
    space: str
    # How many of the trip's stops it has passed.
    stage: int
    marks: int
    pilot: Pilot
    year: int
    left: int
    spent: int
    # See `Route.risk`.
    risk: int
    came_by: "Underway | None" = None
    start: Start | None = None
    # The sectors in which it has set out, or will.
    sectors: tuple[str, ...] = ()

    def legs(self) -> list[Leg]:
        if self.came_by is None or self.start is None:
            return []
        start, origin, hazards = self.start, self.came_by.origin, self.came_by.demand.hazards
        exposure, engine = self.risk - origin.risk - hazards, start.engine
        leg = Leg(
            self.came_by.path(),
            engine.card,
            start.afterburn,
            start.dump,
            hazards,
            exposure,
            engine.supports,
            engine.vents,
            self.came_by.dive(),
        )
        waits = [Leg((origin.space,))] * (self.year - origin.year - 1)
        return [*origin.legs(), *waits, leg]


class Supply(msgspec.Struct, gc=False, eq=False):
    """The starts that one engine has from a rest."""

    # For each net thrust, the starts that give it, the cheapest first.
    starts: list[list[Start]]
    # Those of them that are worth a try when nothing but thrust is wanted.
    thriftiest: list[list[Start]]
    # The least net thrust of any.
    weakest: int

    @classmethod
    def of(cls, starts: tuple[Start, ...], loading: bool) -> "Supply":
        def thriftiest(enough: list[Start]) -> list[Start]:
            """While dumps are free, one that saves the afterburn is worth a try too."""
            if loading and enough[0].afterburn:
                return enough[:1] + [start for start in enough if not start.afterburn][:1]
            return enough[:1]

        thrusts = range(max((start.thrust for start in starts), default=-1) + 1)
        by_thrust = [[start for start in starts if start.thrust >= t] for t in thrusts]
        weakest = min((start.thrust for start in starts), default=0)
        return cls(by_thrust, [*map(thriftiest, by_thrust)], weakest)


class Setting(msgspec.Struct, frozen=True, gc=False):
    """What the space where a move starts does for its engine."""

    # Equal for the spaces that differ in nothing but `sun`.
    kind: int
    # What sunlight adds to net thrust.
    sun: int


# What is left of a craft that ends its move, if it began with this start: as in a `Rest`, its
# pilot, the steps left and spent, and its risk.
Halt = tuple[Start, Pilot, int, int, int]


class Standing(msgspec.Struct, gc=False, eq=False):
    """How a move stands. It stays the same along all the spaces that cost nothing."""

    origin: Rest
    supply: Supply
    setting: Setting
    demand: Demand
    # For the whole trip so far: fuel in parts of a step, and hazards.
    left: int
    spent: int
    hazards: int
    # With the cheapest start that would do: the steps to spare, and those spent in all.
    spare: float
    outlay: float
    # With belts, at the best net thrust.
    risk: int
    halts: list[Halt] | None = None


class Underway(msgspec.Struct, gc=False, eq=False):
    standing: Standing
    stage: int
    hop: Hop | None = None
    before: "Underway | None" = None

    @property
    def origin(self) -> Rest:
        return self.standing.origin

    @property
    def demand(self) -> Demand:
        return self.standing.demand

    def path(self) -> tuple[str, ...]:
        spaces, at = [], self
        while at.hop and at.before:
            spaces.append(at.hop.end)
            at = at.before
        return (self.origin.space, *reversed(spaces))

    def dive(self) -> str:
        space, at = "", self
        while at.hop and at.before and at.demand.marks & DIVED:
            space, at = at.hop.end, at.before
        return space
