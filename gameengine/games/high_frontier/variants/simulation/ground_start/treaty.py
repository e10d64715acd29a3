"""The lunar treaty: Luna is open, at a fee, and makes no reactors."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of, pick
from gameengine.games.high_frontier.components.model import BLACK, REACTOR
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.modules.support.wording import deck_for
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.operations.production import Produce
from gameengine.games.high_frontier.operations.refuel import Refuel
from gameengine.games.high_frontier.points import CHECK_OPERATION, OPERATES
from gameengine.games.high_frontier.variants.simulation.ground_start import GROUND_START
from gameengine.games.high_frontier.water import need_water

FEE = 5


def _owes_the_fee(view: View, operation: Operation) -> bool:
    sites, claims = view.rules.components.sites, view.public.claims
    lunar = [s for s in operation.spaces(view) if s in sites and sites[s].body == "Luna"]
    if lunar and operation.name == Refuel.name:
        has_factory = lunar[0] in claims and claims[lunar[0]].factory
        return has_factory and not operation.cards_at_work(view)
    return bool(lunar)


@CHECK_OPERATION.on(GROUND_START)
def keep_the_treaty(view: View, seat: int, operation: Operation) -> None:
    if not _owes_the_fee(view, operation):
        return
    if isinstance(operation, Produce):
        hand = view.public.players[seat].hand
        card = face_of(view, pick(view, operation.card, hand, "in your hand"))
        card = card if card.side == BLACK else face_of(view, card.reverse)
        if REACTOR in (card.deck, *(deck_for([kind]) for kind in card.provides)):
            raise Refusal(f"Luna may make no reactor, and {card.name} is or has one.", "X1")
    need_water(view, FEE, "as the fee for an operation on Luna", "X1")


@OPERATES.on(GROUND_START)
def pay_the_fee(turn: Turn, seat: int, operation: Operation) -> None:
    if _owes_the_fee(turn.view, operation):
        turn.public.players[seat].water -= FEE
        text = f"{who(seat)} pays the lunar fee of {FEE} WT."
        turn.emit("fee", text, to=EVERYONE, seat=seat, water=FEE)
