"""Hazards (F5): no risk is taken unasked."""

import pytest

from tests.support.flight import Mission

ROCKS = """
B1 = burn
Rocks, Dust = crash
LEO - B1 - Rocks - Middle - Dust - Beyond
"""
GEYSER = """
Upper, Lower = lander crash
LEO - Orbit - Upper - Lower - Vesta
"""

pytestmark = pytest.mark.rule("F5")


@pytest.fixture
def mission():
    return Mission(ROCKS, "hall effect, crew", wet=8, water=9)


def test_a_move_waits_before_each_hazard(mission):
    mission.do("move to Beyond")
    assert (mission.space, mission.wet, mission.ada.decisions()) == ("B1", "7", ["hazard"])
    assert mission.ada.choices() == ["pay", "roll", "halt"]
    assert not mission.send("income").accepted
    mission.do("pay")
    assert (mission.space, mission.water) == ("Middle", 5)
    mission.rolls(2)
    mission.do("roll")
    assert (mission.space, mission.wet, mission.water) == ("Beyond", "7", 5)


def test_a_one_decommissions_the_stack_and_stops_the_message(mission):
    mission.rolls(1)
    reply = mission.send("move to Beyond and roll\nincome\nend")
    assert "Your orders stopped because your rocket was lost" in reply.text
    assert "rocket" not in mission.player.stacks
    assert {"hall-effect", "prc-taikonauts"} <= set(mission.player.hand)
    assert mission.ada.decisions() == ["turn"]


def test_paying_needs_four_water():
    mission = Mission(ROCKS, "hall effect", wet=8, water=3)
    assert mission.send("move to Middle and pay").refused_by == "F5"
    mission.do("move to Middle")
    assert mission.send("pay").refused_by == "F5"


@pytest.mark.parametrize(("answer", "water"), [("pay", 1), ("roll", 9)])
@pytest.mark.parametrize("text", ["when hazard: {}\nmove to Beyond", "move to Beyond and {}"])
def test_an_order_or_a_standing_order_answers_in_advance(mission, text, answer, water):
    mission.rolls(6, 2)
    mission.do(text.format(answer))
    assert (mission.space, mission.water) == ("Beyond", water)


def test_a_standing_order_can_name_a_kind_of_hazard(mission):
    mission.do("when hazard of aerobrake: roll\nwhen hazard of crash: pay\nmove to Middle")
    assert (mission.space, mission.water) == ("Middle", 5)


def test_the_default_halts(mission):
    mission.do("move to Beyond")
    mission.time_out()
    assert (mission.space, mission.water, mission.ada.decisions()) == ("B1", 9, [])


def test_halting_before_the_first_space_costs_nothing(mission):
    mission = Mission(GEYSER, "crew", wet=20)
    mission.do("move to Orbit\nend")
    mission.others_pass()
    mission.do("move to Vesta\nhalt\nmove to LEO")
    assert (mission.space, mission.wet) == ("LEO", "20")


def test_check_gives_the_odds(mission):
    assert "69% safe" in mission.send("move to Beyond and roll\ncheck").text


@pytest.mark.rule("G4")
def test_hazards_in_lander_burns_are_asked_for_together_from_orbit():
    mission = Mission(GEYSER, "crew", wet=20, water=5)
    mission.do("move to Vesta")
    assert mission.space == "Orbit"
    assert mission.send("pay").refused_by == "F5"
    assert mission.send("pay for 3").refused_by == "F5"
    mission.rolls(3, 1)
    mission.do("pay for 1")
    assert (mission.space, mission.water) == ("Vesta", 1)


def test_cargo_dropped_before_a_crash_survives_it(mission):
    mission.rolls(1)
    mission.do("move to Middle dropping crew at B1 and roll")
    assert mission.outposts == {"B1": ["prc-taikonauts"]}


@pytest.mark.rule("Glossary, Sails")
def test_no_route_takes_a_lone_sail_through_an_aerobrake():
    board = "Chute = aerobrake\nLEO - Near > Chute > Low"
    assert Mission(board, "photon kite sail").send("move to Low").refused_by == "Glossary, Sails"
    mission = Mission(board, "photon kite sail, crew")
    mission.do("move to Low using kite dropping crew at Near and pay")
    assert list(mission.player.stacks) == ["outpost-1"]
    assert "photon-kite-sail" in mission.player.hand
