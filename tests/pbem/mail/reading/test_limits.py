"""The limits, and input that is broken or hostile."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.mail.reading import (
    MOST_BYTES,
    MOST_DEPTH,
    MOST_PARTS,
    MailRefused,
    check_limits,
    read_envelope,
    read_reply,
)
from tests.support.replies import HEADERS, mail, reading, report, starts_with_a_verb

SAMPLES = [x.read_bytes() for x in sorted((Path(__file__).parent / "samples").glob("*.eml"))]


def nested(depth):
    shells = (f"Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n" for n in range(depth - 1))
    return f"{HEADERS}{''.join(shells)}\nend".encode()


def in_parts(parts):
    body = "--b\n\nend\n" + "--b\nContent-Type: image/png\n\nx\n" * (parts - 2)
    return mail(body, "multipart/mixed; boundary=b")


def of_size(size):
    return in_parts(3).ljust(size, b"x")


@pytest.mark.parametrize(
    ("build", "limit", "words"),
    [
        (nested, MOST_DEPTH, "more than 12 deep"),
        (in_parts, MOST_PARTS, "more than 100 parts"),
        (of_size, MOST_BYTES, "larger than 10 MB"),
    ],
)
def test_a_message_is_read_at_a_limit_and_refused_past_it(build, limit, words):
    assert reading(build(limit)) == ["end"]
    with pytest.raises(MailRefused, match=words):
        check_limits(build(limit + 1))
    with pytest.raises(MailRefused, match=words):
        reading(build(limit + 1))
    assert read_envelope(build(limit + 1)).sender == "ada@example.org"


def test_attached_mail_counts_towards_the_depth():
    with pytest.raises(MailRefused, match="deep"):
        check_limits(b"Content-Type: message/rfc822\n\n" * 5000)


@pytest.mark.parametrize(
    ("kind", "piece", "times"),
    [
        ("text/plain", "\n", 10**6),
        ("text/plain", "\u2028", 10**4),
        ("text/plain", "a", 10**6),
        ("text/html", "<div>", 10**5),
        ("text/html", "a: ", 10**6),
    ],
)
def test_an_endless_text_is_not_cut_short_in_silence(kind, piece, times):
    reply = read_reply(mail(f"bid 1\n{piece * times}\nend", kind), starts_with_a_verb)

    assert "too long" in reply.why


def test_the_game_is_asked_about_only_so_many_lines():
    asked = []
    reply = read_reply(mail("".join(f"w{n}\n" for n in range(4000))), asked.append)

    assert "too long" in reply.why
    assert len(asked) <= 601


def test_a_large_pasted_picture_and_deep_html_are_no_obstacle():
    html = f'{"<div>" * 10_000}bid 1<img src="data:image/png;base64,{"A" * 10**6}"><p>end'

    assert reading(mail(html, "text/html")) == ["bid 1", "end"]


PIECES = st.sampled_from(
    [b"\n", b"\n\n", b"\n> ", b"\n-- \n", b"\0", b"\xff", b'"', b"<", b"=?", b"; name*=x''%ff"]
)
EDITS = st.tuples(st.floats(0, 1), st.integers(0, 200), PIECES | st.binary(max_size=8))


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(SAMPLES), st.lists(EDITS, max_size=6))
def test_a_damaged_message_is_read_or_refused(raw, edits):
    for where, cut, piece in edits:
        at = int(where * len(raw))
        raw = raw[:at] + piece + raw[at + cut :]

    envelope = read_envelope(raw)
    assert b"\0" not in f"{envelope.sender}{envelope.subject}{envelope.message_id}".encode()
    with contextlib.suppress(MailRefused):
        reply = read_reply(raw, starts_with_a_verb, [report()])
        assert bool(reply.orders) == (reply.kind == "orders")
        assert b"\0" not in "".join([*reply.lines, reply.why]).encode()


@pytest.mark.parametrize("value", ["utf-7''+2AA-", "idna''%ff", "a; boundary*0=b", "\0''"])
def test_a_boundary_that_is_no_text(value):
    assert reading(mail("--b\n\nend", f"multipart/mixed; boundary*={value}")) == "ambiguous"
