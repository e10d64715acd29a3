"""Orders count only with the secret and a verified sender. Anything else is held or ignored."""

import pytest
from django.conf import settings

from pbem.accounts.models import Account
from pbem.turns import loops
from tests.support.mail import compose
from tests.support.site import ADA, BEN

STRANGER = "mallory@example.net"


def step_of(game):
    game.refresh_from_db()
    return game.step


def with_wrong_secret(address):
    return address.replace(address.partition("@")[0][-4:], "aaaa")


def test_the_reply_address_is_short_survives_case_folding_and_is_nowhere_else(site):
    game = site.start(ADA, BEN)
    report = site.last(ADA)
    secret = report.reply_to.partition("@")[0].rpartition("-")[2]
    site.reply(ADA, "work", to=report.reply_to.upper(), sender="Ada <ADA@Example.org>")

    assert step_of(game) == 1
    assert len(report.reply_to) <= 64
    assert report.raw.decode().count(secret) == 1


@pytest.mark.parametrize("sender", [STRANGER, BEN])
def test_another_senders_orders_are_held_and_only_the_player_hears_of_it(site, sender):
    game = site.start(ADA, BEN)
    (question,) = site.deliver(site.last(ADA).reply("work\nend", sender=sender))

    assert (question.to, step_of(game)) == (ADA, 0)
    assert "work\nend" in question.text


def test_held_orders_run_once_when_the_player_confirms(site):
    game = site.start(ADA, BEN)
    (question,) = site.deliver(site.last(ADA).reply("work", sender="ada@work.example"))
    site.deliver(question.reply("Confirm.", sender="ada@work.example"))
    assert step_of(game) == 1

    assert "already been dealt with" in site.deliver(question.reply("confirm"))[0].text
    assert step_of(game) == 1


def test_held_orders_never_run_in_a_later_turn(site):
    game = site.start(ADA, "bot")
    report = site.last(ADA)
    (question,) = site.deliver(report.reply("work", sender=STRANGER))
    site.deliver(report.reply("end"))
    before = step_of(game)

    assert "is over" in site.deliver(question.reply("confirm"))[0].text
    assert step_of(game) == before


@pytest.mark.parametrize("address", [with_wrong_secret, lambda _: settings.MAIL_ADDRESS])
def test_the_players_own_orders_without_the_secret_are_held(site, address):
    game = site.start(ADA, BEN)
    site.start(ADA, "bot")
    report = site.mails_to(ADA)[0]
    (question,) = site.deliver(report.reply("work", to=address(report.reply_to)))
    assert step_of(game) == 0

    site.deliver(question.reply("yes"))
    assert step_of(game) == 1


def test_a_stranger_with_a_wrong_secret_gets_nothing(site):
    game = site.start(ADA, BEN)
    report = site.last(ADA)

    assert (
        site.deliver(report.reply("work", sender=STRANGER, to=with_wrong_secret(report.reply_to)))
        == []
    )
    assert step_of(game) == 0


def test_a_bounce_or_unsubscribe_address_is_no_reply_address(site):
    game = site.start(ADA, BEN)
    report = site.last(ADA)
    bounce_address = report.message["Return-Path"].strip("<>")
    site.deliver(report.reply("work", to=bounce_address))
    site.deliver(report.reply("work", to=bounce_address.replace("+b", "+r")))

    assert step_of(game) == 0


def test_a_second_address_counts_once_it_is_confirmed_from_there(site):
    game = site.start(ADA, BEN)
    report = site.last(ADA)
    site.deliver(report.reply("add address Ada@Work.example"))
    site.reply("ada@work.example", "stop")
    assert Account.objects.get(name="Ada").wants_mail
    site.reply("ada@work.example", "confirm")
    (answer,) = site.deliver(report.reply("work", sender="ada@work.example"))

    assert (answer.to, step_of(game)) == (ADA, 1)
    site.reply(ADA, "set address ada@work.example")
    assert site.deliver(report.reply("status"))[0].to == "ada@work.example"


def test_nobody_can_take_another_accounts_address(site):
    site.start(ADA, BEN)
    site.reply(ADA, f"add address {BEN}")
    site.reply(BEN, "confirm")

    assert "belongs to another account" in site.last(ADA).text


def test_an_unknown_sender_gets_one_confirmation_and_nothing_more(site):
    (question,) = site.write(STRANGER, "new game bazaar with bot\nBUY PILLS")
    assert site.write(STRANGER, "help") == site.write(STRANGER, "games") == []
    assert "PILLS" not in question.text

    caused = site.deliver(question.reply("confirm"))
    assert [mail.status for mail in caused if mail.status] == ["your-move"]


def test_a_change_asked_for_without_a_secret_is_held_but_a_question_is_answered(site):
    site.start(ADA, BEN)

    assert "**your move**, by" in site.write(ADA, "games")[0].text
    assert "`new game" in site.write(ADA, "help")[0].text
    (question,) = site.write(ADA, "stop")
    assert Account.objects.get(name="Ada").wants_mail
    site.deliver(question.reply("confirm"))
    assert not Account.objects.get(name="Ada").wants_mail


@pytest.mark.parametrize(
    "header",
    [("Auto-Submitted", "auto-replied"), ("Precedence", "bulk"), ("List-Id", "<club.example.org>")],
)
def test_automatic_mail_is_never_obeyed_or_answered(site, header):
    game = site.start(ADA, BEN)
    unknown = compose(STRANGER, settings.MAIL_ADDRESS, "help")
    unknown[header[0]] = header[1]

    assert site.deliver(site.last(ADA).reply("end", headers=[header])) == []
    assert site.deliver(unknown) == []
    assert step_of(game) == 0


@pytest.mark.parametrize(
    ("text", "sender", "most"),
    [
        ("I am away until Monday.", ADA, loops.MOST_ANSWERS_TO_NO_ORDERS),
        ("End of year leave: back soon.", ADA, loops.MOST_ANSWERS_TO_THE_SAME_LINES),
        ("End of year leave: back soon.", STRANGER, loops.MOST_ANSWERS_TO_THE_SAME_LINES),
        ("Status ticket {n} is open", ADA, loops.MOST_FRUITLESS_ANSWERS),
    ],
)
def test_a_loop_with_no_marks_dies_and_real_orders_still_work(site, text, sender, most):
    game = site.start(ADA, BEN)
    report = site.last(ADA)
    answers = 0
    while site.deliver(report.reply(text.format(n=answers), sender=sender)) and answers < 200:
        answers += 1

    assert answers == most
    assert len(site.deliver(report.reply("work"))) == step_of(game) == 1


@pytest.mark.parametrize("html", [False, True])
def test_an_order_that_reads_like_a_sentence_of_ours_is_not_taken_for_a_quote(site, html):
    site.start(ADA, BEN)
    assert "`add address ada@work.example`" in site.reply(ADA, "help add").text
    site.reply(ADA, "add address ada@work.example\nwork\n\nThanks,\nAda", html=html)

    assert site.mails_to("ada@work.example")
    assert "Ada earns a coin" in site.reply(BEN, "status").text
