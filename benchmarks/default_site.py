"""`pbem run` as it comes: SQLite and the folder broker."""

import smtplib
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from email.message import EmailMessage

import psutil
from django.conf import settings

from benchmarks.figures import Figure
from tools.rig.servers import LOOPBACK, free_port, wait_for
from tools.rig.site import scratch_site

_IDLE_SECONDS = 60


def measure() -> Iterator[Figure]:
    smtp_port = free_port()
    with scratch_site(), _running(smtp_port) as processes:
        times = list(_answer_times(smtp_port))
        what = "Default set-up: from mail accepted to report sent"
        yield Figure(what, statistics.median(times), "ms", at_most=1000)
        yield Figure(f"{what}, slowest of {len(times)}", max(times), "ms")
        time.sleep(2)
        before = _cpu_seconds(processes)
        time.sleep(_IDLE_SECONDS)
        share = (_cpu_seconds(processes) - before) / _IDLE_SECONDS * 100
        yield Figure(
            "Default set-up, idle after a game: processor", share, "% of a core", at_most=2
        )
        memory = sum(process.memory_info().rss for process in processes) / 1e6
        yield Figure("Default set-up, idle after a game: memory", memory, "MB", at_most=400)


@contextmanager
def _running(smtp_port: int) -> Iterator[list[psutil.Process]]:
    ports = ["--port", str(free_port()), "--smtp-port", str(smtp_port)]
    command = [sys.executable, "-m", "pbem", "run", *ports]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as site:
        try:
            assert site.stdout is not None
            assert b"ready" in site.stdout.readline()
            supervisor = psutil.Process(site.pid)
            yield [supervisor, *supervisor.children(recursive=True)]
        finally:
            site.terminate()


def _cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _answer_times(smtp_port: int) -> Iterator[float]:
    """Three people play Alien Frontiers. Each time runs to the last mail that a message causes."""
    from benchmarks.worker.scripts import Replay, script_of
    from pbem.mail.addresses import Purpose
    from pbem.mail.models import Letter
    from pbem.turns.models import OPEN_OUTCOMES, Submission

    replay = Replay(script_of("alien-frontiers", {}, "bench"))
    unsent = Letter.objects.filter(state=Letter.State.QUEUED)
    waiting = Submission.objects.filter(outcome__in=OPEN_OUTCOMES)
    wait_for(lambda: Letter.objects.exists() and not unsent.exists(), "the first reports")
    for number, lines in replay.left:
        letter = replay.seats[number].letters.latest("pk")
        reply = EmailMessage()
        reply["From"], reply["To"] = letter.to, letter.tag(Purpose.REPLY).address
        quote = (f"> {line}" for line in letter.markdown.splitlines())
        reply.set_content("\n".join([*lines, "", "On Monday, pbem wrote:", *quote]))
        with smtplib.SMTP(LOOPBACK, smtp_port, "localhost") as server:
            server.send_message(reply)
            accepted = time.time()
        wait_for(lambda: not (waiting.exists() or unsent.exists()), "the report")
        sent = max(mail.stat().st_mtime for mail in (settings.MAILDIR / "new").iterdir())
        assert Submission.objects.latest("pk").outcome == Submission.Outcome.APPLIED
        yield (sent - accepted) * 1000
