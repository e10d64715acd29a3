"""Section G and the freighter's movement (E5), through orders, on small boards."""

import pytest

from tests.support.flight import Mission

NYSA = "LEO - Orbit - Nysa"
VESTA = "Lander = lander\nLEO - Orbit - Lander - Vesta"
MARS = """
Chute = aerobrake
LEO - Orbit > Chute > Mars: North Pole
"""


@pytest.mark.rule("G")
def test_a_craft_moves_once_in_a_turn():
    mission = Mission(NYSA, "crew")
    mission.do("move to Orbit")
    assert mission.send("move to Nysa").refused_by == "G"


@pytest.mark.rule("G")
def test_a_card_that_has_moved_cannot_move_again_as_cargo():
    mission = Mission(NYSA, freighter="ion drive", at="Orbit")
    mission.build("crew", at="LEO")
    mission.do("move freighter to LEO\nload ion drive to rocket")
    assert mission.send("move rocket to Orbit").refused_by == "G"
    mission.next_year()
    mission.do("move rocket to Orbit")


@pytest.mark.rule("G1")
@pytest.mark.parametrize(("at", "to"), [("LEO", "Nysa"), ("Nysa", "LEO")])
def test_net_thrust_must_exceed_the_size_and_no_fuel_is_spent(at, to):
    reply = Mission(NYSA, "hall effect, cvd molding", at=at).send(f"move to {to}")
    assert reply.refused_by == "G1"
    assert "(size 3) needs net thrust 4" in reply.text
    assert "Hall Effect has net thrust 3" in reply.text
    mission = Mission(NYSA, "hall effect", wet=4, at=at)
    mission.do(f"move to {to}")
    assert (mission.space, mission.wet) == (to, "4")


@pytest.mark.rule("G1")
def test_any_thrust_lifts_off_an_aerostat_but_does_not_land_there():
    board = "LEO - Saturn Aerostat"
    assert Mission(board, "hall effect", at="Saturn Aerostat").send("move to LEO").accepted
    assert Mission(board, "hall effect").send("move to Saturn Aerostat").refused_by == "G1"


@pytest.mark.rule("G1", "E5")
def test_a_freighter_is_too_weak_for_the_smallest_site_even_with_a_powersat():
    mission = Mission("LEO - Eros", freighter="ion drive", faction="esa")
    assert mission.send("move freighter to Eros").refused_by == "G1"


@pytest.mark.rule("G2")
@pytest.mark.parametrize(("cards", "at"), [("hall effect", "LEO"), ("cvd molding", "Orbit")])
def test_an_aerobrake_lands_with_little_thrust_or_none(cards, at):
    mission = Mission(MARS, cards, at=at)
    mission.rolls(2)
    assert "rolls 2 for the aerobrake" in mission.do("move to Mars North and roll").text
    assert mission.space == "Mars: North Pole"


@pytest.mark.rule("G2")
def test_a_burn_on_an_aerobrake_path_takes_a_thruster_and_fuel():
    board = "Lander = lander\n" + MARS.replace("Chute >", "Chute > Lander >")
    assert Mission(board, "cvd molding", at="Orbit").send("move to Mars North").refused_by == "F2"
    mission = Mission(board, "hall effect", wet=8, at="Orbit")
    mission.do("move to Mars North and pay")
    assert (mission.space, mission.wet) == ("Mars: North Pole", "7")


@pytest.mark.rule("G")
def test_an_aerobrake_path_is_no_way_up():
    assert (
        Mission(MARS, "crew", wet=2, at="Mars: North Pole").send("move to LEO").refused_by == "B4"
    )


@pytest.mark.rule("G3")
@pytest.mark.parametrize(("at", "to"), [("LEO", "Nysa"), ("Nysa", "LEO")])
def test_a_factory_assists_at_the_risk_of_a_crash(at, to):
    mission = Mission(NYSA, "hall effect, cvd molding", at=at, factories=["Nysa"])
    mission.do(f"move to {to}")
    assert "the factory assist at Nysa" in mission.ada.report()
    mission.do("pay")
    assert (mission.space, mission.water) == (to, 0)


@pytest.mark.rule("G3")
def test_no_assist_is_rolled_for_where_thrust_is_enough():
    mission = Mission(NYSA, "crew", factories=["Nysa"])
    mission.do("move to Nysa")
    assert mission.space == "Nysa"


@pytest.mark.rule("G3")
def test_a_foreign_factory_assists_only_with_permission():
    mission = Mission(NYSA, freighter="ion drive")
    mission.factory("Nysa", owner=1)
    assert mission.send("move freighter to Nysa").refused_by == "G1"
    mission.do("offer ben nothing for use of Nysa")
    mission.ben.do("accept 1")
    mission.do("move freighter to Nysa and pay")
    assert mission.freighter == "Nysa"


@pytest.mark.rule("G3")
def test_with_no_thruster_an_assist_reaches_only_the_adjacent_space():
    mission = Mission(NYSA, "cvd molding", at="Nysa", factories=["Nysa"])
    assert mission.send("move to LEO").refused_by == "F2"
    mission.do("move to Orbit and pay")
    assert mission.space == "Orbit"


@pytest.mark.rule("G3")
@pytest.mark.parametrize(("at", "to"), [("LEO", "Vesta"), ("Vesta", "LEO")])
def test_no_factory_assists_through_a_lander_burn(at, to):
    mission = Mission(VESTA, "hall effect", wet=8, at=at, factories=["Vesta"])
    assert mission.send(f"move to {to}").refused_by == "G3"


@pytest.mark.rule("G4")
def test_no_craft_halts_in_a_lander_burn_or_enters_one_without_the_fuel():
    mission = Mission(VESTA, "crew", wet="1 6/7")
    assert mission.send("move to Lander").refused_by == "G4"
    assert mission.send("move to Vesta").refused_by == "F4"


@pytest.mark.rule("G4")
def test_lander_burns_in_a_row_need_as_many_tmps():
    board = "Upper, Lower = lander\nLEO - Upper - Lower - Beyond"
    reply = Mission(board, freighter="ion drive").send("move freighter to Beyond")
    assert reply.refused_by == "G4"
    assert "2 lander burns in a row" in reply.text


@pytest.mark.rule("G4")
@pytest.mark.parametrize(("card", "wet"), [("crew", "12"), ("dumbo", "13"), ("ion drive", "15")])
def test_a_half_burn_costs_half_the_fuel_rounded_up(card, wet):
    mission = Mission("Lander = half\nLEO - Lander - Beyond", card, wet=16)
    mission.do("move to Beyond")
    assert mission.wet == wet
