"""What all operations share: who performs one, and what it costs them (Y.2A)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Flag
from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship import precedence
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage, aboard, voyage
from gameengine.games.high_frontier.variants.starship.births import use_grave
from gameengine.games.high_frontier.variants.starship.orders.slots import PASSENGER
from gameengine.games.high_frontier.variants.starship.points import controller, uses_cubes
from gameengine.games.high_frontier.variants.starship.professions import (
    BIOTECH,
    disk,
    holds,
    why_idle,
    worker_called,
)
from gameengine.games.high_frontier.variants.starship.risks import chance_below, percent
from gameengine.games.high_frontier.variants.starship.state import WORKING, Passenger, Turn, View

HELM = ""


def is_permitted(at: Aboard, owner: int) -> bool:
    until = at.public.players[owner].permits.get(at.seat)
    return owner == at.seat or (until is not None and not 0 < until < at.progress.round)


def check_control(at: Aboard, *cards: str) -> None:
    for card in cards:
        if not is_permitted(at, owner := controller(at, card)):
            what = at.name(card) if card else "the helm"
            raise Refusal(f"{who(owner)} controls {what}, and must `permit` you first.", "Y.8D")


def check_cubes_exist(at: Aboard) -> None:
    if not uses_cubes(at):
        raise Refusal("With conservation of mass there are no factory cubes.", "Y.8C")


def own_passenger(at: Aboard, named: str, rule: str) -> Passenger:
    passenger = at.passenger(named, rule)
    if (owner := controller(at, passenger.face)) != at.seat:
        raise Refusal(f"{who(owner)} gives the orders to {at.name(passenger)}.", "Y.8D")
    return passenger


def own_passengers(at: Aboard) -> list[Passenger]:
    return [p for p in at.passengers if controller(at, p.face) == at.seat]


def held(at: Aboard, named: str, faces: Iterable[str], where: str, rule: str) -> str:
    """The face of a named card, which must be among these and under the player's control."""
    face = at.among(named, faces)
    if not face:
        name = at.name(at.player.crew if named == "crew" else named)
        raise Refusal(f"{name} is not {where}.", rule)
    check_control(at, face)
    return face


class ShipOrder(Order):
    """An order that reads the player's ship."""

    listed = 4

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(),)

    def verify(self, at: Aboard) -> None:
        """Raises `Refusal`."""

    def concerns_others(self, at: Aboard) -> bool:
        """Whether it may explore, or deals with another ship."""
        return False

    def carry_out(self, trip: Voyage) -> None:
        raise NotImplementedError

    def chances(self, at: Aboard) -> str:
        return ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return cls.offers(aboard(view))

    def check(self, view: View) -> None:
        self.verify(aboard(view))

    def apply(self, turn: Turn) -> None:
        trip = voyage(turn)
        if self.concerns_others(trip) and precedence.ships_ahead(trip):
            precedence.queue(trip, self)
        else:
            self.carry_out(trip)

    def odds(self, view: View) -> str:
        return self.chances(aboard(view))


@dataclass(frozen=True, kw_only=True)
class Operation(ShipOrder):
    """With no `by`, the worker is the oldest if age helps, and else whoever suffers least."""

    by: Annotated[str, PASSENGER] = ""

    jobs: ClassVar[tuple[str, ...]]
    rule: ClassVar[str]
    likes_age: ClassVar[bool] = False

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        at = aboard(view)
        is_staffed = any(not why_idle(at, p, job) for p in at.alert for job in cls.jobs)
        return cls.offers(at) if is_staffed else ()

    def usable_jobs(self, at: Aboard, worker: Passenger) -> tuple[str, ...]:
        return self.jobs

    def objection(self, at: Aboard, worker: Passenger) -> str:
        """Why this worker will not do, whatever its professions."""
        return ""

    def preference(self, at: Aboard, worker: Passenger) -> tuple[int, ...]:
        return -worker.age * self.likes_age, at.face(worker).human, worker.stress

    def staff(self, at: Aboard) -> tuple[Passenger, str]:
        crew = [own_passenger(at, self.by, self.rule)] if self.by else own_passengers(at)
        reasons = []
        for worker in sorted(crew, key=lambda p: self.preference(at, p)):
            for job in self.usable_jobs(at, worker):
                why = why_idle(at, worker, job) or self.objection(at, worker)
                if not why:
                    return worker, job
                if self.by or holds(at, worker, job):
                    reasons.append(f"{at.name(worker)} {why}.")
        jobs = self.usable_jobs(at, crew[0]) if crew else self.jobs
        wanted = f"That takes an alert {join_with([*map(worker_called, jobs)], 'or')}."
        raise Refusal(" ".join([wanted, *dict.fromkeys(reasons[:2])]), self.rule)

    def worker(self, at: Aboard) -> Passenger:
        return self.staff(at)[0]

    def check(self, view: View) -> None:
        at = aboard(view)
        self.verify(at)
        self.staff(at)

    def carry_out(self, trip: Voyage) -> None:
        worker, job = self.staff(trip)
        worker.doing = worker.doing or WORKING
        worker.used.append(disk(job))
        self.perform(trip, worker)
        worker.stress += trip.face(worker).human  # After the operation (Y.3D).

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        raise NotImplementedError

    def odds_against_age(self, at: Aboard) -> str:
        worker = self.worker(at)
        chance = percent(chance_below(worker.age))
        return f"{at.name(worker)} must roll less than its age of {worker.age}: {chance}."


@dataclass(frozen=True, kw_only=True)
class LabOperation(Operation):
    """A biotech can perform it too, for a card from the graveyard (Y.4G)."""

    lab: Annotated[bool, Flag("in lab", "in the lab")] = False

    def usable_jobs(self, at: Aboard, worker: Passenger) -> tuple[str, ...]:
        return (BIOTECH,) if self.lab else self.jobs

    def check(self, view: View) -> None:
        if self.lab and not aboard(view).ship.graveyard:
            raise Refusal("The wet nano lab needs a card in the graveyard.", "Y.4G")
        super().check(view)

    def carry_out(self, trip: Voyage) -> None:
        if self.lab:
            use_grave(trip)
            trip.tell("wet lab", "The wet nano lab uses up a card from the graveyard.")
        super().carry_out(trip)


def beats_age(trip: Voyage, worker: Passenger, what: str) -> bool:
    roll = trip.roll("operation")
    outcome = "succeeds" if roll < worker.age else "fails"
    text = f"{trip.name(worker)}, aged {worker.age}, rolls {roll} for {what}: it {outcome}."
    trip.tell("age roll", text, roll=roll)
    if roll >= worker.age:
        trip.fail(f"the roll for {what} failed")
    return roll < worker.age
