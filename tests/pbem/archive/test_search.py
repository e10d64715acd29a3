from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gameengine.core.game import installed_games
from gameengine.core.options import ListOption, switch
from gameengine.core.ruleset import Result
from pbem.archive.indexing import games_to_index, index_game
from pbem.archive.models import Listing, Tally
from pbem.archive.statistics import Rate, form_of, statistics_of
from pbem.games.models import Game
from tests.support import bazaar
from tests.support.archive import account_of, bot_game, finished_game, play_out
from tests.support.site import ADA, BEN, CLEO


@pytest.fixture(autouse=True)
def factions_and_options(site, monkeypatch):
    plain = bazaar.Bazaar.result

    def result(rules, view):
        found = plain(rules, view)
        extra = {"faction": ["Weavers", "Salters", "Fishers"][: view.progress.players]}
        extra["coins"] = view.public.coins
        return Result(found.ranks, found.scores, found.summary, statistics=extra)

    extras = ListOption("extras", "Extras", {"camels": "", "tents": ""})
    options = (switch("night", "Night", "No.", "Yes."), extras)
    monkeypatch.setattr(bazaar.Bazaar, "result", result)
    game_type = type(bazaar.GAME)(**vars(bazaar.GAME) | {"options": options})
    monkeypatch.setitem(installed_games(), "bazaar", game_type)


def found(client, **query):
    page = client.get("/archive/", query).context["page"]
    return {listing.pk for listing in page}


def sweep(site):
    site.tasks.append(("pbem.sweep_archive", ()))
    site.work()


def test_every_filter(site, client):
    people, bots = finished_game(site).pk, bot_game(night="on", extras="all").pk
    running = site.start(CLEO, "bot").pk
    bot_game(private="on")
    Game.objects.filter(pk=bots).update(finished_at=datetime(2020, 5, 6, 23, 59, tzinfo=UTC))
    index_game(bots)
    Listing.objects.filter(pk=bots).update(league="spring")
    sweep(site)

    assert not games_to_index().exists()
    assert "<option>spring</option>" in client.get("/archive/").text
    for query, games in [
        ({}, {people, bots, running}),
        ({"game": "alien-frontiers"}, set()),
        ({"game": "bazaar", "option": ["night=on", "extras=tents", ""]}, {bots}),
        ({"game": "bazaar", "option": "night=off"}, {people, running}),
        ({"player": "LEO"}, {running}),
        ({"player": "ben", "result": "won"}, {people}),
        ({"player": "ben", "result": "lost"}, set()),
        ({"player": "cleo", "result": "lost"}, set()),
        ({"player": "ada", "faction": "weavers"}, {people}),
        ({"player": "ada", "faction": "Salters"}, set()),
        ({"faction": "Weavers", "result": "won"}, {bots}),
        ({"league": "spring"}, {bots}),
        ({"since": "2020-05-06", "until": "2020-05-06"}, {bots}),
        ({"since": "2020-05-07"}, {people, running}),
        ({"result": "running"}, {running}),
        ({"company": "mixed"}, {running}),
    ]:
        assert found(client, **query) == games, query


def test_a_search_that_makes_no_sense_says_why(client):
    for query, why in [
        ({"result": "won"}, "give a player or a faction"),
        ({"option": "night=on"}, "choose a game too"),
        ({"game": "bazaar", "option": "night=maybe"}, "Bazaar has no option"),
        ({"until": "31.02."}, "Enter a valid date"),
        ({"player": "a\0"}, "Null characters"),
    ]:
        assert why in client.get("/archive/", query).text


def test_statistics_keep_bots_apart_and_leave_private_games_out(site, client):
    finished_game(site)
    for options in ({}, {"night": "on"}, {"private": "on"}):
        bot_game(**options)
    bot_game(players=3)

    people = statistics_of("bazaar", "people")
    assert (people.games, people.rounds.median) == (1, bazaar.LAST_ROUND)
    assert [(r.name, r.samples, r.wins) for r in people.factions] == [
        ("Salters", 1, 1),
        ("Weavers", 1, 0),
    ]
    bots = statistics_of("bazaar", "bots")
    assert [(r.name, r.samples) for r in bots.seats][1:3] == [
        ("Seat 2 of 2", 2),
        ("Seat 1 of 3", 1),
    ]
    assert [(r.name, r.mean) for r in bots.figures] == [("coins", 3 + 2 * bazaar.LAST_ROUND)]
    page = client.get("/archive/statistics/bazaar/?company=bots&players=2&options=night=on")
    assert page.context["statistics"].games == 1


def test_wilsons_interval():
    assert Rate("", samples=10, wins=5).interval == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert Rate("", samples=10, wins=0).interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_corrected_result_is_indexed_again(site):
    game = finished_game(site)
    before = list(Tally.objects.values())
    index_game(game.pk)
    assert list(Tally.objects.values()) == before

    game.seats.filter(number=0).update(rank=1)
    game.seats.filter(number=1).update(rank=2)
    index_game(game.pk)
    assert [rate.wins for rate in statistics_of("bazaar", "people").seats] == [1, 0]
    assert [(form.games, form.wins) for form in form_of(account_of(ADA))] == [(1, 1)]


def test_whoever_resigns_has_not_won(site):
    game = site.start(ADA, BEN)
    site.reply(ADA, "resign")
    site.reply(ADA, "confirm")
    play_out(site, game)
    assert game.seats.get(number=0).rank == 1
    assert [(f.company, f.games, f.wins) for f in form_of(account_of(ADA))] == [("people", 1, 0)]


def test_somebody_with_only_private_games_has_no_page(site, client):
    finished_game(site, private="on")
    assert client.get(f"/archive/players/{account_of(ADA).pk}/").status_code == 404


def test_the_number_of_queries_is_fixed(site, client):
    game = finished_game(site).pk
    most = {
        "/archive/": 6,
        "/archive/?player=ada&result=lost&faction=Weavers": 6,
        f"/archive/players/{account_of(ADA).pk}/": 7,
        "/archive/statistics/bazaar/": 3,
        "/archive/best/bazaar/": 1,
        f"/archive/games/{game}/": 5,
        f"/archive/games/{game}/steps/1/?seat=2": 5,
        f"/archive/games/{game}/steps/2/market.png": 3,
        f"/archive/games/{game}/dice/": 2,
        "/api/v1/archive/": 4,
        "/api/v1/games/": 4,
    }

    def queries(path):
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    assert {path: queries(path) for path in most} == most
    for _ in range(5):
        bot_game(players=3).seats.filter(number=0).update(account=account_of(ADA), rank=2)
    assert {path: queries(path) for path in most} == most
