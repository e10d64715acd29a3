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
        parts = [f"{amount} {kind}" for kind, amount in self._asdict().items() if amount]
        return " and ".join(parts) or "nothing"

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


class Player(msgspec.Struct, omit_defaults=True):
    # Not yet landed. One on the Colonist Hub is among them.
    colonies: int
    fuel: int = 0
    ore: int = 0
    # The circle that this player's colony has reached on the Colonist Hub, or 0.
    circle: int = 0
    tech: list[str] = []

    @property
    def goods(self) -> Goods:
        return Goods(self.fuel, self.ore)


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


class Landing(msgspec.Struct, tag="landing"):
    """A colony is paid for and needs a territory."""


class Raid(msgspec.Struct, tag="raid"):
    """Raiders have docked and need a target."""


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
    frames: list[Landing | Raid | Excess] = []
    over: bool = False


class Secrets(msgspec.Struct, omit_defaults=True):
    """No player has a secret in Classic Mode."""


class Decks(msgspec.Struct):
    tech: list[str]


class Position(Protocol):
    """What a view and a turn have in common: enough to ask the rules anything public."""

    @property
    def rules(self) -> "Frontiers": ...

    @property
    def public(self) -> Board: ...


GameView: TypeAlias = View["Frontiers", Board, Secrets]
GameTurn: TypeAlias = Turn["Frontiers", Board, Secrets, Decks]
