"""What variants with a goal of their own share: the verdict, the result, and marks on the map."""

from collections.abc import Iterable

import msgspec

from gameengine.core.events import EVERYONE
from gameengine.core.prose import bullets
from gameengine.core.ruleset import Result
from gameengine.drawing.scene import Point, Polygon, Shape
from gameengine.games.high_frontier import scoring
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import ring
from gameengine.games.high_frontier.maps.plugs import Mark, Sign
from gameengine.games.high_frontier.variants.state import Verdict

WON, LOST = "won", "lost"


def declare(turn: Turn, winners: Iterable[int], text: str) -> None:
    """Ends the game at once. Only the first verdict counts."""
    if turn.public.variant.verdict is None:
        turn.reveal()
        verdict = turn.public.variant.verdict = Verdict(sorted(winners), text)
        turn.public.over, turn.public.last_year = True, turn.progress.round
        turn.emit("verdict", f"**{text}**", to=EVERYONE, winners=[*verdict.winners])


def has_won(view: View, seat: int) -> bool:
    verdict = view.public.variant.verdict
    return verdict is not None and seat in verdict.winners


def race_result(view: View) -> Result:
    """The winner comes first whatever the points, which only rank the others."""
    by_points, verdict = scoring.result.basic(view), view.public.variant.verdict
    if verdict is None:
        return by_points
    seats = range(view.progress.players)
    keys = [(seat not in verdict.winners, by_points.ranks[seat]) for seat in seats]
    ranks = [1 + sum(other < key for other in keys) for key in keys]
    return msgspec.structs.replace(by_points, ranks=ranks, summary=verdict.text)


def solitaire_result(view: View) -> Result:
    """A game that stops before its goal is reached is lost."""
    by_points, verdict = scoring.result.basic(view), view.public.variant.verdict
    text = verdict.text if verdict else "The goal has not been reached."
    return msgspec.structs.replace(
        by_points,
        ranks=[1 if has_won(view, 0) else 2],
        summary=f"{text} The score is {by_points.scores[0]}.",
        shared_outcome=WON if has_won(view, 0) else LOST,
    )


def goal_section(title: str, *lines: str) -> str:
    return f"### {title}\n\n{bullets([line for line in lines if line])}"


def _diamond(centre: Point, radius: float) -> list[Shape]:
    corners = ring(centre, [radius * 1.45 + 6] * 4)
    return [Polygon(corners, "", style.PAPER, 8), Polygon(corners, "", style.SUN, 4)]


def _badge(centre: Point, radius: float) -> list[Shape]:
    """On the symbol's shoulder, so that it covers no name."""
    corners = ring((centre[0] + 0.7 * radius, centre[1] - 0.7 * radius), [15] * 4)
    return [Polygon(corners, style.SUN, style.PAPER, 3)]


def goal_marks(name: str, spaces: Iterable[str]) -> list[Mark]:
    """`name` stands in the picture's key."""
    sign = Sign(name, near=_badge, far=_diamond)
    return [Mark(sign, space) for space in spaces]
