"""Takes a message apart, within limits.

The standard library's parser walks every line and has no bound on depth, so a hostile message
costs it many seconds. Searching for the boundaries costs the same whatever the lines are.
"""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from asn1crypto import cms

from pbem.mail.reading.decoding import decode_text, unicode_form
from pbem.mail.reading.headers import Headers, decode_words, split_message, split_part

MOST_BYTES = 10 * 1024 * 1024
MOST_DEPTH = 12
MOST_PARTS = 100

SMIME = ("application/pkcs7-mime", "application/x-pkcs7-mime")
ATTACHED_MAIL = ("message/rfc822", "message/global")
_LARGEST_SMIME = 2 * 1024 * 1024
_META_CHARSET = re.compile(rb"charset=[\"']?([\w-]+)", re.IGNORECASE)
_NOT_BASE64 = bytes(b for b in range(256) if not bytes([b]).isalnum() and b not in b"+/=")


class MailRefused(Exception):  # noqa: N818
    """The message is past a limit. The text says which, and is fit to show to its sender."""


@dataclass
class Part:
    headers: Headers
    body: bytes
    type: str
    parameters: dict[str, str]
    children: "list[Part]" = field(default_factory=list)

    @property
    def filename(self) -> str:
        named = self.headers.parameters("content-disposition").get("filename")
        return decode_words(named or self.parameters.get("name", ""))

    def content(self) -> bytes:
        encoding = self.headers.keyword("content-transfer-encoding")
        if encoding == "base64":
            return _from_base64(self.body)
        return binascii.a2b_qp(self.body) if encoding == "quoted-printable" else self.body

    def text(self, most_bytes: int = MOST_BYTES) -> str:
        content = self.content()[:most_bytes]
        declared = _META_CHARSET.search(content, 0, 2000) if self.type == "text/html" else None
        label = self.parameters.get("charset") or (declared[1].decode() if declared else None)
        return decode_text(content, label)

    def walk(self) -> "Iterator[Part]":
        """This part and all inside it, but not the insides of an attached mail."""
        yield self
        if self.type not in ATTACHED_MAIL:
            for child in self.children:
                yield from child.walk()


def check_limits(raw: bytes) -> None:
    """Raises `MailRefused` if the message is too large, too deep or in too many parts."""
    parse(raw)


def parse(raw: bytes) -> Part:
    if len(raw) > MOST_BYTES:
        raise MailRefused(
            f"The message is larger than {MOST_BYTES // 2**20} MB. "
            "Send it again without its attachments."
        )
    return _Parser().part(*open_message(raw), depth=1)


def open_message(raw: bytes) -> tuple[Headers, bytes]:
    """Headers and body, also of a message that an editor has saved in its own way."""
    if unicode_form(raw):
        raw = decode_text(raw).encode()
    return split_message(raw if b"\n" in raw.rstrip() else raw.replace(b"\r", b"\n"))


class _Parser:
    def __init__(self) -> None:
        self._parts = 0
        self._smime_bytes = 0

    def part(self, headers: Headers, body: bytes, depth: int) -> Part:
        self._parts += 1
        if depth > MOST_DEPTH:
            raise MailRefused(
                f"The message has parts nested more than {MOST_DEPTH} deep. "
                "Send your orders in a plain reply."
            )
        if self._parts > MOST_PARTS:
            raise MailRefused(
                f"The message has more than {MOST_PARTS} parts. "
                "Send it again without its attachments."
            )
        kind = headers.keyword("content-type")
        kind = kind if "/" in kind else "text/plain"
        part = Part(headers, body, kind, headers.parameters("content-type"))
        part.children = [self.part(*inner, depth + 1) for inner in self._inside(part)]
        if kind.startswith("multipart/") and not part.children:
            part.type = "text/broken-multipart"
        return part

    def _inside(self, part: Part) -> Iterator[tuple[Headers, bytes]]:
        if part.type.startswith("multipart/"):
            yield from map(split_part, _sections(part.body, part.parameters.get("boundary", "")))
        elif part.type in ATTACHED_MAIL:
            yield split_part(part.content())
        elif part.type in SMIME or part.filename.lower() == "smime.p7m":
            part.type = SMIME[0]
            self._smime_bytes += len(part.body)
            if self._smime_bytes <= _LARGEST_SMIME and (signed := _signed_content(part.content())):
                yield split_part(signed)


def _sections(body: bytes, boundary: str) -> Iterator[bytes]:
    if not boundary:
        return
    body = b"\n" + body
    delimiter = re.compile(
        rb"\n--%b(--)?[ \t\r]*+(?=\n|\Z)" % re.escape(boundary.encode(errors="replace"))
    )
    start = None
    for found in delimiter.finditer(body):
        if start is not None:
            yield body[start : found.start()].removesuffix(b"\r")
        if found[1]:
            return
        start = found.end() + 1
    if start is not None:
        yield body[start:]


def _from_base64(body: bytes) -> bytes:
    """Some senders pad every line, and some leave the padding out."""
    chunks = body.translate(None, _NOT_BASE64).split(b"=", 10_000)
    digits = (chunk.replace(b"=", b"") for chunk in chunks)
    return b"".join(binascii.a2b_base64(d[: len(d) - (len(d) % 4 == 1)] + b"==") for d in digits)


def _signed_content(data: bytes) -> bytes | None:
    """The message inside an opaque S/MIME signature, which is not checked. None if encrypted."""
    try:
        info = cms.ContentInfo.load(data)
        if info["content_type"].native != "signed_data":
            return None
        content = info["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None
    return content if isinstance(content, bytes) else None
