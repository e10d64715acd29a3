from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from pbem.archive.importing import import_record
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Verifies a game's record, adds it to the public archive, and prints its id."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.stdout.write(str(import_record(file.read_bytes(), by_host=True).pk))
