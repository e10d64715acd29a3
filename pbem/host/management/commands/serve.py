import asyncio
import logging
import os
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from pbem.celery import app
from pbem.host.command import HostCommand
from pbem.host.supervisor import follow_the_supervisor

log = logging.getLogger(__name__)


class Command(HostCommand):
    help = "Runs parts of the site in the foreground. `pbem run` starts them all."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("parts", nargs="+", choices=[*_PARTS, "worker"])
        parser.add_argument("--bind", default=settings.BIND, help="for web and smtp")
        parser.add_argument("--queues", default=",".join(settings.QUEUES), help="for a worker")
        parser.add_argument("--concurrency", type=int, default=2, help="for a worker")

    def handle(self, *args: Any, parts: list[str], bind: str, **options: Any) -> None:
        if "worker" in parts and len(parts) > 1:
            raise CommandError("A worker needs a process of its own.")
        if unknown := set(options["queues"].split(",")) - set(settings.QUEUES):
            raise CommandError(f"The queues are {', '.join(settings.QUEUES)}, not {unknown.pop()}.")
        follow_the_supervisor()
        with suppress(KeyboardInterrupt):
            if parts == ["worker"]:
                _serve_worker(options["queues"], options["concurrency"])
                return
            first, *others = (partial(_PARTS[part], bind) for part in dict.fromkeys(parts))
            for other in others:
                threading.Thread(target=_to_the_last, args=[other], daemon=True).start()
            first()


def _to_the_last(serve: Callable[[], None]) -> None:
    """A part that stops takes the process with it, so that whoever runs it starts it again."""
    try:
        serve()
    except Exception:
        log.exception("A part of the site has stopped")
    os._exit(1)


# Each part imports its own, so that a process holds in memory only what it runs.
def _serve_web(bind: str) -> None:
    import waitress

    from pbem.wsgi import application

    waitress.serve(
        application,
        host=bind,
        port=settings.PORT,
        threads=8,
        ident="pbem",
        url_scheme=settings.SITE_URL.partition(":")[0],
        max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        # The mailbox page must be able to see that a request came through a proxy.
        clear_untrusted_proxy_headers=False,
    )


def _serve_smtp(bind: str) -> None:
    from pbem.inbox.smtp import Listener

    asyncio.run(Listener().serve(bind, settings.SMTP_PORT))


def _serve_imap(bind: str) -> None:
    from pbem.inbox.imap import keep_polling

    keep_polling(threading.Event())


def _serve_beat(bind: str) -> None:
    from celery.beat import Scheduler, Service

    app.loader.import_default_modules()
    # The schedule is a few fixed intervals, so it needs no file that could be torn.
    Service(app, scheduler_cls=Scheduler).start()


def _serve_worker(queues: str, concurrency: int) -> None:
    # Celery warns root because of pickled tasks, and ours are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    # Celery's command line would load its shell and its other commands too.
    worker = app.Worker(
        queues=queues.split(","),
        pool_cls="solo" if concurrency == 1 else "prefork",
        concurrency=concurrency,
        quiet=True,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )
    worker.start()
    sys.exit(worker.exitcode)


_PARTS = {"web": _serve_web, "smtp": _serve_smtp, "imap": _serve_imap, "beat": _serve_beat}
