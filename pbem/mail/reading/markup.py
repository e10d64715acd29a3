"""Turns an HTML part into the lines that its writer saw.

One pass over the tags is enough for that. A browser's parser would build a tree, which takes
quadratic time on deep or misnested elements.
"""

import re
from collections import Counter
from dataclasses import dataclass
from html import unescape

from pbem.mail.reading.lines import MOST_CHARACTERS, TOO_LONG, Line, split_quote_marks
from pbem.mail.reading.reply import Unclear

MOST_TAGS = 40_000

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)"
    r"|<(?P<code>script|style|title|xml)\b.*?(?:</(?P=code)\s*>|\Z)"
    r"|<(?P<closes>/?)(?P<name>[a-z][\w:-]*+)"
    r"(?P<attributes>(?:[^>=]++|=\s*+\"[^\"]*+\"|=\s*+'[^']*+'|=)*+)>?"
    r"|<[!?][^>]*+>?",
    re.IGNORECASE | re.DOTALL,
)
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PARAGRAPHS = {"p", "pre", "ul", "ol", "table", "blockquote", "hr", *_HEADINGS}
_BLOCKS = {"div", "li", "tr", "dt", "dd", "section", "article", "center", "address", *_PARAGRAPHS}
_VOID = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "base", "area"}
_STRUCK = {"s", "strike", "del"}

_UNSEEN = re.compile(r"display: ?none|mso-list: ?ignore|line-through")
_KEEPS_BREAKS = re.compile(r"white-space(?:-collapse)?: ?(?:pre|break-spaces)")
_QUOTE = re.compile(r"yahoo_quoted|moz-forward-container|name=.?quote\b|type=.?cite")
_BAR = re.compile(r"border-left:[^;\"]{0,40}\b[1-9][\d.]{0,4}p[xt]")
_ONLY_INDENTS = re.compile(r"border: ?(?:none|medium)")
_SIGNATURE = re.compile(r"(?:class|id)=[\"']?[\w -]{0,80}signature")
_TIGHT = re.compile(r"class=[\"']?(?:x_)?mso|margin: ?0")
_LONG_NUMBER_ENTITY = re.compile(r"&#\d{8,}")


@dataclass(frozen=True)
class _Element:
    name: str = ""
    depth: int = 0
    is_unseen: bool = False
    keeps_breaks: bool = False
    is_heading: bool = False
    in_signature: bool = False
    is_spaced: bool = False

    def child(self, name: str, attributes: str) -> "_Element":
        # Gmail's indent button makes a blockquote without a bar.
        indents = _ONLY_INDENTS.search(attributes) and "border-left" not in attributes
        is_quote = (
            _QUOTE.search(attributes)
            or (name == "blockquote" and not indents)
            or (name == "div" and _BAR.search(attributes))
        )
        return _Element(
            name,
            self.depth + bool(is_quote),
            self.is_unseen or name in _STRUCK or bool(_UNSEEN.search(attributes)),
            self.keeps_breaks or name == "pre" or bool(_KEEPS_BREAKS.search(attributes)),
            self.is_heading or name in _HEADINGS,
            self.in_signature or bool(_SIGNATURE.search(attributes)),
            name in _PARAGRAPHS and not _TIGHT.search(attributes),
        )


def lines_of_html(html: str) -> list[Line]:
    page, at = _Page(), 0
    for tag in _TAG.finditer(html):
        page.write(html[at : tag.start()])
        at = tag.end()
        if tag["closes"]:
            page.close(tag["name"].lower())
        elif tag["name"]:
            page.open(tag["name"].lower(), tag["attributes"][:4000].lower())
    page.write(html[at:])
    page.end_line()
    return page.lines


class _Page:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._open = [_Element()]
        self._open_names: Counter[str] = Counter()
        self._pieces: list[str] = []
        self._characters = 0
        # The element that holds the first visible piece of this line.
        self._holder: _Element | None = None

    def open(self, name: str, attributes: str) -> None:
        if name in ("p", "li") and self._open[-1].name == name:
            self.close(name)
        element = self._open[-1].child(name, attributes)
        if name == "br":
            self.end_line(even_if_empty=True)
        self._part_around(element)
        if name not in _VOID:
            self._open.append(element)
            self._open_names[name] += 1

    def close(self, name: str) -> None:
        if name == "br":
            self.end_line(even_if_empty=True)
        while self._open_names[name]:
            element = self._open.pop()
            self._open_names[element.name] -= 1
            self._part_around(element)
            if element.name == name:
                return

    def write(self, source: str) -> None:
        element = self._open[-1]
        if element.is_unseen or not source:
            return
        self._characters += len(source)
        if self._characters > MOST_CHARACTERS:
            raise Unclear(TOO_LONG)
        text = unescape(_LONG_NUMBER_ENTITY.sub("", source))
        for index, piece in enumerate(text.splitlines(True) if element.keeps_breaks else [text]):
            if index:
                self.end_line(even_if_empty=True)
            self._pieces.append(piece)
            if self._holder is None and piece.strip(" \t\r\n"):
                self._holder = element
        if element.keeps_breaks and text.endswith("\n"):
            self.end_line(even_if_empty=True)

    def end_line(self, *, even_if_empty: bool = False) -> None:
        if self._holder or even_if_empty:
            holder = self._holder or self._open[-1]
            marks, text = split_quote_marks(" ".join("".join(self._pieces).split()))
            self.lines.append(
                Line(
                    text,
                    holder.depth + marks,
                    is_heading=holder.is_heading,
                    in_signature=holder.in_signature,
                )
            )
            if len(self.lines) > MOST_TAGS:
                raise Unclear(TOO_LONG)
        self._pieces, self._holder = [], None

    def _part_around(self, element: _Element) -> None:
        if element.name in ("td", "th"):
            self._pieces.append(" ")
        elif element.name in _BLOCKS:
            self.end_line()
            if element.is_spaced and self.lines and self.lines[-1].raw:
                self.lines.append(Line(depth=self.lines[-1].depth))
