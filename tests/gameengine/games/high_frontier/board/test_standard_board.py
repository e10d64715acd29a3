"""The standard board draws well, and has no loop that pays for itself."""

import cmath
import math
from itertools import combinations, pairwise
from pathlib import Path

import tools.board_builder
from gameengine.games.high_frontier.board.model import Kind, is_pivot
from tests.support.boards import standard_board, tiny_board
from tools.board_builder.design import read_design
from tools.board_builder.geometry import cross, distance_to_segment

BOARD = standard_board()
AT = {space.id: complex(*space.point) for space in BOARD.spaces.values()}


def line_of(link):
    return [AT[link.start], *(complex(*bend) for bend in link.bends), AT[link.end]]


SEGMENTS = [(link, segment) for link in BOARD.links for segment in pairwise(line_of(link))]


def test_spaces_keep_their_distance():
    room = (44, 60, 100)
    assert [
        (one.name, other.name)
        for one, other in combinations(BOARD.spaces.values(), 2)
        if abs(AT[one.id] - AT[other.id]) < room[bool(one.site) + bool(other.site)]
    ] == []


def test_no_line_runs_through_a_space_that_it_does_not_touch():
    assert [
        (space, link.start, link.end)
        for link, (start, end) in SEGMENTS
        for space, point in AT.items()
        if abs(point - start) < abs(end - start) + 30
        and space not in (link.start, link.end)
        and distance_to_segment(point, start, end) < (30 if BOARD[space].site else 22)
    ] == []


def test_only_two_lines_pass_over_others():
    crossings = [(a, b) for (a, one), (b, other) in combinations(SEGMENTS, 2) if cross(one, other)]
    assert len(crossings) == 2, crossings


def test_going_straight_on_looks_straighter_than_any_pivot():
    def angle(one, other):
        first, second = (line_of(link)[1] - AT[link.start] for link in (one, other))
        return abs(math.degrees(cmath.phase(first / second)))

    misleading = []
    for space in (space for space in BOARD.spaces.values() if space.kind is Kind.HOHMANN):
        for one, other in combinations(BOARD.ways_out(space.id), 2):
            pivot = is_pivot(one.reversed(), other)
            if angle(one, other) > 150 if pivot else angle(one, other) < 155:
                misleading.append((space.name, pivot, round(angle(one, other))))
    assert not misleading, str(misleading)


def test_each_space_lies_in_the_ring_of_its_zone():
    sol = complex(BOARD.landmarks["Sol"].x, BOARD.landmarks["Sol"].y)
    for space in BOARD.spaces.values():
        distance = abs(AT[space.id] - sol)
        assert space.zone == next(z for z, edge in BOARD.zone_radii.items() if distance <= edge)


def gains_without_end(board):
    """A flyby may be used again in one move (ref H6.3.5). Bellman-Ford finds a loop that pays."""
    gain = {link: 0.0 for space in board.spaces for link in board.ways_out(space)}
    changed = set(gain)
    for _ in range(len(gain)):
        arrivals, changed = changed, set()
        for arrival in (link for link in arrivals if not board[link.end].site):
            for link in board.ways_out(arrival.end):
                space = board[link.end]
                total = gain[arrival] + space.boost - space.burns - 2 * is_pivot(arrival, link)
                if link.end != arrival.start and total > gain[link]:
                    gain[link] = total
                    changed.add(link)
    return bool(changed)


def test_no_loop_through_flybys_gains_burns_without_end():
    assert gains_without_end(tiny_board("Fly = flyby+2\nB = burn\nLEO - Fly - B - LEO"))
    assert not gains_without_end(BOARD)


def test_the_pack_was_built_from_the_design():
    text = (Path(tools.board_builder.__file__).parent / "design.txt").read_text(encoding="utf-8")
    design = read_design(text)
    sol = complex(BOARD.landmarks["Sol"].x, BOARD.landmarks["Sol"].y)
    built = dict(zip(design.stops, BOARD.spaces, strict=True))
    assert [(built[leg.start], built[leg.end], leg.one_way) for leg in design.legs] == [
        (link.start, link.end, link.one_way) for link in BOARD.links
    ]
    assert all(abs(AT[at] - sol - stop.at) < 1 for stop, at in built.items() if stop.at)
