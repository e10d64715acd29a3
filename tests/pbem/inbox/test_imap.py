# ruff: noqa: F811 - the fixtures are imported
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from email.utils import format_datetime

import pytest
import time_machine
from django.db import OperationalError, connection
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.host.waiting import wait_until
from pbem.inbox import imap
from pbem.inbox.imap_client import ImapClient, MailboxUnavailable
from pbem.inbox.imap_url import ImapUrl, Security
from pbem.mail.addresses import tagged
from pbem.mail.reading import MOST_BYTES
from pbem.problems import Problem
from pbem.turns.models import Clock, Pulse, Submission
from tests.support.dovecot import PASSWORD, dovecot, free_port, mailbox  # noqa: F401
from tests.support.mail import compose
from tests.support.site import ADA, BEN, CLEO

US = "play@pbem.localhost"
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)


@pytest.fixture
def game(site, mailbox):
    game = site.start(ADA, BEN)
    mailbox.poll()
    return game


def stored_lines(site):
    site.work()
    return [row.lines[0] for row in Submission.objects.order_by("pk")]


def last_beat():
    return Pulse.objects.get(name="imap").at


def client_for(url):
    return closing(ImapClient(ImapUrl.read(url), timeout=5))


def test_a_reply_is_applied_once_and_marked(site, mailbox, game):
    mailbox.add(site.last(ADA).reply("work"))
    assert mailbox.poll()
    assert mailbox.poll()
    site.work()
    stored = Submission.objects.get()
    assert (stored.channel, stored.outcome) == ("imap", "applied")
    assert mailbox.count("SEEN") == 1


def test_mail_that_the_owner_has_opened_counts_and_what_they_deleted_stays(site, mailbox, game):
    mailbox.add(compose(CLEO, "other@example.org", "Hi"), flags=r"(\Deleted)")
    mailbox.add(site.last(ADA).reply("work"), flags=r"(\Seen)")
    mailbox.poll()
    assert stored_lines(site) == ["work"]
    assert mailbox.count("DELETED") == 1


def test_junk_is_read_too_and_all_is_stored_oldest_first(site, mailbox, game):
    now = timezone.now().replace(microsecond=0)
    folders = {"Spam": 2, "INBOX": 3, "Unwanted": 1, "Junk E-mail": 4, "Sent": 5, "Spam notes": 6}
    for folder, age in folders.items():
        mailbox.add(site.last(ADA).reply(f"bid {age}"), folder, at=now - age * MINUTE)
    mailbox.poll()
    assert stored_lines(site) == ["bid 4", "bid 3", "bid 2", "bid 1"]
    assert Submission.objects.earliest("pk").received_at == now - 4 * MINUTE


def test_a_server_clock_that_runs_ahead_dates_nothing_in_the_future(site, mailbox, game):
    mailbox.add(site.last(ADA).reply("work"), at=timezone.now() + 30 * MINUTE)
    mailbox.poll()
    assert Submission.objects.get().received_at <= timezone.now()


def test_a_first_poll_takes_signed_replies_and_no_other_old_mail(site, mailbox):
    site.start(ADA, BEN)
    before, hour_ago = len(site.mails), timezone.now() - 60 * MINUTE
    mailbox.add(compose(CLEO, US, "Dinner?"), at=hour_ago)
    mailbox.add(compose(BEN, US, "help me move house"), at=hour_ago)
    mailbox.add(site.last(ADA).reply("work"), at=hour_ago)
    mailbox.poll()
    assert stored_lines(site) == ["work"]
    assert {mail.to for mail in site.mails[before:]} == {ADA}
    assert mailbox.count("UNSEEN") == 2


def test_mail_that_is_not_for_us_is_left_unread(site, mailbox, game):
    newsletter, imported = compose("shop@example.org", US, "Sale"), compose(CLEO, US, "Dinner?")
    newsletter["List-Id"] = "<shop.example.org>"
    imported["Date"] = format_datetime(timezone.now() - 400 * DAY)
    own_letter = site.last(ADA)
    others = [
        newsletter,
        imported,
        compose(CLEO, "other@pbem.localhost", "help"),
        compose(CLEO, tagged("receipts"), "Your receipt"),
        compose(US, US, "A note to myself"),
        f"Delivered-To: {own_letter.reply_to}\n".encode() + own_letter.raw,
        b"\xff\xfe not mail at all",
    ]
    for message in others:
        mailbox.add(message)
    mailbox.add(compose(CLEO, US, "Moved here from the archive"), at=timezone.now() - DAY)
    assert mailbox.poll()
    assert not Submission.objects.exists()
    assert mailbox.count("UNSEEN") == len(others) + 1


def test_a_newcomer_is_welcomed_and_a_damaged_tag_is_asked_about(site, mailbox, game):
    mailbox.add(compose(CLEO, US, "help"))
    report = site.last(ADA)
    mailbox.add(report.reply("work", to=report.reply_to.replace("-", "-x")))
    mailbox.poll()
    site.work()
    assert site.last(CLEO).subject.endswith("Confirm your address")
    assert "confirm your orders" in site.last(ADA).subject


def test_a_bounce_to_the_return_address_stops_mail(site, mailbox, game):
    return_address = site.last(BEN).message["Return-Path"].strip("<>")
    mailbox.add(compose("mailer-daemon@example.org", return_address, "550 5.1.1 No such user"))
    mailbox.poll()
    site.work()
    assert Account.objects.get(addresses__email=BEN).mailing_address() is None


def test_a_message_past_the_limit_is_not_downloaded_but_answered(site, mailbox, game, monkeypatch):
    message = site.last(ADA).reply("work")
    message.add_attachment(bytes(MOST_BYTES * 3 // 4), "image", "png")
    mailbox.add(message)
    monkeypatch.delattr(ImapClient, "download")
    assert mailbox.poll()
    site.work()
    assert "larger than 10 MB" in site.last(ADA).text


def test_a_dropped_connection_is_opened_again(site, mailbox, game):
    mailbox.add(site.last(ADA).reply("work"))
    mailbox.server.admin("kick", mailbox.user)
    assert mailbox.poll()
    assert stored_lines(site) == ["work"]


def test_a_connection_that_drops_within_a_poll_keeps_the_order(site, mailbox, game, monkeypatch):
    for bid in (1, 2, 3):
        mailbox.add(site.last(ADA).reply(f"bid {bid}"))
    download = ImapClient.download

    def drop_first(client, *which):
        client._box.client.sock.shutdown(socket.SHUT_RDWR)
        return download(client, *which)

    monkeypatch.setattr(ImapClient, "download", drop_first)
    assert mailbox.poll()
    assert stored_lines(site) == ["bid 1", "bid 2", "bid 3"]


def test_a_renumbered_folder_loses_nothing_and_repeats_nothing(site, mailbox, game):
    first, second = (site.last(ADA).reply(text) for text in ("work", "end"))
    for message in (compose(CLEO, "other@example.org", "Hi"), first):
        mailbox.add(message, "Spam")
    mailbox.poll()
    with mailbox.opened() as owner:
        assert owner.delete("Spam")[0] == "OK"
    for message in (second, first):
        mailbox.add(message, "Spam")
    assert mailbox.poll()
    assert stored_lines(site) == ["work", "end"]


def test_nothing_is_marked_and_nothing_beats_until_it_is_stored(site, mailbox, game, monkeypatch):
    def fail(*_, **__):
        raise OperationalError("disk full")

    mailbox.add(site.last(ADA).reply("work"))
    before = last_beat()
    with monkeypatch.context() as patch:
        patch.setattr(imap, "store_mail", fail)
        with pytest.raises(OperationalError):
            mailbox.poll()
    assert (mailbox.count("SEEN"), last_beat()) == (0, before)
    began = timezone.now()
    mailbox.poll()
    assert began <= last_beat()
    assert stored_lines(site) == ["work"]


def test_the_beat_is_dated_when_the_poll_began(site, mailbox, game, monkeypatch):
    mailbox.add(site.last(ADA).reply("work"))
    began = timezone.now()
    with time_machine.travel(began, tick=False) as clock:
        monkeypatch.setattr(ImapClient, "mark_seen", lambda *_: clock.shift(MINUTE))
        mailbox.poll()
    assert abs(last_beat() - began) < timedelta(seconds=1)


def test_a_message_that_the_server_cannot_read_blocks_no_other(site, mailbox, game):
    mailbox.add(site.last(ADA).reply("work"))
    mailbox.add(site.last(BEN).reply("bid 2"))
    # Opening the folder moves the files to where they stay.
    assert mailbox.count("ALL") == 2
    files = (mailbox.server.root / "homes" / mailbox.name).rglob("*,S=*")
    [damaged] = (file for file in files if f"From: {ADA}" in file.read_text())
    damaged.chmod(0)
    before = last_beat()
    assert not mailbox.poll()
    assert (stored_lines(site), last_beat()) == (["bid 2"], before)
    damaged.chmod(0o600)
    assert mailbox.poll()
    assert stored_lines(site) == ["bid 2", "work"]


def test_a_message_that_keeps_failing_is_asked_for_again(site, mailbox, game, monkeypatch):
    mailbox.add(site.last(ADA).reply("work"))
    monkeypatch.delattr(ImapClient, "download")
    assert not mailbox.poll()
    with time_machine.travel(timezone.now() + imap.PATIENCE):
        assert mailbox.poll()
        site.work()
    assert "Please send it again" in site.last(ADA).text
    assert mailbox.count("UNSEEN") == 1


def test_two_polls_at_once_store_each_message_once(site, mailbox, game):
    def poll_alone(_):
        with client_for(mailbox.url()) as client, closing(connection):
            return imap.poll(client)

    for bid in range(5):
        mailbox.add(site.last(ADA).reply(f"bid {bid}"))
    with ThreadPoolExecutor() as threads:
        assert all(threads.map(poll_alone, range(2)))
    assert stored_lines(site) == [f"bid {bid}" for bid in range(5)]


@pytest.mark.parametrize("has_replied", [True, False])
def test_a_timeout_waits_for_a_good_poll(site, mailbox, settings, has_replied):
    def sweep():
        site.tasks.append(("pbem.sweep", ()))
        site.work()
        return game.seats.get(number=0).timeouts

    # No time is given back, so only the wait for a poll can save the order.
    settings.OUTAGE_AFTER = 100 * DAY
    with time_machine.travel(timezone.now() - 30 * DAY) as clock:
        game = site.start(ADA, BEN, **{"on-timeout": "bot", "time-bank": "0 hours"})
        mailbox.poll()
        deadline = Clock.objects.get().expires_at
        if has_replied:
            mailbox.add(site.last(ADA).reply("work\nend"), at=deadline - MINUTE)
        clock.move_to(deadline + 60 * MINUTE)
        with client_for(mailbox.url(port=free_port())) as down, pytest.raises(MailboxUnavailable):
            imap.poll(down)
        assert sweep() == 0
        mailbox.poll()
        assert sweep() == (0 if has_replied else 1)
    assert Submission.objects.filter(outcome="applied").count() == has_replied


def test_the_poller_outlasts_a_server_that_is_down(site, mailbox, game, monkeypatch, caplog):
    def run():
        with closing(connection):
            imap.keep_polling(stopping)

    monkeypatch.setattr(imap, "SECONDS_BETWEEN_POLLS", 0.02)
    stopping = threading.Event()
    poller = threading.Thread(target=run)
    mailbox.server.stop()
    poller.start()
    try:
        assert wait_until(lambda: "cannot reach 127.0.0.1" in caplog.text, 20)
        mailbox.server.start()
        mailbox.add(site.last(ADA).reply("work"))
        assert wait_until(Submission.objects.exists, 20)
    finally:
        stopping.set()
        poller.join()


@pytest.mark.parametrize("scheme", ["imaps", "imap+tls"])
def test_the_certificate_and_its_name_are_checked(mailbox, monkeypatch, scheme):
    with client_for(mailbox.url(scheme)) as client, pytest.raises(Problem, match=r"self.signed"):
        client.folders()
    monkeypatch.setenv("SSL_CERT_FILE", str(mailbox.server.certificate))
    with client_for(mailbox.url(scheme)) as client:
        assert client.folders() == ["INBOX"]
    misnamed = mailbox.url(scheme, host="localhost")
    with client_for(misnamed) as client, pytest.raises(Problem, match="mismatch"):
        client.folders()


def test_a_server_that_quotes_the_password_does_not_get_it_logged(mailbox):
    def refuse():
        with server.accept()[0] as peer, peer.makefile("rwb", 0) as talk:
            talk.write(b"* OK ready\r\n")
            talk.write(b"* CAPABILITY IMAP4rev1\r\n%b OK done\r\n" % talk.readline().split()[0])
            tag, command = talk.readline().split(b" ", 1)
            talk.write(b"%b BAD cannot do %b" % (tag, command))

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=refuse, daemon=True).start()
        url = mailbox.url(port=server.getsockname()[1])
        with client_for(url) as client, pytest.raises(Problem, match="cannot do LOGIN") as refusal:
            client.folders()
    assert PASSWORD[:7] not in f"{refusal.value} {client.url}"


@pytest.mark.parametrize(
    ("start", "port", "security"),
    [
        ("imaps://u:p@mail.example.org", 993, Security.TLS),
        ("imap://u:p@mail.example.org", 143, Security.STARTTLS),
        ("imap://u:p@127.0.0.1.example.org", 143, Security.STARTTLS),
        ("imap+tls://u:p@localhost/", 143, Security.STARTTLS),
        ("imap://u:p@[::1]:1143", 1143, Security.NONE),
    ],
)
def test_only_loopback_goes_without_encryption(start, port, security):
    url = ImapUrl.read(start)
    assert (url.port, url.security) == (port, security)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "pop3://u:hunter2@example.org:110",
        "imaps://example.org",
        "imaps://u:hunter2/x@example.org",
        "imaps://u:hunter2#x@example.org",
        "imaps://u:hunter2%0D%0A@example.org",
        "imaps://u:hunter2@example..org",
        "imaps://u:hunter2@example.org/Archive",
        "imap://u:hunter2@example.org:993",
    ],
)
def test_a_bad_url_is_refused_without_showing_it(url):
    with pytest.raises(Problem, match="PBEM_IMAP_URL") as refusal:
        ImapUrl.read(url)
    assert "hunter2" not in str(refusal.value)
