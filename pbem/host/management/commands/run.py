import fcntl
import os
import shutil
import socket
import time
from http.client import HTTPConnection
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from pbem import datafolder
from pbem.host.command import HostCommand
from pbem.host.health import STARTED_AT
from pbem.host.supervisor import Supervisor
from pbem.inbox.imap_url import ImapUrl
from pbem.mail.models import Letter

LOOPBACK = "127.0.0.1"


class Command(HostCommand):
    help = "Runs the site, the SMTP listener, a Celery worker and beat, on loopback."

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
            _recover()
            self._supervise(port, smtp_port)

    def _supervise(self, port: int, smtp_port: int) -> None:
        environment = os.environ | {
            "PBEM_DATA": str(settings.DATA),
            "PBEM_PORT": str(port),
            "PBEM_SMTP_PORT": str(smtp_port),
            STARTED_AT: str(time.time()),
        }
        commands = {part: ["serve", part] for part in ("worker", "smtp", "web", "beat")}
        if "imap" in settings.MAIL_WAYS_IN:
            ImapUrl.read(settings.IMAP_URL)
            commands["imap"] = ["serve", "imap"]
        is_announced = False

        def announce_when_ready() -> None:
            nonlocal is_announced
            if not is_announced and _is_healthy(port):
                is_announced = True
                address = f"http://{LOOPBACK}:{port}" if settings.IS_LOCAL else settings.SITE_URL
                self.stdout.write(f"pbem is ready at {address}/ (Ctrl-C stops it)")
                self.stdout.flush()

        Supervisor(commands, environment).run(announce_when_ready)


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


def _is_healthy(port: int) -> bool:
    site = HTTPConnection(LOOPBACK, port, timeout=2)
    try:
        site.request("GET", "/healthz")
        return site.getresponse().status == 200
    except OSError:
        return False
    finally:
        site.close()
