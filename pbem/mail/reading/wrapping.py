"""Rejoins the lines that a client or an editor has broken."""

import re
from dataclasses import replace

from gameengine.core.words import CLOSING_QUOTES, OPENING_QUOTES
from pbem.mail.reading import phrases
from pbem.mail.reading.lines import Judge, Line, is_talk, reads_as_prose
from pbem.mail.reading.reply import Unclear

# With the next word, a wrapped line is longer than the first, and nearly always than the second.
_MAY_WRAP = 60
_LIKELY_WRAPS = 68
_WIDEST_WRAP = 80
_LONGEST_SPEECH_IN_LINES = 30
_MOST_JOINED = 60

_QUOTE_MARK = re.compile(f"[{OPENING_QUOTES}{CLOSING_QUOTES}]")
_OPENS_SPEECH = re.compile(rf"\w+(?: \S+)?[ :,]+[{OPENING_QUOTES}]")
_ENDS_SPEECH = re.compile(rf"[{CLOSING_QUOTES}]\.?$|[{CLOSING_QUOTES}] ?;")
_DANGLES = re.compile(
    r"(?:,|\b(?:to|via|with|and|or|up|on|of|for|at|from|the|a|an|in|when|if|next|then|but|not"
    r"|i|will|would|should|could|might|may|can|must|my|your))$",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r"(?:via|with|keep|up to|to) ")
_LATER = re.compile(r"(?:next ?turn|if ?failed) ?:", re.IGNORECASE)
_OWN_LINE = re.compile(r"(?:next ?turn ?:|when [^:]{1,60}:|p\.? ?s\b)", re.IGNORECASE)
_LIST_ITEM = re.compile(r"\s*(?:[-*+•◦▪‣·–—]|\d{1,3}[.)] )")
_FINISHED = re.compile(rf"(?:[.!?{CLOSING_QUOTES}]|[;:] ?end)$", re.IGNORECASE)


def rejoined(lines: list[Line], judge: Judge) -> list[Line]:
    if any(
        x.width and " " in x.text[_WIDEST_WRAP:] and judge.is_plain_order(x.text) for x in lines
    ):
        # One long order shows that this client does not wrap.
        lines = [replace(line, width=0) for line in lines]
    result, at = [], 0
    while at < len(lines):
        line, first = lines[at], at
        at += 1
        while line.text and at < len(lines) and at - first < _MOST_JOINED:
            more = _rest_of_speech(line, lines, at, judge) or _goes_on(line, lines, at, judge)
            if not more:
                break
            at += more
            raw = " ".join([line.raw, *(piece.raw for piece in lines[at - more : at])])
            line = replace(line, raw=raw, width=lines[at - 1].width, flows=lines[at - 1].flows)
        result.append(line)
    return result


def _rest_of_speech(line: Line, lines: list[Line], at: int, judge: Judge) -> int:
    """How many lines it takes to close a quotation mark that an order leaves open."""
    last_order = line.text.rpartition("; ")[2] if _LATER.match(line.text) else line.text
    if len(_QUOTE_MARK.findall(line.text)) % 2 == 0 or not _OPENS_SPEECH.match(last_order):
        return 0
    for count, following in enumerate(lines[at : at + _LONGEST_SPEECH_IN_LINES], 1):
        text = following.text
        if len(_QUOTE_MARK.findall(text)) % 2:
            closes = _ENDS_SPEECH.search(text) or not (is_talk(text) and _OPENS_SPEECH.match(text))
            return count if closes and judge.is_order(line.text) else 0
    return 0


def _goes_on(line: Line, lines: list[Line], at: int, judge: Judge) -> bool:
    text, following = line.text, lines[at].text
    if not following or _LIST_ITEM.match(lines[at].raw) or _stands_alone(following):
        return False
    reach = line.width + 1 + len(following.split()[0]) if 0 < line.width <= _WIDEST_WRAP else 0
    if reach > _MAY_WRAP and not judge.is_order(text):
        return _sentence_goes_on(text, lines[at : at + 2], reach, judge)
    if not judge.is_order(text):
        return False
    if reach > _MAY_WRAP:
        return _order_goes_on(text, following, reach, judge)
    if _LATER.match(text) and text.endswith(";") and judge.is_order(following):
        raise _cannot_tell(text, following)
    if line.flows:
        return not judge.starts_with_verb(following)
    is_open = line.width and not _FINISHED.search(text[-8:]) and not reads_as_prose(following)
    return bool(is_open and _GOES_ON.match(following) and not judge.starts_with_verb(following))


def _stands_alone(text: str) -> bool:
    patterns = (_OWN_LINE, phrases.SIGN_OFF, phrases.STOCK_SIGNATURE)
    return any(pattern.match(text) for pattern in patterns)


def _order_goes_on(text: str, following: str, reach: int, judge: Judge) -> bool:
    if text.endswith((";", ":")) or _DANGLES.search(text[-8:]):
        return True
    is_free_text = is_talk(text) and not _ENDS_SPEECH.search(text[-2:])
    if not judge.starts_with_verb(following):
        is_finished = _FINISHED.search(text[-8:]) and not is_free_text
        return not is_finished and (reach > _LIKELY_WRAPS or not following[0].isupper())
    if reach <= _LIKELY_WRAPS or _FINISHED.search(text[-8:]):
        return False
    is_plan = bool(_LATER.match(text))
    if (is_free_text and reads_as_prose(following)) or (is_plan and ";" in following):
        return True
    if is_free_text or (is_plan and following.lower().rstrip(".") != "end"):
        raise _cannot_tell(text, following)
    return False


def _sentence_goes_on(text: str, below: list[Line], reach: int, judge: Judge) -> bool:
    """A sentence can break just before a word that starts an order."""
    following = below[0].text
    if not text[-1].isalnum() and not text.endswith(","):
        return False
    if not judge.is_order(following):
        return False
    if reads_as_prose(following):
        return True
    dangles = bool(_DANGLES.search(text[-8:]))
    starts_a_list = any(judge.is_plain_order(line.text) for line in below[1:])
    if dangles and not starts_a_list and following.endswith((".", "?")):
        return True
    if dangles or (reach > _LIKELY_WRAPS and not starts_a_list and following[0].islower()):
        raise _cannot_tell(text, following)
    return False


def _cannot_tell(text: str, following: str) -> Unclear:
    return Unclear(
        f'I cannot tell whether "{following[:60]}" is an order for now or the rest of the line '
        f'before it, which ends "{text[-30:].lstrip()}". Send your orders again, each on one '
        "line, with a blank line between them."
    )
