"""The faction privileges of the Glossary, on both sides of the crew cards."""

import pytest

from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("B2", "Glossary")
FOUR_PATENTS = ["Hall Effect", "Dumbo", "Cat Fusion", "CVD Molding"]


@pytest.mark.parametrize("faction", ["NASA", "SpaceX"])
def test_launch_fees_pay_once_for_anybodys_boost(faction):
    game = Frontier(factions=["PRC", faction])
    game.stage(game.ada, hand=["Hall Effect"])
    game.ada.do("boost all; end")
    assert game.water(game.ben) == 5
    game.ben.do("boost crew")
    assert game.water(game.ben) == 5


def test_a_launch_fee_cannot_pay_for_its_own_boost():
    game = Frontier(factions=["NASA", "PRC"])
    game.stage(game.ada, water=0)
    assert game.ada.send("boost crew").refused_by == "H4"


@pytest.mark.parametrize("faction", ["Shimizu", "B612"])
def test_skunkworks_research_and_bid_with_any_hand(faction):
    game = Frontier(factions=[faction, "PRC"])
    game.stage(game.ada, hand=FOUR_PATENTS)
    game.ben.do("when auction: pass")
    game.ada.do("research thruster; end")
    game.ben.do("research robonaut")
    assert game.ada.decisions() == ["auction"]


@pytest.mark.parametrize("faction", ["United Nations", "Roscosmos"])
def test_taxes_pay_for_each_claim_and_factory(faction):
    game = Frontier(factions=["Shimizu", faction])
    game.rocket(game.ada, "Mars: Arsia Mons", ["Cat Fusion", "CVD Molding"])
    game.ada.do("prospect")
    assert game.water(game.ben) == 4 + 3
    game.next_turn(game.ada)
    game.ada.do("industrialize")
    assert game.water(game.ben) == 4 + 3 + 1


@pytest.mark.parametrize(("faction", "lifts"), [("ESA", True), ("ISRO", True), ("PRC", False)])
def test_a_powersat_pushes(faction, lifts):
    game = Frontier(factions=[faction, "Shimizu"])
    # Thrust 3, and 1 more as a probe, is just too little for a site of size 4.
    game.rocket(game.ada, "Flora", ["Hall Effect"], tanks=2)
    orbit = game.rules.board[game.rules.board.ways_out("flora")[0].end].name
    assert game.ada.send(f"move rocket to {orbit}").accepted == lifts


@pytest.mark.parametrize("faction", ["PRC", "Anonymous"])
def test_a_felon_jumps_a_claim_and_no_tax_is_due(faction):
    game = Frontier(factions=[faction, "United Nations"])
    game.stage(game.ben, claims=["Comet Encke"])
    game.rocket(game.ada, "Comet Encke", ["crew"])
    game.rocket(game.ben, "Comet Encke", ["Cat Fusion"])
    game.ada.do("jump claim")
    assert (game.claim("Comet Encke").owner, game.water(game.ben)) == (game.ada.seat, 4)
    game.ada.do("income")


@pytest.mark.parametrize(
    ("faction", "mine", "theirs", "holding", "reason"),
    [
        ("NASA", "crew", "Dumbo", "claims", "may commit none"),
        ("PRC", "Cat Fusion", "Dumbo", "claims", "need a human"),
        ("PRC", "crew", "crew", "claims", "humans of Ben"),
        ("PRC", "crew", "Dumbo", "factories", "with a factory"),
    ],
)
def test_what_stops_a_claim_jump(faction, mine, theirs, holding, reason):
    game = Frontier(factions=[faction, "Shimizu"])
    game.stage(game.ben, **{holding: ["Ceres"]})
    game.rocket(game.ada, "Ceres", [mine])
    game.rocket(game.ben, "Ceres", [theirs])
    reply = game.ada.send("jump claim Ceres")
    assert not reply.accepted
    assert reason in reply.text


def test_a_felon_hijacks_a_factory_but_not_a_colony():
    game = Frontier()
    game.stage(game.ben, factories=["Vesta"])
    game.rocket(game.ada, "Vesta", ["crew"])
    assert "needs the leave of Ben" in game.ada.send("refuel").text
    game.ada.do("refuel by hijack")
    assert game.wet(game.ada) == "9"
    game.next_turn(game.ada)
    game.stage(game.ben, colonies=["Vesta"])
    assert "humans of Ben" in game.ada.send("refuel by hijack").text


@pytest.mark.rule("D1")
@pytest.mark.parametrize(("faction", "allowed"), [("PRC", True), ("NASA", False)])
def test_only_a_felon_decommissions_a_crew_in_space(faction, allowed):
    game = Frontier(factions=[faction, "Shimizu"])
    game.rocket(game.ada, "Ceres", ["crew"])
    assert game.ada.send("decommission crew").accepted == allowed
    assert game.hand(game.ada) == ["crew"] * allowed
