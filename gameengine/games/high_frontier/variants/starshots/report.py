"""Scores, positions and standings over both games."""

from gameengine.core.prose import bullets
from gameengine.core.ruleset import Result, ranks_by
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.exploration import victory_points
from gameengine.games.high_frontier.variants.starship.state import OVER
from gameengine.games.high_frontier.variants.starshots import pacing
from gameengine.games.high_frontier.variants.starshots.routing import with_prefixes
from gameengine.games.high_frontier.variants.starshots.signposts import PREFIX
from gameengine.games.high_frontier.variants.starshots.state import View, home_view, stars_view


def _points(view: View) -> list[tuple[int, int]]:
    """By seat: from Colonization, and from the voyage."""
    voyagers, stars = view.public.voyagers, stars_view(view)
    return [
        (at_home, victory_points(Aboard(stars, seat)) if seat in voyagers else 0)
        for seat, at_home in enumerate(view.rules.home.scores(home_view(view)))
    ]


def scores(view: View) -> list[int]:
    """A quick start shares no VP between the games (Y.1G)."""
    departed = view.public.home.departed
    return [sum(both) if seat in departed else max(both) for seat, both in enumerate(_points(view))]


def result(view: View) -> Result:
    at_home = view.rules.home.result(home_view(view))
    if not view.public.voyagers:
        return at_home
    totals = scores(view)
    ranks = ranks_by([(total,) for total in totals])
    winners = [who(seat) for seat, rank in enumerate(ranks) if rank == 1]
    is_over = not view.rules.pending(view.public, view.progress)
    verb = "tie" if len(winners) > 1 else "wins" if is_over else "leads"
    statistics = dict(at_home.statistics)
    statistics["voyage points"] = [away for _, away in _points(view)]
    summary = f"{join_with(winners)} {verb} with {max(totals)} VP."
    return Result(ranks, totals, summary, statistics=statistics)


def position(view: View) -> str:
    rules, public = view.rules, view.public
    if view.seat not in public.voyagers and not (public.voyagers and public.home.over):
        return rules.home.position(home_view(view))
    text = with_prefixes(rules.stars.position(stars_view(view)), rules.shared_verbs)
    hint = f"Any order for your voyage may start with `{PREFIX}`; `help {PREFIX}` lists them."
    return f"{text}\n\n{hint}" if view.seat in public.voyagers else text


def standings(view: View) -> str:
    public, at_home = view.public, view.rules.home.standings(home_view(view))
    if not public.voyagers:
        return at_home
    totals, points, stars = scores(view), _points(view), stars_view(view)
    lines = []
    for seat in sorted(range(view.progress.players), key=lambda seat: -totals[seat]):
        line, at = f"**{who(seat)}: {totals[seat]} VP**", Aboard(stars, seat)
        if seat in public.voyagers:
            link = "and" if seat in public.home.departed else "or"
            at_earth, away = points[seat]
            line += f", {at_earth} from Colonization {link} {away} from the voyage"
            where = f"The ship is at {at.chart.place(at.helm.space)}."
            line += f". {at.ship.ending if at.ship.stage == OVER else where}"
        lines.append(line)
    if public.home.over:
        return bullets(lines)
    wait = count(pacing.years_to_operations(view), "year")
    pace = (
        "The starships take their operations as the sunspot disk enters the yellow sector, move "
        f"in the red, roll events in the blue, and then age. Their next turn begins in {wait}."
    )
    parts = [bullets(lines), pace * pacing.is_any_ship_left(public), "In Colonization:", at_home]
    return "\n\n".join(filter(None, parts))
