import fcntl
import os
import shutil
import socket
import sys
import time
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from pbem import datafolder
from pbem.host import supervisor
from pbem.host.command import HostCommand
from pbem.host.health import STARTED_AT
from pbem.host.supervisor import LOOPBACK
from pbem.inbox.imap_url import ImapUrl
from pbem.mail.models import Letter

# Otherwise glibc keeps what a large picture took, and a heap for each thread.
_THRIFTY_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "524288", "MALLOC_ARENA_MAX": "2"}


class Command(HostCommand):
    help = "Runs the site, the SMTP listener, Celery workers and beat, on loopback."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=settings.PORT)
        parser.add_argument("--smtp-port", type=int, default=settings.SMTP_PORT)

    def handle(self, *args: Any, port: int, smtp_port: int, **options: Any) -> None:
        with (datafolder.create(settings.DATA) / "run.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CommandError(f"pbem is already running on {settings.DATA}.") from None
            if port == smtp_port:
                raise CommandError("--port and --smtp-port must differ.")
            _require_free(port, "--port")
            _require_free(smtp_port, "--smtp-port")
            datafolder.note_port(settings.DATA, port)
            _recover()
            os.set_inheritable(lock.fileno(), True)
            _become_the_supervisor(port, smtp_port)


def _become_the_supervisor(port: int, smtp_port: int) -> None:
    """It runs in a fresh interpreter, which needs a fifth of the memory that Django does."""
    environment = (
        _THRIFTY_MALLOC
        | os.environ
        | {
            "PBEM_DATA": str(settings.DATA),
            "PBEM_BIND": LOOPBACK,
            "PBEM_PORT": str(port),
            "PBEM_SMTP_PORT": str(smtp_port),
            STARTED_AT: str(time.time()),
        }
    )
    front = "serve web smtp beat"
    if "imap" in settings.MAIL_WAYS_IN:
        ImapUrl.read(settings.IMAP_URL)
        front += " imap"
    workers = [
        f"serve worker --concurrency=1 --queues={','.join(queues)}"
        for queues in (settings.PROMPT_QUEUES, settings.QUEUES)
    ]
    address = f"http://{LOOPBACK}:{port}" if settings.IS_LOCAL else settings.SITE_URL
    command = [sys.executable, "-m", supervisor.__name__, str(port), address, front, *workers]
    os.execve(sys.executable, command, environment)


def _require_free(port: int, flag: str) -> None:
    if not 0 < port < 65536:
        raise CommandError(f"{flag} is from 1 to 65535.")
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise CommandError(f"Port {port}: {reason}. Choose another with {flag}.") from None


def _recover() -> None:
    """The database is the truth. The first sweep queues again whatever was under way."""
    shutil.rmtree(settings.BROKER_FOLDER, ignore_errors=True)
    Letter.objects.filter(state=Letter.State.QUEUED).update(next_attempt_at=timezone.now())
    connection.close()
