"""What Pan-Sapiens leaves to every promoted colonist (W6)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import CARD, face_of
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.colonization.poaching import (
    carry_out,
    check_poach,
    pick_colonist,
    rivals_colonists,
)
from gameengine.games.high_frontier.colonization.points import OPERATORS, Operator
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.modules.endgame.epic import EPIC
from gameengine.games.high_frontier.modules.endgame.progress import epic_chance
from gameengine.games.high_frontier.modules.endgame.ruin import lay_waste
from gameengine.games.high_frontier.operations.operation import (
    ENGINEERING,
    FINANCE,
    SCIENCE,
    Operation,
)
from gameengine.games.high_frontier.stacks import cargo_of, place_name
from gameengine.games.high_frontier.variants.exomigration.points import LEGACIES

_GROUP_MIND = "group-mind-immortalists"
_SIDES = 6


def promoted_colonists(context: Context, seat: int) -> list[str]:
    return [f for f in colonists_of(context, seat) if face_of(context, f).side == "purple"]


@order("convert {card}", example="convert Malcolm")
@dataclass(frozen=True)
class Convert(Operation):
    """Once Pan-Sapiens is achieved: an epic hazard operation by a promoted colonist, which poaches
    a colonist in its space whatever its loyalty (W6). A failure destroys all that is there."""

    name = EPIC
    specialties = (ENGINEERING, SCIENCE, FINANCE)

    card: Annotated[str, CARD]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        is_open = _GROUP_MIND in view.public.exomigration.legacies
        return map(cls, rivals_colonists(view, view.me)) if is_open else ()

    def check(self, view: View) -> None:
        self.check_terms(view)
        super().check(view)

    def check_terms(self, view: View) -> None:
        if _GROUP_MIND not in view.public.exomigration.legacies:
            raise Refusal("That is possible once Pan-Sapiens has been achieved.", "W6")
        if not self.missionaries(view):
            raise Refusal(f"You need a promoted colonist at {self._place(view)}.", "W6")
        check_poach(view, pick_colonist(view, self.card), loyalty=False)

    def spaces(self, view: View) -> list[str]:
        return [self._space(view)]

    def odds(self, view: View) -> str:
        chance = f"It succeeds {float(epic_chance(view, view.me)):.0%} of the time."
        return f"{chance} A failure destroys everything at {self._place(view)}."

    def perform(self, turn: Turn) -> None:
        face, space = pick_colonist(turn.view, self.card), self._space(turn.view)
        least = _SIDES + 1 - int(epic_chance(turn.view, turn.seat) * _SIDES)
        roll = turn.dice.roll(EPIC)
        text = (
            f"{who(turn.seat)} rolls {roll} to convert {face_of(turn, face).name} (needs {least})."
        )
        turn.emit(EPIC, text, to=EVERYONE, seat=turn.seat, card=face, rolls=[roll])
        if roll >= least:
            carry_out(turn, face)
        else:
            lay_waste(turn, space)
            turn.setback(turn.seat, "the conversion failed")

    def missionaries(self, view: View) -> list[str]:
        there = cargo_of(view, view.me, self._space(view))
        return [face_of(view, f).card for f in promoted_colonists(view, view.me) if f in there]

    def _space(self, view: View) -> str:
        return rivals_colonists(view, view.me)[pick_colonist(view, self.card)].space

    def _place(self, view: View) -> str:
        return place_name(view, self._space(view))


@OPERATORS.on(LEGACIES, rank=1)
def send_a_missionary(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    if not isinstance(operation, Convert):
        return able
    return [operator for operator in able if operator.card in operation.missionaries(view)]
