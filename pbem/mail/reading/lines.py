"""A line of a mail, and how sure we can be that it is an order."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from gameengine.core.words import OPENING_QUOTES, clean
from pbem.mail.reading.reply import Unclear

# Both are far beyond any reply with its quote, and they bound the time that reading takes.
MOST_CHARACTERS = 400_000
MOST_TEXT_LINES = 5000
_MOST_JUDGED = 600
_LONGEST_JUDGED = 2000
_LONGEST_PLAIN_ORDER_IN_WORDS = 16

TOO_LONG = "Your message is too long for me to read. Send just your orders, in a short reply."

_QUOTE_MARKS = re.compile(r"[\s\ufeff\u200b]*+(?:[A-Z]{1,3}(?=> ))?((?:[>＞|│›]\s*+)*+)")
_TALK = re.compile(r"(?:say|tell|note) (?!(?:us|me|hello|no|your|that)\b)", re.IGNORECASE)
_ORDER_SHAPE = re.compile(
    rf"\w+(?: \w+)?:? [{OPENING_QUOTES}]|(?:next turn|if failed|when [^:]{{1,60}}):", re.IGNORECASE
)
CONTACT = re.compile(r"https?:|www\.|\w@\w|\+\d\d|\d{3}[ .-]?\d{3}| \| |\.(?:com|org|net)\b")
_CLAUSE = re.compile(r"[^\W\d], [^\W\d]")
_PROSE = re.compile(
    r"\b(?:i|my|me|you|your|our|us|we|is|are|was|be|it|this|these|that|not|but|if|out|before"
    r"|please|nothing|never|always|e-?mails?|attachments?|viruses)\b|!|\w[.?] \w",
    re.IGNORECASE,
)


@dataclass
class Line:
    raw: str = ""
    # How many quotes hold it, as far as marks or elements show.
    depth: int = 0
    # Its length as sent, if a client may have broken it. Otherwise 0.
    width: int = 0
    # Whether format=flowed says that it goes on in the next line.
    flows: bool = False
    is_heading: bool = False
    # Whether the client put it in its element for signatures.
    in_signature: bool = False

    @cached_property
    def text(self) -> str:
        return clean(self.raw)


def split_quote_marks(raw: str) -> tuple[int, str]:
    found = _QUOTE_MARKS.match(raw)
    if not found or not found[1]:
        return 0, raw
    return len("".join(found[1].split())), raw[found.end() :]


def filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.text]


class Judge:
    """Puts lines to the game's test for orders, once each, and only so many."""

    def __init__(self, is_order: Callable[[str], bool], is_exact: Callable[[str], bool]) -> None:
        self._is_order = is_order
        self._is_exact = cache(is_exact)
        self._known = {"": False}

    def is_order(self, text: str) -> bool:
        text = text[:_LONGEST_JUDGED]
        if text not in self._known:
            if len(self._known) > _MOST_JUDGED:
                raise Unclear(TOO_LONG)
            self._known[text] = self._is_order(text)
        return self._known[text]

    def starts_with_verb(self, text: str) -> bool:
        """The game also owns up to near misses, such as an order without its first word."""
        verb = "".join(text.split()[:1]).rstrip(".;")
        is_known = _ORDER_SHAPE.match(text) or text.rstrip(".") == verb
        return self.is_order(text) and bool(is_known or self.is_order(f"{verb} zz zz"))

    def is_plain_order(self, text: str) -> bool:
        """An order, and no sentence of a signature or notice that happens to start like one."""
        return not self.is_prose(text) and self.is_order(text)

    def is_prose(self, text: str) -> bool:
        """An order may hold commas, small words or an address, so the game has the last word."""
        return reads_as_prose(text) and not self._is_exact(text[:_LONGEST_JUDGED])


def is_talk(text: str) -> bool:
    return bool(_TALK.match(text))


def reads_as_prose(text: str) -> bool:
    if _ORDER_SHAPE.match(text):
        return False
    if CONTACT.search(text):
        return True
    is_a_list = ";" in text or " via " in text
    rambles = text.count(" ") >= _LONGEST_PLAIN_ORDER_IN_WORDS or _CLAUSE.search(text)
    return not is_talk(text) and bool((rambles and not is_a_list) or _PROSE.search(text))
