"""Section Q8 and its worked examples. The missions are flown on the printed board."""

import pytest

from tests.support.crafts import Yard


class Journey(Yard):
    """The red Bernal, promoted, with a dry mass of 15."""

    def __init__(self, *supports):
        super().__init__("bernal", board=None, printed=True)
        self.bernal = self.promoted_bernal(self.ada, *supports)
        assert self.bernal.dry == 15

    @property
    def position(self):
        return self.where(self.ada, "bernal"), self.rules.strip.label(self.bernal.wet)

    def next_year(self, orders):
        self.next_turn(self.ada)
        return self.ada.send(orders).text


@pytest.mark.rule("Q8")
def test_the_mission_to_mars():
    game = Journey("In-Core Thermionic", "Penning Trap", "heavy Mo / Li")
    text = game.ada.do("fuel Bernal 17\nmove Bernal to LMO via Sol-Mars L2 in 2 years").text
    assert "at net thrust 1" in text
    assert game.position[1] == "26"
    game.next_year("fly")
    assert game.position == ("LMO", "22")


@pytest.mark.rule("Q8", "ref H2.6.3", "ref H6.1")
def test_the_mission_to_callisto():
    game = Journey("In-Core Thermionic", "Fast-Neutron Fission", "heavy Microtube Array")
    assert "at net thrust 3" in game.ada.do("move Bernal to Mjolnir in 2 years").text
    game.next_year("fly\nrefuel Bernal 8 dirt")
    assert game.position == ("Mjolnir", "23")

    assert "at net thrust 2" in game.next_year("move Bernal to Gaspra in 2 years with no hazards")
    game.next_year("fly")
    assert game.position == ("Gaspra", "17")
    game.next_year("refuel Bernal dirt\nmove Bernal to C12 via C43 in 1 year")

    game.rolls("radiation", 1, 1)
    game.rolls("hazard", 1, 2)
    order = "move Bernal to J59 via Jupiter flyby, J62 in 1 year with 20 hazards and roll"
    assert "wrecks all that the Bernal carries" in game.next_year(order)
    assert game.cards(game.ada, "bernal") == ["Red Bernal"]
    # The fourth burn after the flyby, and the last before Callisto's low orbit.
    assert game.position[0] == "J59"


@pytest.mark.rule("Q", "Q8")
def test_the_rulebooks_white_bernal_loads_eight_tanks_and_keeps_them_as_water():
    game = Yard("bernal", factions=["NASA", "PRC"])
    bernal = game.promoted_bernal(game.ada)
    game.ada.do("fuel Bernal 8")
    assert (bernal.dry, game.rules.strip.label(bernal.wet), bernal.grade) == (15, "23", "water")


@pytest.mark.rule("Q8", "ref H1.4")
@pytest.mark.parametrize(("site", "reason"), [("Ceres", "lander burn"), ("Kreutz", "Sungrazer")])
def test_it_enters_no_lander_burn_and_not_the_sungrazer(site, reason):
    game = Yard("bernal")
    game.promoted_bernal(game.ada)
    reply = game.ada.send(f"fuel Bernal 8\nmove Bernal to {site}")
    assert reply.refused_by == "Q8"
    assert reason in reply.text


@pytest.mark.rule("Q8", "ref H2.2")
def test_unpromoted_it_moves_by_a_thruster_that_it_carries():
    game = Yard("bernal")
    game.add(game.ada, "bernal", "Mirror Steamer")
    assert "with Mirror Steamer" in game.ada.do("move Bernal to Hub using Mirror Steamer").text


@pytest.mark.rule("Q8", "ref H2.3")
@pytest.mark.parametrize("faction", ["NASA", "Shimizu", "ESA", "PRC", "United Nations"])
def test_each_promoted_bernal_is_a_thruster_and_all_but_orange_burn_dirt(faction):
    game = Yard("bernal", factions=[faction, "NASA" if faction == "PRC" else "PRC"])
    bernal = game.promoted_bernal(game.ada, "Superconducting Adductor", "Penning Trap", at="Hub")
    bernal.wet, bernal.grade = game.rules.strip.spot(20), "dirt"
    assert game.ada.send("move Bernal to Gate").accepted == (faction != "Shimizu")
