"""A game's state is kept in three parts by who may know it, so that a view cannot hold a secret."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

Rules = TypeVar("Rules")
Public = TypeVar("Public")
Private = TypeVar("Private")
Hidden = TypeVar("Hidden")
_Part = TypeVar("_Part")


class Progress(msgspec.Struct):
    players: int
    round: int = 0
    turn: int = 0
    # Whose turn it is. Several seats can share one.
    seats: tuple[int, ...] = ()


class State(msgspec.Struct, Generic[Public, Private, Hidden]):
    """Every part is a `msgspec.Struct` of plain data. Sets are out: their order is not stored."""

    progress: Progress
    public: Public
    # What one seat alone knows, by seat.
    private: list[Private]
    # What nobody knows, such as the order of a deck.
    hidden: Hidden


@dataclass(slots=True)
class View(Generic[Rules, Public, Private]):
    """All that one reader may know. It shares memory with the state: read it, never write."""

    rules: Rules
    progress: Progress
    public: Public
    # None for a spectator.
    seat: int | None
    private: Private | None

    @property
    def me(self) -> int:
        if self.seat is None:
            raise ValueError("A spectator has no seat.")
        return self.seat

    @property
    def mine(self) -> Private:
        if self.private is None:
            raise ValueError("A spectator has no secrets.")
        return self.private

    def for_spectator(self) -> "View[Rules, Public, Private]":
        return View(self.rules, self.progress, self.public, None, None)


def snapshot_of(view: View[Rules, Public, Private]) -> View[Rules, Public, Private]:
    """A view that stays as it is when the game moves on."""
    private = None if view.private is None else _copy(view.private)
    return View(view.rules, _copy(view.progress), _copy(view.public), view.seat, private)


def _copy(part: _Part) -> _Part:
    return msgspec.json.decode(msgspec.json.encode(part), type=type(part))


def view_of(
    rules: Rules, state: State[Public, Private, Hidden], seat: int | None
) -> View[Rules, Public, Private]:
    private = None if seat is None else state.private[seat]
    return View(rules, state.progress, state.public, seat, private)
