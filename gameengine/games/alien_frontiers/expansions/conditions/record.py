"""What an agenda's condition may look at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.state import Board, Deed, Position


@dataclass(frozen=True)
class Record:
    """One seat's place in the game, and what has been done since it drew an agenda."""

    at: Position
    seat: int
    deeds: Sequence[Deed] = ()
    # How many of the deeds came before the last order.
    older: int = 0
    # In how many rivals' turns running, before this one, the seat has been raided.
    raided_running: int = 0

    @property
    def board(self) -> Board:
        return self.at.public

    @property
    def cards(self) -> set[str]:
        return set(self.board.players[self.seat].cards)

    @property
    def controlled(self) -> list[str]:
        return planet.controlled(self.board, self.seat)

    @property
    def occupied(self) -> list[str]:
        return [territory for territory in self.board.colonies if self.colonies(territory)]

    def colonies(self, territory: str) -> int:
        return self.board.colonies[territory][self.seat]

    def rivals_on(self, territory: str) -> int:
        return sum(self.board.colonies[territory]) - self.colonies(territory)

    def did(self, kind: str, what: str | None = None, *, just: bool = False) -> list[Deed]:
        deeds = self.deeds[self.older :] if just else self.deeds
        return [
            d for d in deeds if (d.kind, d.seat) == (kind, self.seat) and what in (None, d.what)
        ]

    def total(self, kind: str) -> int:
        return sum(deed.amount for deed in self.did(kind))

    def docked(self, place: str) -> list[int]:
        return [s.value for s in fleet.ships_at(self.board, place) if s.pilot == self.seat]

    def is_full(self, place: str) -> bool:
        return not self.at.rules.facilities[place].free_berths(self.at, self.seat)

    @property
    def roll(self) -> list[int]:
        return [int(value) for deed in self.did("rolled") for value in deed.what]


Condition = Callable[[Record], object]
