"""What all operations share."""

from collections.abc import Iterable
from typing import ClassVar, Self

from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.points import CHECK_OPERATION, OPERATES, OPERATIONS_A_TURN

ENGINEERING, SCIENCE, FINANCE = "engineering", "science", "finance"


class Operation(Order):
    # What `ThisTurn.operations` records.
    name: ClassVar[str]
    specialties: ClassVar[tuple[str, ...]]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return cls.possibilities(view) if operations_left(view, view.me) else ()

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return (cls(),)

    def check(self, view: View) -> None:
        view = check_operation(view, self)
        self.check_terms(view)
        CHECK_OPERATION.fire(view, view.me, self)

    def check_terms(self, view: View) -> None:
        """Refuses for any reason but that the player has no operation left."""

    def cards_at_work(self, view: View) -> list[str]:
        """The cards that could serve it with their ISRU rating. Any one of them will do."""
        return []

    def spaces(self, view: View) -> list[str]:
        """Those that it works at, once its terms are met."""
        return []

    def apply(self, turn: Turn) -> None:
        OPERATES.fire(turn, turn.seat, self)
        spend_operation(turn, self)
        self.perform(turn)

    def perform(self, turn: Turn) -> None:
        raise NotImplementedError


@Step
def operations_left(view: View, seat: int) -> int:
    return max(OPERATIONS_A_TURN.value(view, seat, 1) - len(view.public.this_turn.operations), 0)


@Step
def check_operation(view: View, operation: Operation) -> View:
    """Gives the position once any fee for the operation is paid."""
    if not operations_left(view, view.me):
        used = view.public.this_turn.operations[-1]
        raise Refusal(f"You have used this turn's operation already ({used}).", "H")
    return view


@Step
def spend_operation(turn: Turn, operation: Operation) -> None:
    turn.public.this_turn.operations.append(operation.name)
