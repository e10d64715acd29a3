"""Colonists in the report."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit, humans_in_space
from gameengine.games.high_frontier.modules.colonist.work import (
    IMPLANTS,
    ROBOT_LICENCE,
    licenser_of,
)
from gameengine.games.high_frontier.report.card_text import MORE_FIGURES


@MORE_FIGURES.on(COLONIST)
def show_skills(context: Context, seat: int, figures: list[str], face: Face) -> list[str]:
    if face.deck != COLONIST:
        return figures
    voter = "as a free robot" if face.loyalty == "robot" else f"for {face.loyalty}"
    skills = "/".join(face.specialties) or "no specialty"
    return [*figures, skills, f"{count(face.votes, 'vote')} {voter}"]


def section(view: View) -> str:
    if view.seat is None:
        return ""
    limit, humans = colonist_limit(view, view.me), humans_in_space(view, view.me)
    lines = [f"Human colonists in space: {humans}, with a limit of {limit}."] * bool(humans)
    if (holder := licenser_of(view, view.me)) is not None:
        lines.append(
            f"{who(holder)} has the {face_of(view, IMPLANTS).name}. Your robots and robonauts work "
            f"only beside a human, unless a deal lends you the `{ROBOT_LICENCE}`."
        )
    return f"### Colonists\n\n{bullets(lines)}" if lines else ""
