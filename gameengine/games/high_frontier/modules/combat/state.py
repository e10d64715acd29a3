"""What the state holds for the Combat module."""

from gameengine.games.high_frontier.stored import Frame, Stored


class Tactics(Stored):
    """One player's secret orders for a whole battle. Names are kept as they were typed."""

    targets: tuple[str, ...] = ()
    only: bool = False
    missiles: tuple[str, ...] = ()
    afterburn: bool = False
    dump: bool = False
    drop: tuple[str, ...] = ()
    by_hand: bool = False
    holds_fire: bool = False


class Stray(Stored):
    """A colony that has no factory of its player under it (ref J6.1)."""

    site: str
    owner: int
    founded: int
    # The turn in which it lost its factory, or was captured.
    since: int


class CombatState(Stored):
    # In this turn: each battle's space and defender, and whether the active player has attacked.
    fought: list[tuple[str, int]] = []
    has_attacked: bool = False
    # The rivals who have been asked about the move that is under way.
    asked: list[int] = []
    # What has been on one site since the turn began: cards, and tanks by "seat site" (ref J2.5).
    dug_in: dict[str, str] = {}
    dug_in_tanks: dict[str, int] = {}
    strays: list[Stray] = []


class Battle(Frame):
    space: str
    attacker: int
    defender: int
    # The side that began it. The other may have to be asked for its tactics.
    aggressor: int
    # In peacetime: the seat whose cards allow it, and its only stack that takes part.
    enclave: tuple[int, str] | None = None
    # The attacker's stack that is lost with its missiles (ref J4.3).
    kamikaze: str = ""
    # How many volleys are over, and the weapons that have fired in this one.
    volley: int = 0
    fired: list[str] = []
    # The missiles that have been fired, with their supports.
    spent: list[str] = []
    # Who has won the breakthrough, and with which stack (ref J5.1).
    raider: tuple[int, str] | None = None
    # The seat that it waits for: to choose a shot if `aiming`, and else to give its tactics.
    waiting: int = 0
    aiming: bool = False

    def foe_of(self, seat: int) -> int:
        return self.defender if seat == self.attacker else self.attacker

    def occupies(self, seat: int) -> bool:
        return seat in (self.attacker, self.defender)


class Sighted(Frame):
    """These rivals have yet to say whether they will intercept the move below."""

    waiting: list[int]

    def occupies(self, seat: int) -> bool:
        return seat in self.waiting


class Ambush(Frame):
    """The move below goes on once every rival who chose to has fought it in this space."""

    seat: int
    space: str


class Dive(Frame):
    """The kamikaze attack that follows the move above, if that reaches its site."""

    seat: int
    craft: str
    site: str
    victim: int
