import pytest

from gameengine.games.alien_frontiers import GAME
from tests.support.alien_frontiers import ADA, Expanded
from tests.support.playing import Play

HUB = "Colonist Hub"


def crowded(circle, own, **given):
    game = Expanded(1, 2, 3, 4, players=6, **given).put(ADA, circle=own)
    for seat in range(1, 5):
        game.put(seat, circle=circle)
    return game


@pytest.mark.rule("Option: 5 or 6 Players")
def test_six_players_start_with_six_colonies_and_their_allotments():
    players = Play(GAME, 6).public.players
    assert [player.colonies for player in players] == [6] * 6
    assert [player.goods for player in players[4:]] == [(2, 1), (2, 2)]


@pytest.mark.rule(HUB)
def test_the_hub_has_twelve_shared_docks_and_takes_three_ships_of_a_player():
    assert crowded(0, 0).play("dock 1 2 3 hub; !dock 4 hub").me.circle == 3
    game = crowded(0, 0)
    for seat, ships in ((1, 3), (2, 3), (3, 3), (4, 2)):
        game.park(seat, "hub", *[1] * ships)
    assert game.play("!dock 1 2 hub; dock 1 hub; !dock 2 hub").me.circle == 1


@pytest.mark.rule(HUB)
def test_a_colony_passes_a_full_circle_but_cannot_stop_on_it():
    game = crowded(3, 2)
    assert "dock 1 2 colonist hub" in game.ada.choices()
    assert game.play("!dock 1 hub; dock 1 2 hub").me.circle == 4


@pytest.mark.rule(HUB)
def test_with_every_launch_circle_taken_a_colony_launches_from_the_sixth_at_once():
    crowded(7, 6).play("!dock 1 hub")
    game = crowded(7, 6, fuel=1, ore=1).play("dock 1 hub; colony lem")
    assert (game.on("lem")[ADA], game.goods(), game.me.circle) == (1, (0, 0), 0)
