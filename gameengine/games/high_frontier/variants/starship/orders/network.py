"""Network operations: wisps to stars and to Earth (Y.4F)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import BREAKTHROUGHS, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import (
    BLACK_DECKS,
    PURPLE,
)
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.exploration import WISP_RANGE, prospects
from gameengine.games.high_frontier.variants.starship.orders import discoveries
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    BREAKTHROUGH,
    DECK_LIST,
    SITE,
    THING,
)
from gameengine.games.high_frontier.variants.starship.orders.work import Operation
from gameengine.games.high_frontier.variants.starship.professions import NETWORK
from gameengine.games.high_frontier.variants.starship.state import Passenger

RULE = "Y.4F"


def _check_range(at: Aboard, space: str) -> None:
    if (distance := at.chart.distances(at.helm.space)[space]) > WISP_RANGE:
        far = f"{at.chart.place(space)} is {distance} spaces away"
        raise Refusal(f"A wisp flies {WISP_RANGE} spaces, and {far}.", RULE)


@dataclass(frozen=True, kw_only=True)
class Network(Operation):
    jobs: ClassVar[tuple[str, ...]] = (NETWORK,)
    rule = RULE


@order("wisp [to] {site} [by {by}]", example="wisp Alpha Centauri")
@dataclass(frozen=True)
class Wisp(Network):
    """A networker explores a star or cloud up to 12 spaces away. Any planet earns 1 VP."""

    site: Annotated[str, SITE]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        distances = at.chart.distances(at.helm.space)
        return (cls(site) for site in at.chart.sites if distances[site] <= WISP_RANGE)

    def concerns_others(self, at: Aboard) -> bool:
        return True

    def verify(self, at: Aboard) -> None:
        discoveries.check_unexplored(at, self.site, RULE)
        _check_range(at, self.site)

    def chances(self, at: Aboard) -> str:
        return f"The chances: {prospects(at, self.site)}."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        discoveries.explore_or_fail(trip, self.site)


def _check_earth(at: Aboard) -> None:
    _check_range(at, SOL)
    if at.polity == PURPLE:
        raise Refusal("Earth does not help a ship whose robots are emancipated.", RULE)


@order("sos inspire {names} [by {by}]", example="sos inspire generator, reactor")
@dataclass(frozen=True)
class SosInspire(Network):
    """Within 12 spaces of Sol, a networker has Earth turn up the next card of these decks."""

    names: Annotated[tuple[str, ...], DECK_LIST]
    listed = 1

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls((name,)) for name in BLACK_DECKS)

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        if at.ship.earth_is_lost:
            raise Refusal("Since Footfall, Earth sends no inspiration.", "Y.1D")
        decks.check_not_empty(at, self.names, RULE)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        decks.inspire(trip, self.names)


@dataclass(frozen=True, kw_only=True)
class _Plea(Network):
    """Earth performs a science operation on a roll of 1."""

    listed = 1

    def chances(self, at: Aboard) -> str:
        return "Earth succeeds 1 time in 6."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        roll = trip.roll("sos")
        answer = "help" if roll == 1 else "nothing"
        text = f"{trip.name(worker)} calls Earth and rolls {roll}: {answer} comes."
        trip.tell("sos", text, roll=roll)
        if roll == 1:
            self.grant(trip)
        else:
            trip.fail("Earth could not help")

    def grant(self, trip: Voyage) -> None:
        raise NotImplementedError


@order("sos explore {site} [by {by}]", example="sos explore Tau Ceti")
@dataclass(frozen=True)
class SosExplore(_Plea):
    """Within 12 spaces of Sol, a networker asks Earth to explore any star. It takes a 1."""

    site: Annotated[str, SITE]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, at.chart.stars)

    def concerns_others(self, at: Aboard) -> bool:
        return True

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        if self.site not in at.chart.stars:
            raise Refusal("Earth can explore stars, but no clouds.", RULE)
        discoveries.check_unexplored(at, self.site, RULE)

    def grant(self, trip: Voyage) -> None:
        discoveries.explore_or_fail(trip, self.site)


@order("sos promote {card} [by {by}]", example="sos promote Malcolm")
@dataclass(frozen=True)
class SosPromote(_Plea):
    """Within 12 spaces of Sol, a networker asks Earth to promote a card. It takes a 1."""

    card: Annotated[str, THING]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, discoveries.promotable(at))

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        discoveries.check_promotion(at, self.card)

    def grant(self, trip: Voyage) -> None:
        discoveries.promote(trip, self.card)


@order("sos research {names} [by {by}]", example="sos research radiator")
@dataclass(frozen=True)
class SosResearch(_Plea):
    """Within 12 spaces of Sol, a networker asks Earth for research. It takes a 1, and a cube."""

    names: Annotated[tuple[str, ...], DECK_LIST]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls((name,)) for name in BLACK_DECKS)

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        discoveries.check_research(at, self.names)

    def grant(self, trip: Voyage) -> None:
        discoveries.research(trip, self.names)


@order("sos eureka {breakthrough} [by {by}]", example="sos eureka Ecology")
@dataclass(frozen=True)
class SosEureka(_Plea):
    """Within 12 spaces of Sol, a networker asks Earth for a breakthrough. It takes a 1, and a
    cube."""

    breakthrough: Annotated[str, BREAKTHROUGH]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, BREAKTHROUGHS)

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        discoveries.check_unknown(at, self.breakthrough)
        discoveries.check_cube(at, RULE)

    def grant(self, trip: Voyage) -> None:
        discoveries.achieve(trip, self.breakthrough)


ORDERS = (Wisp, SosExplore, SosInspire, SosPromote, SosResearch, SosEureka)
