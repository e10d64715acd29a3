"""Suffrage with nobody in power (V0e)."""

from dataclasses import dataclass

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Modifier
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization import suffrage
from gameengine.games.high_frontier.colonization.loyalty import colonists_of, is_robot
from gameengine.games.high_frontier.colonization.promotion import PURPLE
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.points import OPERATES
from gameengine.games.high_frontier.water import need_water

_NAME = "lobbying"
_PRICE = 10
# `(view, seat, price)`.
LOBBYING_PRICE: Modifier[int] = Modifier("lobbying price")


@order("suffrage", "emancipate [the] [robots]", example="suffrage")
@dataclass(frozen=True)
class Lobby(suffrage.Suffrage):
    """A science operation, with a promoted robot in play: pay 10 WT, and roll under the number of
    purple cards in play to free the robots (V0e). Each attempt is paid for."""


def _check_mandate(view: View) -> None:
    colonists = colonists_of(view, view.me)
    if not any(is_robot(view, f) and face_of(view, f).side == PURPLE for f in colonists):
        raise Refusal("Suffrage needs a promoted robot in play.", "V0e")
    need_water(view, LOBBYING_PRICE.value(view, view.me, _PRICE), "to lobby for it", "V0e")


@OPERATES.on(_NAME)
def pay_the_lobbyists(turn: Turn, seat: int, operation: object) -> None:
    if isinstance(operation, suffrage.Suffrage):
        price = LOBBYING_PRICE.value(turn.view, seat, _PRICE)
        turn.public.players[seat].water -= price
        text = f"{who(seat)} pays {price} WT to lobby for the robots."
        turn.emit("lobbied", text, to=EVERYONE, seat=seat, price=price)


LOBBYING = Expansion(
    _NAME,
    orders=(Lobby,),
    drops=(suffrage.Suffrage,),
    steps={suffrage.check_mandate: _check_mandate},
)
