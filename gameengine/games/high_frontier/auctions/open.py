"""The auction as H2 has it. All who could change the outcome are asked at once, until all pass."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Number, Player
from gameengine.core.words import join_with
from gameengine.games.high_frontier.auctions.auction import (
    AUCTION,
    AUCTION_TOPIC,
    WT,
    Maximum,
    Pass,
    bid_decision,
    carry_on,
    close,
    take_maximum,
    the_auction,
    tie_winner,
)
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.fuel import wealth
from gameengine.games.high_frontier.report.card_text import card_on_offer
from gameengine.games.high_frontier.state import Auction
from gameengine.games.high_frontier.water import need_water

TIE = "tie"


@order(f"bid {{amount}} {WT}", answers=AUCTION, example="bid 3")
@dataclass(frozen=True)
class OpenBid(Order):
    """Bids exactly this much, for all to see (H2). It must match or raise the highest bid. You are
    asked again if somebody outbids you."""

    listed = 2

    amount: Annotated[int, Number()]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        least = _least_that_counts(the_auction(view), view.me)
        return map(cls, range(least, view.public.players[view.me].water + 1))

    def check(self, view: View) -> None:
        auction = the_auction(view)
        least = auction.price + (view.me in auction.leaders)
        if self.amount < least:
            raise Refusal(f"{_standing(auction)} Bid at least {least}, or `pass`.", "H2")
        need_water(view, self.amount, "for that bid", "H2")

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        auction = the_auction(turn)
        _place(auction, turn.seat, self.amount)
        _announce(turn, turn.seat, self.amount)
        carry_on(turn, auction)


@order(f"bid up to {{most}} {WT} [keep {{keep}} {WT}]", answers=AUCTION, example="bid up to 6")
@dataclass(frozen=True)
class ProxyBid(Maximum):
    """Bids for you, as little as it takes, up to a secret maximum. You are not asked again. A
    maximum above your water means all that you have, and `keep 4` holds 4 WT back."""

    listed = 3


@order("award [to] {seat}", answers=TIE, example="award @2")
@dataclass(frozen=True)
class Award(Order):
    """Gives the card to one of the rivals who tied in your auction (H2)."""

    seat: Annotated[int, Player()]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, the_auction(view).leaders)

    def check(self, view: View) -> None:
        if self.seat not in (tied := the_auction(view).leaders):
            raise Refusal(f"Choose {join_with([*map(who, tied)], 'or')}.", "H2")

    def apply(self, turn: Turn) -> None:
        auction = the_auction(turn)
        close(turn, auction, self.seat, auction.price)


def _least_that_counts(auction: Auction, seat: int) -> int:
    """To match a bid does nothing for a seat that has made it, or against the auctioneer."""
    return auction.price + (seat in auction.leaders or auction.auctioneer in auction.leaders)


def _place(auction: Auction, seat: int, amount: int) -> None:
    if amount > auction.price:
        auction.price, auction.leaders = amount, []
        auction.waiting = [auction.auctioneer, *auction.bidders]
    overtaken = [leader for leader in auction.leaders if auction.auctioneer != leader]
    auction.waiting = sorted({*auction.waiting, *overtaken} - {seat})
    auction.leaders.append(seat)


def _announce(turn: Turn, seat: int, amount: int) -> None:
    turn.emit("open bid", f"{who(seat)} bids {amount} WT.", to=EVERYONE, seat=seat, amount=amount)


def _carry_on(turn: Turn, auction: Auction) -> None:
    auction.leaders = auction.leaders or [auction.auctioneer]
    before = dict.fromkeys(auction.leaders, auction.price)
    while _answer_for_one_seat(turn, auction):
        pass
    for seat in auction.leaders:
        if before.get(seat) != auction.price:
            _announce(turn, seat, auction.price)
    if not auction.waiting and (winner := tie_winner(turn, auction, auction.leaders)) is not None:
        close(turn, auction, winner, auction.price)


def _answer_for_one_seat(turn: Turn, auction: Auction) -> bool:
    """Bids or passes for a seat that has given a maximum, or that cannot afford to go on."""
    for seat in auction.waiting:
        maximum, least = turn.private(seat).maximum, _least_that_counts(auction, seat)
        if (wealth(turn, seat) if maximum is None else maximum) < least:
            auction.waiting.remove(seat)
            return True
        if maximum is not None:
            lead = auction.price + (seat != auction.auctioneer)
            _place(auction, seat, min(lead, maximum))
            return True
    return False


def _standing(auction: Auction) -> str:
    return f"The highest bid is {auction.price} WT, by {join_with([*map(who, auction.leaders)])}."


def _ask(view: View, auction: Auction) -> list[Decision]:
    if not auction.waiting:
        name = face_of(view, auction.card).name
        prompt = f"{_standing(auction)} Say who gets {name}: `award {who(auction.leaders[0])}`."
        return [Decision(auction.auctioneer, TIE, prompt, auction.card, quick=True)]
    offer = f"{who(auction.auctioneer)} auctions {card_on_offer(view, auction.card)}"
    return [
        bid_decision(
            view,
            auction,
            seat,
            f"{offer} {_standing(auction)} You have {view.public.players[seat].water} WT. Send "
            f"`bid {_least_that_counts(auction, seat)}` or more, `bid up to` a maximum, or `pass`.",
        )
        for seat in auction.waiting
    ]


def _default(view: View, auction: Auction) -> Order:
    return Pass() if auction.waiting else Award(auction.leaders[0])


OPEN_AUCTION = Expansion(
    "open auction",
    orders=(OpenBid, ProxyBid, Pass, Award),
    topics=(AUCTION_TOPIC,),
    # A seat with a maximum stays among the waiting, so that the rules answer for it.
    steps={carry_on: _carry_on, take_maximum: lambda turn, auction: None},
    interrupts={Auction: Interrupt(_ask, _default)},
)
