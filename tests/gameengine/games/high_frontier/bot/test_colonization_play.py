"""What the bot does in positions of Colonization, and over whole games."""

import pytest

from gameengine.core.simulate import simulate
from gameengine.games.high_frontier import GAME
from tests.support.bots import message, play
from tests.support.high_frontier import Colonization

ROCKET = ["Hall Effect", "Flywheel Tractor", "CVD Molding"]


def test_it_takes_along_the_supports_that_its_cards_need_and_no_others():
    game = Colonization("support")
    game.stage(
        game.ada, water=34, hand=[*ROCKET, "Solar Stirling", "Mo / Li Heat Pipe", "Project Orion"]
    )
    for deck in game.public.decks.values():
        deck.top = ""
    lines = message(game.ada)
    (boost,) = [line for line in lines if line.startswith("boost")]
    assert "Solar Stirling" in boost
    assert "Heat Pipe" in boost
    assert "Orion" not in boost
    assert any(line.startswith("move rocket") for line in lines)


def test_it_gives_budget_cuts_a_card_that_it_does_not_need():
    game = Colonization()
    game.stage(game.ada, hand=[*ROCKET, "Rock Splitter"])
    game.event("budget cuts")
    assert message(game.ada) == ["lose Rock Splitter"]


def test_the_last_player_of_a_year_answers_its_event_and_no_more():
    game = Colonization()
    game.event("election")
    assert message(game.ben) == ["abstain"]


def test_it_votes_down_a_policy_that_bars_research():
    game = Colonization()
    game.politics("Paleoconservatism")
    game.event("election")
    play(game.ada)
    game.ben.do("abstain")
    assert game.public.colonization.politics == "Centrist"


def test_it_calls_an_election_for_the_points_of_power_in_the_last_year():
    game = Colonization(factions=["Shimizu", "ESA"])
    game.stage(game.ada, water=9)
    game.public.last_year = 1
    play(game.ada)
    game.ben.do("abstain")
    assert game.public.colonization.politics == "Capitalism"


def test_it_stops_at_a_recruit_to_see_who_is_drawn():
    game = Colonization("support,colonist")
    game.stage(game.ada, water=6)
    assert play(game.ada) == ["recruit"]
    assert message(game.ada)[0].startswith("select ")


def test_it_uses_a_colonists_extra_operation():
    game = Colonization("support,colonist")
    game.stack(game.ada, "leo", "LEO", ["Malcolm"])
    game.public.last_year = 1
    game.stage(game.ada, water=0)
    assert play(game.ada) == ["income", "income", "end"]


@pytest.mark.parametrize(
    ("options", "most_waits"),
    [({"modules": "all,-endgame"}, 2.5), ({"modules": "none", "plans": "on"}, 1.2)],
)
def test_bots_end_a_game_with_few_waits_and_no_refusal(options, most_waits):
    rules = GAME.ruleset(2, {"game": "colonization", **options})
    played = simulate(rules, [rules.bot] * 2, "bots", 60)
    assert played.finished
    assert played.refused == 0
    assert played.waits / played.turns <= most_waits


def test_it_makes_no_black_cards_only_to_fly_them_home():
    game = Colonization()
    game.stage(game.ada, hand=["Cermet NERVA", "Flywheel Tractor"], water=0, factories=["Hertha"])
    assert not any(line.startswith("produce") for line in message(game.ada))
