"""Victory points (J2)."""

from gameengine.core.rulepoints import Step
from gameengine.core.ruleset import Result, ranks_by
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import faction_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.sites import (
    claims_of,
    cubes_in_use,
    exploitation,
    factories_of,
    science_of,
    site_of,
)

COLONY_VP = 2
SCIENCE_VP = {"": 0, "science": 2, "tno": 4}


def points_of(view: View, seat: int) -> dict[str, int]:
    """Each kind of points, with its sum."""
    factories = factories_of(view, seat)
    sides = view.rules.components.achievements
    basic = {
        "claims": len(claims_of(view, seat)),
        "cubes": cubes_in_use(view, seat),
        "factory values": sum(exploitation(view, site_of(view, s).spectral) for s in factories),
        "science": sum(SCIENCE_VP[science_of(view, site)] for site in factories),
        "colonies": sum(COLONY_VP for site in factories if view.public.claims[site].colony),
    }
    won = {sides[side].name: sides[side].vp for side in view.public.players[seat].achievements}
    return SCORE.value(view, seat, basic | won)


def scores(view: View) -> list[int]:
    return [sum(points_of(view, seat).values()) for seat in range(view.progress.players)]


@Step
def result(view: View) -> Result:
    totals, seats = scores(view), range(view.progress.players)
    water = [player.water for player in view.public.players]
    ranks = ranks_by(list(zip(totals, water, strict=True)))
    winners = [seat for seat in seats if ranks[seat] == 1]
    best = totals[winners[0]]
    verb = ("wins" if view.public.over else "leads") if len(winners) == 1 else "tie"
    tie_break = ", ahead on water" * (totals.count(best) > len(winners))
    return Result(
        ranks,
        totals,
        f"{join_with([*map(who, winners)])} {verb} with {best} VP{tie_break}.",
        statistics={
            "years": view.progress.round,
            "faction": [faction_of(view, seat).name for seat in seats],
            "claims": [len(claims_of(view, seat)) for seat in seats],
            "factories": [len(factories_of(view, seat)) for seat in seats],
            "water": [*water],
        },
    )
