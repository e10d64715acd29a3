"""Colonists in the report."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.colonization.staffing import (
    fee_for,
    operations_left,
    operators_for,
)
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit, humans_in_space
from gameengine.games.high_frontier.modules.colonist.work import (
    IMPLANTS,
    ROBOT_LICENCE,
    licenser_of,
)
from gameengine.games.high_frontier.operations.finance import Income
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
    if colonists_of(view, view.me) and view.me in view.progress.seats:
        lines += _fees(view)
    if (holder := licenser_of(view, view.me)) is not None:
        lines.append(
            f"{who(holder)} has the {face_of(view, IMPLANTS).name}. Your robots and robonauts work "
            f"only beside a human, unless a deal lends you the `{ROBOT_LICENCE}`."
        )
    return f"### Colonists\n\n{bullets(lines)}" if lines else ""


def _fees(view: View) -> list[str]:
    """What one more operation of each specialty would cost now (M1)."""
    able = operators_for(view, view.me, Income()) if operations_left(view, view.me) else []
    fees = {s: fee_for(view, [o for o in able if o.specialty == s]) for s in Income.specialties}
    prices = [
        f"{s} for {fee} WT" if fee else f"{s} free" for s, fee in fees.items() if fee is not None
    ]
    return [f"Your next operation: {join_with(prices, 'or')}."] * any(fees.values())
