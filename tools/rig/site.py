"""The site's parts as processes, and Django set up in this one to look at their database."""

import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import django

from tools.rig.servers import LOOPBACK, MailSink, Postgres, Redis, free_port, missing_programs

_SITE_SETTINGS = ("PBEM_", "DATABASE_URL", "CELERY_", "EMAIL_URL", "ANYMAIL_")
_CHECKOUT = Path(__file__).resolve().parents[2]


@dataclass
class Part:
    command: list[str]
    log: Path
    process: subprocess.Popen[bytes] | None = None

    def keep_running(self) -> None:
        if self.process is None or self.process.poll() is not None:
            with self.log.open("a") as log:
                self.process = subprocess.Popen(self.command, cwd=_CHECKOUT, stdout=log, stderr=log)

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()


@dataclass
class Rig:
    folder: Path
    postgres: Postgres
    redis: Redis
    outgoing: MailSink
    port: int = field(default_factory=free_port)
    smtp_port: int = field(default_factory=free_port)
    parts: list[Part] = field(default_factory=list)

    def serve(self, arguments: Sequence[str], module: str = "pbem") -> Part:
        """`module` is `pbem`, or one that prepares something and then calls its `main`."""
        part = Part([sys.executable, "-m", module, "serve", *arguments], self.folder / "log")
        self.parts.append(part)
        part.keep_running()
        return part

    def kill_parts(self) -> None:
        while self.parts:
            self.parts.pop().kill()


@contextmanager
def scratch_site(**environment: str) -> Iterator[None]:
    """An empty site in this process. What the shell has set is ignored, to touch no real one."""
    with tempfile.TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name.startswith(_SITE_SETTINGS)]:
            del os.environ[name]
        os.environ |= {"PBEM_DATA": folder, "DJANGO_SETTINGS_MODULE": "pbem.settings"}
        os.environ |= environment
        django.setup()
        from pbem.host.database import prepare_database

        prepare_database()
        yield


@contextmanager
def production_rig() -> Iterator[Rig]:
    if missing := missing_programs():
        sys.exit(f"This needs {' and '.join(missing)} installed. It starts its own.")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pbem-rig-")))
        rig = Rig(folder, Postgres(folder / "postgres"), Redis(folder), MailSink())
        for server in (rig.postgres, rig.redis, rig.outgoing):
            stack.callback(server.stop)
            server.start()
        settings = {
            "DATABASE_URL": rig.postgres.url,
            "CELERY_BROKER_URL": rig.redis.url,
            "EMAIL_URL": rig.outgoing.url,
            "PBEM_SITE_URL": f"http://{LOOPBACK}:{rig.port}",
            "PBEM_MAIL_DOMAIN": "pbem.example",
            "PBEM_SECRET_KEY": secrets.token_urlsafe(50),
            "PBEM_PORT": str(rig.port),
            "PBEM_SMTP_PORT": str(rig.smtp_port),
            "PBEM_MESSAGES_PER_HOUR": "1000000",
        }
        stack.enter_context(scratch_site(**settings))
        stack.callback(rig.kill_parts)
        yield rig
