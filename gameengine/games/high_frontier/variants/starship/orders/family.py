"""Biotech and domestic operations (Y.4G, Y.4H)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Flag
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.variants.starship.aboard import ECOLOGY, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import (
    BIRTH,
    VAT_GROWN,
    draw_colonist,
    may_be_parent,
    possible_children,
    try_for_a_child,
)
from gameengine.games.high_frontier.variants.starship.cards import PURPLE
from gameengine.games.high_frontier.variants.starship.orders.slots import PASSENGER, THING
from gameengine.games.high_frontier.variants.starship.orders.work import (
    Operation,
    ShipOrder,
    check_control,
)
from gameengine.games.high_frontier.variants.starship.professions import BIOTECH, DOMESTIC
from gameengine.games.high_frontier.variants.starship.risks import chance_below, percent
from gameengine.games.high_frontier.variants.starship.state import Passenger


@order("bioengineer [by {by}]", example="bioengineer")
@dataclass(frozen=True)
class Bioengineer(Operation):
    """In a beehive, a biotech grows a random colonist in the vats. A discontented one mutinies,
    unless you have Neurology under red rule."""

    jobs = (BIOTECH,)
    rule = "Y.4G"

    def verify(self, at: Aboard) -> None:
        if not at.ship.beehive:
            raise Refusal("On a starship, biotechs do that only when you `colonize`.", self.rule)
        if not at.ship.decks[COLONIST].top:
            raise Refusal("The colonist deck is empty.", self.rule)

    def chances(self, at: Aboard) -> str:
        cards = at.ship.decks[COLONIST].cards
        content = sum(at.cards.colour(card) == at.polity for card in cards)
        return f"{content} of the {len(cards)} colonists in the deck would be content."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        draw_colonist(trip, VAT_GROWN, sorted(trip.ship.decks[COLONIST].cards), "")


@order("marry {one} and|to {other} [by {by}]", example="marry crew and Malcolm")
@dataclass(frozen=True)
class Marry(Operation):
    """A domestic takes 1 stress from each of two alert humans."""

    one: Annotated[str, PASSENGER]
    other: Annotated[str, PASSENGER]
    jobs = (DOMESTIC,)
    rule = "Y.4H"

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        humans = sorted(at.alert_humans, key=lambda p: -p.stress)
        return (cls(one.face, other.face) for one, other in combinations(humans, 2))

    def _couple(self, at: Aboard) -> list[Passenger]:
        return [at.passenger(name, self.rule) for name in (self.one, self.other)]

    def verify(self, at: Aboard) -> None:
        couple = self._couple(at)
        if couple[0] is couple[1] or not all(p in at.alert_humans for p in couple):
            raise Refusal("A marriage takes two alert humans.", self.rule)
        if any(map(at.is_robot, couple)) and at.polity != PURPLE:
            raise Refusal(f"Robots marry only while the politics is {at.cards.centre}.", self.rule)
        check_control(at, *(p.face for p in couple))

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        couple = self._couple(trip)
        for spouse in couple:
            spouse.stress = max(spouse.stress - 1, 0)
        trip.tell("marriage", f"{trip.names(couple)} marry, and each sheds 1 stress.")


@order("parent|parenthood [by {by}] [{retires}]", example="parent")
@dataclass(frozen=True)
class Parent(Operation):
    """A domestic aged 2 or more has a child, on a roll above its age. On a starship that uses up a
    card in the graveyard. With no berth free the child goes into the vats, or with `and retire`,
    the parent. You may `school` the child at once."""

    retires: Annotated[bool, Flag("and retire")] = False
    jobs = (DOMESTIC,)
    rule = "Y.4H"

    def preference(self, at: Aboard, worker: Passenger) -> tuple[int, ...]:
        return worker.age, worker.stress

    def objection(self, at: Aboard, worker: Passenger) -> str:
        return "" if may_be_parent(at, worker) else "is too young, or a robot"

    def verify(self, at: Aboard) -> None:
        if not at.ship.beehive and not at.ship.graveyard:
            raise Refusal("On a starship a child needs a card in the graveyard.", self.rule)
        if not possible_children(at):
            raise Refusal("The deck has no colonist who could be born.", self.rule)

    def chances(self, at: Aboard) -> str:
        age = self.worker(at).age
        chance = 1 - chance_below(age + 1, 1 + at.knows(ECOLOGY))
        return f"It needs more than {age}: {percent(chance)}."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        if not try_for_a_child(trip, worker, BIRTH, retires=self.retires):
            trip.fail("no child was born")


@order("recycle {grave}", example="recycle Bernal")
@dataclass(frozen=True)
class Recycle(ShipOrder):
    """Names the card in the graveyard that the next birth or wet nano lab uses up. Otherwise that
    is the heaviest human. It takes no operation."""

    grave: Annotated[str, THING]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return ()

    def verify(self, at: Aboard) -> None:
        if not at.among(self.grave, at.ship.graveyard):
            raise Refusal("Name a card that is in the graveyard.", "Y.4G")

    def carry_out(self, trip: Voyage) -> None:
        grave = trip.ship.next_grave = trip.among(self.grave, trip.ship.graveyard)
        trip.tell("recycle", f"{trip.name(grave)} is the next to be used up.", card=grave)


ORDERS = (Bioengineer, Marry, Parent, Recycle)
