"""A message in the making. Every line has passed on a rehearsal, so none is refused."""

import random

from gameengine.core.bots import rehearsal
from gameengine.core.decisions import Decision
from gameengine.core.dice import Dice
from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.operation import operations_left
from gameengine.games.high_frontier.operations.prospect import PROSPECT
from gameengine.games.high_frontier.state import Player


class _KindDice(Dice):
    """Lines after a roll only run if it succeeds, so that is the case to rehearse."""

    def roll(self, purpose: str, sides: int = 6) -> int:
        return 1 if purpose == PROSPECT else sides


class Draft:
    def __init__(self, view: View, rng: random.Random) -> None:
        self._match = rehearsal(view, rng)
        self._match.dice = _KindDice(self._match.dice.seed)
        self._seat = view.me
        self.orders: list[Order] = []
        self._agenda: Agenda | None = None

    @property
    def agenda(self) -> Agenda:
        """Worked out afresh only after the position has changed."""
        self._agenda = self._agenda or Agenda(self.view)
        return self._agenda

    @property
    def view(self) -> View:
        return self._match.view(self._seat)

    @property
    def player(self) -> Player:
        return self.view.public.players[self._seat]

    @property
    def decision(self) -> Decision | None:
        return next(iter(self._match.decisions(self._seat)), None)

    @property
    def may_operate(self) -> bool:
        return operations_left(self.view, self._seat) > 0

    def attempt(self, order: Order) -> bool:
        """Adds the order if it is legal."""
        try:
            self._match.apply(self._seat, order)
        except Refusal:
            return False
        self.orders.append(order)
        self._agenda = None
        return True

    def take_orders(self) -> list[Order]:
        orders, self.orders = self.orders, []
        return orders

    def let_others_pass(self) -> None:
        """Plays defaults for the rivals, until this seat has a decision or the game is over."""
        while self.decision is None and (pending := self._match.pending()):
            seat, self._agenda = pending[0].seat, None
            self._match.apply(seat, self._match.rules.default(self._match.view(seat), pending[0]))
