"""Recognises our own mail inside a reply, however a client rendered, wrapped or trimmed it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from itertools import pairwise

from pbem.mail.reading.lines import Judge, Line, filled

_MOST_SENT = 20
_LONGEST_SENT = 60_000
_PLACES_TRIED = 3
_OPENING_WORDS = 40
_SHORTEST_ANCHOR_IN_WORDS = 4

_WORD = re.compile(r"[^\W_]+")
# What some renderings show and others leave out: pictures, link targets and list numbers.
_OPTIONAL = re.compile(
    r"!\[[^\[\]\n]{0,300}\]\([^()\s]{0,300}\)|\[(?:image|cid):[^\[\]\n]{0,300}\]"
    r"|(?<=\])\([^()\s]{0,500}\)|(?:https?|mailto):\S+|^ {0,8}\d{1,3}[.)] ",
    re.MULTILINE,
)

# What core.report writes, for when the mail that was sent is not at hand.
_OPENING = re.compile(
    r"\W{0,2}(?:Nothing was applied\.|Your move\.|Your turn is still open\.|The game is over\."
    r"|Waiting for [^.]{1,120}\.)"
)
_EXAMPLES = "Orders you could send"
_SECTIONS = {"What happened", "Your position", "Standings", "Playing ahead", _EXAMPLES}


@dataclass(frozen=True)
class Recognised:
    """Where one of our mails stands among some lines."""

    start: int
    end: int
    # The indexes of the lines that are surely ours.
    ours: frozenset[int]
    # Reports resemble each other, so only its whole opening shows that this is the very one.
    has_opening: bool
    has_ending: bool


@dataclass(frozen=True)
class _Placed:
    """A line placed in the sent text, as the last of a chain of lines in the same order."""

    index: int
    start: int
    end: int
    weight: int
    before: "_Placed | None"


class SentMail:
    def __init__(self, markdown: Sequence[str]) -> None:
        self._markdown = markdown

    @cached_property
    def _texts(self) -> list[tuple[str, set[tuple[str, str]]]]:
        texts = [_key(unescape(text[:_LONGEST_SENT])) for text in self._markdown[:_MOST_SENT]]
        return [(f" {text}", set(pairwise(text.split()))) for text in texts]

    def find(self, lines: list[Line], judge: Judge) -> Recognised | None:
        if not self._markdown:
            return None
        keys = [_key(line.text) for line in lines]
        pairs = set(pairwise("".join(keys).split()))
        sent, _ = max(self._texts, key=lambda text: 4 * len(text[1] & pairs) - len(text[1]) / 100)
        runs = _runs(_align(keys, sent))
        anchored = [i for i, run in enumerate(runs) if _is_anchored(run, lines, keys, judge)]
        if not anchored:
            return None
        inner = runs[anchored[0] : anchored[-1] + 1]
        ours = [
            placed
            for index, run in enumerate(inner, anchored[0])
            if index in anchored or len(run) > 1
            for placed in run
        ]
        opening = len(" ".join(sent.split()[:_OPENING_WORDS]))
        return Recognised(
            start=ours[0].index,
            end=ours[-1].index + 1,
            ours=frozenset(placed.index for placed in ours),
            has_opening=sum(max(0, min(p.end, opening) - p.start) for p in ours) == opening,
            has_ending=ours[-1].end == len(sent) - 1,
        )

    def wraps_between(self, first: str, second: str) -> bool:
        """Whether two lines are one line of ours, broken in two."""
        joined = _key(first) + _key(second)
        return any(joined in line for line in self._long_lines)

    @cached_property
    def _long_lines(self) -> list[str]:
        texts = (text[:_LONGEST_SENT] for text in self._markdown[:_MOST_SENT])
        return [_key(unescape(x)) for text in texts for x in text.split("\n") if len(x) > 60]


def report_start(lines: list[Line], judge: Judge) -> int | None:
    """Where a report begins, going by its headings alone."""
    titles = [line.text.strip("#* ") for line in lines]
    marks = [i for i, title in enumerate(titles) if title in _SECTIONS or _OPENING.match(title)]
    if _EXAMPLES in titles or (len(marks) > 1 and _SECTIONS.intersection(titles)):
        openings = [i for i in marks if _OPENING.match(titles[i]) and i <= _first(titles)]
        return openings[-1] if openings else _first(titles)
    headings = [i for i, line in enumerate(lines) if line.is_heading and line.text]
    if len(headings) > 2:
        body = [line for line in filled(lines[headings[0] :])[:40] if not line.is_heading]
        if 3 * sum(judge.is_plain_order(line.text) for line in body) < 2 * len(body):
            return headings[0]
    return None


def _first(titles: list[str]) -> int:
    return next(i for i, title in enumerate(titles) if title in _SECTIONS)


def _key(text: str) -> str:
    """The words alone, each with a space after it."""
    return "".join(f"{word} " for word in _WORD.findall(_OPTIONAL.sub(" ", text).casefold()))


def _align(keys: list[str], sent: str) -> list[_Placed]:
    """The heaviest chain of lines that stand in `sent` in the same order."""
    # The best chain for each end: both ends and weights rise along it.
    best: list[_Placed] = []
    previous: list[_Placed] = []
    for index, key in enumerate(keys):
        if not key:
            continue
        adjoining = {p.end: p for p in previous if sent.startswith(key, p.end + 1)}
        onward = _places(key, sent, best[-1].end) if best else []
        placed = []
        for start in {*adjoining, *_places(key, sent, 0), *onward}:
            at = bisect_right(best, start, key=lambda p: p.end)
            before = best[at - 1] if at else None
            weight = before.weight if before else 0
            if start in adjoining and adjoining[start].weight + 1 >= weight:
                before, weight = adjoining[start], adjoining[start].weight + 1
            placed.append(_Placed(index, start, start + len(key), weight + len(key), before))
        for candidate in placed:
            _keep_if_best(best, candidate)
        previous = sorted(placed, key=lambda p: -p.weight)[: 2 * _PLACES_TRIED] or previous
    chain, last = [], best[-1] if best else None
    while last:
        chain.append(last)
        last = last.before
    return chain[::-1]


def _places(key: str, sent: str, start: int) -> list[int]:
    places: list[int] = []
    while len(places) < _PLACES_TRIED and (start := sent.find(f" {key}", start)) >= 0:
        places.append(start)
        start += 1
    return places


def _keep_if_best(best: list[_Placed], placed: _Placed) -> None:
    at = bisect_right(best, placed.end, key=lambda p: p.end)
    if not at or best[at - 1].weight < placed.weight:
        first = bisect_left(best, placed.end, key=lambda p: p.end)
        best[first : bisect_right(best, placed.weight, key=lambda p: p.weight)] = [placed]


def _runs(chain: list[_Placed]) -> list[list[_Placed]]:
    """Splits a chain wherever it skips some of the sent text."""
    runs: list[list[_Placed]] = []
    for placed in chain:
        if runs and runs[-1][-1].end == placed.start:
            runs[-1].append(placed)
        else:
            runs.append([placed])
    return runs


def _is_anchored(run: list[_Placed], lines: list[Line], keys: list[str], judge: Judge) -> bool:
    """Orders alone prove nothing, since players copy them. Our prose does."""
    words = 0
    for placed in run:
        if not judge.is_order(lines[placed.index].text):
            words += keys[placed.index].count(" ")
            if words >= _SHORTEST_ANCHOR_IN_WORDS:
                return True
    return False
