from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Prints a finished game's record as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int)

    def handle(self, *args: Any, **options: Any) -> None:
        game = Game.objects.filter(pk=options["id"]).first()
        if game is None:
            raise CommandError(f"There is no game {options['id']}.")
        self.stdout.write(msgspec.json.encode(export_record(game)).decode())
