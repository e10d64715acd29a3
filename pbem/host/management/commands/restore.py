from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from gameengine.core.words import count
from pbem.games.models import Game
from pbem.host.command import HostCommand
from pbem.host.restoring import restore


class Command(HostCommand):
    help = "Puts a backup in the place of the site's data. Running games get new dice."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="give up what the site holds")
        parser.add_argument(
            "--moved",
            action="store_true",
            help="nothing was played after the backup, so the dice and open reports stay good",
        )

    def handle(self, *args: Any, file: Path, replace: bool, moved: bool, **options: Any) -> None:
        reseeded = restore(file, may_replace=replace, keeps_dice=moved)
        games = count(Game.objects.count(), "game")
        self.stdout.write(f"Restored {games}.")
        if reseeded:
            self.stdout.write(f"New dice and fresh reports for {count(reseeded, 'game')}.")
