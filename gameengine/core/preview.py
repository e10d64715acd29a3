"""What a draft would do, up to its first reveal. Like `check`, it works on the player's view."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gameengine.core.events import Entry
from gameengine.core.orders import Answer, Order, Query
from gameengine.core.refusals import LineRefused, Refusal
from gameengine.core.ruleset import AnyView, is_legal
from gameengine.core.table import Table

_CODE = re.compile(r"`([^`\n]+)`")


@dataclass(frozen=True)
class Preview:
    # The position after the lines that pass.
    view: AnyView
    entries: Sequence[Entry] = ()
    # The order at which the unknown begins, with its odds, or one that must wait for others.
    stops_at: str = ""
    odds: str = ""
    answers: Sequence[Answer] = ()
    skipped: Sequence[str] = ()
    refused: LineRefused | None = None
    nearest: Sequence[str] = ()


def preview(table: Table, seat: int, lines: list[str], *, is_over: bool = False) -> Preview:
    """With a refused line, it shows the position before that line."""
    receipt = first = table.receive(seat, ["check", *lines], is_over=is_over)
    while receipt.refused and len(receipt.message.typed) > 1:
        typed = receipt.message.typed
        copies = [n for n, line in enumerate(typed) if n and line == receipt.refused.typed]
        receipt = table.receive(seat, typed[: copies[-1] if copies else 1], is_over=is_over)
    trial = receipt.trial
    if trial is None:
        return Preview(table.match.view(seat), refused=first.refused)
    return Preview(
        trial.position.view(seat),
        trial.entries,
        trial.stops_at or trial.waits_at,
        trial.odds,
        receipt.answers,
        first.message.skipped,
        first.refused,
        first.nearest,
    )


def lines_named_in(markdown: str, view: AnyView, handles: tuple[str, ...]) -> dict[str, bool]:
    """The legal orders and the questions that a text suggests. True marks a question."""
    found = {}
    open_kinds = view.rules.open_kinds(view)
    for text in _CODE.findall(markdown):
        try:
            line = view.rules.book.read(text, handles)
        except Refusal:
            continue
        is_order = isinstance(line, Order) and type(line) in open_kinds and is_legal(line, view)
        if is_order or isinstance(line, Query):
            found[text] = not is_order
    return found
