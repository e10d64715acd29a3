"""What the rulebook and the printed figures say of the board holds on both boards."""

import pytest

from gameengine.games.high_frontier.board.model import LEO, Flyby, Hazard, Kind, space_id
from gameengine.games.high_frontier.board.routes import fewest_burns
from tests.support.boards import facts, printed_board, standard_board

SHACKLETON = "luna-shackleton-polar-rim"
ARSIA, HELLAS = "mars-arsia-mons-caves", "mars-hellas-basin-buried-glaciers"


@pytest.fixture(params=[standard_board, printed_board])
def board(request):
    return request.param()


def sites_seen(board, space, **options):
    return {other for other in board.adjacent(space, **options) if board[other].site}


def test_every_site_is_there_in_its_zone(board):
    assert {site.name: site.zone for site in board.sites} == {
        row["name"]: row["zone"] for row in facts("sites")
    }


def test_each_site_is_as_far_from_leo_as_in_print(board):
    cheapest, powered = fewest_burns(board, LEO), fewest_burns(board, LEO, aerobrakes=False)
    for row in facts("routes"):
        site = space_id(row.pop("site"))
        route = cheapest[site]
        assert {
            "burns": route.burns,
            "pivots": route.pivots,
            "hazards": route.hazards,
            "belts": route.belts,
            "burns_without_aerobrakes": powered[site].burns,
        } == {column: float(figure) for column, figure in row.items()}, site


def test_each_site_can_be_left_without_aerobrakes(board):
    leads_home, ahead = {LEO}, [LEO]
    while ahead:
        space = ahead.pop()
        if board[space].hazard is not Hazard.AEROBRAKE and not board[space].site:
            before = {other for other in board.neighbours(space) if board.link(other, space)}
            ahead += before - leads_home
            leads_home |= before
    assert [site.id for site in board.sites if site.id not in leads_home] == []


@pytest.mark.rule("B4", "K1", "K2")
def test_every_kind_of_space_is_there(board):
    spaces = board.spaces.values()
    assert {space.kind for space in spaces} == set(Kind)
    assert {space.hazard for space in spaces} == {None, *Hazard}
    assert {space.flyby for space in spaces} == {None, *Flyby}
    assert sum(space.kind is Kind.EXIT for space in spaces) == 3
    assert {s.name: s.boost_sector for s in spaces if s.boost_sector} == {"Venus flyby": "blue"}


@pytest.mark.rule("G2")
def test_parachutes_lie_on_one_way_paths(board):
    for link in board.links:
        if Hazard.AEROBRAKE in (board[link.start].hazard, board[link.end].hazard):
            assert link.one_way, link


@pytest.mark.rule("H9")
def test_the_mission_to_luna(board):
    _, first, belt, lander, _ = fewest_burns(board, LEO)[SHACKLETON].path
    assert (first, board[belt].kind, board[lander].kind) == ("heo", Kind.BELT, Kind.LANDER)
    assert board[belt].body == "Earth"
    home = fewest_burns(board, SHACKLETON)[LEO]
    assert (home.burns, home.years, home.hazards, home.belts) == (1, 1, 1, 1)
    assert board[home.path[-2]].hazard is Hazard.AEROBRAKE


@pytest.mark.rule("Glossary", "K2")
def test_home_orbits_lie_beyond_the_belts_but_for_purple(board):
    routes = fewest_burns(board, LEO)
    assert {
        colour: (board[space].name, routes[space].burns, routes[space].belts)
        for colour, space in board.home_orbits.items()
    } == {
        "purple": ("HEO", 1, 0),
        "green": ("GEO", 2, 1),
        "orange": ("Earth-Luna L2", 2, 1),
        "red": ("Earth-Luna L3", 2, 1),
        "white": ("Earth-Luna L5", 2, 1),
    }


@pytest.mark.rule("I2", "Q5")
def test_dirtsides_around_mars(board):
    assert board.elevators == ((LEO, "sol-earth-l-2"), (ARSIA, "phobos"))
    assert sites_seen(board, "lmo") == {ARSIA, HELLAS}
    assert sites_seen(board, "mars-heo") == {"phobos", "deimos"}
    assert sites_seen(board, "mars-heo", elevators=True) == {"phobos", "deimos", ARSIA}
    assert "phobos" in sites_seen(board, ARSIA, elevators=True)


@pytest.mark.rule("P4")
def test_three_pivots_lie_between_the_termination_shock_and_the_heliopause(board):
    assert fewest_burns(board, "termination-shock")["heliopause"].pivots == 3


def test_each_name_finds_its_own_space_and_each_planet_has_a_region(board):
    for space in board.spaces.values():
        assert board.vocabulary.find(tuple(space.id.split("-")))[0] == [space.id]
    jupiter = board.regions["Jupiter"]
    assert jupiter.left <= board["io-loki-patera"].x <= jupiter.right
    planets = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"}
    assert planets <= set(board.regions)
