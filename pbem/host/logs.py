"""Log formats. Whatever a library or a traceback says, no token or secret is written."""

import logging
import os
import re
from functools import cache

from pythonjsonlogger.json import JsonFormatter

_HIDDEN = "[hidden]"
_SHORTEST_SECRET = 8
_SECRET_NAME = re.compile(r"(?:PBEM|ANYMAIL)_.*(?:SECRET|TOKEN|KEY).*")
# The first group of each is kept.
_TOKENS = re.compile(
    r"""(
        \+[rbu][0-9a-z]{1,11}-(?=[0-9a-z]{16})       # a reply, bounce or unsubscribe address
      | /(?:sign-in|invitations|unsubscribe)/        # a link that proves who you are
      | \b(?:Bearer|Basic)\s(?=[\w+/=-]{16})         # an Authorization header
      | \b[a-z][a-z0-9+]*://[^\s:/@]*:(?=[^\s/@]+@)  # a password in a URL
    )[^\s@/"'\\]+""",
    re.VERBOSE | re.IGNORECASE,
)


def without_secrets(text: str) -> str:
    for secret in _secret_settings():
        text = text.replace(secret, _HIDDEN)
    return _TOKENS.sub(rf"\1{_HIDDEN}", text)


@cache
def _secret_settings() -> list[str]:
    named = (value for name, value in os.environ.items() if _SECRET_NAME.fullmatch(name))
    return sorted((value for value in named if len(value) >= _SHORTEST_SECRET), key=len)[::-1]


class PlainLines(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class JsonLines(JsonFormatter):
    def __init__(self) -> None:
        names = {"levelname": "level", "name": "logger"}
        super().__init__("%(levelname)s %(name)s %(message)s", rename_fields=names, timestamp=True)

    def format(self, record: logging.LogRecord) -> str:
        # Celery attaches a task's whole context, and Django the request.
        for bulky in ("data", "request"):
            record.__dict__.pop(bulky, None)
        return without_secrets(super().format(record))


def is_not_a_health_check(record: logging.LogRecord) -> bool:
    """A 503 from /healthz is an answer, and every start gives a few."""
    return getattr(getattr(record, "request", None), "path", "") != "/healthz"
