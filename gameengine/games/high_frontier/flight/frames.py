"""What the state holds about flight. Spaces and cards are named by their ids."""

import msgspec

# The kind of the decision that is open while a move waits before a hazard.
HAZARD = "hazard"
# The same before a radiation belt that could cost a card.
RADIATION = "radiation"
ROCKET, FREIGHTER = "rocket", "freighter"
PAY, ROLL = "pay", "roll"
ASSIST, DIVE = "assist", "dive"
RISKS = {
    "crash": "crash hazard",
    "aerobrake": "aerobrake",
    ASSIST: "factory assist",
    DIVE: "hazardous flyby",
}


class Leg(msgspec.Struct, frozen=True, omit_defaults=True):
    """One year's move."""

    # It starts with the space that the craft leaves. With no other, the craft waits for a year.
    path: tuple[str, ...]
    # The activated card. Empty for a freighter, and for a rocket that moves without thrust.
    thruster: str = ""
    afterburn: bool = False
    # Steps of fuel that are jettisoned first, to gain thrust.
    dump: int = 0
    # The rolls that the player was told of.
    hazards: int = 0
    # For all its belts together, the faces of the die that would cost a card.
    exposure: int = 0
    # See `Engine`.
    supports: tuple[str, ...] = ()
    vents: tuple[str, ...] = ()
    # The flyby that it takes so low that it is a hazard.
    dive: str = ""

    @property
    def waits(self) -> bool:
        return len(self.path) == 1


class Trip(msgspec.Struct, omit_defaults=True):
    """The legs that are still to be flown, one a year."""

    legs: list[Leg]
    # `PAY` or `ROLL` if the order said what to do at hazards.
    at_hazards: str = ""
    # The last turn whose leg was to wait.
    waited: int = 0

    @property
    def destination(self) -> str:
        return self.legs[-1].path[-1]


class Log(msgspec.Struct, omit_defaults=True):
    """One player's flights. The keys are the ids of stacks."""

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
    # The free burns that are left once it is entered (K1).
    free: int = 0


class Moving(msgspec.Struct, tag="moving", omit_defaults=True):
    """A move that has stopped half-way: before a hazard, or under another frame."""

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
    # The free burns in hand.
    free: int = 0
    # For the next stretch: whether its belt may be rolled for, how many of its hazards are paid
    # for (None until that is settled), and whether `LEAVES` has fired.
    braves_belt: bool = False
    paying: int | None = None
    leaving: bool = False
    # Whether another frame has interrupted it.
    suspended: bool = False
    # Whether it has lost anything unplanned, and whether its engine has failed.
    harmed: bool = False
    adrift: bool = False

    @property
    def flown(self) -> tuple[str, ...]:
        return self.leg.path[: len(self.leg.path) - len(self.ahead)]
