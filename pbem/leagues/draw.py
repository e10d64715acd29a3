"""Draws tables so that people meet each other as evenly as the numbers allow."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from pbem.leagues.seating import balance_seats

# Players, in seat order.
Table = list[int]

# Stands in the empty seat of a short table, so that short tables and byes go round too.
_NOBODY = -1
_TRIES_A_SEAT = 400
# One round alone has few swaps to try.
_TRIES_A_SEAT_IN_ONE_ROUND = 40
_SWISS_REACH = 3


def table_sizes(players: int, size: int, allowed: Collection[int]) -> list[int]:
    """As near to `size` as can be. A table of 1 that is not allowed is a bye."""
    for tables in (-(-players // size), players // size):
        sizes = even_parts(players, tables)
        if sizes and all(each in allowed for each in sizes):
            return sizes
    rest = players % size
    return [size] * (players // size) + ([rest] if rest in allowed else [1] * rest)


def even_parts(total: int, parts: int) -> list[int]:
    return [total // parts + (part < total % parts) for part in range(parts)]


def draw_rounds(
    players: Sequence[int], sizes: Sequence[int], rounds: int, rng: random.Random
) -> list[list[Table]]:
    """Several rounds at once, for a division."""
    drawn = [cut(rng.sample(players, len(players)), sizes) for _ in range(rounds)]
    _mix(drawn, [], rng, reach=len(sizes))
    balance_seats([table for tables in drawn for table in tables], [])
    return drawn


def draw_swiss(
    ranked: Sequence[int], sizes: Sequence[int], past: Sequence[Table], rng: random.Random
) -> list[Table]:
    """Neighbours in the standings meet, unless a table close by avoids a rematch."""
    tables = cut(ranked, sizes)
    for reach in (1, _SWISS_REACH):
        _mix([tables], past, rng, reach, only_gains=True)
    balance_seats(tables, past)
    return tables


def draw_knockout(
    ranked: Sequence[int], sizes: Sequence[int], past: Sequence[Table], rng: random.Random
) -> list[Table]:
    """The leaders are kept apart: players are dealt to the tables there and back again."""
    tables: list[Table] = [[] for _ in sizes]
    waiting = iter(ranked)
    for row in range(max(sizes)):
        order = range(len(sizes)) if row % 2 else reversed(range(len(sizes)))
        for number in (number for number in order if row < sizes[number]):
            tables[number].append(next(waiting))
    _mix([tables], past, rng, len(sizes), only_gains=True, fixed=ranked[: len(sizes)])
    balance_seats(tables, past)
    return tables


def cut(players: Sequence[int], sizes: Iterable[int]) -> list[Table]:
    waiting = iter(players)
    return [[next(waiting) for _ in range(size)] for size in sizes]


def _mix(
    rounds: list[list[Table]],
    past: Sequence[Table],
    rng: random.Random,
    reach: int,
    *,
    only_gains: bool = False,
    fixed: Collection[int] = (),
) -> None:
    """Swaps players within a round to lower the sum of the cubes of how often each pair meets."""
    full = max(len(table) for tables in rounds for table in tables)
    if full == 1 or len(rounds[0]) == 1:
        return

    def company(table: Table) -> Table:
        return table + [_NOBODY] * (len(table) < full)

    met: Counter[tuple[int, int]] = Counter()
    for table in (*past, *(table for tables in rounds for table in tables)):
        for one, other in combinations(company(table), 2):
            met[one, other] += 1
            met[other, one] += 1

    def move(player: int, leaves: Table, joins: Table, instead_of: int) -> int:
        change = 0
        for table, absent, step in ((leaves, player, -1), (joins, instead_of, 1)):
            for other in company(table):
                if other != absent:
                    before = met[player, other]
                    met[player, other] = met[other, player] = before + step
                    change += (before + step) ** 3 - before**3
        return change

    seats = [
        (r, t, s) for r, ts in enumerate(rounds) for t, x in enumerate(ts) for s in range(len(x))
    ]
    for _ in range(_TRIES_A_SEAT_IN_ONE_ROUND if only_gains else _TRIES_A_SEAT):
        crowded = [
            (r, t, s)
            for r, t, s in seats
            if any(met[rounds[r][t][s], other] > 1 for other in company(rounds[r][t]))
        ]
        if not crowded:
            return
        for r, t, s in crowded:
            tables = rounds[r]
            u = rng.randint(max(t - reach, 0), min(t + reach, len(tables) - 1))
            here, there = tables[t], tables[u]
            seat = rng.randrange(len(there))
            one, other = here[s], there[seat]
            if u == t or one in fixed or other in fixed:
                continue
            change = move(one, here, there, other) + move(other, there, here, one)
            here[s], there[seat] = other, one
            if change > 0 or (only_gains and change == 0):
                move(other, here, there, one)
                move(one, there, here, other)
                here[s], there[seat] = one, other
