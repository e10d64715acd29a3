"""A small league of bots, played through the turn processor, with a second season open."""

from datetime import timedelta

from django.utils import timezone

from pbem.accounts.models import Account
from pbem.archive.indexing import index_game
from pbem.games.models import BOT_NAMES, Game
from pbem.leagues import founding, signups, tables
from pbem.leagues.models import League, Season
from pbem.leagues.progress import tend_leagues
from pbem.leagues.rules import Rules
from pbem.turns.processor import intervene, process_game
from pbem.turns.sitting import Sitting

NAME = "Demo League"
_SEASON = timedelta(days=180)
_ENTRANTS = 6


def demo_league(kind: str, players: int, rounds: int = 2) -> League:
    """Its players have no address, so nothing is mailed. It is left to the host to moderate."""
    bots = [Account.objects.create(name=f"{name} (bot)") for name in BOT_NAMES[:_ENTRANTS]]
    points = tuple(range(players - 1, -1, -1))
    rules = Rules(
        kind=kind,
        format="swiss",
        rounds=rounds,
        table_size=players,
        points=points,
        allows_auto=True,
    )
    league = League.objects.create(
        name=NAME,
        slug=founding.slug_of(NAME),
        about="Bots played its first season. The second is open to you.",
        stored_rules=rules.store(),
    )
    season = founding.open_season(league, timezone.now() + _SEASON)
    for bot in bots:
        signups.join(bot, league)
    tables.draw_season(season)
    tables.start_season(season, season.draw_version)
    while league.seasons.filter(status=Season.Status.RUNNING).exists():
        for game in Game.objects.filter(league_table__season=season, status=Game.Status.RUNNING):
            _play(game)
        tend_leagues()
    for bot in bots:
        signups.leave(bot, league)
        bot.letters.all().delete()
    founding.open_season(league, timezone.now() + _SEASON)
    return league


def _play(game: Game) -> None:
    def move(sitting: Sitting) -> None:
        sitting.table.play_bot(sitting.pending()[0].seat)

    process_game(game.pk)
    while Game.objects.filter(pk=game.pk, status=Game.Status.RUNNING).exists():
        intervene(game.pk, move)
    index_game(game.pk)
