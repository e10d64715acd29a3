"""The few things that we ask of an IMAP server, on a connection that opens again when it drops.

imap-tools opens the connection and lists folders. Its `fetch` gives neither INTERNALDATE nor the
bytes as they are, and its `flag` expunges what the owner has deleted, so those go through imaplib.
"""

import imaplib
import re
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

from imap_tools import AND, BaseMailBox, FolderInfo, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.errors import ImapToolsError, UnexpectedCommandStatusError

from pbem.inbox.imap_url import ImapUrl, Security
from pbem.problems import Problem

INBOX = "INBOX"
_JUNK_NAMES = re.compile(
    r"(?:(?:inbox|\[gmail\]|\[google mail\])[./])?"
    r"(?:(?:junk|bulk)(?: ?(?:e-?)?mail)?|spam|spamverdacht|courrier indésirable"
    r"|correo no deseado|posta indesiderata|ongewenste e-?mail|skräppost|спам)",
    re.IGNORECASE,
)
_HEADER_BYTES = 64 * 1024
_FAILURES = (OSError, imaplib.IMAP4.error, ImapToolsError)
_Result = TypeVar("_Result")


class MailboxUnavailable(Problem):
    """Nothing can be read for now. The text names the cause."""


class CommandFailed(Problem):
    """One command failed twice, the second time on a new connection."""


@dataclass(frozen=True)
class Folder:
    name: str
    uid_validity: int
    last_uid: int


@dataclass(frozen=True)
class Summary:
    arrived_at: datetime
    size: int
    headers: bytes


class ImapClient:
    def __init__(self, url: ImapUrl, timeout: float = 30) -> None:
        self.url = url
        self._timeout = timeout
        self._box: BaseMailBox | None = None
        self._selected: Folder | None = None

    def close(self) -> None:
        if self._box:
            with suppress(*_FAILURES):
                self._box.client.shutdown()
        self._box = self._selected = None

    def folders(self) -> list[str]:
        """The inbox is last, so that a message rescued from junk during a poll is not missed."""
        listed = self._run(lambda box: box.folder.list())
        return [*(folder.name for folder in listed if _is_junk(folder)), INBOX]

    def open(self, name: str) -> Folder:
        return self._run(lambda box: self._select(box, name))

    def uids_after(self, folder: Folder, uid: int) -> list[int]:
        # The range "9:*" includes the last message, even if its UID is less than 9.
        return [found for found in self._search(folder, f"UID {uid + 1}:*") if found > uid]

    def uids_since(self, folder: Folder, day: date) -> list[int]:
        return self._search(folder, str(AND(date_gte=day)))

    def uids_with_subject(self, folder: Folder, word: str) -> list[int]:
        return self._search(folder, str(AND(subject=word)))

    def summary(self, folder: Folder, uid: int) -> Summary | None:
        """None if the message is gone."""
        items = f"INTERNALDATE RFC822.SIZE BODY.PEEK[HEADER]<0.{_HEADER_BYTES}>"
        fields, headers = self._fetch(folder, uid, items)
        arrived = re.search(rb'INTERNALDATE " ?(\d+)-(\w+)-([^"]+)"', fields, re.IGNORECASE)
        size = re.search(rb"RFC822.SIZE (\d+)", fields, re.IGNORECASE)
        if not (arrived or size or headers):
            return None
        if not (arrived and size and headers):
            raise CommandFailed("The server gave only part of what was asked for.")
        moment = b" ".join(arrived.groups()).decode().replace("-0000", "+0000")
        return Summary(parsedate_to_datetime(moment), int(size[1]), headers)

    def download(self, folder: Folder, uid: int) -> bytes:
        raw = self._fetch(folder, uid, "BODY.PEEK[]")[1]
        if not raw:
            raise CommandFailed("The message has gone from its folder.")
        return raw

    def mark_seen(self, folder: Folder, uid: int) -> None:
        self._command(folder, "STORE", str(uid), "+FLAGS.SILENT", r"(\Seen)")

    def _search(self, folder: Folder, criteria: str) -> list[int]:
        lines = self._command(folder, "SEARCH", criteria)
        return sorted(int(uid) for line in lines if line for uid in line.split())

    def _fetch(self, folder: Folder, uid: int, items: str) -> tuple[bytes, bytes]:
        """The answer's short fields, from either side of its one literal, and the literal."""
        pieces = [
            piece for piece in self._command(folder, "FETCH", str(uid), f"({items})") if piece
        ]
        fields = b" ".join(piece[0] if isinstance(piece, tuple) else piece for piece in pieces)
        return fields, next((piece[1] for piece in pieces if isinstance(piece, tuple)), b"")

    def _command(self, folder: Folder, name: str, *arguments: str) -> list[Any]:
        def send(box: BaseMailBox) -> list[Any]:
            selected = self._selected
            if selected is None or selected.name != folder.name:
                selected = self._select(box, folder.name)
            if selected.uid_validity != folder.uid_validity:
                raise MailboxUnavailable(f"The folder {folder.name} was renumbered during a poll.")
            status, answer = box.client.uid(name, *arguments)
            if status != "OK":
                raise UnexpectedCommandStatusError((status, answer), "OK")
            return answer

        return self._run(send)

    def _select(self, box: BaseMailBox, name: str) -> Folder:
        box.folder.set(name)
        validity, next_uid = (box.client.response(x)[1][-1] for x in ("UIDVALIDITY", "UIDNEXT"))
        self._selected = Folder(name, int(validity or 0), int(next_uid or 1) - 1)
        return self._selected

    def _run(self, work: Callable[[BaseMailBox], _Result]) -> _Result:
        for _ in range(2):
            self._box = self._box or self._log_in()
            try:
                return work(self._box)
            except _FAILURES as error:
                self.close()
                reason = self._words_of(error)
        raise CommandFailed(f"The IMAP server {self.url.host} failed: {reason}")

    def _log_in(self) -> BaseMailBox:
        url = self.url
        self._box = box = self._connect()
        log_in = box.login if (url.user + url.password).isascii() else box.login_utf8
        try:
            return log_in(url.user, url.password, initial_folder=None)
        except _FAILURES as error:
            self.close()
            is_dropped = isinstance(error, OSError | imaplib.IMAP4.abort)
            what = "broke off" if is_dropped else "refused"
            raise MailboxUnavailable(
                f"PBEM_IMAP_URL: {url.host} {what} the login of {url.user}: "
                f"{self._words_of(error)} Many providers want an app password here."
            ) from None

    def _connect(self) -> BaseMailBox:
        url = self.url
        try:
            if url.security is Security.NONE:
                return MailBoxUnencrypted(url.host, url.port, self._timeout)
            kind = MailBox if url.security is Security.TLS else MailBoxStartTls
            # Left to itself, imaplib checks no certificate.
            return kind(url.host, url.port, self._timeout, ssl_context=ssl.create_default_context())
        except _FAILURES as error:
            is_unreachable = isinstance(error, OSError) and not isinstance(error, ssl.SSLError)
            what = "cannot reach" if is_unreachable else f"no IMAP with {url.security} at"
            raise MailboxUnavailable(
                f"PBEM_IMAP_URL: {what} {url.host}, port {url.port}: {self._words_of(error)}"
            ) from None

    def _words_of(self, error: Exception) -> str:
        """A server may quote the command that it refuses, password and all."""
        said = error.command_result[1][-1] if hasattr(error, "command_result") else error
        text = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
        quoted = self.url.password.replace("\\", "\\\\").replace('"', '\\"')
        for form in (repr(quoted)[1:-1], quoted, self.url.password):
            text = text.replace(form, "***")
        return f"{text.rstrip('.')}."


def _is_junk(folder: FolderInfo) -> bool:
    flags = {flag.lower() for flag in folder.flags}
    if flags & {r"\noselect", r"\nonexistent"}:
        return False
    return bool(flags & {r"\junk", r"\spam"} or _JUNK_NAMES.fullmatch(folder.name))
