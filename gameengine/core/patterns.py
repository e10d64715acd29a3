"""An order's pattern gives its parser, its written form and its help line.

`dock {ships} [at|on] {facility} [with {card}]`: `{field}` is read by the slot that annotates the
field, `a|b` are synonyms and `[...]` is optional. An optional group without a field is filler and
is never written. Neighbouring optional groups with fields may be typed in any order.
"""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

from gameengine.core.slots import Found, Lexicon, Reading, Slot
from gameengine.core.words import fold

_TOKEN = re.compile(r"\[|\]|\{\w+\}|[^\s\[\]{}]+")
# Bounds the work on a line whose short names can be read in very many ways.
_MOST_ATTEMPTS = 2000

_Values = tuple[tuple[str, Any], ...]
_Match = tuple[_Values, int, int]


@dataclass(frozen=True)
class _Literal:
    written: str
    spellings: frozenset[str]


@dataclass(frozen=True)
class _Field:
    name: str
    slot: Slot


@dataclass(frozen=True)
class _Optional:
    groups: "tuple[tuple[_Node, ...], ...]"


_Node = _Literal | _Field | _Optional


@dataclass(frozen=True)
class Blank:
    name: str
    slot: Slot
    # The pattern's own words before it, such as "up to".
    lead: str
    is_optional: bool


class Pattern:
    def __init__(self, source: str, target: Any) -> None:
        self.source = source
        self._target = target
        self._defaults = {field.name: field.default for field in dataclasses.fields(target)}
        self._nodes = _compile(iter(_TOKEN.findall(source)), slots_of(target))

    @property
    def verbs(self) -> frozenset[str]:
        first = self._nodes[0]
        if not isinstance(first, _Literal):
            raise TypeError(f"The pattern {self.source!r} must start with a word.")
        return first.spellings

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        matches = _match(self._nodes, reading, start)
        for _, (values, end, looseness) in zip(range(_MOST_ATTEMPTS), matches, strict=False):
            yield self._target(**dict(values)), end, looseness

    def write(self, value: object, lexicon: Lexicon) -> str:
        return " ".join(self._write(self._nodes, value, lexicon))

    def form(self) -> str:
        return _form(self._nodes)

    def blanks(self) -> list[Blank]:
        """Its fields, in the order in which they are written."""
        return list(_blanks(self._nodes, is_optional=False))

    def fill(self, words: Mapping[str, str]) -> str:
        """The line with these words for its fields. An optional group with none is left out."""
        return " ".join(filter(None, _fill(self._nodes, words)))

    def _write(self, nodes: tuple[_Node, ...], value: object, lexicon: Lexicon) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, _Literal):
                yield node.written
            elif isinstance(node, _Field):
                yield node.slot.write(getattr(value, node.name), lexicon)
            else:
                for group in node.groups:
                    if any(getattr(value, name) != self._defaults[name] for name in _names(group)):
                        yield from self._write(group, value, lexicon)


class Part(Slot):
    """A small dataclass inside an order, with patterns of its own. The first one is written."""

    def __init__(self, label: str, target: type, *sources: str) -> None:
        self.label = label
        self._patterns = [Pattern(source, target) for source in sources]

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        for pattern in self._patterns:
            yield from pattern.read(reading, start)

    def write(self, value: object, lexicon: Lexicon) -> str:
        return self._patterns[0].write(value, lexicon)

    def form(self) -> str:
        return self._patterns[0].form()

    def blanks(self) -> list[Blank]:
        return self._patterns[0].blanks()


class Either(Slot):
    """One of several parts, told apart by their types."""

    def __init__(self, label: str, parts: dict[type, Slot]) -> None:
        self.label = label
        self._parts = parts

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        for part in self._parts.values():
            yield from part.read(reading, start)

    def write(self, value: object, lexicon: Lexicon) -> str:
        return self._parts[type(value)].write(value, lexicon)


def slots_of(target: type) -> dict[str, Slot]:
    return _slots_of(target)


@cache
def _slots_of(target: type) -> dict[str, Slot]:
    return {
        name: extra
        for name, hint in get_type_hints(target, include_extras=True).items()
        for extra in getattr(hint, "__metadata__", ())
        if isinstance(extra, Slot)
    }


def _compile(tokens: Iterator[str], slots: dict[str, Slot]) -> tuple[_Node, ...]:
    nodes: list[_Node] = []
    for token in tokens:
        if token == "]":
            break
        if token == "[":
            group = _compile(tokens, slots)
            last = nodes[-1] if nodes else None
            if isinstance(last, _Optional) and _names(group) and _names(last.groups[-1]):
                nodes[-1] = _Optional((*last.groups, group))
            else:
                nodes.append(_Optional((group,)))
        elif token.startswith("{"):
            nodes.append(_Field(token[1:-1], slots[token[1:-1]]))
        else:
            spellings = token.split("|")
            nodes.append(_Literal(spellings[0], frozenset(map(fold, spellings))))
    return tuple(nodes)


def _names(nodes: tuple[_Node, ...]) -> list[str]:
    names = [node.name for node in nodes if isinstance(node, _Field)]
    for node in nodes:
        if isinstance(node, _Optional):
            names += [name for group in node.groups for name in _names(group)]
    return names


def _blanks(nodes: tuple[_Node, ...], *, is_optional: bool) -> Iterator[Blank]:
    lead: list[str] = []
    for node in nodes:
        if isinstance(node, _Literal):
            lead.append(node.written)
        elif isinstance(node, _Field):
            yield Blank(node.name, node.slot, " ".join(lead), is_optional)
            lead = []
        else:
            for group in node.groups:
                yield from _blanks(group, is_optional=True)


def _fill(nodes: tuple[_Node, ...], words: Mapping[str, str]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, _Literal):
            yield node.written
        elif isinstance(node, _Field):
            yield words.get(node.name, "")
        else:
            for group in node.groups:
                if any(words.get(name) for name in _names(group)):
                    yield from _fill(group, words)


def _match(nodes: tuple[_Node, ...], reading: Reading, start: int) -> Iterator[_Match]:
    if not nodes:
        yield (), start, 0
        return
    for values, end, looseness in _match_one(nodes[0], reading, start):
        for more, last, more_looseness in _match(nodes[1:], reading, end):
            yield values + more, last, looseness + more_looseness


def _match_one(node: _Node, reading: Reading, start: int) -> Iterator[_Match]:
    if isinstance(node, _Literal):
        if reading.word(start) in node.spellings:
            yield (), start + 1, 0
        else:
            reading.miss(start, f"`{node.written}`")
    elif isinstance(node, _Field):
        for value, end, looseness in node.slot.read(reading, start):
            yield ((node.name, value),), end, looseness
    else:
        for index, group in enumerate(node.groups):
            others = _Optional(node.groups[:index] + node.groups[index + 1 :])
            if _names(group) or _starts_filler(group, reading.word(start)):
                yield from _match((*group, others), reading, start)
        yield (), start, 0


def _starts_filler(group: tuple[_Node, ...], word: str) -> bool:
    """Filler is only tried when it is there, so that no error text asks for it."""
    return not isinstance(group[0], _Literal) or word in group[0].spellings


def _form(nodes: tuple[_Node, ...]) -> str:
    parts = []
    for node in nodes:
        if isinstance(node, _Literal):
            parts.append(node.written)
        elif isinstance(node, _Field):
            parts.append(node.slot.form())
        else:
            parts += [f"[{_form(group)}]" for group in node.groups if _names(group)]
    return " ".join(parts)
