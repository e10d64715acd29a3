import random
from collections import Counter
from itertools import combinations
from math import ceil, comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.leagues.draw import draw_knockout, draw_rounds, draw_swiss, table_sizes

SIZES = range(2, 7)


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def assert_fair_round(tables, players, size):
    assert sorted(player for table in tables for player in table) == list(range(players))
    lengths = [len(table) for table in tables]
    assert max(lengths) - min(lengths) <= 1
    assert 2 <= min(lengths) <= max(lengths) <= size + 1


def assert_fair_season(players, size, rounds, seed):
    sizes = table_sizes(players, size, SIZES)
    drawn = draw_rounds(range(players), sizes, rounds, random.Random(seed))
    for tables in drawn:
        assert_fair_round(tables, players, size)
    tables = [table for tables in drawn for table in tables]
    met = meetings(tables)
    mean = met.total() / comb(players, 2)
    # Two tables a round cannot keep people apart: of any three, two sit together.
    assert max(met.values()) <= ceil(mean) + 1 + (len(sizes) == 2 and rounds > 3)
    if mean < 1 / 3 and len(sizes) >= max(sizes):
        assert max(met.values()) == 1
    had = Counter((player, seat) for table in tables for seat, player in enumerate(table))
    for player in range(players):
        counts = [had[player, seat] for seat in range(min(sizes))]
        assert max(counts) - min(counts) <= 1


def test_every_number_of_entrants():
    for players in range(2, 201):
        assert_fair_season(players, size=2 + players % 4, rounds=3, seed=players)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(2, 200), st.integers(2, 5), st.integers(1, 6), st.integers(0, 999))
def test_any_season(players, size, rounds, seed):
    assert_fair_season(players, size, rounds, seed)


@pytest.mark.parametrize(("players", "size", "rounds"), [(8, 2, 7), (9, 3, 4), (16, 4, 5)])
def test_where_everyone_can_meet_just_once_they_do(players, size, rounds):
    drawn = draw_rounds(range(players), [size] * (players // size), rounds, random.Random(1))

    met = meetings(table for tables in drawn for table in tables)

    assert (len(met), set(met.values())) == (comb(players, 2), {1})


def test_byes_go_round():
    sizes = table_sizes(5, 2, allowed=[2])
    drawn = draw_rounds(range(5), sizes, 5, random.Random(1))

    assert sorted(tables[-1] for tables in drawn) == [[0], [1], [2], [3], [4]]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(2, 200), st.integers(2, 5), st.integers(0, 999))
def test_swiss_rounds_keep_neighbours_together_and_avoid_rematches(players, size, seed):
    rng, past = random.Random(seed), []
    sizes = table_sizes(players, size, SIZES)
    for _ in range(2):
        tables = draw_swiss(range(players), sizes, past, rng)
        assert_fair_round(tables, players, size)
        assert all(max(table) - min(table) <= 14 * size for table in tables)
        past += tables
    if len(sizes) > 2 * size:
        assert sum(times > 1 for times in meetings(past).values()) <= len(sizes) // 5


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(2, 200), st.integers(2, 5))
def test_a_knockout_keeps_the_leaders_apart(players, size):
    sizes = table_sizes(players, size, SIZES)
    past = draw_swiss(range(players), sizes, [], random.Random(0))

    tables = draw_knockout(range(players), sizes, past, random.Random(0))

    assert_fair_round(tables, players, size)
    assert sorted(map(min, tables)) == list(range(len(tables)))
