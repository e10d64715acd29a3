"""The free market (H3) and boosting (H4)."""

import pytest

from tests.support.high_frontier import Frontier


@pytest.mark.rule("H3")
def test_a_patent_sells_for_five_and_goes_under_its_deck():
    game = Frontier()
    game.stage(game.ada, water=0, hand=["Mirror Steamer"])
    assert game.ada.send("sell crew").refused_by == "H3"
    assert "has not been produced" in game.ada.send("sell Colliding Beam").text
    game.ada.do("Sell Mirror Steamer.")
    assert (game.water(game.ada), game.hand(game.ada)) == (5, ["crew"])
    assert game.public.decks["thruster"].under == ["mirror-steamer"]


@pytest.mark.rule("H3")
@pytest.mark.parametrize(("factories", "price"), [(["Ceres"], 10), (["Ceres", "Deimos"], 8)])
def test_a_black_card_sells_in_leo_for_its_letter_and_returns_to_the_hand(factories, price):
    game = Frontier()
    game.stage(game.ben, factories=factories)
    game.stack(game.ada, "freighter", "LEO", ["Ion Drive"])
    game.ada.do("sell Ion Drive")
    assert (game.water(game.ada), game.hand(game.ada)) == (4 + price, ["crew", "Hall Effect"])
    assert game.cards(game.ada, "freighter") is None


@pytest.mark.rule("H3")
@pytest.mark.parametrize(("card", "at"), [("Ion Drive", "HEO"), ("Hall Effect", "LEO")])
def test_other_cards_in_space_do_not_sell(card, at):
    game = Frontier()
    game.stage(game.ada, factories=["Ceres"])
    game.rocket(game.ada, at, [card])
    assert game.ada.send(f"sell {card}").refused_by == "H3"


@pytest.mark.rule("H4", "E3", "H9")
def test_a_boost_costs_its_mass():
    game = Frontier()
    game.stage(game.ada, water=3, hand=["Mirror Steamer", "Cat Fusion"])
    assert (
        "You have 3 WT, and need 4" in game.ada.send("boost crew, mirror steamer, cat fusion").text
    )
    game.stage(game.ada, water=4)
    game.ada.do("boost crew mirror steamer cat fusion")
    assert game.cards(game.ada, "leo") == ["crew", "Mirror Steamer", "Cat Fusion Z-pinch Torch"]
    assert (game.water(game.ada), game.hand(game.ada)) == (0, [])


@pytest.mark.rule("H4", "B1")
def test_a_black_side_cannot_be_boosted():
    game = Frontier()
    game.stage(game.ada, hand=["Hall Effect"])
    assert "only a factory" in game.ada.send("boost Ion Drive").text


@pytest.mark.rule("H4")
def test_a_boost_reaches_the_rocket_only_in_leo():
    game = Frontier()
    game.stage(game.ada, hand=["Hall Effect"])
    game.rocket(game.ada, "HEO", ["Dumbo"])
    assert "is at HEO" in game.ada.send("boost thruster to rocket").text
    game.ada.do("decommission rocket\nboost hall effect to the rocket")
    assert (game.where(game.ada), game.cards(game.ada)) == ("LEO", ["Hall Effect"])


def test_many_long_names_are_read_as_one_order():
    names = [
        "Solar-Pumped MHD Exciplex Laser", "Cat Fusion Z-pinch Torch", "Phase-Locked Diode Laser",
        "Blackbody-Pumped Laser", "Atomic Layer Deposition", "Free Electron Laser",
        "Basalt Fiber Spinning", "Photon Kite Sail",
    ]  # fmt: skip
    game = Frontier()
    game.stage(game.ada, water=40, hand=names)
    assert not game.ada.send(f"boost {' '.join(names)} to nowhere").accepted
    game.ada.do(f"boost {' '.join(names)}")
    assert game.cards(game.ada, "leo") == names
