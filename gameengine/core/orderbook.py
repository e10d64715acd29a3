"""All the lines that one ruleset knows: reads them, writes them and explains a misreading."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rapidfuzz.distance import OSA

from gameengine.core.orders import Line, Order
from gameengine.core.patterns import Pattern, slots_of
from gameengine.core.prose import code
from gameengine.core.refusals import Ambiguous, Unreadable
from gameengine.core.slots import Lexicon, Name, Player, Reading, Slot, Text
from gameengine.core.words import OPENING_QUOTES, join_with, split_words

_END_OF_LINE = "the end of the line"
_MOST_SHOWN = 6
_LONGEST_ORDER_IN_WORDS = 80
_LONGEST_REPAIR_IN_WORDS = 12


class OrderBook:
    def __init__(self, kinds: Iterable[type[Line]], rules: object) -> None:
        self.kinds = tuple(kinds)
        self.lexicon = Lexicon(rules)
        self._by_verb: dict[str, list[tuple[type[Line], Pattern]]] = defaultdict(list)
        for kind in self.kinds:
            for pattern in kind.patterns:
                for verb in sorted(pattern.verbs):
                    self._by_verb[verb].append((kind, pattern))
        self.verbs = frozenset(self._by_verb)
        self._free_text_verbs = {
            verb
            for verb, entries in self._by_verb.items()
            if any(isinstance(s, Text) for kind, _ in entries for s in slots_of(kind).values())
        }
        self.read = lru_cache(maxsize=4096)(self._read)

    def write(self, line: Line) -> str:
        return line.patterns[0].write(line, self.lexicon)

    def kinds_for(self, verb: str) -> list[type[Line]]:
        return list(dict.fromkeys(kind for kind, _ in self._by_verb.get(verb, [])))

    def takes_free_text(self, verb: str) -> bool:
        return verb in self._free_text_verbs

    def repairs(self, text: str, handles: tuple[str, ...]) -> list[str]:
        """Orders that a line would be with another first word, or with a verb before it."""
        words = split_words(text)
        if not words or len(words) > _LONGEST_REPAIR_IN_WORDS:
            return []
        rest = text[words[0].end :]
        near = self.verbs_like(words[0].text)
        # Any sentence fits a verb that takes free text: "Not that one" is no misspelt `note`.
        is_speech = len(words) == 1 or any(mark in rest for mark in OPENING_QUOTES)
        attempts = [verb + rest for verb in near if is_speech or not self.takes_free_text(verb)]
        if len(words) > 1 and not any(word.text in handles for word in words[1:2]):
            others = sorted(self.verbs - self._free_text_verbs)
            attempts += [f"{verb} {text}" for verb in others]
            attempts += [verb + rest for verb in others if len(words) > 2]
        for attempt in attempts:
            if found := self._best_readings(self._reading(attempt, handles)):
                return [self.write(line) for line in found[:_MOST_SHOWN]]
        return []

    def verbs_like(self, word: str) -> list[str]:
        """Verbs one slip of the finger away. Short ones only count with two letters swapped."""
        return [
            verb
            for verb in sorted(self.verbs)
            if OSA.distance(word, verb, score_cutoff=1) == 1
            and (len(verb) > 3 or set(word) == set(verb))
        ]

    def _read(self, text: str, handles: tuple[str, ...]) -> Line:
        reading = self._reading(text, handles)
        found = self._best_readings(reading)
        if not found and text.endswith("?"):
            asked = self._best_readings(self._reading(text.rstrip("? "), handles))
            found = [line for line in asked if not isinstance(line, Order)]
        if len(found) == 1:
            return found[0]
        if found:
            shown = [code(self.write(line)) for line in found[:_MOST_SHOWN]]
            more = ["others"] if len(found) > _MOST_SHOWN else []
            raise Ambiguous(f"That could mean {join_with(shown + more, 'or')}. Which one?")
        raise Unreadable(self._explain(reading))

    def _reading(self, text: str, handles: tuple[str, ...]) -> Reading:
        return Reading(text, split_words(text), self.lexicon, handles)

    def _best_readings(self, reading: Reading) -> list[Line]:
        scored = list(self._readings(reading))
        best = min((looseness for _, looseness in scored), default=0)
        return list(dict.fromkeys(line for line, looseness in scored if looseness == best))

    def _readings(self, reading: Reading) -> Iterator[tuple[Line, int]]:
        verb = reading.word(0)
        if len(reading.words) > _LONGEST_ORDER_IN_WORDS and not self.takes_free_text(verb):
            return
        for _, pattern in self._by_verb.get(verb, []):
            for line, end, looseness in pattern.read(reading, 0):
                if end == len(reading.words):
                    yield line, looseness
                else:
                    reading.miss(end, _END_OF_LINE)

    def _explain(self, reading: Reading) -> str:
        verb = reading.word(0)
        if verb not in self.verbs:
            repairs = [code(text) for text in self.repairs(reading.text, reading.handles)]
            near = repairs or [code(verb) for verb in self.verbs_like(verb)]
            hint = f"Did you mean {join_with(near, 'or')}?" if near else "Send `help` for a list."
            return f"No order starts with {code(verb or reading.text)}. {hint}"
        if reading.stuck_at < 0:
            return "That line is too long to be an order."
        forms = [code(kind.patterns[0].form()) for kind in self.kinds_for(verb)]
        usage = f"The form is {join_with(forms, 'or')}." if len(forms) < 3 else ""
        return " ".join(filter(None, [self._stumble(reading), usage or f"See `help {verb}`."]))

    def _stumble(self, reading: Reading) -> str:
        wanted = list(dict.fromkeys(_describe(item, reading) for item in reading.expected))
        expected = join_with(wanted[:_MOST_SHOWN], "or")
        if reading.stuck_at >= len(reading.words):
            return f"The order stops too soon: it needs {expected}."
        typed = reading.span(reading.stuck_at)
        near = [
            name
            for slot in reading.expected
            if isinstance(slot, Name)
            for name in self.lexicon.of(slot).nearest(typed)
        ]
        rest = code(reading.text[reading.words[reading.stuck_at].start :])
        hint = f" Did you mean {join_with(list(dict.fromkeys(near)), 'or')}?" if near else ""
        return f"I cannot read {rest}: I expected {expected} there.{hint}"


def _describe(expected: Slot | str, reading: Reading) -> str:
    if isinstance(expected, Player):
        return f"a player ({', '.join(reading.handles)})"
    return expected if isinstance(expected, str) else expected.describe()
