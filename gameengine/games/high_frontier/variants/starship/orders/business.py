"""Business operations (Y.4C), and recruiting at Sol (Y.7A)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import embark
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.losses import discard
from gameengine.games.high_frontier.variants.starship.orders.slots import JOB, PASSENGER, POLITY
from gameengine.games.high_frontier.variants.starship.orders.work import (
    Operation,
    beats_age,
    check_control,
)
from gameengine.games.high_frontier.variants.starship.professions import (
    BUSINESS,
    DOMESTIC,
    JOBS,
    check_resume,
    suited,
)
from gameengine.games.high_frontier.variants.starship.risks import chance_below, percent
from gameengine.games.high_frontier.variants.starship.state import BERNAL, DONE, Passenger


@dataclass(frozen=True, kw_only=True)
class _Business(Operation):
    jobs = (BUSINESS,)
    rule = "Y.4C"


@order("service|serve {client} [by {by}]", example="service Malcolm")
@dataclass(frozen=True)
class Service(_Business):
    """A business passenger halves a human's stress, even in the vats, or a robonaut's age."""

    client: Annotated[str, PASSENGER]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(p.face) for p in at.passengers if p.stress or at.is_robonaut(p))

    def verify(self, at: Aboard) -> None:
        client = at.passenger(self.client, self.rule)
        if not at.is_human(client) and not at.is_robonaut(client):
            raise Refusal("Services are for humans and robonauts.", self.rule)
        check_control(at, client.face)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        client = trip.passenger(self.client, self.rule)
        if trip.is_robonaut(client):
            client.age = (client.age + 1) // 2
        else:
            client.stress //= 2
        now = f"age {client.age}" if trip.is_robonaut(client) else f"stress {client.stress}"
        trip.tell("service", f"{trip.name(worker)} brings {trip.name(client)} down to {now}.")


@order("mentor {pupil} as {job} [by {by}]", example="mentor Malcolm as domestic")
@dataclass(frozen=True)
class Mentor(_Business):
    """A business passenger gives an alert human a second profession, which it can use at once."""

    pupil: Annotated[str, PASSENGER]
    job: Annotated[str, JOB]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(p.face, job) for p in at.alert_humans for job in suited(at, p.face))

    def verify(self, at: Aboard) -> None:
        pupil = at.passenger(self.pupil, self.rule)
        if pupil not in at.alert_humans:
            raise Refusal("Only an alert human can have a mentor.", self.rule)
        check_resume(at, pupil.face, pupil.jobs, [self.job])
        check_control(at, pupil.face)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        pupil = trip.passenger(self.pupil, self.rule)
        pupil.jobs.append(self.job)
        trip.tell("mentor", f"{trip.name(worker)} trains {trip.name(pupil)} as {self.job}.")


@order("activism [to] {spot} [by {by}]", example="activism Nationalism")
@dataclass(frozen=True)
class Activism(_Business):
    """A business passenger moves the politics one spot, but not to the centre."""

    spot: Annotated[str, POLITY]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        steps = at.cards.steps_from(at.ship.politics)
        return (cls(spot) for spot in steps if steps[spot] == 1 and spot != at.cards.centre)

    def verify(self, at: Aboard) -> None:
        spots = [offer.spot for offer in self.offers(at)]
        if self.spot not in spots:
            reach = join_with(spots, "or")
            raise Refusal(f"From {at.ship.politics}, activism leads to {reach}.", self.rule)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        trip.ship.politics = self.spot
        text = f"{trip.name(worker)} moves the politics to {self.spot}."
        trip.tell("politics", text, spot=self.spot)


def _purple_cards(at: Aboard) -> int:
    faces = at.cards_aboard
    return at.ship.shielded + sum(map(at.is_promoted, faces))


@order("suffrage [by {by}]", example="suffrage")
@dataclass(frozen=True)
class Suffrage(_Business):
    """A business passenger moves the politics to the centre, where robots may be promoted, on a
    roll no higher than the number of purple cards aboard."""

    def verify(self, at: Aboard) -> None:
        if at.ship.politics == at.cards.centre:
            raise Refusal(f"The politics is {at.cards.centre} already.", self.rule)

    def chances(self, at: Aboard) -> str:
        cards = _purple_cards(at)
        return f"It needs {cards} or less: {percent(chance_below(cards + 1))}."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        roll, most = trip.roll("operation"), _purple_cards(trip)
        if roll <= most:
            trip.ship.politics = trip.cards.centre
        else:
            trip.fail("the suffrage failed")
        text = f"{trip.name(worker)} rolls {roll} for suffrage, with {most} purple aboard."
        trip.tell("suffrage", f"{text} The politics is {trip.ship.politics}.", roll=roll)


@order(
    "invent {robonaut} as {job} from {robot} [by {by}]",
    example="invent Nanobot as pilot from Smart Pets",
)
@dataclass(frozen=True)
class Invent(_Business):
    """On a roll less than its age, a business passenger discards a robot to give a robonaut a new
    profession. As a pilot it has drogue brakes."""

    robonaut: Annotated[str, PASSENGER]
    job: Annotated[str, JOB]
    robot: Annotated[str, PASSENGER]
    likes_age = True

    @staticmethod
    def _robots(at: Aboard) -> list[str]:
        faces = [*at.ship.hand, *(p.face for p in at.passengers)]
        return [face for face in faces if at.is_robot(face) and not at.is_promoted(face)]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        robonauts = [p.face for p in at.alert if at.is_robonaut(p)]
        return (
            cls(one, job, robot) for robot in cls._robots(at) for one in robonauts for job in JOBS
        )

    def verify(self, at: Aboard) -> None:
        robonaut = at.passenger(self.robonaut, self.rule)
        if not at.is_robonaut(robonaut) or not robonaut.jobs:
            raise Refusal(f"{at.name(robonaut)} is no robonaut that is powered up.", self.rule)
        if self.job in (BUSINESS, DOMESTIC):
            raise Refusal("A robonaut can be neither in business nor a domestic.", self.rule)
        if not (robot := at.among(self.robot, self._robots(at))):
            raise Refusal("It takes an unpromoted robot, aboard or in your hand.", self.rule)
        check_control(at, robonaut.face, robot)

    def chances(self, at: Aboard) -> str:
        return self.odds_against_age(at)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        if beats_age(trip, worker, "an invention"):
            robonaut, robot = (
                trip.passenger(self.robonaut, self.rule),
                trip.among(self.robot, self._robots(trip)),
            )
            robonaut.jobs, robonaut.invented = [self.job], True
            robonaut.doing = DONE if robonaut.used else robonaut.doing
            discard(trip, robot)
            text = f"{trip.name(robot)} is used up to make {trip.name(robonaut)} {self.job}."
            trip.tell("invented", text, card=robonaut.face)


@order("recruit [by {by}]", example="recruit")
@dataclass(frozen=True)
class Recruit(_Business):
    """At a dead stop at Sol, a business passenger replaces every human in the graveyard."""

    rule = "Y.7A"

    def verify(self, at: Aboard) -> None:
        if at.helm.step or at.helm.space != SOL:
            raise Refusal("You can recruit only at a dead stop at Sol.", self.rule)
        if at.ship.earth_is_lost:
            raise Refusal("Since Footfall, Earth has nobody to send.", "Y.1D")
        if set(at.ship.graveyard) <= {BERNAL}:
            raise Refusal("No human is in the graveyard.", self.rule)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        humans = [card for card in trip.ship.graveyard if card != BERNAL]
        for human in humans:
            trip.ship.graveyard.remove(human)
            embark(trip, human).doing = DONE
        trip.tell("recruited", f"{trip.name(worker)} recruits {trip.names(humans)}.")


ORDERS = (Service, Mentor, Activism, Suffrage, Invent, Recruit)
