"""Builds orders by clicking. The game page and the sandbox both work through it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.http import QueryDict
from django.utils.http import urlencode

from gameengine.core import guidance
from gameengine.core.forms import kinds_with_forms, line_from
from gameengine.core.message import LONGEST_LINE
from gameengine.core.orders import Answer, Line
from gameengine.core.picking import Choice, after_tap, choices_of, settled
from gameengine.core.preview import Preview, preview
from gameengine.core.refusals import Refusal
from gameengine.core.table import Table
from gameengine.core.words import clean
from pbem.mail.reading import split_lines

log = logging.getLogger(__name__)

_MOST_PICKS = 8
_LONGEST_PICK = 80
_LONGEST_QUESTION = 500


@dataclass
class Focus:
    """What the player is in the middle of. It lives in the page's address."""

    picks: list[str] = field(default_factory=list)
    # A question, such as `route to Ceres`.
    ask: str = ""
    # The open form, as the place of its kind in the order book.
    form: str = ""

    @classmethod
    def of(cls, data: QueryDict) -> "Focus":
        return cls(data.getlist("pick"), data.get("ask", ""), data.get("form", ""))

    def __post_init__(self) -> None:
        self.picks = [clean(pick[:_LONGEST_PICK]) for pick in self.picks[:_MOST_PICKS]]
        self.ask, self.form = clean(self.ask[:_LONGEST_QUESTION]), clean(self.form[:4])

    def query(self) -> str:
        values = {"pick": self.picks, "ask": self.ask, "form": self.form}
        return urlencode({name: value for name, value in values.items() if value}, doseq=True)


class Builder:
    def __init__(self, table: Table, seat: int, text: str, *, is_over: bool = False) -> None:
        self.table, self.seat, self.text, self.is_over = table, seat, text, is_over
        self.has_failed = False

    @cached_property
    def preview(self) -> Preview:
        try:
            return preview(self.table, self.seat, split_lines(self.text), is_over=self.is_over)
        except Exception:
            # A stored draft that broke the page would lock its writer out of the game.
            log.exception("The rules failed on a draft")
            self.has_failed = True
            return Preview(self.table.match.view(self.seat))

    @property
    def can_go_on(self) -> bool:
        """Whether the position that a further line would meet is known."""
        return not (self.preview.stops_at or self.preview.refused or self.is_over)

    @cached_property
    def choices(self) -> list[Choice]:
        return choices_of(self.preview.view) if self.can_go_on else []

    def kind_of(self, form: str) -> type[Line] | None:
        kinds = {self.key_of(kind): kind for kind in kinds_with_forms(self.preview.view)}
        return kinds.get(form)

    def key_of(self, kind: type[Line]) -> str:
        return str(self.table.match.rules.book.kinds.index(kind))

    def answer(self, question: str) -> Answer:
        try:
            line = self.table.book.read(question, self.table.names.handles)
        except Refusal as refusal:
            return Answer(str(refusal))
        return guidance.answer(self.preview.view, line, self.table.book)

    def press(self, data: QueryDict) -> tuple[str, Focus]:
        """The draft and the focus after one of the page's buttons."""
        focus = Focus.of(data)
        if "add" in data:
            return self._with(data.get("add", ""), self._lines), Focus()
        if "instead" in data:
            return self._with(data.get("instead", ""), self._without_refused()), Focus()
        if "tap" in data:
            return self._tap(focus, data.get("tap", ""), data.get("asks", ""))
        if "narrow" in data:
            return self._picked(data.get("narrow", "").split("|"))
        if "question" in data:
            return self.text, Focus(ask=data.get("question", ""))
        if "open" in data:
            return self.text, Focus(form=data.get("open", ""))
        match data.get("do"):
            case "fill" if kind := self.kind_of(focus.form):
                return self._fill(kind, data)
            case "back":
                lines = self._without_refused() if self.preview.refused else self._lines[:-1]
                return "\n".join(lines), Focus()
            case "close":
                return self.text, Focus()
        return self.text, focus

    @property
    def _lines(self) -> list[str]:
        return [line for line in self.text.split("\n") if line.strip()]

    def _without_refused(self) -> list[str]:
        lines, refused = self._lines, self.preview.refused
        copies = [n for n, line in enumerate(lines) if refused and clean(line) == refused.typed]
        return [line for n, line in enumerate(lines) if [n] != copies[-1:]]

    def _with(self, line: str, lines: Sequence[str]) -> str:
        return "\n".join([*lines, self.table.names.in_order(clean(line))[:LONGEST_LINE]])

    def _tap(self, focus: Focus, words: str, asks: str) -> tuple[str, Focus]:
        if asks:
            return self.text, Focus([words], asks)
        return self._picked(after_tap(self.choices, focus.picks, words))

    def _picked(self, picks: list[str]) -> tuple[str, Focus]:
        if choice := settled(self.choices, picks):
            return self._with(choice.text, self._lines), Focus()
        return self.text, Focus(picks)

    def _fill(self, kind: type[Line], data: QueryDict) -> tuple[str, Focus]:
        blanks = kind.patterns[0].blanks()
        line = line_from(kind, {b.name: data.getlist(f"field-{b.name}") for b in blanks})
        if kind in self.table.match.rules.orders:
            return self._with(line, self._lines), Focus()
        return self.text, Focus(ask=line)
