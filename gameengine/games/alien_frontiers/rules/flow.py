"""Questions and steps that wait on the stack of frames. Modules register their own."""

from collections.abc import Callable
from dataclasses import dataclass

from gameengine.core.orders import Order
from gameengine.games.alien_frontiers.state import Ask, Board, GameTurn, GameView, Position, Then

StepFunction = Callable[[GameTurn, Then], None]


def always(at: Position, ask: Ask) -> bool:
    return True


def never(at: Position, ask: Ask) -> bool:
    return False


@dataclass(frozen=True)
class Question:
    """All but its default see only the public position, so that no pause gives a secret away."""

    prompt: Callable[[Position, Ask], str]
    default: Callable[[GameView, Ask], Order]
    # If not, the default is played without a wait, unless a standing order says `ask`.
    is_asked: Callable[[Position, Ask], bool] = always
    # If not, it is dropped when it comes to the top.
    is_open: Callable[[Position, Ask], bool] = always


QUESTIONS: dict[str, Question] = {}
STEPS: dict[str, StepFunction] = {}


def step(name: str) -> Callable[[StepFunction], StepFunction]:
    return lambda function: STEPS.setdefault(name, function)


def asked(board: Board) -> Ask:
    """The open question, for an order that answers nothing but questions."""
    ask = board.frames[-1]
    assert isinstance(ask, Ask)
    return ask


def answered(board: Board) -> Ask:
    ask = asked(board)
    board.frames.pop()
    return ask


def waiting(board: Board, name: str) -> Then:
    return next(f for f in reversed(board.frames) if isinstance(f, Then) and f.step == name)
