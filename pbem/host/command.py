"""The base of pbem's own commands."""

from typing import Any

from django.core.management import BaseCommand

from pbem.host.database import prepare_database
from pbem.problems import as_command_errors


class HostCommand(BaseCommand):
    requires_system_checks = []
    needs_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        if self.needs_database:
            prepare_database()
        with as_command_errors():
            return super().execute(*args, **options)
