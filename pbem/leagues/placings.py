"""What a finished table counts for. Quitting never pays."""

from collections.abc import Mapping, Sequence

from pbem.games.models import Seat
from pbem.leagues.models import Entrant, Placing, Table
from pbem.leagues.rules import Rules


def placings_at(table: Table, rules: Rules, entrants: Mapping[int, Entrant]) -> list[Placing]:
    drawn = {entrants[pk].account_id: entrants[pk] for pk in table.seating}
    if table.game is None:
        return [_bye(table, rules, entrant) for entrant in drawn.values()]
    seats = [seat for seat in table.game.seats.order_by("pk") if seat.account_id]
    ranks = {s.pk: 1 if table.is_drawn else s.rank or 1 for s in seats if not s.has_quit}
    contenders = [ranks[s.pk] for s in seats if s.pk in ranks and s.account_id in drawn]
    has_a_winner = not table.is_drawn and table.game.seats.filter(rank=1).exists()

    def placing(seat: Seat) -> Placing:
        assert seat.account_id is not None
        entrant, rank = drawn.get(seat.account_id), ranks.get(seat.pk)
        found = Placing(table=table, account_id=seat.account_id, entrant=entrant)
        found.has_quit, found.is_win, found.score, found.points = rank is None, False, 0, 0
        found.rank = 1 + sum(rank is None or other < rank for other in ranks.values())
        if rank is not None:
            found.score = seat.score or 0
        if rank is not None and entrant:
            found.is_win = rank == min(contenders) and has_a_winner
            found.points = _points(rules, len(drawn), rank, contenders, found.score)
        return found

    return [placing(seat) for seat in seats]


def _points(rules: Rules, size: int, rank: int, ranks: Sequence[int], score: int) -> float:
    """Those who tie share the points of their places."""
    if not rules.points:
        return max(score, 0)
    first = sum(other < rank for other in ranks)
    shared = range(first, first + ranks.count(rank))
    return sum(points_for(rules.points, place, size) for place in shared) / len(shared)


def points_for(points: Sequence[float], place: int, size: int) -> float:
    """Places count from 0. A table of another size spreads the same range over its places."""
    below, share = divmod(place * (len(points) - 1), max(size - 1, 1))
    step = points[below + 1] - points[below] if share else 0
    return points[below] + step * share / max(size - 1, 1)


def _bye(table: Table, rules: Rules, entrant: Entrant) -> Placing:
    return Placing(
        table=table,
        account_id=entrant.account_id,
        entrant=entrant,
        rank=1,
        score=0,
        points=max(rules.points, default=0),
        has_quit=False,
        is_win=True,
    )
