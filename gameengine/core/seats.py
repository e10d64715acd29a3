"""The rules know seats, never people. They write `@1`, and names are filled in for the reader."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from string import ascii_lowercase
from typing import Self

from gameengine.core.prose import escape
from gameengine.core.words import words_of

_MARK = re.compile(r"(?<![\w@])@([1-9])(?!\w)")
_CODE = re.compile(r"(^```.*?^```|`[^`\n]*`)", re.DOTALL | re.MULTILINE)
_RESERVED = frozenset({"all", "and", "for", "from", "me", "of", "on", "the", "to"})


def who(seat: int) -> str:
    """How rules text and stored orders name a seat. Seats count from 0, their marks from 1."""
    return f"@{seat + 1}"


@dataclass(frozen=True)
class Names:
    """What the people at a table are called in prose (`shown`) and in orders (`handles`)."""

    shown: tuple[str, ...]
    handles: tuple[str, ...]

    @classmethod
    def of(cls, shown: Sequence[str]) -> Self:
        handles: list[str] = []
        for name in shown:
            handles.append(_free_handle(name, taken=handles))
        twins = {name for name in shown if shown.count(name) > 1}
        distinct = (f"{n} ({h})" if n in twins else n for n, h in zip(shown, handles, strict=True))
        return cls(tuple(distinct), tuple(handles))

    @classmethod
    def anonymous(cls, seats: int) -> Self:
        marks = tuple(who(seat) for seat in range(seats))
        return cls(marks, marks)

    def in_order(self, text: str) -> str:
        return self._replace(text, self.handles)

    def in_text(self, text: str) -> str:
        return self._replace(text, self.shown)

    def in_markdown(self, markdown: str) -> str:
        if "@" not in markdown:
            return markdown
        parts = _CODE.split(markdown)
        return "".join(
            self._replace(part, self.handles if index % 2 else self._escaped)
            for index, part in enumerate(parts)
        )

    @cached_property
    def _escaped(self) -> list[str]:
        return [escape(name) for name in self.shown]

    @staticmethod
    def _replace(text: str, names: Sequence[str]) -> str:
        return _MARK.sub(lambda m: names[int(m[1]) - 1] if int(m[1]) <= len(names) else m[0], text)


def _free_handle(name: str, taken: list[str]) -> str:
    words = [word for word in words_of(name) if word.isalpha()] or ["player"]
    suffixed = (words[0] + ascii_lowercase[n % 26] * (1 + n // 26) for n in count(1))
    for options in ((words[0], "".join(words)), suffixed):
        for handle in options:
            if handle not in taken and handle not in _RESERVED:
                return handle
    raise AssertionError("suffixes never run out")
