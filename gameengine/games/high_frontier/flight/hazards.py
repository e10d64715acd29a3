"""The question that a move asks before a hazard, and its answers (F5)."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import prod
from typing import TYPE_CHECKING, Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name, Number
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight import ahead, flying
from gameengine.games.high_frontier.flight.fleet import craft_name
from gameengine.games.high_frontier.flight.frames import HAZARD, RADIATION, RISKS, Moving
from gameengine.games.high_frontier.flight.routes import FlownLeg
from gameengine.games.high_frontier.flight.wording import chance
from gameengine.games.high_frontier.water import need_water

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier


def crafts_and(others: Mapping[str, str]) -> Callable[["HighFrontier"], dict[str, str]]:
    return lambda rules: {k.id: k.name for k in rules.stack_kinds.values() if k.moves} | {**others}


HAZARD_TOPIC = Topic(
    HAZARD,
    "a move comes to a hazard. `of` can name a kind of spacecraft or of hazard.",
    ("pay", "roll", "halt"),
    subjects=Name("craft or hazard", crafts_and(RISKS)),
    synonyms=("hazards",),
)


def question(context: Context, moving: Moving) -> Decision:
    seat, stack = moving.seat, ahead.stack_in(context, moving)
    name, stretch = craft_name(context, stack.id), ahead.next_stretch(context, moving)
    waits = f"Your {name} waits at {context.rules.board[stack.space].name}, before"
    if ahead.asks_about_belt(context, moving):
        prompt = f"{waits} {ahead.belt_ahead(context, moving)} `roll` to cross it, or `halt` here."
        return Decision(seat, RADIATION, prompt, subjects=(stack.kind,))
    risks = ahead.risks_ahead(context, moving)
    kinds = {risk for point in stretch for risk in point.risks}
    price, water = (
        len(risks) * ahead.hazard_price(context, seat),
        context.public.players[seat].water,
    )
    later = sum(len(point.risks) for point in moving.ahead) - len(risks)
    sentences = [
        f"{waits} {join_with(risks)}.",
        f"`pay` {price} WT to pass safely (you have {water}), `roll` "
        f"({chance(len(risks))} safe; a 1 loses the {name}), or `halt` here.",
    ]
    if Hazard.AEROBRAKE in kinds and any(face_of(context, face).sail for face in stack.faces):
        sentences.append("Paid or not, the aerobrake tears off your sail.")
    if later:
        sentences.append(f"This move has {count(later, 'more hazard')} after that.")
    subjects = (*(kinds if len(kinds) == 1 else ()), stack.kind)
    return Decision(seat, HAZARD, " ".join(sentences), subjects=subjects)


def leg_odds(moves: Iterable[FlownLeg]) -> str:
    """For legs whose order says to roll."""
    moves = list(moves)
    sentences = [odds_of(sum(move.leg.hazards for move in moves))]
    if any(move.belts for move in moves):
        safe = float(prod(move.belt_odds for move in moves))
        sentences.append(f"The chance to lose nothing to radiation is {safe:.0%}.")
    return " ".join(filter(None, sentences))


def odds_of(rolls: int) -> str:
    if not rolls:
        return ""
    return f"A hazard roll fails on a 1. With {count(rolls, 'roll')} it is {chance(rolls)} safe."


def _rolls_ahead(view: View) -> int:
    return len(ahead.risks_ahead(view, ahead.move_in_hand(view)))


def _go_on(turn: Turn, paid: int) -> None:
    moving = ahead.move_in_hand(turn)
    if ahead.asks_about_belt(turn, moving):
        moving.braves_belt = True
    else:
        moving.paying = paid
    # One order is the answer itself.
    flying.go_on(turn, orders=2)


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
        price = paid * ahead.hazard_price(view, view.me)
        need_water(view, price, f"to pass {count(paid, 'hazard')} without a roll", "F5")

    def odds(self, view: View) -> str:
        return odds_of(_rolls_ahead(view) - self.hazards if self.hazards else 0)

    def apply(self, turn: Turn) -> None:
        _go_on(turn, paid=self.hazards or _rolls_ahead(turn.view))


@order("roll", answers=(HAZARD, RADIATION), example="roll")
@dataclass(frozen=True)
class Roll(Order):
    """Rolls for the hazard ahead. On a 1 the whole stack is decommissioned.

    In Colonization it also crosses a radiation belt.
    """

    def odds(self, view: View) -> str:
        moving = ahead.move_in_hand(view)
        if ahead.asks_about_belt(view, moving):
            return f"Next is {ahead.belt_ahead(view, moving)}"
        return odds_of(_rolls_ahead(view))

    def apply(self, turn: Turn) -> None:
        _go_on(turn, paid=0)


@order("halt", answers=(HAZARD, RADIATION), example="halt")
@dataclass(frozen=True)
class Halt(Order):
    """Ends the move before the hazard, and with it the trip."""

    def apply(self, turn: Turn) -> None:
        flying.halt(turn)
