"""The order that ends a turn (D), and the limit on stacks at that moment (E2)."""

from dataclasses import dataclass

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.flight import hooks as flight
from gameengine.games.high_frontier.stacks import kind_over_limit, stacks_of
from gameengine.games.high_frontier.turns import finish_turn


@order("end [my] [turn]", example="end")
@dataclass(frozen=True)
class End(Order):
    """Ends your turn. A trip that has not moved in this turn flies its next leg first."""

    def check(self, view: View) -> None:
        if kind := kind_over_limit(view, view.me):
            raise Refusal(
                f"You have {len(stacks_of(view, view.me, kind.id))} {kind.name}s, and a turn ends "
                f"with at most {kind.limit}. `load` or `decommission` one of them.",
                "E2",
            )
        flight.check_end(view)

    def odds(self, view: View) -> str:
        return flight.end_odds(view)

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        if flight.before_end(turn):
            finish_turn(turn)


def safe_order(view: View) -> Order:
    """`end`, or first the least loss that brings the stacks within their limit."""
    kind = kind_over_limit(view, view.me)
    if kind is None:
        return End()
    stacks = sorted(stacks_of(view, view.me, kind.id), key=lambda stack: len(stack.cargo))
    orders = (Decommission((stack.id,)) for stack in stacks)
    return next(scrapping for scrapping in orders if is_legal(scrapping, view))
