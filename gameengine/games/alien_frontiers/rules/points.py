"""The rule points that territories, fields and cards plug into, with their extra arguments."""

from typing import Any

from gameengine.core.rulepoints import Modifier, Trigger
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.state import Goods, Position

SOLAR_FUEL = Modifier[int]("fuel for one ship at the Solar Converter")
# Extra: how many ships the seat has docked there this turn.
MINE_MINIMUM = Modifier[int]("lowest value that may dock at the Lunar Mine")
MARKET_RATE = Modifier[int]("fuel for one ore at the Orbital Market")
# Extra: how many ships the seat has docked there this turn, and the circles that they earned.
HUB_CIRCLES = Modifier[int]("circles for one ship at the Colonist Hub")
# Extra: the facility.
DOCKING_PRICE = Modifier[Goods]("price of using a facility")
TECH_FUEL = Modifier[int]("fuel for one use of a card")

# Extra, for these four: the territory.
BONUS_WORKS = Modifier[bool]("whether a territory gives its bonus")
BONUS_LENDS = Modifier[bool]("whether a territory's bonus can be borrowed")
COLONIES_PASS = Modifier[bool]("whether colonies may enter or leave a territory")
CONTROL_POINTS = Modifier[int]("points for controlling a territory")

# For these two, the seat is the victim.
EXPOSED_GOODS = Modifier[Goods]("resources that a raid can take")
EXPOSED_CARDS = Modifier[list[str]]("cards that a raid can take")

FLEET_ROLLED = Trigger("after the roll that starts a turn")
PLANET_CHANGED = Trigger("after colonies or fields have moved")


def causes(point: Modifier[Any], at: Position, seat: int, base: object, *extra: object) -> str:
    """The names of whatever changes this figure, or nothing."""
    return join_with([NAMES[source] for source, _ in point.changes(at, seat, base, *extra)])


def aside(names: str) -> str:
    return f" (with {names})" if names else ""
