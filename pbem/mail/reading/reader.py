"""Reads one mail from end to end."""

from collections.abc import Callable, Sequence

from gameengine.core.words import words_of
from pbem.mail.reading import phrases
from pbem.mail.reading.bodies import Contents, Unpacker
from pbem.mail.reading.bounces import read_bounce
from pbem.mail.reading.envelope import Envelope, envelope_of
from pbem.mail.reading.lines import Judge
from pbem.mail.reading.mime import Part, parse
from pbem.mail.reading.quotes import QuoteReader
from pbem.mail.reading.recognising import SentMail
from pbem.mail.reading.reply import Kind, Reply, Unclear

TWO_SETS = (
    "Your message holds different orders in its text and its attachments, and I cannot tell "
    "which you mean. Send one set again, in the text of your reply."
)
IN_AN_ATTACHMENT = (
    "I found no orders in your message, and I read only plain text attachments. "
    "Type your orders at the top of your reply."
)


def read_reply(
    raw: bytes,
    is_order: Callable[[str], bool],
    sent: Sequence[str] = (),
    is_exact: Callable[[str], bool] = lambda line: False,
) -> Reply:
    """Finds what the writer of a mail, or of a plain text without headers, typed themselves.

    `is_order` tells whether a cleaned line looks like an order, and `is_exact` whether it reads
    as one in full. `sent` is the markdown of our recent mail to this person, newest first.
    Raises `MailRefused` past a limit, and nothing else.
    """
    message = parse(raw)
    envelope = envelope_of(message.headers)
    if bounce := read_bounce(message, envelope):
        return Reply(Kind.BOUNCE, bounce=bounce)
    if envelope.is_automatic or any(map(_is_reaction, message.walk())):
        return Reply(Kind.AUTO_REPLY)
    try:
        return _Reader(envelope, Judge(is_order, is_exact), SentMail(sent)).read(message)
    except Unclear as doubt:
        return Reply(Kind.AMBIGUOUS, why=str(doubt))


def _is_reaction(part: Part) -> bool:
    disposition = part.headers.keyword("content-disposition")
    return part.type == "text/vnd.google.email-reaction+json" or disposition == "reaction"


def _sounds_automatic(lines: list[str]) -> bool:
    return any(phrases.REACTION.match(line) or phrases.AWAY.search(line) for line in lines[:3])


class _Reader:
    def __init__(self, envelope: Envelope, judge: Judge, sent: SentMail) -> None:
        self._sender = envelope.sender
        self._judge = judge
        self._unpacker = Unpacker()
        self._quotes = QuoteReader(judge, sent, envelope.sender, envelope.sender_name)

    def read(self, message: Part) -> Reply:
        contents = self._unpacker.contents(message)
        lines = self._written(contents)
        orders = self._orders(lines)
        if _sounds_automatic(lines) and not any(map(self._judge.is_plain_order, orders)):
            return Reply(Kind.AUTO_REPLY)
        if orders:
            return Reply(Kind.ORDERS, lines, orders)
        if contents.has_documents or any(map(self._holds_own_orders, contents.attached_mail)):
            raise Unclear(IN_AN_ATTACHMENT)
        return Reply(Kind.EMPTY, lines)

    def _written(self, contents: Contents) -> list[str]:
        files = [self._quotes.own_lines(self._unpacker.lines(x)) for x in contents.text_files]
        files = [lines for lines in files if self._orders(lines)]
        body = self._quotes.own_lines(contents.body, has_attached_orders=bool(files))
        versions = [orders for lines in (body, *files) if (orders := self._orders(lines))]
        if len({tuple(map(words_of, orders)) for orders in versions}) > 1:
            raise Unclear(TWO_SETS)
        return body + files[0] if files and not self._orders(body) else body

    def _orders(self, lines: list[str]) -> list[str]:
        return [line for line in lines if self._judge.is_order(line)]

    def _holds_own_orders(self, mail: Part) -> bool:
        """Whether the writer has attached an earlier mail of their own, rather than ours."""
        if envelope_of(mail.headers).sender != self._sender:
            return False
        return bool(self._orders(self._quotes.own_lines(self._unpacker.contents(mail).body)))
