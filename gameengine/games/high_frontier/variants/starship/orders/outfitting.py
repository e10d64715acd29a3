"""Fitting out a ship: faction, searches, ideas and colonists (Y.1A to Y.1D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import BOARDING, arrive
from gameengine.games.high_frontier.variants.starship.cards import (
    BERNALS,
    DECKS,
    ENGINE,
    ROBOT,
    deck_of,
    is_engine,
)
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE, SOL
from gameengine.games.high_frontier.variants.starship.exploration import can_be_settled, explore
from gameengine.games.high_frontier.variants.starship.losses import lift
from gameengine.games.high_frontier.variants.starship.orders.network import check_decks
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    DECK_LIST,
    FACTION,
    PASSENGER,
    POLITY,
    SITES,
    WARE,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    ShipOrder,
    held,
)
from gameengine.games.high_frontier.variants.starship.points import note_placed
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE, OUTFITTING

RULE = "Y.1A"


@Step
def has_a_target(at: Aboard) -> bool:
    return any(can_be_settled(at, star) for star in at.chart.stars)


@Step
def may_search(at: Aboard, star: str) -> bool:
    return not at.is_explored(star)


@Step
def search(trip: Voyage, star: str) -> None:
    explore(trip, star)


@Step
def check_purchase(at: Aboard, ware: str) -> None:
    """A mission's own limits on idea turns."""


@Step
def take_idea(trip: Voyage, deck: str) -> None:
    bring_aboard(trip, decks.take(trip, trip.ship.decks[deck].top))


@Step
def check_pick(at: Aboard, face: str) -> None:
    """A mission's own limits on the colonists that it chooses."""


@Step
def picks_refunded(at: Aboard) -> int:
    """For a passenger that is dismissed."""
    return 0


def stars_to_search(at: Aboard) -> list[str]:
    """What the free search must still try, the nearest first."""
    if not at.ship.outfit.buys or has_a_target(at):
        return []
    stars = [
        key
        for key, star in at.chart.stars.items()
        if star.limits[HABITABLE] and may_search(at, key)
    ]
    return sorted(stars, key=at.chart.distances(at.helm.space).__getitem__)


def check_searched(at: Aboard) -> None:
    if stars_to_search(at):
        raise Refusal("First `search` until you find a habitable planet.", RULE)


def _check_water(at: Aboard, price: int, *, for_engine: bool = False) -> None:
    if not at.ship.outfit.buys:
        raise Refusal("Only a quick start buys ideas. Your WT all become fuel.", "Y.1D")
    if at.player.water < price:
        raise Refusal(f"That costs {price} WT, and you have {at.player.water}.", RULE)
    in_all = sum(at.public.players[seat].water for seat in at.seats)
    if in_all == price and not at.ship.engine and not for_engine:
        raise Refusal("Keep the last WT to `buy engine`.", RULE)


def bring_aboard(trip: Voyage, face: str) -> None:
    ship = trip.ship
    if face == BERNAL:
        ship.bernals, ship.shielded = ship.bernals + 1, ship.shielded + 1
    elif face == CUBE:
        ship.cubes += 1
    elif deck_of(trip.face(face)) in (COLONIST, ROBOT) or trip.is_robonaut(face):
        arrive(trip, face, BOARDING, "")
        return
    else:
        if is_engine(trip.face(face)):
            if ship.engine:
                put_back(trip, ship.engine)
            ship.engine = face
        ship.stack.append(face)
        note_placed(trip, face)
    trip.tell("boarded", f"{trip.name(face)} comes aboard.", card=face)


def put_back(trip: Voyage, face: str) -> None:
    ship = trip.ship
    if face == BERNAL:
        ship.bernals, ship.shielded = ship.bernals - 1, ship.shielded - 1
        for human in [p for p in trip.alert if trip.face(p).human][trip.berths :]:
            human.vats, human.jobs = True, []
    elif face == CUBE:
        ship.cubes -= 1
    else:
        lift(trip, face)
    if not ship.outfit.buys:
        ship.outfit.depot.append(face)
    elif face != BERNAL and face not in trip.cards.crews:
        decks.put_under(trip, face)


@order("faction {crew} [in] [{spot}]", answers=OUTFITTING, example="faction ESA Egalitarianism")
@dataclass(frozen=True)
class Faction(ShipOrder):
    """Chooses your crew. The government starts in its colour: green and white have two spots."""

    crew: Annotated[str, FACTION]
    spot: Annotated[str, POLITY] = ""
    listed = 2

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        for crew in at.cards.crews:
            spots = at.cards.spots(at.cards.colour(crew))
            yield from (cls(crew, spot if len(spots) > 1 else "") for spot in spots)

    def verify(self, at: Aboard) -> None:
        colour = at.cards.colour(self.crew)
        if self.spot and self.spot not in at.cards.spots(colour):
            spots = join_with(at.cards.spots(colour), "or")
            raise Refusal(f"A {colour} faction starts in {spots}.", "Y.1")
        if not at.ship.outfit.buys and self.crew != at.player.crew:
            raise Refusal(f"You go on as {at.name(at.player.crew)}.", "Y.1")
        if len(at.seats) > 1 and colour != at.cards.colour(at.player.crew):
            if any(at.cards.colour(player.crew) == colour for player in at.public.players):
                raise Refusal(f"Another player is the {colour} faction.", "Y.8D")
            if at.seat in at.public.council.buyers:
                raise Refusal("Your colour is settled once you have bought a card.", "Y.8D")

    def carry_out(self, trip: Voyage) -> None:
        if (crew := trip.find(trip.player.crew)) and crew.face != self.crew:
            crew.face = self.crew
        trip.player.crew = self.crew
        if len(trip.seats) == 1 or trip.public.council.founders[:1] == [trip.seat]:
            trip.ship.politics = self.spot or trip.cards.spots(trip.cards.colour(self.crew))[0]
        text = f"The faction is {trip.name(self.crew)}, and the politics {trip.ship.politics}."
        trip.tell("faction", text, crew=self.crew)


@order("search [{stars}]", answers=OUTFITTING, example="search Tau Ceti, 61 Cygni")
@dataclass(frozen=True)
class Search(ShipOrder):
    """Looks for exoplanets. The search is free until it finds a habitable planet: it tries the
    stars that you name, and then the nearest. After that each star that you name costs 1 WT."""

    stars: Annotated[tuple[str, ...], SITES] = ()

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return [cls()] if stars_to_search(at) else [cls((star,)) for star in at.chart.stars]

    def _survey(self, at: Aboard) -> int | None:
        """The shortest free exploration of a future that reaches the one star named."""
        distance = at.chart.distances(SOL)[self.stars[0]] if len(self.stars) == 1 else None
        reaching = (r for r in at.ship.outfit.surveys if distance is not None and distance <= r)
        return min(reaching, default=None)

    def verify(self, at: Aboard) -> None:
        if (
            self._survey(at) is not None
            and self.stars[0] in at.chart.stars
            and not at.is_explored(self.stars[0])
        ):
            return
        if not at.ship.outfit.buys:
            raise Refusal(
                "Only Planet Hunt and Star Wisp give a search, each of one star in its range.",
                "Y.1D",
            )
        free = stars_to_search(at)
        for star in self.stars:
            if star not in at.chart.stars or not may_search(at, star) or self.stars.count(star) > 1:
                raise Refusal(f"{at.chart.place(star)} is no star that is left to search.", RULE)
            if free and star not in free:
                raise Refusal(f"{at.chart.place(star)} can have no habitable planet.", RULE)
        if free:
            return
        if not self.stars:
            raise Refusal("The free search is over. Name each further star, for 1 WT.", RULE)
        if at.ship.outfit.inspired or at.ship.outfit.has_bought:
            raise Refusal("Searches come before inspiration and ideas.", RULE)
        _check_water(at, len(self.stars))

    def chances(self, at: Aboard) -> str:
        return "Send `stars` for the chances at each star."

    def carry_out(self, trip: Voyage) -> None:
        if (survey := self._survey(trip)) is not None:
            trip.ship.outfit.surveys.remove(survey)
            explore(trip, self.stars[0])
        elif free := stars_to_search(trip):
            for star in dict.fromkeys((*self.stars, *free)):
                if not has_a_target(trip):
                    search(trip, star)
        else:
            trip.player.water -= len(self.stars)
            for star in self.stars:
                search(trip, star)


@order("inspire {names}", answers=OUTFITTING, example="inspire engine, reactor")
@dataclass(frozen=True)
class Inspire(ShipOrder):
    """Once, before you buy: pays 1 WT to turn up the next card of each deck that you name."""

    names: Annotated[tuple[str, ...], DECK_LIST]
    listed = 2

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls((name,)) for name in DECKS)

    def verify(self, at: Aboard) -> None:
        check_searched(at)
        _check_water(at, 1)
        if at.ship.outfit.inspired or at.ship.outfit.has_bought:
            raise Refusal("There is one inspiration, before the first idea.", RULE)
        check_decks(at, self.names, RULE)

    def carry_out(self, trip: Voyage) -> None:
        trip.player.water -= 1
        trip.ship.outfit.inspired = True
        decks.inspire(trip, self.names)


@order("buy [a|an] {ware}", answers=OUTFITTING, example="buy colonist")
@dataclass(frozen=True)
class Buy(ShipOrder):
    """Pays 1 WT for a Bernal or a deck's top card, and puts it aboard. A new engine takes the
    place of the old one."""

    ware: Annotated[str, WARE]
    listed = 8

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, (*DECKS, BERNAL))

    def verify(self, at: Aboard) -> None:
        check_searched(at)
        _check_water(at, 1, for_engine=self.ware == ENGINE)
        if self.ware == BERNAL and at.ship.bernals == BERNALS:
            raise Refusal(f"All {BERNALS} Bernals are aboard.", RULE)
        check_decks(at, (self.ware,), RULE)
        check_purchase(at, self.ware)

    def carry_out(self, trip: Voyage) -> None:
        trip.player.water -= 1
        trip.ship.outfit.has_bought = trip.public.council.has_bought = True
        if trip.seat not in trip.public.council.buyers:
            trip.public.council.buyers.append(trip.seat)
        if self.ware == BERNAL:
            bring_aboard(trip, BERNAL)
        else:
            take_idea(trip, self.ware)


@order("pick {colonist}", answers=OUTFITTING, example="pick Malcolm")
@dataclass(frozen=True)
class Pick(ShipOrder):
    """Takes a colonist of your choice from the decks: one for each future that you completed, or
    the passengers of a seed ship."""

    colonist: Annotated[str, PASSENGER]
    listed = 6

    @staticmethod
    def _unused(at: Aboard) -> list[str]:
        return sorted(at.ship.decks[COLONIST].cards + at.ship.decks[ROBOT].cards)

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, cls._unused(at)) if at.ship.outfit.picks else ()

    def verify(self, at: Aboard) -> None:
        if not at.ship.outfit.picks:
            raise Refusal("You have no colonist to pick.", "Y.1D")
        check_pick(at, held(at, self.colonist, self._unused(at), "in a colonist deck", "Y.1D"))

    def carry_out(self, trip: Voyage) -> None:
        trip.ship.outfit.picks -= 1
        bring_aboard(trip, decks.take(trip, trip.among(self.colonist, self._unused(trip))))


ORDERS = (Search, Buy, Pick, Inspire, Faction)
