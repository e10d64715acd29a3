import asyncio
import threading
import warnings
from contextlib import suppress
from typing import Any

import waitress
from django.conf import settings
from django.core.management import CommandParser
from django.core.wsgi import get_wsgi_application

from pbem.celery import app
from pbem.host.command import HostCommand
from pbem.host.supervisor import follow_the_supervisor
from pbem.inbox.imap import keep_polling
from pbem.inbox.smtp import Listener


class Command(HostCommand):
    help = "Runs one part of the site in the foreground. `pbem run` starts them all."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("part", choices=["web", "smtp", "imap", "worker", "beat"])
        parser.add_argument("--bind", default="127.0.0.1", help="for web and smtp")
        parser.add_argument("--queues", default="turns,mail,bots", help="for a worker")
        parser.add_argument("--concurrency", type=int, default=2, help="for a worker")

    def handle(self, *args: Any, part: str, bind: str, **options: Any) -> None:
        follow_the_supervisor()
        with suppress(KeyboardInterrupt):
            if part == "web":
                _serve_web(bind)
            elif part == "smtp":
                asyncio.run(Listener().serve(bind, settings.SMTP_PORT))
            elif part == "imap":
                keep_polling(threading.Event())
            elif part == "beat":
                # The schedule is a few fixed intervals, so it needs no file that could be torn.
                app.start(["--quiet", "beat", "--scheduler=celery.beat:Scheduler"])
            else:
                _serve_worker(options["queues"], options["concurrency"])


def _serve_web(bind: str) -> None:
    waitress.serve(
        get_wsgi_application(),
        host=bind,
        port=settings.PORT,
        threads=8,
        ident="pbem",
        url_scheme=settings.SITE_URL.partition(":")[0],
        max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        # The mailbox page must be able to see that a request came through a proxy.
        clear_untrusted_proxy_headers=False,
    )


def _serve_worker(queues: str, concurrency: int) -> None:
    # Celery warns root because of pickled tasks, and ours are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    quiet = ["--without-mingle", "--without-gossip", "--without-heartbeat"]
    app.start(["--quiet", "worker", f"--queues={queues}", f"--concurrency={concurrency}", *quiet])
