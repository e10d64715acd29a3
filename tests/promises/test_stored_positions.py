"""Games in progress with any option play on. `tools.store_positions` makes the fixtures."""

import pytest

from gameengine.core.bots import random_bot
from gameengine.core.game import find_game
from gameengine.core.match import Match
from gameengine.core.report import Briefing, Status, write_report
from gameengine.core.table import Table
from tools.store_positions import POSITIONS, SEED, Positions


def stored_setups():
    for file in sorted(POSITIONS.iterdir()):
        stored = Positions.read(file)
        for number, setup in enumerate(stored.setups):
            name = f"{file.name} {number} {setup.game} {setup.options.get('variant', '')}"
            yield pytest.param(setup, stored.packs[setup.game], id=name.strip())


@pytest.mark.parametrize(("setup", "packs"), list(stored_setups()))
def test_a_stored_position_is_reported_and_plays_on(setup, packs):
    rules = find_game(setup.game).ruleset(setup.players, setup.options, packs)
    assert setup.snapshots
    for snapshot in setup.snapshots:
        table = Table(Match.load(rules, bytes(snapshot), SEED))
        view = table.match.view(table.match.pending()[0].seat)
        assert write_report(view, table.names, Briefing(), []).status is Status.YOUR_MOVE
        for _ in range(3):
            for decision in table.match.pending()[:1]:
                assert table.play_bot(decision.seat, random_bot).refused is None
                rules.check_invariants(table.match.state)
