"""Stores a mail as a submission. Every way in ends here."""

import hashlib
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from pbem.mail.addresses import Purpose, Tag, is_ours, tag_text
from pbem.mail.models import Letter, letter_behind
from pbem.mail.reading import Envelope, MailRefused, read_envelope
from pbem.mail.reading.mime import Part, parse
from pbem.queueing import enqueue
from pbem.turns.models import Submission

_KEPT_OF_A_REFUSED_MAIL = 64 * 1024
_MOST_RECIPIENTS_TRIED = 10


class TooManyMessages(MailRefused):
    """Unlike the other limits, this one passes with time."""


def store_mail(
    raw: bytes,
    recipients: Iterable[str],
    channel: Submission.Channel,
    *,
    received_at: datetime | None = None,
    can_refuse: bool = False,
    refusal: str = "",
) -> Submission:
    """The mail is committed when this returns. A second delivery returns the first submission.

    Mail past a limit raises `MailRefused` if the way in `can_refuse` it to its sender. Otherwise
    it is stored without its body, and the sender is told by mail. So is mail of which the way in
    has only the headers, with the reason as `refusal`.
    """
    envelope = read_envelope(raw)
    tag, letter = _best_tag([*recipients, *envelope.recipients])
    seat = letter.seat if letter and tag.startswith(Purpose.REPLY) else None
    fields = {
        "channel": channel,
        "received_at": received_at or timezone.now(),
        "raw": raw,
        "sender": envelope.sender[:254],
        "tag": tag,
        "seat": seat,
        "game_id": seat.game_id if seat else None,
    }
    key = _key(envelope, tag, None)
    try:
        if refusal:
            raise MailRefused(refusal)
        key = _key(envelope, tag, parse(raw))
        if known := Submission.objects.filter(key=key).first():
            return known
        _check_rate(envelope.sender, is_for_a_game=seat is not None)
    except MailRefused as error:
        if can_refuse:
            raise
        fields |= {"raw": raw[:_KEPT_OF_A_REFUSED_MAIL], "doubt": str(error)}
    with transaction.atomic():
        submission, is_new = Submission.objects.get_or_create(key=key, defaults=fields)
        if is_new:
            enqueue("read_submission", submission.pk)
    return submission


def _best_tag(recipients: list[str]) -> tuple[str, Letter | None]:
    """One mail counts once, however many of our addresses it names: the newest that is signed."""
    tags = sorted({tag_text(address)[:64] for address in recipients if is_ours(address)})
    found = [(tag, letter_behind(Tag.read(tag))) for tag in tags[-_MOST_RECIPIENTS_TRIED:]]
    return max(found, key=lambda pair: (pair[1].pk if pair[1] else 0, pair[0]), default=("", None))


def _key(envelope: Envelope, tag: str, message: Part | None) -> str:
    """Servers add headers and encode bodies anew, so only what the sender wrote goes in."""
    texts = [part for part in (message.walk() if message else ()) if part.type.startswith("text/")]
    plain = [part for part in texts if part.type == "text/plain"]
    words = "".join("".join(part.text().split()) for part in (plain or texts)[:1])
    date = "" if envelope.message_id or message is None else message.headers.get("date")
    identity = "\n".join([envelope.sender, tag, envelope.message_id or date, words])
    return hashlib.sha256(identity.encode(errors="replace")).hexdigest()


def _check_rate(sender: str, *, is_for_a_game: bool) -> None:
    """Mail with a seat's secret is counted apart, so that a forger cannot use up a player's."""
    recent = Submission.objects.filter(
        sender=sender[:254],
        received_at__gt=timezone.now() - timedelta(hours=1),
        seat__isnull=not is_for_a_game,
    )
    if recent.count() >= settings.MESSAGES_PER_HOUR:
        raise TooManyMessages(
            f"One address can send {settings.MESSAGES_PER_HOUR} messages an hour. "
            "Send this one again later."
        )
