"""A Colonization game with all modules, stored in the middle of an auction before there were
variants. If this fails, give the new state a default or the pack an upgrade."""

import random
from pathlib import Path

import msgspec

from gameengine.core.bots import random_bot
from gameengine.core.match import Match
from gameengine.core.packs import Pack
from gameengine.core.table import Table
from gameengine.games.high_frontier import GAME

STORED = Path(__file__).parents[3] / "fixtures" / "high_frontier_colonization.json"


def test_a_stored_colonization_game_opens_and_plays_on():
    stored = msgspec.json.decode(STORED.read_bytes())
    packs = msgspec.convert(stored["packs"], dict[str, Pack])
    rules = GAME.ruleset(stored["players"], stored["options"], packs)
    match = Match.load(rules, stored["snapshot"].encode(), stored["seed"])
    assert rules.scores(match.view(None)) == [0, 2, 0]
    assert "Hellas Basin" in rules.position(match.view(1))

    table, rng = Table(match), random.Random(0)
    assert table.receive(1, ["bid up to 5"]).applied
    assert "catalyzed-fission-scintillator" in match.state.public.players[1].hand
    while match.state.progress.round < 36:
        assert table.play_bot(match.pending()[0].seat, random_bot, rng).applied
        rules.check_invariants(match.state)
