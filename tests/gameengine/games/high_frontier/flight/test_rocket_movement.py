"""Section F, through orders, on small boards."""

import pytest

from tests.support.flight import Mission

BURNS = """
B1, B2, B3, B4, B5 = burn
LEO - B1 - B2 - B3 - B4 - B5
"""
CROSSING = """
X = hohmann
LEO - X - Ahead
North - X - South
"""


@pytest.mark.rule("F1")
def test_a_crew_spends_eight_steps_on_a_burn():
    mission = Mission(BURNS, "crew", wet=15)
    mission.do("move rocket to B1")
    assert (mission.space, mission.wet) == ("B1", "9")


@pytest.mark.rule("F1")
def test_the_thriftiest_thruster_is_chosen_unless_the_order_names_one():
    mission = Mission(BURNS, "crew, hall effect", wet=15)
    assert "with Hall Effect" in mission.do("move rocket to B1").text
    assert mission.wet == "13"
    mission.do("undo\nmove rocket to B1 using crew")
    assert mission.wet == "9"


@pytest.mark.rule("F1")
def test_only_a_card_with_a_triangle_can_be_activated():
    mission = Mission(BURNS, "crew, cvd molding", wet=15)
    assert mission.send("move rocket to B1 using cvd molding").refused_by == "F1"
    assert mission.send("move rocket to B1 using hall effect").refused_by == "F1"


@pytest.mark.rule("F1")
def test_dirt_drives_a_dirt_rocket_only():
    assert Mission(BURNS, "mass driver", wet=8, grade="dirt").send("move to B1").accepted
    assert Mission(BURNS, "mass driver", wet=8).send("move to B1").accepted
    reply = Mission(BURNS, "hall effect", wet=8, grade="dirt").send("move to B1")
    assert reply.refused_by == "F1"
    assert "needs water" in reply.text


@pytest.mark.rule("F2")
@pytest.mark.parametrize(
    ("wet", "thrust"), [("1 6/7", 12), (2, 11), (4, 11), (5, 10), (8, 10), (9, 9), (16, 9), (17, 8)]
)
def test_wet_mass_modifies_thrust(wet, thrust):
    assert Mission("LEO - Near", "crew", wet=wet).thrust("move to Near") == thrust


@pytest.mark.rule("F2")
@pytest.mark.parametrize(("zone", "thrust"), [("Mercury", 5), ("Earth", 3), ("Ceres", 1)])
def test_solar_thrust_goes_by_the_zone_where_the_move_starts(zone, thrust):
    board = f"Start = zone={zone}\nFar = zone=Neptune\nLEO - Start - Far"
    assert Mission(board, "mirror steamer", wet=6, at="Start").thrust("move to Far") == thrust


@pytest.mark.rule("F2")
def test_there_is_no_solar_power_in_the_neptune_zone():
    board = "Far = zone=Neptune\nLEO - Far"
    reply = Mission(board, "mirror steamer", wet=2, at="Far").send("move to LEO")
    assert reply.refused_by == "F2"
    assert "no solar power" in reply.text


@pytest.mark.rule("F2")
@pytest.mark.parametrize(
    ("faction", "card", "thrust"),
    [("esa", "hall effect", 4), ("prc", "hall effect", 3), ("esa", "de laval nozzle", 5)],
)
def test_a_powersat_pushes_a_pushable_thruster(faction, card, thrust):
    assert Mission("LEO - Near", card, wet=6, faction=faction).thrust("move to Near") == thrust


@pytest.mark.rule("F2")
def test_an_afterburn_is_paid_before_the_class_is_read():
    mission = Mission(BURNS, "ponderomotive vasimr", wet="8 1/2")
    assert mission.thrust("move to B4 in 1 year") == 4
    assert mission.wet == "6"


@pytest.mark.rule("F2")
def test_a_rocket_with_no_thrust_moves_once_it_has_dumped_a_step():
    mission = Mission(BURNS, "photon kite sail, cvd molding, neutral beam", wet="8 1/2")
    reply = mission.send("move to B1")
    assert reply.refused_by == "F2"
    mission.do(*mission.offered(reply))
    assert (mission.space, mission.wet) == ("B1", "8")


@pytest.mark.rule("F2")
def test_a_rocket_needs_a_thruster_even_to_coast():
    assert Mission("LEO - Near", "cvd molding").send("move to Near").refused_by == "F2"


@pytest.mark.rule("F3")
def test_net_thrust_is_the_number_of_burns_in_a_move_and_holds_as_fuel_goes():
    mission = Mission(BURNS, "hall effect", wet=16)
    reply = mission.send("move to B4 in 1 year")
    assert "dumping fuel" in reply.text
    reply = mission.send("move to B5 in 1 year")
    assert reply.refused_by == "F3"
    assert "5 TMPs" in reply.text
    assert "net thrust 2 (3 base, -1 transport class)" in reply.text
    mission.do("move to B2 in 1 year")
    assert mission.wet == "12"


@pytest.mark.rule("F3")
def test_a_freighter_enters_one_burn_a_year_and_coasts_on():
    mission = Mission(BURNS + "B5 - Near - Start", freighter="ion drive", at="Start")
    assert "5 years" in mission.ask("route freighter to LEO")
    mission.do("move freighter to LEO")
    assert mission.freighter == "B5"
    for _ in range(4):
        mission.next_year()
    mission.do("fly")
    assert mission.freighter == "LEO"


@pytest.mark.rule("F3")
def test_an_outpost_cannot_move():
    assert not Mission(BURNS, "crew", wet=9).send("move outpost to B1").accepted


@pytest.mark.rule("F4")
@pytest.mark.parametrize(("to", "wet"), [("B1", "7 1/2"), ("B2", "7 1/2")])
def test_fractions_of_a_step_are_shared_within_a_move_and_rounded_at_its_end(to, wet):
    mission = Mission(BURNS, "ion drive", wet=8)
    mission.do(f"move to {to}")
    assert mission.wet == wet


@pytest.mark.rule("F4")
def test_a_rocket_cannot_burn_below_its_dry_mass():
    mission = Mission(BURNS, "hall effect, crew", wet=4)
    reply = mission.send("move to B3")
    assert reply.refused_by == "F4"
    assert "6 steps of fuel, which is 2 tanks" in reply.text
    mission.do("move to B2")
    assert mission.wet == "3"


@pytest.mark.rule("F4")
def test_a_pivot_costs_two_burns_and_a_halt_saves_them():
    mission = Mission(CROSSING, "hall effect", wet=8)
    mission.do("move to Ahead\nundo\nmove to North in 1 year")
    assert mission.wet == "6"
    mission.do("undo\nmove to North in 2 years")
    assert mission.space == "X"
    mission.next_year()
    mission.do("fly")
    assert (mission.space, mission.wet) == ("North", "8")


@pytest.mark.rule("F4")
def test_turning_is_free_at_a_lagrange_point():
    mission = Mission(CROSSING.replace("hohmann", "lagrange"), "hall effect", wet=8)
    mission.do("move to North")
    assert (mission.space, mission.wet) == ("North", "8")


@pytest.mark.rule("F4")
def test_turning_back_takes_a_halt():
    mission = Mission("LEO - Near - Far", "hall effect", wet=8)
    assert not mission.send("move to Near via Far in 1 year").accepted
    mission.do("move to Near via Far")
    assert mission.space == "Far"


@pytest.mark.rule("F4")
def test_cargo_dropped_on_the_way_adjusts_the_mass_only_at_the_end():
    mission = Mission(BURNS, "hall effect, cvd molding", wet=10)
    assert mission.thrust("move to B2 in 1 year dropping refinery at B1") == 2
    assert mission.wet == "5"
    assert mission.outposts == {"B1": ["cvd-molding"]}


@pytest.mark.rule("D1.5")
@pytest.mark.parametrize("drop", ["hall effect at B1", "refinery at B3", "crew at B1"])
def test_only_spare_cargo_is_dropped_and_only_on_this_years_leg(drop):
    mission = Mission(BURNS, "hall effect, cvd molding", wet=14)
    assert mission.send(f"move to B4 in 9 years dropping {drop}").refused_by == "D1.5"


@pytest.mark.rule("F6")
def test_a_rocket_coasts_on_with_empty_tanks_but_stops_at_a_site():
    board = "B1 = burn\nLEO - B1 - Near - Eros - Beyond"
    mission = Mission(board, "hall effect", wet="2 1/3")
    assert mission.send("move to Beyond").refused_by == "B4"
    mission.do("move to Beyond via Eros")
    assert (mission.space, mission.wet) == ("Eros", "2")


@pytest.mark.rule("Glossary, Sails")
def test_a_sail_uses_no_fuel_up_to_the_top_of_scout_class():
    mission = Mission(BURNS, "photon kite sail, cvd molding, basalt fiber spinning")
    mission.do("move to B1")
    assert (mission.space, mission.wet) == ("B1", "8")
    reply = Mission(BURNS, "photon kite sail, neutral beam, electroforming").send("move to B1")
    assert "net thrust 0 (1 base, -1 transport class)" in reply.text
