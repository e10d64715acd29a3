"""Puts letters in the outbox."""

import re
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.template import Context, engines
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.mail.models import Letter
from pbem.problems import Problem
from pbem.queueing import enqueue


def post_all(letters: list[Letter]) -> None:
    for letter in letters:
        letter.subject = " ".join(letter.subject.split())[:300]
    for letter in Letter.objects.bulk_create(letters):
        if letter.state == Letter.State.QUEUED:
            enqueue_letter(letter.pk, letter.is_answer)


def enqueue_letter(letter_id: int, is_answer: bool) -> None:
    enqueue("send_answer" if is_answer else "send_letter", letter_id)


def post_text(account: Account, subject: str, markdown: str, **fields: Any) -> Letter:
    fields.setdefault("kind", Letter.Kind.NOTICE)
    letter = Letter(account=account, subject=subject, markdown=markdown, **fields)
    post_all([letter])
    return letter


def post_template(
    account: Account,
    kind: Letter.Kind,
    subject: str,
    template: str,
    values: dict[str, Any],
    **fields: Any,
) -> Letter:
    return post_text(account, subject, fill_template(template, values), kind=kind, **fields)


def fill_template(name: str, values: dict[str, Any]) -> str:
    """Mail templates are markdown, so the caller escapes what players wrote, with `prose`."""
    template = engines["django"].engine.get_template(f"mail/{name}.md")  # type: ignore[attr-defined]
    site = {"has_links": settings.MAIL_HAS_LINKS, "site_address": settings.MAIL_ADDRESS}
    text = template.render(Context(site | values, autoescape=False))
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def check_invitation_limit(account: Account, more: int) -> None:
    """Counts the mail that this account has had sent to addresses that are not its own."""
    since = timezone.now() - timedelta(days=1)
    invited = account.invitations.filter(created_at__gt=since).count()
    added = account.letters.filter(kind=Letter.Kind.NEW_ADDRESS, created_at__gt=since).count()
    if invited + added + more > settings.INVITATIONS_PER_DAY:
        raise Problem(
            f"One account can send {settings.INVITATIONS_PER_DAY} invitations a day. "
            "Try again tomorrow."
        )
