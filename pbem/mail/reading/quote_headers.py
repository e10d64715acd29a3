"""Finds the lines with which a client introduces a quote: "On ... wrote:", or "From: ..."."""

import re
from dataclasses import dataclass

from pbem.mail.reading import phrases
from pbem.mail.reading.lines import Judge, Line, is_talk

_LONGEST_HEADER = 400
_MOST_FIELDS = 8
_MOST_WRAPPED_LINES = 3
_WRAPPED = range(60, 81)

_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_TIME = re.compile(r"\d[:：h.]\d\d(?!\d)")
_DATE = re.compile(r"(?<!\d)20\d\d(?!\d)|\d[./-]\d\d?[./-]\d\d")
_FIELD = re.compile(r"\W{0,2}[^\W\d][^:：\d]{0,24}[:：](?!//)")
_RULED = re.compile(r"\s*[-_=—–]{2,}+ ?[^\W_].*[-_=—–]{2}")
_ENDS_AN_ATTRIBUTION = re.compile(r"[:：]\W{0,3}$|[-—]{3}$")
_RUN_ON = re.compile(
    r"(?<=[^\s-])\s*+(?=-{4,12} ?[^\W\d][^-]{5,30}-{4}"
    r"|On (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w{0,6},? |\d)[^\"”]{10,160} wrote:)"
)


@dataclass(frozen=True)
class QuoteHeader:
    length: int
    # The one-sentence kind, which a marked quote normally follows.
    is_attribution: bool = False


def split_run_on_headers(lines: list[Line]) -> list[Line]:
    """Some phones write the quote header straight after the last word of the reply."""
    result = []
    for line in lines:
        found = _RUN_ON.search(line.raw) if "----" in line.raw or "wrote:" in line.raw else None
        if found and not line.depth:
            result += [Line(line.raw[: found.start()]), Line(line.raw[found.end() :])]
        else:
            result.append(line)
    return result


def quote_header_at(lines: list[Line], at: int, judge: Judge) -> QuoteHeader | None:
    first = lines[at]
    if not first.text:
        return None
    if _RULED.match(first.raw[:_LONGEST_HEADER]) or _announces_a_forward(first.text):
        below = next((i for i in range(at + 1, min(at + 4, len(lines))) if lines[i].text), at)
        fields = _fields_at(lines, below, judge, is_announced=True) if below > at else 0
        if fields or phrases.ORIGINAL_MESSAGE.search(first.text[:60]):
            return QuoteHeader(below - at + fields if fields else 1)
    if fields := _fields_at(lines, at, judge):
        return QuoteHeader(fields)
    if length := _attribution_at(lines, at, judge):
        return QuoteHeader(length, is_attribution=True)
    return None


def _announces_a_forward(text: str) -> bool:
    found = phrases.ORIGINAL_MESSAGE.search(text[:60])
    return found is not None and len(text) < 45 and (text.endswith(":") or found[0] == text)


def _fields_at(lines: list[Line], at: int, judge: Judge, *, is_announced: bool = False) -> int:
    """The length of a block like "From:, Sent:, To:, Subject:", whatever its labels are."""
    first = lines[at].text[:_LONGEST_HEADER]
    is_from = bool(phrases.FROM_LABEL.match(first))
    may_open = is_announced or _ADDRESS.search(first) or _DATE.search(first)
    if not is_from and not (may_open and _FIELD.match(first)):
        return 0
    fields, end = [first], at + 1
    for index in range(at + 1, min(at + 2 * _MOST_FIELDS, len(lines))):
        text = lines[index].text[:_LONGEST_HEADER]
        goes_on = index == end and lines[index - 1].width in _WRAPPED
        if text and (goes_on or (_FIELD.match(text) and (index == end or len(fields) < 4))):
            fields.append(text)
            end = index + 1
        elif text:
            break
    block = " ".join(fields)
    has_date = bool(_DATE.search(block) or _TIME.search(block))
    if is_from:
        is_header = len(fields) > 2 or has_date or bool(_ADDRESS.search(first))
    else:
        is_stamped = _DATE.search(block) and (is_announced or _TIME.search(block))
        has_sender = _ADDRESS.search(block) and not judge.is_order(first)
        is_header = len(fields) > 2 and bool(is_stamped and has_sender)
    return end - at if is_header else 0


def _attribution_at(lines: list[Line], at: int, judge: Judge) -> int:
    """The length of a sentence like "On 3 March, pbem wrote:", which may be wrapped."""
    first, text = lines[at].text[:_LONGEST_HEADER], ""
    for length, line in enumerate(lines[at : at + _MOST_WRAPPED_LINES], 1):
        if not line.text or line.depth != lines[at].depth or len(line.text) > _LONGEST_HEADER:
            return 0
        if length == 2 and not (_DATE.search(first) or _ADDRESS.search(first)):
            return 0
        text = f"{text} {line.text}".lstrip()
        if _is_attribution(text):
            is_sure = _DATE.search(first) and _ADDRESS.search(text) and not is_talk(first)
            starts_later = length > 1 and _DATE.search(first) and _DATE.search(text[len(first) :])
            return length if not starts_later and (is_sure or not judge.is_order(first)) else 0
    return 0


def _is_attribution(text: str) -> bool:
    ends_right = bool(_ENDS_AN_ATTRIBUTION.search(text[-8:]))
    has_address, has_date = bool(_ADDRESS.search(text)), bool(_DATE.search(text))
    if not ends_right and not (has_date and has_address):
        return False
    has_time, has_verb = bool(_TIME.search(text)), bool(phrases.WROTE.search(text))
    if not ends_right:
        return has_time and (has_verb or text.endswith(">"))
    if has_verb:
        return has_address or has_date or has_time or text.count(" ") < 4
    return has_address and (has_date or has_time or text.endswith(">:"))
