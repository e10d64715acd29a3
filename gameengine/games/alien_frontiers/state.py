"""What is stored of a game. A new field with a default leaves stored games readable."""

from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

import msgspec

from gameengine.core.state import View
from gameengine.core.turn import Turn

if TYPE_CHECKING:
    from gameengine.games.alien_frontiers.ruleset import Frontiers

# The places of a ship that are no facility.
UNPLACED = "unplaced"
BAY = "bay"


class Goods(NamedTuple):
    fuel: int = 0
    ore: int = 0

    def __str__(self) -> str:
        if self.fuel and self.ore:
            return f"{self.fuel} fuel and {self.ore} ore"
        return f"{self.fuel} fuel" if self.fuel else f"{self.ore} ore" if self.ore else "nothing"

    @property
    def total(self) -> int:
        return self.fuel + self.ore


class Ship(msgspec.Struct, omit_defaults=True):
    """A ship in play. Those in the stock, and an unbought Relic Ship, are not stored."""

    # The seat that gathers it. An unplaced ship is the active seat's to dock, whoever owns it.
    owner: int
    place: str
    value: int = 1
    # Which dock, pair or triple of its facility it is in.
    berth: int = 0
    # Empty for a ship of its owner's colour.
    kind: str = ""
    # The seat that has borrowed it, if any.
    user: int | None = None
    # Whether it leaves play when this turn ends.
    lent: bool = False
    # Whether it will come back from the Terraforming Station.
    saved: bool = False
    # While unplaced: a facility that it may not use, and whether it must dock in the Belt.
    barred: str = ""
    bound: bool = False

    @property
    def pilot(self) -> int:
        """The seat that it works for."""
        return self.owner if self.user is None else self.user


class Scored(msgspec.Struct, omit_defaults=True):
    """A face-up agenda."""

    agenda: str
    points: int = 1
    # Whether it counts against the limit.
    counts: bool = True


class Player(msgspec.Struct, omit_defaults=True):
    # Not yet landed. One on the Colonist Hub is among them.
    colonies: int
    fuel: int = 0
    ore: int = 0
    # The circle that this player's colony has reached on the Colonist Hub, or 0.
    circle: int = 0
    tech: list[str] = []
    faction: str = ""
    asteroids: list[str] = []
    # Asteroids that cannot be used before this player's next turn.
    towed: list[str] = []
    scored: list[Scored] = []
    face_down: int = 0
    # How many agendas this player may hold above the limit.
    extra_agendas: int = 0

    @property
    def cards(self) -> list[str]:
        return self.tech + self.asteroids + self.towed

    @property
    def goods(self) -> Goods:
        return Goods(self.fuel, self.ore)


class Deed(msgspec.Struct, frozen=True, array_like=True):
    """Something done in this turn that an agenda may ask about."""

    kind: str
    seat: int
    what: str = ""
    amount: int = 0


class Tally(msgspec.Struct, omit_defaults=True):
    """What the active seat has done and earned this turn."""

    seat: int = 0
    docked: dict[str, int] = {}
    hub_circles: int = 0
    spare_circles: int = 0
    artifact_total: int = 0
    cycles: int = 0
    used: list[str] = []
    discards: int = 0
    # Territories whose bonus is on loan.
    borrowed: list[str] = []
    # Rivals' losses. They become setbacks as the turn ends, when `undo` can no longer reach them.
    losses: list[tuple[int, str]] = []
    # Claims and cycles at the Artifact that need no ships.
    free_claims: int = 0
    free_cycles: int = 0
    # Cards that may be used once more than holding them allows.
    granted: list[str] = []
    # Whatever else a card, faction or die has to remember for this turn.
    marks: list[str] = []
    # In a turn taken out of order: the seat whose turn comes next.
    next_seat: int | None = None
    deeds: list[Deed] = []
    # How many deeds the agendas have been checked against, and the scores then and at the start.
    judged: int = 0
    last_scores: list[int] = []
    first_scores: list[int] = []


class Landing(msgspec.Struct, tag="landing", omit_defaults=True):
    """A colony is paid for and needs a territory."""

    # The ore that the right territory would give back.
    rebate: int = 0


class Raid(msgspec.Struct, tag="raid", omit_defaults=True):
    """Raiders need a target."""

    resources: int = 4
    takes_card: bool = True
    from_outpost: bool = True


class Theft(msgspec.Struct, tag="theft", omit_defaults=True):
    """What a raid will take, unless a victim blocks it."""

    haul: list[tuple[int, Goods]] = []
    card: tuple[int, str] | None = None
    from_outpost: bool = True


class Ask(msgspec.Struct, tag="ask", omit_defaults=True):
    """A question from `flow.QUESTIONS`, for one seat."""

    kind: str
    seat: int
    subject: str = ""
    # A seat or a count, as the question needs.
    number: int = 0


class Then(msgspec.Struct, tag="then", omit_defaults=True):
    """A step from `flow.STEPS`. It runs once the frames above it are settled."""

    step: str
    seat: int
    subject: str = ""
    # Colonies that have been given somewhere to go: whose, and where.
    moves: list[tuple[int, str]] = []


class Excess(msgspec.Struct, tag="excess"):
    """The turn has ended with too many resources."""


class Board(msgspec.Struct, omit_defaults=True):
    players: list[Player]
    ships: list[Ship]
    # Each territory's colonies, by seat.
    colonies: dict[str, list[int]]
    display: list[str]
    tally: Tally
    discards: list[str] = []
    # The territory that each field lies on.
    fields: dict[str, str] = {}
    frames: list[Landing | Raid | Excess | Theft | Ask | Then] = []
    over: bool = False
    # The second territory of a field that lies on a border.
    straddles: dict[str, str] = {}
    # Cards that have left the game.
    removed: list[str] = []
    # The tokens on a card.
    cargo: dict[str, Goods] = {}
    # The owner of a landed colony that is held off the planet.
    lifted: int | None = None
    # How many cards on top of each deck somebody has seen.
    scouted: dict[str, int] = {}
    # The asteroid at each position, or "" for a gap; and those put under the deck, top first.
    belt: list[str] = []
    under: list[str] = []
    # The factions still to be drafted, and the REV's territory.
    offered: list[str] = []
    rev: str = ""
    # An agenda that lies face up for this turn.
    foretold: str = ""
    has_sixth_ship: bool = False


class Held(msgspec.Struct, omit_defaults=True):
    """A face-down agenda."""

    agenda: str
    # How many of this turn's deeds were done before it was drawn.
    since: int = 0
    met: bool = False
    # Whether its owner wants it to stay face down when it is met.
    kept: bool = False
    # In how many rivals' turns running its owner has been raided.
    raided: int = 0


class Secrets(msgspec.Struct, omit_defaults=True):
    agendas: list[Held] = []
    # Agendas to choose one from, and cards seen on top of a deck.
    drawn: list[str] = []
    peek: list[str] = []


class Decks(msgspec.Struct, omit_defaults=True):
    tech: list[str]
    # The last two are in the box.
    asteroids: list[str] = []
    agendas: list[str] = []
    spent_agendas: list[str] = []


class Position(Protocol):
    """What a view and a turn have in common: enough to ask the rules anything public."""

    @property
    def rules(self) -> "Frontiers": ...

    @property
    def public(self) -> Board: ...


GameView: TypeAlias = View["Frontiers", Board, Secrets]
GameTurn: TypeAlias = Turn["Frontiers", Board, Secrets, Decks]
