"""Open offers, which only their two parties know of, and how offers and loans run out."""

from collections.abc import Callable
from copy import deepcopy
from itertools import combinations

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.deals.exchange import check_deal, exchange
from gameengine.games.high_frontier.deals.terms import loan_name
from gameengine.games.high_frontier.flight.points import ROLLED
from gameengine.games.high_frontier.points import BIDS_ARE_SETTLED, TURN_ENDS
from gameengine.games.high_frontier.state import Offer

DEALS = "deals"


def next_number(turn: Turn, taker: int) -> int:
    """Each pair of seats has its own series, so that a number betrays no offer between others."""
    pairs = list(combinations(range(turn.progress.players), 2))
    earlier = turn.private(turn.seat).offers_with.get(taker, 0)
    turn.private(turn.seat).offers_with[taker] = earlier + 1
    turn.private(taker).offers_with[turn.seat] = earlier + 1
    return earlier * len(pairs) + pairs.index((min(turn.seat, taker), max(turn.seat, taker))) + 1


def file(turn: Turn, offer: Offer) -> None:
    for seat in (offer.maker, offer.taker):
        turn.private(seat).offers.append(deepcopy(offer))


def strike(turn: Turn, offer: Offer) -> None:
    for seat in (offer.maker, offer.taker):
        secrets = turn.private(seat)
        secrets.offers = [other for other in secrets.offers if other.number != offer.number]


def tell_parties(turn: Turn, offer: Offer, kind: str, text: str) -> None:
    turn.emit(kind, text, to=(offer.maker, offer.taker), number=offer.number)


def _open_offers(turn: Turn, chosen: Callable[[Offer], bool]) -> list[Offer]:
    every = (offer for seat in range(turn.progress.players) for offer in turn.private(seat).offers)
    return list({offer.number: offer for offer in every if chosen(offer)}.values())


def _lapse(turn: Turn, offer: Offer, why: str) -> None:
    strike(turn, offer)
    tell_parties(turn, offer, "offer lapsed", f"Offer {offer.number} lapses: {why}")


@TURN_ENDS.on(DEALS)
def lapse_old_offers(turn: Turn, seat: int) -> None:
    for offer in _open_offers(turn, lambda o: o.maker == seat and o.turn < turn.progress.turn):
        _lapse(turn, offer, f"the next turn of {who(seat)} is over.")


@TURN_ENDS.on(DEALS, rank=1)
def run_down_loans(turn: Turn, seat: int) -> None:
    player = turn.public.players[seat]
    for loan in player.loans:
        loan.turns -= 1
        if not loan.turns:
            text = f"{who(seat)} no longer has {loan_name(turn, loan.subject)} on loan."
            turn.emit("loan ended", text, to=EVERYONE, seat=seat, subject=loan.subject)
    player.loans = [loan for loan in player.loans if loan.turns]


@ROLLED.on(DEALS)
def lapse_offers_at_risk(turn: Turn, seat: int, craft: str) -> None:
    stack = turn.public.players[seat].stacks.get(craft)
    aboard = set(stack.faces if stack else ())
    for offer in _open_offers(turn, lambda o: bool(aboard & {*o.gives.cargo, *o.asks.cargo})):
        _lapse(turn, offer, "a die was rolled for one of its cards.")


@BIDS_ARE_SETTLED.on(DEALS)
def carry_out_held_deals(turn: Turn, seat: int) -> None:
    for offer in _open_offers(turn, lambda offer: offer.accepted):
        try:
            check_deal(turn.view, offer)
        except Refusal as refusal:
            _lapse(turn, offer, refusal.reason)
        else:
            strike(turn, offer)
            exchange(turn, offer)
        for seat in (offer.maker, offer.taker):
            turn.alert(seat)
