"""Fitting out a ship: faction, searches, ideas and passengers (Y.1A to Y.1F)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Flag
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.components.model import COLONIST, RADIATOR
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
from gameengine.games.high_frontier.variants.starship.losses import lift, to_hand
from gameengine.games.high_frontier.variants.starship.orders.network import check_decks
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    CARD,
    DECK_LIST,
    FACTION,
    PASSENGER,
    POLITY,
    RESUME,
    SITES,
    THING,
    WARE,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    ShipOrder,
    held,
    own_passenger,
    own_passengers,
)
from gameengine.games.high_frontier.variants.starship.points import may_start_alert, note_placed
from gameengine.games.high_frontier.variants.starship.professions import JOBS, check_resume, suited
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
                _put_back(trip, ship.engine)
            ship.engine = face
        ship.stack.append(face)
        note_placed(trip, face)
    trip.tell("boarded", f"{trip.name(face)} comes aboard.", card=face)


def _put_back(trip: Voyage, face: str) -> None:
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
            raise Refusal(f"You are the {at.cards.colour(at.player.crew)} faction.", "Y.8D")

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


def _aboard(at: Aboard) -> list[str]:
    return [*at.ship.stack, *(p.face for p in at.passengers)]


@order("board {card} [{heavy}]", answers=OUTFITTING, example="board Tin Droplet heavy")
@dataclass(frozen=True)
class Board(ShipOrder):
    """Puts a card aboard from your hand, or from what you kept from Colonization. It also turns a
    radiator `heavy` or light, and in a quick start the Levitated Dipole to Dusty Plasma or back."""

    card: Annotated[str, THING]
    heavy: Annotated[bool, Flag("heavy")] = False
    listed = 8

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        ship = at.ship
        yield from map(cls, dict.fromkeys((*ship.outfit.depot, *ship.hand)))
        for face in map(at.face, ship.stack):
            if face.deck == RADIATOR:
                yield cls(at.cards.plain(face.id), heavy=bool(face.heavier))
            elif face.reverse in at.cards.engines:
                yield cls(face.reverse)

    def _faces(self, at: Aboard) -> tuple[str, str]:
        """The face that is there, and the one that goes aboard."""
        ship = at.ship
        mine = [*ship.outfit.depot, *ship.hand, *ship.stack]
        old = held(at, self.card, mine, "yours to put aboard", RULE)
        if old not in (BERNAL, CUBE) and at.face(old).deck == RADIATOR:
            light = at.cards.plain(old)
            return old, at.face(light).heavier if self.heavy else light
        if self.heavy:
            raise Refusal("Only a radiator has a heavy side.", RULE)
        turns_over = old in ship.stack and ship.outfit.buys and self.card in at.cards.engines
        return old, self.card if turns_over else old

    def verify(self, at: Aboard) -> None:
        old, new = self._faces(at)
        if new in at.ship.stack:
            raise Refusal(f"{at.name(new)} is aboard already.", RULE)
        if old in at.cards.engines and at.face(old).beehive != at.ship.beehive:
            raise Refusal("That engine is for the other kind of ship.", "Y.1B")

    def carry_out(self, trip: Voyage) -> None:
        old, new = self._faces(trip)
        if old in trip.ship.outfit.depot:
            trip.ship.outfit.depot.remove(old)
        else:
            lift(trip, old)
            trip.ship.engine = "" if old == trip.ship.engine else trip.ship.engine
        bring_aboard(trip, new)


@order("stow {card}", answers=OUTFITTING, example="stow Tin Droplet")
@dataclass(frozen=True)
class Stow(ShipOrder):
    """Keeps a black card in your hand, to print later. It still counts towards the dry mass."""

    card: Annotated[str, CARD]
    listed = 2

    @staticmethod
    def _black(at: Aboard) -> list[str]:
        faces = [f for f in (*_aboard(at), *at.ship.outfit.depot) if f not in (BERNAL, CUBE)]
        return [f for f in faces if deck_of(at.face(f)) not in (COLONIST, ENGINE)]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(at.cards.plain(face)) for face in cls._black(at))

    def verify(self, at: Aboard) -> None:
        held(at, self.card, self._black(at), "a support, robot or robonaut outside your hand", RULE)

    def carry_out(self, trip: Voyage) -> None:
        face, depot = trip.among(self.card, self._black(trip)), trip.ship.outfit.depot
        depot[:] = [kept for kept in depot if kept != face]
        to_hand(trip, face, trip.seat)
        trip.tell("stowed", f"{trip.name(face)} goes to the hand.", card=face)


@order("dismiss {card}", answers=OUTFITTING, example="dismiss Malcolm")
@dataclass(frozen=True)
class Dismiss(ShipOrder):
    """Leaves a human or a Bernal behind, with no refund. After Colonization it works for any card
    but the engine."""

    card: Annotated[str, THING]
    listed = 1

    @staticmethod
    def _spare(at: Aboard) -> list[str]:
        ship = at.ship
        if ship.outfit.buys:
            return [p.face for p in at.passengers if at.face(p).human] + [BERNAL] * (
                ship.bernals * (not ship.beehive)
            )
        cards = [face for face in (*_aboard(at), *ship.hand) if face != ship.engine]
        return cards + [BERNAL] * ship.bernals + [CUBE] * ship.cubes

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        spare = dict.fromkeys(cls._spare(at))
        return (
            cls(f if f in (BERNAL, CUBE) else at.cards.plain(f))
            for f in spare
            if f not in at.cards.crews
        )

    def verify(self, at: Aboard) -> None:
        held(at, self.card, self._spare(at), "something that you can leave behind", RULE)

    def carry_out(self, trip: Voyage) -> None:
        face = trip.among(self.card, self._spare(trip))
        _put_back(trip, face)
        trip.ship.outfit.picks += picks_refunded(trip)
        trip.tell("dismissed", f"{trip.name(face)} stays behind.", card=face)


@order("post {passenger} as {resume}", answers=OUTFITTING, example="post crew as pilot and network")
@dataclass(frozen=True)
class Post(ShipOrder):
    """Has a passenger start alert, in one profession that it is suited for. Crew may start in any
    two."""

    passenger: Annotated[str, PASSENGER]
    resume: Annotated[tuple[str, ...], RESUME]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        for p in own_passengers(at):
            jobs = JOBS if p.face in at.cards.crews else suited(at, p.face)
            yield from (cls(p.face, (job,)) for job in jobs if [job] != p.jobs)

    def verify(self, at: Aboard) -> None:
        passenger = own_passenger(at, self.passenger, "Y.1F")
        is_crew = passenger.face in at.cards.crews
        check_resume(at, passenger.face, (), self.resume, any_job=is_crew)
        if len(self.resume) > 1 and not is_crew:
            raise Refusal("Only crew starts with two professions.", "Y.1F")
        if not may_start_alert(at, passenger.face):
            raise Refusal("The humans of a seed ship start in the vats.", "Y.8A")
        if passenger.vats and at.face(passenger).human and at.free_berths < 1:
            berths = count(at.berths, "alert human")
            raise Refusal(f"The ship has room for {berths}: `freeze` one, or add a Bernal.", "Y.3B")

    def carry_out(self, trip: Voyage) -> None:
        passenger = trip.passenger(self.passenger, "Y.1F")
        passenger.vats, passenger.jobs = False, [*self.resume]
        trip.tell("posted", f"{trip.name(passenger)} starts as {join_with(passenger.jobs)}.")


@order("freeze {passenger}", answers=OUTFITTING, example="freeze Malcolm")
@dataclass(frozen=True)
class Freeze(ShipOrder):
    """Has a human start in the vats."""

    passenger: Annotated[str, PASSENGER]
    listed = 3

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(p.face) for p in at.alert_humans)

    def verify(self, at: Aboard) -> None:
        if own_passenger(at, self.passenger, "Y.1F") not in at.alert_humans:
            raise Refusal("Only an alert human can be put into the vats.", "Y.1F")

    def carry_out(self, trip: Voyage) -> None:
        passenger = trip.passenger(self.passenger, "Y.1F")
        passenger.vats, passenger.jobs = True, []
        trip.tell("vats", f"{trip.name(passenger)} starts in the vats.", card=passenger.face)


ORDERS = (Search, Buy, Pick, Board, Inspire, Faction, Post, Freeze, Stow, Dismiss)
