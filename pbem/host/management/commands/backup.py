from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from pbem.host.backups import write_backup
from pbem.host.command import HostCommand
from pbem.problems import Problem


class Command(HostCommand):
    help = "Writes all of the site's data to one file, while the site runs. It holds secrets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_dir() or not file.parent.is_dir():
            raise Problem(f"{file} must be a file in a folder that exists.")
        write_backup(file)
        self.stdout.write(f"Wrote {file}: {file.stat().st_size:,} bytes.")
