"""Finds what a person wrote in a mail, whichever client shaped it. See docs/replies.md."""

from pbem.mail.reading.decoding import decode_text, split_lines
from pbem.mail.reading.envelope import Envelope, read_envelope
from pbem.mail.reading.mime import MOST_BYTES, MOST_DEPTH, MOST_PARTS, MailRefused, check_limits
from pbem.mail.reading.reader import read_reply
from pbem.mail.reading.reply import Bounce, Kind, Reply

__all__ = [
    "MOST_BYTES",
    "MOST_DEPTH",
    "MOST_PARTS",
    "Bounce",
    "Envelope",
    "Kind",
    "MailRefused",
    "Reply",
    "check_limits",
    "decode_text",
    "read_envelope",
    "read_reply",
    "split_lines",
]
