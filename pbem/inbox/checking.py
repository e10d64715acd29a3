"""Follows a test message round the loop, and names the setting at which it stops."""

import smtplib
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.smtp import EmailBackend
from django.db.models import Max
from django.utils import timezone

from pbem.celery import app
from pbem.inbox import smtp
from pbem.inbox.imap_client import INBOX, ImapClient
from pbem.inbox.imap_url import ImapUrl
from pbem.inbox.probe import Probe, probe_in
from pbem.mail.addresses import tagged
from pbem.mail.reading import read_envelope
from pbem.problems import Problem
from pbem.turns.models import Pulse, Submission

_LISTENER_SILENCE = timedelta(minutes=2)
_LONGEST_PAUSE = 2
_SCHEMES = "Use smtp+tls:// for STARTTLS (port 587), and smtp+ssl:// for TLS (port 465)."
_WHERE_TO_LOOK = {
    "smtp": "For smtp, the domain's MX record must lead to PBEM_SMTP_PORT on this machine.",
    "imap": "For imap, PBEM_IMAP_URL must be the mailbox of PBEM_MAIL_ADDRESS.",
    "webhook": "For webhook, the service must post to PBEM_SITE_URL with PBEM_WEBHOOK_SECRET; "
    "the site's log shows each refusal.",
}
_Found = TypeVar("_Found")


class MailCheck:
    """Each stage says what it found, or raises `Problem`."""

    def __init__(self, timeout: float, say: Callable[[str], None]) -> None:
        self._timeout, self._say = timeout, say
        # If only the plain one comes back, it is the plus sign that fails.
        self._tagged, self._plain = Probe(), Probe()
        self._address = tagged(self._tagged.tag)
        self._last_before = Submission.objects.aggregate(pk=Max("pk"))["pk"] or 0

    def run(self, copy_to: str | None) -> None:
        if not settings.HAS_MAIL_SERVER:
            self._send_locally(copy_to)
        elif "imap" in settings.MAIL_WAYS_IN:
            with closing(ImapClient(ImapUrl.read(settings.IMAP_URL), self._timeout)) as client:
                folders = client.folders()
                self._say(f"Logged in to the mailbox, and found {' and '.join(folders[::-1])}.")
                self._send(copy_to)
                if settings.MAIL_WAYS_IN == ["imap"]:
                    self._await_mailbox(client, folders)
        else:
            self._send(copy_to)
        self._await_worker(self._await_submission())

    def _send_locally(self, copy_to: str | None) -> None:
        note = (
            f"EMAIL_URL is not set, so no mail leaves this machine: it goes to {settings.MAILDIR}."
        )
        if copy_to or not settings.IS_LOCAL or settings.MAIL_WAYS_IN != ["smtp"]:
            raise Problem(f"{note} Set it, such as to smtp+tls://user:password@host:587.")
        self._say(f"{note} Read and answer it on the site's /mailbox/ page.")
        if not _is_listening():
            raise Problem(f"pbem is not running on {settings.DATA}. Start it with `pbem run`.")
        port = settings.SMTP_PORT
        try:
            with smtplib.SMTP("127.0.0.1", port, "localhost", self._timeout) as listener:
                message = self._tagged.message(self._address)
                listener.sendmail(message.from_email, message.to, message.message().as_bytes())
        except OSError as error:
            raise Problem(
                f"PBEM_SMTP_PORT: no listener of ours took the message on port {port}: "
                f"{_words_of(error)} Set it to the --smtp-port of a running `pbem run`."
            ) from None
        self._say(f"Handed a test message straight to the SMTP listener on port {port}.")

    def _send(self, copy_to: str | None) -> None:
        server = get_connection(timeout=self._timeout)
        if not isinstance(server, EmailBackend):
            raise Problem(f"EMAIL_URL names no SMTP server, so no mail goes out. {_SCHEMES}")
        with _explaining(server), server:
            login = f", and logged in as {server.username}" if server.password else ""
            self._say(f"Connected to {server.host}, port {server.port}{login}.")
            _hand_over(server, self._plain, settings.MAIL_ADDRESS, "PBEM_MAIL_ADDRESS")
            _hand_over(server, self._tagged, self._address, "Plus-addressing does not work")
            self._say(f"Sent a test message to {self._address}.")
            if copy_to:
                _hand_over(server, Probe(), copy_to, "--to")
                self._say(f"Sent a copy to {copy_to}. See that it is not taken for junk there.")

    def _await_mailbox(self, client: ImapClient, folders: list[str]) -> None:
        def find(probe: Probe) -> tuple[str, bytes] | None:
            for folder in map(client.open, folders):
                for uid in client.uids_with_subject(folder, probe.token):
                    summary = client.summary(folder, uid)
                    if summary and probe_in(summary.headers) == probe:
                        return folder.name, summary.headers
            return None

        found = self._wait_for(lambda: find(self._tagged))
        if found is None:
            raise self._lost(has_plain=find(self._plain) is not None)
        folder, headers = found
        if self._address not in read_envelope(headers).recipients:
            raise _tag_dropped()
        self._say(f"It arrived in {folder}{'' if folder == INBOX else ', which is read too'}.")
        if not self._wait_for(lambda: self._stored(self._tagged)):
            raise Problem(
                "The message is in the mailbox, but nothing fetched it. Start `pbem run` or "
                "`pbem serve imap`, with these same settings."
            )

    def _await_submission(self) -> Submission:
        submission = self._wait_for(lambda: self._stored(self._tagged))
        if submission is None:
            raise self._lost(has_plain=self._stored(self._plain) is not None)
        if submission.tag != self._tagged.tag:
            raise _tag_dropped()
        self._say(f"It came in by {submission.channel} with its tag, and was stored.")
        return submission

    def _await_worker(self, submission: Submission) -> None:
        read = Submission.objects.filter(pk=submission.pk).exclude(
            outcome=Submission.Outcome.RECEIVED
        )
        result = self._wait_for(read.first)
        if result is None:
            _require_broker()
            raise Problem(
                "No worker read the message. Start `pbem run`, or `pbem serve worker` with the "
                "same CELERY_BROKER_URL and DATABASE_URL."
            )
        if result.outcome == Submission.Outcome.PARKED:
            raise Problem("A worker failed on the message. Its log says why.")
        self._say("A worker read it.")

    def _stored(self, probe: Probe) -> Submission | None:
        recent = Submission.objects.filter(pk__gt=self._last_before, seat=None)
        return next((x for x in recent if probe_in(bytes(x.raw)) == probe), None)

    def _lost(self, *, has_plain: bool) -> Problem:
        if has_plain:
            return Problem(
                f"Plus-addressing does not work: mail to {settings.MAIL_ADDRESS} came back, but "
                f"mail to {self._address} did not. Turn it on, or change PBEM_MAIL_ADDRESS."
            )
        hints = [_WHERE_TO_LOOK[way] for way in settings.MAIL_WAYS_IN]
        if "smtp" in settings.MAIL_WAYS_IN and not _is_listening():
            hints.insert(0, "The SMTP listener is not running: start `pbem run`.")
        return Problem(
            f"Nothing came back to {settings.MAIL_ADDRESS} in {self._timeout:g} seconds. "
            f"{' '.join(hints)} If mail is only slow, raise --timeout."
        )

    def _wait_for(self, look: Callable[[], _Found | None]) -> _Found | None:
        deadline, pause = time.monotonic() + self._timeout, 0.05
        while (found := look()) is None and (left := deadline - time.monotonic()) > 0:
            time.sleep(min(pause, left))
            pause = min(pause * 1.5, _LONGEST_PAUSE)
        return found


def _hand_over(server: EmailBackend, probe: Probe, to: str, if_refused: str) -> None:
    try:
        server.send_messages([probe.message(to)])
    except smtplib.SMTPRecipientsRefused as error:
        answer = _words_of(smtplib.SMTPResponseException(*next(iter(error.recipients.values()))))
        # Many servers keep their objections to the login or the sender until this point.
        if any(word in answer.lower() for word in ("sender", "relay", "authenticat")):
            if_refused = "EMAIL_URL may not send as PBEM_MAIL_ADDRESS"
        raise Problem(f"{if_refused}: {server.host} refused mail to {to}: {answer}") from None


@contextmanager
def _explaining(server: EmailBackend) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        what, advice = _diagnosis(error, f"{server.host}, port {server.port}")
        words = _words_of(error)
        words = words.replace(server.password, "***") if server.password else words
        raise Problem(f"{what}: {words} {advice}".strip()) from None


def _diagnosis(error: OSError, server: str) -> tuple[str, str]:
    match error:
        case smtplib.SMTPResponseException(smtp_code=530 | 538):
            return f"EMAIL_URL: {server} wants a login or TLS first", _SCHEMES
        case smtplib.SMTPAuthenticationError():
            return (
                f"EMAIL_URL: {server} refused the login",
                "Many providers want an app password. Write an @ in the user as %40.",
            )
        case smtplib.SMTPSenderRefused(sender=sender):
            return (
                f"PBEM_MAIL_ADDRESS: {server} refused the sender {sender}",
                "The account in EMAIL_URL must be allowed to send as it, with a plus tag.",
            )
        case smtplib.SMTPDataError():
            return (
                f"EMAIL_URL: {server} refused the message",
                "Check the account's quota, and that it may send as PBEM_MAIL_ADDRESS.",
            )
        case ssl.SSLCertVerificationError():
            return f"EMAIL_URL: the TLS certificate of {server} is not trusted", ""
        case ssl.SSLError() | smtplib.SMTPException():
            return (
                f"EMAIL_URL: {server} does not speak SMTP with this kind of TLS or login",
                _SCHEMES,
            )
    return f"EMAIL_URL: cannot reach {server}", "Check the host, the port and any firewall."


def _words_of(error: Exception) -> str:
    text = str(error)
    if isinstance(error, smtplib.SMTPResponseException):
        said = error.smtp_error
        words = said.decode(errors="replace") if isinstance(said, bytes) else said
        text = f"{error.smtp_code} {words}"
    return f"{' '.join(text.split()).rstrip('.')}."


def _tag_dropped() -> Problem:
    return Problem(
        "Plus-addressing is dropped: the message came back without the part after the +, by which "
        "a reply finds its game. PBEM_MAIL_ADDRESS needs a provider that keeps it."
    )


def _is_listening() -> bool:
    return Pulse.objects.filter(name=smtp.PULSE, at__gt=timezone.now() - _LISTENER_SILENCE).exists()


def _require_broker() -> None:
    with app.connection_for_write(settings.CELERY_BROKER_URL) as broker:
        try:
            broker.ensure_connection(max_retries=0)
        except Exception as error:
            raise Problem(f"CELERY_BROKER_URL: cannot reach the broker: {error}") from None
