"""Backups. One is a gzipped SQLite database with the site's own tables, whatever the site runs on.

It records its migrations, so a later version brings it up to date before it restores it.
"""

import gzip
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from pbem.problems import Problem

COPY = "copy"
_ROWS_AT_ONCE = 200
_OUR_APPS = ("pbem.", "django.contrib.sessions")


def write_backup(path: Path) -> None:
    """The site may go on running. The file appears only when it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        plain, packed = Path(folder, "plain"), Path(folder, "packed")
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(plain)) as copy:
                connection.connection.backup(copy)
        else:
            _copy_from_postgresql(plain)
        packed.touch(mode=0o600)
        with plain.open("rb") as source, packed.open("wb") as file:
            with gzip.GzipFile("", "wb", 6, file, mtime=0) as target:
                shutil.copyfileobj(source, target)
            file.flush()
            os.fsync(file.fileno())
        packed.replace(path)


@contextmanager
def opened_backup(path: Path) -> Iterator[None]:
    """Its tables, brought up to date, are the database `COPY` in here."""
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "plain")
        try:
            with gzip.open(path) as source, plain.open("wb") as target:
                shutil.copyfileobj(source, target)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise Problem(f"{path} is not a whole backup: {error}.") from None
        with _attached(plain):
            _require_known_migrations(path)
            _migrate_copy()
            yield


def replace_all_tables() -> None:
    """With those of the opened backup. The caller's transaction makes it all or nothing."""
    tables = [model._meta.db_table for model in _models()]
    with connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), tables, allow_cascade=True):
            cursor.execute(statement)
    _copy(COPY, DEFAULT_DB_ALIAS)


def skip_ids(model: type[Model], past: int) -> None:
    """The model's next row gets an id above this one."""
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, past])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, past])


def _copy_from_postgresql(plain: Path) -> None:
    with _attached(plain):
        _migrate_copy()
        with transaction.atomic(), transaction.atomic(COPY):
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            _copy(DEFAULT_DB_ALIAS, COPY)


def _migrate_copy() -> None:
    executor = MigrationExecutor(connections[COPY])
    executor.migrate(executor.loader.graph.leaf_nodes())


def _models() -> list[type[Model]]:
    ours = [app for app in apps.get_app_configs() if app.name.startswith(_OUR_APPS)]
    return [model for app in ours for model in app.get_models(include_auto_created=True)]


def _copy(source: str, target: str) -> None:
    """Foreign keys are checked at the commit, so the order of the tables does not matter."""
    for model in _models():
        rows = model._base_manager.using(source).order_by("pk").iterator(_ROWS_AT_ONCE)
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            model._base_manager.using(target).bulk_create(some)
    with connections[target].cursor() as cursor:
        for statement in connections[target].ops.sequence_reset_sql(no_style(), _models()):
            cursor.execute(statement)


@contextmanager
def _attached(file: Path) -> Iterator[None]:
    options = {"init_command": "PRAGMA synchronous=OFF"}
    given = {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": options}
    settings = connections.configure_settings({DEFAULT_DB_ALIAS: given})[DEFAULT_DB_ALIAS]
    connections[COPY] = DatabaseWrapper(settings, COPY)
    try:
        yield
    finally:
        connections[COPY].close()
        del connections[COPY]


def _require_known_migrations(path: Path) -> None:
    try:
        loader = MigrationLoader(connections[COPY])
    except DatabaseError as error:
        raise Problem(f"{path} is not a whole backup: {error}.") from None
    applied = set(loader.applied_migrations or ())
    if ("games", "0001_initial") not in applied:
        raise Problem(f"{path} is not a backup of pbem.")
    ours = {model._meta.app_label for model in _models()}
    if any(app in ours for app, _ in applied - set(loader.disk_migrations or ())):
        raise Problem(f"A newer pbem made {path}. Upgrade pbem to restore it.")
