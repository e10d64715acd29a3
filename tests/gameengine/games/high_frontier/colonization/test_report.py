import pytest

from tests.support.high_frontier import Colonization


def section(report, title):
    return report.split(f"### {title}\n\n")[1].split("\n\n")[0].splitlines()


@pytest.mark.rule("K3", "M")
def test_a_quiet_year_takes_two_lines_for_politics_and_sunspots():
    game = Colonization("all")
    game.sunspot(4)
    report = game.ada.report()
    politics, sunspots = section(report, "Politics and sunspots")
    assert "Centrist" in politics
    assert "The sector is yellow, red from year 4" in sunspots
    assert "### Combat" not in report


@pytest.mark.rule("K2")
def test_each_stack_shows_its_cards_with_even_a_rad_hardness_of_0():
    game = Colonization("support")
    game.rocket(game.ada, "HEO", ["Metastable Helium"])
    game.stack(game.ada, "outpost", "Ceres", ["Nanobot"])
    report = game.ada.report()
    assert "rad-hard 0" in section(report, "Rocket at HEO")[1]
    assert "rad-hard 5" in section(report, "Outpost 1 at Ceres")[1]


@pytest.mark.parametrize(("modules", "has_a_price"), [("none", False), ("all", True)])
def test_a_venture_is_shown_with_the_side_that_is_up(modules, has_a_price):
    (answer,) = Colonization(modules).ada.do("card Space Tourism").receipt.answers
    assert ("It costs 5 WT. Each of your turns pays" in answer.markdown) == has_a_price
