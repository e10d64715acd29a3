"""The manual shows only orders that the game reads."""

import re
from pathlib import Path

from tests.support.high_frontier import Frontier

MANUAL = (Path(__file__).parents[4] / "docs" / "high-frontier.md").read_text(encoding="utf-8")


def test_every_order_in_its_tables_and_examples_is_read():
    orders = MANUAL[MANUAL.index("### Operations") : MANUAL.index("### Questions")]
    cells = [row.split("|")[1] for row in orders.splitlines() if row.startswith("| `")]
    lines = [order for cell in cells for order in re.findall("`(.+?)`", cell)]
    lines += "".join(re.findall(r"^```\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)).splitlines()
    reader = Frontier(3, options={"quick-start": "on"}).table.reader
    message = reader.sort(lines)
    reader.fill(message)
    assert (len(message.typed) > 40, message.skipped) == (True, [])
