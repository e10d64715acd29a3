"""What the bot does in positions of the basic game, and over whole games."""

import pytest

from gameengine.core.simulate import simulate
from gameengine.games.high_frontier import GAME
from tests.support.bots import message, play
from tests.support.high_frontier import Frontier

KIT = ["Hall Effect", "Cat Fusion", "CVD Molding"]


def test_it_launches_a_factory_mission_once_it_can_pay_for_one():
    game = Frontier()
    game.stage(game.ada, water=30, hand=KIT)
    play(game.ada)
    decks = {
        game.rules.components.faces[game.face(n)].deck for n in game.cards(game.ada) if n != "crew"
    }
    assert decks >= {"robonaut", "refinery"}
    assert game.where(game.ada) != "LEO"


def test_it_builds_on_its_claim_and_leaves_a_colony():
    game = Frontier()
    game.stage(game.ada, claims=["Ceres"])
    game.rocket(game.ada, "Ceres", ["crew", *KIT])
    play(game.ada)
    assert game.claim("Ceres").factory
    assert game.claim("Ceres").colony


def test_it_bids_more_for_the_card_that_completes_its_rocket_than_for_one_to_resell():
    def bid(card):
        game = Frontier()
        game.stage(game.ben, water=12, hand=KIT[:2])
        game.on_top("Fluidized Bed")
        game.on_top(card)
        game.ada.do(f"research {card}")
        (line,) = message(game.ben)
        return int(line.split()[3])

    assert bid("CVD Molding") > bid("Rock Splitter") > 0


def test_it_gives_up_a_trip_to_a_site_that_a_rival_has_claimed():
    game = Frontier()
    game.rocket(game.ada, "LEO", KIT, tanks=8)
    game.ada.do("move rocket to Deimos in 5 years with no hazards")
    game.next_turn(game.ada)
    assert "stop rocket trip" not in message(game.ada)
    game.stage(game.ben, claims=["Deimos"])
    assert message(game.ada)[0] == "stop rocket trip"


def test_it_plays_ahead_only_with_plans_on():
    def verbs(plans):
        game = Frontier(options={"plans": plans})
        game.stage(game.ada, water=0, hand=KIT)
        return {line.split()[0] for line in message(game.ada)}

    assert verbs("on") >= {"when", "next"}
    assert not verbs("off") & {"when", "next"}


@pytest.mark.parametrize(
    ("options", "most_waits"),
    [
        ({"auction": "open", "factions": "radical"}, 1.8),
        ({"plans": "on", "quick-start": "on"}, 0.8),
    ],
)
def test_bots_end_a_game_with_few_waits_and_no_refusal(options, most_waits):
    rules = GAME.ruleset(2, options)
    played = simulate(rules, [rules.bot] * 2, "bots", 60)
    assert played.finished
    assert played.refused == 0
    assert played.waits / played.turns <= most_waits
