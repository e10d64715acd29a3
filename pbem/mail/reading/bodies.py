"""Chooses the parts of a message that hold what its writer typed."""

import re
from dataclasses import dataclass, field

from pbem.mail.reading.lines import MOST_CHARACTERS, MOST_TEXT_LINES, TOO_LONG, Line, filled
from pbem.mail.reading.markup import MOST_TAGS, lines_of_html
from pbem.mail.reading.mime import ATTACHED_MAIL, SMIME, Part
from pbem.mail.reading.plain import lines_of_text, without_pgp_armour
from pbem.mail.reading.reply import Unclear

ENCRYPTED = "Your message is encrypted, and I cannot read it. Send it again without encryption."
DAMAGED = "Your message arrived damaged, and I cannot read it. Please send it again."
RICH_TEXT = "Your orders are saved as rich text, which I cannot read. Send them as plain text."

_HTML_OPENING = re.compile(r"\s*<(?:!doctype html|html|body|div|p)\b", re.IGNORECASE)
_TEXT_FILES = (".txt", ".text", ".md", ".htm", ".html")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".xls", ".xlsx", ".zip", ".dat")
_DOCUMENT_TYPES = ("application/ms-tnef", "text/rtf", "text/enriched")
_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"


@dataclass
class Contents:
    body: list[Line] = field(default_factory=list)
    text_files: list[Part] = field(default_factory=list)
    attached_mail: list[Part] = field(default_factory=list)
    has_documents: bool = False


class Unpacker:
    """One message's parts share one allowance of text."""

    def __init__(self) -> None:
        self._characters = self._lines = self._tags = 0

    def contents(self, message: Part) -> Contents:
        contents = Contents()
        self._add(message, contents, may_be_wrapped=bool(message.headers))
        return contents

    def lines(self, part: Part, *, may_be_wrapped: bool = False) -> list[Line]:
        text = part.text()
        if text.startswith("{\\rtf"):
            raise Unclear(RICH_TEXT)
        if part.type == "text/html" or _HTML_OPENING.match(text):
            lines = self._html_lines(text)
        else:
            self._lines += sum(map(text.count, _LINE_ENDS)) - text.count("\r\n")
            self._characters += len(text)
            self._check()
            lines = lines_of_text(text, part.parameters, may_be_wrapped=may_be_wrapped)
        self._check()
        if any(x.raw.strip() == "-----BEGIN PGP MESSAGE-----" and not x.depth for x in lines):
            raise Unclear(ENCRYPTED)
        return without_pgp_armour(lines)

    def _html_lines(self, html: str) -> list[Line]:
        self._tags += html.count("<")
        self._check()
        lines = lines_of_html(html)
        self._lines += sum(bool(line.raw) for line in lines)
        self._characters += sum(len(line.raw) for line in lines)
        return lines

    def _check(self) -> None:
        if (
            self._characters > MOST_CHARACTERS
            or self._lines > MOST_TEXT_LINES
            or self._tags > MOST_TAGS
        ):
            raise Unclear(TOO_LONG)

    def _add(self, part: Part, contents: Contents, *, may_be_wrapped: bool = True) -> None:
        name = part.filename.lower()
        is_attached = bool(name) or part.headers.keyword("content-disposition") == "attachment"
        if part.type == "multipart/encrypted" or (part.type in SMIME and not part.children):
            raise Unclear(ENCRYPTED)
        if part.type == "text/broken-multipart":
            raise Unclear(DAMAGED)
        if part.type in ATTACHED_MAIL:
            contents.attached_mail += part.children
        elif part.type == "multipart/alternative":
            self._add_best(part.children, contents)
        elif part.children:
            for child in part.children:
                self._add(child, contents)
        elif part.type in ("text/plain", "text/html", "text/markdown") and not is_attached:
            contents.body += [*self.lines(part, may_be_wrapped=may_be_wrapped), Line()]
        elif name.endswith(_TEXT_FILES) or (part.type == "text/plain" and "." not in name):
            contents.text_files.append(part)
        elif name.endswith(_DOCUMENTS) or part.type in _DOCUMENT_TYPES:
            contents.has_documents = True

    def _add_best(self, alternatives: list[Part], contents: Contents) -> None:
        """HTML comes first: the client made the text from it, and wrapped or merged its lines."""
        before = len(contents.body)
        for part in sorted(alternatives, key=_lacks_html):
            self._add(part, contents)
            if filled(contents.body[before:]):
                return


def _lacks_html(part: Part) -> bool:
    return all(inner.type != "text/html" for inner in part.walk())
