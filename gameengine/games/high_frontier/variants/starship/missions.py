"""The optional rules of Y.6B, Y.7B and endnote iii, and the missions of Y.8A to Y.8C."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module
from gameengine.core.slots import Many
from gameengine.games.high_frontier.components.model import BLACK, WHITE, Face
from gameengine.games.high_frontier.variants.starship import decks, exoplanets, points, set_up
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import (
    ANTIMATTER_SAIL,
    BLACK_DECKS,
    NANOBOT,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.losses import discard
from gameengine.games.high_frontier.variants.starship.orders import (
    discoveries,
    launching,
    outfitting,
    science,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import CARD
from gameengine.games.high_frontier.variants.starship.orders.work import held
from gameengine.games.high_frontier.variants.starship.state import Passenger

_SEED_TANKS, _SEED_MASS, _SEED_PASSENGERS = 20, 7, range(2, 4)
_WATER_SAVED_BY_NO_SEARCH = 4


def _roll_twice_for_humans(at: Aboard, passenger: Passenger) -> int:
    return 1 + at.face(passenger).human


TWINNING = Module("twinning", steps={points.alzheimers_rolls: _roll_twice_for_humans})


def _needs_of_the_white_side(at: Aboard, name: str) -> Face:
    face = at.face(name)
    is_free = at.is_robonaut(name) and not face.requires and not face.therms and name != NANOBOT
    return at.face(at.cards.side(name, WHITE)) if is_free else face


def _nanobot_is_a_cube(at: Aboard) -> int:
    return at.ship.cubes + any(p.face == NANOBOT for p in at.passengers)


def _goo_eats_the_nanobot(trip: Voyage, goo: Passenger) -> bool:
    if points.feed_goo.basic(trip, goo):
        return True
    if not any(p.face == NANOBOT for p in trip.passengers):
        return False
    discard(trip, NANOBOT)
    goo.cubes += 1
    trip.tell("discarded", f"**The goo eats {trip.name(NANOBOT)} as a cube.**", card=NANOBOT)
    trip.alarm(f"you lost {trip.name(NANOBOT)}")
    return True


ROBONAUT_SUPPORTS = Module(
    "robonaut-supports",
    steps={
        points.needs_of: _needs_of_the_white_side,
        points.cubes_for_goo: _nanobot_is_a_cube,
        points.feed_goo: _goo_eats_the_nanobot,
    },
)


def _roll_the_first_die(trip: Voyage, star: str) -> None:
    roll = trip.public.first_dice[star] = trip.roll("explore")
    trip.tell(
        "searched", f"The first die at {trip.chart.place(star)} is {roll}.", site=star, roll=roll
    )


def _shows_a_one(at: Aboard) -> bool:
    return 1 in at.public.first_dice.values() or exoplanets.has_a_target.basic(at)


def _has_no_die(at: Aboard, star: str) -> bool:
    return not at.is_explored(star) and star not in at.public.first_dice


EARLY_EXIT = Module(
    "early-exit",
    steps={
        exoplanets.search: _roll_the_first_die,
        exoplanets.has_a_target: _shows_a_one,
        exoplanets.may_search: _has_no_die,
    },
)
NO_SEARCH = Module(
    "no-search",
    steps={
        exoplanets.may_search: lambda at, star: False,
        set_up.funding: lambda at, water: water + _WATER_SAVED_BY_NO_SEARCH,
    },
)


def _prepare_seed_ship(trip: Voyage) -> None:
    ship = trip.ship
    ship.engine, ship.stack = decks.take(trip, ANTIMATTER_SAIL), [ANTIMATTER_SAIL]
    ship.outfit.picks, trip.player.water = _SEED_PASSENGERS[-1], 0


def _check_seed_mass(at: Aboard, face: str) -> None:
    mass = at.mass([face, *at.ship.hand, *(p.face for p in at.passengers)])
    if mass > _SEED_MASS:
        raise Refusal(f"That makes mass {mass}, and a seed ship carries {_SEED_MASS}.", "Y.8A")


def _check_seed_ready(at: Aboard) -> None:
    launching.check_ready.basic(at)
    if len(at.passengers) not in _SEED_PASSENGERS:
        raise Refusal("A seed ship carries two or three passengers: `pick` them.", "Y.8A")


def _own_radiation(trip: Voyage, passenger: Passenger, level: int) -> int:
    return trip.roll("radiation") if trip.face(passenger).human else level


SEED_SHIP = Module(
    "seed",
    steps={
        set_up.prepare: _prepare_seed_ship,
        set_up.funding: lambda at, water: 0,
        outfitting.check_pick: _check_seed_mass,
        outfitting.picks_refunded: lambda at: 1,
        launching.tanks: lambda at: _SEED_TANKS,
        launching.check_ready: _check_seed_ready,
        points.starting_age: lambda at, face: (
            1 if at.face(face).human else points.starting_age.basic(at, face)
        ),
        points.may_start_alert: lambda at, face: not at.face(face).human,
        points.radiation_on: _own_radiation,
    },
)


@order(
    "research {cards} for {spare} [by {by}] [{lab}]", example="research Curie Point for Hula-Hoop"
)
@dataclass(frozen=True)
class Rework(science.Science):
    """A scientist discards a black card for any card of the same spectral type in the decks, or
    for two that are each lighter than it. They go to your hand."""

    cards: Annotated[tuple[str, ...], Many(CARD, most=2, separator=", ")]
    spare: Annotated[str, CARD]
    rule = "Y.8C"
    likes_age = False

    @staticmethod
    def _spares(at: Aboard) -> list[str]:
        faces = at.cards_owned
        return [f for f in faces if at.face(f).side == BLACK and deck_of(at.face(f)) in BLACK_DECKS]

    @staticmethod
    def _stock(at: Aboard) -> list[str]:
        return sorted(card for name in BLACK_DECKS for card in at.ship.decks[name].cards)

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        pairs = ((card, spare) for spare in cls._spares(at) for card in cls._stock(at))
        return (
            cls((c,), at.cards.plain(s))
            for c, s in pairs
            if at.face(c).spectral == at.face(s).spectral
        )

    def _faces(self, at: Aboard) -> tuple[list[str], str]:
        spare = held(at, self.spare, self._spares(at), "a black card of yours", self.rule)
        return [
            held(at, card, self._stock(at), "in the decks", self.rule) for card in self.cards
        ], spare

    def verify(self, at: Aboard) -> None:
        cards, spare = self._faces(at)
        old = at.face(spare)
        if any(at.face(card).spectral != old.spectral for card in cards):
            raise Refusal(
                f"{old.name} is of spectral type {old.spectral}, and so must they be.", self.rule
            )
        is_lighter = all(at.face(card).mass < old.mass for card in cards)
        if len(cards) > 1 and (cards[0] == cards[1] or not is_lighter):
            raise Refusal(f"For two cards, each must be lighter than mass {old.mass}.", self.rule)
        if not points.may_be_born(at, cards[0], old.mass):
            raise Refusal(f"The new card may have mass {old.mass} at most.", self.rule)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        cards, spare = self._faces(trip)
        discard(trip, spare)
        trip.tell("discarded", f"{trip.name(worker)} takes {trip.name(spare)} apart.", card=spare)
        discoveries.add_to_library(trip, cards)


CONSERVATION = Module(
    "conservation",
    orders=(Rework,),
    steps={points.uses_cubes: lambda at: False},
)
STRICT_MASS = Module(
    "strict-mass", steps={points.may_be_born: lambda at, card, room: at.face(card).mass <= room}
)
