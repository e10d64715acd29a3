"""The house rule that settles an auction in one round of secret maxima."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision
from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Number
from gameengine.games.high_frontier.auctions.auction import (
    AUCTION,
    AUCTION_TOPIC,
    WT,
    Maximum,
    Pass,
    auction_of,
    bid_decision,
    check_no_answer_is_in,
    check_opening_bid,
    may_have_bid,
    set_maximum,
)
from gameengine.games.high_frontier.cards import CARD, pick
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.report.card_text import card_on_offer
from gameengine.games.high_frontier.state import Auction


@order(
    f"bid up to {{most}} {WT} [keep {{keep}} {WT}]",
    f"bid {{most}} {WT} [keep {{keep}} {WT}]",
    answers=AUCTION,
    example="bid up to 6",
)
@dataclass(frozen=True)
class SealedBid(Maximum):
    """Gives your secret maximum in an auction. If it is the highest, you pay the next maximum plus
    1, and never more than your own. The auctioneer wins ties. A maximum above your water means all
    that you have, and `keep 4` holds 4 WT back."""

    listed = 4


@order(
    f"rebid [up to] {{most}} {WT} for {{card}} [keep {{keep}} {WT}]",
    answers=ANY_TIME,
    example="rebid 4 for Hall Effect",
)
@dataclass(frozen=True)
class Rebid(Order):
    """Corrects your secret maximum, or a pass, while the auction is still open. It names the card,
    so that a late message cannot land in the next auction."""

    most: Annotated[int, Number()]
    card: Annotated[str, CARD]
    keep: Annotated[int, Number()] = 0

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return ()

    def check(self, view: View) -> None:
        auction = auction_of(view)
        if auction is None:
            raise Refusal("No auction is open. A bid is final once all are in.", "H2")
        card = pick(view, self.card, [auction.card], "being auctioned", "H2")
        if view.me in auction.waiting:
            raise Refusal(f"You have not bid yet. Send `bid up to {self.most}`.", "H2")
        if not may_have_bid(view, view.me):
            raise Refusal("You are not in this auction.", "H2")
        check_opening_bid(view, card, self.most, self.keep)

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        set_maximum(turn, self.most, self.keep)


def _refuse_a_second_answer(view: View, most: int, keep: int) -> None:
    if (auction := auction_of(view)) and may_have_bid(view, view.me):
        again = code(view.rules.book.write(Rebid(most, auction.card, keep)))
        change = "To change it" if most else "If it was a bid that you want to take back"
        raise Refusal(f"Your answer in this auction is in. {change}, send {again}.", "H2")


def _section(view: View) -> str:
    auction = auction_of(view)
    if auction is None or view.seat is None or not may_have_bid(view, view.me):
        return ""
    again = code(view.rules.book.write(Rebid(view.mine.maximum or 0, auction.card)))
    return f"The auction is still open. To correct your bid, send {again} with another number."


def _ask(view: View, auction: Auction) -> list[Decision]:
    offer = f"{who(auction.auctioneer)} auctions {card_on_offer(view, auction.card)}"
    return [
        bid_decision(
            view,
            auction,
            seat,
            f"{offer} You have {view.public.players[seat].water} WT. "
            "Send your secret maximum, as in `bid up to 2`, or `pass`.",
        )
        for seat in auction.waiting
    ]


SEALED_AUCTION = Expansion(
    "sealed auction",
    orders=(SealedBid, Pass, Rebid),
    steps={check_no_answer_is_in: _refuse_a_second_answer},
    sections=(_section,),
    topics=(AUCTION_TOPIC,),
    interrupts={Auction: Interrupt(_ask, lambda view, auction: Pass())},
)
