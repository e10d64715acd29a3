import pytest

from benchmarks.alien_frontiers import RUNS
from gameengine.core.bots import random_bot
from gameengine.core.simulate import simulate
from gameengine.games.alien_frontiers import GAME
from tests.support.alien_frontiers import BEN, Expanded, Scenario


@pytest.mark.parametrize("players", [2, 4])
def test_random_games_finish(players):
    outcome = simulate(GAME.ruleset(players), [random_bot] * players, "random 0", 300)
    assert (outcome.finished, outcome.refused) == (True, 0)


def test_bots_play_each_turn_in_one_message():
    players = 2
    rules = GAME.ruleset(players)
    outcome = simulate(rules, [rules.bot] * players, "bots", 6)
    assert (outcome.turns, outcome.refused, outcome.waits) == (12, 0, 12)


def test_the_bot_beats_random_play_from_the_second_seat():
    rules = GAME.ruleset(2)
    assert simulate(rules, [random_bot, rules.bot], "duel 1", 100).ranks[0] == 2


def test_the_bot_mines_and_uses_a_card_to_land_the_winning_colony():
    game = Scenario(3, 4, 4, 6, fuel=1, ore=2, tech=["booster-pod"]).settle("lem", 7)
    game.add_ship(BEN, "terraforming", 6).ada.do("auto")
    assert game.match.result().ranks == [1, 2]


def test_the_bot_does_not_end_a_game_that_it_would_lose():
    game = Scenario(4, 4, 4, ore=3).settle("lem", 7)
    for territory in ("pohl", "asimov", "herbert", "heinlein", "bradbury", "van-vogt"):
        game.settle(territory, 0, 1)
    game.ada.do("auto")
    assert game.ben.decisions() == ["turn"]


@pytest.mark.parametrize(
    "begun", ["dock 2 2 2 constructor", "dock 2 3 4 raiders", "dock 4 3 2 artifact"]
)
def test_auto_finishes_a_turn_that_a_player_began(begun):
    game = Scenario(2, 2, 2, 3, 4, ore=3).give(BEN, fuel=2)
    game.ada.do(begun)
    reply = game.ada.do("auto")
    assert game.active == BEN
    assert {entry.by for entry in reply.entries} == {"bot"}


@pytest.mark.parametrize("number", [0, 10, 20, 30, 40])
def test_random_games_with_mixed_options_finish(number):
    assert RUNS["mixed"](number)[f"finished with {2 + number // 10} players"] == 1


def test_the_bot_beats_the_first_bot():
    assert RUNS["against-first"](0)["wins"] == 1


def test_the_bot_discards_a_card_to_turn_its_last_colony_into_a_win():
    game = Scenario(4, 4, 4, ore=3, tech=["data-crystal"]).settle("lem", 7)
    game.give(BEN, tech=["booster-pod", "plasma-cannon"])
    game.settle("pohl", 0, 4).settle("asimov", 0, 1).settle("herbert", 0, 2).ada.do("auto")
    assert (game.match.result().ranks, game.tech()) == ([1, 2], [])


def test_the_bot_uses_new_tech_and_asteroids():
    game = Expanded(
        2, 2, 5, fuel=3, ore=1, tech=["experimental-ftl-drive"], asteroids=["iron-asteroid"]
    )
    assert game.put(BEN, colonies=3).play("auto").me.colonies == 7
