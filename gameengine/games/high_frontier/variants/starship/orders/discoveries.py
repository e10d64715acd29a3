"""What science brings, whether from a scientist, from Earth or from another ship (Y.4B, Y.4F)."""

from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.variants.starship import decks, mutiny
from gameengine.games.high_frontier.variants.starship.aboard import (
    BREAKTHROUGHS,
    Aboard,
    Voyage,
)
from gameengine.games.high_frontier.variants.starship.cards import BLACK_DECKS, PURPLE, is_engine
from gameengine.games.high_frontier.variants.starship.exploration import explore
from gameengine.games.high_frontier.variants.starship.losses import to_hand
from gameengine.games.high_frontier.variants.starship.orders.work import (
    check_control,
    check_cubes_exist,
    held,
)
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE
from gameengine.games.high_frontier.variants.starship.supports import bernal_has_power

RULE = "Y.4B"
MOST_RESEARCHED, RESEARCH_MASS = 3, 5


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
    if named == CUBE:
        raise Refusal("A cube has no purple side.", RULE)
    if named == BERNAL:
        check_control(at, BERNAL)
        check_shields(at, RULE)
        return
    face = held(at, named, at.cards_aboard, "aboard", RULE)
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
    decks.check_not_empty(at, names, RULE)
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
