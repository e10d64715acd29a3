"""Finds a thing by its name or by any unambiguous short form of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from gameengine.core.words import words_of

# Maps an id to its name, or to its name followed by other accepted names.
NameTable = Mapping[str, str | Sequence[str]]

EXACT, WHOLE_WORDS, PREFIXES = 0, 1, 2
_SHORTEST_PREFIX = 2
_LIKENESS_FOR_A_SUGGESTION = 70


class Variant(str):
    """A name whose first word must be typed, because the rest is the name of something else."""


class Vocabulary:
    def __init__(self, table: NameTable) -> None:
        self.names: dict[str, str] = {}
        self.longest = 1
        self._exact: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._by_start: dict[str, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
        self._variants: set[tuple[str, ...]] = set()
        for key, given in table.items():
            spellings = [given] if isinstance(given, str) else list(given)
            self.names[key] = str(spellings[0])
            self._variants.update(words_of(name) for name in spellings if isinstance(name, Variant))
            for words in dict.fromkeys(words_of(spelling) for spelling in spellings):
                self._exact[words].append(key)
                self.longest = max(self.longest, len(words))
                for start in {word[:_SHORTEST_PREFIX] for word in words}:
                    self._by_start[start].append((words, key))

    def find(self, typed: tuple[str, ...]) -> tuple[list[str], int]:
        """The ids that fit best, and how loosely they fit."""
        if typed in self._exact:
            return self._exact[typed], EXACT
        entries = self._by_start.get(typed[0][:_SHORTEST_PREFIX], [])
        entries = [e for e in entries if e[0][0] == typed[0] or e[0] not in self._variants]
        for looseness in (WHOLE_WORDS, PREFIXES):
            found = [key for words, key in entries if _abbreviates(typed, words, looseness)]
            if found:
                return list(dict.fromkeys(found)), looseness
        return [], PREFIXES

    def nearest(self, typed: tuple[str, ...]) -> list[str]:
        scores: dict[str, float] = {}
        for words, keys in self._exact.items():
            likeness = max(
                fuzz.ratio(" ".join(typed[:length]), spelling)
                for length in range(1, min(len(typed), len(words)) + 1)
                for spelling in (" ".join(words), *(word for word in words if len(word) > 3))
            )
            if likeness >= _LIKENESS_FOR_A_SUGGESTION:
                scores[self.names[keys[0]]] = max(likeness, scores.get(self.names[keys[0]], 0))
        best = max(scores.values(), default=0)
        return sorted(name for name, score in scores.items() if score >= best - 5)[:4]


def _abbreviates(typed: tuple[str, ...], name: tuple[str, ...], looseness: int) -> bool:
    remaining = iter(name)
    return all(any(_fits(short, word, looseness) for word in remaining) for short in typed)


def _fits(short: str, word: str, looseness: int) -> bool:
    if short == word:
        return True
    may_shorten = looseness == PREFIXES and len(short) >= _SHORTEST_PREFIX and short.isalpha()
    return may_shorten and word.startswith(short)
