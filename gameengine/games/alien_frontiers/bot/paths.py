"""A way to play a turn so far, tried out on a copy of what the bot can see."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, islice

from msgspec import msgpack

from gameengine.core.dice import Dice
from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.core.state import State, view_of
from gameengine.core.turn import Turn
from gameengine.games.alien_frontiers.bot.worth import worth
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.orders.discard_powers import DiscardTemporalWarper
from gameengine.games.alien_frontiers.rules import fleet, turns
from gameengine.games.alien_frontiers.state import Ask, Board, Decks, GameView, Secrets

# What an unplaced ship is expected to bring in, and the extra for each two that may make a set.
_SHIP_IN_HAND, _EQUAL_SHIPS, _CLOSE_SHIPS = 2.2, 0.5, 0.1
_encode = msgpack.Encoder().encode
_decode_board = msgpack.Decoder(Board).decode
_decode_secrets = msgpack.Decoder(Secrets).decode


@dataclass
class Path:
    view: GameView
    orders: tuple[Order, ...] = ()
    # How many of the orders can be sent, if one of them rolls a ship that the others may need.
    sure: int | None = None
    _promise: float | None = None

    def after(self, order: Order) -> "Path":
        """Nothing is drawn here, so that the rest of the turn counts on no unknown card."""
        view, dice = self.view, Dice("unseen")
        board = _decode_board(_encode(view.public))
        hands = [Secrets() for _ in board.players]
        hands[view.me] = _decode_secrets(_encode(view.mine))
        state = State(view.progress, board, hands, Decks([]))
        turn = Turn(view.rules, state, dice, view.me)
        discards: list[str] = []
        if not isinstance(order, DiscardTemporalWarper):
            discards, board.discards = board.discards, []
        order.apply(turn)
        turns.go_on(turn)
        while board.frames and isinstance(ask := board.frames[-1], Ask) and ask.seat != view.me:
            turn.seat = ask.seat
            if ask.kind == agendas.LIMIT:
                # The copy knows only how many agendas a rival holds.
                board.players[ask.seat].face_down -= 1
            else:
                view.rules.default(turn.view, view.rules.decisions(turn.view)[0]).apply(turn)
            turns.go_on(turn)
        board.discards = [] if turn.revealed else discards + board.discards
        orders = (*self.orders, order)
        is_blind = turns.ROLL in dice.counters and len(fleet.unplaced(board)) > 0
        sure = self.sure or (len(orders) if is_blind else None)
        return Path(view_of(view.rules, state, view.me), orders, sure)

    def each(self, orders: Iterable[Order], most: int | None = None) -> list["Path"]:
        legal = (order for order in orders if is_legal(order, self.view))
        return [self.after(order) for order in islice(legal, most)]

    def promise(self) -> float:
        if self._promise is None:
            values = [] if self.is_over else self.in_hand()
            gaps = [high - low for low, high in combinations(values, 2)]
            sets = _EQUAL_SHIPS * gaps.count(0) + _CLOSE_SHIPS * gaps.count(1)
            self._promise = worth(self.view) + _SHIP_IN_HAND * len(values) + sets
        return self._promise

    def in_hand(self) -> list[int]:
        return [ship.value for ship in fleet.unplaced(self.view.public)]

    @property
    def is_over(self) -> bool:
        return self.view.public.over
