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
from benchmarks.turns import ALL_MODULES
from tools.rig.servers import LOOPBACK, free_port, wait_for
from tools.rig.site import scratch_site

_IDLE_SECONDS = 60
_GAMES: tuple[tuple[str, str, dict[str, str]], ...] = (
    ("Alien Frontiers", "alien-frontiers", {}),
    ("High Frontier, all modules", "high-frontier", ALL_MODULES),
)


def measure() -> Iterator[Figure]:
    smtp_port = free_port()
    with scratch_site(), _running(smtp_port) as processes:
        yield from _memory(processes, "idle after its start")
        for title, kind, options in _GAMES:
            times = list(_answer_times(smtp_port, kind, options))
            what = f"Default set-up, {title}: from mail accepted to report sent"
            yield Figure(what, statistics.median(times), "ms", at_most=1000)
            yield Figure(f"{what}, slowest of {len(times)}", max(times), "ms")
        time.sleep(2)
        before = _cpu_seconds(processes)
        time.sleep(_IDLE_SECONDS)
        share = (_cpu_seconds(processes) - before) / _IDLE_SECONDS * 100
        when = "idle after both games"
        yield Figure(f"Default set-up, {when}: processor", share, "% of a core", at_most=2)
        yield from _memory(processes, when)


def _memory(processes: list[psutil.Process], when: str) -> Iterator[Figure]:
    sizes = [process.memory_full_info() for process in processes]
    what = f"Default set-up, {when}: memory"
    yield Figure(what, sum(size.pss for size in sizes) / 1e6, "MB", at_most=400)
    resident = sum(size.rss for size in sizes) / 1e6
    yield Figure(f"{what}, with shared pages counted in each process", resident, "MB")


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


def _answer_times(smtp_port: int, kind: str, options: dict[str, str]) -> Iterator[float]:
    """Three people play. Each time runs to the last mail that a message causes."""
    from benchmarks.worker.scripts import Replay, script_of
    from pbem.mail.addresses import Purpose
    from pbem.mail.models import Letter
    from pbem.turns.models import OPEN_OUTCOMES, Submission

    replay = Replay(script_of(kind, options, "bench", rounds=40))
    unsent = Letter.objects.filter(state=Letter.State.QUEUED)
    waiting = Submission.objects.filter(outcome__in=OPEN_OUTCOMES)
    wait_for(lambda: replay.seats[0].letters.exists() and not unsent.exists(), "the first reports")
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
