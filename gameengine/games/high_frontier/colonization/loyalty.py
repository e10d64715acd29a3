"""Whom colonists follow and vote for (N5, N6), and when robots are human (N3)."""

from collections import Counter

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import VOTERS, VOTES
from gameengine.games.high_frontier.colonization.politics import colour_of, seat_of_colour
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


def votes_by_colour(context: Context, *, wartime: bool) -> Counter[str]:
    """What colonists give each faction, whether or not it is at the table."""
    seats = range(len(context.public.players))
    employed: dict[str, int | None] = {
        f: seat for seat in seats for f in colonists_of(context, seat)
    }
    votes: Counter[str] = Counter()
    for face, employer in VOTERS.value(context, 0, employed).items():
        card = face_of(context, face)
        leader = employer if wartime and employer is not None else loyal_to(context, face)
        if is_human(context, face):
            votes[str(card.loyalty) if leader is None else colour_of(context, leader)] += card.votes
    return votes


def votes_for(context: Context, seat: int, *, wartime: bool) -> int:
    votes = votes_by_colour(context, wartime=wartime)[colour_of(context, seat)]
    return VOTES.value(context, seat, votes)
