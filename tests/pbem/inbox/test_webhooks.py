# ruff: noqa: F811 - the fixtures are imported
"""The payloads have the shapes that anymail reads. None was recorded from a service."""

import base64
import hmac
import json
import time

import pytest
from anymail.urls import urlpatterns
from django.db import OperationalError
from django.test import Client
from django.urls import reverse

from pbem.accounts.models import Address
from pbem.accounts.people import address_for
from pbem.inbox import webhooks
from pbem.mail.reading import MOST_BYTES
from pbem.turns.models import Submission
from tests.support.dovecot import dovecot, mailbox  # noqa: F401
from tests.support.mail import compose
from tests.support.site import ADA, BEN, CLEO

pytestmark = pytest.mark.filterwarnings("ignore:Anymail's SendinBlue")
SECRET, KEY = "hook:s3cret", "mailgun-key"
ROUTES = sorted(reverse(pattern.name, "anymail.urls")[1:] for pattern in urlpatterns)
NO_SUCH_USER = "smtp; 550 5.1.1 The account does not exist"


@pytest.fixture(autouse=True)
def game(site, settings):
    settings.WEBHOOK_SECRET = SECRET
    settings.ANYMAIL = {"WEBHOOK_SECRET": SECRET, "MAILGUN_WEBHOOK_SIGNING_KEY": KEY}
    return site.start(ADA, BEN)


def post(route, data, secret=SECRET, is_json=True, **headers):
    if secret:
        headers["Authorization"] = f"Basic {base64.b64encode(secret.encode()).decode()}"
    kind = {"content_type": "application/json"} if is_json else {}
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    return client.post(f"/webhooks/{route}", data, headers=headers, **kind)


def signature(key=KEY, timestamp=None):
    timestamp = str(int(timestamp or time.time()))
    digest = hmac.new(key.encode(), f"{timestamp}token".encode(), "sha256").hexdigest()
    return {"timestamp": timestamp, "token": "token", "signature": digest}


def by_mailgun(message, key=KEY, timestamp=None, **fields):
    data = {"body-mime": message.as_string(), "recipient": message["To"], "sender": message["From"]}
    return post("mailgun/inbound_mime/", data | signature(key, timestamp) | fields, is_json=False)


def by_postmark(message, **how):
    bodies = {part.get_content_subtype(): part for part in message.walk()}
    text, html = (bodies[x].get_content() if x in bodies else "" for x in ("plain", "html"))
    data = {
        "FromFull": {"Email": message["From"], "Name": "Åda"},
        "ToFull": [{"Email": message["To"]}],
        "OriginalRecipient": message["To"],
        "Subject": message["Subject"],
        "TextBody": text,
        "HtmlBody": html,
        "Headers": [{"Name": "Message-ID", "Value": message["Message-ID"]}],
    }
    return post("postmark/inbound/", data, **how)


@pytest.mark.parametrize("html", [False, True])
@pytest.mark.parametrize("service", [by_mailgun, by_postmark])
def test_one_message_by_all_three_ways_is_one_submission(site, mailbox, service, html):
    message = site.last(ADA).reply("work\nsay Skål, Ben ☺", html=html)
    message.replace_header("Message-ID", f"<{'long' * 25}@example.org>")
    assert service(message).status_code == 200
    assert service(message).status_code == 200
    site.store(message)
    mailbox.add(message)
    mailbox.poll()
    site.work()
    stored = Submission.objects.get()
    assert (stored.channel, stored.outcome) == ("webhook", "applied")
    assert stored.lines == ["work", "say Skål, Ben ☺"]
    assert mailbox.count("SEEN") == 1


def test_every_route_needs_the_secret():
    for secret in (None, "hook:wrong"):
        answers = [post(route, {}, secret) for route in ROUTES]
        assert {(x.status_code, x["WWW-Authenticate"]) for x in answers} == {
            (401, 'Basic realm="pbem"')
        }


def test_a_service_that_signs_nothing_stores_nothing_without_the_secret(site):
    assert by_postmark(site.last(ADA).reply("work"), secret=None).status_code == 401
    assert not Submission.objects.exists()


def test_without_a_secret_there_are_no_routes(settings):
    assert post("unknown/inbound/", {}).status_code == 404
    settings.WEBHOOK_SECRET = ""
    assert {post(route, {}, None).status_code for route in ROUTES} == {404}


def test_a_wrong_signature_is_refused(site):
    answer = by_mailgun(site.last(ADA).reply("work"), key="another")
    assert (answer.status_code, answer.text) == (
        400,
        "The service's signature is missing or wrong.",
    )
    assert not Submission.objects.exists()


@pytest.mark.parametrize(
    ("route", "setting"),
    [
        ("mailgun/inbound/", "ANYMAIL_MAILGUN_WEBHOOK_SIGNING_KEY"),
        ("mailersend/inbound/", "ANYMAIL_MAILERSEND_INBOUND_SECRET"),
        ("mandrill/", "ANYMAIL_MANDRILL_WEBHOOK_KEY"),
        ("postal/tracking/", "ANYMAIL_POSTAL_WEBHOOK_KEY"),
    ],
)
def test_a_missing_signing_key_is_named(settings, route, setting):
    settings.ANYMAIL = {"WEBHOOK_SECRET": SECRET}
    answer = post(route, {})
    assert (answer.status_code, answer.text) == (400, f"This site needs {setting} set.")


@pytest.mark.parametrize("body", ["", "{", "[1]", "{}", "null"])
def test_no_route_fails_on_a_body_that_makes_no_sense(body):
    assert [route for route in ROUTES if post(route, body).status_code >= 500] == []
    assert not Submission.objects.exists()


def test_the_service_is_told_to_try_again_unless_the_mail_is_stored(site, monkeypatch):
    def fail(*_, **__):
        raise OperationalError("disk full")

    monkeypatch.setattr(webhooks, "store_mail", fail)
    assert by_postmark(site.last(ADA).reply("work")).status_code == 500


def test_the_envelope_decides_whose_mail_it_is(site):
    assert by_mailgun(compose(CLEO, "sales@pbem.localhost", "help")).status_code == 200
    assert not Submission.objects.exists()
    report = site.last(ADA)
    by_mailgun(report.reply("work", to=CLEO), recipient=f"{CLEO}, {report.reply_to}")
    by_mailgun(report.reply("end"), sender="")
    site.work()
    assert [x.outcome for x in Submission.objects.order_by("pk")] == ["applied", "ignored"]


def test_mail_is_dated_when_the_service_got_it_but_never_ahead(site):
    now = int(time.time())
    by_mailgun(site.last(ADA).reply("work"), timestamp=now - 600)
    by_mailgun(site.last(ADA).reply("end"), timestamp=now + 600)
    early, late = (x.received_at.timestamp() for x in Submission.objects.order_by("pk"))
    assert early == now - 600
    assert now <= late <= time.time()


def test_the_sender_of_a_message_past_the_limit_is_told(site):
    message = site.last(ADA).reply("work")
    message.add_attachment(bytes(MOST_BYTES * 3 // 4), "image", "png")
    assert by_mailgun(message).status_code == 200
    site.work()
    assert "larger than 10 MB" in site.last(ADA).text


def postmark_bounce(kind, words, to=BEN):
    data = {"RecordType": "Bounce", "Type": kind, "Email": to, "Details": words}
    return post("postmark/tracking/", data)


def mailgun_bounce(severity, words):
    event = {"event": "failed", "severity": severity, "recipient": BEN}
    data = {"signature": signature(), "event-data": event | {"delivery-status": {"message": words}}}
    return post("mailgun/tracking/", data)


def sendgrid_bounce(kind, words):
    event = {"event": "bounce", "type": kind, "email": BEN, "reason": words}
    return post("sendgrid/tracking/", [event])


def brevo_bounce(kind, words):
    return post("brevo/tracking/", {"event": kind, "email": BEN, "reason": words})


def mailjet_bounce(is_hard, words):
    event = {"event": "bounce", "email": BEN, "hard_bounce": is_hard, "error": words}
    return post("mailjet/tracking/", json.dumps([event]))


@pytest.mark.parametrize(
    ("service", "kind", "words", "stops"),
    [
        (postmark_bounce, "HardBounce", NO_SUCH_USER, True),
        (postmark_bounce, "HardBounce", "", True),
        (postmark_bounce, "BadEmailAddress", "", True),
        (postmark_bounce, "HardBounce", "552 5.2.2 Mailbox full", False),
        (postmark_bounce, "SoftBounce", "Mailbox unavailable", False),
        (postmark_bounce, "Transient", NO_SUCH_USER, False),
        (postmark_bounce, "Blocked", NO_SUCH_USER, False),
        (mailgun_bounce, "permanent", NO_SUCH_USER, True),
        (mailgun_bounce, "permanent", "550 5.7.1 Blocked as spam", False),
        (mailgun_bounce, "temporary", "452 4.2.2 Over quota", False),
        (sendgrid_bounce, "bounce", NO_SUCH_USER, True),
        (sendgrid_bounce, "blocked", "550 Mailbox unavailable", False),
        (brevo_bounce, "hard_bounce", "unknown user", True),
        (brevo_bounce, "soft_bounce", "unknown user", False),
        (mailjet_bounce, True, "user unknown", True),
        (mailjet_bounce, True, "quota exceeded", False),
        (mailjet_bounce, False, "user unknown", False),
    ],
)
def test_only_a_dead_address_stops_mail(service, kind, words, stops):
    assert service(kind, words).status_code == 200
    stopped = Address.objects.exclude(bounced_at=None).values_list("email", flat=True)
    assert list(stopped) == [BEN] * stops


def test_a_bounce_counts_only_for_an_address_that_we_wrote_to():
    address_for(CLEO)
    for address in (CLEO, "stranger@example.org", BEN.upper()):
        assert postmark_bounce("HardBounce", NO_SUCH_USER, address).status_code == 200
    stopped = Address.objects.exclude(bounced_at=None).get()
    assert (stopped.email, stopped.bounce_detail) == (BEN, NO_SUCH_USER)
