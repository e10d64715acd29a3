import re
from pathlib import Path

from tests.support.alien_frontiers import Scenario

MANUAL = Path(__file__).parents[4] / "docs" / "alien-frontiers.md"


def test_the_manual_shows_every_order_and_all_its_examples_can_be_read():
    game = Scenario(1, 2, 3, players=3)
    rows = [line for line in MANUAL.read_text("utf-8").splitlines() if line.startswith("|")]
    examples = [text for row in rows for text in re.findall(r"`([^`]+)`", row)]
    orders = [text.partition(": ")[2] or text for text in examples if not text.endswith(": ask")]
    shown = {type(game.rules.book.read(text, game.table.names.handles)) for text in orders}
    assert shown >= set(game.rules.orders)
