"""Brings the database up to date before a command uses it."""

import fcntl
from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from pbem import datafolder


@cache
def prepare_database() -> None:
    with (datafolder.create(settings.DATA) / "migrate.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            executor = MigrationExecutor(connection)
        except OperationalError as error:
            raise ImproperlyConfigured(f"DATABASE_URL: cannot connect. {error}") from None
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
