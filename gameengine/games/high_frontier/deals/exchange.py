"""Whether a deal can be carried out, and carrying it out. The check reads nothing secret."""

from collections import Counter, defaultdict

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.deals.terms import goods_text
from gameengine.games.high_frontier.fuel import put_tanks, take_tanks, tanks_at
from gameengine.games.high_frontier.points import CHECK_ENTERING_PLAY, CHECK_GIVING, GAVE
from gameengine.games.high_frontier.privileges import own_privileges
from gameengine.games.high_frontier.sites import (
    CUBES,
    claims_of,
    count_disks,
    cubes_in_use,
    disks_of,
    factories_of,
    site_of,
)
from gameengine.games.high_frontier.stacks import (
    cargo_of,
    check_loose,
    check_room,
    depot,
    kind_of,
    load,
    place_name,
    stacks_at,
    stacks_of,
    unload,
)
from gameengine.games.high_frontier.state import FREIGHTER, Goods, Loan, Offer, Stack

RULE = "D3"


def sides_of(offer: Offer) -> tuple[tuple[int, int, Goods], tuple[int, int, Goods]]:
    """Each giver, with the receiver and the goods."""
    return (offer.maker, offer.taker, offer.gives), (offer.taker, offer.maker, offer.asks)


def check_deal(view: View, offer: Offer) -> None:
    if offer.gives == offer.asks == Goods():
        raise Refusal("A deal must exchange something.", RULE)
    for giver, _, goods in sides_of(offer):
        _check_cards(view, giver, goods)
        _check_holdings(view, giver, goods)
        CHECK_GIVING.fire(view, giver, goods)
    check_trade(view, offer)
    for seat, gained, lost in (
        (offer.taker, offer.gives, offer.asks),
        (offer.maker, offer.asks, offer.gives),
    ):
        _check_pieces(view, seat, gained, lost)
        CHECK_ENTERING_PLAY.fire(view, seat, [*gained.cargo])
        _berths(view, seat, gained)


@Step
def check_trade(view: View, offer: Offer) -> None:
    if len(offer.gives.hand) != len(offer.asks.hand):
        raise Refusal("Hand cards are only swapped, as many for as many.", RULE)


def exchange(turn: Turn, offer: Offer) -> None:
    text = (
        f"{who(offer.maker)} gives {who(offer.taker)} {goods_text(turn, offer.gives)}, in a deal "
        f"for {goods_text(turn, offer.asks)}."
    )
    turn.emit("deal", text, to=EVERYONE, maker=offer.maker, taker=offer.taker)
    berths = {seat: _berths(turn.view, seat, goods) for _, seat, goods in sides_of(offer)}
    parcels = [
        (berths[receiver][space], unload(turn, cargo_of(turn, giver)[face], [face]))
        for giver, receiver, goods in sides_of(offer)
        for face, space in goods.cargo.items()
    ]
    for giver, _, goods in sides_of(offer):
        for space, grade, amount in goods.tanks:
            for stack in tanks_at(turn, giver, space, grade)[:amount]:
                take_tanks(turn, stack, grade, 1)
    for _, receiver, goods in sides_of(offer):
        for space, grade, amount in goods.tanks:
            put_tanks(turn, berths[receiver][space], grade, amount)
    for stack, (cargo,) in parcels:
        cargo.traded, cargo.feats = turn.progress.turn, []
        load(turn, stack, [cargo])
    for giver, receiver, goods in sides_of(offer):
        _hand_over(turn, giver, receiver, goods)
        GAVE.fire(turn, giver, receiver, goods)
    for _, receiver, goods in sides_of(offer):
        if goods.claims:
            count_disks(turn, receiver)


def _hand_over(turn: Turn, giver: int, receiver: int, goods: Goods) -> None:
    players = turn.public.players
    players[giver].water -= goods.water
    players[receiver].water += goods.water
    for face in goods.hand:
        players[giver].hand.remove(face)
        players[receiver].hand.append(face)
    for site in goods.claims:
        turn.public.claims[site].owner = receiver
    # A turn in which the borrower has acted already does not count against the loan.
    has_acted = bool(turn.public.this_turn.operations or players[receiver].log.moved)
    extra = receiver in turn.progress.seats and has_acted
    players[receiver].loans += [
        Loan(giver, subject, turns + extra, turn.progress.turn)
        for subject, turns in goods.loans.items()
    ]


def _check_cards(view: View, giver: int, goods: Goods) -> None:
    for face in goods.hand:
        if face == view.public.players[giver].faction:
            raise Refusal("A crew card cannot be traded.", RULE)
        if face not in patents_in_hand(view, giver):
            raise Refusal(f"{face_of(view, face).name} has left the hand of {who(giver)}.", RULE)
    for face, space in goods.cargo.items():
        name, stack = face_of(view, face).name, cargo_of(view, giver, space).get(face)
        if stack is None:
            raise Refusal(f"{who(giver)} no longer has {name} at {place_name(view, space)}.", RULE)
        check_loose(view, stack, [face])
        if any(c.face == face and c.traded == view.progress.turn for c in stack.cargo):
            raise Refusal(f"{name} has changed hands in this turn already.", RULE)


def _check_holdings(view: View, giver: int, goods: Goods) -> None:
    if (water := view.public.players[giver].water) < goods.water:
        raise Refusal(f"{who(giver)} has {water} WT, not {goods.water}.", RULE)
    for space, grade, amount in goods.tanks:
        if (held := len(tanks_at(view, giver, space, grade))) < amount:
            tanks, place = count(held, f"{grade} tank"), place_name(view, space)
            raise Refusal(f"{who(giver)} has {tanks} as cargo at {place}, not {amount}.", RULE)
    factories = factories_of(view, giver)
    for site, has_factory in goods.claims.items():
        name = site_of(view, site).name
        if site not in claims_of(view, giver):
            raise Refusal(f"{who(giver)} has no claim at {name}.", RULE)
        if has_factory != (site in factories):
            it, term = ("no", "claim") if has_factory else ("a", "factory")
            raise Refusal(f"{name} has {it} factory, so the term is `{term} at {name}`.", RULE)
    for subject in (name for name in goods.loans if name not in view.rules.stack_kinds):
        if subject in view.rules.components.sites:
            if subject not in factories:
                raise Refusal(
                    f"{who(giver)} has no factory at {site_of(view, subject).name}.", RULE
                )
        elif subject not in own_privileges(view.rules, view.public, giver):
            raise Refusal(f"{who(giver)} does not have the {subject} privilege.", RULE)
        elif not view.rules.components.privileges[subject].lendable:
            raise Refusal(f"The {subject} privilege serves only its own faction.", RULE)


def _check_pieces(view: View, seat: int, gained: Goods, lost: Goods) -> None:
    disks = len(claims_of(view, seat)) + len(gained.claims) - len(lost.claims)
    if gained.claims and disks > (has := disks_of(view, seat)):
        raise Refusal(f"{who(seat)} would need {disks} claim disks, and has {has}.", "B6")
    freighter = view.public.players[seat].stacks.get(FREIGHTER)
    freed = freighter is not None and set(freighter.faces) <= lost.cargo.keys()
    change = sum(gained.claims.values()) - sum(lost.claims.values()) - freed
    if (cubes := cubes_in_use(view, seat) + change) > CUBES:
        raise Refusal(f"{who(seat)} would need {cubes} cubes, and has {CUBES}.", "B6")


def _berths(view: View, seat: int, gained: Goods) -> dict[str, Stack]:
    """The stack that takes the cards in each space: a depot, else any with room, else a new one."""
    arriving: dict[str, list[str]] = defaultdict(list)
    for face, space in gained.cargo.items():
        arriving[space].append(face)
    tanks: Counter[str] = Counter()
    for space, _, amount in gained.tanks:
        arriving.setdefault(space, [])
        tanks[space] += amount
    stacks = view.public.players[seat].stacks
    berths: dict[str, Stack] = {}
    for space, faces in arriving.items():
        stack = depot(view, seat, space)
        roomy = [s for s in stacks_at(view, seat, space) if _has_room(view, s, faces, tanks[space])]
        kind = kind_of(view, stack)
        is_new = stack.id not in stacks and not kind.fixed_at
        if is_new and roomy:
            stack = roomy[0]
        elif is_new:
            taken = {s.id for s in (*stacks_of(view, seat), *berths.values()) if s.kind == kind.id}
            if len(taken) >= kind.limit:
                place = place_name(view, space)
                raise Refusal(f"{who(seat)} has no stack at {place}, and no spare outpost.", "E2")
            free = (f"{kind.id}-{number}" for number in range(1, kind.limit + 1))
            stack.id = next(stack_id for stack_id in free if stack_id not in taken)
        berths[space] = stack
    return berths


def _has_room(view: View, stack: Stack, faces: list[str], tanks: int) -> bool:
    try:
        check_room(view, stack, faces, more=tanks)
    except Refusal:
        return False
    return True
