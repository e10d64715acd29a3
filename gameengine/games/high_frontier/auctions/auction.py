"""What both kinds of auction share: the research operation, passing, and the close."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Many, Number, Player
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import CARD, face_of, patents_in_hand
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import DECK, announce_top, deck_to_draw, draw
from gameengine.games.high_frontier.fuel import wealth
from gameengine.games.high_frontier.operations.operation import SCIENCE, Operation
from gameengine.games.high_frontier.points import AUCTION_CLOSES, BIDS_ARE_SETTLED, HAND_LIMIT
from gameengine.games.high_frontier.state import Auction
from gameengine.games.high_frontier.water import cash_hint

AUCTION = "auction"
WT = "[wt|wts|water]"
_HAND_LIMIT = 3

AUCTION_TOPIC = Topic(
    AUCTION,
    "a card is auctioned. After `of` you can name a card or a deck.",
    ("bid up to 3 keep 4", "pass"),
    subjects=CARD,
    synonyms=("auctions", "research"),
)


def auction_of(context: Context) -> Auction | None:
    frames = reversed(context.public.frames)
    return next((frame for frame in frames if isinstance(frame, Auction)), None)


def the_auction(context: Context) -> Auction:
    auction = auction_of(context)
    assert auction is not None
    return auction


def has_room_in_hand(view: View, seat: int) -> bool:
    limit = HAND_LIMIT.value(view, seat, _HAND_LIMIT)
    return limit is None or len(patents_in_hand(view, seat)) <= limit


def need_room_in_hand(view: View, verb: str) -> None:
    if not has_room_in_hand(view, view.me):
        held = count(len(patents_in_hand(view, view.me)), "card")
        raise Refusal(
            f"You hold {held} beside your crew, and may {verb} with at most "
            f"{HAND_LIMIT.value(view, view.me, _HAND_LIMIT)}. `discard` is a free action.",
            "H2",
        )


def bid_water(view: View) -> int:
    """The reader's water that a bid ties up until the close."""
    auction = auction_of(view)
    leading = auction.price if auction and view.me in auction.leaders else 0
    return max(view.mine.maximum or 0, leading)


@Step
def may_have_bid(context: Context, seat: int) -> bool:
    """All that others can know: whether the seat has answered an auction that is still open."""
    auction = auction_of(context)
    if auction is None or seat not in (auction.auctioneer, *auction.bidders):
        return False
    return seat not in auction.waiting or seat in auction.leaders


def set_maximum(turn: Turn, most: int, keep: int) -> int:
    """Lodges the acting seat's secret maximum, cut to what it can spare, and tells it so."""
    spare = max(turn.public.players[turn.seat].water - keep, 0)
    maximum = turn.private(turn.seat).maximum = min(most, spare)
    cut = ", as much as you can spare" * (maximum < most)
    hint = cash_hint(turn, turn.seat) * bool(cut)
    text = f"Your secret maximum is {maximum} WT{cut}.{hint}"
    turn.emit("bid", text, to=(turn.seat,), most=maximum)
    return maximum


@order(
    f"research {{deck}} [up to {{most}} {WT}] [keep {{keep}} {WT}] [ties|tie [to] {{ties}}]",
    example="research thruster up to 4",
)
@dataclass(frozen=True)
class Research(Operation):
    """Your operation: auction a deck's top card (H2). `up to` is your secret maximum; without it
    you bid 0. You win ties, and if a rival wins, you get the price. `ties ben cleo` says who wins a
    tie between rivals. You may hold at most 3 cards beside your crew. Add `if failed: end` if your
    turn should end even when a rival wins."""

    name = "research"
    specialties = (SCIENCE,)

    deck: Annotated[str, DECK]
    most: Annotated[int | None, Number()] = None
    keep: Annotated[int, Number()] = 0
    ties: Annotated[tuple[int, ...], Many(Player(), most=5)] = ()

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        most = min(view.public.players[view.me].water, 3)
        return (cls(deck, most or None) for deck in view.rules.decks)

    def check_terms(self, view: View) -> None:
        need_room_in_hand(view, "research")
        deck = view.public.decks[deck_to_draw(view, self.deck, "H2")]
        check_opening_bid(view, deck.top, self.most, self.keep)

    def odds(self, view: View) -> str:
        card = face_of(view, view.public.decks[deck_to_draw(view, self.deck, "H2")].top).name
        return f"It auctions {card}. If you lose it, later lines only run after an `if failed:`."

    def perform(self, turn: Turn) -> None:
        turn.reveal()
        deck = deck_to_draw(turn.view, self.deck, "H2")
        open_auction(turn, draw(turn, deck), self.most, self.keep, self.ties, next_of=deck)


@Step
def fixed_price(context: Context, card: str) -> int | None:
    """What a card costs in a game where nobody bids."""
    return None


@Step
def check_opening_bid(view: View, card: str, most: int | None, keep: int) -> None:
    if keep and most is None:
        raise Refusal("`keep` goes with a maximum, as in `up to 4 keep 2`.", "H2")


@Step
def open_auction(
    turn: Turn, card: str, most: int | None, keep: int, ties: Iterable[int], next_of: str = ""
) -> None:
    """Puts up a card with the acting seat's maximum. `next_of` is a deck with a new top card."""
    turn.reveal()
    players = turn.progress.players
    rivals = [(turn.seat + step) % players for step in range(1, players)]
    # The auctioneer wins a tie at 0, so a rival without water could never win.
    bidders = [seat for seat in rivals if wealth(turn, seat) and has_room_in_hand(turn.view, seat)]
    auction = Auction(card, turn.seat, list(bidders), bidders)
    turn.public.frames.append(auction)
    text = f"{who(turn.seat)} auctions {face_of(turn, card).name}."
    turn.emit("auction", text, to=EVERYONE, seat=turn.seat, card=card)
    if next_of:
        announce_top(turn, next_of)
    turn.private(turn.seat).ties = list(ties)
    if most is not None:
        set_maximum(turn, most, keep)
    carry_on(turn, auction)


@Step
def check_no_answer_is_in(view: View, most: int, keep: int) -> None:
    """For auctions in which each player answers once."""


@order("pass", answers=AUCTION, example="pass")
@dataclass(frozen=True)
class Pass(Order):
    """Makes no bid in an auction."""

    def check_not_repeated(self, view: View) -> None:
        check_no_answer_is_in(view, 0, 0)

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        auction = the_auction(turn)
        auction.waiting.remove(turn.seat)
        turn.emit("passed", "You pass.", to=(turn.seat,))
        carry_on(turn, auction)


@dataclass(frozen=True)
class Maximum(Order):
    """A bid that leaves the price to the rules."""

    most: Annotated[int, Number()]
    keep: Annotated[int, Number()] = 0

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        least = the_auction(view).price + 1
        return map(cls, range(least, view.public.players[view.me].water + 1))

    def check_not_repeated(self, view: View) -> None:
        check_no_answer_is_in(view, self.most, self.keep)

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        auction = the_auction(turn)
        set_maximum(turn, self.most, self.keep)
        take_maximum(turn, auction)
        carry_on(turn, auction)


@Step
def take_maximum(turn: Turn, auction: Auction) -> None:
    auction.waiting.remove(turn.seat)


@Step
def carry_on(turn: Turn, auction: Auction) -> None:
    """Runs after each answer. This is the sealed auction, which closes when all are in."""
    if auction.waiting:
        return
    seats = (auction.auctioneer, *auction.bidders)
    maxima = {seat: turn.private(seat).maximum or 0 for seat in seats}
    highest, second, *_ = [*sorted(maxima.values(), reverse=True), 0]
    leaders = [seat for seat in seats if maxima[seat] == highest]
    winner = tie_winner(turn, auction, leaders)
    winner = leaders[0] if winner is None else winner
    close(
        turn, auction, winner, second if winner == auction.auctioneer else min(second + 1, highest)
    )


def tie_winner(turn: Turn, auction: Auction, leaders: list[int]) -> int | None:
    """None if it is a tie between rivals on which the auctioneer has said nothing."""
    if len(leaders) == 1:
        return leaders[0]
    preferred = (auction.auctioneer, *turn.private(auction.auctioneer).ties)
    return next((seat for seat in preferred if seat in leaders), None)


def close(turn: Turn, auction: Auction, winner: int, price: int) -> None:
    players, name = turn.public.players, face_of(turn, auction.card).name
    turn.public.frames.remove(auction)
    for seat in (auction.auctioneer, *auction.bidders):
        turn.private(seat).maximum, turn.private(seat).ties = None, []
    players[winner].water -= price
    players[winner].hand.append(auction.card)
    payee = ""
    if winner != auction.auctioneer:
        players[auction.auctioneer].water += price
        payee = f", paid to {who(auction.auctioneer)}"
        turn.setback(auction.auctioneer, f"you lost the auction of {name}")
    text = f"{who(winner)} wins {name} for {price} WT{payee}."
    turn.emit("won", text, to=EVERYONE, seat=winner, card=auction.card, price=price)
    AUCTION_CLOSES.fire(turn, winner, auction.card)
    BIDS_ARE_SETTLED.fire(turn, winner)


def bid_decision(view: View, auction: Auction, seat: int, prompt: str) -> Decision:
    subjects = (auction.card, face_of(view, auction.card).reverse, face_of(view, auction.card).deck)
    return Decision(seat, AUCTION, prompt, auction.card, subjects, quick=True)
