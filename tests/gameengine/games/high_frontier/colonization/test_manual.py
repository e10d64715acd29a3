"""The manual shows only orders that the game reads."""

import re

from tests.support.high_frontier import Colonization
from tests.support.manual import DOCS, orders_shown

MANUAL = (DOCS / "colonization.md").read_text(encoding="utf-8")


def test_every_order_in_its_tables_and_examples_is_read():
    orders = MANUAL[MANUAL.index("## Politics") : MANUAL.index("## Rulings")]
    tables, tactics = orders.split("### Tactics")

    def first_cells(text):
        cells = [row.split("|")[1] for row in text.splitlines() if row.startswith("| `")]
        return [order for cell in cells for order in re.findall("`(.+?)`", cell)]

    lines = first_cells(tables) + [f"defend {words}" for words in first_cells(tactics)]
    lines += "".join(re.findall(r"^```\n(.*?)^```", orders, re.DOTALL | re.MULTILINE)).splitlines()
    reader = Colonization("all", 3).table.reader
    message = reader.sort(lines)
    reader.fill(message)
    assert (len(message.typed) > 35, message.skipped) == (True, [])


def test_the_pages_together_show_every_order_and_all_their_examples_can_be_read():
    play = Colonization("all", 3)
    pages = ["high-frontier.md", "high-frontier-flight.md", *DOCS.glob("colonization*.md")]
    shown = orders_shown(play, *pages, fragments=["claim at Ceres"])
    assert set(play.rules.orders) - shown == set()
