"""A game of Classic Mode that was stored in mid-turn, with the first version of the pack."""

import random
from pathlib import Path

import msgspec

from gameengine.core.match import Match
from gameengine.core.packs import Pack
from gameengine.core.table import Table
from gameengine.games.alien_frontiers import GAME

STORED = Path(__file__).parents[3] / "fixtures" / "alien_frontiers_classic.json"


def test_a_stored_game_opens_and_plays_on_to_the_end():
    stored = msgspec.json.decode(STORED.read_bytes())
    packs = msgspec.convert(stored["packs"], dict[str, Pack])
    rules = GAME.ruleset(stored["players"], stored["options"], packs)
    match = Match.load(rules, stored["snapshot"].encode(), stored["seed"])
    assert rules.scores(match.view(None)) == [4, 3, 5]

    table = Table(match)
    assert table.receive(0, ["undo", "dock 4 5 5 lunar mine"]).applied
    while pending := match.pending():
        assert table.play_bot(pending[0].seat, rng=random.Random(0)).applied
        rules.check_invariants(match.state)
    assert min(player.colonies for player in match.state.public.players) == 0
