from pathlib import Path
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from gameengine.core.game import find_game
from gameengine.core.records import read_record
from gameengine.core.verify import verify
from pbem.host.command import HostCommand
from pbem.mail.reading import decode_text


class Command(HostCommand):
    help = "Checks a record's chain and dice, and replays it. Exits with 1 on any difference."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            record = read_record(decode_text(file.read_bytes()).encode())
            verdict = verify(record, find_game(record.game))
        except msgspec.DecodeError as error:
            raise CommandError(f"{file} is not a whole game record: {error}") from None
        if verdict.not_replayed:
            steps = ", ".join(map(str, verdict.not_replayed))
            self.stdout.write(f"Not replayed, as they have another rules version: steps {steps}.")
        if verdict.differences:
            raise CommandError("\n".join(["The record does not verify.", *verdict.differences]))
        self.stdout.write(
            f"The record verifies: {len(record.steps)} steps chained, {verdict.draws} draws "
            f"checked, {verdict.replayed} steps replayed."
        )
