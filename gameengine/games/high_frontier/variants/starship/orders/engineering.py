"""Engineer operations (Y.4A)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Flag, Name, Number
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import PROTIUM, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import grave_to_use
from gameengine.games.high_frontier.variants.starship.cards import (
    BERNAL_MASS,
    ENGINE,
    deck_of,
    is_engine,
)
from gameengine.games.high_frontier.variants.starship.chart import FUEL
from gameengine.games.high_frontier.variants.starship.losses import discard, lift
from gameengine.games.high_frontier.variants.starship.mutiny import (
    check_felony,
    commit_felony,
    crowded_out,
    enforce_berths,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    CARD,
    CARDS,
    DESPERATELY,
    PASSENGER,
    PASSENGERS,
    RESUME,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    HELM,
    LabOperation,
    check_control,
    check_cubes_exist,
    held,
)
from gameengine.games.high_frontier.variants.starship.points import note_placed, uses_cubes
from gameengine.games.high_frontier.variants.starship.professions import (
    ENGINEER,
    check_resume,
    suited,
)
from gameengine.games.high_frontier.variants.starship.state import (
    BERNAL,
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
_CUBES_FOR_A_BERNAL = 2


@dataclass(frozen=True, kw_only=True)
class _Engineering(LabOperation):
    jobs = (ENGINEER,)
    rule = "Y.4A"


def is_machine(at: Aboard, face: str) -> bool:
    return at.is_robot(face) or at.is_robonaut(face)


def _renew(at: Aboard, machine: Passenger) -> None:
    machine.age = 1
    if machine.invented:
        machine.jobs, machine.invented = suited(at, machine.face)[:1], False


@order("print {card} [as {resume}] [by {by}] [{lab}]", example="print Nanobot as spacewalker")
@dataclass(frozen=True)
class Print(_Engineering):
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
            _renew(trip, machine)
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
class Nanofacture(_Engineering):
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
        aboard = [*at.ship.stack, *(p.face for p in at.passengers)]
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


_DIRECTION = Name("direction", {"faster": "faster", "slower": "slower"})


@order(
    "reconfigure [{cubes} cubes] [{direction}] [by {by}] [{lab}] [{desperate}]",
    "reconfigure bernal [{direction}] [by {by}] [{lab}] [{desperate}]",
    example="reconfigure 2 cubes slower",
)
@dataclass(frozen=True)
class Reconfigure(_Engineering):
    """An engineer sheds 10 mass for every 2 cubes, or with no cubes named, for a Bernal. With
    Protium Fusion and a working engine, each 10 also makes the ship a step `faster` or `slower`."""

    cubes: Annotated[int, Number("number", least=2, most=40)] = 0
    direction: Annotated[str, _DIRECTION] = ""
    desperate: Annotated[bool, DESPERATELY] = False

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(cubes, way) for cubes in (2, 0) for way in ("", "faster", "slower"))

    @property
    def _units(self) -> int:
        return self.cubes // 2 or 1

    @property
    def _change(self) -> int:
        return self._units * {"": 0, "faster": 1, "slower": -1}[self.direction]

    def verify(self, at: Aboard) -> None:
        if at.ship.beehive:
            raise Refusal("A beehive tracks neither mass nor speed.", "Y.1B")
        if self.cubes % 2 or self.cubes > at.ship.cubes:
            raise Refusal(f"Cubes go in pairs, and you have {at.ship.cubes}.", self.rule)
        if not self.cubes and not at.ship.bernals:
            raise Refusal("The ship has no Bernal.", self.rule)
        if self.direction and not (at.knows(PROTIUM) and engine_works(at)):
            raise Refusal(
                "To change speed so, you need Protium Fusion and a working engine.", self.rule
            )
        if not 0 <= at.helm.step + self._change < len(at.chart.speeds):
            raise Refusal(f"From step {at.helm.step}, that leaves the speed track.", "Y.5A")
        check_control(at, CUBE if self.cubes else BERNAL, *[HELM] * bool(self.direction))
        check_felony(at, crowded_out(at, not self.cubes), desperate=self.desperate)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        if not commit_felony(trip, crowded_out(trip, not self.cubes), desperate=self.desperate):
            return
        for piece in [CUBE] * self.cubes or [BERNAL]:
            discard(trip, piece)
        trip.change_mass(-BERNAL_MASS * self._units)
        trip.helm.step += self._change
        spent = count(self.cubes, "cube") if self.cubes else "a Bernal"
        text = f"{trip.name(worker)} sheds {spent}: dry mass {trip.ship.dry}, wet {trip.ship.wet}"
        trip.tell("reconfigured", f"{text}, speed step {trip.helm.step}.", dry=trip.ship.dry)
        enforce_berths(trip, may_mutiny=False)


@order("drydock [{rebuild}] [except {spared}] [by {by}] [{lab}]", example="drydock and rebuild")
@dataclass(frozen=True)
class Drydock(_Engineering):
    """An engineer makes the Bernals and all non-humans age 1, and may rebuild a lost Bernal. A
    starship must be stopped at a fuel planet. A beehive pays a cube, and 2 more to rebuild."""

    rebuild: Annotated[bool, Flag("and rebuild", "rebuild")] = False
    spared: Annotated[tuple[str, ...], PASSENGERS] = ()

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return cls(), cls(rebuild=True)

    def _price(self, at: Aboard) -> int:
        return (1 + _CUBES_FOR_A_BERNAL * self.rebuild) * (at.ship.beehive and uses_cubes(at))

    def _machines(self, at: Aboard) -> list[Passenger]:
        spared = [at.passenger(name, self.rule) for name in self.spared]
        return [p for p in at.passengers if not at.is_human(p) and p not in spared]

    def verify(self, at: Aboard) -> None:
        if not at.ship.beehive and (at.helm.step or FUEL not in at.planets(at.helm.space)):
            raise Refusal("A drydock needs a dead stop at a fuel planet.", self.rule)
        if at.ship.cubes < self._price(at):
            raise Refusal(f"That takes {count(self._price(at), 'cube')}.", self.rule)
        if self.rebuild and at.ship.graveyard.count(BERNAL) < 1:
            raise Refusal("There is no Bernal in the graveyard.", self.rule)
        is_last = at.ship.graveyard.count(BERNAL) == 1
        if self.rebuild and self.lab and is_last and grave_to_use(at) == BERNAL:
            raise Refusal("The lab would use up the Bernal that you want to rebuild.", "Y.4G")
        check_control(at, BERNAL, *(p.face for p in self._machines(at)))

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        ship = trip.ship
        ship.cubes -= self._price(trip)
        ship.bernal_age = 1
        for machine in self._machines(trip):
            _renew(trip, machine)
        if self.rebuild:
            ship.graveyard.remove(BERNAL)
            ship.bernals += 1
            trip.change_mass(BERNAL_MASS)
        rebuilt = ", and rebuilds a Bernal" * self.rebuild
        trip.tell("drydock", f"{trip.name(worker)} renews the hull and the machines{rebuilt}.")


ORDERS = (Print, Nanofacture, Reconfigure, Drydock)
