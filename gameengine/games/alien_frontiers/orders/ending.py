"""Ending a turn, and dropping resources over the limit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers.orders.slots import (
    AMOUNTS,
    RESOURCE,
    Amount,
    as_amounts,
    as_goods,
)
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, points, turns
from gameengine.games.alien_frontiers.state import Excess, GameTurn, GameView, Goods

DISCARD = "discard"
# With one kind of resource there is nothing to ask, but a `drop` line after `end` must still fit.
FORCED_DISCARD = "forced discard"
_RULE = "End of Turn"


@order("end [my] [turn]", example="end")
@dataclass(frozen=True)
class End(Order):
    """Ends your turn. Ships that cannot dock for free go to the Maintenance Bay."""

    def check(self, view: GameView) -> None:
        turns.need_no_free_dock(view, fleet.unplaced(view.public))
        if cards := deck.claimable(view):
            raise Refusal(
                f"You have earned a card. First `claim` the {deck.listed(cards, 'or')}, "
                "or send `claim nothing`.",
                rule="Alien Artifact",
            )

    def apply(self, turn: GameTurn) -> None:
        turn.reveal()
        if idle := fleet.unplaced(turn.public):
            turns.park(turn, idle)
        if goods.excess(turn.public.players[turn.seat]):
            turn.public.frames.append(Excess())
        else:
            turns.pass_on(turn)


def _excess(view: GameView) -> int:
    me = view.public.players[view.me]
    if not goods.excess(me):
        raise Refusal(
            f"You have {goods.holdings(me)} and may keep {goods.MOST_GOODS}, so you drop nothing.",
            rule=_RULE,
        )
    return goods.excess(me)


def _drop(turn: GameTurn, dropped: Goods) -> None:
    board, player = turn.public, turn.public.players[turn.seat]
    goods.pay(player, dropped)
    deed = f"drops {dropped} over the limit"
    goods.announce(turn, turn.seat, "dropped", deed, fuel=dropped.fuel, ore=dropped.ore)
    points.tell_rivals(points.RIVAL_DROPS, turn, dropped)
    if board.frames and not goods.excess(player):
        board.frames.pop()
        turns.pass_on(turn)


@order("drop|discard {amounts}", answers=(TURN, DISCARD, FORCED_DISCARD), example="drop 2 ore")
@dataclass(frozen=True)
class Drop(Order):
    """Returns resources over the limit of 8, just before or after `end`.

    If you say nothing, fuel goes first."""

    amounts: Annotated[tuple[Amount, ...], AMOUNTS]
    listed = 4

    @classmethod
    def candidates(cls, view: GameView) -> Iterator[Self]:
        over = goods.excess(view.public.players[view.me])
        if over and not fleet.unplaced(view.public):
            yield from (cls(as_amounts(Goods(over - ore, ore))) for ore in range(over + 1))

    def check(self, view: GameView) -> None:
        over, dropped = _excess(view), as_goods(self.amounts)
        if not 0 < dropped.total <= over:
            raise Refusal(
                f"You are {over} over the limit of {goods.MOST_GOODS}, not {dropped.total}.",
                rule=_RULE,
            )
        me = view.public.players[view.me]
        if dropped.fuel > me.fuel or dropped.ore > me.ore:
            raise Refusal(f"You have only {goods.holdings(me)}.", rule=_RULE)

    def apply(self, turn: GameTurn) -> None:
        _drop(turn, as_goods(self.amounts))


@order(
    "drop {kind} first",
    "drop|discard {kind} [first]",
    answers=(TURN, DISCARD, FORCED_DISCARD),
    example="drop ore first",
)
@dataclass(frozen=True)
class DropFirst(Order):
    """Returns all that is over the limit, as much as possible of one kind."""

    kind: Annotated[str, RESOURCE]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, Goods._fields) if view.public.frames else ()

    def check(self, view: GameView) -> None:
        _excess(view)

    def apply(self, turn: GameTurn) -> None:
        player = turn.public.players[turn.seat]
        _drop(turn, goods.take_first(self.kind, goods.excess(player), player.goods))
