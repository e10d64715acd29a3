"""Fuel and ore. The stocks never run out."""

from gameengine.core.events import EVERYONE, Fact
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.alien_frontiers.rules import points
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods, Player

MOST_GOODS = 8


def need(view: GameView, price: Goods, what: str, rule: str) -> None:
    me = view.public.players[view.me]
    if me.fuel < price.fuel or me.ore < price.ore:
        raise Refusal(f"{what} costs {price}, and you have {holdings(me)}.", rule=rule)


def holdings(player: Player) -> str:
    return f"{player.fuel} fuel and {player.ore} ore"


def gain(player: Player, goods: Goods) -> None:
    player.fuel += goods.fuel
    player.ore += goods.ore


def earn(turn: GameTurn, goods: Goods, seat: int | None = None) -> None:
    """Gains goods in a way that counts towards an agenda."""
    gain(turn.public.players[turn.seat if seat is None else seat], goods)
    if goods.fuel:
        points.note(turn, "fuel", amount=goods.fuel, seat=seat)
    if goods.ore:
        points.note(turn, "ore", amount=goods.ore, seat=seat)


def pay(player: Player, goods: Goods) -> None:
    player.fuel -= goods.fuel
    player.ore -= goods.ore


def excess(player: Player) -> int:
    return max(player.fuel + player.ore - MOST_GOODS, 0)


def take_first(kind: str, amount: int, goods: Goods) -> Goods:
    """Up to `amount` of these goods, as much of it as possible of one kind."""
    if kind == "fuel":
        fuel = min(amount, goods.fuel)
        return Goods(fuel, min(amount - fuel, goods.ore))
    ore = min(amount, goods.ore)
    return Goods(min(amount - ore, goods.fuel), ore)


def announce(turn: GameTurn, seat: int, kind: str, deed: str, /, **facts: Fact) -> None:
    """Tells everyone what a seat does."""
    turn.emit(kind, f"{who(seat)} {deed}.", to=EVERYONE, seat=seat, **facts)
