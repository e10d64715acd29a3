"""The rule points that territories, fields and cards plug into, with their extra arguments."""

from typing import Any

from gameengine.core.rulepoints import Modifier, Trigger
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.state import GameTurn, Goods, Position

SOLAR_FUEL = Modifier[int]("fuel for one ship at the Solar Converter")
# Extra: how many ships the seat has docked there this turn.
MINE_MINIMUM = Modifier[int]("lowest value that may dock at the Lunar Mine")
MARKET_RATE = Modifier[int]("fuel for one ore at the Orbital Market")
# Extra: how many ships the seat has docked there this turn, and the circles that they earned.
HUB_CIRCLES = Modifier[int]("circles for one ship at the Colonist Hub")
# Extra: the facility.
DOCKING_PRICE = Modifier[Goods]("price of using a facility")
TECH_FUEL = Modifier[int]("fuel for one use of a card")
# The figure is the value of each pair at the Market, by berth.
TRADING_PAIRS = Modifier[dict[int, int]]("pairs that may trade")
LAUNCH_CIRCLE = Modifier[int]("circle that a colony launches from")
# Extra: the territory, or "" for the most that any could give.
LANDING_REBATE = Modifier[int]("ore given back for a colony")
UNEQUAL_PAIR = Modifier[bool]("whether any two ships may use the Shipyard")
TOTAL_TO_BEAT = Modifier[int]("total that a run must beat at the Raiders' Outpost")
DISCARDS = Modifier[int]("discard powers a turn")
EXTRA_POINTS = Modifier[int]("points beside colonies, control and the cards' own")
AGENDA_LIMIT = Modifier[int]("agendas that a player may hold")
MUST_WAIT = Modifier[bool]("whether an asteroid in tow must wait")
RAIDS_ELSEWHERE = Modifier[bool]("whether a raid can take from others than rivals")
# For these two, the seat is the piece's owner.
SHIP_SURCHARGE = Modifier[int]("fuel for a rival's card to touch one ship")
COLONY_MOVES = Modifier[bool]("whether a landed colony can be moved")

# Extra, for these four: the territory.
BONUS_WORKS = Modifier[bool]("whether a territory gives its bonus")
BONUS_LENDS = Modifier[bool]("whether a territory's bonus can be borrowed")
COLONIES_PASS = Modifier[bool]("whether colonies may enter or leave a territory")
CONTROL_POINTS = Modifier[int]("points for controlling a territory")

# For these two, the seat is the victim.
EXPOSED_GOODS = Modifier[Goods]("resources that a raid can take")
EXPOSED_CARDS = Modifier[list[str]]("cards that a raid can take")
# Extra: the theft. It must look at nothing secret.
MAY_BLOCK = Modifier[bool]("whether a victim might be able to block a raid")

SET_UP = Trigger("after the basic set-up")
GAME_BEGINS = Trigger("after any draft, before the first turn")
TURN_BEGINS = Trigger("before the fleet is gathered")
ROLLS_ALIKE = Modifier[bool]("whether one die is rolled for the whole fleet")
FLEET_ROLLED = Trigger("after the roll that starts a turn")
PLANET_CHANGED = Trigger("after colonies or fields have moved")
# Extra: the ship.
SHIP_BUILT = Trigger("after a ship is built or bought")
# Extra: the card, and whether a raider takes it.
CARD_LEAVES = Trigger("before a player loses a tech card")
TURN_ENDS = Trigger("after the limit on resources")
# For every seat.
BETWEEN_TURNS = Trigger("before the next turn begins")
# For every other seat. Extra: the goods, and for the second the facility.
RIVAL_DROPS = Trigger("after a rival drops resources over the limit")
RIVAL_PAYS = Trigger("after a rival pays for a facility")
# Extra: the kind, subject and amount of a `Deed`.
DONE = Trigger("after something that an agenda may ask about")
ORDER_DONE = Trigger("after an order and all that follows from it")


def note(
    turn: GameTurn, kind: str, what: str = "", amount: int = 0, seat: int | None = None
) -> None:
    if turn.rules.expansions:
        DONE.fire(turn, turn.seat if seat is None else seat, kind, what, amount)


def tell_rivals(trigger: Trigger, turn: GameTurn, *extra: object) -> None:
    for seat in range(turn.progress.players):
        if seat != turn.seat:
            trigger.fire(turn, seat, *extra)


def causes(point: Modifier[Any], at: Position, seat: int, base: object, *extra: object) -> str:
    """The names of whatever changes this figure, or nothing."""
    return join_with([NAMES[source] for source, _ in point.changes(at, seat, base, *extra)])


def aside(names: str) -> str:
    return f" (with {names})" if names else ""
