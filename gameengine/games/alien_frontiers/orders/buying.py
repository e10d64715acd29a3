"""What a player buys without docking again: ore at the Market, and the Relic Ship."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Number
from gameengine.games.alien_frontiers.catalogue import NAMES, RELIC
from gameengine.games.alien_frontiers.rules import (
    facilities,
    goods,
    planet,
    points,
)
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME, relic_ship
from gameengine.games.alien_frontiers.state import (
    GameTurn,
    GameView,
    Goods,
)


@order(
    "trade [{fuel} fuel] [for {ore} ore]",
    "trade [for] {ore} [ore|times]",
    "trade [{fuel} fuel] for|to|into [{ore}] ore",
    example="trade for 2 ore",
)
@dataclass(frozen=True)
class Trade(Order):
    """Buys ore with fuel, while you have a pair at the Orbital Market.

    Name the fuel, the ore or both. `trade` alone buys 1 ore."""

    ore: Annotated[int, Number(least=1, most=99)] = 0
    fuel: Annotated[int, Number(least=1, most=99)] = 0
    listed = 4

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        rate = facilities.market_rate(view, view.me)
        return map(cls, range(view.public.players[view.me].fuel // rate, 0, -1)) if rate else ()

    def check(self, view: GameView) -> None:
        rate = facilities.market_rate(view, view.me)
        if rate is None:
            raise Refusal("You need a pair at the Orbital Market to trade.", rule="Orbital Market")
        ore = self._ore(rate)
        what, price = f"At {rate} for 1, {ore} ore", Goods(fuel=rate * ore)
        if self.fuel not in (0, price.fuel):
            raise Refusal(f"{what} costs {price}, not {self.fuel}.", rule="Orbital Market")
        goods.need(view, price, what, "Orbital Market")

    def apply(self, turn: GameTurn) -> None:
        rate = facilities.market_rate(turn, turn.seat)
        assert rate is not None
        ore = self._ore(rate)
        goods.pay(turn.public.players[turn.seat], Goods(rate * ore))
        goods.earn(turn, Goods(ore=ore))
        pairs = facilities.market_pairs(turn, turn.seat)
        points.note(turn, "traded", amount=min(pairs, key=pairs.__getitem__))
        deed = f"trades {rate * ore} fuel for {ore} ore"
        goods.announce(turn, turn.seat, "traded", deed, fuel=rate * ore, ore=ore)

    def _ore(self, rate: int) -> int:
        return self.ore or max(self.fuel // rate, 1)


@order("buy [the] relic [ship]", example="buy relic")
@dataclass(frozen=True)
class BuyRelic(Order):
    """Buys the Relic Ship, if you control Burroughs Desert. You roll it from your next turn on."""

    def check(self, view: GameView) -> None:
        home = NAMES[RELIC_HOME]
        if planet.controller(view.public, RELIC_HOME) != view.me:
            raise Refusal(f"You must control {home} to buy the Relic Ship.", rule=home)
        if field := points.causes(points.BONUS_WORKS, view, view.me, True, RELIC_HOME):
            raise Refusal(f"The {field} has switched off the bonus of {home}.", rule=field)
        if relic_ship(view.public):
            raise Refusal("The Relic Ship is already in play.", rule=home)
        goods.need(view, view.rules.components.prices[RELIC], "The Relic Ship", home)

    def apply(self, turn: GameTurn) -> None:
        price = turn.rules.components.prices[RELIC]
        goods.pay(turn.public.players[turn.seat], price)
        relic = facilities.build_ship(turn, RELIC)
        goods.announce(turn, turn.seat, "relic-bought", f"buys the Relic Ship for {price}")
        points.SHIP_BUILT.fire(turn, turn.seat, relic)
