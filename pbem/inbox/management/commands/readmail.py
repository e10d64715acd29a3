import json
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from pbem.host.command import HostCommand
from pbem.inbox.order_lines import is_order_in_some_game
from pbem.mail.reading import MailRefused, read_reply


class Command(HostCommand):
    help = "Prints what the server finds in a message: its kind and its orders."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            reply = read_reply(file.read_bytes(), is_order_in_some_game)
        except MailRefused as refusal:
            raise CommandError(str(refusal)) from None
        self.stdout.write(json.dumps({"kind": reply.kind, "orders": reply.orders}))
        if reply.why:
            self.stderr.write(reply.why)
