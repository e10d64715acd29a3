import threading

import pytest
from django.db import connection

from gameengine.core.game import installed_games
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.leagues import founding, signups, tables
from pbem.leagues.models import Placing, Rating
from pbem.leagues.placings import points_for
from pbem.leagues.progress import tend_leagues
from pbem.leagues.ratings import reliability
from pbem.leagues.rules import Rules
from pbem.moderation import game_rulings, league_rulings
from pbem.problems import Problem
from tests.support import bazaar
from tests.support.leagues import Club, email_of, person
from tests.support.site import ADA, BEN, CLEO

pytestmark = pytest.mark.usefixtures("no_pictures")


def rule_in_order_of_signup(club, games=None):
    """Whoever joined earlier finishes higher."""
    for game in games or club.running:
        accounts = [seat.account_id for seat in game.current_seats()]
        game_rulings.rule_result(
            club.act(), game, [sorted(accounts).index(a) + 1 for a in accounts]
        )


def test_only_those_whom_the_host_allows_found_leagues(site):
    with pytest.raises(Problem, match="host must allow"):
        founding.found(person(ADA), "Cup", "", Rules(kind="bazaar"))


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ({"table_size": 9}, "2 to 4 players"),
        ({"points": (3, 1)}, "each of the 3 places"),
        ({"points": (1, 3, 0)}, "rise for a lower place"),
        ({"options": {"on-timeout": "bot"}, "allows_auto": False}, "by another way"),
        ({"options": {"private": "on"}}, "public"),
        ({"format": "knockout", "movers": 3}, "some but not all"),
        ({"division_size": 3}, "go up and those who go down"),
        ({"same_dice": True}, "tables of one"),
        ({"name": "???"}, "another name"),
    ],
)
def test_rules_that_cannot_work_are_refused(site, rules, told):
    with pytest.raises(ValueError, match=told):
        Club(site, **rules)


def test_sign_up_and_confirmation_by_mail(site):
    club = Club(site, most_entrants=3, at_the_end="draw")
    site.write(ADA, "join league cup")
    assert not club.season.entrants.exists()
    answer = site.reply(ADA, "confirm")
    assert "You are in Cup, season 1, which ends by" in answer.text
    assert "unfinished when the season ends is a draw" in answer.text
    for email in (BEN, CLEO, "dev@example.org"):
        standing = signups.join(person(email), club.league)
    assert "waiting list" in standing

    assert "You have left Cup" in site.reply(ADA, "leave league Cup").text

    assert club.season.entrants.get(account=person("dev@example.org")).status == "confirmed"
    assert "no league 'cop'" in site.reply(ADA, "join league cop").text
    assert "`join league cup`" in site.reply(ADA, "leagues").text


def test_each_season_asks_anew_and_last_seasons_players_keep_their_place(site):
    club = Club(site, 3, most_entrants=3, rounds=1).start()
    rule_in_order_of_signup(club)
    club.tend()
    club.open()
    first, second, third = map(email_of, club.players)
    for email in (ADA, BEN):
        signups.join(person(email), club.league)

    assert site.last(first).subject == "Cup, season 2: will you play?"
    site.reply(first, "confirm")
    site.reply(second, "Yes please")
    assert "You sit out" in site.reply(third, "decline").text

    entrants = club.season.entrants.order_by("account")
    assert [e.status for e in entrants] == [
        *("confirmed", "confirmed", "withdrawn"),
        *("confirmed", "waiting"),
    ]


def test_a_draw_can_be_changed_and_only_the_one_seen_starts(site):
    club = Club(site, 12, division_size=6, rounds=2)
    tables.draw_season(club.season)
    seen = club.season.draw_version
    upper, lower = (club.season.standings().filter(division=d).first() for d in (1, 2))
    with pytest.raises(Problem, match="every round"):
        tables.swap(club.season, upper, lower, only_round=1)

    tables.swap(club.season, upper, lower)

    assert [t.division for t in club.season.tables.all() if lower.pk in t.seating] == [1, 1]
    assert not Game.objects.exists()
    with pytest.raises(Problem, match="has changed"):
        tables.start_season(club.season, seen)
    signups.leave(upper.account, club.league)
    assert (club.season.status, club.season.tables.count()) == ("sign-up", 0)
    club.start()
    with pytest.raises(Problem, match="has begun"):
        tables.start_season(club.season, club.season.draw_version)
    assert len(club.running) == 8


def test_auto_is_refused_unless_the_league_allows_it(site):
    club = Club(site, 3, rounds=1, allows_auto=False).start()
    (game,) = club.running
    assert "If it is unfinished on" in site.last(email_of(club.players[0])).text

    for line in ("auto", "next turn: auto", "if failed: auto"):
        assert "does not allow `auto`" in club.play(game, "work", line)

    assert game.steps.count() == 1
    assert not Rules(kind="bazaar").allows_auto


def test_swiss_rounds_follow_by_themselves(site):
    club = Club(site, 8, format="swiss", table_size=2, points=(1, 0), rounds=3).start()
    for _ in range(3):
        assert len(club.running) == 4
        rule_in_order_of_signup(club)
        club.tend()

    assert club.season.status == "finished"
    assert len({frozenset(table.seating) for table in club.season.tables.all()}) == 12
    assert club.standings()[0] == (club.players[0], 1, 3)
    assert "You finished in place 1 of 8" in site.last(email_of(club.players[0])).text


def test_a_knockout_ends_at_one_table(site):
    club = Club(site, 11, format="knockout", table_size=4, points=(5, 3, 1, 0)).start()
    rounds = []
    while club.running:
        rounds.append(sorted(game.seats.count() for game in club.running))
        rule_in_order_of_signup(club)
        club.tend()

    assert rounds == [[3, 4, 4], [3, 3], [4]]
    final = sorted(seat.account_id for seat in Game.objects.latest("pk").seats.all())
    assert [account.pk for account, _, _ in club.standings()[:4]] == final
    assert [place for _, place, _ in club.standings()[:5]] == [1, 2, 3, 4, 5]


def test_a_bye_counts_as_a_win(site, monkeypatch):
    duel = type(bazaar.GAME)(**vars(bazaar.GAME) | {"players": range(2, 3)})
    monkeypatch.setitem(installed_games(), "bazaar", duel)
    club = Club(site, 3, table_size=2, points=(1, 0), rounds=3).start()
    rule_in_order_of_signup(club)
    club.tend()

    assert [points for _, _, points in club.standings()] == [3, 2, 1]


def test_games_that_end_together_advance_the_season_once(site):
    club = Club(site, 6, format="swiss").start()
    rule_in_order_of_signup(club)
    together = threading.Barrier(4)

    def worker():
        together.wait()
        tend_leagues()
        connection.close()

    workers = [threading.Thread(target=worker) for _ in range(4)]
    for thread in workers:
        thread.start()
    for thread in workers:
        thread.join()

    assert [table.round for table in club.season.tables.all()] == [1, 1, 2, 2]
    assert (Placing.objects.count(), Game.objects.count(), Rating.objects.count()) == (6, 4, 6)


def test_a_table_of_another_size_spreads_the_same_points():
    assert [points_for((6, 3, 1, 0), place, 3) for place in range(3)] == [6, 2, 0]
    assert [points_for((2, 0), place, 3) for place in range(3)] == [2, 1, 0]


def test_who_resigns_ranks_last_and_the_waiting_list_fills_the_seat(site, days):
    club = Club(site, 6, most_entrants=3, rounds=1).start()
    (game,) = club.running
    quitter, second, third = game.current_seats()
    silent, unwilling, willing = map(email_of, club.players[3:])
    assert "you will rank last" in club.send(quitter, "resign")
    club.send(quitter, "confirm")
    assert (
        "moderators find replacements"
        in club.site.reply(email_of(second.account), f"invite {ADA}").text
    )
    assert "league's waiting list" in site.reply(willing, f"join {game.pk}").text

    club.tend()
    assert "take over a seat" in site.last(silent).text
    days.pass_(2.25)
    club.tend()
    site.reply(unwilling, "decline")
    club.tend()
    site.reply(willing, "accept")
    game_rulings.rule_result(club.act(), game, [3, 2, 1])
    club.tend()

    assert club.standings() == [
        (third.account, 1, 3),
        (second.account, 2, 1),
        (quitter.account, 3, 0),
    ]
    rated = {rating.account: rating for rating in Rating.objects.all()}
    assert rated[quitter.account].mu < rated[second.account].mu
    assert (rated[club.players[5]].mu, rated[club.players[5]].games) == (25, 1)
    marks = reliability([quitter.account_id, second.account_id])
    assert marks == {quitter.account_id: 0, second.account_id: 100}


def test_a_caretakers_win_does_nothing_for_who_left(site):
    club = Club(site, 3, rounds=1).start()
    (game,) = club.running
    removed, second, third = game.current_seats()
    game_rulings.hand_to_bot(club.act(), game, removed)
    game_rulings.rule_result(club.act(), game, [1, 2, 2])
    club.tend()

    assert {account: points for account, _, points in club.standings()} == {
        second.account: 2,
        third.account: 2,
        removed.account: 0,
    }


def test_one_action_withdraws_from_every_table(site):
    club = Club(site, 7, most_entrants=6, division_size=6).start()
    gone, waiting = club.players[0], club.players[6]

    league_rulings.withdraw(club.act("She asked to."), club.league, gone)
    club.tend()

    assert [seat.has_quit for seat in gone.seats.all()] == [True] * 3
    assert club.standings()[-1][0] == gone
    assert "She asked to." in site.last(email_of(gone)).text
    assert sum("invites you" in mail.subject for mail in site.mails_to(email_of(waiting))) == 3


@pytest.mark.parametrize(("rule", "points"), [("stand", [3, 0.5, 0.5]), ("draw", [4 / 3] * 3)])
def test_the_end_date_settles_unfinished_games_as_announced(site, days, rule, points):
    club = Club(site, 3, rounds=1, at_the_end=rule).start()
    club.play(club.running[0], "work", "end")
    days.shift(club.season.ends_at - club.running[0].created_at)
    club.tend()
    assert club.running, "an order may still be on its way while the site has been down"

    days.pass_(0.25)
    club.tend()

    assert club.season.status == "finished"
    assert [found for _, _, found in club.standings()] == pytest.approx(points)


def test_the_digest_comes_once_a_week(site, days):
    club = Club(site, 3, rounds=2, options={"turn-time": "30d"}).start()
    reader, other = map(email_of, club.players[:2])
    person(other, wants_digests=False)
    days.pass_(1)
    rule_in_order_of_signup(club, club.running[:1])
    for _ in range(8):
        days.pass_(1)
        club.tend()

    (digest,) = [mail for mail in site.mails_to(reader) if "this week" in mail.subject]
    assert "Place 1: **Paa**, 3 from 1 game" in digest.text
    assert "won by Paa" in digest.text
    assert str(club.running[0]) in digest.text
    assert not [mail for mail in site.mails_to(other) if "this week" in mail.subject]


def test_games_with_the_same_dice_stay_sealed_until_all_have_ended(site, monkeypatch, client):
    alone = type(bazaar.GAME)(**vars(bazaar.GAME) | {"players": range(1, 5)})
    monkeypatch.setitem(installed_games(), "bazaar", alone)
    club = Club(site, 2, table_size=1, points=(), rounds=1, same_dice=True).start()
    first, second = club.running
    club.finish(first)
    club.tend()
    player = first.seats.get().account
    client.force_login(player)

    assert first.seed == second.seed
    assert not any(first.seed in mail.text for mail in site.mails)
    pages = [f"/archive/games/{first.pk}/{page}" for page in ("record.json", "dice/")]
    assert not any(first.seed in client.get(page).text for page in pages)
    assert client.get(f"/games/{second.pk}/").status_code == 404
    with pytest.raises(Problem, match="still playing with the dice"):
        export_record(first)

    club.finish(second)
    club.tend()

    assert any(first.seed in mail.text for mail in site.mails_to(email_of(player)))
    assert client.get(f"/games/{second.pk}/").status_code == 200
    assert all(first.seed in client.get(page).text for page in pages)
    assert dict(player.entries.values_list("account", "points")) == {
        player.pk: first.seats.get().score
    }
