"""Network operations: wisps to stars, to Earth and to other ships (Y.4F)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import BREAKTHROUGHS, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import (
    BLACK_DECKS,
    DECKS,
    PURPLE,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.exploration import WISP_RANGE, prospects
from gameengine.games.high_frontier.variants.starship.orders import science
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    BREAKTHROUGH,
    CARDS,
    DECK_LIST,
    SITE,
    THING,
)
from gameengine.games.high_frontier.variants.starship.orders.spacewalks import (
    is_docked,
    other_seats,
    other_ship,
)
from gameengine.games.high_frontier.variants.starship.orders.work import Operation
from gameengine.games.high_frontier.variants.starship.professions import NETWORK, SPACEWALKER, holds
from gameengine.games.high_frontier.variants.starship.state import Passenger

RULE = "Y.4F"


def _check_range(at: Aboard, space: str) -> None:
    if (distance := at.chart.distances(at.helm.space)[space]) > WISP_RANGE:
        far = f"{at.chart.place(space)} is {distance} spaces away"
        raise Refusal(f"A wisp flies {WISP_RANGE} spaces, and {far}.", RULE)


@dataclass(frozen=True, kw_only=True)
class _Network(Operation):
    jobs: ClassVar[tuple[str, ...]] = (NETWORK,)
    rule = RULE


@order("wisp [to] {site} [by {by}]", example="wisp Alpha Centauri")
@dataclass(frozen=True)
class Wisp(_Network):
    """A networker explores a star or cloud up to 12 spaces away. Any planet earns 1 VP."""

    site: Annotated[str, SITE]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        distances = at.chart.distances(at.helm.space)
        return (cls(site) for site in at.chart.sites if distances[site] <= WISP_RANGE)

    def verify(self, at: Aboard) -> None:
        science.check_unexplored(at, self.site, RULE)
        _check_range(at, self.site)

    def chances(self, at: Aboard) -> str:
        return f"The chances: {prospects(at, self.site)}."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        science.explore_or_fail(trip, self.site)


def _check_earth(at: Aboard) -> None:
    _check_range(at, SOL)
    if at.polity == PURPLE:
        raise Refusal("Earth does not help a ship whose robots are emancipated.", RULE)


@order("sos inspire {names} [by {by}]", example="sos inspire generator, reactor")
@dataclass(frozen=True)
class SosInspire(_Network):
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
        check_decks(at, self.names, RULE)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        decks.inspire(trip, self.names)


def check_decks(at: Aboard, names: tuple[str, ...], rule: str) -> None:
    for name in (name for name in DECKS if name in names):
        if not at.ship.decks[name].top:
            raise Refusal(f"The {name} deck is empty.", rule)


@dataclass(frozen=True, kw_only=True)
class _Plea(_Network):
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

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        if self.site not in at.chart.stars:
            raise Refusal("Earth can explore stars, but no clouds.", RULE)
        science.check_unexplored(at, self.site, RULE)

    def grant(self, trip: Voyage) -> None:
        science.explore_or_fail(trip, self.site)


@order("sos promote {card} [by {by}]", example="sos promote Malcolm")
@dataclass(frozen=True)
class SosPromote(_Plea):
    """Within 12 spaces of Sol, a networker asks Earth to promote a card. It takes a 1."""

    card: Annotated[str, THING]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, science.promotable(at))

    def verify(self, at: Aboard) -> None:
        _check_earth(at)
        science.Promote(self.card).verify(at)

    def grant(self, trip: Voyage) -> None:
        science.promote(trip, self.card)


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
        science.check_research(at, self.names)

    def grant(self, trip: Voyage) -> None:
        science.research(trip, self.names)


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
        science.check_unknown(at, self.breakthrough)
        science.check_cube(at, RULE)

    def grant(self, trip: Voyage) -> None:
        science.achieve(trip, self.breakthrough)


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
class Hail(_Network):
    """A networker trades news with another ship's. Every passenger on both sheds 1 stress."""

    owner: Annotated[int, Player()]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, other_seats(at))

    def verify(self, at: Aboard) -> None:
        other_ship(at, self.owner, must_agree=False)

    def objection(self, at: Aboard, worker: Passenger) -> str:
        return _why_no_wisp(at, Aboard(at, self.owner))

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        for passenger in (*trip.passengers, *Aboard(trip, self.owner).passengers):
            passenger.stress = max(passenger.stress - 1, 0)
        trip.tell("hailed", f"News from {who(self.owner)} takes 1 stress from all on both ships.")


@dataclass(frozen=True, kw_only=True)
class _Copy(_Network):
    owner: Annotated[int, Player()]
    jobs = (NETWORK, SPACEWALKER)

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
        science.check_unknown(at, self.breakthrough)
        science.check_cube(at, RULE)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        science.achieve(trip, self.breakthrough)


def _black_cards(at: Aboard) -> list[str]:
    faces = (*at.ship.hand, *at.ship.stack, *(p.face for p in at.passengers))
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
        science.check_library(at, self._faces(at), RULE)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        faces = self._faces(trip)
        trip.ship.cubes -= 1
        science.add_to_library(trip, faces)
        for name in dict.fromkeys(deck_of(trip.face(face)) for face in faces):
            decks.shuffle_below_top(trip, name)


ORDERS = (Wisp, SosExplore, SosInspire, SosPromote, SosResearch, SosEureka)
BETWEEN_SHIPS = (Hail, Learn, Copy)
