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


class Underway(msgspec.Struct, gc=False, eq=False):
    origin: Rest
    supply: Supply
    # Equal for the origins from which the same fuel gives the same thrust.
    situation: int
    demand: Demand
    stage: int
    hop: Hop | None = None
    before: "Underway | None" = None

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
