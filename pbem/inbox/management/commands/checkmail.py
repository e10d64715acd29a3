from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser
from django.core.validators import validate_email

from pbem.host.command import HostCommand
from pbem.inbox.checking import MailCheck

_LONGEST_TIMEOUT = 3600


class Command(HostCommand):
    help = "Sends a test message out and back in. Exits with 1 and names the setting if it fails."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--to", metavar="ADDRESS", help="also send a copy here")
        parser.add_argument(
            "--timeout", type=float, default=60, metavar="S", help="seconds to wait at each stage"
        )

    def handle(self, *args: Any, to: str | None, timeout: float, **options: Any) -> None:
        if not 0 < timeout <= _LONGEST_TIMEOUT:
            raise CommandError(f"--timeout is more than 0, and at most {_LONGEST_TIMEOUT} seconds.")
        if to is not None:
            try:
                validate_email(to)
            except ValidationError:
                raise CommandError(f"--to needs a mail address, not {to!r}.") from None
        MailCheck(timeout, self._say).run(to)
        self._say("Mail works." if settings.HAS_MAIL_SERVER else "Mail works on this machine.")

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
