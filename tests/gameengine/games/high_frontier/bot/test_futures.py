"""The steps by which the bot comes to a star."""

from tests.support.bots import message, play
from tests.support.colonists import endgame, stars, station

COMET = "Comet Wild 2"
OTHER_LETTERS = ["Hygiea", "Lutetia", "Vesta"]


def at_the_lab(cards=(), factories=OTHER_LETTERS):
    game = endgame("bernal")
    game.stage(game.ada, water=8, factories=[COMET, *factories])
    station(game, game.ada, COMET, cards, promoted=True)
    return game


def test_it_sends_its_bernal_to_its_factory_on_a_science_site():
    game = endgame("bernal")
    game.stage(game.ada, water=30, factories=[COMET])
    station(game, game.ada, cards=["Pebble Bed Fission"])
    lines = play(game.ada)
    assert "promote Orange Bernal" in lines
    assert any(line.startswith(f"move Bernal to {COMET}") for line in lines)


def test_it_makes_a_robot_at_its_lab():
    game = at_the_lab()
    game.stage(game.ada, hand=["Smart Pets"])
    play(game.ada)
    assert {"Smart Pets", "Creeper Neogen"} & set(game.cards(game.ada, "bernal"))


def test_it_seeks_power_to_free_the_robots_and_then_frees_them():
    game = at_the_lab(["Creeper Neogen"])
    for unwanted in ("Malcolm", "Poodle Steam", "Salt-Water Zubrin"):
        game.on_top(unwanted)
    assert message(game.ada)[0].startswith("activism")
    game.politics("Capitalism")
    assert message(game.ada)[0] == "suffrage"


def test_it_attempts_a_future_once_it_is_prepared():
    game = at_the_lab(["Creeper Neogen"])
    game.public.colonization.emancipator = game.ada.seat
    game.rolls("epic hazard", 2)
    play(game.ada)
    assert stars(game) == [("Uplift", game.ada.seat)]


def test_it_does_not_stake_its_lab_on_a_six_while_it_can_still_prepare():
    game = at_the_lab(["Creeper Neogen"], factories=[])
    game.public.colonization.emancipator = game.ada.seat
    assert not any(line.startswith("attempt") for line in message(game.ada))
