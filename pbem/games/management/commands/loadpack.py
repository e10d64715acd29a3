from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from gameengine.core.game import find_game
from gameengine.core.packs import STANDARD
from gameengine.core.words import count
from pbem.games.packfiles import read_pack
from pbem.games.shelf import HostShelf
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Checks CSV files and stores them as a pack that new games can choose."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("pack", help="which kind of pack, such as components")
        parser.add_argument("paths", type=Path, nargs="+", help="CSV files, or a folder of them")
        parser.add_argument("--name", default="corrected")
        parser.add_argument("--base", default=STANDARD, help="the pack that gives the other files")
        parser.add_argument("--about", default="", help="its line on the new-game page")

    def handle(self, *args: Any, game: str, pack: str, name: str, **options: Any) -> None:
        shelf = HostShelf(find_game(game))
        base = shelf.get(pack, options["base"])
        loaded = read_pack(options["paths"], base)
        shelf.put(pack, name, loaded, options["about"] or f"The host's own pack, {name}.")
        for table, sheet in loaded.tables.items():
            changed = sum(row not in base.tables[table].rows for row in sheet.rows)
            self.stdout.write(f"{table}.csv: {count(len(sheet.rows), 'row')}, {changed} changed")
        self.stdout.write(f"New games can choose it: --option {pack}={name}")
