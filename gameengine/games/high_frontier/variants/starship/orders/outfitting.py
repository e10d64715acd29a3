"""Fitting out a ship: faction, ideas and colonists (Y.1A to Y.1D)."""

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
from gameengine.games.high_frontier.variants.starship.exoplanets import check_searched
from gameengine.games.high_frontier.variants.starship.losses import lift
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    DECK_LIST,
    FACTION,
    PASSENGER,
    POLITY,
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


def check_water(at: Aboard, price: int, *, for_engine: bool = False) -> None:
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
        for crew in sorted(at.cards.crews, key=lambda crew: crew == at.player.crew):
            spots = at.cards.spots(at.cards.colour(crew))
            for spot in spots:
                if (crew, spot) != (at.player.crew, at.ship.politics):
                    yield cls(crew, spot if len(spots) > 1 else "")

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
        check_water(at, 1)
        if at.ship.outfit.inspired or at.ship.outfit.has_bought:
            raise Refusal("There is one inspiration, before the first idea.", RULE)
        decks.check_not_empty(at, self.names, RULE)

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
        check_water(at, 1, for_engine=self.ware == ENGINE)
        if self.ware == BERNAL and at.ship.bernals == BERNALS:
            raise Refusal(f"All {BERNALS} Bernals are aboard.", RULE)
        decks.check_not_empty(at, (self.ware,), RULE)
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


ORDERS = (Buy, Pick, Inspire, Faction)
