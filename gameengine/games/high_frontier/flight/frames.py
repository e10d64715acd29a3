"""What the state holds about flight. Spaces and cards are named by their ids."""

import msgspec

# The kind of the decision that is open while a move waits before a hazard.
HAZARD = "hazard"
ROCKET, FREIGHTER = "rocket", "freighter"
PAY, ROLL = "pay", "roll"
ASSIST = "assist"
RISKS = {"crash": "crash hazard", "aerobrake": "aerobrake", ASSIST: "factory assist"}


class Leg(msgspec.Struct, frozen=True, omit_defaults=True):
    """One year's move."""

    # It starts with the space that the craft leaves.
    path: tuple[str, ...]
    # The activated card. Empty for a freighter, and for a rocket that moves without thrust.
    thruster: str = ""
    afterburn: bool = False
    # Steps of fuel that are jettisoned first, to gain thrust.
    dump: int = 0
    # The rolls that the player was told of.
    hazards: int = 0


class Trip(msgspec.Struct, omit_defaults=True):
    """The legs that are still to be flown, one a year."""

    legs: list[Leg]
    # `PAY` or `ROLL` if the order said what to do at hazards.
    at_hazards: str = ""

    @property
    def destination(self) -> str:
        return self.legs[-1].path[-1]


class Log(msgspec.Struct, omit_defaults=True):
    """One player's flights. The keys are `ROCKET` and `FREIGHTER`."""

    trips: dict[str, Trip] = {}
    last_routes: dict[str, tuple[str, ...]] = {}
    # The craft and the cards that have moved in this turn (G).
    moved: list[str] = []
    # For how many more orders an `end` that a hazard interrupted still stands.
    ending: int = 0


class Waypoint(msgspec.Struct, frozen=True, omit_defaults=True):
    """A space that a move has yet to enter, with what entering it costs."""

    space: str
    steps: int = 0
    # One of `RISKS` for each roll.
    risks: tuple[str, ...] = ()


class Moving(msgspec.Struct, tag="moving", omit_defaults=True):
    """A move that has stopped half-way, before a hazard."""

    seat: int
    craft: str
    leg: Leg
    # The net thrust, which holds for the whole move (F2).
    thrust: int
    ahead: list[Waypoint]
    at_hazards: str = ""
    # The steps of fuel that it has cost so far.
    paid: int = 0
    # Cards to leave as an outpost on the way, and where (D1.5).
    drop: tuple[str, ...] = ()
    drop_at: str = ""
    # Whether `end` started this move.
    ends_turn: bool = False

    @property
    def flown(self) -> tuple[str, ...]:
        return self.leg.path[: len(self.leg.path) - len(self.ahead)]
