import pytest

from tests.support.crafts import Yard


@pytest.fixture
def game():
    game = Yard("bernal")
    game.stage(game.ada, factories=["Hertha"])
    game.add(game.ada, "bernal", at="Hub")
    return game


@pytest.mark.rule("Q5")
def test_the_rulebooks_two_martian_dirtsides_hold_seven_drops():
    game = Yard("bernal", board=None)
    game.stage(game.ada, factories=["Arsia Mons Caves", "Hellas Basin", "Deimos"])
    game.add(game.ada, "bernal", at="LMO")
    assert "Buried Glaciers (hydration 7)." in game.ada.report()


@pytest.mark.rule("Q5", "ref I11.4")
@pytest.mark.parametrize(
    ("where", "stack", "space"),
    [
        ("into Bernal", "bernal", "Hub"),
        ("into outpost", "outpost-1", "Hertha"),
        ("into freighter beside Bernal", "freighter", "Hub"),
    ],
)
def test_a_product_appears_at_the_factory_or_the_bernal(game, where, stack, space):
    game.stage(game.ada, hand=["Magnetic Nozzle"])
    game.ada.do(f"produce Magnetic Nozzle {where}")
    assert (game.cards(game.ada, stack)[-1], game.where(game.ada, stack)) == (
        "Magnetic Nozzle",
        space,
    )


@pytest.mark.rule("Q5", "P3")
def test_a_freighter_is_built_beside_it_only_from_a_dirtside():
    game = Yard("bernal,freighter")
    game.stage(game.ada, factories=["Hertha"], hand=["Fission-Heated Steam"])
    assert game.ada.send("produce Fission-Heated Steam beside Bernal").refused_by == "H8"
    game.promoted_bernal(game.ada, "Flywheel Compulsator", "Dumbo", at="Hub")
    game.ada.do("produce Fission-Heated Steam beside Bernal\nload Dumbo to freighter")
    assert game.where(game.ada, "freighter") == "Hub"


@pytest.mark.rule("H5", "Q5", "ref I8.1.4")
@pytest.mark.parametrize(
    ("order", "gauge"),
    [
        ("refuel Bernal", "8 tanks of water"),
        ("refuel Bernal dirt", "20 tanks of dirt"),
        ("refuel", "8 tanks of water"),
    ],
)
def test_a_dirtside_refuels_it_or_a_rocket_beside_it(game, order, gauge):
    game.rocket(game.ada, "Hub", ["Dumbo"])
    assert f"{gauge} at Hub from the factory at Hertha" in game.ada.do(order).text


@pytest.mark.rule("H5", "ref I8.1.4")
def test_a_borrowed_factory_is_no_dirtside():
    game = Yard("bernal")
    game.stage(game.ben, factories=["Hertha"])
    game.add(game.ada, "bernal", at="Hub")
    game.ada.do("offer ben 1 WT for use of Hertha")
    game.ben.do("accept 1")
    assert game.ada.send("refuel Bernal").refused_by == "H5"


@pytest.mark.rule("H5", "S2", "ref I8.1.4")
def test_each_dirtside_of_the_letter_gives_one_tank_of_isotope():
    game = Yard("bernal,gw-thruster")
    game.stage(game.ada, factories=["Huya", "Mjolnir", "Karin A", "Karin B"])
    game.add(game.ada, "bernal", at="Far")
    game.rocket(game.ada, "Far", ["Salt-Water Zubrin"])
    assert "2 tanks of isotope" in game.ada.do("refuel isotope").text


@pytest.mark.rule("Q9", "ref I6.3")
@pytest.mark.parametrize(
    ("space", "price"), [("Red Star", 10), ("Near", 10), ("Hub", 0), ("Middle", 0)]
)
def test_it_buys_at_home_or_with_a_dirtside_of_another_letter(game, space, price):
    game.stage(game.ada, factories=["Mjolnir"])
    game.add(game.ada, "bernal", "Magnetic Nozzle", at=space)
    assert game.ada.send("sell Magnetic Nozzle").refused_by == (None if price else "Q9")
    assert (game.water(game.ada), game.hand(game.ada)) == (20 + price, [])


@pytest.mark.rule("Q9", "ref D11")
def test_the_rulebooks_sale_of_a_freighter_to_a_rival():
    game = Yard("bernal,freighter", factions=["ESA", "NASA"], board=None)
    game.stage(game.ada, water=1, factories=["Laocoon"])
    game.stage(game.ben, factories=["Arsia Mons Caves"])
    game.add(game.ben, "bernal", at="LMO")
    game.freighter("LMO", "Rotary Dirt Launcher")
    assert "must agree first" in game.ada.send("sell Rotary Dirt Launcher").text
    game.ada.do("offer ben 1 WT for use of Bernal")
    game.ben.do("accept 1")
    game.ada.do("sell Rotary Dirt Launcher")
    assert (game.water(game.ada) - 1, game.water(game.ben) - 4) == (9, 1)
    assert game.hand(game.ada) == ["Rotary Dirt Launcher"]
    assert game.is_sound()
