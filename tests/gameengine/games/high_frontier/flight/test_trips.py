"""Choosing among routes, and trips that last several years."""

import pytest

from tests.support.crafts import Yard
from tests.support.flight import Mission

CHOICE = """
X = hohmann
B1, B2, B3 = burn
Rocks = crash
LEO - X - Nowhere
Elsewhere - X - B1 - Goal
LEO - B2 - B3 - Goal
LEO - Rocks - B3
"""
LONG = """
X, Y = hohmann
B1, B2 = burn
LEO - B1 - X! - B2 - Y! - Deimos
"""
RISKY = "Rocks = crash\n" + LONG.replace("X! -", "X! - Rocks -")
SLOWLY = "move rocket to Deimos in 3 years"


def under_way(board=LONG, order=SLOWLY, **setup):
    """A rocket at X, at the start of its second year."""
    mission = Mission(board, "hall effect, crew", wet=6, **setup)
    mission.do(order)
    mission.next_year()
    assert mission.space == "X"
    return mission


def test_routes_that_differ_are_listed_and_each_order_picks_its_own():
    mission = Mission(CHOICE, "hall effect", wet=8)
    orders = mission.offered(mission.send("move rocket to Goal"))
    assert orders == [
        "move rocket to Goal in 1 year with no hazards",
        "move rocket to Goal in 1 year with 1 hazard",
        "move rocket to Goal in 2 years",
    ]
    for order, path in zip(orders, [("b-2", "b-3", "goal"), ("rocks",), ("x",)], strict=True):
        flight = Mission(CHOICE, "hall effect", wet=8)
        flight.do(f"{order} and pay")
        assert flight.player.log.last_routes["rocket"][1 : len(path) + 1] == path


def test_via_pins_the_route():
    mission = Mission(CHOICE, "hall effect", wet=8)
    mission.do("move rocket to Goal via B2")
    assert (mission.space, mission.wet) == ("Goal", "6")


def test_limits_that_no_route_meets_are_answered_with_those_that_work():
    mission = Mission(RISKY, "hall effect", wet=4)
    reply = mission.send("move to Deimos with no hazards")
    assert reply.refused_by == "F5"
    assert all(mission.send(f"{order}\ncheck").accepted for order in mission.offered(reply))


def test_end_flies_each_leg_and_the_operation_stays_free():
    mission = under_way()
    assert "This year: to Y with Hall Effect, 2 steps of fuel" in mission.ada.report()
    mission.do("income\nend")
    assert (mission.space, mission.ada.decisions()) == ("Y", [])
    mission.others_pass()
    mission.do("income\nend")
    assert (mission.space, mission.wet, mission.player.log.trips) == ("Deimos", "4 2/3", {})


def test_fly_takes_the_leg_early_and_end_does_not_repeat_it():
    mission = under_way()
    mission.do("fly rocket\nincome")
    assert mission.send("fly").refused_by == "G"
    mission.do("end")
    assert mission.space == "Y"


def test_a_new_move_replaces_the_trip_and_stop_ends_it():
    mission = under_way()
    mission.do("move rocket to LEO")
    assert (mission.space, mission.player.log.trips) == ("LEO", {})
    mission.do("undo\nstop trip\nend")
    assert mission.space == "X"


def test_planned_turns_and_timeouts_carry_a_trip_on():
    mission = Mission(LONG, "hall effect, crew", wet=6)
    mission.do(f"{SLOWLY}\nend\nnext turn: income; end")
    mission.others_pass()
    assert mission.space == "Y"
    mission.others_pass()
    mission.time_out()
    assert mission.space == "Deimos"


def test_a_hazard_keeps_the_turn_open_and_the_answer_lets_it_end():
    mission = under_way(RISKY)
    mission.do("end")
    assert (mission.space, mission.ada.decisions()) == ("X", ["hazard"])
    mission.do("pay")
    assert (mission.space, mission.ben.decisions()) == ("Y", ["turn"])


@pytest.mark.parametrize(("lines", "open_"), [("pay\nend", []), ("pay\nincome", ["turn"])])
def test_lines_after_that_answer_still_run(lines, open_):
    mission = under_way(RISKY)
    mission.do("end")
    mission.do(lines)
    assert (mission.space, mission.ada.decisions()) == ("Y", open_)


def test_a_plan_with_a_standing_order_needs_no_mail():
    mission = Mission(RISKY, "hall effect, crew", wet=6)
    mission.do(f"{SLOWLY}\nend\nwhen hazard: pay\nnext turn: income; end")
    mission.others_pass()
    assert (mission.space, mission.ben.decisions()) == ("Y", ["turn"])


@pytest.mark.parametrize("order", [SLOWLY, f"{SLOWLY} and roll"])
def test_a_loss_at_the_end_of_a_turn_keeps_it_open(order):
    mission = under_way(RISKY, order)
    mission.rolls(1)
    mission.do("when hazard: roll\nend")
    assert (mission.player.stacks, mission.ada.decisions()) == ({}, ["turn"])


def test_a_trip_that_was_to_pay_asks_when_the_water_is_short():
    mission = under_way(RISKY, f"{SLOWLY} and pay", water=3)
    mission.do("end")
    assert mission.ada.decisions() == ["hazard"]


@pytest.mark.parametrize(
    ("change", "why"),
    [("jettison fuel", "needs 2 steps of fuel"), ("unload hall effect", "no longer on board")],
)
def test_a_trip_that_no_longer_works_stops_end_and_the_default_gives_it_up(change, why):
    mission = under_way()
    mission.do(change)
    assert why in mission.send("end").text
    assert why in mission.ada.report()
    mission.time_out()
    assert (mission.space, mission.player.log.trips, mission.ada.decisions()) == ("X", {}, [])


def test_a_trip_ends_with_its_rocket():
    mission = under_way()
    assert "gives up" in mission.do("jettison fuel\nunload hall effect, crew").text
    mission.do("end")


def test_a_trip_ends_when_an_event_takes_its_craft():
    game = Yard("colonist")
    game.stack(game.ada, "freighter", "Hub", ["Electroforming"])
    game.ada.do("move freighter to Far")
    assert "gives up the freighter's trip to Far" in game.event("solar flare").text
    assert game.is_sound()


@pytest.mark.rule("P8")
def test_a_trip_ends_when_its_cube_changes_places():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Hertha"])
    game.freighter("Hub", "D-Nanotube Dirt Launcher")
    game.ada.do("move freighter to Zigzag in 3 years")
    reply = game.ada.do("swap freighter with mobile factory 1")
    assert "gives up the freighter's trip to Zigzag" in reply.text
    assert game.is_sound()


def test_a_rocket_and_a_freighter_travel_at_once():
    mission = Mission(LONG, freighter="magnetic nozzle", at="Y")
    mission.build("hall effect, crew", wet=6)
    mission.do(f"{SLOWLY}\nmove freighter to LEO")
    mission.next_year()
    assert "both on a trip" in mission.send("fly").text
    mission.do("end")
    assert (mission.space, mission.freighter) == ("Y", "LEO")
