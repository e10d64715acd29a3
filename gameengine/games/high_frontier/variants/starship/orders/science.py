"""Scientist operations (Y.4B). An SOS wisp can ask Earth for the same results."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.variants.starship import decks, mutiny
from gameengine.games.high_frontier.variants.starship.aboard import (
    BREAKTHROUGHS,
    CANCER_CURE,
    ECOLOGY,
    MATHEMATICS,
    NEUROLOGY,
    SCHOLASTICS,
    Aboard,
    Voyage,
)
from gameengine.games.high_frontier.variants.starship.cards import BLACK_DECKS, PURPLE, is_engine
from gameengine.games.high_frontier.variants.starship.exploration import explore, prospects
from gameengine.games.high_frontier.variants.starship.losses import to_hand
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    BREAKTHROUGH,
    DECK_LIST,
    THING,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    LabOperation,
    beats_age,
    check_control,
    check_cubes_exist,
    held,
    is_permitted,
)
from gameengine.games.high_frontier.variants.starship.points import (
    controller,
)
from gameengine.games.high_frontier.variants.starship.professions import (
    BIOTECH,
    DOMESTIC,
    SCIENTIST,
    SPACEWALKER,
)
from gameengine.games.high_frontier.variants.starship.risks import chance_below, percent
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE, Passenger
from gameengine.games.high_frontier.variants.starship.supports import bernal_has_power

RULE = "Y.4B"
MOST_RESEARCHED, RESEARCH_MASS = 3, 5
_ENDOWED = {
    "white": CANCER_CURE,
    "red": NEUROLOGY,
    "green": ECOLOGY,
    PURPLE: MATHEMATICS,
    "orange": SCHOLASTICS,
}


def promotable(at: Aboard) -> list[str]:
    return [
        *(p.face for p in at.alert),
        BERNAL,
        *filter(None, [at.among(at.ship.engine, at.ship.stack)]),
    ]


def check_shields(at: Aboard, rule: str) -> None:
    if at.ship.shielded == at.ship.bernals:
        raise Refusal("No Bernal has its shields down.", rule)
    if not bernal_has_power(at):
        raise Refusal("The shields need a working electric generator.", rule)


def check_promotion(at: Aboard, named: str) -> None:
    if named == BERNAL:
        check_control(at, BERNAL)
        check_shields(at, RULE)
        return
    face = held(at, named, [*at.ship.stack, *(p.face for p in at.passengers)], "aboard", RULE)
    name, passenger = at.name(face), at.find(face)
    if at.cards.side(face, PURPLE) in ("", face):
        raise Refusal(f"{name} has no purple side to turn to.", RULE)
    if is_engine(at.face(face)) and at.face(face).side == BLACK:
        raise Refusal(f"{name} cannot be promoted once the mission has begun.", RULE)
    if passenger and not at.rules.promotes_colonists:
        raise Refusal("In a mundane game colonists stay on their white sides.", "Y.8C")
    if passenger and passenger.vats:
        raise Refusal(f"{name} is in the vats.", RULE)
    if at.is_robot(face) and at.polity != PURPLE:
        raise Refusal(f"Robots can be promoted only while the politics is {at.cards.centre}.", RULE)


def promote(trip: Voyage, named: str) -> None:
    ship = trip.ship
    if named == BERNAL:
        ship.shielded += 1
        trip.tell("promoted", "A Bernal's shields are up again.", card=BERNAL)
    elif passenger := trip.find(named):
        mutiny.promote(trip, passenger)
    else:
        ship.stack[ship.stack.index(trip.among(named, ship.stack))] = ship.engine
        trip.tell("promoted", f"The engine is {trip.name(ship.engine)} again.", card=ship.engine)


def check_cube(at: Aboard, rule: str) -> None:
    check_cubes_exist(at)
    if not at.ship.cubes:
        raise Refusal("That takes a factory cube. An engineer can `nanofacture` one.", rule)
    check_control(at, CUBE)


def check_library(at: Aboard, cards: list[str], rule: str) -> None:
    if len(set(cards)) < len(cards) or len(cards) > MOST_RESEARCHED:
        raise Refusal(f"Name up to {MOST_RESEARCHED}, each once.", rule)
    if at.mass(cards) > RESEARCH_MASS:
        raise Refusal(f"Their mass is {at.mass(cards)}, and the limit is {RESEARCH_MASS}.", rule)
    check_cube(at, rule)


def check_research(at: Aboard, names: tuple[str, ...]) -> None:
    for name in names:
        if name not in BLACK_DECKS:
            raise Refusal(f"You can research {join_with(list(BLACK_DECKS), 'or')}.", RULE)
        if not at.ship.decks[name].top:
            raise Refusal(f"The {name} deck is empty.", RULE)
    check_library(at, [at.ship.decks[name].top for name in names], RULE)


def add_to_library(trip: Voyage, cards: list[str]) -> None:
    for card in cards:
        to_hand(trip, decks.take(trip, card), trip.seat)
    trip.tell("researched", f"The library gains {trip.names(cards)}.", cards=[*cards])


def research(trip: Voyage, names: tuple[str, ...]) -> None:
    trip.ship.cubes -= 1
    add_to_library(trip, [trip.ship.decks[name].top for name in names])


def check_unknown(at: Aboard, breakthrough: str) -> None:
    if at.knows(breakthrough):
        raise Refusal(f"You have {BREAKTHROUGHS[breakthrough]} already.", RULE)


def achieve(trip: Voyage, breakthrough: str) -> None:
    trip.ship.cubes -= 1
    trip.ship.data.pop(breakthrough, None)
    trip.ship.breakthroughs.append(breakthrough)
    trip.tell(
        "breakthrough", f"**Breakthrough: {BREAKTHROUGHS[breakthrough]}.**", name=breakthrough
    )


def check_unexplored(at: Aboard, site: str, rule: str) -> None:
    if at.is_explored(site):
        raise Refusal(f"{at.chart.place(site)} is explored already.", rule)


def explore_or_fail(trip: Voyage, site: str) -> None:
    if not explore(trip, site):
        trip.fail(f"{trip.chart.place(site)} was busted")


@dataclass(frozen=True, kw_only=True)
class Science(LabOperation):
    jobs: ClassVar[tuple[str, ...]] = (SCIENTIST,)
    rule = RULE
    likes_age = True


@order("promote {card} [by {by}]", example="promote Malcolm")
@dataclass(frozen=True)
class Promote(Science):
    """A scientist or biotech turns an alert colonist, a Bernal or a rebuilt engine to its purple
    side, on a roll less than its own age. A domestic can promote itself."""

    card: Annotated[str, THING]
    jobs = (SCIENTIST, BIOTECH, DOMESTIC)

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, promotable(at))

    def usable_jobs(self, at: Aboard, worker: Passenger) -> tuple[str, ...]:
        return self.jobs if worker is at.find(self.card) else self.jobs[:2]

    def verify(self, at: Aboard) -> None:
        if self.card == CUBE:
            raise Refusal("A cube has no purple side.", RULE)
        check_promotion(at, self.card)

    def chances(self, at: Aboard) -> str:
        return self.odds_against_age(at)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        if beats_age(trip, worker, "a promotion"):
            promote(trip, self.card)


@order("research {names} [by {by}] [{lab}]", example="research generator, radiator")
@dataclass(frozen=True)
class Research(Science):
    """On a roll less than its age, a scientist spends a cube on the top cards of up to three
    decks, of mass 5 at most. They go to your hand."""

    names: Annotated[tuple[str, ...], DECK_LIST]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return [cls(BLACK_DECKS[-MOST_RESEARCHED:]), *(cls((name,)) for name in BLACK_DECKS)]

    def verify(self, at: Aboard) -> None:
        check_research(at, self.names)

    def chances(self, at: Aboard) -> str:
        return self.odds_against_age(at)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        if beats_age(trip, worker, "research"):
            research(trip, self.names)


@order("explore [by {by}] [{lab}]", example="explore")
@dataclass(frozen=True)
class Explore(Science):
    """A scientist or spacewalker explores the star or cloud where the ship has stopped."""

    jobs = (SPACEWALKER, SCIENTIST)
    likes_age = False

    def verify(self, at: Aboard) -> None:
        if at.helm.step or at.helm.space not in at.chart.sites:
            raise Refusal("That needs a dead stop at a star or in a cloud.", "Y.7A")
        check_unexplored(at, at.helm.space, "Y.7B")

    def chances(self, at: Aboard) -> str:
        return f"The chances: {prospects(at, at.helm.space)}."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        explore_or_fail(trip, trip.helm.space)


@dataclass(frozen=True, kw_only=True)
class _Study(Science):
    disks: ClassVar[int]
    dice: ClassVar[int]

    def subject(self, at: Aboard) -> str:
        raise NotImplementedError

    def verify(self, at: Aboard) -> None:
        check_cubes_exist(at)
        check_unknown(at, self.subject(at))

    def _data(self, at: Aboard) -> int:
        return at.ship.data.get(self.subject(at), 0) + self.disks * (1 + at.knows(MATHEMATICS))

    def _has_cube(self, at: Aboard) -> bool:
        return bool(at.ship.cubes) and is_permitted(at, controller(at, CUBE))

    def chances(self, at: Aboard) -> str:
        limit, dice = self.worker(at).age + self._data(at), self.dice + at.hull_is_worn()
        return f"{dice} dice must show less than {limit}: {percent(chance_below(limit, dice))}."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        subject, data = self.subject(trip), self._data(trip)
        trip.ship.data[subject] = data
        text = f"{trip.name(worker)} brings {BREAKTHROUGHS[subject]} to {data} data"
        if not self._has_cube(trip):
            trip.tell("data", f"{text}. With no cube there is no roll.", data=data)
            return
        roll, limit = trip.roll("operation", self.dice + trip.hull_is_worn()), worker.age + data
        trip.tell("data", f"{text}, and rolls {roll} for less than {limit}.", data=data, roll=roll)
        if roll < limit:
            achieve(trip, subject)
        else:
            trip.fail(f"{BREAKTHROUGHS[subject]} was not achieved")


@order("eureka {breakthrough} [by {by}] [{lab}]", example="eureka Cancer Cure")
@dataclass(frozen=True)
class Eureka(_Study):
    """A scientist adds 2 data to a breakthrough. If 3 dice show less than its age plus the data,
    a cube makes it yours."""

    breakthrough: Annotated[str, BREAKTHROUGH]
    disks, dice = 2, 3

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, BREAKTHROUGHS)

    def subject(self, at: Aboard) -> str:
        return self.breakthrough


@order("endow|endowment [by {by}] [{lab}]", example="endow")
@dataclass(frozen=True)
class Endow(_Study):
    """A scientist adds 1 data to the breakthrough of the party in power. If 2 dice show less than
    its age plus the data, a cube makes it yours."""

    disks, dice = 1, 2

    def subject(self, at: Aboard) -> str:
        if not at.polity:
            raise Refusal("In anarchy nobody endows research.", RULE)
        return _ENDOWED[at.polity]


ORDERS = (Promote, Research, Explore, Eureka, Endow)
