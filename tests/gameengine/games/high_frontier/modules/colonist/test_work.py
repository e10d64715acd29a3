import pytest

from tests.support.colonists import colony_game, covers, station

pytestmark = pytest.mark.rule("R3")


@covers("siren-cybernautics-inc")
def test_the_sirens_may_research_and_sell():
    game = colony_game()
    game.stage(game.ada, hand=["Dumbo", "Hall Effect"])
    game.stack(game.ada, "leo", "LEO", ["Siren"])
    game.ada.do("sell Dumbo")
    assert "research thruster up to 3" in game.ada.choices()

    game.ada.do("sell Hall Effect")
    assert game.water(game.ada) == 4 + 5 - 1 + 5


@covers("rock-rats-miners-union")
def test_the_rock_rats_may_poach():
    game = colony_game()
    game.stage(game.ada, hand=["Dumbo", "Hall Effect"])
    game.public.colonization.emancipator = 0
    game.stack(game.ada, "outpost", "Ceres", ["Rock Rats"])
    game.stack(game.ben, "outpost", "Ceres", ["Smart Pets"])
    game.ada.do("sell Dumbo")

    assert game.ada.send("sell Hall Effect").refused_by == "M1"
    game.ada.do("poach Smart Pets")
    assert "Smart Pets" in game.cards(game.ada, "outpost-1")


@pytest.mark.rule("Q7")
@pytest.mark.parametrize("promoted", [True, False])
def test_any_colonist_at_the_business_bernal_may_sell(promoted):
    game = colony_game("bernal")
    game.stage(game.ada, hand=["Dumbo", "Hall Effect"])
    station(game, game.ada, cards=["Microgravity Pantropists"], promoted=promoted)
    assert game.ada.send("sell Dumbo\nsell Hall Effect").accepted == promoted


@pytest.mark.rule("Q7")
@pytest.mark.parametrize("promoted", [True, False])
def test_any_colonist_at_the_science_bernal_may_research(promoted):
    game = colony_game("bernal", factions=["NASA", "ESA"])
    game.stage(game.ada, hand=["Hall Effect"])
    station(game, game.ada, cards=["Malcolm"], promoted=promoted)
    assert game.ada.send("boost Hall Effect\nresearch thruster").accepted == promoted


@covers("renaissance-man")
def test_the_renaissance_man_auctions_any_card_of_a_deck():
    game = colony_game()
    game.stage(game.ben, hand=["Hall Effect"])
    game.on_top("Mirror Steamer")
    assert game.ada.send("auction Dumbo").refused_by == "R3"
    game.stack(game.ada, "outpost", "Ceres", ["Renaissance Man"])

    assert game.ada.send("auction Hall Effect").refused_by == "R3"
    game.ada.do("auction Dumbo up to 2")
    game.ben.do("bid 1")
    assert "Dumbo" in game.hand(game.ada)
    assert game.public.decks["thruster"].top == "mirror-steamer"
    assert game.ada.send("recruit").refused_by == "M1"
    game.rules.check_invariants(game.state)


@pytest.mark.parametrize("place", ["top", "under"])
def test_the_renaissance_man_also_finds_the_top_card_and_a_discarded_one(place):
    game = colony_game()
    game.stack(game.ada, "outpost", "Ceres", ["Renaissance Man"])
    if place == "top":
        game.on_top("Dumbo")
    else:
        game.stage(game.ada, hand=["Dumbo"])
        game.ada.do("discard Dumbo")
    game.ada.do("auction Dumbo")
    game.ben.do("pass")

    assert "Dumbo" in game.hand(game.ada)
    game.rules.check_invariants(game.state)


@covers("josephson-implants")
def test_the_implants_stop_a_rivals_lone_robots_until_a_deal_licenses_them():
    game = colony_game()
    game.stack(game.ben, "outpost", "Vesta", ["Josephson Implants"])
    game.stack(game.ada, "outpost", "Ceres", ["Nanobot", "Smart Pets"])
    assert "robot licence" in game.ada.report()

    assert game.ada.send("prospect with Nanobot").refused_by == "ref Q2.11.12"
    assert game.ada.send("income\nincome").refused_by == "M1"
    game.ada.do("offer ben 1 WT for robot licence")
    game.ben.do("accept 1")
    game.ada.do("prospect with Nanobot\nincome")
    assert game.claim("Ceres").owner == 0


def test_a_human_beside_them_frees_robots_from_the_implants_which_never_bind_their_holder():
    game = colony_game()
    game.stack(game.ben, "outpost", "Vesta", ["Josephson Implants"])
    game.stack(game.ben, "outpost", "Hygiea", ["Electrophoretic Sandworm"])
    game.stack(game.ada, "outpost", "Ceres", ["Nanobot", "Smart Pets", "crew"])

    game.ada.do("prospect with Nanobot\nincome\nend")
    assert "prospect hygiea" in game.ben.choices()


@covers("botany-bay-convicts")
def test_the_convicts_keep_other_humans_on_earth_but_not_robots():
    game = colony_game("bernal")
    game.stage(game.ada, factories=["Mars: Arsia Mons Caves", "Mars: Hellas", "Eros"])
    game.stage(game.ada, hand=["Malcolm", "Babbage Halbonauts"])
    station(game, game.ada, "LMO", ["Botany Bay"], promoted=True)

    assert game.ada.send("boost Malcolm").refused_by == "ref Q2.11.4"
    game.ada.do("produce Babbage")


@covers("rental-body-guild", "eugenic-pilgrims", "wet-nano-seed-sail")
@pytest.mark.parametrize(
    ("colonist", "site", "highest"),
    [
        ("Rental Body Guild", "Deimos", 2),
        ("Eugenic Pilgrims", "Comet Encke", 2),
        ("Eugenic Pilgrims", "Deimos", 1),
        ("Wet-Nano Seed Sail", "Comet Encke", 3),
        ("Wet-Nano Seed Sail", "Comet McNaught", 1),
    ],
)
def test_some_colonists_improve_a_prospect_roll_where_they_are(colonist, site, highest):
    game = colony_game()
    game.stack(game.ada, "outpost", site, [colonist, "Nanobot"])
    assert f"needed {highest} or less" in game.ada.send(f"prospect {site} with Nanobot").text


@covers("blue-goo-sybonts")
@pytest.mark.parametrize("in_bernal", [True, False])
def test_blue_goo_in_a_bernal_makes_labs_of_colonies_on_science_sites(in_bernal):
    game = colony_game("bernal")
    game.stage(game.ada, colonies=["Chiron"])
    game.stack(game.ada, "outpost", "Chiron", ["Smart Pets"])
    if in_bernal:
        station(game, game.ada, cards=["Blue Goo"])
    else:
        game.stack(game.ada, "outpost", "Ceres", ["Blue Goo"])
    assert game.ada.send("promote Smart Pets").accepted == in_bernal


@pytest.mark.parametrize("dirtsides", [["Mars: Hellas"], []])
def test_blue_goo_makes_a_lab_of_its_bernal_if_that_has_a_dirtside(dirtsides):
    game = colony_game("bernal")
    game.stage(game.ada, factories=dirtsides)
    station(game, game.ada, "LMO", ["Blue Goo", "Smart Pets"])
    assert game.ada.send("promote Smart Pets").accepted == bool(dirtsides)


@covers("gypsy-alchemists")
def test_the_alchemists_double_the_isotopes_of_a_refuel_at_a_bernal():
    game = colony_game("bernal,gw-thruster")
    game.stage(game.ada, factories=["Mars: Hellas"])
    station(game, game.ada, "LMO", ["Gypsy Alchemists"])
    assert "2 tanks of isotope" in game.ada.do("refuel bernal isotope").text


@covers("smart-pets")
def test_smart_pets_may_be_produced_into_a_distant_bernal():
    game = colony_game("bernal")
    game.stage(game.ada, factories=["Comet Holmes"], hand=["Smart Pets", "Squid Turing"])

    assert game.ada.send("produce Squid Turing into bernal").refused_by == "H8"
    game.ada.do("produce Smart Pets into bernal")
    assert "Smart Pets" in game.cards(game.ada, "bernal")
