"""What a move asks of a craft, and what the craft's start supplies."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import msgspec

from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine, Term

BURNS_IN_A_PIVOT = 2
# Only a loop of flybys could give more, and no printed board has one.
MOST_FREE_BURNS = 40
# Marks are bits for whatever a move has done that bears on the rest of it.
SAILS_LOST = 1
SHED = 2
# These still count in later years.
LASTING = SAILS_LOST | SHED
# It has had the Oberth flyby's extra burn, so it must afterburn.
AFTERBURNS = 4
# It is on its way down an aerobrake path, and cannot stop.
FALLING = 8
# Its engine has stopped.
ADRIFT = 16
# It has had a flyby's bonus, and one that holds in one sector only.
BOOSTED = 32
SEASONAL = 64
# It set out from one of a pair of synodic sites, and may enter the other in any sector.
PAIRED = 128
# It has had the Oberth flyby's bonus.
OBERTH = 256
# It has paid for a pivot, with an engine that `pivots_easily`.
PIVOTED = 512
# It has taken a flyby as a hazard.
DIVED = 1024
ONCE_A_MOVE = PIVOTED | DIVED
# From here on, each bit is a space that gives its bonus only once in a move.
FIRST_FREE_MARK = 2048


class Demand(msgspec.Struct, frozen=True, gc=False):
    """What a move has asked of a craft so far."""

    tmps: int = 0
    # Fuel, in parts of a step: see `Prices`.
    parts: int = 0
    hazards: int = 0
    # The net thrust that its powered lift-off and landing need.
    thrust: int = 0
    marks: int = 0
    # Free burns and pivots in hand.
    free: int = 0
    pivots: int = 0
    # Free burns that were spent while the engine could have paid. It may yet pay, and have them.
    lent: int = 0
    # The belts entered that could cost a card.
    belts: int = 0


class Prices(msgspec.Struct, frozen=True, gc=False):
    """An engine's fuel in whole parts of a step, so that fractions stay exact."""

    engine: Engine
    step: int
    burn: int
    half_burn: int
    # Of the sunspot cycle, in the year of the move.
    sector: str = ""
    # Other sectors whose synodic sites are open to the craft in that year.
    also_open: tuple[str, ...] = ()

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
        return self.dump + self.engine.start_cost(self.afterburn)


class Way(NamedTuple):
    """How a craft enters a space, where it has a choice."""

    # A factory assists where this is too little to do without.
    thrust: int = 0
    afterburn: bool = False
    dives: bool = False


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
    EXPOSED = auto()
    OVERHEATS = auto()
    BANNED = auto()
    CLOSED = auto()
    SHUT_DOWN = auto()


def least_thrust(engine: Engine, demand: Demand, afterburn: bool = True) -> int:
    """Any move under power needs a net thrust of 1 (F2), and it has as many TMPs (F3)."""
    tmps = demand.tmps - engine.sprint * afterburn
    return tmps if tmps > demand.thrust else demand.thrust or int(engine is not NO_ENGINE)
