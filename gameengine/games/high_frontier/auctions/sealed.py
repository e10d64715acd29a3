"""The house rule that settles an auction in one round of secret maxima."""

from dataclasses import dataclass

from gameengine.core.decisions import Decision
from gameengine.core.orders import order
from gameengine.core.seats import who
from gameengine.games.high_frontier.auctions.auction import (
    AUCTION,
    AUCTION_TOPIC,
    WT,
    Maximum,
    Pass,
    bid_decision,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.report.card_text import card_line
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


def _ask(view: View, auction: Auction) -> list[Decision]:
    offer = f"{who(auction.auctioneer)} auctions {card_line(view, auction.card)}."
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
    orders=(SealedBid, Pass),
    topics=(AUCTION_TOPIC,),
    interrupts={Auction: Interrupt(_ask, lambda view, auction: Pass())},
)
