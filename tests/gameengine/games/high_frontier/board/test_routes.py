from gameengine.games.high_frontier.board.routes import fewest_burns
from tests.support.boards import tiny_board


def test_a_halt_at_each_pivot_is_taken_to_save_a_burn():
    board = tiny_board("Y, Z = hohmann\nDear = burn\nLEO - Y! - Z! - Goal\nLEO - Dear - Goal")
    route = fewest_burns(board, "leo")["goal"]
    assert (route.burns, route.years, route.path) == (0, 3, ("leo", "y", "z", "goal"))


def test_ties_go_to_fewer_pivots_then_hazards_then_belts():
    slow, risky = "Z = hohmann\nLEO - Z! - Goal\n", "X = crash\nLEO - X - Goal\n"
    belts = "R, S = belt\nLEO - R - S - Goal\n"
    assert fewest_burns(tiny_board(slow + risky), "leo")["goal"].path[1] == "x"
    assert fewest_burns(tiny_board(slow + risky + belts), "leo")["goal"].path[1] == "r"


def test_a_route_may_leave_a_hohmann_in_any_direction():
    board = tiny_board("X = hohmann\nLEO - X - Far\nX - Side")
    assert fewest_burns(board, "x")["side"].years == 1


def test_a_route_lifts_off_but_does_not_land_on_the_way():
    board = tiny_board("Rock = site\nHalf = half\nLEO - Half - Rock - Beyond")
    assert "beyond" not in fewest_burns(board, "leo")
    assert fewest_burns(board, "rock")["leo"].burns == 0.5


def test_aerobrakes_can_be_shunned():
    board = tiny_board("Chute = aerobrake\nB = burn\nLEO > Chute > Goal\nLEO - B - Goal")
    assert fewest_burns(board, "leo")["goal"].burns == 0
    assert fewest_burns(board, "leo", aerobrakes=False)["goal"].burns == 1
