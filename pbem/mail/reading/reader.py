"""Reads one mail from end to end."""

from collections.abc import Callable, Sequence

from gameengine.core.words import clean
from pbem.mail.reading.decoding import split_lines
from pbem.mail.reading.envelope import envelope_of
from pbem.mail.reading.mime import parse
from pbem.mail.reading.reply import Kind, Reply


def read_reply(raw: bytes, is_order: Callable[[str], bool], sent: Sequence[str] = ()) -> Reply:
    message = parse(raw)
    if envelope_of(message.headers).is_automatic:
        return Reply(Kind.AUTO_REPLY)
    text = next((part.text() for part in message.walk() if part.type == "text/plain"), "")
    lines = [line for line in map(clean, split_lines(text)) if line and line[0] != ">"]
    orders = [line for line in lines if is_order(line)]
    return Reply(Kind.ORDERS if orders else Kind.EMPTY, lines, orders)
