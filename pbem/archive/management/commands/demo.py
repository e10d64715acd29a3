from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from gameengine.core.game import installed_games
from gameengine.core.words import count
from pbem.archive.demo import demo_games
from pbem.host.command import HostCommand
from pbem.leagues.demo import NAME, demo_league
from pbem.leagues.models import League


class Command(HostCommand):
    help = "Fills a local site with games of every kind that bots play now, and a league."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seconds", type=int, default=60, help="about how long to play")

    def handle(self, *args: Any, seconds: int, **options: Any) -> None:
        if not settings.IS_LOCAL:
            raise CommandError("PBEM_SITE_URL is set, and the demo is for a local site only.")
        if seconds < 1:
            raise CommandError("--seconds is at least 1.")
        types, made = installed_games().values(), 0
        for game_type in types:
            for game in demo_games(game_type, seconds / len(types), patience=2 * seconds):
                made += 1
                ending = ", stopped early" * bool(game.ended_early)
                self.stdout.write(f"{game}: {count(game.step, 'step')}{ending}")
                self.stdout.flush()
        if not League.objects.filter(name=NAME).exists():
            first = next(iter(types))
            self.stdout.write(f"{demo_league(first.id, min(3, first.players[-1]))}: one season")
        self.stdout.write(f"Played {count(made, 'game')}. Start `pbem run`, and open /archive/.")
