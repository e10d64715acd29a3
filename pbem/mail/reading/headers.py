"""Splits the headers from a body, and looks them up without parsing the ones nobody asks for."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import collapse_rfc2231_value

from pbem.mail.reading.decoding import decode_text

_LONGEST_BLOCK = 256 * 1024
_LONGEST_VALUE = 8000
_LONGEST_PARAMETERS = 1000
_MOST_REPEATS = 20

_BLANK_LINE = re.compile(rb"(?:\A|\n)\r?\n")
_FIELD = re.compile(rb"[!-9;-~]{1,80}:")
_FIELD_LINES = re.compile(rb"(?:(?:[!-9;-~]{1,80}:|[ \t]+\S)[^\n]*+\n?)*+")
_MAIL_FIELD = re.compile(
    rb"^(?:(?:from|to|delivered-to):[^\n@]{0,200}@|(?:return-path|received|message-id|subject"
    rb"|mime-version|auto-submitted|content-[a-z-]{1,30}|x-[a-z-]{1,60}):)",
    re.IGNORECASE | re.MULTILINE,
)
_VALUE = re.compile(rb"[^\n]*+(?:\n[ \t][^\n]*+)*+")


class Headers:
    def __init__(self, block: bytes = b"") -> None:
        self._block = b"\n" + block
        self._lowered = self._block.lower()

    def __bool__(self) -> bool:
        return len(self._block) > 1

    def __contains__(self, name: str) -> bool:
        return bool(self.all(name))

    def all(self, name: str) -> list[str]:
        marker, at = f"\n{name}:".encode(), 0
        values: list[str] = []
        while len(values) < _MOST_REPEATS and (at := self._lowered.find(marker, at)) >= 0:
            at += len(marker)
            found = _VALUE.match(self._block, at, at + _LONGEST_VALUE)
            values.append(" ".join(_text(found[0] if found else b"").split()))
        return values

    def get(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def keyword(self, name: str) -> str:
        """The value without its parameters and comments, in lower case."""
        return re.split(r"[;( ]", self.get(name), maxsplit=1)[0].lower()

    def parameters(self, name: str) -> dict[str, str]:
        holder = Message()
        holder[name] = self.get(name)[:_LONGEST_PARAMETERS]
        try:
            pairs = holder.get_params([], header=name)[1:]
            return {key.lower(): collapse_rfc2231_value(value) for key, value in reversed(pairs)}
        except (TypeError, ValueError):
            return {}


def split_message(raw: bytes) -> tuple[Headers, bytes]:
    """Like `split_part`, but a text that does not start with mail headers is all body."""
    text = raw.lstrip(b"\r\n")
    if text.startswith(b"From ") and _FIELD.match(text, text.find(b"\n") + 1):
        text = text.partition(b"\n")[2]
    opening = _FIELD_LINES.match(text, 0, _LONGEST_BLOCK)
    if opening and _MAIL_FIELD.search(opening[0]):
        return split_part(text)
    return Headers(), raw


def split_part(raw: bytes) -> tuple[Headers, bytes]:
    """A stray line among the headers stays there. A body needs no blank line before it."""
    blank = _BLANK_LINE.search(raw, 0, _LONGEST_BLOCK)
    end = blank.start() if blank else min(len(raw), _LONGEST_BLOCK)
    fields = _FIELD_LINES.match(raw, 0, end)
    if fields and 0 < fields.end() < end:
        last = max((found.start() for found in _MAIL_FIELD.finditer(raw, 0, end)), default=0)
        fields = _FIELD_LINES.match(raw, last, end)
    stop = fields.end() if fields else 0
    return Headers(raw[:stop]), raw[blank.end() if blank and stop == end else stop :]


def decode_words(value: str) -> str:
    """Decodes RFC 2047 encoded words, and leaves broken ones as they are."""
    pieces = re.split(r"(=\?[^?\s]+\?[bqBQ]\?[^?]*\?=)", re.sub(r"\?= =\?", "?==?", value))
    text = "".join(_word(piece) if index % 2 else piece for index, piece in enumerate(pieces))
    return " ".join(re.sub("[\0-\x1f\x7f\ud800-\udfff]", " ", text).split())


def _word(encoded: str) -> str:
    try:
        data, label = decode_header(encoded)[0]
    except (HeaderParseError, ValueError):
        return encoded
    return decode_text(data, label or "latin-1") if isinstance(data, bytes) else data


def _text(value: bytes) -> str:
    try:
        return value.replace(b"\0", b"").decode()
    except UnicodeError:
        return value.replace(b"\0", b"").decode("cp1252", "replace")
