"""How deals differ from the basic game's (ref D)."""

from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.deals.exchange import sides_of
from gameengine.games.high_frontier.points import GAVE, TURN_STARTS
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
