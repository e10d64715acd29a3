"""Sections A, D and J: the sequence of play, the end, and the score."""

import pytest

from tests.support.high_frontier import Frontier

SITES = ["Ceres", "Vesta", "Hygiea", "Psyche", "Flora", "Davida", "Eros"]


@pytest.mark.rule("D", "H", "H1")
def test_a_turn_has_one_operation_and_passes_on_only_with_end():
    game = Frontier(3)
    game.ada.do("income")
    assert game.water(game.ada) == 6
    assert game.ada.send("income").refused_by == "H"
    assert game.ada.decisions() == ["turn"]
    game.ada.do("end")
    assert "nothing to decide" in game.cleo.send("income").text
    game.ben.do("end")
    game.cleo.do("end")
    assert (game.state.progress.round, game.ada.decisions()) == (2, ["turn"])


@pytest.mark.rule("D")
def test_a_planned_turn_plays_itself():
    game = Frontier()
    game.ben.do("next turn: income; end")
    game.ada.do("end")
    assert (game.water(game.ben), game.state.progress.round) == (6, 2)


@pytest.mark.rule("A", "D")
def test_a_whole_mission_is_written_in_few_lines():
    game = Frontier()
    game.stage(game.ada, water=20, hand=["Kuck Mosquito", "Hall Effect"])
    game.ada.do("boost crew, kuck and hall effect\nload all\nfuel 3\nmove rocket to HEO\nend")
    assert (game.where(game.ada), game.water(game.ada)) == ("HEO", 14)


@pytest.mark.rule("J1")
@pytest.mark.parametrize(("players", "factories"), [(2, 4), (3, 6), (4, 7), (5, 7)])
def test_the_game_ends_with_the_year_after_the_last_factory(players, factories):
    game = Frontier(players)
    game.stage(game.ada, factories=SITES[: factories - 1])
    game.stage(game.ben, claims=["Deimos"])
    game.stack(game.ben, "outpost", "Deimos", ["Cat Fusion", "CVD Molding"])
    game.next_turn(game.ada)
    game.ada.do("end")
    assert "year 3 is the last" in game.ben.do("industrialize").text
    game.next_turn(game.ada)
    assert "This is the last year" in game.ada.report()
    for chair in game.chairs:
        assert game.match.result() is None
        chair.do("end")
    assert game.match.result().ranks[0] == 1
    assert "The game is over" in game.ada.send("income").text


@pytest.mark.rule("J2")
def test_the_scoring_example_gives_fifteen():
    game = Frontier(printed=True)
    game.stage(game.ada, claims=["Vesta"], factories=["Mercury: North Pole"])
    # The example's value of 8 implies a second V factory.
    game.stage(game.ben, factories=["Nereus"])
    game.rocket(game.ada, "Kollaa", ["Free Electron Laser"])
    game.rolls("prospect", 1)
    game.ada.do("prospect Kollaa")
    assert game.score(game.ada) == 15


@pytest.mark.rule("J2", "B3")
@pytest.mark.parametrize(("built", "value"), [(1, 10), (2, 8), (3, 6), (4, 6)])
def test_a_factory_is_worth_less_for_each_other_of_its_letter(built, value):
    game = Frontier(3)
    game.stage(game.ada, factories=["Ceres"])
    game.stage(game.ben, factories=["Hygiea", "Davida", "Deimos"][: built - 1])
    assert game.score(game.ada) == 1 + 1 + value


@pytest.mark.rule("J2")
def test_science_colonies_and_the_freighter_score():
    game = Frontier(3)
    game.stage(game.ben, colonies=["Comet Encke"], claims=["Ivar"])
    game.stage(game.cleo, factories=["Huya"])
    game.stack(game.cleo, "freighter", "Huya", ["Magnetic Nozzle"])
    assert game.score(game.ben) == 2 + 1 + 10 + 2 + 2
    assert game.score(game.cleo) == 1 + 2 + 10 + 4


@pytest.mark.rule("J2")
def test_water_breaks_a_tie():
    game = Frontier()
    game.public.last_year = 1
    game.ada.do("end")
    game.ben.do("income; end")
    assert game.match.result().ranks == [2, 1]
    assert "Ben wins with 0 VP, ahead on water" in game.ada.report()
