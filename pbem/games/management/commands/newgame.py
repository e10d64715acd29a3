from typing import Any

from django.core.management import CommandParser

from gameengine.core.options import read_pairs
from pbem.games.creating import start_game
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Starts a game at once and prints its id. The addresses count as verified."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--player", action="append", default=[], metavar="ADDRESS|bot")
        parser.add_argument("--option", action="append", default=[], metavar="K=V")
        parser.add_argument("--seed")

    def handle(self, *args: Any, **options: Any) -> None:
        chosen = read_pairs(options["option"])
        game = start_game(options["game"], options["player"], chosen, options["seed"])
        self.stdout.write(str(game.pk))
