import random
import re
from datetime import timedelta

import pytest
from django.test import Client

from gameengine.core.bots import caretaker
from gameengine.core.dice import Dice, commitment
from gameengine.core.game import find_game
from gameengine.core.match import Match
from gameengine.core.verify import verify
from pbem.games.history import export_record, match_at
from pbem.leagues import founding, signups
from pbem.moderation import game_rulings, league_rulings
from pbem.moderation.models import Ruling
from pbem.problems import Problem
from pbem.turns.models import Clock
from tests.support import bazaar
from tests.support.leagues import MODERATOR, Club, act, email_of, person
from tests.support.mail import bounce_of
from tests.support.site import ADA, BEN, CLEO

pytestmark = pytest.mark.usefixtures("no_pictures")
DAY = timedelta(days=1)


@pytest.fixture
def host(site):
    return person("host@example.org", is_host=True)


@pytest.fixture
def game(site, days):
    return site.start(ADA, BEN)


def browser(account):
    client = Client()
    client.force_login(account)
    return client


def test_a_ruling_needs_a_reason_and_is_logged_and_mailed(site, game, host, client):
    with pytest.raises(Problem, match="Give a reason"):
        game_rulings.extend(act(host, " "), game, DAY)
    due = Clock.objects.get().due_at

    game_rulings.extend(act(host, "A *holiday* <b>"), game, DAY)
    site.work()

    assert Clock.objects.get().due_at == due + DAY
    for address in (ADA, BEN):
        assert "from a moderator" in site.last(address).subject
        assert "A *holiday* &lt;b&gt;" in site.last(address).html
    page = client.get(f"/games/{game.pk}/rulings/").text
    assert "Host added 1 day to the running clocks." in page
    assert "<form" not in page


def test_players_cannot_vote_a_moderators_pause_away(site, game, host):
    due = Clock.objects.get().due_at
    game_rulings.pause(act(host), game, 5 * DAY)
    site.work()
    for address in (ADA, BEN):
        site.reply(address, "vote resume")
    assert Clock.objects.get().due_at == due + 5 * DAY

    game_rulings.pause(act(host), game, timedelta())

    assert Clock.objects.get().due_at == due


def test_a_rollback_deletes_nothing_and_nobody_knows_the_future(site, game, host):
    first_report, old_seed = site.last(ADA), game.seed
    site.reply(ADA, "work\nend\nnext turn: work; end\nwhen auction: bid 1")
    hashes = list(game.steps.values_list("hash", flat=True))
    start = match_at(game, game.steps.get(number=0), 2).state

    game_rulings.roll_back(act(host), game, 0)
    site.work()

    game.refresh_from_db()
    now = match_at(game, game.steps.get(number=game.step), 2).state
    assert list(game.steps.values_list("hash", flat=True))[:-1] == hashes
    assert (now.public, now.hidden != start.hidden) == (start.public, True)
    report = site.last(ADA)
    assert commitment(game.seed) in report.text
    assert game.seed != old_seed
    assert ("Standing order 1" in report.text, "Planned:" in report.text) == (True, False)
    (answer,) = site.deliver(first_report.reply("work\nend"))
    assert "nothing applied" in answer.subject
    while site.last(ADA).status != "finished":
        site.reply(ADA if site.last(ADA).status == "your-move" else BEN, "auto")
    game.refresh_from_db()
    assert verify(export_record(game), game.type).differences == []


def test_a_ruled_result_ends_the_game_and_its_record_verifies(site, game, host):
    site.reply(ADA, "work\nend")

    game_rulings.rule_result(act(host), game, [2, 1])
    site.work()

    game.refresh_from_db()
    assert [seat.rank for seat in game.current_seats()] == [2, 1]
    assert site.last(ADA).subject.endswith("game over, by a ruling")
    assert "Ben in place 1 and Ada in place 2" in site.last(ADA).text
    assert verify(export_record(game), game.type).differences == []
    with pytest.raises(Problem, match="not running"):
        game_rulings.roll_back(act(host), game, 0)


def test_replacing_a_player(site, game, host):
    old_report, seat = site.last(BEN), game.seats.get(number=1)
    with pytest.raises(Problem, match="already has, or had, a seat"):
        game_rulings.replace(act(host), game, seat, ADA)
    assert (Ruling.objects.count(), game.seats.get(number=1).holder) == (0, "person")

    game_rulings.replace(act(host, "Gone quiet."), game, seat, CLEO)
    site.work()
    assert "Gone quiet." in site.last(BEN).text
    site.reply(CLEO, "accept")
    site.reply(ADA, "end")
    site.deliver(old_report.reply("next turn: end"))

    assert [seat.name for seat in game.current_seats()] == ["Ada", "Cleo"]
    assert site.last(CLEO).status == "your-move"


def test_a_caretaker_makes_no_deals(monkeypatch):
    rules = find_game("high-frontier").ruleset(2)
    lines = ["offer @2 1 WT", "accept 1", "income", "end"]
    monkeypatch.setattr(rules, "bot", lambda view, rng: lines)
    match, _ = Match.begin(rules, 2, Dice("seed"))

    assert caretaker(match.view(0), random.Random()) == ["income", "end"]


def test_a_muted_player_plays_on_unheard(site, game, host):
    game_rulings.mute(act(host), game, game.seats.get(number=0), is_muted=True)
    site.work()

    assert "muted you" in site.reply(ADA, 'say "rude"\ntell ben "ruder"\nend').text
    assert site.last(BEN).status == "your-move"
    assert "rude" not in site.last(BEN).text


def test_penalties(site, game, host):
    expires = Clock.objects.get().expires_at
    game_rulings.take_time(act(host), game, game.seats.get(number=0), 2 * DAY)
    assert Clock.objects.get().expires_at == expires - 2 * DAY

    club = Club(site, 3, rounds=1).start()
    league_rulings.penalise(club.act(), club.league, club.players[0], 1.5)
    assert club.standings()[-1] == (club.players[0], 3, -1.5)
    with pytest.raises(Problem, match="no such penalty"):
        league_rulings.penalise(club.act(), club.league, club.players[0], -2)


def test_bans(site, game, host):
    club = Club(site, 3, rounds=1).start()
    league_rulings.withdraw(club.act(), club.league, club.players[0], is_banned=True)
    with pytest.raises(Problem, match="banned"):
        signups.join(club.players[0], club.league)

    league_rulings.ban_from_site(act(host), person(BEN), is_banned=True)
    site.work()

    assert game.seats.get(number=1).has_quit
    assert "has banned this account" in site.reply(BEN, "new game bazaar with bot").text


def test_power_ends_at_ones_own_league_and_ones_own_games(site, game, host):
    club, rival = Club(site, 2, rounds=1), person(CLEO, may_found_leagues=True)
    founding.found(rival, "Other", "", club.league.rules)
    signups.join(club.moderator, club.league)
    (table,) = club.start().running

    for account, target in ((club.moderator, table), (club.moderator, game), (rival, table)):
        with pytest.raises(Problem, match="only on games of your own league"):
            game_rulings.announce(act(account), target)
        sent = {"tool": "announce", "announce-reason": "Hi", "announce-key": "k"}
        assert browser(account).post(f"/games/{target.pk}/rulings/", sent).status_code == 403
    with pytest.raises(Problem, match="You play with them"):
        league_rulings.withdraw(club.act(), club.league, club.players[0])
    with pytest.raises(Problem, match="on yourself"):
        league_rulings.penalise(club.act(), club.league, club.moderator, -1)
    with pytest.raises(Problem, match="do not moderate"):
        league_rulings.announce(act(rival), club.league)
    assert browser(rival).get("/leagues/cup/desk/").status_code == 403
    assert not Ruling.objects.exists()

    seat = table.seats.get(account=club.players[0])
    club.send(seat, 'moderator "Mo is slow"')
    assert "Mo is slow" in site.last("host@example.org").text
    assert "Mo is slow" in browser(host).get("/moderation/").text
    for path in ("/moderation/", f"/games/{table.pk}/rulings/"):
        assert "Mo is slow" not in browser(club.moderator).get(path).text


def test_one_page_shows_what_needs_attention_and_no_order(site, days, monkeypatch):
    club = Club(site, 3, rounds=1).start()
    (table,) = club.running
    first, second, third = (email_of(seat.account) for seat in table.current_seats())
    site.reply(second, 'moderator "Is that *legal*?"')
    site.reply(second, "when auction: bid 77", sender="work@example.org")
    site.deliver(bounce_of(site.last(third), "5.1.1", "User unknown"))
    days.pass_(4)
    desk = browser(club.moderator)
    assert "using the time bank" in desk.get("/moderation/").text
    with monkeypatch.context() as broken:
        broken.setattr(bazaar.Work, "apply", lambda *_: 1 / 0)
        site.reply(first, "work\nend")

    page = desk.get("/moderation/").text

    for words in (
        "Is that *legal*?",
        "waits for them to confirm",
        "is parked",
        f"({third}) bounces",
    ):
        assert words in page
    assert "bid 77" not in page + desk.get(f"/games/{table.pk}/rulings/").text
    assert "asks for a moderator" in site.mails_to(MODERATOR)[0].subject
    game_rulings.try_again(club.act(), table)
    game_rulings.answer_dispute(club.act("It is."), table, table.seats.get(number=1))
    site.work()
    assert table.seats.get(number=1).is_to_move
    assert not re.search("legal|is parked", desk.get("/moderation/").text)


def test_a_form_that_is_sent_twice_counts_once(site, game, host):
    desk, path = browser(host), f"/games/{game.pk}/rulings/"
    key = re.search(r'name="extend-key" value="(\w+)"', desk.get(path).text)[1]
    sent = {"tool": "extend", "extend-length": 2, "extend-reason": "Fair", "extend-key": key}
    due = Clock.objects.get().due_at

    desk.post(path, sent)

    assert "sent already" in desk.post(path, sent).text
    assert Clock.objects.get().due_at == due + 2 * DAY
    assert ">\nFair</textarea>" in desk.post(path, sent | {"extend-length": "x"}).text
