"""Parts what a person wrote from what they quoted, and notices orders typed inside the quote."""

import re
from dataclasses import dataclass, field

from pbem.mail.reading import phrases
from pbem.mail.reading.lines import Judge, Line, filled, reads_as_prose
from pbem.mail.reading.quote_headers import quote_header_at, split_run_on_headers
from pbem.mail.reading.recognising import Recognised, SentMail, report_start
from pbem.mail.reading.reply import Unclear
from pbem.mail.reading.signatures import without_signature
from pbem.mail.reading.wrapping import rejoined

INSIDE_THE_QUOTE = (
    "Some of your orders seem to be inside the quoted mail, where I cannot tell them from its "
    "examples. Send all of them again, at the very top of your reply."
)
_MOST_QUOTES_COMPARED = 12
_MOST_CHAT_BEFORE_A_QUOTE = 3
_LONGEST_BARE_QUOTE = 40
_REWRAPPED = range(66, 81)
# Outlook can put the writer's name before what they type inside a quote.
_NAME_TAG = re.compile(r"^\W{0,2}\[[^\]]{1,40}\]\W{0,4}")


@dataclass
class _Passage:
    """Neighbouring lines at one depth, with no quote header among them."""

    depth: int
    # The quote header that stands right before it, if any.
    header: str = ""
    is_attribution: bool = False
    lines: list[Line] = field(default_factory=list)


class QuoteReader:
    def __init__(self, judge: Judge, sent: SentMail, sender: str, sender_name: str) -> None:
        self._judge = judge
        self._sent = sent
        self._sender = sender
        self._name = sender_name
        self._comparisons_left = _MOST_QUOTES_COMPARED

    def own_lines(self, lines: list[Line], *, has_attached_orders: bool = False) -> list[str]:
        """What the person wrote. Raises `Unclear` if orders may be hidden in a quote."""
        passages = self._passages(split_run_on_headers(self._with_marks_restored(lines)))
        own: list[str] = []
        marked: list[list[Line]] = []
        unmarked: list[Line] = []
        for index, passage in enumerate(passages):
            if passage.depth:
                self._check_for_pasted_orders(passages, index)
                marked.append(passage.lines)
                continue
            is_quote = self._is_unmarked_quote(passages, index)
            start = 0 if is_quote else self._headless_quote_start(passage.lines)
            own += self._tidied(passage.lines[:start])
            if start is not None:
                unmarked = passage.lines[start:]
                if not is_quote and self._is_mostly_orders(unmarked):
                    raise Unclear(INSIDE_THE_QUOTE)
                break
        has_typed_orders = any(map(self._judge.is_order, own))
        has_orders = has_typed_orders or has_attached_orders
        are_known = [self._check_marked(quote, has_orders) for quote in marked]
        is_known, below = self._check_unmarked(unmarked, has_orders)
        if (marked or unmarked) and not below and has_typed_orders == has_orders:
            self._check_for_a_pointer(own, is_known or any(are_known))
        return own + below

    def _tidied(self, lines: list[Line]) -> list[str]:
        kept = without_signature(rejoined(lines, self._judge), self._judge, self._name)
        return [line.text for line in kept if line.text.strip("-_=*~—–.[] \ufffc")]

    def _with_marks_restored(self, lines: list[Line]) -> list[Line]:
        """A client that wraps after it has marked the quote leaves the overflow unmarked."""
        for above, line, below in zip(lines, lines[1:], [*lines[2:], Line()], strict=False):
            if line.depth or not line.text or not above.depth or above.width not in _REWRAPPED:
                continue
            if self._sent.wraps_between(above.text, line.text):
                line.depth = above.depth
            elif below.depth and above.text[-1:] not in ".?!:" and self._judge.is_order(line.text):
                raise Unclear(INSIDE_THE_QUOTE)
        return lines

    def _passages(self, lines: list[Line]) -> list[_Passage]:
        passages, at = [_Passage(0)], 0
        while at < len(lines):
            line = lines[at]
            if header := quote_header_at(lines, at, self._judge):
                text = " ".join(line.text for line in lines[at : at + header.length])
                passages.append(_Passage(line.depth, text, header.is_attribution))
                at += header.length
                continue
            last = passages[-1]
            if line.text and line.depth < last.depth and last.header and not filled(last.lines):
                # GroupWise marks its header as a quote, and leaves the quote itself unmarked.
                last.depth = line.depth
            elif line.text and line.depth != last.depth:
                passages.append(_Passage(line.depth))
            passages[-1].lines.append(line)
            at += 1
        return passages

    def _is_unmarked_quote(self, passages: list[_Passage], index: int) -> bool:
        """After a header comes a quote, unless that is marked and starts further down."""
        passage = passages[index]
        if not passage.header:
            return False
        written = filled(passage.lines)
        following = passages[index + 1] if index + 1 < len(passages) else _Passage(0)
        if not written:
            return False
        quotes_the_sender = self._sender and self._sender in passage.header.lower()
        if not following.depth or following.header or quotes_the_sender:
            return True
        chat = sum(not self._judge.is_order(line.text) for line in written[:_LONGEST_BARE_QUOTE])
        return not passage.is_attribution or chat > _MOST_CHAT_BEFORE_A_QUOTE

    def _headless_quote_start(self, lines: list[Line]) -> int | None:
        starts = [report_start(lines, self._judge)]
        found = self._recognise(lines)
        # A sentence of ours that a player answers is no quote of a whole mail.
        if found and any(self._judge.is_order(x.text) for x in lines[found.start : found.end]):
            starts.append(found.start)
        return min((start for start in starts if start is not None), default=None)

    def _recognise(self, lines: list[Line]) -> Recognised | None:
        if not self._comparisons_left or not filled(lines):
            return None
        self._comparisons_left -= 1
        return self._sent.find(lines, self._judge)

    def _check_for_pasted_orders(self, passages: list[_Passage], index: int) -> None:
        """Orders that are copied out of the quote can bring its marks along, above its header."""
        lines = filled(passages[index].lines)[:_LONGEST_BARE_QUOTE]
        if lines and all(self._judge.is_plain_order(line.text) for line in lines):
            first_header = next((i for i, p in enumerate(passages) if p.header), 0)
            if index < first_header:
                raise Unclear(INSIDE_THE_QUOTE)

    def _check_marked(self, quote: list[Line], has_orders: bool) -> bool:
        found = self._recognise(quote)
        if found and (found.has_opening or not (has_orders or self._differs(quote, found))):
            self._ask_about_orders_in([x for i, x in enumerate(quote) if i not in found.ours])
        return bool(found and found.has_opening)

    def _check_unmarked(self, quote: list[Line], has_orders: bool) -> tuple[bool, list[str]]:
        """Whether the quote is surely untouched, and what the person wrote below it."""
        found = self._sent.find(quote, self._judge) if quote else None
        if not found or self._differs(quote, found):
            if not has_orders and (self._is_mostly_orders(quote) or self._ends_in_orders(quote)):
                raise Unclear(INSIDE_THE_QUOTE)
            return False, []
        if has_orders and not found.has_opening:
            return False, []
        inside, below = quote[: found.end], quote[found.end :]
        self._ask_about_orders_in([x for i, x in enumerate(inside) if i not in found.ours])
        if not any(self._judge.is_plain_order(line.text) for line in below):
            return found.has_opening, []
        is_apart = found.has_ending and (not below[0].text or reads_as_prose(inside[-1].text))
        written = self._tidied(below)
        if not any(map(self._judge.is_order, written)):
            return found.has_opening, []
        if has_orders or not is_apart or not found.has_opening or not self._is_mostly_orders(below):
            raise Unclear(INSIDE_THE_QUOTE)
        return True, written

    def _differs(self, quote: list[Line], found: Recognised) -> bool:
        """Whether this is another report than the one that it resembles, and not just trimmed."""
        others = [line for i, line in enumerate(quote[: found.end]) if i not in found.ours]
        prose = [
            x for x in filled(others)[:_LONGEST_BARE_QUOTE] if not self._judge.is_order(x.text)
        ]
        return not found.has_opening and len(prose) > 1

    def _ask_about_orders_in(self, lines: list[Line]) -> None:
        if any(self._judge.is_plain_order(_NAME_TAG.sub("", line.text)) for line in lines):
            raise Unclear(INSIDE_THE_QUOTE)

    def _is_mostly_orders(self, quote: list[Line]) -> bool:
        lines = filled(quote)
        if len(lines) > _LONGEST_BARE_QUOTE:
            return False
        orders = [self._judge.is_plain_order(line.text) for line in lines]
        sentences = sum(reads_as_prose(x.text) and x.text.count(" ") > 6 for x in lines)
        return any(orders[:3]) and orders.count(False) <= 4 and sentences < 2

    def _ends_in_orders(self, quote: list[Line]) -> bool:
        """Whether orders close the quote, with no heading or colon to present them as examples."""
        lines = quote[-_LONGEST_BARE_QUOTE:]
        at = max((i for i, x in enumerate(lines) if self._judge.is_plain_order(x.text)), default=0)
        if any(line.text.count(" ") > 3 for line in lines[at + 1 :]):
            return False
        while at and lines[at].text and self._judge.is_order(lines[at].text):
            at -= 1
        above = filled(lines[: at + 1])
        if not at or not above:
            return False
        return above[-1].text.endswith(".") or self._judge.is_plain_order(above[-1].text)

    def _check_for_a_pointer(self, own: list[str], quote_is_known: bool) -> None:
        orders = [index for index, text in enumerate(own) if self._judge.is_order(text)]
        if (orders and quote_is_known) or any(map(phrases.REACTION.match, own[:2])):
            return
        for text in own[orders[-1] + 1 :] if orders else own:
            if phrases.POINTS_AT_ORDERS_INSIDE.search(text) or (
                not orders and phrases.POINTS_DOWN.search(text)
            ):
                raise Unclear(INSIDE_THE_QUOTE)
