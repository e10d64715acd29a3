"""A move can pass the same flybys again and again. The planner must not follow it for ever."""

from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.fleet import pilot_of
from tests.support.high_frontier import Colonization


def test_a_solar_rocket_beside_a_loop_of_flybys_gets_its_routes():
    game = Colonization("support", factions=["ESA", "NASA"])
    cards = [
        "crew",
        "Ablative Plate",
        "Kuck Mosquito",
        "D-D Fusion Magneto-Inertial",
        "CVD Molding",
    ]
    rocket = game.rocket(game.ada, "GEO", cards, tanks=2)
    found = planner.routes(pilot_of(game.ada.view(), rocket), "geo", "hygiea", (), 3)
    assert [route.years for route in found] == [2, 3]
