"""The SMTP listener, over a real socket."""

import asyncio
import smtplib
import subprocess
import threading

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError

from pbem.inbox.intake import store_mail
from pbem.inbox.smtp import Listener
from pbem.mail.reading import MOST_BYTES, MOST_PARTS
from pbem.turns.models import Submission
from tests.support.mail import compose
from tests.support.needs import program
from tests.support.site import ADA, BEN

OURS = "play@pbem.localhost"


@pytest.fixture
def smtp(site):
    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(Listener().listen("127.0.0.1", 0))
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    with smtplib.SMTP("127.0.0.1", server.sockets[0].getsockname()[1], "localhost") as client:
        yield client
    loop.call_soon_threadsafe(server.close)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()


def test_a_mail_is_stored_when_it_is_acknowledged(smtp):
    smtp.sendmail(ADA, OURS, b"From: ada@example.org\r\n\r\nhelp " + b"x" * 5000)

    assert Submission.objects.get().sender == ADA


def test_with_a_certificate_mail_comes_in_over_tls(settings, tmp_path, site, request):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    making = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=pbem"
    command = [program("openssl"), *making.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    settings.SMTP_CERTIFICATE = str(certificate)
    with pytest.raises(ImproperlyConfigured, match="and its key"):
        asyncio.run(Listener().listen("127.0.0.1", 0))
    certificate.write_text(certificate.read_text() + key.read_text())

    smtp = request.getfixturevalue("smtp")
    assert smtp.starttls()[0] == 220
    smtp.send_message(compose(ADA, OURS, "help"))

    assert Submission.objects.get().sender == ADA


def test_a_mail_that_cannot_be_stored_is_not_acknowledged(smtp, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError

    monkeypatch.setattr("pbem.inbox.smtp.store_mail", fail)
    with pytest.raises(smtplib.SMTPDataError, match="451"):
        smtp.send_message(compose(ADA, OURS, "help"))


@pytest.mark.parametrize(
    "to", [BEN, "other@pbem.localhost", "play@example.org", "play%x@pbem.localhost"]
)
def test_it_is_no_relay(smtp, to):
    with pytest.raises(smtplib.SMTPRecipientsRefused, match="550"):
        smtp.send_message(compose(ADA, to, "help"))


def test_an_empty_envelope_sender_marks_a_bounce(smtp, site):
    smtp.send_message(compose(ADA, OURS, "help"), from_addr="<>")
    site.work()

    assert site.mails == []


def test_limits_are_refused_with_their_cause(smtp, settings):
    settings.MESSAGES_PER_HOUR = 2
    crowded = compose(ADA, OURS, "help")
    for _ in range(MOST_PARTS):
        crowded.add_attachment(b"x", maintype="image", subtype="png")

    with pytest.raises(smtplib.SMTPSenderRefused, match="552"):
        smtp.sendmail(ADA, OURS, b"x" * (MOST_BYTES + 1))
    with pytest.raises(smtplib.SMTPDataError, match=f"552.*more than {MOST_PARTS} parts"):
        smtp.send_message(crowded)
    smtp.send_message(compose(ADA, OURS, "help"))
    smtp.send_message(compose(ADA, OURS, "help"))
    with pytest.raises(smtplib.SMTPDataError, match=r"451.*2 messages an hour"):
        smtp.send_message(compose(ADA, OURS, "help"))


def test_forged_mail_does_not_use_up_a_players_limit(site, settings):
    settings.MESSAGES_PER_HOUR = 2
    site.start(ADA, BEN)
    report = site.last(ADA)
    site.write(ADA, "games")
    site.write(ADA, "games")

    assert "Ada earns" in site.deliver(report.reply("work"))[0].text


def test_a_way_in_that_cannot_refuse_has_the_player_told(site, settings):
    site.start(ADA, BEN)
    settings.MESSAGES_PER_HOUR = 0
    message = site.last(ADA).reply("work")
    store_mail(message.as_bytes(), [], Submission.Channel.IMAP)
    site.work()

    assert "Nothing was applied.** One address can send 0 messages" in site.last(ADA).text
