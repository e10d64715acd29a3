"""What a player is told before committing."""

import pytest

from gameengine.games.interstellar import GAME
from gameengine.games.interstellar.catalogue import REGIMES
from tests.support.interstellar import WHITE, Scenario
from tests.support.playing import Play


@pytest.mark.rule("IS H4")
def test_goo_names_all_that_it_would_destroy():
    game = Scenario().give(WHITE, "flywheel-bank")
    game.ship.goo = {"jars": 0, "life-support": 0, "batteries": 0}

    report = game.ada.report()

    assert "With it the ship loses Flywheel Bank and 10 Embryos." in report
    assert "With it the ship loses Hanno and Meskhenet." in report
    assert "death unless the batteries Goo" in game.ada.do("assign red to Flywheel Bank").text
    assert "still on yellow alert" in game.ada.do("choose alert red").text


@pytest.mark.rule("IS E6")
def test_an_experiment_in_the_market_warns_of_the_posthuman():
    game = Scenario().offer("cosm").nuggets("xox", "bow", "bow")

    assert "makes the Posthuman" in game.ada.do("assign red to research Cosm").text


@pytest.mark.rule("IS E2")
def test_a_task_that_can_do_nothing_says_so():
    game = Scenario()

    assert "no Nugget is in the bow" in game.ada.do("assign red to Prospect").text
    assert "wants no burn" in game.ada.do("assign red to ignite").text


@pytest.mark.rule("IS G1")
def test_research_without_a_worker_is_refused_and_not_skipped():
    game = Scenario().offer("creche")

    assert not game.ada.send("research Creche\nend").accepted
    assert game.dozyear("research Creche with red").holder("creche")


@pytest.mark.rule("IS J1")
@pytest.mark.parametrize(("chits", "warning"), [("y1 w1", "ends the game"), ("y8 w1", "abort yes")])
def test_the_end_of_the_voyage_is_foretold(chits, warning):
    game = Scenario().underway("barnard", 0, speed=0).explored(barnard_b=chits)
    game.ship.fuel = 0

    assert warning in game.ada.report()


@pytest.mark.rule("IS C9")
def test_a_ship_without_an_engine_is_shown_where_it_can_brake():
    game = Scenario(project_forward="on", launch="choose course Barnard")

    assert "`choose brake` can take 1 off the speed: icebrake at 9" in game.ada.report()


@pytest.mark.rule("IS C5")
def test_the_launch_does_not_speak_of_empty_tanks():
    report = Play(GAME, 1).chairs[0].report()

    assert "0 tanks" not in report
    assert "cannot stop" not in report


@pytest.mark.rule("IS D1")
def test_the_report_names_the_cells_that_are_no_tasks():
    report = Scenario().offer("creche").ada.report()

    assert "`pregnancy`, for Meskhenet: a child (83% success)" in report
    assert "`shelve Creche`" in report


def test_every_law_and_regulation_can_be_explained():
    ada = Scenario().ada
    words = {word for law in REGIMES.values() for word in (law.marriage, *law.regulations)}

    for word in (*sorted(words), "stress", "goo"):
        assert f"**{word.capitalize()}.**" in ada.do(f"explain {word}").text
