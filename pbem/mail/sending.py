"""Hands a letter to the mail server, at least once, and keeps trying until it is taken."""

import logging
import re
import smtplib
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from pbem.accounts.models import Address
from pbem.mail.composing import compose
from pbem.mail.models import Letter

log = logging.getLogger(__name__)

# If its worker dies, a letter is free to be sent again after this long.
LEASE = timedelta(minutes=3)
_FIRST_RETRY = timedelta(seconds=10)
_LONGEST_RETRY = timedelta(hours=1)
# RFC 3463: no such mailbox or domain. 5.1.7 and 5.1.8 are about our own sender address.
_NO_SUCH_ADDRESS = re.compile(rb"\b5\.1\.(?:[0-36]|10)\b")


def claim(letter_id: int) -> Letter | None:
    now = timezone.now()
    due = Letter.objects.filter(pk=letter_id, state=Letter.State.QUEUED, next_attempt_at__lte=now)
    if not due.update(next_attempt_at=now + LEASE, attempts=F("attempts") + 1):
        return None
    return Letter.objects.select_related("account", "seat__game", "seat__clock").get(pk=letter_id)


def choose_recipient(letter: Letter) -> bool:
    """Sets `letter.to`. False if the letter must stay on the site."""
    if not (letter.account.wants_mail or letter.is_answer):
        return False
    if letter.kind in (Letter.Kind.SIGN_IN, Letter.Kind.NEW_ADDRESS):
        return True
    if letter.to and letter.account.addresses.filter(email=letter.to, bounced_at=None).exists():
        return True
    address = letter.account.mailing_address()
    letter.to = address.email if address else ""
    return address is not None


def send(letter: Letter, text: str, pictures: dict[str, bytes]) -> bool:
    try:
        compose(letter, text, pictures).send()
    except smtplib.SMTPRecipientsRefused as error:
        code, reply = next(iter(error.recipients.values()))
        if code >= 500 and _NO_SUCH_ADDRESS.search(reply):
            stop_mail_to(letter, reply.decode(errors="replace"))
        retry_later(letter, error)
    except OSError as error:
        retry_later(letter, error)
    else:
        return True
    return False


def retry_later(letter: Letter, error: Exception) -> None:
    log.warning("Letter %s was not sent, on try %s: %r", letter.pk, letter.attempts, error)
    delay = min(_FIRST_RETRY * 2 ** min(letter.attempts - 1, 12), _LONGEST_RETRY)
    Letter.objects.filter(pk=letter.pk).update(
        next_attempt_at=timezone.now() + delay, last_error=repr(error)[:300]
    )


def stop_mail_to(letter: Letter, detail: str) -> None:
    """After a hard bounce of this letter."""
    Address.objects.filter(account=letter.account, email=letter.to).update(
        bounced_at=timezone.now(), bounce_detail=" ".join(detail.replace("\0", "").split())[:300]
    )
    if letter.kind in (Letter.Kind.SIGN_IN, Letter.Kind.NEW_ADDRESS):
        unsent = Letter.objects.filter(pk=letter.pk, state=Letter.State.QUEUED)
        unsent.update(state=Letter.State.WITHHELD)
