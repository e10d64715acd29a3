import re
from pathlib import Path

import pytest

from tests.support.alien_frontiers import Expanded, Scenario

DOCS = Path(__file__).parents[4] / "docs"
PAGES = ("alien-frontiers.md", "alien-frontiers-expansions.md")


@pytest.mark.parametrize(("position", "pages"), [(Scenario, PAGES[:1]), (Expanded, PAGES)])
def test_the_manual_shows_every_order_and_all_its_examples_can_be_read(position, pages):
    game = position(1, 2, 3, players=3)
    manual = "".join((DOCS / page).read_text("utf-8") for page in pages)
    rows = [line for line in manual.splitlines() if line.startswith("|")]
    examples = [text for row in rows for text in re.findall(r"`([^`]+)`", row)]
    orders = [text.partition(": ")[2] or text for text in examples if not text.endswith(": ask")]
    shown = {
        type(game.rules.book.read(text.removesuffix(" once"), game.table.names.handles))
        for text in orders
    }
    assert shown >= set(game.rules.orders)
