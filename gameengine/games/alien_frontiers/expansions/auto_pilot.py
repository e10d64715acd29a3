"""The Auto Pilot AI, which holds a ship and pays for it as each turn begins."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions.aiming import (
    own_unplaced,
)
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power, when_lost
from gameengine.games.alien_frontiers.orders.slots import RESOURCE, SHIP
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower
from gameengine.games.alien_frontiers.rules import fleet, flow, goods, points
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import (
    Ask,
    GameTurn,
    GameView,
    Goods,
)

INCOME = "income"
_AUTO_PILOT = "auto-pilot-ai"
_PAYS = {"fuel": Goods(fuel=2), "ore": Goods(ore=1)}


@power(_AUTO_PILOT, "on {ship}", example="on 1")
class UseAutoPilot(FuelPower):
    ship: Annotated[ShipName, SHIP]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, fleet.names_of(fleet.unplaced(view.public)))

    def check_target(self, view: GameView) -> None:
        if fleet.ships_at(view.public, _AUTO_PILOT):
            raise self.refusal("A ship is on the card already.")
        own_unplaced(view, [self.ship], NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "park a ship on the card")
        fleet.put(fleet.pick_unplaced(turn.public, [self.ship])[0], _AUTO_PILOT)


@power(_AUTO_PILOT)
class DiscardAutoPilot(DiscardPower):
    def check_target(self, view: GameView) -> None:
        if not fleet.ships_at(view.public, _AUTO_PILOT):
            raise self.refusal("No ship is on the card.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "send its ship to the Maintenance Bay")


@when_lost(_AUTO_PILOT)
def free_the_ship(turn: GameTurn, seat: int, is_raided: bool) -> None:
    for ship in fleet.ships_at(turn.public, _AUTO_PILOT):
        fleet.to_bay(ship)


@points.TURN_BEGINS.on(_AUTO_PILOT, rank=1)
def offer_income(turn: GameTurn, seat: int) -> None:
    if fleet.ships_at(turn.public, _AUTO_PILOT):
        turn.public.frames.append(Ask(INCOME, seat))


@order("take {kind}", answers=INCOME, example="take fuel")
@dataclass(frozen=True)
class TakeIncome(Order):
    """Takes 2 fuel or 1 ore for the ship on your Auto Pilot AI."""

    kind: Annotated[str, RESOURCE]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, _PAYS)

    def apply(self, turn: GameTurn) -> None:
        flow.answered(turn.public)
        goods.earn(turn, _PAYS[self.kind])
        deed = f"gets {_PAYS[self.kind]} from the {NAMES[_AUTO_PILOT]}"
        goods.announce(turn, turn.seat, "income", deed, card=_AUTO_PILOT)


POWERS[_AUTO_PILOT].append(TakeIncome)
flow.QUESTIONS[INCOME] = flow.Question(
    lambda at, ask: "Your Auto Pilot AI pays: `take fuel` or `take ore`.",
    lambda view, ask: TakeIncome("ore"),
    flow.never,
)
