"""Cards at fixed prices, in place of auctions (V0b)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision
from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.auctions import auction
from gameengine.games.high_frontier.auctions.auction import WT, Research
from gameengine.games.high_frontier.auctions.open import OPEN_AUCTION
from gameengine.games.high_frontier.auctions.sealed import SEALED_AUCTION
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.recruiting import (
    RECRUIT,
    Recruit,
    Select,
)
from gameengine.games.high_frontier.colonization.state import Recruiting
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import DECK, announce_top, deck_to_draw
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.modules.support.operations import supports_with
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import AUCTION_CLOSES, CHECK_OPERATION, HAND_LIMIT
from gameengine.games.high_frontier.report.card_text import card_line
from gameengine.games.high_frontier.variants.piles import bottom_card, pull_out
from gameengine.games.high_frontier.variants.variant import Options
from gameengine.games.high_frontier.water import need_water

_NAME, _RULE = "fixed prices", "V0b"
_CARD_PRICE, _SUPPORT_PRICE, _UNSEEN_PRICE = 2, 2, 1
_LIMITS = f"[up to {{most}} {WT}] [keep {{keep}} {WT}]"


def price_of_card(context: Context, card: str) -> int:
    """Only supports that come with it are paid for."""
    decks, wanted = context.public.decks, supports_with(context, card)
    own = face_of(context, card).deck

    def left_in(name: str) -> int:
        deck = decks[name]
        return (deck.top not in ("", card)) + deck.unseen + len(deck.under)

    supports = sum(min(wanted.count(name), left_in(name)) for name in {own, *wanted} & {*decks})
    return _CARD_PRICE + _SUPPORT_PRICE * supports


def price_of_operation(view: View, operation: Operation) -> int:
    """What the card costs that it buys, if it buys one."""
    if isinstance(operation, ResearchUnseen | RecruitUnseen):
        return _UNSEEN_PRICE
    if isinstance(operation, Research):
        return price_of_card(view, view.public.decks[deck_to_draw(view, operation.deck, "H2")].top)
    return _CARD_PRICE * isinstance(operation, Recruit)


@Step
def due_for_card(context: Context, price: int) -> int:
    """What is paid as the card is taken. A variant may have charged it with the operation."""
    return price


def _check_price(view: View, card: str, most: int | None, keep: int) -> None:
    price, name = price_of_card(view, card), face_of(view, card).name
    if most is not None and most < price:
        raise Refusal(f"Nobody bids here: {name} costs {price} WT, not {most}.", _RULE)
    kept = f", and to keep {keep}" * bool(keep)
    need_water(view, due_for_card(view, price) + keep, f"for {name}{kept}", _RULE)


def _sell_at_once(
    turn: Turn, card: str, most: int | None, keep: int, ties: Iterable[int], next_of: str = ""
) -> None:
    _hand_over(turn, card, price_of_card(turn, card))
    if next_of:
        announce_top(turn, next_of)
    AUCTION_CLOSES.fire(turn, turn.seat, card)


def _hand_over(turn: Turn, card: str, price: int) -> None:
    turn.reveal()
    player, price = turn.public.players[turn.seat], due_for_card(turn, price)
    player.water -= price
    player.hand.append(card)
    deed = f"buys {face_of(turn, card).name}{f' for {price} WT' * bool(price)}"
    turn.emit(
        "won", f"{who(turn.seat)} {deed}.", to=EVERYONE, seat=turn.seat, card=card, price=price
    )


def _buy_the_bottom_card(turn: Turn, deck: str) -> None:
    card = bottom_card(turn, deck)
    _hand_over(turn, card, _UNSEEN_PRICE)
    pull_out(turn, card)


@HAND_LIMIT.on(_NAME)
def ignore_the_hand_limit(view: View, seat: int, limit: int | None) -> None:
    return None


@CHECK_OPERATION.on(_NAME)
def need_the_price(view: View, seat: int, operation: Operation) -> None:
    need_water(view, due_for_card(view, price_of_operation(view, operation)), "for a card", _RULE)


@order(f"research {{deck}} {_LIMITS}", example="research thruster")
@dataclass(frozen=True)
class ResearchOutright(Research):
    """A science operation: buy a deck's top card for 2 WT, and 2 more for each support that comes
    with it (V0b). There is no hand limit. `up to 4` refuses a dearer card, which is useful in a
    plan."""

    listed = 9

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, view.rules.decks)

    def odds(self, view: View) -> str:
        return f"It costs {price_of_operation(view, self)} WT, and shows the next card of the deck."


@order("research {deck} unseen|blind", example="research thruster unseen")
@dataclass(frozen=True)
class ResearchUnseen(Operation):
    """A science operation: buy a deck's bottom card for 1 WT, with no supports (V0b)."""

    name = Research.name
    specialties = Research.specialties
    listed = 1

    deck: Annotated[str, DECK]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, view.rules.decks)

    def check_terms(self, view: View) -> None:
        if self.deck not in view.public.decks:
            raise Refusal("Name the deck, as in `research thruster unseen`.", _RULE)
        deck_to_draw(view, self.deck, _RULE)

    def odds(self, view: View) -> str:
        under = view.public.decks[self.deck].under
        return f"The bottom card is {face_of(view, under[-1]).name if under else 'not known'}."

    def perform(self, turn: Turn) -> None:
        _buy_the_bottom_card(turn, self.deck)


@order("recruit [a] [colonist|colonists]", example="recruit")
@dataclass(frozen=True)
class RecruitOutright(Recruit):
    """A finance operation: draw three colonists, and `select` one of them for 2 WT (V0b). You may
    research or recruit only once in a turn."""


@order("recruit [a] [colonist] unseen|blind", example="recruit unseen")
@dataclass(frozen=True)
class RecruitUnseen(Recruit):
    """A finance operation: take the bottom card of the colonist deck for 1 WT (V0b)."""

    def odds(self, view: View) -> str:
        return ResearchUnseen(COLONIST).odds(view)

    def perform(self, turn: Turn) -> None:
        _buy_the_bottom_card(turn, COLONIST)


@order(f"select [{{card}}] {_LIMITS}", answers=RECRUIT, example="select Malcolm")
@dataclass(frozen=True)
class SelectOutright(Select):
    """Takes one of the colonists that you have drawn. With no name it is the first. The others go
    under the deck."""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(choice.card) for choice in Select.candidates(view))


def _ask(view: View, frame: Recruiting) -> list[Decision]:
    cards = bullets([card_line(view, card) for card in frame.cards])
    prompt = f"Choose your recruit: `select <card>`.\n\n{cards}"
    return [Decision(frame.seat, RECRUIT, prompt, asked=len(frame.cards) > 1)]


def _section(view: View) -> str:
    if view.public.over:
        return ""
    tops = {name: deck.top for name, deck in view.public.decks.items() if deck.top}
    prices = ", ".join(f"{name} {price_of_card(view, top)}" for name, top in tops.items())
    return (
        f"### Prices of research\n\nIn WT, for the top card with any supports: {prices}. "
        f"`research thruster unseen` buys a bottom card alone for {_UNSEEN_PRICE}."
    ) * bool(tops)


_FIXED_PRICES = Expansion(
    _NAME,
    orders=(ResearchOutright, ResearchUnseen),
    drops=(Research, *SEALED_AUCTION.orders, *OPEN_AUCTION.orders),
    steps={
        auction.fixed_price: price_of_card,
        auction.check_opening_bid: _check_price,
        auction.open_auction: _sell_at_once,
    },
    sections=(_section,),
)
_FIXED_FEES = Expansion(
    "fixed fees",
    orders=(SelectOutright, RecruitOutright, RecruitUnseen),
    drops=(Select, Recruit),
    interrupts={Recruiting: Interrupt(_ask, lambda view, frame: SelectOutright())},
)
NO_BIDDING = {"auction": "cards have fixed prices"}


def fixed_prices(options: Options) -> list[Expansion]:
    return [_FIXED_PRICES, *[_FIXED_FEES] * (COLONIST in MODULES.chosen(options[MODULES.name]))]
