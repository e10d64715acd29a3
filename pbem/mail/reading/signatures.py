"""Drops signatures, banners and disclaimers, whose lines can start like orders."""

import re
from dataclasses import replace
from itertools import groupby

from pbem.mail.reading import phrases
from pbem.mail.reading.lines import CONTACT, Judge, Line, filled, is_talk, reads_as_prose
from pbem.mail.reading.reply import Unclear

IN_THE_SIGNATURE = (
    "Some of your orders seem to be in or below your signature. "
    "Send all of them again, at the very top of your reply."
)
_LONGEST_NAME_IN_WORDS = 4

_MARK = re.compile(r"(?:--|—|__)")
_POSTSCRIPT = re.compile(r"(?:p\.? ?){1,3}s\b[ .:,-]*", re.IGNORECASE)
_UNMISTAKABLE = re.compile(r"\w+\.?$|\w+ (?:up to )?\d{1,2}\b(?!,)|.*[\"”“»]\.?$|[^:]+: ")


def without_signature(lines: list[Line], judge: Judge, sender_name: str) -> list[Line]:
    lines = [_without_postscript_mark(line, judge) for line in _without_notices(lines, judge)]
    for at, line in enumerate(lines):
        if _MARK.fullmatch(line.raw.strip()) and not _opens_with_an_order(lines[at + 1 :], judge):
            above = _without_unmarked_signature(lines[:at], judge, sender_name)
            _check_marked(lines[at + 1 :], judge, any(judge.is_order(x.text) for x in above))
            return above
    return _without_unmarked_signature(lines, judge, sender_name)


def _without_notices(lines: list[Line], judge: Judge) -> list[Line]:
    kept = []
    in_notice = after_notice = False
    for line in lines:
        text = line.text
        if not text:
            in_notice = False
        elif phrases.NOTICE.search(text[:600]) and not judge.is_plain_order(text):
            in_notice = after_notice = True
            continue
        elif after_notice and judge.is_order(text):
            is_sentence = text.endswith(".") and text.count(" ") > 5 and not is_talk(text)
            if reads_as_prose(text) and (in_notice or is_sentence):
                continue
            in_notice = False
        elif in_notice and text.count(" ") > 3:
            continue
        kept.append(line)
    return kept


def _without_postscript_mark(line: Line, judge: Judge) -> Line:
    found = _POSTSCRIPT.match(line.text)
    if found and judge.is_plain_order(rest := line.text[found.end() :]):
        # The bullet says that a person set this line apart, wherever it stands.
        return replace(line, raw=f"• {rest}", in_signature=False)
    return line


def _opens_with_an_order(lines: list[Line], judge: Judge) -> bool:
    return any(_is_unmistakable(line, judge) for line in filled(lines[:3])[:1])


def _is_unmistakable(line: Line, judge: Judge) -> bool:
    has_the_shape = line.raw.startswith("• ") or _UNMISTAKABLE.match(line.text)
    return bool(has_the_shape) and judge.is_plain_order(line.text)


def _check_marked(signature: list[Line], judge: Judge, has_orders: bool) -> None:
    """A motto may start with any word, but a cursor may also slip below the mark."""
    for index, paragraph in enumerate(_paragraphs(signature)):
        orders = [line for line in paragraph if judge.is_plain_order(line.text)]
        is_sure = any(_is_unmistakable(line, judge) for line in orders)
        stands_apart = index and len(orders) == len(paragraph)
        is_bare = any(x.raw.startswith("• ") or " " not in x.text for x in orders)
        if (is_sure and (stands_apart or is_bare)) or (
            not has_orders and (is_sure or stands_apart)
        ):
            raise Unclear(IN_THE_SIGNATURE)


def _without_unmarked_signature(lines: list[Line], judge: Judge, sender_name: str) -> list[Line]:
    start = _signature_start(lines, judge, sender_name)
    kept = lines[:start]
    for index, paragraph in enumerate(_paragraphs(lines[start:])):
        follows_name = index == 0 and start < len(lines) and bool(lines[start].text)
        kept += _typed_in(paragraph, judge, follows_name)
    return [line for line in kept if not _is_stock(line.text)]


def _signature_start(lines: list[Line], judge: Judge, sender_name: str) -> int:
    """The line after the writer's name, or the first that the client calls a signature."""
    names = {sender_name.casefold(), *sender_name.casefold().replace(",", " ").split()}
    after_sign_off = has_begun = False
    for at, line in enumerate(lines):
        text = line.text
        if not text:
            continue
        if line.in_signature or _is_stock(text):
            return at
        is_short = text.count(" ") < _LONGEST_NAME_IN_WORDS and not text.endswith(":")
        is_named = has_begun and text.casefold().split()[0].strip("~,.") in names
        if is_short and (is_named or after_sign_off) and not judge.is_order(text):
            return at + 1
        after_sign_off = bool(phrases.SIGN_OFF.match(text))
        has_begun = True
    return len(lines)


def _typed_in(paragraph: list[Line], judge: Judge, follows_name: bool) -> list[Line]:
    """The lines of a paragraph after the name that are no part of a signature."""
    orders = [line for line in paragraph if _may_be_an_order(line.text, judge)]
    is_signature = (follows_name or paragraph[0].in_signature) or any(
        CONTACT.search(line.text) for line in paragraph
    )
    if not is_signature:
        return [x for x in paragraph if x in orders or not judge.is_order(x.text)]
    is_all_orders = len(orders) == len([x for x in paragraph if not _is_stock(x.text)])
    if (len(orders) > 1 and is_all_orders) or any(_is_unmistakable(x, judge) for x in orders):
        return orders
    return [x for x in orders if x.text[0].islower() or (is_all_orders and not _is_title(x.text))]


def _may_be_an_order(text: str, judge: Judge) -> bool:
    is_typed = text[0].islower() and not CONTACT.search(text)
    return judge.is_order(text) and (is_typed or not reads_as_prose(text))


def _is_title(text: str) -> bool:
    return text.istitle() or text.count(" ") == 1


def _is_stock(text: str) -> bool:
    return len(text) < 120 and bool(phrases.STOCK_SIGNATURE.match(text))


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    return [list(group) for is_text, group in groupby(lines, lambda x: bool(x.text)) if is_text]
