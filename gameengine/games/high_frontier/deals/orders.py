"""Offering, accepting, declining and withdrawing. None of it waits for a turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Number, Player
from gameengine.core.words import join_with
from gameengine.games.high_frontier.auctions.auction import bid_water, may_have_bid
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.deals import ledger, terms
from gameengine.games.high_frontier.deals.exchange import RULE, check_deal, exchange
from gameengine.games.high_frontier.deals.terms import TERMS, Term, goods_of, goods_text, loan_name
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.privileges import POWERSAT, has_privilege
from gameengine.games.high_frontier.sites import claims_of, factories_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Goods, Loan, Offer
from gameengine.games.high_frontier.stored import Frame

MOST_OPEN_OFFERS = 10
_NUMBER = Number(least=1, most=999_999)


@order(
    "offer [to] {seat} {gives} [for {asks}]", answers=ANY_TIME, example="offer @2 2 WT for powersat"
)
@dataclass(frozen=True)
class MakeOffer(Order):
    """Offers one player a deal, at any time (D3). Each side lists any of: `3 WT`, a card,
    `claim at Ceres`, `factory at Ceres`, `use of Ceres` (to refuel and for assists), `powersat`,
    `nothing`. A loan lasts one turn, or say `powersat for 3 turns`. In the basic game, hand cards
    go one for one. The offer lapses when your next turn ends."""

    is_deal = True
    listed = 1

    seat: Annotated[int, Player()]
    gives: Annotated[tuple[Term, ...], TERMS]
    asks: Annotated[tuple[Term, ...], TERMS] = ()

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        """Samples of the form: water for what a rival has, and a swap."""
        water, mine = (terms.Water(1),), patents_in_hand(view, view.me)
        rivals = [seat for seat in range(view.progress.players) if seat != view.me]
        if not has_privilege(view, view.me, POWERSAT):
            yield from (cls(seat, water, (terms.Privilege(POWERSAT),)) for seat in rivals)
        for seat in rivals:
            wanted: list[Term] = [*map(terms.UseOf, factories_of(view, seat)[:1])]
            wanted += map(terms.ClaimAt, claims_of(view, seat)[:1])
            patents = [f for f in cargo_of(view, seat) if face_of(view, f).deck in view.rules.decks]
            wanted += map(terms.Card, patents[-1:])
            yield from (cls(seat, water, (term,)) for term in wanted)
            for given, asked in zip(mine[:1], patents_in_hand(view, seat), strict=False):
                yield cls(seat, (terms.Card(given),), (terms.Card(asked),))

    def check(self, view: View) -> None:
        if self.seat == view.me:
            raise Refusal("A deal takes two players.", RULE)
        offer = self._offer(view)
        _check_timing(view, offer)
        check_deal(view, offer)
        _check_bid_water(view, offer.gives)
        made = [other for other in view.mine.offers if other.maker == view.me]
        for other in made:
            if (other.taker, other.gives, other.asks) == (offer.taker, offer.gives, offer.asks):
                raise Refusal(f"That is your offer {other.number}, which is still open.", RULE)
        if len(made) >= MOST_OPEN_OFFERS:
            raise Refusal(f"You have {len(made)} offers open. `withdraw` one first.", RULE)

    def apply(self, turn: Turn) -> None:
        offer = self._offer(turn.view)
        offer.number = ledger.next_number(turn, self.seat)
        ledger.file(turn, offer)
        text = (
            f"{who(offer.maker)} offers {who(offer.taker)} {_deal_text(turn.view, offer)} "
            f"(offer {offer.number})."
        )
        ledger.tell_parties(turn, offer, "offer", text)
        turn.alert(self.seat)

    def _offer(self, view: View) -> Offer:
        gives, asks = goods_of(view, view.me, self.gives), goods_of(view, self.seat, self.asks)
        return Offer(0, view.me, self.seat, gives, asks, view.progress.turn)


@dataclass(frozen=True)
class _Answer(Order):
    number: Annotated[int, _NUMBER]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(offer.number) for offer in view.mine.offers)

    def offer(self, view: View, *, is_mine: bool) -> Offer:
        offer = next((offer for offer in view.mine.offers if offer.number == self.number), None)
        if offer is None:
            raise Refusal(f"You have no open offer {self.number}. It may have lapsed.", RULE)
        if offer.accepted:
            raise Refusal(f"Offer {self.number} is accepted, and waits for the bids.", RULE)
        if is_mine != (offer.maker == view.me):
            fits = "`accept` or `decline`" if is_mine else "`withdraw`"
            raise Refusal(
                f"Offer {self.number} is from {who(offer.maker)}. You can {fits} it.", RULE
            )
        return offer

    def drop(self, turn: Turn, offer: Offer, verb: str) -> None:
        ledger.strike(turn, offer)
        text = f"{who(turn.seat)} {verb} offer {offer.number}."
        ledger.tell_parties(turn, offer, "offer dropped", text)
        turn.alert(offer.taker if turn.seat == offer.maker else offer.maker)


@order("accept [offer] {number}", answers=ANY_TIME, example="accept 7")
@dataclass(frozen=True)
class Accept(_Answer):
    """Accepts an offer, whole. If its maker pays WT and has answered an auction that is still
    open, the deal waits for the close."""

    is_deal = True

    def check(self, view: View) -> None:
        offer = self.offer(view, is_mine=False)
        _check_timing(view, offer)
        check_deal(view, offer)
        _check_bid_water(view, offer.asks)

    def apply(self, turn: Turn) -> None:
        offer = self.offer(turn.view, is_mine=False)
        ledger.strike(turn, offer)
        turn.alert(offer.maker)
        # Whether the maker can spare the water is a secret until the close, so nobody looks.
        if offer.gives.water and may_have_bid(turn, offer.maker):
            offer.accepted = True
            ledger.file(turn, offer)
            text = (
                f"{who(turn.seat)} accepts offer {offer.number}. It takes effect when the bidding "
                "closes, if both can still keep to it."
            )
            ledger.tell_parties(turn, offer, "offer held", text)
        else:
            exchange(turn, offer)


@order("decline|reject [offer] {number}", answers=ANY_TIME, example="decline 7")
@dataclass(frozen=True)
class Decline(_Answer):
    """Turns down an offer that was made to you."""

    def check(self, view: View) -> None:
        self.offer(view, is_mine=False)

    def apply(self, turn: Turn) -> None:
        self.drop(turn, self.offer(turn.view, is_mine=False), "declines")


@order("withdraw [offer] {number}", answers=ANY_TIME, example="withdraw 7")
@dataclass(frozen=True)
class WithdrawOffer(_Answer):
    """Takes back an offer that you made."""

    def check(self, view: View) -> None:
        self.offer(view, is_mine=True)

    def apply(self, turn: Turn) -> None:
        self.drop(turn, self.offer(turn.view, is_mine=True), "withdraws")


@order("revoke {seat}", answers=ANY_TIME, example="revoke @2")
@dataclass(frozen=True)
class Revoke(Order):
    """Breaks your word: ends what you have lent to a player. A loan binds you only in the turn of
    its deal (D3)."""

    listed = 1

    seat: Annotated[int, Player()]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, range(view.progress.players))

    def check(self, view: View) -> None:
        if not self._loans(view):
            raise Refusal(f"{who(self.seat)} has no loan from you of an earlier turn.", RULE)
        check_at_rest(view, self.seat)

    def apply(self, turn: Turn) -> None:
        loans, borrower = self._loans(turn.view), turn.public.players[self.seat]
        borrower.loans = [loan for loan in borrower.loans if loan not in loans]
        lent = join_with([loan_name(turn, loan.subject) for loan in loans])
        text = f"{who(turn.seat)} takes {lent} back from {who(self.seat)}."
        turn.emit("revoked", text, to=EVERYONE, seat=turn.seat, borrower=self.seat)
        turn.setback(self.seat, f"{who(turn.seat)} took back {lent}")
        turn.alert(self.seat)

    def _loans(self, view: View) -> list[Loan]:
        loans = view.public.players[self.seat].loans
        return [x for x in loans if x.lender == view.me and x.agreed < view.progress.turn]


def _check_timing(view: View, offer: Offer) -> None:
    for seat in (offer.maker, offer.taker):
        check_at_rest(view, seat)


def check_at_rest(view: View, seat: int) -> None:
    frames = view.public.frames
    if any(f.occupies(seat) if isinstance(f, Frame) else f.seat == seat for f in frames):
        raise Refusal(f"{who(seat)} is in the middle of a move or operation. Try after it.", RULE)


def _check_bid_water(view: View, goods: Goods) -> None:
    bid, water = bid_water(view), view.public.players[view.me].water
    if goods.water > water - bid:
        raise Refusal(
            f"You have bid {bid} of your {water} WT, which cannot be traded until the close.", RULE
        )


def _deal_text(view: View, offer: Offer) -> str:
    return f"{goods_text(view, offer.gives)} in return for {goods_text(view, offer.asks)}"


def _offer_line(view: View, offer: Offer) -> str:
    number, deal = offer.number, _deal_text(view, offer)
    if offer.maker == view.me:
        line, answers = f"you offer {who(offer.taker)} {deal}", f"`withdraw {number}` ends it"
    else:
        line = f"{who(offer.maker)} offers you {deal}"
        answers = f"Send `accept {number}` or `decline {number}`"
    answers = "It is accepted, and waits for the bids" if offer.accepted else answers
    return f"Offer {number}: {line}. {answers}."


def _section(view: View) -> str:
    offers = view.private.offers if view.private else []
    lines = [_offer_line(view, offer) for offer in offers]
    return f"### Open offers\n\n{bullets(lines)}" if lines else ""


DEALS = Expansion(
    ledger.DEALS,
    orders=(Accept, Decline, WithdrawOffer, MakeOffer, Revoke),
    sections=(_section,),
)
