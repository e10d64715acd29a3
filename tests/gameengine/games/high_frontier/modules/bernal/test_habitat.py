import pytest

from tests.support.crafts import Yard
from tests.support.high_frontier import Colonization


@pytest.fixture
def game():
    return Yard("bernal")


@pytest.mark.rule("Q1", "L", "ref A7")
def test_each_faction_starts_with_its_crew_aboard_in_its_own_orbit():
    orbits = {
        "NASA": "Earth-Luna L5",
        "Shimizu": "Earth-Luna L2",
        "ESA": "GEO",
        "PRC": "Earth-Luna L3",
        "United Nations": "HEO",
    }
    game = Colonization("support,bernal", factions=list(orbits))
    for chair, orbit in zip(game.chairs, orbits.values(), strict=True):
        assert (game.where(chair, "bernal"), game.hand(chair)) == (orbit, [])
        assert game.cards(chair, "bernal")[1:] == ["crew"]
        assert f"### Bernal at {orbit}\n\n- Dry mass 11" in chair.report()


@pytest.mark.rule("Q2", "ref C3.3")
@pytest.mark.parametrize(
    "order",
    [
        "decommission Bernal",
        "decommission Red Bernal",
        "withdraw Bernal",
        "load Red Bernal",
        "sell Bernal",
        "offer ben Red Bernal for 3 WT",
        "move Bernal to Near dropping Red Bernal at Hub and roll",
    ],
)
def test_its_card_never_leaves_it(game, order):
    game.promoted_bernal(game.ada)
    game.ada.do("fuel Bernal 9")
    assert game.ada.send(order).refused_by


@pytest.mark.rule("Q2", "D1.1")
def test_its_cargo_forms_a_rocket_and_its_fuel_stays(game):
    game.ada.do("fuel Bernal 3\nload Bernal")
    assert (game.cards(game.ada), game.cards(game.ada, "bernal")) == (["crew"], ["Red Bernal"])
    assert "Dry mass 10, wet mass 13" in game.ada.report()


@pytest.mark.rule("Q2", "ref B11")
def test_water_is_kept_at_the_bernal_until_it_leaves(game):
    game.rocket(game.ada, "LEO", ["Dumbo"])
    assert "Your WT are in Red Star" in game.ada.send("fuel 1").text
    game.add(game.ada, "bernal", at="Hub")
    game.ada.do("fuel 1")
    assert game.ada.send("fuel Bernal 1").refused_by == "D1.2"


@pytest.mark.rule("Q2", "ref I7.1")
def test_one_boost_reaches_both_the_bernal_and_leo(game):
    game.stage(game.ada, hand=["CVD Molding", "Hall Effect", "Dumbo"])
    game.ada.do("boost CVD Molding, Dumbo to Bernal and Hall Effect to LEO")
    assert game.cards(game.ada, "bernal")[2:] == ["CVD Molding", "Dumbo"]
    assert (game.cards(game.ada, "leo"), game.water(game.ada)) == (["Hall Effect"], 20 - 5)


@pytest.mark.rule("Q2", "ref I7.5")
def test_the_rulebooks_boost_through_the_belt():
    game = Yard("bernal", factions=["Shimizu", "PRC"])
    game.stage(game.ada, hand=["Flywheel Compulsator", "CVD Molding", "Pebble Bed"])
    game.sunspot(8)
    refused = game.ada.send("boost all to Bernal")
    assert "Chance of loss: Flywheel Compulsator 1 in 6." in refused.text
    game.rolls("radiation", 6)
    assert "radiation level 5" in game.ada.send("boost all to Bernal and roll").text
    assert game.hand(game.ada) == ["Flywheel Compulsator"]
    assert game.cards(game.ada, "bernal")[2:] == ["CVD Molding", "Pebble Bed Fission"]
    assert game.is_sound()


@pytest.mark.rule("Q2", "ref I7.5")
@pytest.mark.parametrize(("faction", "crosses"), [("United Nations", False), ("PRC", True)])
def test_only_heo_lies_inside_the_belt_and_promotion_does_not_shield_a_boost(faction, crosses):
    game = Yard("bernal", factions=[faction, "Shimizu"])
    game.promoted_bernal(game.ada)
    game.stage(game.ada, hand=["Cascade Photovoltaic"])
    assert game.ada.send("boost Cascade Photovoltaic to rocket").accepted != crosses
    assert ("boost cascade photovoltaic to bernal and roll" in game.ada.choices()) == crosses


@pytest.mark.rule("Q3")
def test_away_from_home_the_privilege_and_the_boost_are_lost():
    game = Yard("bernal", factions=["NASA", "PRC"])
    game.promoted_bernal(game.ada)
    game.stage(game.ada, hand=["Dumbo"])
    game.ada.do("move Bernal to Belt")
    assert game.ada.send("boost Dumbo to Bernal").refused_by == "Q2"
    game.ada.do("boost Dumbo")
    assert game.water(game.ada) == 20, "no launch fee"
    assert "Your faction privilege is off" in game.ada.report()


@pytest.mark.rule("Q4", "ref I7.3")
def test_an_ersatz_restores_them():
    game = Yard("bernal", factions=["NASA", "PRC"])
    game.stage(game.ada, hand=["CVD Molding"])
    assert game.ada.send("boost ersatz").refused_by == "Q4"
    game.add(game.ada, "bernal", at="Hub")
    game.ada.do("boost ersatz with CVD Molding")
    assert (game.water(game.ada), game.score(game.ada)) == (20 - 10 - 3 + 1, 1)
    assert (game.where(game.ada, "ersatz"), game.cards(game.ada, "ersatz")) == (
        "White Star",
        ["CVD Molding"],
    )
    game.ada.do("load ersatz\nfuel 2")
    assert game.cards(game.ada, "ersatz") == []
    for order in ("decommission ersatz", "withdraw ersatz", "move ersatz to Hub"):
        assert not game.ada.send(order).accepted
    game.next_turn(game.ada)
    assert game.ada.send("boost ersatz").refused_by == "Q4"
    assert game.is_sound()


@pytest.mark.rule("Q4")
def test_an_ersatz_costs_ten(game):
    game.add(game.ada, "bernal", at="Hub")
    game.stage(game.ada, water=9)
    assert "need 10 WT" in game.ada.send("boost ersatz").text


@pytest.mark.rule("Q2", "M4", "ref L2.3")
@pytest.mark.parametrize(("promoted", "lost"), [(False, ["Flywheel Compulsator"]), (True, [])])
def test_space_debris_strikes_it_until_it_is_promoted(game, promoted, lost):
    if promoted:
        game.promoted_bernal(game.ada)
    else:
        game.add(game.ada, "bernal", "Flywheel Compulsator")
    game.event("pad explosion")
    assert game.hand(game.ada) == lost


@pytest.mark.rule("Q2", "Q7", "ref L2.4.1")
def test_promoted_it_shelters_all_from_a_flare_but_the_radiators_that_cool_it(game):
    game.promoted_bernal(game.ada, "Solar Stirling", "Bubble Membrane", "Cascade Photovoltaic")
    game.stack(game.ada, "outpost", "Red Star", ["Microtube Array"])
    game.event("solar flare")
    assert game.hand(game.ada) == []
    game.ada.do("decommission Cascade Photovoltaic")
    game.event("solar flare")
    assert game.hand(game.ada) == ["Cascade Photovoltaic", "Bubble Membrane"]
    assert game.cards(game.ada, "bernal")[0] == "Red Bernal"


@pytest.mark.rule("Q2", "ref H6.2.3")
def test_it_shields_its_own_cargo_in_a_belt_but_not_a_rocket_that_leaves_it(game):
    game.promoted_bernal(game.ada, "Cascade Photovoltaic", at="Hub")
    game.rocket(game.ada, "Hub", ["Mirror Steamer", "Microtube Array"], tanks=4)
    game.ada.do("move rocket to Beyond in 1 year with 2 hazards")
    assert game.ada.decisions() == ["radiation"]
    game.ada.do("halt")
    assert "radiation" not in game.ada.do("move Bernal to Beyond").text
    assert game.where(game.ada, "bernal") == "Beyond"


@pytest.mark.rule("Q2", "F5")
def test_a_crash_leaves_the_bare_hull_where_it_happened(game):
    game.promoted_bernal(game.ada, at="Hub")
    game.rolls("hazard", 1)
    game.ada.send("move Bernal to Ruins and roll")
    assert (game.where(game.ada, "bernal"), game.cards(game.ada, "bernal")) == (
        "Rocks",
        ["Red Bernal"],
    )
    assert game.is_sound()


@pytest.mark.rule("J2", "ref N3")
def test_it_scores_only_when_promoted_and_with_a_dirtside(game):
    game.stage(game.ada, factories=["Deimos"])
    game.add(game.ada, "bernal", "Flywheel Compulsator", at="Hub")
    assert game.score(game.ada) == 12
    game.ada.do("promote Bernal")
    assert game.score(game.ada) == 13
    game.ada.do("move Bernal to Red Star")
    assert game.score(game.ada) == 12


@pytest.mark.rule("ref C3.3", "ref G5")
def test_a_bernal_is_no_settler(game):
    game.stage(game.ada, factories=["Deimos"])
    game.add(game.ada, "bernal", at="Deimos").cargo.pop()
    for order in ("colonize Deimos with Red Bernal", "colonize"):
        assert "A colony needs your crew" in game.ada.send(order).text


@pytest.mark.rule("ref C3.3", "ref C3.5")
@pytest.mark.parametrize(
    ("stack", "card"), [("bernal", "Red Bernal"), ("freighter", "Poodle Steam")]
)
def test_no_order_parts_a_craft_from_its_dedicated_card(stack, card):
    game = Yard("bernal,freighter")
    game.stage(game.ada, factories=["Deimos"], hand=["Hall Effect"])
    game.add(game.ada, "bernal", "Mass Driver", "Flywheel Compulsator", at="Deimos")
    game.freighter("Deimos", "Poodle Steam")
    game.rocket(game.ben, "Deimos", ["Dumbo"])
    for order in (
        "colonize with {}",
        "load {}",
        "unload {}",
        "grind {} in Bernal",
        "swap {} for Hall Effect",
        "sell {}",
        "discard {}",
        "lighten {}",
        "offer ben {}",
    ):
        reply = game.ada.send(order.format(card))
        assert not reply.accepted, reply.text
    assert card in game.cards(game.ada, stack)


@pytest.mark.rule("D1")
def test_load_all_passes_over_a_crew_that_is_at_home(game):
    game.stack(game.ada, "outpost", "Deimos", ["Dumbo", "Cat Fusion"])
    game.ada.do("load all")
    assert (game.where(game.ada), len(game.cards(game.ada))) == ("Deimos", 2)
    game.ada.do("decommission rocket\nboost Dumbo to Bernal and roll")
    game.ada.do("load all")
    assert game.cards(game.ada) == ["crew", "Dumbo"]


@pytest.mark.rule("Q9", "H3")
def test_a_refused_sale_names_the_bernals_market(game):
    game.stack(game.ada, "outpost", "Deimos", ["Ion Drive"])
    assert "sold in LEO or at a Bernal" in game.ada.send("sell Ion Drive").text
