"""C9: Project Forward. The ship is pushed to full speed from home, and has no engine."""

from gameengine.core.ruleset import Module
from gameengine.games.interstellar.catalogue import ENGINE, SHAPES, UBERMENSCH, shield_of
from gameengine.games.interstellar.rules import crew, flight, setup
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import GameTurn, Position, Question

SHAPES_WITHOUT_AN_ENGINE = tuple(shape for shape in SHAPES if shape != ENGINE)
_FIRST_MOVE = 2


def _crew_questions(game: Position) -> list[Question]:
    return [setup.mate_question(game, game.public.command, game.public.command)]


def _outfit(turn: GameTurn, mate: str) -> None:
    board = turn.public
    board.funding = UBERMENSCH
    board.ship.blueprints += [shield_of(board.command), shield_of(mate)]


def _depart(turn: GameTurn) -> None:
    board = turn.public
    turn.progress.round += 1
    board.ship.speed = turn.rules.components.figures.top_speed
    tell(turn, "boosted", f"The crew sleeps through the boost to speed {board.ship.speed}.")
    flight.advance(turn, _FIRST_MOVE)
    for cyborg in crew.awake(board).values():
        cyborg.age += 1


FORWARD = Module(
    "forward",
    steps={setup.crew_questions: _crew_questions, setup.outfit: _outfit, setup.depart: _depart},
)
