"""Throwaway PostgreSQL, Redis and outgoing mail servers. Each can be stopped and started again."""

import os
import queue
import shutil
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from aiosmtpd.controller import Controller

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def wait_for(is_done: Callable[[], object], what: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.05)


def postgres_programs() -> Path | None:
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debians[-1] if debians else None)
    return Path(found).parent if found else None


def missing_programs() -> list[str]:
    return ["PostgreSQL"] * (not postgres_programs()) + ["Redis"] * (
        not shutil.which("redis-server")
    )


class Postgres:
    def __init__(self, folder: Path) -> None:
        self._folder, self.port = folder, free_port()
        self.url = f"postgres://postgres@{LOOPBACK}:{self.port}/postgres"
        # It refuses to run as root.
        self._user = "postgres" if os.getuid() == 0 else None
        folder.mkdir()
        if self._user:
            folder.parent.chmod(0o711)
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self) -> None:
        options = f"-h {LOOPBACK} -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", "--options", options)

    def stop(self) -> None:
        """As in a crash: the next start must recover."""
        if (self._folder / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{postgres_programs()}/{program}", f"--pgdata={self._folder}", *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)


class Redis:
    """It stores nothing, so each start is empty."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.port = folder, free_port()
        self.url = f"redis://{LOOPBACK}:{self.port}/0"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = ["redis-server", "--bind", LOOPBACK, "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, cwd=self._folder, stdout=subprocess.DEVNULL)
        wait_for(lambda: listens(self.port), "Redis")

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def flush(self) -> None:
        with socket.create_connection((LOOPBACK, self.port), timeout=10) as server:
            server.sendall(b"FLUSHALL\r\n")
            server.recv(16)


class Arrival(NamedTuple):
    raw: bytes
    # By `time.perf_counter`.
    at: float


class MailSink:
    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"smtp://{LOOPBACK}:{self.port}"
        self.mails: queue.SimpleQueue[Arrival] = queue.SimpleQueue()
        self._controller: Controller | None = None

    def start(self) -> None:
        self._controller = Controller(self, LOOPBACK, self.port, ready_timeout=60)
        self._controller.start()

    def stop(self) -> None:
        if self._controller:
            self._controller.stop()
        self._controller = None

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:  # noqa: N802
        self.mails.put(Arrival(envelope.original_content, time.perf_counter()))
        return "250 OK"
