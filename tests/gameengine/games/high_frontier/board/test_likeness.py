"""How close the standard board comes to the printed one. The docs quote these figures."""

from heapq import heappop, heappush
from itertools import combinations, permutations
from statistics import mean, median

import pytest

from gameengine.games.high_frontier.board.model import LEO, Hazard, space_id
from gameengine.games.high_frontier.board.planner.graph import supplement
from gameengine.games.high_frontier.board.routes import fewest_burns
from tests.support.boards import printed_board, standard_board

PIVOT = 2
OBERTH_THRUST = 6
FLYBYS = [space.id for space in standard_board().spaces.values() if space.flyby]
SITES = [site.id for site in standard_board().sites]


@pytest.fixture(scope="module")
def boards():
    return standard_board(), printed_board()


def burns_with_flyby(board, start, flyby, goal=None, *, halts=True):
    """The fewest burns paid to each space, if one flyby gives its bonus, once (K1).

    The bonus pays for pivots and for burns other than landers, and is lost at a halt.
    """
    paid, settled, queue = {}, set(), [(0, 0, False, start, "", "")]
    while queue and goal not in paid:
        cost, free, used, here, before, line = heappop(queue)
        if (here, before, free, used) in settled:
            continue
        settled.add((here, before, free, used))
        paid.setdefault(here, cost)
        for link in () if before and board[here].site else board.ways_out(here):
            space = board[link.end]
            for price, left in _turns(free, link.end == before, link.start_line != line, halts):
                covered = bool(left and space.burns and not (space.is_lander or space.flyby))
                gain = (space.boost or OBERTH_THRUST) if space.id == flyby and not used else 0
                total = cost + price + space.burns - covered
                after = left - covered + gain, used or gain > 0
                heappush(queue, (total, *after, space.id, here, link.end_line))
    return paid


def _turns(free, reverses, pivots, halts):
    """Each way to take the next link: the burns paid, and the free ones left."""
    halt = [(0, 0)] if halts else []
    if reverses:
        return halt
    return [*halt, (max(0, PIVOT - free), max(0, free - PIVOT))] if pivots else [(0, free)]


def test_trips_between_sites_cost_much_the_same(boards):
    ours, printed = ({site: fewest_burns(board, site) for site in SITES} for board in boards)
    trips = [(ours[a][b], printed[a][b]) for a, b in permutations(SITES, 2)]
    burns = [abs(one.burns - other.burns) for one, other in trips]
    assert median(burns) == 0
    assert round(mean(gap == 0 for gap in burns), 2) == 0.75
    assert round(mean(gap <= 1 for gap in burns), 2) == 0.95
    assert max(burns) == 8
    assert median(abs(one.years - other.years) for one, other in trips) == 1
    assert max(abs(ours[site][LEO].burns - printed[site][LEO].burns) for site in SITES) == 1


def test_paying_for_every_pivot_costs_about_the_same(boards):
    ours, printed = (burns_with_flyby(board, LEO, None, halts=False) for board in boards)
    assert median(abs(ours[site] - printed[site]) for site in SITES) == 2


@pytest.mark.parametrize("flyby", FLYBYS)
def test_a_flyby_saves_burns_on_the_way_to_the_same_sites(boards, flyby):
    plain = fewest_burns(boards[0], LEO)
    ours, printed = (burns_with_flyby(board, LEO, flyby) for board in boards)
    for site in SITES:
        assert (ours[site] < plain[site].burns) == (printed[site] < plain[site].burns), site
        assert abs(ours[site] - printed[site]) <= 1, site


@pytest.mark.parametrize("site", ["mercury-north-pole", "ceres", "enceladus"])
def test_the_same_flybys_save_burns_on_the_way_home(boards, site):
    def serving(board):
        plain = fewest_burns(board, site)[LEO].burns
        return {f for f in FLYBYS if burns_with_flyby(board, site, f, LEO)[LEO] < plain}

    ours, printed = map(serving, boards)
    assert ours == printed != set()


def test_each_site_has_the_same_lander_burns_and_parachutes(boards):
    def approaches(board):
        trips = fewest_burns(board, LEO), fewest_burns(board, LEO, aerobrakes=False)
        parachuted = {link.end for link in board.links if link.one_way}
        return {
            site: ([landers(board, routes[site]) for routes in trips], site in parachuted)
            for site in SITES
        }

    def landers(board, route):
        spaces = [board[space] for space in route.path if board[space].is_lander]
        return sorted((space.burns, space.hazard is Hazard.CRASH) for space in spaces)

    assert approaches(boards[0]) == approaches(boards[1])


def test_the_same_sites_are_seen_together_from_one_space(boards):
    def pairs(board):
        return {
            pair
            for space in board.spaces.values()
            if not space.is_lander
            for pair in combinations(sorted(board.adjacent(space.id).intersection(SITES)), 2)
        }

    ours, printed = map(pairs, boards)
    assert len(printed) == 154
    assert ours == printed - {("mars-arsia-mons-caves", "mars-north-pole")}


def test_home_orbits_have_the_same_dirtsides(boards):
    ours, printed = (
        {c: board.adjacent(at).intersection(SITES) for c, at in board.home_orbits.items()}
        for board in boards
    )
    assert ours == printed


def test_each_named_space_is_on_both_boards_with_the_same_flyby(boards):
    for name in supplement().names.values():
        ours, printed = (board[space_id(name)] for board in boards)
        assert (ours.flyby, ours.boost) == (printed.flyby, printed.boost), name
