"""Works a leg or a whole trip through the rules, without touching the game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import prod

from msgspec.structs import replace

from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.demands import (
    DIVED,
    FALLING,
    SAILS_LOST,
    SHED,
    Bar,
    Demand,
    Start,
    Way,
    least_thrust,
)
from gameengine.games.high_frontier.flight.frames import ASSIST, DIVE, Leg, Waypoint
from gameengine.games.high_frontier.flight.pilot import Pilot

# A hazard roll fails on a 1 (F5).
SURVIVAL = Fraction(5, 6)
SIDES = 6


class Blocked(Exception):  # noqa: N818 - it is an answer, not a fault
    """A leg that cannot be flown, with what is needed to explain why."""

    def __init__(
        self, bar: Bar, pilot: Pilot, leg: Leg, start: Start | None = None, needed: int = 0
    ) -> None:
        self.bar, self.pilot, self.leg, self.start, self.needed = bar, pilot, leg, start, needed


@dataclass(frozen=True, slots=True)
class FlownLeg:
    """A leg that works."""

    leg: Leg
    start: Start
    demand: Demand
    # All the steps of fuel that it costs.
    steps: int
    after: Pilot

    @property
    def belts(self) -> int:
        """Those that could cost a card."""
        return self.demand.belts if self.leg.exposure else 0

    @property
    def belt_odds(self) -> Fraction:
        """The chance that they cost nothing."""
        return (1 - Fraction(self.leg.exposure, SIDES * (self.belts or 1))) ** self.belts


@dataclass(frozen=True, slots=True)
class Route:
    # The craft as it sets out, with the fuel that the figures assume.
    pilot: Pilot
    moves: tuple[FlownLeg, ...]

    @property
    def legs(self) -> list[Leg]:
        return [move.leg for move in self.moves]

    @property
    def destination(self) -> str:
        return self.moves[-1].leg.path[-1]

    @property
    def years(self) -> int:
        return len(self.moves)

    @property
    def steps(self) -> int:
        """Fuel that is burnt or dumped."""
        return sum(move.steps for move in self.moves)

    @property
    def dumped(self) -> int:
        return sum(move.leg.dump for move in self.moves)

    @property
    def hazards(self) -> int:
        return sum(move.demand.hazards for move in self.moves)

    @property
    def belts(self) -> int:
        return sum(move.belts for move in self.moves)

    @property
    def risk(self) -> int:
        """Its hazards, with a belt counted once for each face of the die that would cost a card."""
        return sum(move.demand.hazards + move.leg.exposure for move in self.moves)

    @property
    def belt_odds(self) -> float:
        return float(prod(move.belt_odds for move in self.moves))

    @property
    def odds(self) -> float:
        """The chance to arrive whole if every hazard is rolled."""
        return float(SURVIVAL**self.hazards) * self.belt_odds

    @property
    def sheds(self) -> bool:
        return any(move.demand.marks & SHED for move in self.moves)

    @property
    def loses_sails(self) -> bool:
        return any(move.demand.marks & SAILS_LOST for move in self.moves)

    @property
    def after(self) -> Pilot:
        """The craft as it arrives."""
        return self.moves[-1].after

    @property
    def tanks(self) -> int:
        """The fewest tanks with which the empty craft could fly it."""
        strip, craft = self.pilot.terrain.strip, self.pilot.craft
        tanks = strip.tanks_for(self.steps - self.dumped, craft.dry)
        assert tanks is not None
        return tanks


def demands(
    pilot: Pilot,
    engine: Engine,
    leg: Leg,
    thrust: int,
    so_far: Demand | None = None,
    came: str = "",
) -> Iterator[Demand]:
    """The demand after each space that the leg enters. Raises `Blocked`.

    For the rest of a move, give its demand so far and the space from which it came.
    """
    prices, demand = pilot.prices(engine), so_far or pilot.outset(engine, leg.path[0])
    last = pilot.terrain.hop(came, leg.path[0]) if came else None
    for here, there in pairwise(leg.path):
        hop = pilot.terrain.hop(here, there)
        if hop is None:
            raise Blocked(Bar.NO_LINK, pilot, leg)
        if last and (last.lands or last.start == there):
            raise Blocked(Bar.LANDED if last.lands else Bar.U_TURN, pilot, leg)
        pivots = last is not None and last.end_line != hop.start_line
        way = Way(thrust, leg.afterburn, there == leg.dive and not demand.marks & DIVED)
        entered = pilot.enter(prices, demand, hop, pivots, way)
        if isinstance(entered, Bar):
            needed = max((surface.thrust for surface in hop.surfaces), default=0)
            raise Blocked(entered, pilot, leg, needed=needed)
        demand, last = entered, hop
        yield demand
    if last and (not last.may_halt or demand.marks & FALLING):
        raise Blocked(Bar.IN_LANDER_BURN, pilot, leg)


def rehearse_leg(pilot: Pilot, leg: Leg) -> FlownLeg:
    """Raises `Blocked` unless the leg can be flown just as it is written."""
    if leg.waits:
        return FlownLeg(leg, Start(NO_ENGINE, False, 0, 0, (), 0), Demand(), 0, pilot.after(0, 0))
    engine = pilot.craft.engine(leg.thruster, leg.supports, leg.vents)
    if engine is None:
        raise Blocked(Bar.NO_THRUSTER, pilot, leg)
    start = pilot.start(engine, leg.path[0], leg.afterburn, leg.dump)
    if isinstance(start, Bar):
        raise Blocked(start, pilot, leg, needed=leg.dump + engine.start_cost(leg.afterburn))
    try:
        *_, demand = demands(pilot, engine, leg, start.thrust)
    except Blocked as blocked:
        blocked.start = start
        raise
    if (needed := least_thrust(engine, demand, leg.afterburn)) > start.thrust:
        raise Blocked(Bar.NO_TMPS, pilot, leg, start, needed)
    steps = start.cost + pilot.prices(engine).steps(demand)
    if steps > pilot.steps:
        raise Blocked(Bar.NO_FUEL, pilot, leg, start, steps)
    if demand.hazards > leg.hazards:
        raise Blocked(Bar.RISKIER, pilot, leg, start, demand.thrust)
    exposure = demand.belts * pilot.exposure(pilot.sector(0), start.thrust)
    if exposure > leg.exposure:
        raise Blocked(Bar.EXPOSED, pilot, leg, start)
    flown = replace(
        leg, hazards=demand.hazards, exposure=exposure, supports=engine.supports, vents=engine.vents
    )
    return FlownLeg(flown, start, demand, steps, pilot.after(steps, demand.marks))


def rehearse(pilot: Pilot, legs: Sequence[Leg]) -> Route:
    """Raises `Blocked`. An afterburn or a dump that is no longer needed is left out."""
    moves: list[FlownLeg] = []
    for leg in legs:
        moves.append(_thriftiest(moves[-1].after if moves else pilot, leg))
    return Route(pilot, tuple(moves))


def waypoints(pilot: Pilot, move: FlownLeg) -> list[Waypoint]:
    """The move, space by space. The first space bears the cost of the start."""
    each = demands(pilot, move.start.engine, move.leg, move.start.thrust)
    return itemized(
        pilot, move.start.engine, zip(move.leg.path[1:], each, strict=True), move.start.cost
    )


def itemized(
    pilot: Pilot, engine: Engine, entered: Iterable[tuple[str, Demand]], start_cost: int
) -> list[Waypoint]:
    prices, paid, rolled, marks, found = pilot.prices(engine), 0, 0, 0, []
    for space, demand in entered:
        hazard = pilot.terrain.board[space].hazard
        marked: tuple[str, ...] = (
            (hazard.value,) if hazard and space not in pilot.craft.spared else ()
        )
        marked += (DIVE,) * bool(demand.marks & ~marks & DIVED)
        assists = (ASSIST,) * (demand.hazards - rolled - len(marked))
        due = start_cost + prices.steps(demand)
        found.append(Waypoint(space, due - paid, assists + marked, demand.free))
        paid, rolled, marks = due, demand.hazards, demand.marks
    return found


def _thriftiest(pilot: Pilot, leg: Leg) -> FlownLeg:
    """An afterburn can save fuel, as at the Oberth flyby, and then it stays."""
    engine = pilot.craft.engine(leg.thruster, leg.supports, leg.vents)
    if engine and (leg.afterburn or leg.dump):
        most = pilot.steps
        with suppress(Blocked):
            most = rehearse_leg(pilot, leg).steps
        for start in pilot.starts(engine, leg.path[0]):
            if start.afterburn <= leg.afterburn and start.dump <= leg.dump:
                plainer = replace(leg, afterburn=start.afterburn, dump=start.dump)
                with suppress(Blocked):
                    if (move := rehearse_leg(pilot, plainer)).steps <= most:
                        return move
    return rehearse_leg(pilot, leg)
