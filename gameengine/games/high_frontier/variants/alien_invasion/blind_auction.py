"""Research auctions that are held like elections (V6, N6)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from gameengine.core.decisions import Decision
from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.auctions import auction as auctions
from gameengine.games.high_frontier.auctions.auction import AUCTION, WT, Maximum, Pass, Research
from gameengine.games.high_frontier.auctions.sealed import SealedBid
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.elections import MOST_BID
from gameengine.games.high_frontier.colonization.politics import in_power
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.points import AUCTION_CLOSES, BIDS_ARE_SETTLED
from gameengine.games.high_frontier.report.card_text import card_line
from gameengine.games.high_frontier.state import Auction

_KEEP = f"[keep {{keep}} {WT}]"


@order(
    f"research {{deck}} [up to {{most}} {WT}] {_KEEP} [ties|tie [to] {{ties}}]",
    example="research thruster up to 2",
)
@dataclass(frozen=True)
class BlindResearch(Research):
    """A science operation: auction a deck's top card like an election (V6). `up to` is your secret
    bid, of at most 10 WT, and **you pay it whether you win or lose**. A tie goes to the player in
    power, else to you, else as `ties ben` says. You may hold at most 3 cards beside your crew."""


@order(f"bid [up to] {{most}} {WT} {_KEEP}", answers=AUCTION, example="bid 2")
@dataclass(frozen=True)
class BlindBid(Maximum):
    """Your secret bid in an auction, of at most 10 WT. It goes to the pool whether you win or lose
    (V6). `keep 4` holds 4 WT back."""

    listed = 4

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, range(1, min(view.public.players[view.me].water, MOST_BID) + 1))

    def check(self, view: View) -> None:
        _check_bid(view, "", self.most, self.keep)


def _check_bid(view: View, card: str, most: int | None, keep: int) -> None:
    auctions.check_opening_bid.basic(view, card, most, keep)
    if (most or 0) > MOST_BID:
        raise Refusal(f"A bid is at most {MOST_BID} WT.", "N6")


def _close_when_all_are_in(turn: Turn, auction: Auction) -> None:
    if auction.waiting:
        return
    seats = (auction.auctioneer, *auction.bidders)
    bids = {seat: turn.private(seat).maximum or 0 for seat in seats}
    highest = max(bids.values())
    leaders = [seat for seat in seats if bids[seat] == highest] if highest else [seats[0]]
    preferred = (in_power(turn), auction.auctioneer, *turn.private(auction.auctioneer).ties, *seats)
    winner = next(seat for seat in preferred if seat is not None and seat in leaders)
    turn.public.frames.remove(auction)
    for seat, bid in bids.items():
        turn.public.players[seat].water -= bid
        turn.private(seat).maximum, turn.private(seat).ties = None, []
    turn.public.players[winner].hand.append(auction.card)
    name = face_of(turn, auction.card).name
    paid = ", ".join(f"{who(seat)} {bid}" for seat, bid in bids.items())
    text = f"{who(winner)} wins {name}. The bids, all paid to the pool: {paid}."
    turn.emit("won", text, to=EVERYONE, seat=winner, card=auction.card, price=highest)
    if winner != auction.auctioneer:
        turn.setback(auction.auctioneer, f"you lost the auction of {name}")
    AUCTION_CLOSES.fire(turn, winner, auction.card)
    BIDS_ARE_SETTLED.fire(turn, winner)


def _ask(view: View, auction: Auction) -> list[Decision]:
    offer = f"{who(auction.auctioneer)} auctions {card_line(view, auction.card)}."
    return [
        auctions.bid_decision(
            view,
            auction,
            seat,
            f"{offer} You have {view.public.players[seat].water} WT, and **every bid is paid**. "
            "Send your secret bid, as in `bid 2`, or `pass`.",
        )
        for seat in auction.waiting
    ]


BLIND_AUCTION = Expansion(
    "blind auction",
    orders=(BlindResearch, BlindBid),
    drops=(Research, SealedBid),
    steps={auctions.carry_on: _close_when_all_are_in, auctions.check_opening_bid: _check_bid},
    interrupts={Auction: Interrupt(_ask, lambda view, auction: Pass())},
)
