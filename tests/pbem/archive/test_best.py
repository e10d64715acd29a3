import dataclasses

import pytest

from gameengine.core.game import installed_games
from gameengine.core.ruleset import Result
from pbem.archive.best import boards_of
from pbem.archive.variants import in_words
from pbem.games.models import Game
from tests.support import bazaar
from tests.support.archive import bot_game, finished_game
from tests.support.leagues import Club
from tests.support.site import ADA, BEN

GOAL = 5


@pytest.fixture(autouse=True)
def solitaire(site, monkeypatch):
    def result(rules, view):
        scores = rules.scores(view)
        is_won = scores[0] >= GOAL
        outcome = "The stall thrives" if is_won else "The stall fails"
        return Result([2 - is_won] * len(scores), scores, "Closed.", outcome)

    monkeypatch.setattr(bazaar.Bazaar, "result", result)
    monkeypatch.setattr(bazaar, "LAST_ROUND", 2)
    alone = dataclasses.replace(bazaar.GAME, players=range(1, 5))
    monkeypatch.setitem(installed_games(), "bazaar", alone)


def play_alone(site, email, works, seed=None):
    game = site.start(email, seed=seed)
    for turn in (min(works, 2), max(works - 2, 0)):
        site.reply(email, "work\n" * turn + "end")
    return game.pk


def test_wins_come_first_and_bots_and_chosen_seeds_are_kept_apart(site, client):
    lost, good, best = (play_alone(site, ADA, works) for works in (1, 2, 4))
    play_alone(site, BEN, 4, seed="known")
    by_a_bot = bot_game(players=1).pk

    people, bots = boards_of("bazaar")

    assert [(row.pk, row.feat.score) for row in people.best()] == [(best, 7), (good, 5), (lost, 4)]
    assert [row.pk for row in bots.best()] == [by_a_bot]
    page = client.get("/archive/best/bazaar/").text
    assert (page.count("Won,"), page.count("Lost,")) == (2, 1)
    assert client.get("/archive/best/bazaar/?table=bots").text.count("Won,") == 1
    assert "/archive/best/bazaar/" in client.get("/archive/statistics/bazaar/").text
    assert "/archive/best/bazaar/" in client.get("/archive/").text


def test_a_table_is_named_without_what_its_variant_brings():
    words = " variant=hermes-fall game=colonization modules=support quick-start=on "
    assert in_words("high-frontier", words) == "variant: hermes-fall; quick-start"
    assert in_words("high-frontier", " modules=support modules=bernal ") == (
        "modules: support, bernal"
    )


def test_a_game_with_rivals_is_no_feat(site, monkeypatch):
    monkeypatch.setattr(bazaar.Bazaar, "result", lambda *_: Result([2, 1], [0, 1], "Closed."))
    finished_game(site, seed=None)
    assert boards_of("bazaar") == []


def test_a_league_with_the_same_dice_withholds_everything_until_all_have_finished(site, client):
    rules = {"table_size": 1, "points": (), "rounds": 1, "format": "swiss", "same_dice": True}
    club = Club(site, players=2, **rules).start()
    first, second = club.running
    assert first.seed == second.seed

    club.play(first, "end")
    last_report = club.play(first, "end")
    club.tend()
    assert first.seed not in last_report
    assert boards_of("bazaar") == []
    assert [(e.points, e.games) for e in club.season.standings()] == [(0, 0), (0, 0)]
    standings = client.get(club.league.get_absolute_url()).text
    assert "<td>finished</td>" in standings
    assert "/games/" not in standings
    assert client.get(f"/archive/players/{first.seats.get().account_id}/").status_code == 200
    for path in ("/archive/games/{}/", "/archive/games/{}/record.json", "/api/v1/games/{}/view/"):
        assert client.get(path.format(first.pk)).status_code == 404

    club.finish(second)
    club.tend()
    assert [row.pk for row in boards_of("bazaar")[0].best()] == [second.pk, first.pk]
    assert [(e.points, e.wins) for e in club.season.standings()] == [(7, 1), (3, 0)]
    assert client.get(f"/archive/games/{first.pk}/record.json").json()["seeds"] == [first.seed]
    assert Game.objects.get(pk=first.pk).listing.league == club.league.slug
