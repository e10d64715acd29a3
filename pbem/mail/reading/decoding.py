"""Turns bytes into text, when their label may be missing or wrong."""

import codecs
import re

from charset_normalizer import from_bytes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Clients name a charset and then use its larger successor.
_SUCCESSORS = {
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "iso8859-11": "cp874",
    "tis-620": "cp874",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "big5": "cp950",
    "iso2022_jp": "iso2022_jp_ext",
}
_ALIASES = {"windows-874": "cp874", "windows-31j": "cp932", "unicode-1-1-utf-7": "utf-7"}
# Python also has codecs that are no charsets, such as "punycode" and "unicode-escape".
_CHARSET = re.compile(r"utf-[78]|cp\d|iso|koi8|mac|euc|gb|big5|shift|hz|tis")
_GUESSES = ["cp1252", "cp1250", "cp1251", "koi8_r", "cp1253", "cp932", "gb18030", "cp949", "cp950"]
_SAMPLE = 8192
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4}|(?:[\x81-\x9f][\x40-\xfc]){3}")
_CENTRAL_EUROPEAN = re.compile(rb"[a-z][\xb3\xb9\xbf\x9f][a-z]|[\x8d\x8f\x9d]")
_MAC_ROMAN = re.compile(rb"[a-z][\x87-\x89\x8d-\x90\x9f][a-z]|[a-z]\x8e|[a-z]\xd5[a-z]| \xd2.*\xd3")
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")


def decode_text(data: bytes, label: str | None = None) -> str:
    """Trusts a byte order mark first, then valid UTF-8, then the label, and then guesses."""
    if codec := unicode_form(data):
        return data.decode(codec, "replace")
    named = _codec(label)
    if data.isascii():
        is_japanese = b"\x1b$B" in data or b"\x1b$@" in data
        return data.decode("iso2022_jp_ext" if is_japanese else named or "ascii", "replace")
    for codec in filter(None, ("utf-8", named)):
        try:
            return data.decode(codec)
        except UnicodeError:
            continue
    damaged = data[:_SAMPLE].decode("utf-8", "replace")
    if len(re.findall("[^\0-\x7f\ufffd]", damaged)) > 2 * damaged.count("\ufffd"):
        return data.decode("utf-8", "replace")
    return data.decode(named if named and named != "utf-8" else _guess(data), "replace")


def split_lines(text: str) -> list[str]:
    lines = _LINE_END.split(re.sub("\r{3,}", "\r\r", text).rstrip("\x1a\0"))
    return lines if lines[-1] else lines[:-1]


def unicode_form(data: bytes) -> str | None:
    """The codec that a byte order mark names, or that the zero bytes of UTF-16 betray."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return codec
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) // 8, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _codec(label: str | None) -> str | None:
    spelling = (label or "").strip("\"' ").lower()
    try:
        name = codecs.lookup(_ALIASES.get(spelling, spelling)).name
    except (LookupError, ValueError):
        return None
    if not _CHARSET.match(name) or b"a".decode(name, "replace") != "a":
        return None
    return _SUCCESSORS.get(name, name)


def _guess(data: bytes) -> str:
    """Statistics misjudge a few accents among English orders, so they only judge whole words."""
    sample = b"\n".join(line for line in data[: 8 * _SAMPLE].splitlines() if not line.isascii())
    sample = sample[:_SAMPLE]
    if _FOREIGN_WORD.search(sample):
        best = from_bytes(sample, cp_isolation=_GUESSES, preemptive_behaviour=False).best()
        return best.encoding if best else "cp1252"
    if _MAC_ROMAN.search(sample):
        return "mac_roman"
    return "cp1250" if _CENTRAL_EUROPEAN.search(sample) else "cp1252"
