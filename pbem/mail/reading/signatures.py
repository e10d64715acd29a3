"""Drops signatures, banners and disclaimers, whose lines can start like orders."""

import re
from dataclasses import replace
from itertools import groupby, takewhile

from pbem.mail.reading import phrases
from pbem.mail.reading.lines import CONTACT, Judge, Line, is_talk
from pbem.mail.reading.reply import Unclear

IN_THE_SIGNATURE = (
    "Some of your orders seem to be in or below your signature. "
    "Send all of them again, at the very top of your reply."
)
_LONGEST_NAME_IN_WORDS = 4
_LONGEST_NOTICE = 600

_MARK = re.compile(r"(?:--|—|__)")
_POSTSCRIPT = re.compile(r"(?:p\.? ?){1,3}s\b[ .:,-]*", re.IGNORECASE)
_JOB = re.compile(
    r"\b(?:assistant|associate|scientist|fellow|student|manager|director|lead|officer|analyst"
    r"|desk|team|group|department|development)\b"
)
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
    in_banner = in_disclaimer = after_disclaimer = False
    for line in lines:
        text = line.text[:_LONGEST_NOTICE]
        if phrases.BANNER.search(text) and not judge.is_plain_order(text):
            in_banner = True
        elif phrases.DISCLAIMER.search(text) and not judge.is_plain_order(text):
            in_disclaimer = after_disclaimer = True
        elif text and in_disclaimer and not _is_typed_tersely(line, judge):
            continue
        elif not ((in_banner or after_disclaimer) and _is_a_sentence(text, judge)):
            in_banner = in_disclaimer = False
            kept.append(line)
    return kept


def _is_a_sentence(text: str, judge: Judge) -> bool:
    return text.count(" ") > 3 and judge.is_prose(text) and not is_talk(text)


def _is_typed_tersely(line: Line, judge: Judge) -> bool:
    text = line.text
    is_terse = text[0].islower() and not text.endswith(".") and text.count(" ") < 7
    return judge.is_plain_order(text) if is_terse else _is_unmistakable(line, judge)


def _without_postscript_mark(line: Line, judge: Judge) -> Line:
    found = _POSTSCRIPT.match(line.text)
    if found and judge.is_plain_order(rest := line.text[found.end() :]):
        # The bullet says that a person set this line apart, wherever it stands.
        return replace(line, raw=f"• {rest}", in_signature=False)
    return line


def _opens_with_an_order(lines: list[Line], judge: Judge) -> bool:
    """Whether the dashes above these lines only part one order from the next."""
    first = next(iter(_paragraphs(lines[:8])), [])
    orders = takewhile(lambda line: judge.is_plain_order(line.text), first)
    return any(_is_unmistakable(line, judge) for line in orders)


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
    paragraphs = _paragraphs(lines[start:])
    for index, paragraph in enumerate(paragraphs):
        follows_name = index == 0 and bool(lines[start].text)
        if not _is_spaced_title(paragraphs[index : index + 2], judge):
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
        name = re.split(" [|•·–-] ", text, maxsplit=1)[0]
        is_short = name.count(" ") < _LONGEST_NAME_IN_WORDS and not text.endswith(":")
        is_named = text.casefold().split()[0].strip("~,.") in names and (has_begun or name != text)
        is_signed = after_sign_off and (" " not in name or name.split()[-1][0].isupper())
        if is_short and (is_named or is_signed) and not judge.is_order(text):
            return at + 1
        after_sign_off = bool(phrases.SIGN_OFF.match(text))
        has_begun = True
    return len(lines)


def _typed_in(paragraph: list[Line], judge: Judge, follows_name: bool) -> list[Line]:
    """The lines of a paragraph after the name that are no part of a signature."""
    orders = [line for line in paragraph if _may_be_an_order(line.text, judge)]
    is_signature = (follows_name or paragraph[0].in_signature) or any(
        CONTACT.search(line.text) and judge.is_prose(line.text) for line in paragraph
    )
    if not is_signature:
        return [x for x in paragraph if x in orders or not judge.is_order(x.text)]
    is_all_orders = len(orders) == len([x for x in paragraph if not _is_stock(x.text)])
    if (len(orders) > 1 and is_all_orders) or any(_is_unmistakable(x, judge) for x in orders):
        return orders
    return [x for x in orders if x.text[0].islower() or (is_all_orders and not _is_title(x.text))]


def _is_spaced_title(paragraphs: list[list[Line]], judge: Judge) -> bool:
    """As in "Research Scientist", a blank line, and then the firm."""
    if len(paragraphs) < 2 or len(paragraphs[0]) > 1:
        return False
    title, below = paragraphs[0][0], paragraphs[1][0].text
    is_firm = not (judge.is_plain_order(below) or _is_stock(below) or _POSTSCRIPT.match(below))
    return is_firm and title.text.istitle() and not _is_unmistakable(title, judge)


def _may_be_an_order(text: str, judge: Judge) -> bool:
    is_typed = text[0].islower() and not CONTACT.search(text)
    return judge.is_order(text) and (is_typed or not judge.is_prose(text))


def _is_title(text: str) -> bool:
    return text.istitle() or bool(_JOB.search(text))


def _is_stock(text: str) -> bool:
    return len(text) < 120 and not is_talk(text) and bool(phrases.STOCK_SIGNATURE.match(text))


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    return [list(group) for is_text, group in groupby(lines, lambda x: bool(x.text)) if is_text]
