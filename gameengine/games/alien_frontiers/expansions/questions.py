"""The questions that a player may decline."""

from collections.abc import Callable
from dataclasses import dataclass

from gameengine.core.orders import Order, order
from gameengine.core.ruleset import AnyView, is_legal
from gameengine.core.state import Progress, View
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.rules import flow, points, raids
from gameengine.games.alien_frontiers.state import Ask, GameTurn, Position

BEFORE_ROLL, DRIFT, POCKET = "roll", "drift", "pocket"
PEEK, SALVAGE = "peek", "salvage"
FIELD_MOVE, COLONY_MOVE, DRIVE = "field move", "colony move", "drive"
_OPTIONAL = (BEFORE_ROLL, DRIFT, POCKET, PEEK, SALVAGE, FIELD_MOVE, COLONY_MOVE, DRIVE)


@order("pass|decline", answers=(*_OPTIONAL, raids.RAIDED), example="pass")
@dataclass(frozen=True)
class Pass(Order):
    """Declines the power that you are being asked about."""

    def apply(self, turn: GameTurn) -> None:
        flow.answered(turn.public)
        if turn.view.mine.peek:
            turn.private(turn.seat).peek = []


def optional(
    kind: str,
    prompt: str,
    is_asked: Callable[[Position, Ask], bool] = flow.always,
    is_open: Callable[[Position, Ask], bool] = flow.always,
) -> None:
    """Registers a question whose default is `pass`. `{subject}` in the prompt is a name."""

    def prompt_for(at: Position, ask: Ask) -> str:
        return f"{prompt.format(subject=NAMES.get(ask.subject))}, or `pass`."

    flow.QUESTIONS[kind] = flow.Question(prompt_for, lambda view, ask: Pass(), is_asked, is_open)


def can_afford(at: Position, ask: Ask) -> bool:
    """Whether the seat has the fuel for the card that it would be asked about."""
    listed = at.rules.components.tech[ask.subject].fuel
    return at.public.players[ask.seat].fuel >= points.TECH_FUEL.value(at, ask.seat, listed)


def has_answer(kind: type[Order]) -> Callable[[Position, Ask], bool]:
    """For an order that looks at nothing secret: whether the seat could give one."""

    def is_open(at: Position, ask: Ask) -> bool:
        view: AnyView = View(at.rules, Progress(len(at.public.players)), at.public, ask.seat, None)
        return any(is_legal(answer, view) for answer in kind.candidates(view))

    return is_open
