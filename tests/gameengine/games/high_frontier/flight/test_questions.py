"""`route` and `sites`."""

import pytest

from tests.support.flight import Mission

BOARD = """
X = hohmann
B1, B2 = burn
Lander = lander
LEO - B1 - X! - B2 - Orbit - Lander - Ceres
B1 - Deimos
B1 - Eros
B2 - Phobos
"""


def test_route_lists_orders_with_their_costs_and_changes_nothing():
    mission = Mission(BOARD, "hall effect, crew", wet=16)
    before = mission.play.match.store()
    reply = mission.send("route to Ceres")
    assert mission.play.match.store() == before
    assert "3 years, 12 steps of fuel (13 left), no hazards. It needs 4 tanks." in reply.text
    assert "can lift off" in reply.text
    assert "Lift-off takes net thrust 7, and 3 tanks" in reply.text
    assert all(mission.send(f"{order}\ncheck").accepted for order in mission.offered(reply))


def test_route_works_for_a_planned_rocket_out_of_turn():
    mission = Mission(BOARD)
    text = mission.ben.send("route to Ceres with hall effect, crew, 5 tanks").text
    assert "dry mass 3, wet mass 8, 14 steps" in text
    assert "12 steps of fuel (2 left)" in text
    assert "cannot lift off" in text


@pytest.mark.parametrize(
    "question", ["route from Orbit to Ceres with crew", "route to Ceres with crew from Orbit"]
)
def test_route_can_start_anywhere(question):
    assert "1 year, 2 tanks (8 steps)" in Mission(BOARD).ask(question)


def test_route_tells_a_dry_rocket_how_many_tanks_it_needs():
    text = Mission(BOARD, "hall effect, crew").ask("route to Ceres")
    assert "lacks the fuel" in text
    assert "3 years, 4 tanks (12 steps)" in text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("route to Ceres", "You have no rocket"),
        ("route to Ceres with hall effect", "needs net thrust 7"),
        ("route to Ceres with hall effect, 31 tanks", "room for 30 tanks"),
        ("route to Ceres with hall effect, crew in 1 year", "No route keeps to those limits"),
        ("route to LEO with crew", "at LEO already"),
        ("route from Lander to LEO with crew", "lander burn"),
        ("route freighter to LEO", "You have no freighter"),
        ("route freighter to LEO from Orbit", "2 years, no hazards"),
        ("sites with hall effect", "no card with an ISRU"),
    ],
)
def test_an_odd_question_gets_a_reason(question, answer):
    assert answer in Mission(BOARD).ask(question)


def test_sites_lists_only_what_the_rocket_could_prospect():
    mission = Mission(BOARD, "hall effect, crew")
    text = mission.ask("sites")
    assert "Ceres (size 6, C, hydration 4" in text
    assert "Deimos" not in text
    text = mission.ask("sites with hall effect, flywheel tractor")
    assert "Deimos (size 1, C, hydration 3): 31% to claim" in text
    assert "Eros" not in text
    mission.factory("Ceres", owner=1)
    assert "reaches no site" in mission.ask("sites")


def test_sites_counts_on_a_raygun_where_the_rocket_cannot_land():
    text = Mission(BOARD).ask("sites with hall effect, phase-locked diode laser")
    assert "100% to claim by raygun from Orbit" in text
