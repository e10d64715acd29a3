"""A season of 1,000 players in divisions, with 3 games each, in one process on SQLite."""

from collections.abc import Iterator
from datetime import timedelta

from benchmarks.figures import Figure, milliseconds
from tools.rig.site import scratch_site

PLAYERS = 1000


def measure() -> Iterator[Figure]:
    with scratch_site():
        yield from _season()


def _season() -> Iterator[Figure]:
    from django.utils import timezone

    from pbem.accounts.models import Account
    from pbem.games.models import Game
    from pbem.leagues import founding, tables
    from pbem.leagues.models import Entrant
    from pbem.leagues.rules import Rules
    from pbem.turns.processor import process_game

    host = Account.objects.create(name="Host", is_host=True)
    rules = Rules(kind="alien-frontiers", table_size=4, points=(5, 3, 1, 0), division_size=16)
    league = founding.found(host, "Large", "", rules)
    season = founding.open_season(league, timezone.now() + timedelta(days=180))
    accounts = Account.objects.bulk_create(Account(name=f"Player {n}") for n in range(PLAYERS))
    confirmed = Entrant.Status.CONFIRMED
    Entrant.objects.bulk_create(
        Entrant(season=season, account=a, status=confirmed) for a in accounts
    )

    drawing = milliseconds(lambda: tables.draw_season(season))
    starting = milliseconds(lambda: tables.start_season(season, season.draw_version))
    games = list(Game.objects.values_list("pk", flat=True))
    what = f"League: draw {PLAYERS:,} players and start their {len(games)} games"
    yield Figure(what, (drawing + starting) / 1000, "s", at_most=30)
    dealing = milliseconds(lambda: list(map(process_game, games)))
    yield Figure(
        "League: then one worker deals them and writes each first report", dealing / 1000, "s"
    )
