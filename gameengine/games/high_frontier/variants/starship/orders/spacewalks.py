"""Spacewalker operations (Y.4E), for one's own ship or another that lies beside it (Y.1G)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Player
from gameengine.games.high_frontier.components.model import BLACK, RADIATOR
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import ENGINE, deck_of
from gameengine.games.high_frontier.variants.starship.losses import lift
from gameengine.games.high_frontier.variants.starship.orders.company import (
    is_docked,
    other_seats,
    other_ship,
)
from gameengine.games.high_frontier.variants.starship.orders.discoveries import check_shields
from gameengine.games.high_frontier.variants.starship.orders.slots import CARD
from gameengine.games.high_frontier.variants.starship.orders.work import (
    Operation,
    check_control,
    held,
)
from gameengine.games.high_frontier.variants.starship.points import note_placed
from gameengine.games.high_frontier.variants.starship.professions import SPACEWALKER
from gameengine.games.high_frontier.variants.starship.state import BERNAL, Passenger
from gameengine.games.high_frontier.variants.starship.turns import fuel_source

_TANKS_IN_A_DECATANK, _BEST_YIELD = 10, 5


@dataclass(frozen=True, kw_only=True)
class _Spacewalk(Operation):
    owner: Annotated[int | None, Player()] = None
    jobs = (SPACEWALKER,)
    rule = "Y.4E"

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(owner=owner) for owner in (None, *other_seats(at)))

    def concerns_others(self, at: Aboard) -> bool:
        return self.owner is not None

    def client(self, at: Aboard) -> Aboard:
        if self.owner is None:
            return at
        other = other_ship(at, self.owner)
        if not is_docked(at, other):
            raise Refusal("Both ships must be at a dead stop in one space.", "Y.1G")
        return other

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        self.serve(Voyage(trip.turn, self.client(trip).seat), worker)

    def serve(self, client: Voyage, worker: Passenger) -> None:
        raise NotImplementedError


@order("repair [the] [shields] [for {owner}] [by {by}]", example="repair shields")
@dataclass(frozen=True)
class Repair(_Spacewalk):
    """A spacewalker puts up the shields of all Bernals, if they have an electric generator."""

    def verify(self, at: Aboard) -> None:
        check_shields(self.client(at), self.rule)
        check_control(at, BERNAL)

    def serve(self, client: Voyage, worker: Passenger) -> None:
        client.ship.shielded = client.ship.bernals
        client.tell("shields up", f"{client.name(worker)} repairs the shields.")


@order("patch {radiator} [with {spare}] [for {owner}] [by {by}]", example="patch Tin Droplet")
@dataclass(frozen=True)
class Patch(_Spacewalk):
    """A spacewalker puts a radiator from your hand into the stack. It is heavy if you patch it
    `with` another black card, which goes under its deck."""

    radiator: Annotated[str, CARD]
    spare: Annotated[str, CARD] = ""

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        radiators = [face for face in at.ship.hand if at.face(face).deck == RADIATOR]
        return (cls(one, spare) for one in radiators for spare in ("", *at.ship.hand))

    def _cards(self, at: Aboard) -> tuple[str, str]:
        ship = at.ship
        radiators = [face for face in ship.hand if at.face(face).deck == RADIATOR]
        radiator = held(at, self.radiator, radiators, "a radiator in the hand", self.rule)
        others = [f for f in at.cards_owned if f != radiator]
        black = [f for f in others if at.face(f).side == BLACK and deck_of(at.face(f)) != ENGINE]
        return radiator, self.spare and held(at, self.spare, black, "a spare black card", self.rule)

    def verify(self, at: Aboard) -> None:
        self._cards(self.client(at))

    def serve(self, client: Voyage, worker: Passenger) -> None:
        radiator, spare = self._cards(client)
        lift(client, radiator)
        if spare:
            lift(client, spare)
            decks.put_under(client, client.cards.plain(spare))
            radiator = client.face(radiator).heavier or radiator
        client.ship.stack.append(radiator)
        note_placed(client, radiator)
        client.tell(
            "patched", f"{client.name(worker)} fits {client.name(radiator)}.", card=radiator
        )


def _tanks(at: Aboard, worker: Passenger) -> int:
    isru = at.face(worker).isru
    return 0 if isru is None else _TANKS_IN_A_DECATANK * max(_BEST_YIELD - isru, 0)


@order("refuel [for {owner}] [by {by}]", example="refuel")
@dataclass(frozen=True)
class Refuel(_Spacewalk):
    """At a dead stop at a fuel planet, a spacewalker adds 10 tanks for each point by which its
    ISRU is under 5. An S engine needs a gas giant instead."""

    def preference(self, at: Aboard, worker: Passenger) -> tuple[int, ...]:
        return -_tanks(at, worker), *super().preference(at, worker)

    def objection(self, at: Aboard, worker: Passenger) -> str:
        wet, tanks = self.client(at).ship.wet, _tanks(at, worker)
        gains = at.chart.on_strip(wet + tanks) > wet
        return (
            "" if gains else f"makes {tanks} tanks, which do not reach the next step of the strip"
        )

    def verify(self, at: Aboard) -> None:
        client = self.client(at)
        if client.ship.beehive:
            raise Refusal("A beehive tracks no fuel.", "Y.1B")
        if at.helm.step or fuel_source(client) not in at.planets(at.helm.space):
            raise Refusal(f"That engine needs a dead stop at a {fuel_source(client)}.", self.rule)

    def serve(self, client: Voyage, worker: Passenger) -> None:
        ship, tanks = client.ship, _tanks(client, worker)
        ship.wet = client.chart.on_strip(ship.wet + tanks)
        text = f"{client.name(worker)} adds {tanks} tanks: wet mass {ship.wet}."
        client.tell("refuelled", text, wet=ship.wet)


ORDERS = (Repair, Patch, Refuel)
