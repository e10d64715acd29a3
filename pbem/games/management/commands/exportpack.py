from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from gameengine.core.game import find_game
from gameengine.core.packs import STANDARD
from pbem.games.packfiles import write_pack
from pbem.games.shelf import HostShelf
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Writes a component pack as CSV files, to correct in a spreadsheet."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("pack", help="which kind of pack, such as components")
        parser.add_argument("folder", type=Path)
        parser.add_argument("--name", default=STANDARD)

    def handle(self, *args: Any, game: str, pack: str, folder: Path, **options: Any) -> None:
        for path in write_pack(HostShelf(find_game(game)).get(pack, options["name"]), folder):
            self.stdout.write(str(path))
