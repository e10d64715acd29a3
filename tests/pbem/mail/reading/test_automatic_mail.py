"""The envelope, and mail that software wrote."""

import pytest

from pbem.mail.reading import Bounce, Envelope, read_envelope, read_reply
from tests.support.replies import ATTRIBUTION, mail, marked, reading, report, starts_with_a_verb


def test_the_envelope():
    raw = (
        b"Delivered-To: Host+Seat@Example.com\r\n"
        b'From: "Lovelace, Ada"\r\n <Ada@Example.ORG>\r\n'
        b"To: =?utf-8?q?Spiel=2C_gro=C3=9F?= <turns@pbem.example>, host+seat@example.com\r\n"
        b"CC: friends: ben@example.org;\r\n"
        b"Subject: =?iso-8859-1?q?Gr=FC?=\r\n =?utf-8?b?w59l?= =?utf-8?q?=0D=0Ax?=\r\n"
        b"Message-Id: <A1@example.org> (first)\r\n\r\nCc: cleo@example.org"
    )

    assert read_envelope(raw) == Envelope(
        sender="ada@example.org",
        sender_name="Lovelace, Ada",
        recipients=("host+seat@example.com", "turns@pbem.example", "ben@example.org"),
        message_id="<A1@example.org>",
        subject="Grüße x",
        is_automatic=False,
    )


@pytest.mark.parametrize(
    ("header", "sender"),
    [
        ("From: ada@example.org, ben@example.org", ""),
        ("From: ada@example.org\nFrom: ben@example.org", ""),
        ("From: ada@example.org <eve@example.net>", ""),
        ('From: "ada@example.org" <eve@example.net>', "eve@example.net"),
        ("From: =?utf-8?q?=3Cada=40example.org=3E?= <eve@example.net>", "eve@example.net"),
        ("From: Lovelace, Ada <ada@example.org>", "ada@example.org"),
        ("From: ada@example.org (Ada)", "ada@example.org"),
        ("From: Ada", ""),
        ("From: " + "(" * 5000, ""),
        ("Sender: ada@example.org", ""),
    ],
)
def test_the_sender_is_the_one_from_address(header, sender):
    assert read_envelope(f"Subject: x\n{header}\n\nend".encode()).sender == sender


@pytest.mark.parametrize(
    "header",
    [
        "Auto-Submitted: auto-replied (vacation)",
        "Precedence: List",
        "Return-Path: <>",
        "X-Autorespond: away",
        "List-Id: <games.example.org>",
        "List-Unsubscribe: <mailto:x@example.org>",
        "Subject: Automatic reply: [Fair] your move",
        "Subject: =?utf-8?q?R=C3=A9ponse_automatique=C2=A0=3A?= x",
        "Subject: Out of Office: back in May",
        "From: no-reply@example.org",
        "From: games-bounces+ada@example.org",
        "Content-Disposition: reaction",
    ],
)
def test_automatic_mail_holds_no_orders(header):
    raw = f"{header}\nTo: seat@pbem.example\n\nend".encode()

    assert read_envelope(raw).is_automatic
    assert reading(raw) == "auto-reply"


@pytest.mark.parametrize(
    "header",
    [
        "Auto-Submitted: no",
        "X-Auto-Response-Suppress: DR, OOF, AutoReply",
        "Precedence: first-class",
        "Subject: Re: [Out of Office] Undeliverable",
        "From: bruno.replyer@example.org",
    ],
)
def test_a_person_is_not_taken_for_software(header):
    assert reading(f"{header}\nTo: seat@pbem.example\n\nend".encode()) == ["end"]


@pytest.mark.parametrize("words", ["[like] Ada reacted to your message:", "Liked “Your move”"])
def test_a_reaction_without_a_mark(words):
    assert reading(mail(f"{words}\n\n{ATTRIBUTION}\n{marked(report())}")) == "auto-reply"


def notification(action, status, diagnosis):
    return (
        "From: MAILER-DAEMON@example.org\n"
        "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
        "--b\n\nSee the report.\n--b\nContent-Type: message/delivery-status\n\n"
        "Reporting-MTA: dns; example.org\n\nFinal-Recipient: RFC822; <Ada@example.org>\n"
        f"Action: {action}\nStatus: {status}\nDiagnostic-Code: smtp;\n {diagnosis}\n--b--\n"
    ).encode()


@pytest.mark.parametrize(
    ("action", "status", "diagnosis", "permanent"),
    [
        ("failed", "5.1.1", "550 try checking for typos", True),
        ("failed", "5.1.10", "550 RESOLVER.ADR.RecipientNotFound", True),
        ("failed", "5.4.4", "Host or domain name not found", True),
        ("failed", "5.0.0", "550 No such user here", True),
        ("failed", "5.2.1", "550 The account that you tried to reach is disabled", True),
        ("failed", "5.2.2", "552 mailbox full", False),
        ("failed", "5.0.0", "550 mailbox unavailable: over quota", False),
        ("failed", "5.3.4", "552 too big", False),
        ("failed", "5.7.1", "550 rejected: user unknown to our spam filter", False),
        ("failed", "5.1.8", "553 Sender address rejected: Domain not found", False),
        ("failed", "5.0.0", "554 no", False),
        ("failed", "4.4.7", "gave up after five days", False),
        ("delayed", "4.4.3", "Host not found, try again", False),
    ],
)
def test_only_a_dead_address_is_a_permanent_bounce(action, status, diagnosis, permanent):
    reply = read_reply(notification(action, status, diagnosis), starts_with_a_verb)

    assert reply.kind == "bounce"
    assert reply.bounce == Bounce(permanent, status, "ada@example.org", diagnosis)


def test_a_notice_of_delivery_is_no_bounce():
    assert reading(notification("delivered", "2.0.0", "250 ok")) == "auto-reply"


@pytest.mark.parametrize(
    ("words", "permanent", "status"),
    [
        ("<ada@example.org>:\nno such mailbox (#5.1.1)", True, "5.1.1"),
        ("This is a permanent error.\n  ada@example.org\n  Unrouteable address", True, ""),
        ("ada@example.org\nhost mx [10.5.1.1]: 550 unknown user", True, "550"),
        ("ada@example.org: user is over quota", False, ""),
        ("Delivery to ada@example.org is delayed: host not found. We will retry.", False, ""),
    ],
)
def test_a_bounce_in_prose(words, permanent, status):
    copy = "--- Below this line is a copy of the message.\n\nBen: no such user, 5.1.1, full, delay"
    raw = f"From: Mail Delivery System <Mailer-Daemon@example.org>\n\n{words}\n\n{copy}"
    bounce = read_reply(raw.encode(), starts_with_a_verb).bounce

    assert (bounce.permanent, bounce.status) == (permanent, status)
    assert bounce.recipient == "ada@example.org"


def test_an_absence_note_without_a_mark():
    away = "Hello,\nI am currently out of the office."

    assert reading(mail(f"{away}\nHelp with bookings: office@example.org")) == "auto-reply"
    assert reading(mail(f"{away}\ndock 4 solar")) == ["dock 4 solar"]
