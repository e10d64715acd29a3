"""The generation ship: several players on one beehive (Y.8D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN, Topic
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module
from gameengine.core.seats import who
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.variants.starship import (
    births,
    decks,
    points,
    report,
    scoring,
    set_up,
    turns,
)
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import ENGINE
from gameengine.games.high_frontier.variants.starship.exoplanets import check_searched
from gameengine.games.high_frontier.variants.starship.forecast import engine_fault, turn_ahead
from gameengine.games.high_frontier.variants.starship.orders import helm, launching, outfitting
from gameengine.games.high_frontier.variants.starship.orders.slots import PASSENGER
from gameengine.games.high_frontier.variants.starship.orders.work import (
    HELM,
    ShipOrder,
    held,
    is_permitted,
    own_passengers,
)
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CHOICE, CUBE, OUTFITTING
from gameengine.games.high_frontier.variants.starship.supports import could_support, engine_works

_WATER, _DRAWN = 5, 3
OFFICER, ROBOTICIST, COUNCILLOR = "Executive Officer", "Roboticist", "Councillor"
ROLES = ("Captain", OFFICER, ROBOTICIST, COUNCILLOR)


def holder_of(at: Aboard, role: str) -> int:
    return (at.public.council.captain + ROLES.index(role)) % at.progress.players


def _faction(at: Aboard, colour: str) -> int | None:
    colours = [at.cards.colour(player.crew) for player in at.public.players]
    return colours.index(colour) if colour in colours else None


def _controller(at: Aboard, card: str) -> int:
    council = at.public.council
    if card == HELM:
        return council.captain
    key = at.card(card)
    if card in at.ship.hand:
        return council.holders[key]
    if key in council.placed:
        return council.placed[key]
    if card in (BERNAL, CUBE) or card in at.ship.stack:
        ruler = _faction(at, at.polity)
        return council.captain if ruler is None else ruler
    if at.find(card) is None:
        return at.seat
    if not at.is_human(card):
        return holder_of(at, OFFICER if at.is_robonaut(card) else ROBOTICIST)
    loyal_to = _faction(at, at.cards.colour(card))
    return holder_of(at, COUNCILLOR) if loyal_to is None else loyal_to


def _note_holder(trip: Voyage, card: str, seat: int | None) -> None:
    trip.public.council.holders[trip.card(card)] = _controller(trip, card) if seat is None else seat


def _note_placed(trip: Voyage, card: str) -> None:
    trip.public.council.placed[trip.card(card)] = trip.seat


def _turn_order(at: Aboard) -> list[int]:
    return [(at.public.council.captain + n) % at.progress.players for n in at.seats]


def _has_a_say(at: Aboard) -> bool:
    owners = (_controller(at, card) for card in (HELM, BERNAL))
    return bool(own_passengers(at)) or any(is_permitted(at, owner) for owner in owners)


def _rotate(trip: Voyage) -> None:
    trip.public.council.captain = holder_of(trip, OFFICER)


def _flipped(at: Aboard, face: str) -> str:
    return at.face(face).reverse if face in at.cards.crews else at.cards.plain(face)


def _worth_to(at: Aboard, seat: int, face: str) -> tuple[bool, int, int]:
    is_loyal = at.cards.colour(face) == at.cards.colour(at.public.players[seat].crew)
    return is_loyal, at.face(face).mass, at.face(face).rad_hard


def best_offer(at: Aboard) -> str:
    return max(at.public.council.offer, key=lambda face: _worth_to(at, at.seat, face))


def _draw_three(trip: Voyage, purpose: str, cards: list[str], parent: str) -> None:
    """A colony's first children are chosen at once, for whoever controls the parent."""
    council, deck = trip.public.council, trip.ship.decks[COLONIST]
    council.offer = [decks.take(trip, deck.top) for _ in range(min(_DRAWN, len(deck.cards)))]
    council.purpose, council.parent = purpose, parent
    if purpose == births.SETTLER or len(council.offer) == 1:
        seat = _controller(trip, parent) if parent else trip.seat
        _choose(trip, best_offer(Aboard(trip, seat)))
    else:
        trip.turn.reveal()
        trip.tell(
            "drawn", f"{who(trip.seat)} draws {trip.names(council.offer)}.", cards=[*council.offer]
        )


def _choose(trip: Voyage, face: str) -> None:
    council = trip.public.council
    offer, council.offer = council.offer, []
    for other in (other for other in offer if other != face):
        decks.put_under(trip, other)
    births.arrive(trip, face, council.purpose, council.parent)


@order("choose {colonist}", answers=CHOICE, example="choose Malcolm")
@dataclass(frozen=True)
class Choose(ShipOrder):
    """Keeps one of the colonists that you drew. The others go under the deck."""

    colonist: Annotated[str, PASSENGER]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, at.public.council.offer)

    def verify(self, at: Aboard) -> None:
        held(at, self.colonist, at.public.council.offer, "one of those that you drew", "Y.8D")

    def carry_out(self, trip: Voyage) -> None:
        _choose(trip, trip.among(self.colonist, trip.public.council.offer))


@order("choose loyal", answers=CHOICE, example="choose loyal")
@dataclass(frozen=True)
class ChooseLoyal(ShipOrder):
    """Keeps the heaviest colonist drawn that is loyal to you, or else the heaviest."""

    def carry_out(self, trip: Voyage) -> None:
        _choose(trip, best_offer(trip))


def _check_one_idea(at: Aboard, ware: str) -> None:
    if at.public.council.has_bought:
        raise Refusal("An idea turn buys one card. Send `end`.", "Y.8D")
    if ware == ENGINE and at.ship.engine:
        raise Refusal("The ship has its engine.", "Y.1A")


def _refuse_launch(at: Aboard) -> None:
    raise Refusal("The beehive leaves by itself, once nobody buys any more.", "Y.8D")


def _take_idea(trip: Voyage, deck: str) -> None:
    if deck == COLONIST:
        _draw_three(trip, births.BOARDING, [], "")
    else:
        outfitting.take_idea.basic(trip, deck)


def _seat_the_founder(trip: Voyage) -> None:
    """Whoever has put the engine or a support for it aboard brings their crew."""
    council, ship = trip.public.council, trip.ship
    parts = [face for face in ship.stack if council.placed.get(trip.card(face)) == trip.seat]
    helps = ship.engine and any(could_support(trip, ship.engine, face) for face in parts)
    if trip.seat in council.founders or not (helps or ship.engine in parts):
        return
    if not council.founders:
        council.captain, ship.politics = (
            trip.seat,
            trip.cards.spots(trip.cards.colour(trip.player.crew))[0],
        )
    council.founders.append(trip.seat)
    births.embark(trip, trip.player.crew)
    power = f" {who(trip.seat)} is in power, and Captain." * (len(council.founders) == 1)
    trip.tell(
        "boarded", f"{trip.name(trip.player.crew)} comes aboard.{power}", card=trip.player.crew
    )


@order("end [turn]", "done", "pass", answers=(TURN, OUTFITTING), example="end")
@dataclass(frozen=True)
class EndShift(ShipOrder):
    """Ends your operations, or your idea turn. The beehive leaves once nobody buys any more."""

    def verify(self, at: Aboard) -> None:
        if at.ship.stage != OUTFITTING:
            return
        check_searched(at)
        if at.player.water and not at.public.council.has_bought and not engine_works(at):
            fault = engine_fault(at) if at.ship.engine else "there is none"
            raise Refusal(f"You must `buy` until the engine works, and {fault}.", "Y.1A")

    def chances(self, at: Aboard) -> str:
        return "" if at.ship.stage == OUTFITTING else turn_ahead(at)

    def carry_out(self, trip: Voyage) -> None:
        if trip.ship.stage == OUTFITTING:
            _close_idea_turn(trip)
        turns.end_turn(trip)


def _close_idea_turn(trip: Voyage) -> None:
    public, council = trip.public, trip.public.council
    _seat_the_founder(trip)
    council.passes, council.has_bought = 0 if council.has_bought else council.passes + 1, False
    following = [(trip.seat + n + 1) % trip.progress.players for n in trip.seats]
    buyers = [seat for seat in following if public.players[seat].water]
    public.waiting = [trip.seat]
    if council.passes < len(buyers):
        public.waiting.append(buyers[0])
        return
    launching.cast_off(trip)
    launching.steer_for_the_best(trip)
    turns.watch_for_a_ghost_ship(trip)


def loyal_mass(at: Aboard) -> int:
    colour = at.cards.colour(at.player.crew)
    return sum(
        at.face(p).mass
        for p in at.passengers
        if at.is_human(p) and at.cards.colour(p.face) == colour
    )


def _roles(at: Aboard) -> str:
    roles = ", ".join(f"{role} {who(holder_of(at, role))}" for role in ROLES)
    return f"{roles}. {who(_controller(at, BERNAL))} controls the stack and the cubes."


GENERATION_SHIP = Module(
    "generation",
    orders=(Choose, ChooseLoyal, EndShift),
    drops=(helm.End,),
    topics=(Topic(CHOICE, "Which of three colonists to keep.", ("choose loyal",)),),
    steps={
        launching.check_ready: _refuse_launch,
        set_up.prepare: lambda trip: None,
        set_up.funding: lambda at, water: _WATER,
        outfitting.check_purchase: _check_one_idea,
        outfitting.take_idea: _take_idea,
        births.draw_colonist: _draw_three,
        points.controller: _controller,
        points.note_holder: _note_holder,
        points.note_placed: _note_placed,
        points.turn_order: _turn_order,
        points.has_a_say: _has_a_say,
        points.turn_ends: _rotate,
        points.recycled: _flipped,
        scoring.score: loyal_mass,
        report.roles: _roles,
    },
)
