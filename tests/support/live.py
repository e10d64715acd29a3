"""A real `pbem run`, with its listener, worker and beat, on free loopback ports."""

import os
import signal
import smtplib
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Mailbox

from tests.support.mail import Mail
from tools.rig.servers import free_port, listens, wait_for

PATIENCE = 90


class LiveSite:
    def __init__(self, folder, environment=(), command=(sys.executable, "-m", "pbem")):
        self.folder, self.command = Path(folder), list(command)
        self.port, self.smtp_port = free_port(), free_port()
        self.maildir = self.folder / "data" / "mail"
        ours = ("PBEM_", "DATABASE_URL", "CELERY_", "EMAIL_URL", "DJANGO_", "PYTHONPATH")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.environment |= {"PBEM_DATA": str(self.folder / "data"), **dict(environment)}
        self.process = None
        self._read = set()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def wait_for(self, is_done, what):
        try:
            wait_for(is_done, what)
        except TimeoutError as error:
            error.add_note(self.log)
            raise

    def wait_until_up(self):
        self.wait_for(
            lambda: listens(self.smtp_port) and self.status_of("/healthz") == 200, "health"
        )

    def start(self):
        ports = ["--port", str(self.port), "--smtp-port", str(self.smtp_port)]
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "run", *ports],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        try:
            self.wait_for(lambda: "ready" in self.log or self.process.poll() is not None, "a start")
            assert self.process.poll() is None, self.log
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self, number=signal.SIGINT):
        self.process.send_signal(number)
        return self.process.wait(PATIENCE)

    def pbem(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        done = subprocess.run(
            command, env=self.environment, cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def new_game(self, kind, *players, seed="journey"):
        seats = [argument for player in players for argument in ("--player", player)]
        return int(self.pbem("newgame", kind, *seats, "--seed", seed))

    def verify(self, game):
        record = self.folder / "record.json"
        record.write_text(self.pbem("exportgame", game))
        return self.pbem("verify", record)

    def status_of(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", path)
            return connection.getresponse().status
        except OSError:
            return None
        finally:
            connection.close()

    def send(self, message):
        with smtplib.SMTP("127.0.0.1", self.smtp_port, "localhost", timeout=PATIENCE) as server:
            server.send_message(message)

    def next_mail(self):
        def unread():
            folder = self.maildir / "new"
            names = set(os.listdir(folder)) - self._read if folder.exists() else ()
            return sorted((folder / name for name in names), key=lambda p: p.stat().st_mtime_ns)

        self.wait_for(unread, "a mail")
        path = unread()[0]
        self._read.add(path.name)
        return Mail(path.read_bytes())

    def play(self, answer, people):
        """Answers every report that asks for a move, and returns the people's last reports."""
        last = {}
        while len(last) < people:
            report = self.next_mail()
            assert "nothing applied" not in report.subject, report
            assert report.status, report
            if report.status == "finished":
                last[report.to] = report
            elif report.status == "your-move":
                self.send(report.reply(answer(report), html=len(self._read) % 3 == 0))
        return last


@contextmanager
def production_site(folder, database_url, broker_url):
    """PostgreSQL, Redis and an outgoing server, which keeps what it gets in a Maildir."""
    outgoing = Controller(Mailbox(folder / "delivered"), "127.0.0.1", free_port())
    site = LiveSite(
        folder,
        {
            "DATABASE_URL": database_url,
            "CELERY_BROKER_URL": broker_url,
            "EMAIL_URL": f"smtp://127.0.0.1:{outgoing.port}",
            "PBEM_SITE_URL": "https://pbem.example",
            "PBEM_MAIL_DOMAIN": "mail.pbem.example",
            "PBEM_SECRET_KEY": "for tests only",
        },
    )
    site.maildir = folder / "delivered"
    with ExitStack() as stack:
        outgoing.start()
        stack.callback(outgoing.stop)
        yield stack.enter_context(site)
