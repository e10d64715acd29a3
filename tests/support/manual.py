"""Reads the example orders in pages of docs/."""

import re
from contextlib import nullcontext, suppress
from pathlib import Path

from gameengine.core.refusals import Refusal

DOCS = Path(__file__).parents[2] / "docs"
_BLOCK = re.compile(r"^```\w*\n(.*?)^```", re.DOTALL | re.MULTILINE)


def orders_shown(play, *pages, fragments=()):
    """The kinds of order in the pages' code, which must all be readable but for the fragments."""
    manual = "".join((DOCS / page).read_text("utf-8") for page in pages)
    spans = re.findall("`([^`]+)`", _BLOCK.sub("", manual))
    lines = "".join(_BLOCK.findall(manual)).splitlines() + [" ".join(s.split()) for s in spans]
    book, kinds = play.rules.book, set()
    for line in set(lines) - set(fragments):
        verb, _, rest = line.partition(" ")
        # A verb alone may only name its order.
        with nullcontext() if rest else suppress(Refusal):
            if verb in book.verbs:
                kinds.add(type(book.read(line, play.table.names.handles)))
    return kinds
