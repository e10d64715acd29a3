"""Puts a new season's entrants in order, with last season's promotions and relegations."""

import random
from itertools import groupby, pairwise

from pbem.leagues.models import Entrant, Season

_LOWEST = 10_000


def in_order(season: Season, entrants: list[Entrant], rng: random.Random) -> list[Entrant]:
    """Newcomers follow the others, or join the division that a roster gave them, by lot."""
    last = season.league.seasons.filter(number=season.number - 1).first()
    earned = {
        entrant.account_id: (number, position)
        for number, division in enumerate(next_divisions(last) if last else [], start=1)
        for position, entrant in enumerate(division)
    }
    placed = season.league.members.filter(first_division__gt=0)
    given = dict(placed.values_list("account", "first_division"))

    def key(entrant: Entrant) -> tuple[int, int]:
        return earned.get(entrant.account_id) or (given.get(entrant.account_id, _LOWEST), _LOWEST)

    return sorted(rng.sample(entrants, len(entrants)), key=key)


def next_divisions(season: Season) -> list[list[Entrant]]:
    """Those who come down lead their new division, and those who come up follow theirs."""
    divisions = [list(rows) for _, rows in groupby(season.standings(), lambda e: e.division)]
    down: list[list[Entrant]] = [[] for _ in divisions]
    up: list[list[Entrant]] = [[] for _ in divisions]
    for number, (upper, lower) in enumerate(pairwise(divisions)):
        stayed = [entrant for entrant in lower if entrant.status != Entrant.Status.WITHDRAWN]
        movers = min(season.rules.movers, len(upper) // 2, len(lower) // 2, len(stayed))
        down[number + 1], up[number] = upper[len(upper) - movers :], stayed[:movers]
    moved = {entrant.pk for group in (*down, *up) for entrant in group}
    return [
        [*down[number], *(entrant for entrant in division if entrant.pk not in moved), *up[number]]
        for number, division in enumerate(divisions)
    ]
