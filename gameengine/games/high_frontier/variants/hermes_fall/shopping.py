"""Which cards the bot keeps and buys. One that it sells again costs it next to nothing."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.bot.parts import cards_on_offer, patents_owned
from gameengine.games.high_frontier.bot.wishes import Wishes
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.components.model import (
    GENERATOR,
    REACTOR,
    REFINERY,
    THRUSTER,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.finance import Income
from gameengine.games.high_frontier.variants.errands import lightest_outfit

Outfit = tuple[str, ...]

# To the first half, and on to the second.
_BURNS = 5
# With less, the loaded rocket makes a single burn in a year, and with less still none.
_GOOD_THRUST, _LEAST_THRUST = 4, 3
_PRICE_OF_SLOWNESS = 4
_SUN_AT_HERMES = -2
# With a whole rocket in hand, it looks for a better thruster until so many turns are left.
_TURNS_TO_SAVE_UP = 9


def plants(view: View, faces: Sequence[str], most: int) -> list[Outfit]:
    """Refineries that share no support, since each is decommissioned with its own."""
    if not most or not (plant := lightest_outfit(view, REFINERY, faces)):
        return []
    return [plant, *plants(view, [face for face in faces if face not in plant], most - 1)]


class _Stock(NamedTuple):
    """The owned cards that are of use."""

    # Refineries with their supports, and those without.
    cargo: list[str]
    idle: list[str]
    refineries_lacking: int
    # A thruster with its supports, or else the best one without.
    engine: Outfit
    bare: Outfit


def shop(view: View, needed: int, turns_left: int) -> Wishes:
    stock = _take_stock(view, needed)
    kept = (*stock.cargo, *stock.idle, *stock.engine, *stock.bare)
    wanted, deck = _next_purchase(view, stock)
    has_spares = not {face_of(view, face).front for face in kept}.issuperset(patents_owned(view))
    is_complete = stock.engine and not (stock.idle or stock.refineries_lacking)
    chore = Income() if is_complete and turns_left <= _TURNS_TO_SAVE_UP else Research(deck)
    return Wishes(
        cards=tuple(face_of(view, face).front for face in (*kept, *wanted)),
        chores=(chore,) * (not has_spares),
    )


def _take_stock(view: View, needed: int) -> _Stock:
    owned = patents_owned(view)
    working = plants(view, owned, needed)
    cargo, lacking = [face for plant in working for face in plant], needed - len(working)
    others = [face for face in _of_deck(view, REFINERY, owned) if face not in cargo]
    idle = sorted(others, key=lambda face: mass_of(view, face))[:lacking]
    engine = _best_engine(view, owned, cargo)
    bare = () if engine else _best_thruster(view, owned)
    return _Stock(cargo, idle, lacking - len(idle), engine, bare)


def _next_purchase(view: View, stock: _Stock) -> tuple[Outfit, str]:
    """Top cards that fill a gap, and the deck to look through if there are none."""
    tops = cards_on_offer(view)
    in_sight = (face_of(view, face) for face in (*patents_owned(view), *tops))
    supports = [card.id for card in in_sight if card.deck not in (REFINERY, THRUSTER)]
    if stock.refineries_lacking:
        return tuple(_of_deck(view, REFINERY, tops)), REFINERY
    if stock.idle:
        free = [face for face in supports if face not in stock.cargo]
        return lightest_outfit(view, REFINERY, stock.idle + free), _deck_for(view, stock.idle[0])
    if stock.bare:
        engine = _best_engine(view, [*stock.bare, *supports], stock.cargo)
        return engine, _deck_for(view, stock.bare[0])
    return () if stock.engine else _best_thruster(view, tops), THRUSTER


def _of_deck(view: View, deck: str, faces: Sequence[str]) -> list[str]:
    return [face for face in faces if face_of(view, face).deck == deck]


def _deck_for(view: View, face: str) -> str:
    kinds = {kind for types in face_of(view, face).requires for kind in types}
    return GENERATOR if kinds & {"electric", "pulsed"} else REACTOR


def _best_thruster(view: View, faces: Sequence[str]) -> Outfit:
    lone = [(face,) for face in _of_deck(view, THRUSTER, faces)]
    return _cheapest(view, lone, ())


def _best_engine(view: View, faces: Sequence[str], cargo: Sequence[str]) -> Outfit:
    """It may run on the refineries' supports."""
    thrusters = _of_deck(view, THRUSTER, faces)
    others = [face for face in faces if face not in thrusters]
    pools = [others, *([f for f in others if f != left_out] for left_out in others)]
    engines = {lightest_outfit(view, THRUSTER, [t, *pool]) for t in thrusters for pool in pools}
    return _cheapest(view, sorted(filter(None, engines)), cargo)


def _cheapest(view: View, engines: Sequence[Outfit], cargo: Sequence[str]) -> Outfit:
    """In WT to boost and fuel it. So heavy a rocket gets about a step from each tank."""
    costs = {}
    for engine in engines:
        thruster, *supports = cards = [face_of(view, face) for face in engine]
        thrust = (thruster.thrust or 0) + sum(card.thrust_mod or 0 for card in supports)
        thrust += _SUN_AT_HERMES * any(card.solar for card in cards)
        fuel = thruster.fuel * prod(card.fuel_factor for card in supports)
        mass = sum(card.mass for card in cards if card.id not in cargo)
        if thrust >= _LEAST_THRUST:
            costs[engine] = mass + _BURNS * fuel + _PRICE_OF_SLOWNESS * (thrust < _GOOD_THRUST)
    return min(costs, key=costs.__getitem__, default=())
