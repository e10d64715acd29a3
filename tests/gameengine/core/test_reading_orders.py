"""Orders as people type them."""

import pytest

from gameengine.core.common import Say, Tell
from tests.support.bazaar import GAME
from tests.support.playing import Play


@pytest.fixture
def ada():
    play = Play(GAME)
    play.public.goods[0] += ["silk", "salt", "salmon", "tea"]
    return play.chairs[0]


@pytest.mark.parametrize(
    "text",
    [
        "sell Thé Vert",
        "SELL THE VERT.",
        "- sell   vert",
        "1. Sell ver",
        "• sell the thé vert",
        "\ufeffsell\u00a0the\u200b vert",
        "sell\tthe\u0301 vert",
        "`sell vert`",
        "ｓｅｌｌ　ｖｅｒｔ",
    ],
)
def test_case_spacing_accents_bullets_and_short_forms_do_not_matter(ada, text):
    assert ada.do(text).orders == ["sell Thé Vert"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("sell sal", "`sell Sea Salt` or `sell Smoked Salmon`"),
        ("sell slak", "I expected a ware"),
        ("sell salmn", "Did you mean Smoked Salmon?"),
        ("slel salt", "Did you mean `sell Sea Salt`?"),
        ("edn", "Did you mean `end`?"),
        ("flog sea salt", "Did you mean `sell Sea Salt`?"),
        ("red silk", "Did you mean `sell Red Silk`?"),
        ("sell", "stops too soon"),
        ("give ben -3", "I cannot read `-3`"),
        ("give zoe", "a player (ada, ben)"),
        ("end?", "I cannot read `?`"),
        ("end of the week I am away", "I cannot read"),
    ],
)
def test_a_near_miss_gets_a_suggestion_never_a_guess(ada, text, told):
    reply = ada.send(f"work\n{text}")

    assert not reply.accepted
    assert told in reply.text


def test_greetings_and_sign_offs_are_skipped_and_listed(ada):
    reply = ada.do("Hi all,\n\nwork\nWhen will you be back?\nThanks Ben\nBest wishes\nAda")

    assert reply.orders == ["work"]
    assert "`Hi all,`, `When will you be back?`, `Thanks Ben`, `Best wishes`, `Ada`" in reply.text


def test_semicolons_part_orders_but_not_talk(ada):
    reply = ada.do('work; say “one; two”; tell ben "deal?".\nsay 👍; really')

    assert reply.orders == ["work"]
    assert reply.receipt.message.requests == [Say("one; two"), Tell(1, "deal?"), Say("👍; really")]


def test_help_and_options(ada):
    assert "`sell <ware>`: Sells a ware for two coins." in ada.do("help sell").text
    assert "`when storm: roll`" in ada.do("help when").text
    assert "`auction up to <number>`" in ada.do("help?").text
    assert "sell Smoked Salmon\n" in ada.do("options").text
