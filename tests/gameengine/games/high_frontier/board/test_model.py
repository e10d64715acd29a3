import pytest

from gameengine.games.high_frontier.board.model import is_pivot
from tests.support.boards import tiny_board


def test_an_aerobrake_path_is_flown_one_way():
    board = tiny_board("Chute = aerobrake\nLEO - Orbit > Chute > LEO")
    assert [link.end for link in board.ways_out("chute")] == ["leo"]
    assert board.link("leo", "chute") is None
    assert set(board.neighbours("leo")) == {"orbit", "chute"}


@pytest.mark.rule("F4")
def test_only_changing_lines_at_a_hohmann_is_a_pivot():
    board = tiny_board("X, Z = hohmann\nLEO - X - Point - Z! - End\nX - Side\nPoint - Other")

    def turns(*path):
        return is_pivot(board.link(*path[:2]), board.link(*path[1:]))

    assert not turns("leo", "x", "point")
    assert turns("leo", "x", "side")
    assert turns("side", "x", "point")
    assert not turns("x", "point", "other")
    assert turns("point", "z", "end")


@pytest.mark.rule("H6", "Glossary")
@pytest.mark.parametrize(
    ("between", "adjacent"),
    [
        ("crash", True),
        ("burn crash", True),
        ("lander", True),
        ("half", True),
        ("burn", False),
        ("belt", False),
        ("aerobrake", False),
        ("hohmann", False),
        ("lagrange", False),
    ],
)
def test_only_crash_hazards_and_lander_burns_let_a_raygun_see_past(between, adjacent):
    board = tiny_board(f"Rock = site\nMiddle = {between}\nLEO - Middle > Rock")
    assert ("rock" in board.adjacent("leo")) is adjacent


@pytest.mark.rule("Glossary")
def test_sites_on_one_world_are_not_adjacent_but_moons_are():
    board = tiny_board(
        "North, South = site body=Luna\nMoonlet = site\nDown = lander\n"
        "LEO - Down - North\nDown - South\nDown - Moonlet"
    )
    assert board.adjacent("north") == {"north", "down", "leo", "moonlet"}


def test_a_space_is_found_by_a_short_form_of_its_name():
    board = tiny_board("LEO - Sol-Mars L1 - M1 - M12")
    assert board.vocabulary.find(("m", "1"))[0] == ["m-1"]
    assert board.vocabulary.find(("mars", "l", "1"))[0] == ["sol-mars-l-1"]
