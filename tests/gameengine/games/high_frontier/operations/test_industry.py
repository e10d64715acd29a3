"""Factories (H7) and their products (H8)."""

import pytest

from tests.support.high_frontier import Frontier

SIX_SITES = ["Eros", "Ida", "Nyx", "Nysa", "Deimos", "Phobos"]


@pytest.mark.rule("H7", "H8", "E5")
def test_the_un_builds_on_luna_and_ships_its_first_product():
    game = Frontier(factions=["United Nations", "PRC"], printed=True)
    game.stage(game.ada, claims=["Luna: Shackleton"], hand=["Dumbo"])
    game.stack(game.ada, "outpost", "Luna: Shackleton", ["Cat Fusion"])
    game.rocket(game.ada, "Luna: Shackleton", ["CVD Molding"])
    assert "each S factory is now worth 10" in game.ada.do("industrialize").text
    assert game.hand(game.ada) == ["crew", "Dumbo", "CVD Molding", "Cat Fusion Z-pinch Torch"]
    assert game.player(game.ada).stacks == {}
    game.next_turn(game.ada)
    assert "needs a factory of type M" in game.ada.send("produce CVD Molding").text
    game.ada.do("produce Dumbo")
    assert game.cards(game.ada, "freighter") == ["Timberwind"]


@pytest.mark.rule("H7")
@pytest.mark.parametrize(
    ("holder", "holding", "cards", "reason"),
    [
        (0, "claims", ["crew", "CVD Molding"], "one working robonaut"),
        (1, "claims", ["Cat Fusion", "CVD Molding"], "not your claim"),
        (0, "factories", ["Cat Fusion", "CVD Molding"], "a factory already"),
        (0, "claims", ["Cat Fusion", "Nanobot", "CVD Molding"], "Choose the cards"),
    ],
)
def test_what_stops_a_factory(holder, holding, cards, reason):
    game = Frontier()
    game.stage(game.chairs[holder], **{holding: ["Ceres"]})
    game.rocket(game.ada, "Ceres", cards)
    assert reason in game.ada.send("industrialize Ceres").text


@pytest.mark.rule("H7", "D2")
def test_the_named_robonaut_is_used_and_the_fuel_stays_aboard():
    game = Frontier()
    game.stage(game.ada, claims=["Ceres"])
    game.rocket(game.ada, "Ceres", ["Cat Fusion", "Nanobot", "CVD Molding"], tanks=2)
    game.ada.do("industrialize with nanobot")
    assert (game.cards(game.ada), game.wet(game.ada)) == (["Cat Fusion Z-pinch Torch"], "5")
    assert "MET Steamer" in game.hand(game.ada)


@pytest.mark.rule("B6")
def test_a_seventh_factory_takes_the_freighters_cube():
    game = Frontier(4)
    game.stage(game.ada, factories=SIX_SITES, claims=["Ceres"], hand=["Dumbo"])
    game.stack(game.ada, "freighter", "Deimos", ["Ion Drive"])
    game.rocket(game.ada, "Ceres", ["Cat Fusion", "CVD Molding"])
    assert game.ada.send("industrialize").refused_by == "B6"
    game.ada.do("decommission freighter\nindustrialize")
    game.next_turn(game.ada)
    assert game.ada.send("produce Dumbo at Eros into freighter").refused_by == "E5"


@pytest.mark.rule("H8", "E6")
@pytest.mark.parametrize(
    ("words", "stack"),
    [("", "rocket"), ("into freighter", "freighter"), ("into outpost", "outpost-1")],
)
def test_a_product_goes_into_a_stack_at_the_factory(words, stack):
    game = Frontier()
    game.stage(game.ada, factories=["Ceres"], hand=["Hall Effect"])
    game.rocket(game.ada, "Ceres", ["crew"])
    game.ada.do(f"produce Ion Drive {words}")
    assert game.cards(game.ada, stack)[-1] == "Ion Drive"


@pytest.mark.rule("H8")
def test_what_stops_a_product():
    game = Frontier()
    game.stage(game.ada, factories=["Ceres", "Deimos"], hand=["Hall Effect"])
    game.stage(game.ben, factories=["Phobos"])
    game.rocket(game.ada, "HEO", ["Dumbo"])
    for order, reason in {
        "produce Ion Drive": "Name the site: Ceres or Deimos",
        "produce Ion Drive at Phobos": "no factory at Phobos",
        "produce Ion Drive at Ceres into rocket": "is at HEO",
        "produce Ion Drive at Ceres into LEO": "is at LEO",
        "produce crew": "no black side",
    }.items():
        assert reason in game.ada.send(order).text


@pytest.mark.rule("E5")
def test_a_freighter_moves_in_the_turn_of_its_making():
    game = Frontier()
    game.stage(game.ada, factories=["Deimos"], hand=["Hall Effect"])
    orbit = game.rules.board[game.rules.board.ways_out("deimos")[0].end].name
    game.ada.do(f"produce Ion Drive\nmove freighter to {orbit} and pay")
    assert game.where(game.ada, "freighter") == orbit
