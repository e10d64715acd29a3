import pytest

from tests.support.crafts import Yard

KIT = ["CVD Molding", "Electrophoretic Sandworm"]


@pytest.fixture
def game():
    """Ada's mobile factory 1 is on Deimos, and 2 on Hertha."""
    game = Yard("freighter", factions=["PRC", "Shimizu", "NASA", "United Nations"])
    game.stage(game.ada, factories=["Deimos", "Hertha"], claims=["Phobos"])
    game.freighter("Near", "D-Nanotube")
    return game


@pytest.mark.rule("P6", "N2")
def test_promotion_at_a_lab_makes_the_factories_mobile():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Huya", "Deimos"])
    game.freighter("Huya", "Poodle Steam")
    assert game.ada.send("mobilize Deimos").refused_by == "P6"
    game.ada.do("promote Poodle Steam\nmobilize Deimos\nmove mobile factory 1 to Near and pay")
    assert game.cards(game.ada, "freighter") == ["D-Nanotube Dirt Launcher"]
    assert game.where(game.ada, "cube-1") == "Near"
    assert game.is_sound()


@pytest.mark.rule("P6", "J2")
def test_it_is_a_factory_only_on_its_claim_and_assists_itself(game):
    score = game.score(game.ada)
    game.ada.do("mobilize Deimos")
    assert (game.is_factory("Deimos"), game.score(game.ada)) == (False, score - 10)
    game.ada.do("move mobile factory 1 to Phobos and pay")
    assert (game.is_factory("Phobos"), game.score(game.ada)) == (True, score)
    assert game.water(game.ada) == 20 - 4 - 4
    assert not game.ada.send("mobilize Phobos\nmove mobile factory 1 to Hub and pay").accepted
    assert game.is_sound()


@pytest.mark.rule("P6")
def test_one_that_stays_goes_back_on_its_claim_unless_that_is_withdrawn(game):
    game.ada.do("mobilize Deimos\nmobilize Hertha\nwithdraw claim Hertha\nend")
    assert game.is_factory("Deimos")
    assert game.where(game.ada, "cube-2") == "Hertha"
    assert game.is_sound()


@pytest.mark.rule("P6", "ref H5.4.5")
@pytest.mark.parametrize("site", ["Phobos", "Hertha"])
def test_it_lands_beside_a_rivals_claim_or_a_factory(game, site):
    game.stage(game.ben, claims=["Phobos"])
    game.ada.do(f"mobilize Deimos\nmove mobile factory 1 to {site} and pay")
    assert game.where(game.ada, "cube-1") == site
    assert not game.is_factory("Phobos")


@pytest.mark.rule("P6")
def test_the_big_cube_is_a_factory_too_and_counts_once(game):
    score = game.score(game.ada)
    game.ada.do("move freighter to Phobos and pay")
    assert game.score(game.ada) == score - 10 + 8 + 8
    assert "big cube" in game.ada.send("offer ben factory at Phobos for 1 WT").text
    game.next_turn(game.ada)
    game.ada.do("move freighter to Hub and pay")
    assert (game.is_factory("Phobos"), game.score(game.ada)) == (False, score)


@pytest.mark.rule("P6")
def test_a_colony_holds_its_factory(game):
    game.ada.do("move freighter to Phobos and pay")
    game.claim("Phobos").colony = game.claim("Deimos").colony = -1
    game.next_turn(game.ada)
    for order in ("mobilize Deimos", "move freighter to Hub", "decommission freighter"):
        assert game.ada.send(order).refused_by == "P6"


@pytest.mark.rule("P6", "P4")
def test_it_carries_nothing_and_is_towed_at_the_mass_of_the_card():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Deimos"], claims=["Phobos"])
    game.freighter("Near", "Z-Pinch 3He")
    game.rocket(game.ada, "Deimos", ["Mirror Steamer", "MET Steamer"], tanks=1)
    game.ada.do("tow mobile factory 1")
    assert game.player(game.ada).stacks["rocket"].dry == 1 + 2
    assert game.ada.send("load MET Steamer to mobile factory 1").refused_by == "P6"
    game.ada.do("move rocket to Phobos\nrelease mobile factory 1")
    assert (game.is_factory("Deimos"), game.is_factory("Phobos")) == (False, True)


@pytest.mark.rule("P6", "ref I10.8.2")
def test_one_more_is_built_beside_a_factory(game):
    game.stack(game.ada, "outpost", "Deimos", KIT)
    assert game.ada.send("industrialize Deimos").refused_by == "H7"
    game.ada.do("build mobile factory")
    assert game.where(game.ada, "cube-3") == "Deimos"
    assert game.cards(game.ada, "outpost-1") is None
    game.ada.do("mobilize Deimos")
    assert game.is_factory("Deimos"), "the new one takes its place"
    assert game.is_sound()


@pytest.mark.rule("P6", "ref I10.8.3")
@pytest.mark.parametrize(("space", "works"), [("Red Star", True), ("Hub", True), ("Far", False)])
def test_one_is_built_at_a_bernal_that_is_at_home_or_has_a_dirtside(space, works):
    game = Yard("freighter,bernal")
    game.stage(game.ada, factories=["Deimos"])
    game.freighter("Near", "D-Nanotube")
    game.add(game.ada, "bernal", *KIT, at=space)
    assert game.ada.send("build mobile factory").accepted == works
    assert game.where(game.ada, "cube-2") == (space if works else None)


@pytest.mark.rule("P7", "ref H6.2.5")
@pytest.mark.parametrize(("roll", "space"), [(5, "Beyond"), (6, None)])
def test_a_belt_takes_a_cube_as_it_would_the_card(roll, space):
    game = Yard("freighter")
    game.stage(game.ada, factories=["Deimos"])
    game.freighter("Near", "Fission GCR")
    game.sunspot(8)
    game.rolls("radiation", roll)
    game.ada.do("mobilize Deimos\nmove mobile factory 1 to Beyond in 1 year and pay")
    assert "radiation level" in game.ada.send("roll").text
    assert game.where(game.ada, "cube-1") == space
    assert game.is_sound()


@pytest.mark.rule("P7")
def test_a_small_cube_is_decommissioned_or_crashes(game):
    game.ada.do("mobilize Deimos\ndecommission mobile factory 1")
    game.rolls("hazard", 1)
    game.ada.send("mobilize Hertha\nmove mobile factory 2 to Hub and roll")
    assert list(game.player(game.ada).stacks) == ["freighter"]
    game.ada.do("decommission freighter")
    assert "Poodle Steam" in game.hand(game.ada)
    assert game.is_sound()


@pytest.mark.rule("P7", "ref C3.6")
def test_a_promoted_freighter_that_is_lost_takes_over_a_small_cube(game):
    game.add(game.ada, "freighter", "Dumbo", at="Hub")
    game.stage(game.ada, hand=["HIIPER"])
    game.rolls("hazard", 1)
    game.ada.send("move freighter to Ruins and roll")
    assert game.cards(game.ada, "freighter") == ["D-Nanotube Dirt Launcher"]
    assert (game.where(game.ada, "freighter"), game.is_factory("Deimos")) == ("Deimos", True)
    assert game.hand(game.ada) == ["crew", "HIIPER Beam Rider", "Dumbo"]
    assert game.is_sound()


@pytest.mark.rule("P8", "ref G8")
def test_the_big_cube_changes_places_with_one_that_has_not_moved(game):
    game.add(game.ada, "freighter", "Dumbo")
    game.ada.do("move freighter to Middle\nswap freighter with mobile factory 2")
    assert game.where(game.ada, "outpost-1") == game.where(game.ada, "cube-2") == "Middle"
    assert (game.where(game.ada, "freighter"), game.is_factory("Hertha")) == ("Hertha", True)
    assert game.ada.send("swap freighter with mobile factory 2").refused_by == "P8"
    game.ada.do("move freighter to Hub and pay")
    assert not game.is_factory("Hertha")
    assert game.is_sound()


@pytest.mark.rule("D3", "ref D5")
def test_a_factory_that_is_traded_is_no_longer_mobile(game):
    game.ada.do("offer ben factory at Hertha for 1 WT")
    game.ben.do("accept 1")
    assert "Mobile factory 1: Deimos" in game.ada.report()
    assert "Mobile factory 2" not in game.ada.report()
    assert game.is_sound()
