"""Engineer operations on cards: printing them, and making cubes of them (Y.4A)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import (
    ENGINE,
    deck_of,
    is_engine,
)
from gameengine.games.high_frontier.variants.starship.losses import discard, lift
from gameengine.games.high_frontier.variants.starship.mutiny import (
    check_felony,
    commit_felony,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    CARD,
    CARDS,
    DESPERATELY,
    PASSENGER,
    RESUME,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    LabOperation,
    check_control,
    check_cubes_exist,
    held,
)
from gameengine.games.high_frontier.variants.starship.points import note_placed
from gameengine.games.high_frontier.variants.starship.professions import (
    ENGINEER,
    check_resume,
    suited,
)
from gameengine.games.high_frontier.variants.starship.state import (
    CUBE,
    DONE,
    OLDEST,
    Passenger,
)
from gameengine.games.high_frontier.variants.starship.supports import (
    engine_works,
    in_words,
    is_supported,
    lacks,
    supports_among,
    supports_for,
)

_WORN_FOR_PRINTING = OLDEST - 1


@dataclass(frozen=True, kw_only=True)
class Engineering(LabOperation):
    jobs = (ENGINEER,)
    rule = "Y.4A"


def is_machine(at: Aboard, face: str) -> bool:
    return at.is_robot(face) or at.is_robonaut(face)


def renew(at: Aboard, machine: Passenger) -> None:
    machine.age = 1
    if machine.invented:
        machine.jobs, machine.invented = suited(at, machine.face)[:1], False


@order("print {card} [as {resume}] [by {by}] [{lab}]", example="print Nanobot as spacewalker")
@dataclass(frozen=True)
class Print(Engineering):
    """An engineer builds a black card from your hand, or makes a robot or robonaut young again.
    A robot takes 2 stress if the Bernals are gone, or aged 9 or more."""

    card: Annotated[str, CARD]
    resume: Annotated[tuple[str, ...], RESUME] = ()

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, [*at.ship.hand, *(p.face for p in at.passengers if p.age > 1)])

    def _face(self, at: Aboard) -> str:
        faces = [*at.ship.hand, *(p.face for p in at.passengers)]
        return held(at, self.card, faces, "in your hand or on the age track", self.rule)

    def verify(self, at: Aboard) -> None:
        face = self._face(at)
        if at.face(face).side != BLACK:
            raise Refusal(
                f"Only black cards can be printed, and {at.name(face)} is none.", self.rule
            )
        if is_machine(at, face):
            check_resume(at, face, (), self.resume)
        elif self.resume:
            raise Refusal(f"{at.name(face)} is no passenger, so it has no profession.", "Y.3A")
        if deck_of(at.face(face)) == ENGINE and not is_supported(at, face):
            needs = in_words(*lacks(at, face))
            raise Refusal(f"To rebuild {at.name(face)}, the ship first needs {needs}.", "Y.2B")

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        face, ship = self._face(trip), trip.ship
        text = f"{trip.name(worker)} prints {trip.name(face)}"
        if face in ship.hand:
            lift(trip, face)
            note_placed(trip, face)
            if is_machine(trip, face):
                ship.passengers.append(Passenger(face, 1, doing=DONE))
            else:
                ship.stack.append(face)
                ship.engine = face if is_engine(trip.face(face)) else ship.engine
        if machine := trip.find(face):
            renew(trip, machine)
            if self.resume and machine.used:
                machine.doing = DONE
            machine.jobs = [*self.resume] or machine.jobs or suited(trip, face)[:1]
            is_stressed = trip.is_robot(face) and trip.hull_is_worn(_WORN_FOR_PRINTING)
            machine.stress += 2 * is_stressed
            text += f" as {join_with(machine.jobs)}, aged 1{', with 2 more stress' * is_stressed}"
        trip.tell("printed", f"{text}.", card=face)


@order(
    "nanofacture {card} [using {parts}] [by {by}] [{lab}] [{desperate}]",
    example="nanofacture Nanobot",
)
@dataclass(frozen=True)
class Nanofacture(Engineering):
    """An engineer turns a robonaut or robot, with its supports, into a factory cube. They leave
    the game. Supports that your engine needs are taken only if you name them after `using`."""

    card: Annotated[str, PASSENGER]
    parts: Annotated[tuple[str, ...], CARDS] = ()
    desperate: Annotated[bool, DESPERATELY] = False

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(p.face) for p in at.passengers if is_machine(at, p.face))

    def objection(self, at: Aboard, worker: Passenger) -> str:
        is_itself = worker is at.find(self.card) and at.is_promoted(worker)
        return "is promoted, and cannot sacrifice itself" if is_itself else ""

    def _supports(self, at: Aboard, face: str) -> tuple[str, ...]:
        aboard = at.cards_aboard
        if (fewest := supports_for(at, face)) is None:
            raise Refusal(f"{at.name(face)} needs {in_words(*lacks(at, face))}.", self.rule)
        if self.parts:
            named = [held(at, name, aboard, "aboard", self.rule) for name in self.parts]
            if (chosen := supports_among(at, face, named)) is None:
                raise Refusal(f"Those are not all that {at.name(face)} needs.", self.rule)
            return chosen
        vital = (supports_for(at, at.ship.engine) or ()) if engine_works(at) else ()
        if supports_among(at, at.ship.engine, set(aboard) - set(fewest)) is not None:
            return fewest
        if (chosen := supports_among(at, face, set(aboard) - set(vital))) is None:
            raise Refusal(
                "That would use up supports that your engine needs. To do it all the same, add "
                f"`using {', '.join(at.name(at.cards.plain(part)) for part in fewest)}`.",
                self.rule,
            )
        return chosen

    def verify(self, at: Aboard) -> None:
        check_cubes_exist(at)
        machine = at.passenger(self.card, self.rule)
        if not is_machine(at, machine.face):
            raise Refusal("Only a robonaut or a robot can become a cube.", self.rule)
        check_control(at, machine.face, *self._supports(at, machine.face))
        check_felony(at, [machine] * at.is_human(machine), desperate=self.desperate)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        machine = trip.passenger(self.card, self.rule)
        supports = self._supports(trip, machine.face)
        if not commit_felony(trip, [machine] * trip.is_human(machine), desperate=self.desperate):
            return
        if machine not in trip.passengers:
            return
        text = f"{trip.name(worker)} makes a cube of {trip.names([machine, *supports])}."
        discard(trip, machine.face)
        for face in supports:
            carrier = trip.find(face)
            if carrier and trip.is_human(carrier):
                carrier.lacks_reactor = True
            elif carrier:
                lift(trip, face)
                decks.put_under(trip, face)
            elif face in trip.ship.stack:
                discard(trip, face)
        trip.ship.cubes += 1
        note_placed(trip, CUBE)
        trip.tell("cube", text, card=machine.face)


ORDERS = (Print, Nanofacture)
