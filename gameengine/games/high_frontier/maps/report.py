"""The two pictures of a report."""

from functools import partial

from gameengine.core.seats import Names
from gameengine.core.words import count
from gameengine.drawing.scene import LazyPicture, Picture
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps import framing
from gameengine.games.high_frontier.maps.close_up import close_up
from gameengine.games.high_frontier.maps.journeys import Journey, journey_of
from gameengine.games.high_frontier.maps.overlay import situation_of
from gameengine.games.high_frontier.maps.overview import overview
from gameengine.games.high_frontier.stacks import stack_name, stacks_of
from gameengine.games.high_frontier.state import LEO_STACK, Stack
from gameengine.games.high_frontier.water import home_orbit

_OVERVIEW = "The solar system, with every player's pieces"


def pictures(view: View, names: Names) -> list[Picture]:
    """An overview, and for a player a close-up."""
    board, situation = view.rules.board, situation_of(view, names.shown)
    if view.seat is None:
        return [LazyPicture("overview", _OVERVIEW, partial(overview, board, situation, None))]
    stack = _main_stack(view)
    space = board[stack.space if stack else home_orbit(view, view.me)]
    journey = journey_of(view, stack) if stack else Journey()
    # What lies ahead matters more than what lies behind.
    viewport = framing.around(board, (space.id, *(journey.planned or journey.flown[::-1])))
    title = f"Your {stack_name(view, stack)} at {space.name}" if stack else f"Around {space.name}"
    below = f"{space.zone} zone{_bound_for(board, journey)}"
    heading = title, below
    near = partial(close_up, board, view.rules.components, viewport, situation, heading, space.id)
    return [
        LazyPicture("overview", _OVERVIEW, partial(overview, board, situation, viewport.shown)),
        LazyPicture("close-up", f"{title}, {below}", near),
    ]


def _main_stack(view: View) -> Stack | None:
    """The rocket, or else the first other stack that is out in space."""
    return next((stack for stack in stacks_of(view, view.me) if stack.kind != LEO_STACK), None)


def _bound_for(board: Board, journey: Journey) -> str:
    if not journey.legs:
        return ""
    return f", {count(len(journey.legs), 'move')} from {board[journey.halts[-1]].name}"
