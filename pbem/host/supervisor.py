"""Keeps a few processes running, and stops them all together."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

LOOPBACK = "127.0.0.1"
# Children hold the reading end of a pipe under this name. It closes when the supervisor is gone.
LIFELINE = "PBEM_LIFELINE"
_SECONDS_TO_STOP = 8
_SECONDS_OF_A_GOOD_RUN = 30
_LONGEST_RESTART_DELAY = 15


@dataclass
class Child:
    name: str
    arguments: list[str]
    process: subprocess.Popen[bytes] | None = None
    started_at: float = 0
    restart_at: float = 0
    quick_deaths: int = 0

    def signal_group(self, number: int) -> None:
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, number)


class Supervisor:
    def __init__(self, commands: Mapping[str, list[str]], environment: Mapping[str, str]) -> None:
        self._children = [Child(name, arguments) for name, arguments in commands.items()]
        self._lifeline, self._held_open = os.pipe()
        self._environment = {**environment, LIFELINE: str(self._lifeline)}
        self._stopping = threading.Event()

    def run(self, on_tick: Callable[[], None]) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: self._stopping.set())
        try:
            while not self._stopping.is_set():
                for child in self._children:
                    self._keep_running(child)
                on_tick()
                self._stopping.wait(0.25)
        finally:
            self._stop()

    def _keep_running(self, child: Child) -> None:
        now = time.monotonic()
        if child.process and child.process.poll() is not None:
            print(f"pbem: {child.name} has stopped; restarting it.", file=sys.stderr, flush=True)
            child.signal_group(signal.SIGKILL)
            is_quick = now - child.started_at < _SECONDS_OF_A_GOOD_RUN
            child.quick_deaths = child.quick_deaths + 1 if is_quick else 0
            delay = min(child.quick_deaths**2 / 2, _LONGEST_RESTART_DELAY)
            child.process, child.restart_at = None, now + delay
        if child.process is None and now >= child.restart_at:
            child.started_at = now
            child.process = subprocess.Popen(
                [sys.executable, "-m", "pbem", *child.arguments],
                env=self._environment,
                stdin=subprocess.DEVNULL,
                pass_fds=[self._lifeline],
                process_group=0,
            )

    def _stop(self) -> None:
        running = [child for child in self._children if child.process]
        for child in running:
            assert child.process is not None
            child.process.terminate()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for child in running:
            assert child.process is not None
            with suppress(subprocess.TimeoutExpired):
                child.process.wait(max(deadline - time.monotonic(), 0))
            child.signal_group(signal.SIGKILL)


def follow_the_supervisor() -> None:
    """Ends this process and its own if the supervisor is killed, so that no port stays taken."""
    if lifeline := os.environ.pop(LIFELINE, ""):

        def watch() -> None:
            os.read(int(lifeline), 1)
            os.killpg(0, signal.SIGKILL)

        threading.Thread(target=watch, daemon=True).start()


def _is_healthy(port: int) -> bool:
    """By a bare socket, as `http.client` would double this process's memory."""
    try:
        with socket.create_connection((LOOPBACK, port), timeout=2) as site:
            site.sendall(f"GET /healthz HTTP/1.0\r\nHost: {LOOPBACK}\r\n\r\n".encode())
            return site.makefile("rb").read().split()[1:2] == [b"200"]
    except OSError:
        return False


def _supervise(port: str, address: str, *commands: str) -> None:
    is_announced = False

    def announce_when_ready() -> None:
        nonlocal is_announced
        if not is_announced and _is_healthy(int(port)):
            is_announced = True
            print(f"pbem is ready at {address}/ (Ctrl-C stops it)", flush=True)

    children = {f"`pbem {command}`": command.split() for command in commands}
    Supervisor(children, os.environ).run(announce_when_ready)


if __name__ == "__main__":
    _supervise(*sys.argv[1:])
