import json
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from pbem.host.command import HostCommand
from pbem.inbox.order_lines import grammar_of_any_game
from pbem.mail.reading import MailRefused


class Command(HostCommand):
    help = "Prints what the server finds in a message: its kind and its orders."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            reply = grammar_of_any_game().read(file.read_bytes())
        except MailRefused as refusal:
            raise CommandError(str(refusal)) from None
        self.stdout.write(json.dumps({"kind": reply.kind, "orders": reply.orders}))
        if reply.why:
            self.stderr.write(reply.why)
