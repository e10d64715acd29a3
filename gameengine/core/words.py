"""Turns typed text into words, so that case, spacing, accents and punctuation do not matter."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

OPENING_QUOTES = '"“”„«»「'
CLOSING_QUOTES = '"“”«»」'

# A minus sign and a question mark stay: "bid -3" and "end?" must not pass for "bid 3" and "end".
_WORD = re.compile(r"@\d+|(?<!\S)[-−–－]\d+|\d+|[^\W\d_]+(?:['’ʻ][^\W\d_]+)*|[?？]")
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064"
    "\u2066-\u2069\u3164\ufeff]"
)
_JOINER_IN_A_WORD = re.compile("(?<=[A-Za-z0-9 ])[\u200c\u200d]+|^[\u200c\u200d]+")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")
_BULLET = re.compile(
    r"^(?:[-*+•◦▪‣·–—]+\s+|[•◦▪‣·]|\(?(?:\d{1,3}|[a-z])[.)]\s+|(?:-|\d{1,3}[.)])(?=[^\W\d_]))"
)


class Word(NamedTuple):
    text: str
    start: int
    end: int


def clean(line: str) -> str:
    """The line without invisible characters, extra spaces, a list bullet or code ticks."""
    visible = _JOINER_IN_A_WORD.sub("", _CONTROL.sub("", _INVISIBLE.sub("", line)))
    text = _BULLET.sub("", " ".join(unicodedata.normalize("NFC", visible).split()))
    return text.strip("`").strip()


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’ʻ").lower()


def split_words(text: str) -> list[Word]:
    return [Word(fold(found[0]), found.start(), found.end()) for found in _WORD.finditer(text)]


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split_words(text))


def unquote(text: str) -> str:
    text = text.lstrip(" :,").rstrip()
    if text[:1] and text[0] in OPENING_QUOTES:
        inner = text[1:].removesuffix(".").rstrip()
        closed = inner[-1:] and inner[-1] in CLOSING_QUOTES
        return (inner[:-1] if closed else text[1:]).strip()
    return text


def join_with(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def count(amount: int, noun: str, plural: str = "") -> str:
    return f"{amount} {noun if amount == 1 else plural or noun + 's'}"
