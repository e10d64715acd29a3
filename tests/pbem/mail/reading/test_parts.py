"""Attachments, encryption, and order texts as people save them."""

import base64

import pytest
from asn1crypto import cms

from pbem.mail.reading import decode_text, read_reply, split_lines
from tests.support.replies import (
    HEADERS,
    as_html,
    mail,
    reading,
    report,
    starts_with_a_verb,
    with_attachment,
)

ORDERS = ["dock 4 solar", "end"]
TYPED = "dock 4 solar\nend\n"


def multipart(kind, *parts):
    body = "".join(f"--b\nContent-Type: {head}\n\n{text}\n" for head, text in parts)
    return mail(f"{body}--b--\n", f"multipart/{kind}; boundary=b")


@pytest.mark.parametrize(
    "details",
    [
        {"maintype": "text", "subtype": "plain", "filename": "Züge.TXT"},
        {"maintype": "text", "subtype": "plain", "filename": "orders"},
        {"maintype": "application", "subtype": "octet-stream", "filename": "orders.txt"},
    ],
)
def test_orders_in_a_text_file(details):
    def read(body):
        return reading(with_attachment(body, TYPED.encode("utf-16"), **details))

    assert read("See below.\n\n> old") == ORDERS
    assert read("Dock 4 Solar.\nEnd") == ["Dock 4 Solar.", "End"]
    assert read("dock 5 solar") == "ambiguous"


def test_a_document_is_asked_about_only_when_the_text_has_no_orders():
    details = {"maintype": "application", "subtype": "msword", "filename": "turn.docx"}

    assert reading(with_attachment("Attached.", b"PK", **details)) == "ambiguous"
    assert reading(with_attachment(TYPED, b"PK", **details)) == ORDERS


def test_our_report_as_an_attachment_is_a_quote():
    as_mail = ("message/rfc822", f"From: pbem <turns@pbem.example>\n\n{report()}")
    as_file = ("text/plain; name=report.txt", report())

    for attached in (as_mail, as_file):
        assert reading(multipart("mixed", ("text/plain", TYPED), attached)) == ORDERS
        assert reading(multipart("mixed", ("text/plain", "Look!"), attached)) == "empty"


def test_ones_own_mail_as_an_attachment_is_asked_about():
    attached = ("message/rfc822", f"{HEADERS}\n{TYPED}")

    assert reading(multipart("mixed", ("text/plain", "Again."), attached)) == "ambiguous"


def test_a_text_that_a_picture_splits_in_two():
    parts = [("text/plain", "dock 4 solar"), ("image/png", "x"), ("text/plain", "end")]

    assert reading(multipart("mixed", *parts)) == ORDERS


def test_an_empty_html_part_gives_way_to_the_text():
    assert reading(multipart("alternative", ("text/plain", TYPED), ("text/html", "<p>"))) == ORDERS


def test_a_winmail_attachment_does_not_matter_beside_a_text():
    raw = multipart("mixed", ("text/plain", TYPED), ("application/ms-tnef; name=winmail.dat", "x"))

    assert reading(raw) == ORDERS


ENVELOPED = base64.b64encode(cms.ContentInfo({"content_type": "data", "content": b"x"}).dump())


@pytest.mark.parametrize(
    "raw",
    [
        multipart("encrypted", ("application/pgp-encrypted", "Version: 1")),
        mail("-----BEGIN PGP MESSAGE-----\n\nend\n-----END PGP MESSAGE-----"),
        mail(ENVELOPED.decode(), "application/pkcs7-mime", "Content-Transfer-Encoding: base64\n"),
    ],
)
def test_encrypted_mail_is_answered_with_what_to_do(raw):
    assert "without encryption" in read_reply(raw, starts_with_a_verb).why


def test_a_multipart_without_its_boundary_is_damaged():
    raw = mail(f"--other\n\n{as_html(report())}", "multipart/mixed; boundary=b")

    assert "damaged" in read_reply(raw, starts_with_a_verb).why


@pytest.mark.parametrize("body", ["ZG9jayA0IHNvbGFyCmVuZA", "ZG9jayA0IHNvbGFyCg==\nZW5k\n"])
def test_base64_with_faulty_padding(body):
    assert reading(mail(body, headers="Content-Transfer-Encoding: BASE64\n")) == ORDERS


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_saved_text_or_mail(codec, line_end):
    orders = ["when hazard: pay", "Note: déjà vu", "end"]
    text = line_end.join(orders)

    assert split_lines(decode_text(text.encode(codec))) == orders
    assert reading(text.encode(codec)) == orders
    assert reading((f"{HEADERS}\n".replace("\n", line_end) + text).encode(codec)) == orders


@pytest.mark.parametrize(
    "first", ["Note: x", "when hazard: pay", "say: hi", "From here on it is easy", "To: do"]
)
def test_a_first_line_with_a_colon_is_no_header(first):
    assert read_reply(f"{first}\nend\n\nbid 1".encode(), starts_with_a_verb).lines[0] == first


@pytest.mark.parametrize(
    "raw",
    [
        f"From ada@example.org Tue Mar  3 08:15:00 2026\n{HEADERS}\n{TYPED}",
        f"From: ada@example.org\n{TYPED}",
        f"Subject: one\nmove was not folded\nFrom: ada@example.org\n\n{TYPED}",
    ],
)
def test_untidy_headers(raw):
    assert reading(raw.encode()) == ORDERS


@pytest.mark.parametrize(
    ("words", "codec", "label"),
    [
        ("déjà vu, très drôle", "cp1252", None),
        ("Schöne Grüße", "cp1252", "utf-8"),
        ("don’t — “ever”", "cp1252", "iso-8859-1"),
        ("don’t", "cp1252", "us-ascii"),
        ("café", "utf-8", "koi8-r"),
        ("café", "mac_roman", None),
        ("miłego dnia, będzie dobrze", "cp1250", None),
        ("Всем удачи, до следующего хода", "cp1251", None),
        ("次は負けません、よろしくお願いします", "cp932", None),
        ("次は負けません", "iso2022_jp", None),
        ("喆", "gbk", "gb2312"),
        ("\\x41 é", "cp1252", "unicode-escape"),
        ("plain", "ascii", "utf-16"),
        ("plain", "ascii", "no\0such"),
    ],
)
def test_missing_and_wrong_labels(words, codec, label):
    text = f'dock 4 solar\nsay "{words}"\nend'

    assert decode_text(text.encode(codec), label) == text


def test_html_may_name_its_own_charset_or_come_without_a_label():
    html = '<html><meta charset="koi8-r"><p>say да<p>end'

    assert reading(b"Content-Type: text/html\n\n" + html.encode("koi8-r")) == ["say да", "end"]
    assert reading(html.encode()) == ["say да", "end"]


def test_rich_text_is_asked_about_rather_than_half_read():
    assert reading(b"{\\rtf1\\ansi\n\\f0 dock 4 solar\\\nend}") == "ambiguous"


def test_the_rest_of_a_text_that_exchange_turned_into_an_attachment_is_not_lost():
    rest = ("text/html; name=ATT00001.htm", "<p>end")

    assert reading(multipart("mixed", ("text/plain", "dock 4 solar"), rest)) == "ambiguous"
