"""Scores and the result (Y.1G, Y.7E, Y.8D)."""

from gameengine.core.rulepoints import Step
from gameengine.core.ruleset import Result, ranks_by
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.exploration import (
    VICTORY,
    claims,
    colony_points,
    verdict,
    victory_points,
)
from gameengine.games.high_frontier.variants.starship.state import View


@Step
def score(at: Aboard) -> int:
    return at.player.carried + victory_points(at)


@Step
def other_victory(at: Aboard) -> str:
    """In words, a victory that the ship has won whatever its points."""
    return ""


def result(view: View) -> Result:
    seats = [Aboard(view, seat) for seat in range(view.progress.players)]
    scores, first = [score(at) for at in seats], seats[0]
    ranks = ranks_by([(points,) for points in scores])
    winners = join_with([who(seat) for seat, rank in enumerate(ranks) if rank == 1])
    wins = f"{winners} {'wins' if ranks.count(1) == 1 else 'share the win'}"
    statistics: dict[str, int | str | list[int | str]] = {
        "claims": [claims(at) for at in seats],
        "colony points": [colony_points(at) for at in seats],
    }
    if len(view.public.ships) > 1:
        return Result(ranks, scores, f"{wins} with {max(scores)} VP.", statistics=statistics)
    points = victory_points(first)
    summary = f"{first.ship.ending} With {points} VP, the verdict is: {verdict(points).lower()}."
    if first.player.carried:
        summary += f" With Colonization's {first.player.carried}, that makes {scores[0]} VP."
    if feat := other_victory(first):
        outcome = verdict(points) if points >= VICTORY else "Interstellar victory"
        summary = f"{first.ship.ending} {feat} The score is {scores[0]} VP."
        return Result(ranks, scores, summary, outcome, statistics)
    if points < VICTORY:
        return Result([2] * len(seats), scores, summary.strip(), verdict(points), statistics)
    if len(seats) > 1:
        summary += f" {wins} with loyal humans of mass {max(scores)}."
    return Result(ranks, scores, summary.strip(), verdict(points) * (len(seats) == 1), statistics)
