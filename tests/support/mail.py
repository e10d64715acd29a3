"""Mail as a player sees and writes it."""

import re
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from functools import cached_property


class Mail:
    def __init__(self, raw):
        self.raw = raw
        headers = message_from_bytes(
            re.split(rb"\r?\n\r?\n", raw, maxsplit=1)[0], policy=policy.default
        )
        self.to, self.subject = str(headers["To"]), str(headers["Subject"])
        self.reply_to, self.status = str(headers["Reply-To"]), headers["X-PBEM-Status"]

    @cached_property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @cached_property
    def text(self):
        return self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")

    def __repr__(self):
        return f"To: {self.to}\nSubject: {self.subject}\n\n{self.text}"

    @property
    def html(self):
        return self.message.get_body(("html",)).get_content()

    @property
    def pictures(self):
        parts = self.message.walk()
        return {
            p.get_filename(): p.get_content() for p in parts if p.get_content_maintype() == "image"
        }

    @property
    def offered(self):
        """The orders that the report lists, ready to copy."""
        found = re.search(r"## Orders you could send\s+```\n(.*?)\n```", self.text, re.DOTALL)
        return found[1].splitlines() if found else []

    @property
    def links(self):
        return re.findall(r"https?://[^\s)>]+", self.text)

    def reply(self, text, *, sender=None, to=None, html=False, headers=()):
        """A top-posted reply with this mail quoted below."""
        intro = "On Mon, 4 Jan 2027 at 10:00, pbem <play@pbem.localhost> wrote:"
        quote = "\n".join(f"> {line}" for line in self.text.splitlines())
        message = compose(sender or self.to, to or self.reply_to, f"{text}\n\n{intro}\n{quote}\n")
        message.replace_header("Subject", f"Re: {self.subject}")
        if html:
            lines = "".join(f"<div>{line}</div>" for line in text.splitlines())
            body = f"{lines}<br><div>{intro}</div><blockquote>{self.html}</blockquote>"
            message.set_content(body, subtype="html")
        for name, value in headers:
            message[name] = value
        return message


def compose(sender, to, text):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, to, "Hello"
    message["Message-ID"] = make_msgid(domain="example.org")
    message.set_content(text)
    return message


def bounce_of(mail, status, diagnosis):
    """A delivery status notification (RFC 3464) to the mail's return address."""
    raw = f"""\
From: MAILER-DAEMON@example.org
To: {mail.message["Return-Path"]}
Subject: Undelivered Mail Returned to Sender
Message-ID: {make_msgid(domain="example.org")}
MIME-Version: 1.0
Content-Type: multipart/report; report-type=delivery-status; boundary=cut

--cut

Your message could not be delivered.
--cut
Content-Type: message/delivery-status

Reporting-MTA: dns; example.org

Final-Recipient: rfc822; {mail.to}
Action: failed
Status: {status}
Diagnostic-Code: smtp; 550 {status} {diagnosis}

--cut--
"""
    return message_from_bytes(raw.encode(), policy=policy.default)
