import pytest

from tests.support.crafts import Yard

pytestmark = pytest.mark.rule("X1")
RIM = "Luna: Shackleton Polar Rim"


def grounded(modules="bernal", factions=("NASA", "PRC")):
    return Yard(modules, factions, options={"simulation": "ground-start"})


def launched(*cards, at="", **setup):
    game = grounded(**setup)
    game.ada.do("boost Bernal")
    game.add(game.ada, "bernal", *cards, at=at)
    game.next_turn(game.ada)
    return game


def test_the_bernal_starts_in_the_hand_and_goes_to_leo_for_ten():
    game = grounded(factions=("PRC", "Shimizu"))
    assert (game.hand(game.ada), game.where(game.ada, "bernal")) == (["crew", "Red Bernal"], None)
    assert "`boost Bernal` lifts it to LEO for 10 WT" in game.ada.report()
    game.ada.do("boost Bernal, crew")
    assert (game.water(game.ada), game.where(game.ada, "bernal")) == (9, "LEO")
    assert game.cards(game.ada, "bernal") == ["Red Bernal", "crew"]
    assert game.is_sound()


@pytest.mark.parametrize(
    "order",
    ["sell Bernal", "discard Bernal", "offer Ben Bernal for 1 WT", "boost Bernal to rocket",
     "boost crew to rocket and Bernal to LEO"],
)  # fmt: skip
def test_it_goes_nowhere_else(order):
    assert not grounded().ada.send(order).accepted


def test_the_privilege_starts_with_the_boost_and_then_lasts():
    game = grounded()
    assert "launch fees" not in game.ada.do("boost crew").text
    game.next_turn(game.ada)
    game.ada.do("boost Bernal")
    game.add(game.ada, "bernal", at="Hub")
    game.next_turn(game.ben)
    assert "Ada earns 1 WT in launch fees" in game.ben.do("boost crew").text


def test_colonists_wait_for_the_bernal_and_are_safe_in_it():
    game = grounded("bernal,colonist")
    game.stage(game.ada, hand=["Botany Bay", "Hall Effect"])
    assert game.ada.send("boost Botany Bay").refused_by == "X1"
    game.ada.do("boost Bernal, Botany Bay")
    game.event("pad explosion")
    assert len(game.cards(game.ada, "bernal")) == 2
    game.ada.do("boost Hall Effect to Bernal")
    game.event("pad explosion")
    assert "Hall Effect" in game.hand(game.ada)


def test_at_its_home_orbit_it_takes_boosts_and_has_its_privilege():
    game = launched("Mirror Steamer", "Superconducting Adductor", factions=("PRC", "NASA"))
    game.stage(game.ada, hand=["Dumbo"], factories=["Deimos"])
    game.add(game.ada, "bernal", at="Hub")
    game.ada.do("promote Bernal")
    assert "Bernal privilege" not in game.ada.report()
    assert "Move your Bernal to Red Star" in game.ada.report()
    game.ada.do("move Bernal to Red Star")
    game.next_turn(game.ada)
    assert "Bernal privilege" in game.ada.report()
    game.ada.do("boost Dumbo to Bernal")
    assert "Dumbo" in game.cards(game.ada, "bernal")


@pytest.mark.parametrize("is_promoted", [False, True])
def test_a_hazard_destroys_it_unless_it_is_promoted(is_promoted):
    game = launched("Mirror Steamer", at="Hub")
    if is_promoted:
        game.promoted_bernal(game.ada, "Superconducting Adductor")
    game.rolls("hazard", 1)
    game.ada.send("move Bernal to Ruins and roll")
    assert game.where(game.ada, "bernal") == ("Rocks" if is_promoted else None)
    assert ("White Bernal" in game.hand(game.ada)) != is_promoted
    assert game.is_sound()
    assert game.ada.send("boost Bernal").accepted != is_promoted


def test_combat_takes_its_cargo_and_never_the_bernal():
    game = launched("Mirror Steamer", at="Hub", modules="bernal,combat")
    game.politics("War West")
    game.rocket(game.ben, "Hub", ["Neutral Beam", "Flywheel Compulsator"])
    game.rolls("attack", 1, *[6] * 20)
    game.ada.do("when defence: defend\nend")
    game.ben.do("attack ada")
    assert game.cards(game.ada, "bernal") == ["White Bernal"]
    game.next_turn(game.ben)
    game.dice.queued["attack"].insert(0, 1)
    game.ben.send("attack ada")
    assert (game.where(game.ada, "bernal"), game.hand(game.ada)) == (
        "Hub",
        ["crew", "Mirror Steamer"],
    )
    assert game.is_sound()


def test_the_bot_boosts_its_bernal():
    game = grounded("bernal,colonist,endgame")
    game.stage(game.ada, factories=["Ceres"])
    game.table.play_bot(0)
    assert game.where(game.ada, "bernal") == "LEO"


def test_the_ersatz_waits_for_a_dirtside():
    game = launched(at="Hub")
    assert game.ada.send("boost ersatz").refused_by == "X1"
    game.stage(game.ada, water=20, factories=["Deimos"])
    game.next_turn(game.ada)
    game.ada.do("boost ersatz")
    assert game.where(game.ada, "ersatz") == "White Star"


def test_luna_is_open_and_each_operation_there_costs_five_but_digging_water():
    game = grounded()
    game.rocket(
        game.ada, RIM, ["Nanobot", "CVD Molding", "Superconducting Adductor", "Mirror Steamer"]
    )
    game.stage(game.ada, water=4)
    assert game.ada.send("prospect").refused_by == "X1"
    game.stage(game.ada, water=20, hand=["Dumbo"])
    paid = []
    for order in (
        f"prospect {RIM}",
        "refuel",
        "industrialize",
        "refuel",
        "income",
        "produce Dumbo",
    ):
        water = game.water(game.ada)
        game.ada.do(order)
        paid.append(water - game.water(game.ada))
        game.next_turn(game.ada)
    assert paid == [5, 0, 5, 5, -2, 5]


@pytest.mark.parametrize("card", ["Pebble Bed", "Z-Pinch D-T"])
def test_luna_makes_no_reactor_and_nothing_with_one(card):
    game = grounded("bernal,freighter")
    game.stage(game.ada, hand=[card], factories=[RIM, "Eros"])
    assert game.ada.send(f"produce {card} at {RIM}").refused_by == "X1"
    assert game.ada.send(f"produce {card} at Eros").accepted


@pytest.mark.rule("W6")
def test_a_conversion_on_luna_pays_the_fee():
    options = {"simulation": "ground-start", "exomigration": "colonist-futures"}
    game = Yard("bernal,colonist,endgame", options=options)
    game.public.exomigration.legacies.append(game.face("Group Mind"))
    game.stack(game.ada, "outpost", RIM, ["Rental Body Guild"])
    game.stack(game.ben, "outpost", RIM, ["Smart Pets"])
    game.rolls("epic hazard", 6)
    assert "pays the lunar fee of 5 WT" in game.ada.do("convert Smart Pets").text


def test_a_failed_epic_hazard_destroys_it_too():
    game = launched("New Attica", at="Hub", modules="bernal,colonist,endgame")
    game.stack(game.ada, "outpost", "Hub", ["Malcolm", "Svalbard"])
    game.politics("War West")
    game.rolls("epic hazard", 1)
    assert "and fails" in game.ada.send("attempt").text
    assert (game.where(game.ada, "bernal"), "White Bernal" in game.hand(game.ada)) == (None, True)
