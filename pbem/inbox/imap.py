"""Reads an ordinary mailbox. It has its own process, so a slow server holds up no turn."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

from pbem.accounts.models import Address
from pbem.inbox.imap_client import CommandFailed, Folder, ImapClient, MailboxUnavailable, Summary
from pbem.inbox.imap_url import ImapUrl
from pbem.inbox.intake import store_mail
from pbem.inbox.models import Bookmark, Mailbox
from pbem.inbox.probe import probe_in
from pbem.mail.addresses import Tag, is_ours, tag_text
from pbem.mail.models import Letter, letter_behind
from pbem.mail.reading import MOST_BYTES, read_envelope
from pbem.mail.reading.mime import open_message
from pbem.problems import Problem
from pbem.turns import pulses
from pbem.turns.models import Pulse, Submission
from pbem.turns.processor import OUTAGES

log = logging.getLogger(__name__)

PULSE = "imap"
SECONDS_BETWEEN_POLLS = 3
# How long one message that cannot be read may hold back every timeout.
PATIENCE = timedelta(minutes=5)
# Providers lock an account that keeps failing to log in.
_LONGEST_WAIT = 120
# IMAP searches by the day, in the server's time zone, and senders' clocks are often wrong.
_SLACK = timedelta(days=2)
_MOST_TAGS_TRIED = 10
_TOO_LARGE = (
    f"The message is larger than {MOST_BYTES // 2**20} MB. Send it again without its attachments."
)
_UNREADABLE = "The message could not be fetched from this site's mailbox. Please send it again."


def keep_polling(stopping: threading.Event) -> None:
    wait, last_complaint = SECONDS_BETWEEN_POLLS, ""
    with closing(ImapClient(ImapUrl.read(settings.IMAP_URL))) as client:
        while not stopping.is_set():
            close_old_connections()
            try:
                poll(client)
                wait, last_complaint = SECONDS_BETWEEN_POLLS, ""
            except (Problem, *OUTAGES) as error:
                if str(error) != last_complaint:
                    log.warning("The mailbox cannot be read, so timeouts wait. %s", error)
                wait, last_complaint = min(wait * 2, _LONGEST_WAIT), str(error)
            stopping.wait(wait)


def poll(client: ImapClient) -> bool:
    """Stores what is new, and says whether that was everything. Two polls at once do no harm."""
    began, url = timezone.now(), client.url
    names = client.folders()
    mailbox, _ = Mailbox.objects.get_or_create(
        name=f"{url.user} {url.host} {settings.MAIL_ADDRESS}",
        defaults={"first_read_at": began.replace(microsecond=0)},
    )
    readers, closed_folders = [], []
    for name in names:
        try:
            readers.append(_FolderReader.of(client, mailbox, name))
        except CommandFailed as error:
            closed_folders.append(f"{name}: {error}")
    waiting = [(summary, uid, reader) for reader in readers for uid, summary in reader.ours()]
    for summary, uid, reader in sorted(waiting, key=lambda item: item[0].arrived_at):
        reader.take(uid, summary)
    for reader in readers:
        reader.move_bookmark()
    if closed_folders:
        raise MailboxUnavailable(" ".join(closed_folders))
    is_complete = not any(reader.failing for reader in readers)
    if is_complete:
        pulses.beat(PULSE, at=began)
    return is_complete


@dataclass
class _FolderReader:
    client: ImapClient
    folder: Folder
    bookmark: Bookmark
    uids: list[int]
    failing: dict[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, client: ImapClient, mailbox: Mailbox, name: str) -> "_FolderReader":
        folder = client.open(name)
        bookmark, _ = mailbox.bookmarks.get_or_create(folder=name)
        if bookmark.uid_validity == folder.uid_validity:
            uids = [*map(int, bookmark.failing), *client.uids_after(folder, bookmark.last_uid)]
        else:
            # What is fetched again is known by its key, and is not stored twice.
            bookmark.last_uid, bookmark.failing = 0, {}
            uids = client.uids_since(folder, (_all_read_until(mailbox) - _SLACK).date())
        return cls(client, folder, bookmark, sorted(uids))

    def ours(self) -> Iterator[tuple[int, Summary]]:
        for uid in self.uids:
            wanted = None
            with self._trying(uid):
                summary = self.client.summary(self.folder, uid)
                if summary and _is_for_us(summary, self.bookmark.mailbox.first_read_at):
                    wanted = summary
            if wanted:
                yield uid, wanted

    def take(self, uid: int, summary: Summary) -> None:
        with self._trying(uid, summary):
            if summary.size > MOST_BYTES:
                _store(summary.headers, summary, _TOO_LARGE)
            else:
                _store(self.client.download(self.folder, uid), summary)
            # Only for the owner's eyes, so a server that will not keep the flag is no fault.
            with suppress(CommandFailed):
                self.client.mark_seen(self.folder, uid)

    def move_bookmark(self) -> None:
        place = {
            "uid_validity": self.folder.uid_validity,
            "last_uid": max(self.bookmark.last_uid, self.folder.last_uid, *self.uids),
            "failing": self.failing,
        }
        if any(getattr(self.bookmark, name) != value for name, value in place.items()):
            Bookmark.objects.filter(pk=self.bookmark.pk).update(**place)

    @contextmanager
    def _trying(self, uid: int, summary: Summary | None = None) -> Iterator[None]:
        """A fault of one message is kept to that message, which later polls try again."""
        try:
            yield
        except (MailboxUnavailable, *OUTAGES):
            raise
        except Exception as error:
            now, name = timezone.now().timestamp(), f"Message {uid} in {self.folder.name}"
            since = self.bookmark.failing.get(str(uid), now)
            if now - since < PATIENCE.total_seconds():
                self.failing[str(uid)] = since
                if str(uid) not in self.bookmark.failing:
                    log.warning("%s was not read, and will be tried again: %r", name, error)
                return
            log.error("%s cannot be read, and is left where it is: %r", name, error)
            if summary:
                _ask_for_another_copy(summary)


def _store(raw: bytes, summary: Summary, refusal: str = "") -> None:
    received_at = min(summary.arrived_at, timezone.now())
    store_mail(raw, [], Submission.Channel.IMAP, received_at=received_at, refusal=refusal)


def _ask_for_another_copy(summary: Summary) -> None:
    try:
        _store(summary.headers, summary, _UNREADABLE)
    except OUTAGES:
        raise
    except Exception:
        log.exception("Its sender cannot be told either")


def _all_read_until(mailbox: Mailbox) -> datetime:
    """The last good poll or, before any, the first letter that somebody could have answered."""
    if pulse := Pulse.objects.filter(name=PULSE).first():
        return pulse.at
    first_letter = Letter.objects.order_by("pk").values_list("created_at", flat=True).first()
    return min(first_letter or mailbox.first_read_at, mailbox.first_read_at)


def _is_for_us(summary: Summary, first_read_at: datetime) -> bool:
    """The mailbox may be a person's own, with their old mail, newsletters and other tags in it."""
    envelope = read_envelope(summary.headers)
    tags = [tag_text(address) for address in envelope.recipients if is_ours(address)]
    if probe_in(summary.headers):
        return True
    if not tags or (envelope.is_automatic and is_ours(envelope.sender)):
        return False
    if any(letter_behind(Tag.read(tag)) for tag in tags[:_MOST_TAGS_TRIED]):
        return True
    if envelope.is_automatic or _is_old(summary, first_read_at):
        return False
    is_a_player = Address.objects.filter(email=envelope.sender).exists()
    return is_a_player or not (any(tags) or is_ours(envelope.sender))


def _is_old(summary: Summary, first_read_at: datetime) -> bool:
    """An import can give old mail today's date of arrival, so its own date counts too."""
    try:
        written_at = parsedate_to_datetime(open_message(summary.headers)[0].get("date"))
    except (ValueError, OverflowError):
        written_at = summary.arrived_at
    written_at = written_at.replace(tzinfo=written_at.tzinfo or UTC)
    return summary.arrived_at < first_read_at or written_at < first_read_at - _SLACK
