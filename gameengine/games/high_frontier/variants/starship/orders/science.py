"""Scientist operations (Y.4B)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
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
from gameengine.games.high_frontier.variants.starship.cards import BLACK_DECKS, PURPLE
from gameengine.games.high_frontier.variants.starship.exploration import prospects
from gameengine.games.high_frontier.variants.starship.orders.discoveries import (
    MOST_RESEARCHED,
    RULE,
    achieve,
    check_promotion,
    check_research,
    check_unexplored,
    check_unknown,
    explore_or_fail,
    promotable,
    promote,
    research,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    BREAKTHROUGH,
    DECK_LIST,
    THING,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    LabOperation,
    beats_age,
    check_cubes_exist,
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
from gameengine.games.high_frontier.variants.starship.state import CUBE, Passenger

_ENDOWED = {
    "white": CANCER_CURE,
    "red": NEUROLOGY,
    "green": ECOLOGY,
    PURPLE: MATHEMATICS,
    "orange": SCHOLASTICS,
}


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

    def concerns_others(self, at: Aboard) -> bool:
        return True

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
