from gameengine.games.interstellar import GAME
from tests.support.manual import orders_shown
from tests.support.playing import Play


def test_the_manual_shows_every_order_and_all_its_examples_can_be_read():
    play = Play(GAME, 3)
    assert set(play.rules.orders) - orders_shown(play, "interstellar.md") == set()
