import pytest

from tests.support.combat import ABLATIVE, NANOBOT, PROBE, Front

ORION = ["Project Orion", "Bubble Membrane"]


@pytest.mark.rule("T3", "ref J4")
def test_one_roll_strikes_a_whole_stack_and_costs_the_missile_with_its_supports():
    game = Front()
    game.outpost(game.ada, "Hub", "MET Steamer", "Photon Tether Rectenna", "Hall Effect")
    game.outpost(game.ben, "Hub", "Rock Splitter", "Nuclear Drill", "Phase-Locked Diode Laser")
    game.outpost(game.ben, "Hub", "Cat Fusion")
    game.roll(3, 3)
    game.ada.do("attack ben targeting outpost 1 firing missiles\nincome")
    assert game.cards(game.ben, "outpost-1") == ["Nuclear Drill"]
    assert game.cards(game.ben, "outpost-2") == ["Cat Fusion Z-pinch Torch"]
    assert game.cards(game.ada, "outpost-1") == ["Hall Effect"]
    assert game.is_sound()


@pytest.mark.rule("ref J4")
def test_missiles_share_a_support_and_go_only_after_the_last_is_fired():
    game = Front()
    game.outpost(game.ada, "Hub", "MET Steamer", "Tungsten Resistojet", "Photon Tether Rectenna")
    game.outpost(game.ben, "Hub", "Rock Splitter")
    game.roll(1, 1, 1, 1)
    game.ada.do("attack ben firing missiles")
    assert len(game.shots()) == 2
    assert game.cards(game.ada, "outpost-1") is None


@pytest.mark.parametrize(("terms", "fired"), [("", 0), ("firing missiles", 1), ("firing crew", 1)])
def test_no_missile_and_no_human_is_spent_unasked(terms, fired):
    game = Front()
    game.outpost(game.ada, "Hub", ABLATIVE, "crew")
    game.outpost(game.ben, "Hub", "Rock Splitter")
    game.roll(1, 1)
    game.ada.do(f"attack ben {terms}")
    assert len(game.shots()) == fired
    assert ("crew" in game.cards(game.ada, "outpost-1")) == ("crew" not in terms)


@pytest.mark.rule("T3", "Q2", "ref J2")
def test_the_example_of_the_squid_turing_against_a_bernal():
    game = Front("bernal,colonist")
    game.add(game.ben, "bernal", "MagBeam")
    game.rocket(game.ada, "Orange Star", ["Squid Turing", "Pebble Bed Fission"])
    game.roll(4, 4, 4, 3, 4)
    game.ben.do("when defence: defend targeting Squid Turing only")
    game.ada.do("attack ben firing missiles")
    assert {seat for seat, _ in game.shots()[:-1]} == {1}
    assert len(game.cards(game.ben, "bernal")) == 1
    assert game.is_sound()


@pytest.mark.rule("T5", "ref J4", "ref J6")
def test_example_1_a_roll_of_9_leaves_only_the_claim():
    game = Front()
    game.stage(game.ben, colonies=["Hertha"], factories=["Kleopatra"])
    game.rocket(game.ada, "Hertha", ["MagBeam", "Kuck Mosquito", *ORION])
    before = game.score(game.ben)
    game.roll(5, 6, 4, 5)
    game.ada.send("attack ben firing missiles")
    game.ben.do("defend targeting MagBeam, Kuck Mosquito only")
    claim = game.claim("Hertha")
    assert (claim.owner, claim.factory, claim.colony, game.colonies()) == (1, False, 0, [])
    # The cube, its 8 VP and the colony are lost, and the other M factory is worth 10 again.
    assert game.score(game.ben) == before - 1 - 8 - 2 + 2
    assert game.is_sound()


@pytest.mark.rule("T3", "ref Q2")
@pytest.mark.parametrize(
    "shield", [ORION, ["n-6Li Microfission", "Penning Trap", "heavy Bubble Membrane"]]
)
@pytest.mark.parametrize(("space", "is_safe"), [("Hub", True), ("Deimos", False)])
def test_orion_shields_a_rocket_in_space(shield, space, is_safe):
    game = Front()
    game.outpost(game.ada, space, ABLATIVE)
    game.rocket(game.ben, space, ["Rock Splitter"])
    game.outpost(game.ben, space, *shield)
    game.roll(6, 6)
    game.ada.do("attack ben targeting rocket only firing missiles")
    assert bool(game.cards(game.ben)) == is_safe


@pytest.mark.rule("T3", "P4", "P7", "ref J2", "ref J4")
def test_a_missile_strikes_what_is_towed_and_every_cube():
    game = Front("freighter")
    game.stage(game.ada, factories=["Deimos", "Hertha"])
    game.freighter("Deimos", "D-Nanotube", "Rock Splitter")
    game.rocket(game.ada, "Deimos", ["Hall Effect"])
    game.outpost(game.ben, "Deimos", ABLATIVE)
    game.ada.do("tow freighter\nwhen defence: hold fire\nend")
    game.roll(6, 6)
    game.ben.do("attack ada firing missiles")
    assert (game.cards(game.ada), game.is_factory("Deimos")) == (None, False)
    assert (game.where(game.ada, "freighter"), game.is_factory("Hertha")) == ("Hertha", True)
    assert game.cards(game.ada, "freighter") == ["D-Nanotube Dirt Launcher"]
    assert game.is_sound()


@pytest.mark.rule("K6", "ref J2")
@pytest.mark.parametrize(("dice", "left"), [((4, 4), 2), ((4, 5), 0)])
def test_tanks_have_a_rad_hardness_of_8(dice, left):
    game = Front()
    game.outpost(game.ada, "Hub", ABLATIVE)
    depot = game.outpost(game.ben, "Hub", "Helical Railgun")
    depot.tanks = {"water": 2}
    game.roll(*dice)
    game.ada.do("attack ben firing missiles")
    assert sum(s.tanks.get("water", 0) for s in game.player(game.ben).stacks.values()) == left


@pytest.fixture
def game():
    """Ceres is size 6, behind a lander burn. Ada's rocket has no fuel, and too little thrust."""
    game = Front()
    game.stage(game.ben, factories=["Ceres"])
    game.rocket(game.ada, "Hub", [ABLATIVE, NANOBOT, "Hall Effect"])
    game.ben.do("when defence: hold fire")
    return game


@pytest.mark.rule("T3", "ref J4")
def test_a_kamikaze_needs_no_thrust_or_fuel_to_land_and_is_lost(game):
    assert not game.ada.send("move rocket to Ceres").accepted
    game.roll(4, 5)
    game.ada.do("kamikaze at Ceres")
    assert game.shots() == [(0, "ablative-laser")]
    assert (game.cards(game.ada), game.is_factory("Ceres")) == (None, False)
    assert game.is_sound()


@pytest.mark.rule("ref J4")
def test_a_kamikaze_needs_war_a_missile_and_the_fuel_to_get_there(game):
    game.player(game.ada).stacks["rocket"].space = game.space("Near")
    assert game.ada.send("kamikaze at Ceres").refused_by == "ref J4.3"
    assert game.ada.send(f"decommission {ABLATIVE}\nkamikaze at Ceres").refused_by == "T3"
    assert game.ada.send("kamikaze at Deimos").refused_by == "T3"
    game.politics("Centrist")
    assert game.ada.send("kamikaze at Ceres").refused_by == "T"


@pytest.mark.rule("ref J4")
def test_a_kamikaze_that_is_halted_on_its_way_owes_nothing(game):
    game.rocket(game.ada, "Ruins", ["MagBeam", PROBE], tanks=2)
    game.ada.do("kamikaze at Ceres")
    assert game.ada.decisions() == ["hazard"]
    game.ada.do("halt")
    assert (game.where(game.ada), game.shots(), game.public.frames) == ("Ruins", [], [])


@pytest.mark.rule("ref J4.2", "ref K3.2")
@pytest.mark.parametrize(
    ("reactor", "terms", "left"),
    [([], "missiles", 2), ([], "Kuck Mosquito", 0), (ORION, "missiles", 1)],
)
def test_a_human_is_a_missiles_last_support_and_is_not_spent_unasked(reactor, terms, left):
    game = Front("colonist")
    game.outpost(game.ada, "Hub", "Kuck Mosquito", "Rock Rats", *reactor)
    game.outpost(game.ben, "Hub", "Rock Splitter")
    game.roll(1, 1, 1)
    game.ada.do(f"attack ben firing {terms}")
    cards = game.cards(game.ada, "outpost-1") or []
    assert (len(cards), "Rock Rats Miners' Union" in cards) == (left, bool(left))
