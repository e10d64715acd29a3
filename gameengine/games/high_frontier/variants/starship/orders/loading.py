"""Arranging what a ship has before it leaves: stack, hand, professions and vats (Y.1A, Y.1F)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Flag
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.components.model import COLONIST, RADIATOR
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import (
    ENGINE,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.losses import lift, to_hand
from gameengine.games.high_frontier.variants.starship.orders.outfitting import (
    RULE,
    bring_aboard,
    picks_refunded,
    put_back,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    CARD,
    PASSENGER,
    RESUME,
    THING,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    ShipOrder,
    check_cubes_exist,
    held,
    own_passenger,
    own_passengers,
)
from gameengine.games.high_frontier.variants.starship.points import may_start_alert, uses_cubes
from gameengine.games.high_frontier.variants.starship.professions import JOBS, check_resume, suited
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE, OUTFITTING


@Step
def check_dismissal(at: Aboard, face: str) -> None:
    """A mission's own limits on what stays behind."""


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
        if old == CUBE:
            check_cubes_exist(at)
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


@order("board everything|all", answers=OUTFITTING, example="board everything")
@dataclass(frozen=True)
class BoardAll(ShipOrder):
    """Puts aboard all that you kept from Colonization, but for a second engine. You can then
    `dismiss` or `stow` any of it."""

    @staticmethod
    def _waiting(at: Aboard) -> list[str]:
        """Bernals first, for their berths."""
        cards = [face for face in at.ship.outfit.depot if face not in at.cards.engines]
        return sorted((f for f in cards if f != CUBE or uses_cubes(at)), key=lambda f: f != BERNAL)

    def verify(self, at: Aboard) -> None:
        if not self._waiting(at):
            raise Refusal("Nothing from Colonization is left to put aboard.", "Y.1D")

    def carry_out(self, trip: Voyage) -> None:
        for face in self._waiting(trip):
            trip.ship.outfit.depot.remove(face)
            bring_aboard(trip, face)


@order("stow {card}", answers=OUTFITTING, example="stow Tin Droplet")
@dataclass(frozen=True)
class Stow(ShipOrder):
    """Keeps a black card in your hand, to print later. It still counts towards the dry mass."""

    card: Annotated[str, CARD]
    listed = 2

    @staticmethod
    def _black(at: Aboard) -> list[str]:
        faces = [f for f in (*at.cards_aboard, *at.ship.outfit.depot) if f not in (BERNAL, CUBE)]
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
        cards = [face for face in (*at.cards_aboard, *ship.hand) if face != ship.engine]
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
        face = held(at, self.card, self._spare(at), "something that you can leave behind", RULE)
        check_dismissal(at, face)

    def carry_out(self, trip: Voyage) -> None:
        face = trip.among(self.card, self._spare(trip))
        put_back(trip, face)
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


ORDERS = (BoardAll, Board, Post, Freeze, Stow, Dismiss)
