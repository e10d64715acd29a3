"""The kinds of value that an order can hold. Each reads itself from words and writes itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from gameengine.core.seats import who
from gameengine.core.vocabulary import EXACT, PREFIXES, NameTable, Vocabulary
from gameengine.core.words import Word, unquote, words_of

# A value, the index of the word after it, and how loosely the words fitted.
Found = tuple[Any, int, int]


class Lexicon:
    """The vocabularies of one ruleset, each built when it is first needed."""

    def __init__(self, rules: object) -> None:
        self._rules = rules
        self._vocabularies: dict[Name, Vocabulary] = {}

    def of(self, slot: "Name") -> Vocabulary:
        if slot not in self._vocabularies:
            table = slot.table(self._rules) if callable(slot.table) else slot.table
            self._vocabularies[slot] = Vocabulary(table)
        return self._vocabularies[slot]


@dataclass
class Reading:
    """One line being read. It remembers the furthest point of failure, for the error text."""

    text: str
    words: list[Word]
    lexicon: Lexicon
    handles: tuple[str, ...]
    stuck_at: int = -1
    expected: "list[Slot | str]" = field(default_factory=list)

    def word(self, index: int) -> str:
        return self.words[index].text if index < len(self.words) else ""

    def span(self, start: int, end: int | None = None) -> tuple[str, ...]:
        return tuple(word.text for word in self.words[start:end])

    def miss(self, index: int, expected: "Slot | str") -> None:
        if index > self.stuck_at:
            self.stuck_at, self.expected = index, []
        if index == self.stuck_at and expected not in self.expected:
            self.expected.append(expected)


class Slot(ABC):
    label: str

    @abstractmethod
    def read(self, reading: Reading, start: int) -> Iterator[Found]: ...

    @abstractmethod
    def write(self, value: Any, lexicon: Lexicon) -> str: ...

    def form(self) -> str:
        return f"<{self.label}>"

    def describe(self) -> str:
        return f"{'an' if self.label[0].lower() in 'aeiou' else 'a'} {self.label}"


class Number(Slot):
    def __init__(self, label: str = "number", least: int = 0, most: int = 999) -> None:
        self.label, self.least, self.most = label, least, most

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        word = reading.word(start)
        if word.isdecimal() and len(word) < 10 and self.least <= int(word) <= self.most:
            yield int(word), start + 1, EXACT
        else:
            reading.miss(start, self)

    def write(self, value: int, lexicon: Lexicon) -> str:
        return str(value)

    def describe(self) -> str:
        what = f"a number of {self.label}" if self.label.endswith("s") else super().describe()
        return f"{what} ({self.least} to {self.most})"


class Name(Slot):
    """An id, typed as a name. The table may be a function of the ruleset, to read its packs."""

    def __init__(self, label: str, table: NameTable | Callable[[Any], NameTable]) -> None:
        self.label, self.table = label, table

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        vocabulary = reading.lexicon.of(self)
        missed = True
        for end in range(min(len(reading.words), start + vocabulary.longest), start, -1):
            keys, looseness = vocabulary.find(reading.span(start, end))
            for key in keys:
                missed = False
                yield key, end, looseness
        if missed:
            reading.miss(start, self)

    def write(self, value: str, lexicon: Lexicon) -> str:
        return lexicon.of(self).names[value]

    def form(self) -> str:
        if not callable(self.table) and len(self.table) <= 2:
            return "|".join(Vocabulary(self.table).names.values())
        return super().form()


class Flag(Slot):
    """True when its words are there. It belongs in an optional group: `[{afterburn}]`."""

    def __init__(self, *spellings: str) -> None:
        self.label = spellings[0]
        self._spellings = [words_of(spelling) for spelling in spellings]

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        for words in self._spellings:
            if reading.span(start, start + len(words)) == words:
                yield True, start + len(words), EXACT
        reading.miss(start, self)

    def write(self, value: bool, lexicon: Lexicon) -> str:
        return self.label

    def form(self) -> str:
        return self.label

    def describe(self) -> str:
        return f"`{self.label}`"


class Player(Slot):
    """A seat, typed as a player's name."""

    label = "player"

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        word = reading.word(start)
        found = [
            (seat, start + 1, EXACT if word in (handle, who(seat)) else PREFIXES)
            for seat, handle in enumerate(reading.handles)
            if word in (handle, who(seat)) or (len(word) > 1 and handle.startswith(word))
        ]
        if not found:
            reading.miss(start, self)
        yield from found

    def write(self, value: int, lexicon: Lexicon) -> str:
        return who(value)


class Text(Slot):
    """The rest of the line, as typed, with or without quotation marks."""

    def __init__(self, label: str = "text") -> None:
        self.label = label

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        text = unquote(reading.text[reading.words[start - 1].end :])
        if text:
            yield text, len(reading.words), EXACT
        else:
            reading.miss(start, self)

    def write(self, value: str, lexicon: Lexicon) -> str:
        return f'"{value}"'

    def form(self) -> str:
        return f'"<{self.label}>"'

    def describe(self) -> str:
        return f"some {self.label}"


class Many(Slot):
    """A tuple of one or more values, with or without commas and `and` between them."""

    def __init__(self, item: Slot, most: int = 12, separator: str = " ") -> None:
        self.item, self.most, self.separator, self.label = item, most, separator, item.label

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        return self._read(reading, start, self.most)

    def _read(self, reading: Reading, start: int, most: int) -> Iterator[Found]:
        # Splitting costs a little, so that "mars hellas" is one name before it is two.
        for value, end, looseness in self.item.read(reading, start):
            yield (value,), end, looseness
            if most > 1 and end < len(reading.words):
                following = end + (reading.word(end) in ("and", *self.separator.split()))
                for rest, last, rest_looseness in self._read(reading, following, most - 1):
                    yield (value, *rest), last, looseness + rest_looseness + 1

    def write(self, value: tuple[Any, ...], lexicon: Lexicon) -> str:
        return self.separator.join(self.item.write(item, lexicon) for item in value)

    def form(self) -> str:
        return f"{self.item.form()}..."
