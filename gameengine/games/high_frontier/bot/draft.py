"""A message in the making. Every line has passed on a rehearsal, so none is refused."""

import random
from functools import lru_cache
from typing import cast

from gameengine.core.bots import rehearsal
from gameengine.core.decisions import TURN, Decision
from gameengine.core.dice import Dice
from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import AnyRuleset
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.frames import HAZARD
from gameengine.games.high_frontier.modules.endgame.epic import EPIC
from gameengine.games.high_frontier.operations.operation import operations_left
from gameengine.games.high_frontier.state import Player

_THE_HIGHER_THE_BETTER = (HAZARD, EPIC)


class _KindDice(Dice):
    """Lines after a roll only run if it succeeds, so that is the case to rehearse."""

    def roll(self, purpose: str, sides: int = 6) -> int:
        return sides if purpose in _THE_HIGHER_THE_BETTER else 1


@lru_cache(maxsize=16)
def _kinds_in(rules: AnyRuleset) -> frozenset[type]:
    """A variant may drop a kind of order, or put a subclass with the same words in its place."""
    return frozenset(base for kind in rules.orders for base in kind.__mro__)


class Draft:
    def __init__(self, view: View, rng: random.Random) -> None:
        self._match = rehearsal(view, rng)
        self._match.dice = _KindDice(self._match.dice.seed)
        self._seat = view.me
        self.orders: list[Order] = []
        self._agenda: Agenda | None = None
        self._decisions: list[Decision] | None = None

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
        if self._decisions is None:
            self._decisions = self._match.decisions(self._seat)
        return next(iter(self._decisions), None)

    @property
    def may_operate(self) -> bool:
        return operations_left(self.view, self._seat) > 0

    def attempt(self, order: Order) -> bool:
        """Adds the order if it is legal."""
        if type(order) not in _kinds_in(self._match.rules):
            return False
        try:
            self.insist(order)
        except Refusal:
            return False
        return True

    def insist(self, order: Order) -> None:
        """For an order that must be legal, so that a fault raises and never loops."""
        if type(order) not in self._match.rules.orders:
            order = cast(Order, self._match.read(self._match.rules.book.write(order)))
        self._match.apply(self._seat, order)
        self.orders.append(order)
        self._agenda = self._decisions = None

    def take_orders(self) -> list[Order]:
        orders, self.orders = self.orders, []
        return orders

    def let_one_pass(self) -> None:
        self._play_default(self._match.pending()[0])

    def skip_to_next_turn(self) -> bool:
        """Plays defaults for all, until this seat's next turn. False if the game ends first."""
        while pending := self._match.pending():
            if (pending[0].seat, pending[0].kind) == (self._seat, TURN):
                return True
            self._play_default(pending[0])
        return False

    def _play_default(self, decision: Decision) -> None:
        view, self._agenda, self._decisions = self._match.view(decision.seat), None, None
        self._match.apply(decision.seat, self._match.rules.default(view, decision))
