"""The quick game for two (V7)."""

from dataclasses import dataclass

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import THRUSTER
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import draw
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight import trips
from gameengine.games.high_frontier.flight.fleet import craft_name
from gameengine.games.high_frontier.flight.points import GROUNDED
from gameengine.games.high_frontier.points import GAME_STARTS, TURN_ENDS
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.variants.purchase import NO_BIDDING, fixed_prices
from gameengine.games.high_frontier.variants.variant import Variant
from gameengine.games.high_frontier.water import earn

_NAME = "quick-two-player"


@GAME_STARTS.on(_NAME)
def deal_a_thruster(turn: Turn, seat: int) -> None:
    card = draw(turn, THRUSTER)
    turn.public.players[seat].hand.append(card)
    text = f"{who(seat)} starts with {face_of(turn, card).name}."
    turn.emit("patents dealt", text, to=EVERYONE, seat=seat, cards=[card])


def _is_resting(context: Context) -> bool:
    return context.public.variant.downtime == context.progress.turn


def _rest(turn: Turn, seat: int) -> None:
    turn.public.variant.downtime = turn.progress.turn
    earn(turn, seat, 1, "for downtime")


@order("downtime", "take downtime", example="downtime")
@dataclass(frozen=True)
class Downtime(Order):
    """Gives up all of this turn's moves for 1 WT (V7). Send it if you need that WT now: a turn in
    which nothing moved pays it at its end anyway."""

    def check(self, view: View) -> None:
        if _is_resting(view):
            raise Refusal("You have had this turn's downtime.", "V7")
        if view.public.idea_turns:
            raise Refusal("An idea turn has no move to give up.", "V7")
        if view.public.players[view.me].log.moved:
            raise Refusal("Downtime is for a turn in which you move nothing.", "V7")
        for craft in trips.due(view, view.me):
            name = craft_name(view, craft)
            raise Refusal(f"Your {name} is on a trip, and flies on in this turn.", "V7")

    def apply(self, turn: Turn) -> None:
        _rest(turn, turn.seat)


@GROUNDED.on(_NAME)
def stay_put(context: Context, seat: int, bar: Refusal | None, stack: Stack) -> Refusal | None:
    if _is_resting(context) and seat in context.progress.seats:
        return Refusal("You have taken downtime, so nothing moves in this turn.", "V7")
    return bar


@TURN_ENDS.on(_NAME)
def pay_for_an_idle_turn(turn: Turn, seat: int) -> None:
    if not (_is_resting(turn) or turn.public.idea_turns or turn.public.players[seat].log.moved):
        _rest(turn, seat)


_DOWNTIME = Expansion(_NAME, orders=(Downtime,))

QUICK_TWO_PLAYER = Variant(
    _NAME,
    "For two, with no auctions: cards have fixed prices, each player starts with a thruster, and a "
    "turn without a move earns 1 WT.",
    "V7",
    players=range(2, 3),
    refuses=NO_BIDDING,
    expansions=lambda options: [*fixed_prices(options), _DOWNTIME],
)
