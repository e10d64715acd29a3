"""Deadlines, reminders, timeouts, vacations, votes and outages, on a controlled clock."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from gameengine.core.verify import verify
from pbem.accounts.models import Account
from pbem.games.history import entries_after, export_record
from pbem.turns import pulses
from pbem.turns.models import Clock
from pbem.turns.timekeeping import Calendar
from tests.support.site import ADA, BEN, CLEO

NO_BANK = {"turn-time": "2d", "time-bank": "0"}
DEV = "dev@example.org"


def played(game):
    game.refresh_from_db()
    return [(entry.order, entry.by) for entry in entries_after(game, 0)]


def subjects(site, address):
    return [mail.subject.partition(": ")[2] for mail in site.mails_to(address)]


def test_the_deadline_is_in_the_readers_zone_and_right_across_a_clock_change(site, days):
    days.move_to(datetime(2027, 3, 26, 12, tzinfo=UTC))
    site.start(BEN, ADA, **NO_BANK)
    site.reply(ADA, "set time zone Berlin")
    site.reply(BEN, "end")

    assert "Answer by **Sun 28 Mar, 14:00 CEST**" in site.last(ADA).text


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2027-01-08 12:00", 24, "2027-01-11 12:00"),
        ("2027-01-09 12:00", 1, "2027-01-11 01:00"),
        ("2027-01-04 00:00", 24 * 11, "2027-01-19 00:00"),
        ("2027-03-26 23:00", 2, "2027-03-29 01:00"),
        ("2027-10-29 23:00", 2, "2027-11-01 01:00"),
    ],
)
def test_quiet_weekends_are_the_players_own_saturday_and_sunday(start, hours, end):
    zone = ZoneInfo("Europe/Berlin")
    start, end = (datetime.fromisoformat(text).replace(tzinfo=zone) for text in (start, end))
    calendar = Calendar([], zone)

    assert calendar.after(start, timedelta(hours=hours)) == end
    assert calendar.between(start, end) == timedelta(hours=hours)


def test_overlapping_pauses_count_once():
    day = [datetime(2027, 1, n, tzinfo=UTC) for n in range(4, 20)]
    calendar = Calendar([(day[1], day[3]), (day[2], day[6])], ZoneInfo("UTC"))

    assert calendar.after(day[0], timedelta(days=2)) == day[8]
    assert Calendar([(day[1], None)]).after(day[0], timedelta(days=2)) is None


def test_a_game_with_quiet_weekends(site, days):
    days.move_to(datetime(2027, 1, 8, 12, tzinfo=UTC))
    site.start(ADA, BEN, **NO_BANK, **{"quiet-weekends": "on"})

    assert "Answer by **Tue 12 Jan, 12:00 UTC**" in site.last(ADA).text


def test_a_partial_message_does_not_restart_the_clock(site, days):
    site.start(ADA, "bot", **NO_BANK)
    days.pass_(1)

    assert "Answer by **Wed 6 Jan, 09:00 UTC**" in site.reply(ADA, "work").text
    assert "Answer by **Wed 6 Jan, 09:00 UTC**" in site.reply(ADA, "auction up to 1").text


def test_one_reminder_then_default_orders_after_those_already_given(site, days):
    game = site.start(ADA, BEN, **NO_BANK)
    site.reply(ADA, "work\ncross desert")
    days.pass_(1.9)
    assert subjects(site, ADA)[2:] == ["reminder, your turn is still open"]
    assert len(played(game)) == 2

    days.pass_(0.5)
    assert played(game)[2:] == [("halt", "default"), ("end", "default")]
    assert "Done for you: your time ran out" in site.last(ADA).text
    assert "Ada ran out of time" in site.last(BEN).text


def test_the_bot_policy(site, days):
    game = site.start(ADA, BEN, **NO_BANK, **{"on-timeout": "bot"})
    days.pass_(2.5)

    assert played(game) == [("work", "bot"), ("work", "bot"), ("end", "bot")]


def test_the_wait_policy_nudges_and_the_old_report_still_counts(site, days):
    game = site.start(ADA, BEN, **NO_BANK, **{"on-timeout": "wait"})
    first = site.last(ADA)
    days.pass_(2.5)
    assert (played(game), subjects(site, ADA)[-1]) == ([], "your time ran out, your move")

    site.deliver(first.reply("end"))
    assert played(game) == [("end", "player")]


def test_the_time_bank_is_spent_by_late_turns(site, days):
    game = site.start(ADA, "bot", **{"turn-time": "1d", "time-bank": "3d"})
    days.pass_(3)

    assert "time bank runs: 1 day." in site.reply(ADA, "end").text
    days.pass_(1.5)
    assert "You are using your time bank" in site.reply(ADA, "status").text
    days.pass_(1)
    assert ("end", "default") in played(game)
    assert "After that safe default orders" in site.last(ADA).text


def test_a_silent_bidder_passes_sooner_and_with_no_penalty(site, days):
    game = site.start(ADA, BEN, **{"bid-time": "12h"})
    site.reply(ADA, "auction up to 1\nend")
    assert "Silence passes" in site.last(BEN).text
    days.pass_(0.75)

    ben = game.current_seats()[1]
    assert played(game)[1:] == [("bid 0", "default"), ("end", "player")]
    assert (ben.timeouts, ben.bank) == (0, game.time_bank)


def test_an_order_received_in_time_counts_though_it_is_processed_late(site, days):
    game = site.start(ADA, BEN, **NO_BANK)
    days.pass_(1.9)
    site.store(site.last(ADA).reply("work\nend"))
    site.tasks.clear()
    days.shift(timedelta(hours=5))
    pulses.beat("smtp")
    pulses.beat(pulses.SWEEP)
    site.tasks.append(("pbem.process_game", (game.pk,)))
    site.work()
    site.sweep()

    assert played(game) == [("work", "player"), ("end", "player")]


def test_no_timeout_while_a_way_in_is_down_and_the_time_comes_back(site, days):
    game = site.start(ADA, BEN, **NO_BANK)
    days.pass_(1)
    for _ in range(12):
        days.shift(timedelta(hours=6))
        site.tasks.append(("pbem.sweep", ()))
        site.work()
    site.sweep()

    assert played(game) == []
    assert Clock.objects.get().expires_at == datetime(2027, 1, 9, 9, tzinfo=UTC)


def test_after_an_outage_of_the_whole_site_the_clocks_give_the_time_back(site, days):
    game = site.start(ADA, BEN, **NO_BANK)
    days.pass_(1)
    days.shift(timedelta(days=10))
    site.sweep()

    assert played(game) == []
    assert Clock.objects.get().expires_at == datetime(2027, 1, 16, 9, tzinfo=UTC)


def test_a_vacation_stops_the_clock_and_comes_from_an_allowance(site, days):
    game = site.start(BEN, ADA, **NO_BANK)
    assert "Vacation left after that: 20 days" in site.reply(ADA, "vacation 10 days").text
    assert "Ada is away until Thu 14 Jan" in site.reply(BEN, "end").text
    days.pass_(6)
    assert len(played(game)) == 1

    assert "Vacation left: 24 days" in site.reply(ADA, "vacation off").text
    assert Clock.objects.get().expires_at == datetime(2027, 1, 12, 9, tzinfo=UTC)
    assert "24 days of vacation left" in site.reply(ADA, "vacation 25 days").text


def test_a_majority_pauses_resumes_and_extends(site, days):
    site.start(ADA, BEN, CLEO, **NO_BANK)
    site.reply(ADA, "vote pause 7 days")
    assert "Ada asks the table to stop all clocks for 7 days" in site.last(CLEO).text
    assert "First the table must decide" in site.reply(CLEO, "vote end").text
    site.reply(BEN, "vote yes")
    assert "Answer by **Wed 13 Jan" in site.last(ADA).text

    days.pass_(3)
    site.reply(BEN, "vote resume")
    site.reply(CLEO, "vote yes")
    assert "Answer by **Sat 9 Jan" in site.last(ADA).text
    site.reply(ADA, "vote extend 2 days")
    days.pass_(1.25)
    assert "Answer by **Mon 11 Jan" in site.last(ADA).text


def test_ending_needs_everyone_and_leaves_a_record_that_verifies(site, days):
    game = site.start(ADA, BEN, "bot")
    site.reply(ADA, "work\nvote end")
    days.pass_(1.25)
    assert "has not agreed to end" in site.reply(BEN, "vote end").text
    site.reply(ADA, "vote yes")

    game.refresh_from_db()
    assert site.last(BEN).subject.endswith("game over, Ada wins")
    assert "The game is over." in site.reply(ADA, "work").text
    assert verify(export_record(game), game.type).differences == []
    assert not Clock.objects.exists()


def time_out_three_times(site, days):
    for _ in range(3):
        days.pass_(2.25)
        site.reply(BEN, "end")


def test_a_replacement_gets_a_briefing_and_full_time_but_none_of_the_old_secrets(site, days):
    game = site.start(ADA, BEN, **{"turn-time": "2d", "time-bank": "1h"})
    site.reply(BEN, 'tell ada "our pact"\nsay "hello table"')
    old = site.reply(ADA, 'note "my scheme"\nwhen auction: bid 2\nwhen storm: halt\ncross desert')
    time_out_three_times(site, days)
    assert any("the seat is free to take" in mail.text for mail in site.mails_to(BEN))
    days.pass_(1)

    site.reply(BEN, f"invite {DEV}")
    site.reply(DEV, "accept")
    (briefing,) = [mail for mail in site.mails_to(DEV) if mail.status == "your-move"]

    assert "hello table" in briefing.text
    assert "## All orders" in briefing.text
    assert "**Thu 14 Jan, 03:00 UTC**. After that your time bank runs: 1 hour" in briefing.text
    for secret in ("our pact", "my scheme", "when auction: bid 2", "when storm: halt"):
        assert secret not in briefing.text
    before = played(game)
    assert "no longer have a seat" in site.deliver(old.reply("work"))[0].text
    assert played(game) == before


def test_a_player_who_comes_back_keeps_the_seat(site, days):
    game = site.start(ADA, BEN, **NO_BANK)
    site.start(DEV, "bot", **{"turn-time": "60d"})
    time_out_three_times(site, days)
    assert f"`join {game.pk}`" in site.reply(DEV, "games").text
    site.reply(ADA, "end")

    assert "no free seat" in site.reply(DEV, f"join {game.pk}").text


def test_a_game_that_everyone_has_left_stops_mailing(site, days):
    site.start(ADA, "bot", **NO_BANK)
    days.pass_(10)
    mails = len(site.mails)
    days.pass_(10)

    assert len(site.mails) == mails
    assert "Answer by" in site.reply(ADA, "end").text
    assert Account.objects.get().seats.get().timeouts == 3
