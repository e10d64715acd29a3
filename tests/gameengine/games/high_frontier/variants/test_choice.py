import re
from pathlib import Path

import pytest

from gameengine.core.bots import random_bot
from gameengine.core.options import OptionError, read_options
from gameengine.core.simulate import simulate
from gameengine.games.high_frontier import GAME
from tests.support.variants import Scenario

PLAYERS = {
    "werners-star": 1,
    "hermes-fall": 1,
    "mars-flotilla": 1,
    "ceo": 1,
    "space-race": 2,
    "alien-invasion": 3,
    "quick-two-player": 2,
    "red-giant": 2,
    "grand-tour": 2,
    "quest-for-glory": 2,
}
MIXES = [
    {"variant": "grand-tour", "alternate-start": "on", "modules": "support"},
    {"variant": "quick-two-player", "fixed-politics": "paleoconservatism", "modules": "settlement"},
]
GUIDE = Path(__file__).parents[5] / "docs" / "high-frontier-variants.md"


def test_a_variant_brings_what_was_left_at_its_default():
    def settled(**given):
        values = read_options(GAME.options, given)
        return values["game"], values["modules"]

    assert settled(variant="hermes-fall") == ("colonization", "support")
    assert settled(variant="ceo", modules="industry,endgame") == (
        "colonization",
        "support,freighter,gw-thruster,endgame",
    )
    assert settled(variant="space-race") == ("basic", "none")


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, "For one player, variant is werners-star, hermes-fall, mars-flotilla"),
        (1, {"variant": "red-giant"}, "Only a solitaire variant can be played alone"),
        (2, {"variant": "ceo"}, "is for 1 player, not 2 (rule V4)"),
        (4, {"variant": "alien-invasion"}, "is for 3 players, not 4"),
        (1, {"variant": "ceo", "modules": "starter"}, "needs the endgame module"),
        (1, {"variant": "hermes-fall", "modules": "support,bernal"}, "without the bernal module"),
        (2, {"variant": "grand-tour", "alternate-start": "on"}, "Try modules=support,freighter"),
        (1, {"variant": "ceo", "quick-start": "on"}, "cannot have quick-start=on: idea turns"),
        (1, {"variant": "werners-star", "fixed-politics": "war"}, "cannot have fixed-politics"),
        (1, {"variant": "mars-flotilla", "factions": "radical"}, "nothing but the patent decks"),
        (2, {"variant": "quick-two-player", "auction": "open"}, "cards have fixed prices"),
        (2, {"alternate-start": "on", "quick-start": "on"}, "either the quick start or"),
        (2, {"choose-faction": "on"}, "is for solitaire games"),
        (2, {"flotilla-refineries": "on"}, "needs variant=mars-flotilla"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(players, options, reason):
    with pytest.raises(OptionError, match=re.escape(reason)):
        GAME.ruleset(players, options)


def test_the_fewest_players_follow_from_the_variant():
    assert {name: GAME.fewest_players({"variant": name}) for name in PLAYERS} == PLAYERS
    assert GAME.fewest_players({"variant": "ceo"}, least=3) == 1
    assert GAME.fewest_players({"variant": "red-giant"}, least=3) == 3


@pytest.mark.parametrize("options", [*({"variant": name} for name in PLAYERS), *MIXES], ids=str)
def test_random_play_meets_no_crash_or_dead_end(options):
    players = GAME.fewest_players(options)
    played = simulate(GAME.ruleset(players, options), [random_bot] * players, "variants", 13)
    assert played.refused == 0
    assert played.finished or played.rounds == 13


@pytest.mark.parametrize("variant", PLAYERS)
def test_every_order_has_help_and_an_example_that_reads(variant):
    rules = GAME.ruleset(PLAYERS[variant], {"variant": variant})
    ours = [kind for kind in rules.orders if ".variants." in kind.__module__]
    for kind in ours:
        assert not kind.__doc__.startswith(f"{kind.__name__}(")
        assert type(rules.book.read(kind.example, ())) is kind
    verbs = {kind.example.split()[0] for kind in ours} - {"end"}
    assert {verb for verb in verbs if f"`{verb}" not in GUIDE.read_text("utf-8")} == set()


def test_a_solitaire_game_that_stops_early_is_no_win():
    game = Scenario("ceo", "ESA")
    result = game.rules.result(game.match.view(None))
    assert (result.ranks, result.shared_outcome) == ([2], "lost")
