import pytest

from gameengine.games.high_frontier.state import Stack
from tests.support.combat import ABLATIVE, NANOBOT, PULSED, SANDWORM, Front

SITES = [
    "Ceres",
    "Vesta",
    "Minerva",
    "Kleopatra",
    "Achilles",
    "Phobos",
    "Huya",
    "Mjolnir",
    "Karin A",
]


@pytest.fixture
def game():
    """Ada's buggy is on Deimos, with a net thrust of 4 - 1. Ben does not shoot back."""
    game = Front("freighter")
    game.outpost(game.ada, "Deimos", NANOBOT)
    game.ben.do("when defence: hold fire")
    return game


@pytest.mark.rule("T4", "ref J5")
@pytest.mark.parametrize(
    ("guard", "dice", "is_lost"),
    [([], (3, 3), False), ([], (3, 4), True), (["crew"], (4, 4), False), (["crew"], (4, 5), True)],
)
def test_it_must_beat_6_or_with_a_human_8_whatever_the_rad_hardness(game, guard, dice, is_lost):
    game.outpost(game.ben, "Deimos", "Project Orion", *guard)
    game.roll(*dice)
    game.ada.do("attack ben targeting Project Orion")
    assert ("Project Orion" in game.hand(game.ben)) == is_lost


@pytest.mark.rule("T4", "ref J5")
def test_equal_thrust_stops_both_sides(game):
    game.outpost(game.ben, "Deimos", SANDWORM)
    game.ben.do("when defence: defend")
    game.ada.do("attack ben")
    assert "Ada has net thrust 3 with outpost 1 and Ben has net thrust 3" in game.told()
    assert game.shots() == []


@pytest.mark.rule("T4", "ref J5")
def test_in_space_the_faster_rocket_attacks_and_an_outpost_has_no_thrust():
    game = Front()
    game.outpost(game.ada, "Hub", NANOBOT)
    game.rocket(game.ben, "Hub", [SANDWORM, ABLATIVE])
    game.roll(3, 4)
    game.ada.send("attack ben")
    game.ben.do("defend")
    assert (game.shots(), game.cards(game.ada, "outpost-1")) == (
        [(1, "electrophoretic-sandworm")],
        None,
    )


@pytest.mark.rule("T4", "ref J5")
@pytest.mark.parametrize(
    ("terms", "escapes"),
    [
        ("", False),
        ("afterburning", True),
        ("dumping fuel", True),
        ("dropping Electroforming", True),
    ],
)
def test_afterburning_and_jettisoning_can_outrun_a_buggy(game, terms, escapes):
    game.rocket(game.ben, "Deimos", [ABLATIVE, "Electroforming"], tanks=2)
    wet = game.wet(game.ben)
    game.ben.do(f"when defence: defend {terms}")
    game.roll(1, 1)
    game.ada.do("attack ben")
    assert (game.shots() == []) == escapes == (game.wet(game.ben) != wet)
    assert game.is_sound()


def test_no_fuel_is_spent_to_no_effect(game):
    game.rocket(game.ben, "Deimos", ["crew"], tanks=3)
    game.ben.do("when defence: defend afterburning dumping fuel")
    game.roll(1)
    game.ada.do("attack ben")
    assert game.wet(game.ben) == "4"


@pytest.mark.rule("T5", "ref J5", "ref J6")
def test_example_2_the_colony_falls_first_and_then_the_factory(game):
    game.stage(game.ben, colonies=["Deimos"])
    game.roll(4, 5, 3, 4)
    game.ada.do("attack ben\nend")
    assert (game.colonies(), game.claim("Deimos").owner, game.score(game.ada)) == ([0], 1, 2)
    assert "colony of Ada at Deimos needs a factory" in game.ben.report()
    game.ben.do("end")
    game.ada.do("attack ben\nend")
    claim = game.claim("Deimos")
    assert (claim.owner, claim.factory, bool(claim.colony), game.colonies()) == (0, True, True, [])
    assert game.is_sound()


@pytest.mark.rule("T5", "ref J6")
def test_a_captured_colony_is_abandoned_after_its_players_next_turn(game):
    game.stage(game.ben, colonies=["Deimos"])
    game.roll(4, 5)
    game.ada.do("attack ben")
    game.next_turn(game.ada)
    assert game.colonies() == [0]
    game.ada.do("end")
    assert (game.colonies(), game.score(game.ada)) == ([], 0)


@pytest.mark.rule("T2", "T5", "ref J3", "ref J6")
@pytest.mark.parametrize("rebuilds", [True, False])
def test_a_colony_outlasts_its_factory_for_a_turn(rebuilds):
    game = Front()
    game.outpost(game.ada, "Deimos", "Mass Driver", PULSED)
    game.stage(game.ben, colonies=["Deimos"])
    game.outpost(game.ben, "Deimos", "CVD Molding", SANDWORM)
    game.ben.do("when defence: hold fire")
    game.roll(4, 5)
    game.ada.do("attack ben targeting factory\nend")
    assert (game.is_factory("Deimos"), game.colonies()) == (False, [1])
    game.ben.do("industrialize\nend" if rebuilds else "end")
    assert (bool(game.claim("Deimos").colony), game.colonies()) == (rebuilds, [])


@pytest.mark.rule("T4", "ref J5")
def test_cards_shield_a_factory_but_tanks_do_not(game):
    game.stage(game.ben, factories=["Deimos"])
    depot = game.outpost(game.ben, "Deimos", "Hall Effect")
    depot.tanks = {"water": 2}
    game.roll(6, 6, 6, 6, 6, 6)
    game.ada.do("attack ben targeting factory")
    assert (game.claim("Deimos").owner, game.hand(game.ben)) == (1, ["crew", "Hall Effect"])
    game.next_turn(game.ada)
    game.ada.do("attack ben targeting tank")
    assert [game.player(c).stacks["outpost-1"].tanks for c in game.chairs] == [{"water": 1}] * 2
    game.next_turn(game.ada)
    game.ada.do("attack ben")
    assert game.claim("Deimos").owner == 0
    assert game.is_sound()


@pytest.mark.rule("T4", "ref J5")
@pytest.mark.parametrize("is_promoted", [True, False])
def test_a_mobile_factory_is_kept_only_with_a_promoted_freighter(game, is_promoted):
    game.stack(game.ben, "freighter", "Near", ["D-Nanotube"])
    game.player(game.ben).stacks["cube-1"] = Stack("cube-1", 1, game.space("Deimos"))
    game.freighter("Far", "Fission GCR" if is_promoted else "Hiiper Beam")
    game.roll(6, 6)
    game.ada.do("attack ben")
    assert game.where(game.ben, "cube-1") is None
    assert game.where(game.ada, "cube-1") == ("Deimos" if is_promoted else None)
    assert game.is_sound()


@pytest.mark.rule("B6", "ref J5")
def test_a_capture_needs_a_disk_and_a_cube(game):
    game.stage(game.ada, factories=SITES[:7], claims=SITES[7:])
    game.stage(game.ben, factories=["Deimos"])
    game.public.last_year = 99
    game.roll(6, 6)
    game.ada.do("attack ben")
    assert (game.claim("Deimos").owner, game.is_factory("Deimos")) == (0, False)
    assert game.ada.decisions() == ["disk"]
    game.ada.do("withdraw claim Mjolnir")
    assert game.is_sound()


@pytest.mark.rule("ref J5.1.2.1", "ref Q2.5.5")
def test_what_lowers_a_buggys_isru_speeds_it_on_the_ground(game):
    game.add(game.ada, "outpost-1", "Von Neumann Santa Claus")
    game.outpost(game.ben, "Deimos", "Project Orion")
    game.roll(1, 1)
    assert "Ada has net thrust 4" in game.ada.do("attack ben").text
