import pytest

from tests.support.boards import printed_board_pack
from tests.support.flight import Voyage, burns

BELT = f"Belt = belt body=Earth\nLEO - Belt\n{burns(3, 'Belt')}"
# Net thrust 2 at a wet mass of 12. The panels have a rad-hardness of 1.
SOLAR = "Hall Effect, Cascade Photovoltaic"
RED = 7


@pytest.mark.rule("K2", "ref H6.2")
def test_the_rulebooks_rocket_loses_its_panels_on_the_way_to_geo():
    voyage = Voyage(printed_board_pack(), SOLAR, wet=12)
    voyage.radiation(4)
    reply = voyage.send("move to GEO via HEO in 1 year and roll")
    assert "at net thrust 2" in reply.text
    assert "radiation level 2" in reply.text
    assert voyage.cards == ["Hall Effect"]
    assert voyage.board[voyage.rocket.space].is_belt


@pytest.mark.rule("K2", "ref H6", "ref H6.2.2")
@pytest.mark.parametrize(
    ("spot", "roll", "space"), [(1, 3, "B1"), (1, 4, "Belt"), (RED, 1, "B1"), (RED, 2, "Belt")]
)
def test_a_card_is_lost_if_the_level_is_above_its_hardness(spot, roll, space):
    voyage = Voyage(BELT, SOLAR, wet=12)
    voyage.play.sunspot(spot)
    voyage.radiation(roll)
    voyage.send("move to B1 in 1 year with 5 hazards and roll")
    assert voyage.space == space


@pytest.mark.rule("K2", "ref H6.2.1")
def test_a_belt_is_asked_about_and_cannot_be_paid_for():
    voyage = Voyage(BELT, SOLAR, wet=12)
    voyage.do("move to B1 and pay")
    assert "50% safe at net thrust 2: a 4 or more strikes Cascade" in voyage.ada.report()
    assert not voyage.send("pay").accepted
    voyage.time_out()
    assert (voyage.space, voyage.water) == ("LEO", 20)


@pytest.mark.rule("K2")
def test_a_standing_order_crosses_it():
    voyage = Voyage(BELT, SOLAR, wet=12)
    voyage.radiation(1)
    voyage.do("when radiation: roll\nmove to B1")
    assert voyage.space == "B1"


@pytest.mark.rule("K2")
def test_a_belt_that_can_do_no_harm_is_neither_asked_about_nor_rolled_for():
    voyage = Voyage(BELT, "Hall Effect, Dusty Plasma MHD", wet=8)
    assert "radiation" not in voyage.do("move to B1").text
    assert voyage.space == "B1"


@pytest.mark.rule("K2")
def test_lost_cargo_does_not_stop_the_move_and_its_mass_goes_at_the_end():
    voyage = Voyage(BELT, "Hall Effect, Dusty Plasma MHD, Photon Tether Rectenna", wet=8)
    voyage.radiation(6)
    voyage.send("move to B2 using Dusty Plasma MHD with 1 hazard and roll")
    assert (voyage.space, voyage.rocket.dry) == ("B2", 3)


@pytest.mark.rule("K1", "K2", "ref H2.6.3")
@pytest.mark.parametrize(
    ("cards", "space"), [(SOLAR, "B2"), ("Metastable Helium, Penning Trap, Hula-Hoop", "Belt")]
)
def test_free_burns_carry_on_a_rocket_that_loses_a_support_but_not_its_thruster(cards, space):
    voyage = Voyage(
        f"Planet = flyby+2\nBelt = belt\nLEO - Planet - Belt\n{burns(3, 'Belt')}", cards, wet=12
    )
    voyage.radiation(6)
    voyage.send("move to B3 in 1 year with 6 hazards and roll")
    assert voyage.space == space


@pytest.mark.rule("K2", "O4", "ref K5.6.1.1", "ref K5.4.3")
def test_a_heavy_radiator_turns_light_and_may_then_be_too_little():
    cards = "Cermet NERVA, D-T Fusion Tokamak, heavy ETHER Charged Dust"
    voyage = Voyage(BELT, cards, wet=20)
    voyage.play.sunspot(RED)
    voyage.radiation(6)
    assert "turns light" in voyage.send("move to B1 in 1 year with 6 hazards and roll").text
    assert voyage.space == "Belt"


@pytest.mark.rule("K2", "ref Q2.2.3")
@pytest.mark.parametrize(("body", "is_safe"), [("Earth", True), ("Jupiter", False)])
def test_the_cycler_passes_the_belts_of_earth_only(body, is_safe):
    voyage = Voyage(BELT.replace("Earth", body), SOLAR, wet=12, faction="United Nations")
    voyage.do("move to B1")
    assert (voyage.space == "B1") == is_safe


@pytest.mark.rule("K2")
def test_the_planner_weighs_a_belt_against_a_detour_a_wait_and_more_thrust():
    voyage = Voyage(f"{BELT}{burns(2, 'LEO', 'Round')}Round2 - B1", SOLAR, wet=12)
    answer = voyage.ask("route to B1")
    assert "1 belt (50% safe)" in answer
    assert voyage.do("move to B1 with no hazards").accepted
    assert "belt" not in voyage.player.log.last_routes["rocket"]

    voyage = Voyage(BELT, "Hall Effect, Superconducting Adductor", wet=8)
    voyage.play.sunspot(10)
    answer = voyage.ask("route to B1")
    assert "1 belt (83% safe)" in answer
    assert "no hazards, waits for 1 of those years" in answer


@pytest.mark.rule("K2", "ref Q2.3", "Glossary, Sails")
@pytest.mark.parametrize("sail", ["Photon Heliogyro", "Electric Sail", "Photon Kite Sail"])
def test_three_sails_survive_a_belt_but_shield_nothing(sail):
    voyage = Voyage(BELT, f"{sail}, Photon Tether Rectenna")
    voyage.play.sunspot(RED)
    voyage.radiation(6)
    voyage.send("move to B1 in 1 year and roll")
    assert (voyage.space, voyage.cards) == ("B1", [sail])


@pytest.mark.rule("ref Q2.3.1", "Glossary, Sails")
@pytest.mark.parametrize(("sail", "last"), [("Mag Sail", 4), ("Photon Kite Sail", 3)])
def test_the_mag_sail_gains_a_burn_from_each_belt_once(sail, last):
    board = f"Belt = belt\nLEO - Belt - Loop - Back - Belt\n{burns(6, 'Belt')}"
    voyage = Voyage(board, sail)
    assert voyage.reaches(f"B{last}")
    assert not voyage.reaches(f"B{last + 1}")


@pytest.mark.rule("ref Q2.3.3")
def test_an_aerobrake_takes_a_sail_that_is_only_cargo():
    voyage = Voyage("Chute = aerobrake\nLEO > Chute > Mars: North Pole", "crew, Mag Sail")
    voyage.do("move to Mars: North Pole and pay")
    assert voyage.cards == ["crew"]
