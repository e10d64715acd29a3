"""Where outgoing mail goes when no mail server is set."""

import mailbox
from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend


def open_maildir() -> mailbox.Maildir:
    for part in ("tmp", "new", "cur"):
        (settings.MAILDIR / part).mkdir(parents=True, exist_ok=True)
    return mailbox.Maildir(settings.MAILDIR, create=False)


class MaildirBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        maildir = open_maildir()
        for message in email_messages:
            return_path = f"Return-Path: <{message.from_email}>\n".encode()
            maildir.add(return_path + message.message().as_bytes())
        return len(email_messages)
