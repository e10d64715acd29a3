"""The local mailbox page: reads the Maildir, and replies through the SMTP listener."""

import smtplib
from collections.abc import Callable
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString

from pbem.host.context import may_use_mailbox
from pbem.host.waiting import wait_until
from pbem.mail.html import to_html
from pbem.mail.maildir import open_maildir

_MOST_LISTED = 50
_View = Callable[..., HttpResponse]


@dataclass
class Mail:
    key: str
    message: EmailMessage

    @classmethod
    def load(cls, key: str) -> "Mail":
        try:
            return cls(
                key, message_from_bytes(open_maildir().get_bytes(key), policy=policy.default)
            )
        except KeyError:
            raise Http404 from None

    @property
    def text(self) -> str:
        body = self.message.get_body(("plain",))
        return str(body.get_content()) if body else ""

    def html(self) -> SafeString:
        return to_html(self.text, lambda name: reverse("mailbox-picture", args=[self.key, name]))


def _local_only(view: _View) -> _View:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not may_use_mailbox(request):
            raise Http404
        return view(request, **arguments)

    return guarded


def newest_keys() -> list[str]:
    open_maildir()
    files = [path for part in ("new", "cur") for path in (settings.MAILDIR / part).iterdir()]
    newest = sorted(files, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return [path.name.partition(":")[0] for path in newest]


def show_next_mail(mails_before: int) -> HttpResponse:
    """Goes to the mail that an action causes, or to a page that waits for it."""
    wait_until(lambda: len(newest_keys()) > mails_before)
    return redirect(f"{reverse('mailbox')}?after={mails_before}")


@_local_only
def index(request: HttpRequest) -> HttpResponse:
    keys, after = newest_keys(), request.GET.get("after")
    if after == str(len(keys)):
        return render(request, "mailbox/waiting.html")
    if after == str(len(keys) - 1) and keys:
        return redirect("mailbox-message", keys[0])
    mails = [Mail.load(key) for key in keys[:_MOST_LISTED]]
    return render(request, "mailbox/index.html", {"mails": mails})


@_local_only
def message(request: HttpRequest, key: str) -> HttpResponse:
    mail, typed = Mail.load(key), request.POST.get("orders", "")
    if request.method == "POST":
        before = len(newest_keys())
        try:
            _reply(mail, typed)
        except OSError as error:
            messages.error(request, f"The reply was not taken: {error}")
        else:
            return show_next_mail(before)
    return render(request, "mailbox/message.html", {"mail": mail, "typed": typed})


@_local_only
def picture(request: HttpRequest, key: str, name: str) -> HttpResponse:
    for part in Mail.load(key).message.walk():
        if part.get_filename() == name and part.get_content_type() == "image/png":
            return HttpResponse(part.get_content(), content_type="image/png")
    raise Http404


def _reply(mail: Mail, typed: str) -> None:
    reply = EmailMessage()
    reply["From"], reply["To"] = str(mail.message["To"]), str(mail.message["Reply-To"])
    reply["Subject"] = f"Re: {mail.message['Subject']}"
    reply["Date"], reply["Message-ID"] = formatdate(), make_msgid(domain="mailbox.localhost")
    quote = "\n".join(f"> {line}" for line in mail.text.splitlines())
    reply.set_content(f"{typed}\n\nOn {mail.message['Date']}, pbem wrote:\n{quote}\n")
    with smtplib.SMTP("127.0.0.1", settings.SMTP_PORT, "localhost", timeout=10) as server:
        server.send_message(reply)
