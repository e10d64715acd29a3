"""Wisps from ship to ship, and the same exchanges by spacewalk (Y.1G, Y.4F)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import (
    BLACK_DECKS,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.exploration import WISP_RANGE
from gameengine.games.high_frontier.variants.starship.orders import discoveries
from gameengine.games.high_frontier.variants.starship.orders.company import (
    is_docked,
    other_seats,
    other_ship,
)
from gameengine.games.high_frontier.variants.starship.orders.network import RULE, Network
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    BREAKTHROUGH,
    CARDS,
)
from gameengine.games.high_frontier.variants.starship.professions import NETWORK, SPACEWALKER, holds
from gameengine.games.high_frontier.variants.starship.state import Passenger


def _why_no_wisp(at: Aboard, other: Aboard) -> str:
    if at.chart.distances(at.helm.space)[other.helm.space] > WISP_RANGE:
        return f"cannot reach a ship more than {WISP_RANGE} spaces away"
    if not any(holds(other, p, NETWORK) for p in other.alert):
        return "finds no alert networker on that ship"
    return (
        "cannot call while either ship is under red rule"
        if "red" in (at.polity, other.polity)
        else ""
    )


@order("hail {owner} [by {by}]", example="hail @2")
@dataclass(frozen=True)
class Hail(Network):
    """A networker trades news with another ship's. Every passenger on both sheds 1 stress."""

    owner: Annotated[int, Player()]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, other_seats(at))

    def concerns_others(self, at: Aboard) -> bool:
        return True

    def verify(self, at: Aboard) -> None:
        other_ship(at, self.owner, must_agree=False)

    def objection(self, at: Aboard, worker: Passenger) -> str:
        return _why_no_wisp(at, Aboard(at, self.owner))

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        for passenger in (*trip.passengers, *Aboard(trip, self.owner).passengers):
            passenger.stress = max(passenger.stress - 1, 0)
        trip.tell("hailed", f"News from {who(self.owner)} takes 1 stress from all on both ships.")


@dataclass(frozen=True, kw_only=True)
class _Copy(Network):
    owner: Annotated[int, Player()]
    jobs = (NETWORK, SPACEWALKER)

    def concerns_others(self, at: Aboard) -> bool:
        return True

    def usable_jobs(self, at: Aboard, worker: Passenger) -> tuple[str, ...]:
        other = Aboard(at, self.owner)
        return self.jobs if is_docked(at, other) and other.alert else self.jobs[:1]

    def objection(self, at: Aboard, worker: Passenger) -> str:
        walks = SPACEWALKER in self.usable_jobs(at, worker) and holds(at, worker, SPACEWALKER)
        return "" if walks else _why_no_wisp(at, Aboard(at, self.owner))


@order("learn {breakthrough} from {owner} [by {by}]", example="learn Ecology from @2")
@dataclass(frozen=True)
class Learn(_Copy):
    """For a cube, a networker copies a breakthrough from a ship that permits it. A spacewalker
    can too, when both ships have stopped in one space."""

    breakthrough: Annotated[str, BREAKTHROUGH]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        ships = at.public.ships
        return (cls(b, owner=seat) for seat in other_seats(at) for b in ships[seat].breakthroughs)

    def verify(self, at: Aboard) -> None:
        if not other_ship(at, self.owner).knows(self.breakthrough):
            raise Refusal(f"{who(self.owner)} does not have that breakthrough.", RULE)
        discoveries.check_unknown(at, self.breakthrough)
        discoveries.check_cube(at, RULE)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        discoveries.achieve(trip, self.breakthrough)


def _black_cards(at: Aboard) -> list[str]:
    faces = at.cards_owned
    return [at.cards.plain(face) for face in faces if deck_of(at.face(face)) in BLACK_DECKS]


@order("copy {cards} from {owner} [by {by}]", example="copy Nanobot from @2")
@dataclass(frozen=True)
class Copy(_Copy):
    """For a cube, a networker copies up to three black cards of mass 5 in all from a ship that
    permits it. They must still be in your own decks. A spacewalker can too, as with `learn`."""

    cards: Annotated[tuple[str, ...], CARDS]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        seats = other_seats(at) if at.ship.cubes else ()
        return (cls((card,), owner=s) for s in seats for card in _black_cards(Aboard(at, s)))

    def _faces(self, at: Aboard) -> list[str]:
        theirs = _black_cards(other_ship(at, self.owner))
        shared = [face for face in theirs if face in at.ship.decks[deck_of(at.face(face))].cards]
        faces = [at.among(name, shared) for name in self.cards]
        if not all(faces):
            raise Refusal(
                f"Each must be a black card that {who(self.owner)} has, and is in your decks.", RULE
            )
        return faces

    def verify(self, at: Aboard) -> None:
        discoveries.check_library(at, self._faces(at), RULE)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        faces = self._faces(trip)
        trip.ship.cubes -= 1
        discoveries.add_to_library(trip, faces)
        for name in dict.fromkeys(deck_of(trip.face(face)) for face in faces):
            decks.shuffle_below_top(trip, name)


ORDERS = (Hail, Learn, Copy)
