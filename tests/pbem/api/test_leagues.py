from tests.support.archive import Api
from tests.support.leagues import Club, email_of
from tests.support.site import ADA


def test_leagues_standings_tables_and_ratings_are_public(site):
    club = Club(site, players=2, table_size=2, rounds=1, points=(3, 0)).start()
    (game,) = club.running
    winner, loser = (seat.account for seat in game.current_seats())
    club.play(game, "work", "work", "end")
    club.play(game, "end")
    club.finish(game)
    club.tend()
    api, season = Api(), f"leagues/{club.league.slug}/seasons/1/"

    listed = api.get("leagues/").json()
    assert (listed["count"], listed["results"][0]["seasons"][0]["stage"]) == (1, "finished")
    standings = api.get(f"{season}standings/").json()["results"]
    assert [(row["player"]["name"], row["points"]) for row in standings] == [
        (winner.name, 3),
        (loser.name, 0),
    ]
    (table,) = api.get(f"{season}tables/").json()["results"]
    assert (table["game"], sorted(p["rank"] for p in table["placings"])) == (game.pk, [1, 2])
    ratings = api.get("ratings/bazaar/").json()["results"]
    assert [(row["player"]["id"], row["reliability"]) for row in ratings] == [
        (winner.pk, 100),
        (loser.pk, 100),
    ]
    assert email_of(winner) not in str([listed, standings, table, ratings])
    assert api.get(f"archive/?league={club.league.slug}").json()["count"] == 1


def test_a_draw_is_not_shown_before_the_season_begins(site):
    club = Club(site, players=3)
    assert Api().get(f"leagues/{club.league.slug}/seasons/1/tables/").status_code == 404


def test_a_token_joins_and_leaves_a_league(site):
    club = Club(site)
    entry, ada = f"/api/v1/leagues/{club.league.slug}/entry/", Api(ADA).client

    assert Api().client.put(entry).status_code == 401
    assert ada.put(entry).status_code == 200
    assert club.season.entrants.get().status == "confirmed"
    assert ada.delete(entry).status_code == 200
    assert club.league.members.get().has_left
