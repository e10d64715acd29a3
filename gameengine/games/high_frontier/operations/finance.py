"""Income (H1) and the free market (H3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import CARD, face_of, patents_in_hand, pick
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decks import put_under
from gameengine.games.high_frontier.decommissioning import retire
from gameengine.games.high_frontier.operations.operation import (
    ENGINEERING,
    FINANCE,
    SCIENCE,
    Operation,
)
from gameengine.games.high_frontier.points import BUYERS, CHECK_SALE, INCOME, MARKETS, SALE_PRICE
from gameengine.games.high_frontier.sites import exploitation
from gameengine.games.high_frontier.stacks import cargo_of, place_name, unload
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.water import earn

_INCOME = 2
_PATENT_PRICE = 5


@order("income", "take income", example="income")
@dataclass(frozen=True)
class Income(Operation):
    """Your operation: take 2 WT (H1)."""

    name = "income"
    specialties = (ENGINEERING, SCIENCE, FINANCE)

    def perform(self, turn: Turn) -> None:
        earn(turn, turn.seat, INCOME.value(turn.view, turn.seat, _INCOME), "as income")


@order("sell {card}", example="sell Hall Effect")
@dataclass(frozen=True)
class Sell(Operation):
    """Your operation: sell a hand card, or a black card in LEO (H3). A hand card earns 5 WT and
    goes under its deck. A black card earns the value of its letter, and returns to your hand. In
    Colonization the politics set a hand card's price, and a black card goes under its deck too,
    unless a rival's Bernal buys it (K5, Q9)."""

    name = "sell"
    specialties = (FINANCE,)
    listed = 5

    card: Annotated[str, CARD]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, [*cargo_of(view, view.me), *patents_in_hand(view, view.me)])

    def check_terms(self, view: View) -> None:
        self._sale(view)

    def perform(self, turn: Turn) -> None:
        face, stack, price = self._sale(turn.view)
        player = turn.public.players[turn.seat]
        if stack:
            hand_over_product(turn, stack, face)
        else:
            player.hand.remove(face)
            put_under(turn, face)
        player.water += price
        what = f"{'' if stack else 'the patent for '}{face_of(turn, face).name}"
        text = f"{who(turn.seat)} sells {what} for {price} WT."
        turn.emit("sold", text, to=EVERYONE, seat=turn.seat, card=face, price=price)

    def _sale(self, view: View) -> tuple[str, Stack | None, int]:
        in_space = cargo_of(view, view.me)
        held = [*view.public.players[view.me].hand, *in_space]
        card = face_of(view, pick(view, self.card, held, "among your cards", "H3"))
        if card.deck not in view.rules.decks:
            raise Refusal("A starting card cannot be sold.", "H3")
        stack = in_space.get(card.id)
        if stack is None and self.card == card.reverse:
            raise Refusal(
                f"{face_of(view, self.card).name} has not been produced. "
                f"To sell its patent, send `sell {card.name}`.",
                "H3",
            )
        CHECK_SALE.fire(view, view.me, card.id, stack)
        price = price_of_product(view, stack, card.id) if stack else _PATENT_PRICE
        return card.id, stack, SALE_PRICE.value(view, view.me, price, card.id)


@Step
def price_of_product(view: View, stack: Stack, face: str) -> int:
    """Refuses a card in a stack that cannot be sold there."""
    card = face_of(view, face)
    if card.side != BLACK:
        raise Refusal(
            f"A {card.side} card is sold from the hand. First `decommission {card.name}`.", "H3"
        )
    if not card.spectral:
        raise Refusal(f"{card.name} has no letter, so it is sold only from the hand.", "H3")
    if stack.space != LEO and not BUYERS.value(view, view.me, [], stack, face):
        where = place_name(view, stack.space)
        markets = join_with(MARKETS.value(view, view.me, ["in LEO"]), "or")
        raise Refusal(f"A black card is sold {markets}, and {card.name} is at {where}.", "H3")
    if not (price := exploitation(view, card.spectral)):
        raise Refusal(f"With no {card.spectral} factory in play, it has no price.", "H3")
    return price


@Step
def hand_over_product(turn: Turn, stack: Stack, face: str) -> None:
    for cargo in unload(turn, stack, [face]):
        retire(turn, stack, cargo)
