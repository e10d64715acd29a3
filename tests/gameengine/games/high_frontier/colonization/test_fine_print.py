"""Corners of the reference where two rules or modules meet."""

import pytest

from tests.support.crafts import Yard
from tests.support.high_frontier import Colonization


@pytest.mark.rule("ref I8")
def test_any_isru_digs_dirt():
    game = Colonization()
    game.rocket(game.ada, "Hertha", ["crew"])
    assert game.ada.send("refuel water").refused_by == "H5"
    assert "10 tanks of dirt" in game.ada.do("refuel dirt").text


@pytest.mark.rule("ref G4")
def test_the_dirt_thruster_cannot_be_ground_up_itself():
    game = Colonization()
    game.rocket(game.ada, "Ceres", ["Hall Effect", "Mass Driver"])
    assert game.ada.send("grind Mass Driver").refused_by == "ref G4"
    game.player(game.ada).log.moved = ["rocket"]
    game.ada.do("grind Hall Effect")
    assert game.cards(game.ada) == ["Mass Driver"]


@pytest.mark.rule("ref E5")
def test_water_that_spoils_isotopes_is_pointed_out():
    game = Colonization("support,gw-thruster")
    game.rocket(game.ada, "LEO", ["Levitated Dipole"], tanks=2, grade="isotope")
    assert "the isotope now counts as water" in game.ada.do("fuel 1").text
    assert "In the mix" not in game.ada.do("fuel 1").text


@pytest.mark.rule("ref C3", "I1")
@pytest.mark.parametrize(("first", "points"), [("unload crew", 0), ("income", 3)])
def test_heroism_takes_a_loss_and_a_bernal_is_never_lost(first, points):
    game = Yard("bernal")
    game.promoted_bernal(game.ada, at="Hub")
    game.rolls("hazard", 1)
    game.ada.do(f"{first}\nmove Bernal to Ruins and roll")
    assert game.score(game.ada) == points


@pytest.mark.rule("Q3")
def test_a_bernal_that_leaves_home_says_what_that_costs():
    game = Yard("bernal")
    game.promoted_bernal(game.ada)
    assert "has no faction privilege" in game.ada.send("check\nmove Bernal to Hub").text


@pytest.mark.rule("M1")
def test_the_report_gives_the_fee_of_each_operation_left():
    game = Colonization("support,colonist")
    game.stack(game.ada, "outpost", "Ceres", ["Malcolm"])
    assert "Take up to 2 operations" in game.ada.report()
    game.stage(game.ada, hand=["crew"])
    game.ada.do("boost crew")
    assert "Take one more operation" in game.ada.report()
    assert "Your next operation: finance for 1 WT." in game.ada.report()


@pytest.mark.rule("O4", "M4")
def test_the_news_says_that_a_heavy_radiator_only_turns_light():
    game = Colonization("support")
    game.stack(game.ada, "leo", "LEO", ["heavy Bubble Membrane"])
    assert "The light Bubble Membrane is left" in game.event("pad explosion").text
    assert game.cards(game.ada, "leo") == ["Bubble Membrane"]


@pytest.mark.rule("P6")
def test_a_factory_flies_from_its_claim_in_one_order():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Deimos"], claims=["Phobos"])
    game.freighter("Hub", "Fission GCR")
    assert (
        "`move mobile factory 1 to Phobos" in game.ada.do("route mobile factory 1 to Phobos").text
    )
    assert "First `mobilize Deimos`" in game.ada.send("decommission mobile factory 1").text
    game.ada.do("move mobile factory to Phobos and pay")
    assert (game.is_factory("Deimos"), game.is_factory("Phobos")) == (False, True)
    assert game.is_sound()


@pytest.mark.rule("P6")
def test_a_factory_that_halts_before_its_lift_off_is_set_up_again():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Deimos"], colonies=["Hertha"])
    game.freighter("Hub", "Fission GCR")
    assert game.ada.send("move mobile factory 2 to Hub").refused_by == "P6"
    game.ada.do("move mobile factory 1 to Hub")
    assert game.is_sound()
    game.ada.do("halt")
    assert game.is_factory("Deimos")


def _with_the_elevator(freighter, **holdings):
    game = Colonization("support,freighter,endgame")
    game.player(game.ada).achievements.append("space-elevator-orange")
    game.stage(game.ada, **holdings)
    game.stack(game.ada, "freighter", "Phobos", [freighter])
    game.next_turn(game.ada)
    return game


@pytest.mark.rule("ref M2", "ref G1")
def test_a_towed_freighter_rides_the_elevator_with_its_rocket():
    game = _with_the_elevator("Poodle Steam")
    game.rocket(game.ada, "Phobos", ["Mass Driver"])
    game.ada.do("tow freighter")
    assert game.ada.send("ride elevator with freighter").refused_by == "P4"
    game.ada.do("ride elevator with rocket")
    assert game.where(game.ada, "freighter") == "Mars: Arsia Mons Caves"


@pytest.mark.rule("ref M2", "P6")
def test_a_big_cube_that_rides_the_elevator_leaves_its_claim():
    game = _with_the_elevator("Fission GCR", claims=["Phobos"])
    game.claim("Phobos").colony = -1
    assert game.ada.send("ride elevator with freighter").refused_by == "P6"
    game.claim("Phobos").colony = 0
    game.ada.do("ride elevator with freighter")
    assert not game.claim("Phobos").factory
    game.rules.check_invariants(game.state)


@pytest.mark.rule("H2", "R3")
def test_the_renaissance_man_bids_by_the_rules_of_research():
    game = Colonization("support,colonist")
    game.stack(game.ada, "outpost", "Ceres", ["Renaissance Man"])
    assert game.ada.send("auction Dumbo keep 2").refused_by == "H2"
