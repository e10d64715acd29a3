"""Outgoing mail: its shape, retries, bounces and unsubscribing."""

import smtplib
from datetime import timedelta

import pytest
import time_machine
from django.core.mail.backends.locmem import EmailBackend
from django.test import Client
from django.utils import timezone

from pbem.accounts.models import Account, Address
from pbem.mail.models import Letter
from pbem.turns.models import Clock
from tests.support.mail import bounce_of, compose
from tests.support.site import ADA, BEN


def test_a_report_has_text_html_an_inline_map_and_a_good_citizens_headers(site):
    site.start(ADA, BEN)
    report, answer = site.last(ADA), site.reply(ADA, "status")
    (image,) = [part for part in report.message.walk() if part.get_content_maintype() == "image"]

    assert report.message.get_content_type() == "multipart/related"
    assert f'src="cid:{image["Content-ID"].strip("<>")}"' in report.html
    assert image.get_content().startswith(b"\x89PNG")
    assert report.message["Auto-Submitted"] == "auto-generated"
    assert answer.message["Auto-Submitted"] == "auto-replied"
    assert report.message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert answer.message["In-Reply-To"] is answer.message["References"] is None


@pytest.mark.parametrize(
    "error",
    [
        ConnectionRefusedError(),
        smtplib.SMTPDataError(550, b"5.4.5 Daily user sending limit exceeded"),
        smtplib.SMTPRecipientsRefused({ADA: (552, b"5.2.2 Mailbox full")}),
        smtplib.SMTPRecipientsRefused({ADA: (554, b"5.7.1 Relay access denied")}),
    ],
)
def test_sending_is_retried_ever_later_with_one_message_id(site, monkeypatch, error):
    tries = []

    def refuse(self, messages):
        tries.append((timezone.now(), messages[0].message()["Message-ID"]))
        raise error

    with time_machine.travel(timezone.now(), tick=False) as clock:
        with monkeypatch.context() as patch:
            patch.setattr(EmailBackend, "send_messages", refuse)
            site.start(ADA, "bot")
            for _ in range(15):
                clock.shift(timedelta(seconds=10))
                site.sweep()
        assert Clock.objects.get().started_at is None
        clock.shift(timedelta(minutes=5))
        site.sweep()
        assert Clock.objects.get().started_at == timezone.now()

    assert [(at - tries[0][0]).seconds for at, _ in tries] == [0, 10, 30, 70, 150]
    assert {message_id for _, message_id in tries} == {site.last(ADA).message["Message-ID"]}


def test_an_unknown_user_at_sending_is_a_hard_bounce(site, monkeypatch):
    def refuse(self, messages):
        raise smtplib.SMTPRecipientsRefused({ADA: (550, b"5.1.1 No such user")})

    monkeypatch.setattr(EmailBackend, "send_messages", refuse)
    site.start(ADA, "bot")
    Letter.objects.update(next_attempt_at=timezone.now())
    site.sweep()

    assert Address.objects.get().bounce_detail == "5.1.1 No such user"
    assert Letter.objects.get().state == "withheld"
    assert Clock.objects.get().started_at is not None


def test_a_hard_bounce_stops_mail_and_shows_on_the_site(site, client):
    site.start(ADA, BEN)
    assert site.deliver(bounce_of(site.last(BEN), "5.1.1", "User unknown")) == []

    assert [mail.to for mail in site.deliver(site.last(ADA).reply("end"))] == [ADA]
    client.force_login(Account.objects.get(name="Ben"))
    assert f"Mail to {BEN} bounced" in client.get("/").text
    assert "User unknown" in client.get("/settings/").text

    assert site.reply(BEN, "status").status == "your-move"
    assert "bounced" not in client.get("/").text


def test_a_full_mailbox_or_an_unsigned_bounce_stops_nothing(site):
    site.start(ADA, BEN)
    forged = bounce_of(site.last(BEN), "5.1.1", "User unknown")
    forged.replace_header("To", "play+b2-aaaaaaaaaaaaaaaa@pbem.localhost")

    assert site.deliver(forged) == []
    assert site.deliver(bounce_of(site.last(BEN), "5.2.2", "Mailbox full")) == []
    assert not Address.objects.exclude(bounced_at=None).exists()


def test_one_click_unsubscribe_needs_a_post(site):
    site.start(ADA, BEN)
    link = site.last(ADA).message["List-Unsubscribe"].split(",")[0].strip(" <>")
    client = Client(enforce_csrf_checks=True)
    client.get(link)
    assert Account.objects.get(name="Ada").wants_mail
    assert client.post(link[:-3] + "xx/").status_code == 404

    assert client.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not Account.objects.get(name="Ada").wants_mail


def test_unsubscribing_by_mail_gets_no_answer(site):
    site.start(ADA, BEN)
    address = site.last(ADA).message["List-Unsubscribe"].split("mailto:")[1].strip(">")

    assert site.deliver(compose(ADA, address, "unsubscribe")) == []
    assert not Account.objects.get(name="Ada").wants_mail
