"""Orders each table so that every player has each seat as often as the others."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import permutations

# How often a player has had a seat.
_Counts = Counter[tuple[int, int]]


def balance_seats(tables: Sequence[list[int]], past: Sequence[list[int]]) -> None:
    """With no past and tables of one size, nobody has one seat twice more than another."""
    had: _Counts = Counter((player, seat) for table in past for seat, player in enumerate(table))
    for table in tables:
        table[:] = min(permutations(table), key=lambda order: _repeats(order, had))
        had.update((player, seat) for seat, player in enumerate(table))
    players = sorted({player for table in tables for player in table})
    seat_pairs = list(permutations(range(max(map(len, tables))), 2))
    is_settled = False
    while not is_settled:
        is_settled = True
        for often, seldom in seat_pairs:
            for player in players:
                if had[player, often] - had[player, seldom] > 1:
                    is_settled &= not _pass_on(player, often, seldom, tables, had)


def _repeats(order: Sequence[int], had: _Counts) -> int:
    return sum(had[player, seat] for seat, player in enumerate(order))


def _pass_on(
    start: int, often: int, seldom: int, tables: Sequence[list[int]], had: _Counts
) -> bool:
    """Swaps the two seats along a chain of tables that ends with somebody who lacks `often`."""
    sits_at: dict[int, list[list[int]]] = {}
    for table in tables:
        if len(table) > max(often, seldom):
            sits_at.setdefault(table[often], []).append(table)
    chains: dict[int, list[list[int]]] = {start: []}
    waiting = deque([start])
    while waiting:
        player = waiting.popleft()
        if had[player, often] < had[player, seldom]:
            for table in chains[player]:
                had.subtract([(table[often], often), (table[seldom], seldom)])
                table[often], table[seldom] = table[seldom], table[often]
                had.update([(table[often], often), (table[seldom], seldom)])
            return True
        for table in sits_at.get(player, ()):
            if table[seldom] not in chains:
                chains[table[seldom]] = [*chains[player], table]
                waiting.append(table[seldom])
    return False
