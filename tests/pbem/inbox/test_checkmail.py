# ruff: noqa: F811 - the fixtures are imported
import asyncio
import io
import re
import ssl
import threading
from contextlib import ExitStack, closing, contextmanager

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.management import CommandError, call_command
from django.db import connection

from pbem.accounts.models import Account
from pbem.inbox.intake import store_mail
from pbem.inbox.smtp import Listener
from pbem.mail.models import Letter
from pbem.turns import pulses
from pbem.turns.models import Submission
from tests.support.dovecot import dovecot, free_port, mailbox, make_certificate  # noqa: F401
from tests.support.mail import compose

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")
US = "play@pbem.localhost"


class Provider:
    """An outgoing server, which hands what it takes to `deliver`."""

    def __init__(self):
        self.taken, self.refusals = [], {}
        self.deliver = lambda raw, to: store_mail(raw, [to], Submission.Channel.WEBHOOK)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        envelope.mail_from = address
        return self.refusals.get("sender", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.refusals.get("tagged" if "+" in address else "plain", "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        [to] = envelope.rcpt_tos
        self.taken.append(to)
        await asyncio.to_thread(self.deliver, envelope.content, to)
        return self.refusals.get("message", "250 OK")


@pytest.fixture
def provide(site, settings):
    def check_login(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == b"hunter2", handled=False)

    def start(**options):
        provider, port = Provider(), free_port()
        options |= {"authenticator": check_login, "auth_require_tls": False}
        server = Controller(provider, "127.0.0.1", port, ready_timeout=20, **options)
        server.start()
        stack.callback(server.stop)
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
        return provider

    settings.HAS_MAIL_SERVER = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = US, "hunter2"
    with ExitStack() as stack:
        yield start


@pytest.fixture
def provider(provide):
    return provide()


@contextmanager
def running(*parts):
    def repeat():
        with closing(connection):
            while not stopping.wait(0.02):
                for part in parts:
                    part()

    stopping = threading.Event()
    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def check(*arguments):
    printed = io.StringIO()
    call_command("checkmail", *arguments, stdout=printed)
    return printed.getvalue()


def fault(*arguments):
    with pytest.raises(CommandError) as error:
        check("--timeout=1", *arguments)
    assert error.value.returncode == 1
    return str(error.value)


def test_the_whole_loop_through_a_mailbox_causes_no_answer(site, provider, mailbox):
    def deliver(raw, to):
        if to.startswith("play"):
            mailbox.add(raw.replace(b"Auto-Submitted", b"X-Stripped"), "Spam")

    provider.deliver = deliver
    mailbox.count("ALL", "Spam")
    with running(mailbox.poll, site.work):
        printed = check("--to", "host@example.org")
    stages = "Logged in.*Connected.*Sent.*copy.*arrived in Spam.*by imap.*worker read.*Mail works"
    assert re.search(stages, printed, re.DOTALL)
    assert provider.taken[-1] == "host@example.org"
    assert [x.outcome for x in Submission.objects.all()] == ["ignored", "ignored"]
    assert Letter.objects.count() == Account.objects.count() == 0


def test_with_no_mail_server_it_tries_the_listener_and_a_worker(site, settings):
    settings.SMTP_PORT = free_port()
    assert "pbem is not running" in fault()
    pulses.beat("smtp")
    assert fault().startswith("PBEM_SMTP_PORT")
    listener = Controller(Listener(), "127.0.0.1", settings.SMTP_PORT, ready_timeout=20)
    listener.start()
    with ExitStack() as stack, running(site.work):
        stack.callback(listener.stop)
        printed = check()
    assert re.search("no mail leaves.*by smtp.*works on this machine", printed, re.DOTALL)


def test_real_mail_needs_a_server(site, settings):
    assert fault("--to=host@example.org").startswith("EMAIL_URL is not set")
    settings.IS_LOCAL = False
    assert fault().startswith("EMAIL_URL is not set")
    settings.HAS_MAIL_SERVER = True
    assert fault().startswith("EMAIL_URL names no SMTP server")


def test_a_host_that_cannot_be_reached(provider, settings):
    settings.EMAIL_PORT = free_port()
    assert fault().startswith(f"EMAIL_URL: cannot reach 127.0.0.1, port {settings.EMAIL_PORT}")


@pytest.mark.parametrize("kind", ["EMAIL_USE_TLS", "EMAIL_USE_SSL"])
def test_the_wrong_kind_of_tls(provider, settings, kind):
    setattr(settings, kind, True)
    assert re.match(r"EMAIL_URL: .* kind of TLS.*smtp\+ssl://", fault())


def test_tls_that_is_missing_or_not_trusted(site, provide, settings, tmp_path, monkeypatch):
    certificate, key = make_certificate(tmp_path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    provide(tls_context=context, require_starttls=True)
    assert "wants a login or TLS first" in fault()
    settings.EMAIL_USE_TLS = True
    assert "certificate of 127.0.0.1" in fault()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with running(site.work):
        assert "by webhook" in check()


def test_a_refused_login(provider, settings):
    settings.EMAIL_HOST_PASSWORD = "hunter3"
    assert re.match("EMAIL_URL: .* refused the login: 535", fault())


@pytest.mark.parametrize(
    ("what", "answer", "diagnosis"),
    [
        ("sender", "553 5.7.1 Not yours", "PBEM_MAIL_ADDRESS: .* refused the sender"),
        ("plain", "553 5.7.1 Sender address rejected", "EMAIL_URL may not send as"),
        ("plain", "550 5.1.1 No such user", f"PBEM_MAIL_ADDRESS: .* refused mail to {US}"),
        ("tagged", "550 5.1.1 No such user", "Plus-addressing does not work"),
        ("message", "550 5.4.5 Daily quota exceeded", "EMAIL_URL: .* refused the message"),
    ],
)
def test_a_refusal_names_its_setting(provider, what, answer, diagnosis):
    provider.refusals[what] = answer
    assert re.match(f"{diagnosis}.*{answer}", fault())


def test_a_mailbox_that_cannot_be_opened(provider, mailbox, settings):
    settings.IMAP_URL = mailbox.url(password="hunter3")
    assert re.match("PBEM_IMAP_URL: .* refused the login", fault())
    settings.IMAP_URL = mailbox.url(port=free_port())
    assert fault().startswith("PBEM_IMAP_URL: cannot reach")
    settings.IMAP_URL = mailbox.url("imaps", port=mailbox.server.port)
    assert fault().startswith("PBEM_IMAP_URL: no IMAP with TLS")
    assert provider.taken == []


@pytest.mark.parametrize("way", ["imap", "webhook"])
@pytest.mark.parametrize("harm", ["strips tags", "loses tagged mail", "bounces all"])
def test_mail_that_does_not_come_back_whole(provider, mailbox, settings, way, harm):
    def deliver(raw, to):
        if harm == "strips tags":
            hand_on(re.sub(rb"\+check-\w+", b"", raw), US)
        elif harm == "bounces all":
            bounce = compose("mailer-daemon@example.org", to, "No such user")
            bounce.replace_header("Subject", re.search(r"Subject: ([^\r]*)", raw.decode())[1])
            hand_on(bounce.as_bytes(), to)
        elif to == US:
            hand_on(raw, to)

    settings.MAIL_WAYS_IN = [way]
    hand_on = provider.deliver if way == "webhook" else lambda raw, to: mailbox.add(raw)
    provider.deliver = deliver
    diagnoses = {
        "strips tags": "Plus-addressing is dropped",
        "loses tagged mail": "Plus-addressing does not work",
        "bounces all": f"Nothing came back .* For {way},",
    }
    assert re.match(diagnoses[harm], fault())


def test_a_mailbox_that_nothing_reads(provider, mailbox):
    provider.deliver = lambda raw, to: mailbox.add(raw)
    assert "nothing fetched it" in fault()


def test_no_worker_and_no_broker(provider, settings):
    assert fault().startswith("No worker")
    settings.CELERY_BROKER_URL = f"redis://:hunter2@127.0.0.1:{free_port()}"
    settings.CELERY_BROKER_TRANSPORT, settings.CELERY_BROKER_TRANSPORT_OPTIONS = None, {}
    diagnosis = fault()
    assert diagnosis.startswith("CELERY_BROKER_URL: cannot reach")
    assert "hunter2" not in diagnosis


@pytest.mark.parametrize("argument", ["--to=nobody", "--to=", "--timeout=0", "--timeout=nan"])
def test_bad_arguments(site, argument):
    assert fault(argument).startswith(argument.partition("=")[0])
