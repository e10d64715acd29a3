"""A division's standings, with each entrant's table in each round."""

from dataclasses import dataclass

from pbem.games.models import Game
from pbem.leagues.ladder import next_divisions
from pbem.leagues.models import Entrant, Placing, Season


@dataclass(frozen=True)
class Cell:
    # None for a bye.
    game: Game | None
    # The row numbers of the others who were drawn there.
    opponents: list[int]
    placing: Placing | None


@dataclass(frozen=True)
class Line:
    number: int
    entrant: Entrant
    cells: list[Cell | None]
    # -1 for going up, 1 for going down, as things stand.
    move: int


def cross_table(season: Season, division: int) -> list[Line]:
    entrants = list(season.standings().filter(division=division))
    numbers = {entrant.pk: number for number, entrant in enumerate(entrants, start=1)}
    tables = list(season.tables.filter(division=division).select_related("game"))
    placings = Placing.objects.filter(table__season=season, table__division=division)
    results = {(placing.table_id, placing.entrant_id): placing for placing in placings}
    cells = {
        (pk, table.round): Cell(
            table.game,
            sorted(numbers[other] for other in table.seating if other != pk),
            results.get((table.pk, pk)),
        )
        for table in tables
        for pk in table.seating
    }
    rounds = sorted({table.round for table in tables})
    earned = {e.pk: n for n, group in enumerate(next_divisions(season), start=1) for e in group}
    return [
        Line(
            numbers[entrant.pk],
            entrant,
            [cells.get((entrant.pk, number)) for number in rounds],
            (earned[entrant.pk] - division) * bool(results),
        )
        for entrant in entrants
    ]
