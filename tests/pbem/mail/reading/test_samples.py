import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from pbem.mail.reading import read_reply
from tests.support.replies import report, starts_with_a_verb

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
STRAIGHT = str.maketrans("“”„«»‘’", '"""""\'\'')


def read(name, sent=(), change=bytes):
    return read_reply(change((SAMPLES / name).read_bytes()), starts_with_a_verb, sent)


def verdict(reply):
    orders = [order.lower().translate(STRAIGHT).removesuffix(".") for order in reply.orders]
    return {"kind": reply.kind, "orders": orders}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_is_read_right_whatever_its_line_ends_and_whatever_we_sent(name):
    expected = {key: EXPECTED[name][key] for key in ("kind", "orders")}

    assert verdict(read(name)) == expected
    assert verdict(read(name, sent=[report()])) == expected
    assert verdict(read(name, change=lambda raw: raw.replace(b"\r\n", b"\n"))) == expected


@pytest.mark.parametrize("name", EXPECTED)
def test_pbem_readmail_reads_it_right_with_the_orders_of_the_real_games(name, capsys):
    call_command("readmail", SAMPLES / name)

    printed = SimpleNamespace(**json.loads(capsys.readouterr().out))
    assert verdict(printed) == {key: EXPECTED[name][key] for key in ("kind", "orders")}


def test_pbem_readmail_knows_the_orders_of_modules_and_expansions(tmp_path, capsys):
    (tmp_path / "orders.txt").write_text("Hello all,\npromote bernal\nThanks!")
    call_command("readmail", tmp_path / "orders.txt")
    assert json.loads(capsys.readouterr().out)["orders"] == ["promote bernal"]


def test_greetings_stay_and_the_signature_and_disclaimer_go():
    assert read("08-outlook-desktop-disclaimer.eml").lines == [
        "Hello,",
        "Dock 5 5 shipyard",
        "Say “I’ll take that, thanks”",
        "End",
        "Kind regards,",
        "Ada",
    ]
    assert read("10-outlook-web-banner.eml").lines == ["dock 1 solar", "dock 4 colonist hub", "end"]
    assert read("19-iphone-empty.eml").lines == []


def test_no_piece_of_a_quote_header_is_left():
    for name in EXPECTED:
        left = [x for x in read(name).lines if "pbem" in x or "2026" in x or "wrote" in x]
        assert left == [], name
