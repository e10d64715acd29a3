"""How deals differ from the basic game's (ref D)."""

from dataclasses import dataclass

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.deals.exchange import sides_of
from gameengine.games.high_frontier.points import GAVE, TURN_STARTS
from gameengine.games.high_frontier.stacks import (
    carrier_of,
    depot,
    load,
    place_name,
    the_stack,
    unload,
)
from gameengine.games.high_frontier.state import ISOTOPE, Goods, Offer


def check_trade(view: View, offer: Offer) -> None:
    """Hand cards need not go one for one, but none may be passed on at once."""
    traded, players = view.public.colonization.traded, view.public.players
    for giver, receiver, goods in sides_of(offer):
        for face in (face for face in goods.hand if face in traded):
            raise Refusal(
                f"{face_of(view, face).name} cannot be traded again before the next turn of "
                f"{who(traded[face])}.",
                "ref D3",
            )
        if _has_isotope(goods) and players[receiver].isotope not in ("", players[giver].isotope):
            raise Refusal(f"{who(receiver)} uses another isotope.", "ref E5.3")


@order("disembark [crew]", example="disembark")
@dataclass(frozen=True)
class Disembark(Order):
    """Takes your crew out of the rival's stack where it is a passenger, and puts it down there as
    an outpost of yours (ref D2)."""

    def check(self, view: View) -> None:
        if carrier_of(view, view.me) is None:
            raise Refusal("Your crew is nobody's passenger.", "ref D2")

    def apply(self, turn: Turn) -> None:
        carrier, crew = carrier_of(turn, turn.seat), turn.public.players[turn.seat].faction
        assert carrier is not None
        target = depot(turn, turn.seat, carrier.space)
        load(turn, target, unload(turn, carrier, [crew]))
        text = (
            f"The crew of {who(turn.seat)} leaves {the_stack(turn, carrier)} of "
            f"{who(carrier.owner)}, for {the_stack(turn, target)} at "
            f"{place_name(turn, target.space)}."
        )
        turn.emit("disembarked", text, to=EVERYONE, seat=turn.seat, carrier=carrier.owner)


@GAVE.on(COLONIZATION)
def note_the_trade(turn: Turn, seat: int, receiver: int, goods: Goods) -> None:
    turn.public.colonization.traded |= dict.fromkeys(goods.hand, seat)
    if _has_isotope(goods):
        turn.public.players[receiver].isotope = turn.public.players[seat].isotope


@TURN_STARTS.on(COLONIZATION)
def free_traded_cards(turn: Turn, seat: int) -> None:
    state = turn.public.colonization
    state.traded = {face: giver for face, giver in state.traded.items() if giver != seat}


def _has_isotope(goods: Goods) -> bool:
    return any(grade == ISOTOPE for _, grade, _ in goods.tanks)
