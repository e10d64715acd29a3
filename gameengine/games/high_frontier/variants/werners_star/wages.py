"""Hazardous duty wages, in place of the fees for extra operations.

As in Colonization, nobody says who performs an operation: the turn's operations are shared out in
the cheapest way. A card's price is a part of that sum, because a paid human gets it for nothing.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import OPERATORS, Operator
from gameengine.games.high_frontier.colonization.staffing import after_paying, operators_for
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.operations import operation as operations
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import TURN_ENDS
from gameengine.games.high_frontier.variants.purchase import price_of_operation
from gameengine.games.high_frontier.variants.werners_star.ageing import (
    WERNERS_STAR,
    age_of,
    humans,
    werner,
)
from gameengine.games.high_frontier.variants.werners_star.generations import Mature
from gameengine.games.high_frontier.water import need_water

_FLAT_FEE = 1


@OPERATORS.on(WERNERS_STAR, rank=8)
def waive_the_usual_fees(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    return [replace(operator, free=True) for operator in able]


def _costs(view: View, operation: Operation) -> dict[str, int]:
    """By the card that would perform it."""
    price = price_of_operation(view, operation)
    wages = {
        face_of(view, face).card: _FLAT_FEE if isinstance(operation, Mature) else age_of(view, face)
        for face in humans(view)
    }
    wages[face_of(view, werner(view)).card] = price
    able = operators_for(view, view.me, operation)
    return {operator.card: wages.get(operator.card, _FLAT_FEE + price) for operator in able}


def _least(jobs: Sequence[dict[str, int]]) -> int:
    rosters = (cards for cards in product(*jobs) if len(set(cards)) == len(cards))
    return min(sum(job[card] for job, card in zip(jobs, cards, strict=True)) for cards in rosters)


def _due(view: View, operation: Operation) -> int:
    done = view.public.variant.wages
    return _least([*done, _costs(view, operation)]) - _least(done)


def check_operation(view: View, operation: Operation) -> View:
    view = operations.check_operation.beneath(WERNERS_STAR, view)(view, operation)
    due = _due(view, operation)
    need_water(view, due, "for this operation", "V1")
    return after_paying(view, due)


def spend_operation(turn: Turn, operation: Operation) -> None:
    if due := _due(turn.view, operation):
        turn.public.players[turn.seat].water -= due
        text = f"{who(turn.seat)} pays {due} WT for the operation."
        turn.emit("wages", text, to=EVERYONE, seat=turn.seat, fee=due)
    turn.public.variant.wages.append(_costs(turn.view, operation))
    operations.spend_operation.beneath(WERNERS_STAR, turn)(turn, operation)


@TURN_ENDS.on(WERNERS_STAR)
def close_the_payroll(turn: Turn, seat: int) -> None:
    turn.public.variant.wages = []
