"""Reads the lines of a message into orders, questions, standing orders and plans."""

import re
from dataclasses import dataclass, field

from gameengine.core.common import (
    Auto,
    CancelPlan,
    CancelStandingOrder,
    Check,
    Undo,
)
from gameengine.core.decisions import Topic
from gameengine.core.desk import ASK, Fallback, Queued, ScriptLine, StandingOrder
from gameengine.core.events import Author
from gameengine.core.orderbook import OrderBook
from gameengine.core.orders import Line, Order, Request
from gameengine.core.pleasantries import is_pleasantry
from gameengine.core.prose import code
from gameengine.core.refusals import Ambiguous, LineRefused, Refusal, Unreadable
from gameengine.core.slots import Name
from gameengine.core.words import CLOSING_QUOTES, clean, join_with, words_of

MOST_LINES = 200
LONGEST_LINE = 2000
MOST_PLANNED_TURNS = 20

_TAKE_ANY_WORDS = frozenset({"say", "tell", "note", "help"})
_PLAN = re.compile(r"next\s*turn\s*:", re.IGNORECASE)
_FALLBACK = re.compile(r"if\s*failed\b\s*[:,]?", re.IGNORECASE)
_EXPIRY = re.compile(
    r"(?:[\s,]+(once)|[\s,]+for\s+([1-9]\d{0,2})\s+(?:turn|round|year)s?)[\s.]*$", re.IGNORECASE
)
# A comment, a quote or a line that is struck out is no order, whatever it says.
_SET_ASIDE = ("#", "//", ">", "~~")
_JOINS = re.compile(r"((?:[,.]\s*|\s+(?=and\s|then\s))(?:and\s+)?(?:then\s+)?)", re.IGNORECASE)
_SEMICOLON_AFTER_QUOTE = re.compile(rf"(?<=[{CLOSING_QUOTES}])\s*;")


@dataclass
class Message:
    # The lines that count as orders, as typed.
    typed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    script: list[ScriptLine] = field(default_factory=list)
    plan: list[list[ScriptLine]] = field(default_factory=list)
    standing: list[StandingOrder] = field(default_factory=list)
    cancels: list[CancelPlan | CancelStandingOrder] = field(default_factory=list)
    # Queries, `status`, `options` and `help`.
    questions: list[Line] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    is_check: bool = False


class MessageReader:
    def __init__(self, book: OrderBook, topics: dict[str, Topic], handles: tuple[str, ...]) -> None:
        self._book = book
        self._topics = topics
        self._handles = handles

    def sort(self, lines: list[str]) -> Message:
        """Tells orders from greetings, without reading the orders yet."""
        message = Message()
        for line in filter(None, map(clean, lines)):
            in_bounds = len(message.typed) + len(message.skipped) < 2 * MOST_LINES
            is_order = not in_bounds or self.looks_like_order(line[:LONGEST_LINE])
            (message.typed if is_order else message.skipped).append(line)
        return message

    def fill(self, message: Message) -> None:
        """Reads the sorted lines. Raises `LineRefused` at the first one that it cannot read."""
        if len(message.typed) > MOST_LINES or len(message.skipped) >= 2 * MOST_LINES:
            reason = f"A message holds at most {MOST_LINES} lines. Send the rest separately."
            raise LineRefused(message.typed[-1][:80] if message.typed else "", Unreadable(reason))
        for typed in message.typed:
            try:
                self._add(message, typed)
            except Refusal as refusal:
                raise LineRefused(typed, self._as_several(typed) or refusal) from None

    def _as_several(self, line: str) -> Refusal | None:
        """For orders that are strung together as in a sentence."""
        first, *rest = _JOINS.split(line[:LONGEST_LINE])
        orders = [first]
        for join, part in zip(rest[::2], rest[1::2], strict=True):
            if "".join(words_of(part)[:1]) in self._book.verbs:
                orders.append(part)
            else:
                orders[-1] += join + part
        if len(orders) < 2 or not all(map(self._reads, orders)):
            return None
        apart = code("; ".join(orders))
        return Unreadable(f"Write one order to a line, or put `;` between them: {apart}.")

    def looks_like_order(self, line: str) -> bool:
        words = () if line.startswith(_SET_ASIDE) else words_of(line)
        if not words or (len(words) == 1 and words[0] in self._handles and not self._reads(line)):
            return False
        if is_pleasantry(line):
            return self._holds_an_order(line)
        if words[0] in self._book.verbs or _FALLBACK.match(line) or _PLAN.match(line):
            return True
        if words[0] == "when":
            return self._topic(words[1:]) is not None or (":" in line and len(words) < 12)
        if words[:2] == ("next", "turn"):
            return len(words) > 2 and words[2] in self._book.verbs
        if self._book.verbs_like(words[0]) and any(word.isdecimal() for word in words[1:2]):
            return True
        return bool(self._book.repairs(line.split(";")[0], self._handles))

    def reads_exactly(self, line: str) -> bool:
        """Whether the line is an order to its last word. Talk proves nothing: any words fit it."""
        verb = "".join(words_of(line)[:1])
        if verb not in self._book.verbs - _TAKE_ANY_WORDS | {"when", "next", "if"}:
            return False
        try:
            self._add(Message(), line)
        except Refusal:
            return False
        return True

    def _holds_an_order(self, line: str) -> bool:
        """As "Sorry, end" does."""
        return any(map(self._reads, [line, *re.split(r"[,.!:]\s", line)[1:]]))

    def _reads(self, line: str) -> bool:
        try:
            self._book.read(line, self._handles)
        except Refusal:
            return False
        return True

    def _add(self, message: Message, text: str) -> None:
        if len(text) > LONGEST_LINE:
            raise Unreadable(f"A line holds at most {LONGEST_LINE} characters.")
        while text := text.strip(" ;"):
            if found := _PLAN.match(text):
                return self._add_planned_turn(message, text[found.end() :])
            if _FALLBACK.match(text):
                return message.script.extend(self._script(text, Author.PLAYER))
            first, text = self._split(text)
            if words_of(first)[:2] == ("next", "turn"):
                raise Unreadable("A plan needs a colon, as in `next turn: auto`.")
            if words_of(first)[:1] == ("when",):
                message.standing.append(self._standing_order(first))
            elif words_of(first):
                self._add_line(message, first)
        return None

    def _add_planned_turn(self, message: Message, text: str) -> None:
        lines = self._script(text, Author.PLAN)
        if not any(isinstance(line, Queued) for line in lines):
            raise Unreadable("A plan needs orders after the colon, with `;` between them.")
        if len(message.plan) == MOST_PLANNED_TURNS:
            raise Unreadable(f"A plan holds at most {MOST_PLANNED_TURNS} turns.")
        message.plan.append(lines)

    def _add_line(self, message: Message, text: str) -> None:
        line = self._book.read(text, self._handles)
        if isinstance(line, Order | Undo | Auto):
            message.script.append(Queued(self._book.write(line), text))
        elif isinstance(line, Check):
            message.is_check = True
        elif isinstance(line, CancelPlan | CancelStandingOrder):
            message.cancels.append(line)
        elif isinstance(line, Request):
            message.requests.append(line)
        else:
            message.questions.append(line)

    def _split(self, text: str) -> tuple[str, str]:
        """The first order and the rest. A semicolon inside what somebody says is just text."""
        verb = "".join(words_of(text)[:1])
        if self._book.takes_free_text(verb) and verb != "help":
            first, *rest = _SEMICOLON_AFTER_QUOTE.split(text, maxsplit=1)
            return first, "".join(rest)
        first, _, others = text.partition(";")
        return first.strip(), others

    def _script(self, text: str, by: Author) -> list[ScriptLine]:
        """Orders with semicolons between them. `if failed:` takes all that follows it."""
        main, *fallback = _FALLBACK.split(text, maxsplit=1)
        lines: list[ScriptLine] = [self._queued(part, by) for part in _parts(main)]
        for rest in fallback:
            parts = _parts(rest)
            if not parts:
                raise Unreadable("Say what to do then: `if failed: end` or `if failed: continue`.")
            continues = words_of(parts[-1]) == ("continue",)
            orders = parts[:-1] if continues else parts
            lines.append(Fallback(tuple(self._queued(part, by) for part in orders), continues))
        return lines

    def _queued(self, text: str, by: Author) -> Queued:
        line = self._book.read(text, self._handles)
        if not isinstance(line, Order | Auto):
            raise Unreadable(f"{code(text)} cannot wait for later. Put it on a line of its own.")
        return Queued(self._book.write(line), text, by)

    def _topic(self, words: tuple[str, ...]) -> tuple[Topic, tuple[str, ...]] | None:
        for topic in self._topics.values():
            for name in map(words_of, (topic.kind, *topic.synonyms)):
                if words[: len(name)] == name:
                    return topic, words[len(name) :]
        return None

    def _standing_order(self, text: str) -> StandingOrder:
        found = self._topic(words_of(text.partition(":")[0])[1:])
        if found is None or ":" not in text:
            forms = [code(f"when {t.kind}: {t.examples[0]}") for t in self._topics.values()]
            raise Unreadable(
                f"A standing order looks like {join_with(forms, 'or')}."
                if forms
                else "This game has no standing orders."
            )
        topic = found[0]
        head, answer = self._split_at_answer(text)
        standing = StandingOrder(topic.kind, ASK)
        while limit := _EXPIRY.search(answer):
            standing.once |= bool(limit[1])
            standing.rounds = int(limit[2] or standing.rounds)
            answer = answer[: limit.start()]
        subject = (self._topic(words_of(head)[1:]) or found)[1]
        if subject:
            standing.subject, standing.subject_name = self._subject(topic, subject)
        if words_of(answer) not in ((ASK,), (ASK, "me")):
            standing.answer = self._answer(topic, answer.strip())
        return standing

    def _split_at_answer(self, text: str) -> tuple[str, str]:
        """Names may hold colons too, so the answer starts at the first colon before a verb."""
        colons = [index for index, letter in enumerate(text) if letter == ":"]
        starts = self._book.verbs | {ASK}
        pieces = zip(colons, text.split(":")[1:], strict=True)
        before_verb = (i for i, piece in pieces if "".join(words_of(piece)[:1]) in starts)
        colon = next(before_verb, colons[-1])
        return text[:colon], text[colon + 1 :]

    def _subject(self, topic: Topic, words: tuple[str, ...]) -> tuple[str, str]:
        slot: Name | None = topic.subjects
        words = words[1:] if words[0] in ("of", "for", "at", "on") else words
        if slot is None or not words:
            raise Unreadable(f"Write it as `when {topic.kind}: {topic.examples[0]}`.")
        vocabulary = self._book.lexicon.of(slot)
        keys, _ = vocabulary.find(words)
        if len(keys) == 1:
            return keys[0], vocabulary.names[keys[0]]
        if keys:
            names = [vocabulary.names[key] for key in keys[:6]]
            raise Ambiguous(f"That could mean {join_with(names, 'or')}. Which one?")
        near = vocabulary.nearest(words)
        hint = f" Did you mean {join_with(near, 'or')}?" if near else ""
        raise Unreadable(f"I cannot read {code(' '.join(words))} as {slot.describe()}.{hint}")

    def _answer(self, topic: Topic, text: str) -> str:
        line = self._book.read(text, self._handles) if words_of(text) else None
        if not isinstance(line, Order) or topic.kind not in line.answers:
            examples = join_with([code(example) for example in (*topic.examples, ASK)], "or")
            raise Unreadable(f"That does not answer `when {topic.kind}`. Try {examples}.")
        return self._book.write(line)


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split(";") if words_of(part)]
