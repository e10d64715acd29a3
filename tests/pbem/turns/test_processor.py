"""Each submission takes effect once, in order, and a fault stops nothing else."""

import time

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from pbem.accounts.models import Account
from pbem.games.history import entries_after
from pbem.mail.models import Letter
from pbem.turns.committing import commit, prepare
from pbem.turns.models import Clock, Submission
from pbem.turns.parking import MOST_ATTEMPTS, unpark
from pbem.turns.sitting import Conflict, Sitting
from pbem.turns.sweep import sweep
from tests.support import bazaar
from tests.support.site import ADA, BEN, CLEO


def played(game):
    game.refresh_from_db()
    return [entry.order for entry in entries_after(game, 0)]


def test_everyone_gets_a_first_report(site):
    game = site.start(ADA, BEN)

    assert site.last(ADA).subject == f"Bazaar #{game.pk}, report 1: your move"
    assert (site.last(ADA).status, site.last(BEN).status) == ("your-move", "waiting")
    assert site.last(ADA).message["X-PBEM-Game"] == str(game.pk)


def test_a_turn_mails_its_player_and_the_next_and_nobody_else(site):
    site.start(ADA, BEN, CLEO)
    caused = site.deliver(site.last(ADA).reply("work\nend"))

    assert [(mail.to, mail.status) for mail in caused] == [(ADA, "waiting"), (BEN, "your-move")]
    assert "Ada earns a coin" in caused[1].text


def test_bots_moves_come_in_one_mail_with_the_receipt(site):
    site.start(ADA, "bot", "bot")
    (report,) = site.deliver(site.last(ADA).reply("work\nend"))

    assert report.status == "your-move"
    assert "`work`: Ada earns a coin." in report.text
    assert "Rigel (bot) earns a coin" in report.text


def test_an_open_turn_is_named_in_the_subject_and_first_line(site):
    site.start(ADA, BEN)
    report = site.reply(ADA, "work")

    assert report.subject.endswith("your turn is still open")
    assert report.text.startswith("**Your turn is still open.**")


def test_a_refusal_changes_nothing_and_says_what_would_work(site):
    game = site.start(ADA, BEN)
    (report,) = site.deliver(site.last(ADA).reply('work\nwrok\ntell ben "hi"\nend'))

    assert "nothing applied" in report.subject
    assert "because of `wrok`" in report.text
    assert "Did you mean `work`?" in report.text
    assert played(game) == []


@pytest.mark.parametrize("html", [False, True])
def test_the_quoted_report_is_never_an_order(site, html):
    game = site.start(ADA, BEN)
    site.reply(ADA, "Hi all,\nwork\nThanks", html=html)

    assert played(game) == ["work"]


def test_a_message_delivered_twice_counts_once(site):
    game = site.start(ADA, BEN)
    message = site.last(ADA).reply("work")
    site.deliver(message)
    message["Received"] = "by another route"

    assert site.deliver(message) == []
    assert played(game) == ["work"]


def test_a_task_delivered_twice_finds_nothing_to_do(site):
    game = site.start(ADA, BEN)
    site.store(site.last(ADA).reply("work"))
    site.tasks *= 3
    site.sweep()

    assert played(game) == ["work"]
    assert len(site.mails_to(ADA)) == 2


def test_a_mail_to_two_of_our_addresses_counts_once(site):
    game = site.start(ADA, BEN)
    first = site.last(ADA)
    message = site.reply(ADA, "status").reply("work", headers=[("Cc", first.reply_to)])
    site.deliver(message)
    message.replace_header("To", first.reply_to)
    message.replace_header("Cc", site.mails_to(ADA)[1].reply_to)
    site.deliver(message)

    assert played(game) == ["work"]


def test_messages_take_effect_in_arrival_order_however_the_tasks_come(site):
    game = site.start(ADA, BEN)
    report = site.last(ADA)
    for text in ("work", "cross desert", "halt", "end"):
        site.store(report.reply(text))
    site.tasks.reverse()
    site.work()

    assert played(game) == ["work", "cross desert", "halt", "end"]


def test_the_sweep_recovers_everything_that_the_broker_lost(site, monkeypatch):
    game = site.start(ADA, "bot")
    monkeypatch.setattr("pbem.queueing.publish", lambda *task: None)
    site.store(site.last(ADA).reply("end"))
    for _ in range(3):
        with monkeypatch.context() as patch:
            patch.setattr("pbem.queueing.publish", lambda *task: site.tasks.append(task))
            sweep()
        site.work()

    assert played(game) == ["end", "work", "work", "end"]
    assert "Round 2" in site.last(ADA).text


def test_a_reply_to_an_old_report_moves_nothing(site):
    game = site.start(ADA, "bot")
    old = site.last(ADA)
    site.reply(ADA, "end")
    (answer,) = site.deliver(old.reply("work"))

    assert "turn or decision is over" in answer.text
    assert played(game) == ["end", "work", "work", "end"]


def test_of_two_sittings_on_one_position_only_the_first_commits(site):
    game = site.start(ADA, BEN)
    sittings = [Sitting(type(game).objects.get(pk=game.pk)) for _ in range(2)]
    for sitting in sittings:
        sitting.table.receive(0, ["work"])
    first, second = [(sitting, prepare(sitting)) for sitting in sittings]
    commit(*first)

    with pytest.raises(Conflict):
        commit(*second)
    assert played(game) == ["work"]


def test_simultaneous_bids_stay_secret_and_are_one_round_of_mail(site):
    site.start(ADA, BEN, CLEO)
    caused = site.deliver(site.last(ADA).reply("auction up to 2\nend"))
    assert {mail.to: mail.status for mail in caused} == {
        ADA: "waiting",
        BEN: "your-move",
        CLEO: "your-move",
    }

    assert [mail.to for mail in site.deliver(site.last(CLEO).reply("bid 1"))] == [CLEO]
    site.reply(BEN, "bid 0")

    assert "Ada wins" in site.last(ADA).text
    assert "You bid 1" in site.last(CLEO).text
    assert not any("You bid 1" in mail.text for mail in site.mails if mail.to != CLEO)


def test_a_planned_turn_sends_a_receipt(site):
    site.start(ADA, BEN)
    site.reply(BEN, "next turn: work; end")
    caused = site.deliver(site.last(ADA).reply("end"))

    assert [mail.status for mail in caused] == ["your-move", "waiting"]
    assert "From your plan" in site.last(BEN).text


def test_the_seed_is_promised_first_and_shown_last(site):
    site.start(ADA, "bot", seed="sesame")
    site.reply(ADA, "end")
    while site.last(ADA).status != "finished":
        assert "sesame" not in site.last(ADA).text
        site.reply(ADA, "auto")

    promise = "d0c04f4b1951e4aeaaec8223ed2039e542f3aae805a6fa7f6d794e5afff5d272"
    assert promise in site.mails[0].text
    assert "The host chose this seed" in site.mails[0].text
    assert "The dice seed was `sesame`" in site.last(ADA).text
    assert "The game is over." in site.reply(ADA, "work").text


def crash(self, turn):
    raise KeyError("the next card is Red Silk")


def hang(self, turn):
    time.sleep(30)


@pytest.mark.parametrize("fault", [crash, hang])
def test_a_fault_in_the_rules_parks_that_submission_alone(site, monkeypatch, settings, fault):
    settings.RULES_TIME_LIMIT = 2
    broken, other = site.start(ADA, BEN), site.start(CLEO, "bot")
    Account.objects.filter(name="Ben").update(is_host=True)
    with monkeypatch.context() as patch:
        patch.setattr(bazaar.Cross, "apply", fault)
        site.reply(ADA, "work\ncross desert")
        site.reply(CLEO, "work")

    assert (played(broken), played(other)) == ([], ["work"])
    assert "your clock is stopped" in site.last(ADA).text
    assert "pbem unpark" in site.last(BEN).text
    assert "Silk" not in site.last(BEN).text
    assert Clock.objects.get(seat__game=broken).expires_at is None

    assert unpark() == (1, 0)
    site.work()
    assert played(broken) == ["work", "cross desert"]
    assert Clock.objects.get(seat__game=broken).expires_at is not None


def test_parked_orders_never_run_once_the_player_has_sent_others(site, monkeypatch):
    game = site.start(ADA, BEN)
    with monkeypatch.context() as patch:
        patch.setattr(bazaar.Cross, "apply", crash)
        site.reply(ADA, "cross desert")
    site.reply(ADA, "work")

    assert unpark() == (0, 0)
    assert played(game) == ["work"]


def test_a_message_that_keeps_killing_its_worker_is_parked(site):
    site.start(ADA, BEN)
    submission = site.store(site.last(ADA).reply("work"))
    Submission.objects.update(attempts=MOST_ATTEMPTS)
    site.work()

    submission.refresh_from_db()
    assert submission.outcome == "parked"


def test_a_bot_that_crashes_plays_default_orders(site, monkeypatch):
    game = site.start(ADA, "bot")
    monkeypatch.setattr(bazaar.Bazaar, "bot", lambda *_: 1 / 0)

    assert site.reply(ADA, "end").status == "your-move"
    assert played(game) == ["end", "end"]


def test_a_picture_that_fails_does_not_hold_the_report_back(site, monkeypatch):
    monkeypatch.setattr("pbem.turns.delivery.to_png", lambda scene: 1 / 0)
    site.start(ADA, BEN)

    assert site.last(ADA).pictures == {}
    assert not Letter.objects.filter(state="queued").exists()


def test_a_turn_costs_as_many_queries_late_as_early(site, django_assert_num_queries):
    site.start(ADA, "bot")
    with CaptureQueriesContext(connection) as early:
        site.reply(ADA, "end")
    for _ in range(8):
        site.reply(ADA, "end")
    with django_assert_num_queries(len(early)):
        site.reply(ADA, "end")
