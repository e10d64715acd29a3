"""Whom colonists follow and vote for (N5, N6), and when robots are human (N3)."""

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import VOTES
from gameengine.games.high_frontier.colonization.politics import seat_of_colour
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.stacks import cargo_of

ROBOT = "robot"


def is_robot(context: Context, face: str) -> bool:
    return face_of(context, face).loyalty == ROBOT


def is_human(context: Context, face: str) -> bool:
    is_free = context.public.colonization.emancipator is not None
    return face_of(context, face).human or (is_free and is_robot(context, face))


def colonists_of(context: Context, seat: int) -> list[str]:
    """Those in play."""
    return [face for face in cargo_of(context, seat) if face_of(context, face).loyalty]


def loyal_to(context: Context, face: str) -> int | None:
    """In peacetime."""
    if is_robot(context, face):
        return context.public.colonization.emancipator
    return seat_of_colour(context, face_of(context, face).loyalty)


def votes_for(context: Context, seat: int, *, wartime: bool) -> int:
    votes = sum(
        face_of(context, face).votes
        for employer in range(context.progress.players)
        for face in colonists_of(context, employer)
        if is_human(context, face) and seat == (employer if wartime else loyal_to(context, face))
    )
    return VOTES.value(context, seat, votes)
