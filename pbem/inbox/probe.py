"""The test messages of `pbem checkmail`. They are marked as automatic, so nothing answers them."""

import re
import secrets
from dataclasses import dataclass, field

from django.conf import settings
from django.core.mail import EmailMessage

from pbem.mail.addresses import tagged
from pbem.mail.reading.envelope import envelope_of, is_from_daemon
from pbem.mail.reading.mime import open_message

_TOKEN = re.compile(r"pbem checkmail ([0-9a-f]{16})")
_TEXT = "This is a test of a pbem site's mail settings. It needs no answer, and can be deleted.\n"


@dataclass(frozen=True)
class Probe:
    token: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def tag(self) -> str:
        return f"check-{self.token}"

    def message(self, to: str) -> EmailMessage:
        """Like a letter, it has a tagged return address. The subject alone marks it automatic."""
        headers = {
            "From": f"pbem <{settings.MAIL_ADDRESS}>",
            "Message-ID": f"<{self.token}@{settings.MAIL_ADDRESS.rpartition('@')[2]}>",
            "Auto-Submitted": "auto-generated",
            "X-Auto-Response-Suppress": "All",
        }
        subject = f"Auto: pbem checkmail {self.token}"
        return EmailMessage(subject, _TEXT, tagged("check"), [to], headers=headers)


def probe_in(raw: bytes) -> Probe | None:
    """None for other mail, and for the bounce of a probe."""
    headers = open_message(raw)[0]
    envelope = envelope_of(headers)
    found = _TOKEN.search(envelope.subject)
    is_probe = envelope.is_automatic and not is_from_daemon(headers)
    return Probe(found[1]) if found and is_probe else None
