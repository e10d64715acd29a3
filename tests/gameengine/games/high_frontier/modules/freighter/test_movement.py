import pytest

from tests.support.crafts import Yard


def in_one_move(game, destination, craft="freighter"):
    return game.ada.send(f"move {craft} to {destination} in 1 year and pay").accepted


def with_freighter(at, *cards, **more):
    game = Yard("freighter", **more)
    game.freighter(at, *cards)
    return game


@pytest.mark.rule("P4")
def test_it_makes_one_burn_a_year_and_cannot_use_its_cargo():
    game = with_freighter("Hub", "Rotary Dirt Launcher", "Dumbo")
    assert not in_one_move(game, "Middle")
    assert not game.ada.send("move freighter to Middle using Dumbo").accepted
    game.ada.do("move freighter to Middle")
    game.next_turn(game.ada)
    game.ada.do("fly freighter")
    assert game.where(game.ada, "freighter") == "Middle"


@pytest.mark.rule("P4")
@pytest.mark.parametrize(
    ("card", "push", "reached", "too_far"),
    [
        ("HIIPER", [], "Middle", "Far"),
        ("HIIPER", ["Io: Loki Patera"], "Far", "Ceres Edge"),
        ("Z-Pinch D-T", ["Io: Loki Patera"], "Near", "Middle"),
    ],
)
def test_a_powersat_adds_one_and_a_push_factory_two_if_it_is_pushable(card, push, reached, too_far):
    game = with_freighter("Hub", card, factions=["ESA", "PRC"])
    game.stage(game.ada, factories=push)
    assert not in_one_move(game, too_far)
    assert in_one_move(game, reached)


@pytest.mark.rule("P4")
@pytest.mark.parametrize(("card", "turns"), [("Magnetic Mirror", True), ("HIIPER", False)])
def test_a_cruiser_has_free_pivots(card, turns):
    game = with_freighter("Hub", card)
    assert in_one_move(game, "Zigzag") == turns


@pytest.mark.rule("G3", "P4")
def test_it_needs_a_factory_to_land():
    game = with_freighter("Hub", "Poodle Steam")
    game.stage(game.ada, claims=["Phobos"], factories=["Deimos"])
    assert not in_one_move(game, "Phobos")
    assert in_one_move(game, "Deimos")
    assert game.water(game.ada) == 16


@pytest.mark.rule("ref H4.1.7")
@pytest.mark.parametrize(
    ("card", "start", "goal", "arrives"),
    [
        ("Poodle Steam", "Deimos", "Far", True),
        ("Poodle Steam", "Hub", "Middle", False),
        ("Antiproton Sail", "Far Belt", "Middle", True),
        ("Antiproton Sail", "Far Belt", "Far", False),
        ("Antiproton Sail", "Hub", "Middle", False),
    ],
)
def test_some_gain_tmps_from_where_they_start(card, start, goal, arrives):
    game = with_freighter(start, card)
    game.stage(game.ada, factories=["Deimos"])
    assert in_one_move(game, goal) == arrives


@pytest.mark.rule("ref Q2.10.2")
@pytest.mark.parametrize("card", ["Fission GCR", "Magnetic Mirror"])
def test_two_land_by_themselves_but_their_small_cubes_do_not(card):
    game = Yard("freighter")
    game.stage(game.ada, factories=["Deimos"])
    game.freighter("Hub", card)
    game.ada.do("move freighter to Hertha")
    assert (game.where(game.ada, "freighter"), game.water(game.ada)) == ("Hertha", 20)
    game.ada.do("mobilize Deimos")
    assert not in_one_move(game, "Hertha", "mobile factory 1")


@pytest.mark.rule("ref Q2.10.1")
@pytest.mark.parametrize(
    ("card", "last", "beyond"),
    [("Inflatable", "Ceres Edge", "Jupiter Edge"), ("Archimedes", "Jupiter Edge", "Saturn Edge")],
)
def test_the_solar_heated_ones_need_a_push_factory_to_go_far(card, last, beyond):
    game = with_freighter("Far", card)
    assert game.ada.send(f"move freighter to {beyond}").refused_by == "ref Q2.10.1"
    assert in_one_move(game, last)
    game.stage(game.ada, factories=["Io: Loki Patera"])
    game.next_turn(game.ada)
    assert in_one_move(game, beyond)


@pytest.mark.rule("K2", "P7")
def test_a_belt_spares_the_fragment_sail_but_not_its_cargo():
    game = with_freighter("Hub", "Fission Fragment Sail", "Photon Tether Rectenna")
    game.rolls("radiation", 6)
    game.ada.send("move freighter to Beyond and roll")
    assert game.cards(game.ada, "freighter") == ["Fission Fragment Sail"]


@pytest.mark.rule("K2", "P7")
def test_a_belt_that_takes_the_card_strands_the_cargo():
    game = with_freighter("Hub", "Z-Pinch D-T", "Dumbo")
    game.rolls("radiation", 5)
    game.ada.send("move freighter to Beyond and roll")
    assert game.where(game.ada, "outpost-1") == "Far Belt"
    assert game.where(game.ada, "freighter") is None
    assert game.is_sound()


@pytest.fixture
def tug():
    game = with_freighter("Hub", "Z-Pinch D-T", "MET Steamer")
    game.rocket(game.ada, "Hub", ["Mirror Steamer"], tanks=2)
    game.ada.do("tow freighter")
    return game


@pytest.mark.rule("P4", "ref G1.3")
def test_a_towed_freighter_adds_its_mass_and_goes_along(tug):
    assert (tug.player(tug.ada).stacks["rocket"].dry, tug.wet(tug.ada)) == (6, "8")
    assert tug.ada.send("move freighter to Near").refused_by == "P4"
    tug.ada.do("move rocket to Near using Mirror Steamer\nrelease freighter")
    assert tug.where(tug.ada, "freighter") == "Near"
    assert tug.player(tug.ada).stacks["rocket"].dry == 1
    assert not tug.ada.send("move freighter to Middle").accepted
    assert tug.is_sound()


@pytest.mark.rule("P4", "ref K3")
def test_a_towed_freighter_shares_its_supports(tug):
    tug.add(tug.ada, "rocket", "Ablative Plate")
    assert "on Z-Pinch D-T" in tug.ada.do("move rocket to Near using Ablative Plate").text


@pytest.mark.rule("P4", "F5")
def test_a_crash_takes_what_is_towed(tug):
    tug.rolls("hazard", 1)
    tug.ada.send("move rocket to Ruins and roll")
    assert tug.player(tug.ada).stacks == {}
    assert tug.is_sound()


@pytest.mark.rule("P4", "ref H1.2")
def test_what_has_moved_or_is_too_heavy_cannot_be_towed_away():
    game = with_freighter("Near", "KESTS", "Project Orion", "CVD Molding")
    game.rocket(game.ada, "Hub", ["Mirror Steamer"], tanks=3)
    assert game.ada.send("tow freighter").refused_by == "P4"
    game.ada.do("move freighter to Hub")
    assert game.ada.send("tow freighter").refused_by == "Glossary, Dry Mass"
    game.ada.do("unload freighter\ntow freighter")
    assert "has already moved" in game.ada.send("move rocket to Red Star").text


@pytest.mark.rule("P4", "ref Q2.10")
@pytest.mark.parametrize(
    ("card", "pivots"),
    [
        ("Fission-Heated Steam", 0), ("Fission GCR", 0), ("Fission Fragment", 1), ("Antiproton", 4),
        ("HIIPER", 1), ("Magnetic Mirror", 3), ("Inflatable", 0), ("Archimedes", 0), ("Poodle", 0),
        ("D-Nanotube", 0), ("Rotary", 0), ("KESTS", 0), ("Z-Pinch D-T", 1), ("Z-Pinch 3He", 2),
    ],
)  # fmt: skip
def test_each_side_of_each_card_turns_as_often_as_it_has_free_pivots(card, pivots):
    board = "T1, T2, T3, T4, T5 = hohmann\nLEO - T1! - T2! - T3! - T4! - T5! - T6"
    game = with_freighter("LEO", card, board=board)
    assert not in_one_move(game, f"T{pivots + 2}")
    assert in_one_move(game, f"T{pivots + 1}")
