"""Requests that the site turns down."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError


class Problem(ValueError):  # noqa: N818 - it is an answer, not a fault
    """Its text is a plain sentence for the person who asked."""


@contextmanager
def as_command_errors() -> Iterator[None]:
    """Bad input ends a command with its cause, not with a traceback."""
    try:
        yield
    except OSError as error:
        raise CommandError(f"{error.filename or 'Error'}: {error.strerror}.") from None
    except ValueError as error:
        raise CommandError(str(error)) from None
