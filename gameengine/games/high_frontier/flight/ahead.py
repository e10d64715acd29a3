"""What lies before a move that is under way, and what must be answered first (F5, K2)."""

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight import points
from gameengine.games.high_frontier.flight.frames import ASSIST, RISKS, Moving, Waypoint
from gameengine.games.high_frontier.state import Stack

_PRICE_OF_A_HAZARD = 4


def hazard_price(context: Context, seat: int) -> int:
    return points.HAZARD_PRICE.value(context, seat, _PRICE_OF_A_HAZARD)


def move_in_hand(context: Context) -> Moving:
    frame = context.public.frames[-1]
    assert isinstance(frame, Moving)
    return frame


def stack_in(context: Context, moving: Moving) -> Stack:
    return context.public.players[moving.seat].stacks[moving.craft]


def next_stretch(context: Context, moving: Moving) -> list[Waypoint]:
    """As far as the next space where a craft may halt. It is flown whole or not at all (G4)."""
    board = context.rules.board
    length = next(n for n, point in enumerate(moving.ahead, 1) if not board[point.space].is_lander)
    return moving.ahead[:length]


def risks_ahead(context: Context, moving: Moving) -> list[str]:
    """The next stretch's hazards, in words."""
    board, here = context.rules.board, moving.flown[-1]
    found = []
    for point in next_stretch(context, moving):
        sites = [space for space in (here, point.space) if board[space].site]
        for risk in point.risks:
            space = sites.pop(-1 if len(sites) == 1 else 0) if risk == ASSIST else point.space
            found.append(f"the {RISKS[risk]} at {board[space].name}")
        here = point.space
    return found


@Step
def belt_ahead(context: Context, moving: Moving) -> str:
    """What a belt at the end of the next stretch could cost, in words; nothing if it is safe."""
    return ""


@Step
def cross_belt(turn: Turn, moving: Moving) -> bool:
    """For the space that the craft has just entered. True if it lost anything."""
    return False


def asks_about_belt(context: Context, moving: Moving) -> bool:
    return not moving.braves_belt and bool(belt_ahead(context, moving))
