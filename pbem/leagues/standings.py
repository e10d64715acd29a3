"""Works out a season's standings from its placings."""

from collections import defaultdict
from itertools import groupby
from statistics import fmean

from pbem.leagues.models import Entrant, Placing, Season

_Key = tuple[float, ...]
# Points that differ only by rounding are tied.
_DIGITS = 6


def update_standings(season: Season) -> None:
    entrants = list(season.entrants.filter(division__gt=0))
    before = [_figures(entrant) for entrant in entrants]
    sheet = _Sheet(season, entrants)
    for division in {entrant.division for entrant in entrants}:
        sheet.place([entrant for entrant in entrants if entrant.division == division])
    changed = [e for e, was in zip(entrants, before, strict=True) if _figures(e) != was]
    Entrant.objects.bulk_update(changed, ["place", "points", "games", "wins"], batch_size=200)


def _figures(entrant: Entrant) -> _Key:
    return entrant.place, entrant.points, entrant.games, entrant.wins


class _Sheet:
    def __init__(self, season: Season, entrants: list[Entrant]) -> None:
        self.rules = season.rules
        self.own: dict[int, list[Placing]] = defaultdict(list)
        self.at_table: dict[int, list[Placing]] = defaultdict(list)
        for placing in Placing.objects.filter(entrant__season=season).order_by("table__round"):
            self.own[placing.entrant_id or 0].append(placing)
            self.at_table[placing.table_id].append(placing)
        seatings = season.tables.order_by("round").values_list("round", "seating")
        self.reached = {pk: round_ for round_, seating in seatings for pk in seating}
        for entrant in entrants:
            own = self.own[entrant.pk]
            entrant.points = round(sum(p.points for p in own) - entrant.penalty, _DIGITS)
            entrant.games, entrant.wins = len(own), sum(p.is_win for p in own)
        self.points = {entrant.pk: entrant.points for entrant in entrants}

    def place(self, division: list[Entrant]) -> None:
        """Each tie-break splits the groups that are still level."""
        groups = _split(division, {entrant.pk: self._first_key(entrant) for entrant in division})
        for name in self.rules.tie_breaks:
            groups = [
                part
                for group in groups
                for part in _split(group, {e.pk: (self._tie(name, e, group),) for e in group})
            ]
        place = 1
        for group in groups:
            for entrant in group:
                entrant.place = place
            place += len(group)

    def _first_key(self, entrant: Entrant) -> _Key:
        has_stayed = entrant.status != Entrant.Status.WITHDRAWN
        if self.rules.format != "knockout":
            return has_stayed, entrant.points
        own, reached = self.own[entrant.pk], self.reached[entrant.pk]
        last_rank = own[-1].rank if len(own) == reached else 0
        return has_stayed, reached, -last_rank, entrant.points

    def _tie(self, name: str, entrant: Entrant, level: list[Entrant]) -> float:
        own = self.own[entrant.pk]
        met = [(mine, other) for mine in own for other in self.at_table[mine.table_id]]
        met = [(mine, other) for mine, other in met if other is not mine]
        if name == "head-to-head":
            tied = {other.pk for other in level} if met else set()
            return sum(
                (mine.rank < other.rank) - (mine.rank > other.rank)
                for mine, other in met
                if other.entrant_id in tied
            )
        if name == "opponents":
            return round(fmean([self.points[o.entrant_id or 0] for _, o in met] or [0]), _DIGITS)
        return entrant.wins if name == "wins" else sum(placing.score for placing in own)


def _split(entrants: list[Entrant], keys: dict[int, _Key]) -> list[list[Entrant]]:
    ordered = sorted(entrants, key=lambda entrant: keys[entrant.pk], reverse=True)
    return [list(group) for _, group in groupby(ordered, lambda entrant: keys[entrant.pk])]
