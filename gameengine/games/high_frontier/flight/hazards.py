"""The question that a move asks before a hazard, and its answers (F5)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name, Number
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight import flying
from gameengine.games.high_frontier.flight.frames import FREIGHTER, HAZARD, RISKS, ROCKET, Moving
from gameengine.games.high_frontier.flight.wording import chance
from gameengine.games.high_frontier.water import need_water

HAZARD_TOPIC = Topic(
    HAZARD,
    "a move comes to a hazard. `of` can name the rocket, the freighter or a kind of hazard.",
    ("pay", "roll", "halt"),
    subjects=Name("craft or hazard", {ROCKET: ROCKET, FREIGHTER: FREIGHTER, **RISKS}),
    synonyms=("hazards",),
)


def question(context: Context, moving: Moving) -> Decision:
    risks, seat = flying.risks_ahead(context, moving), moving.seat
    kinds = {risk for point in flying.next_stretch(context, moving) for risk in point.risks}
    player, board = context.public.players[seat], context.rules.board
    price = len(risks) * flying.hazard_price(context, seat)
    later = sum(len(point.risks) for point in moving.ahead) - len(risks)
    faces = map(context.rules.components.faces.__getitem__, player.stacks[moving.craft].faces)
    sentences = [
        f"Your {moving.craft} waits at {board[moving.flown[-1]].name}, before {join_with(risks)}.",
        f"`pay` {price} WT to pass safely (you have {player.water}), `roll` "
        f"({chance(len(risks))} safe; a 1 loses the {moving.craft}), or `halt` here.",
    ]
    if Hazard.AEROBRAKE in kinds and any(face.sail for face in faces):
        sentences.append("Paid or not, the aerobrake tears off your sail.")
    if later:
        sentences.append(f"This move has {count(later, 'more hazard')} after that.")
    subjects = (*(kinds if len(kinds) == 1 else ()), moving.craft)
    return Decision(seat, HAZARD, " ".join(sentences), subjects=subjects)


def odds_of(rolls: int) -> str:
    if not rolls:
        return ""
    return f"A hazard roll fails on a 1. With {count(rolls, 'roll')} it is {chance(rolls)} safe."


def _rolls_ahead(view: View) -> int:
    return len(flying.risks_ahead(view, flying.move_in_hand(view)))


@order("pay [for {hazards}]", answers=HAZARD, example="pay")
@dataclass(frozen=True)
class Pay(Order):
    """Pays 4 WT to pass a hazard without a roll.

    Where a lander burn ties several hazards together, it pays for all; `pay for 1` rolls the rest.
    """

    hazards: Annotated[int, Number(least=1, most=9)] = 0

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, range(_rolls_ahead(view)))

    def check(self, view: View) -> None:
        rolls = _rolls_ahead(view)
        if self.hazards > rolls:
            raise Refusal(f"The move waits before only {count(rolls, 'hazard')}.", rule="F5")
        paid = self.hazards or rolls
        price = paid * flying.hazard_price(view, view.me)
        need_water(view, price, f"to pass {count(paid, 'hazard')} without a roll", "F5")

    def odds(self, view: View) -> str:
        return odds_of(_rolls_ahead(view) - self.hazards if self.hazards else 0)

    def apply(self, turn: Turn) -> None:
        flying.answer_hazards(turn, paid=self.hazards or _rolls_ahead(turn.view))


@order("roll", answers=HAZARD, example="roll")
@dataclass(frozen=True)
class Roll(Order):
    """Rolls for the hazard ahead. On a 1 the whole stack is decommissioned."""

    def odds(self, view: View) -> str:
        return odds_of(_rolls_ahead(view))

    def apply(self, turn: Turn) -> None:
        flying.answer_hazards(turn, paid=0)


@order("halt", answers=HAZARD, example="halt")
@dataclass(frozen=True)
class Halt(Order):
    """Ends the move before the hazard, and with it the trip."""

    def apply(self, turn: Turn) -> None:
        flying.halt(turn)
