"""Players who answer their reports by mail or API, through a post that repeats and reorders."""

import json
import random
import re
import smtplib
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from email.message import EmailMessage, Message
from email.parser import BytesHeaderParser
from http.client import HTTPConnection, HTTPException
from itertools import count
from typing import Any

from tools.rig.servers import LOOPBACK
from tools.rig.site import Rig

_AT_ONCE = 6
_SHARE_SENT_TWICE, _SHARE_WITH_A_NOTE_APART = 0.3, 0.15
# So that a deadline sometimes wins its race.
_SHARE_SENT_LATE, _LONGEST_DAWDLE = 0.3, 15
_PATIENCE = 30


@dataclass
class Orders:
    # Each message leaves a note with its mark, by which its effect can be counted.
    mark: str
    lines: list[str]
    report: Message
    not_before: float = 0
    step: int | None = None

    @property
    def text(self) -> str:
        return "\n".join([f'note "{self.mark}"', *self.lines])


class Players:
    def __init__(self, rig: Rig, tokens: dict[str, str], reports: int, rng: random.Random) -> None:
        """Those who have a token use the API. After `reports` reports they vote to end."""
        self._rig, self._tokens, self._last_report, self._rng = rig, tokens, reports, rng
        self._marks, self._pool = count(1), ThreadPoolExecutor(_AT_ONCE)
        self._unsent: list[Orders] = []
        self._sending: list[tuple[Orders, Future[bool]]] = []
        self.acknowledged: Counter[str] = Counter()
        self.message_ids: set[str] = set()
        self.finished: set[str] = set()

    @property
    def are_idle(self) -> bool:
        return not (self._unsent or self._sending)

    def act(self) -> None:
        while not self._rig.outgoing.mails.empty():
            self._read(BytesHeaderParser().parsebytes(self._rig.outgoing.mails.get().raw))
        for orders, sent in [pair for pair in self._sending if pair[1].done()]:
            self._sending.remove((orders, sent))
            self.acknowledged[orders.mark] += sent.result()
            is_first = self.acknowledged[orders.mark] == 1
            if not sent.result() or (is_first and self._rng.random() < _SHARE_SENT_TWICE):
                self._post(orders, delay=self._rng.uniform(0.5, 4))
        self._rng.shuffle(self._unsent)
        due = [orders for orders in self._unsent if orders.not_before <= time.monotonic()]
        for orders in due[: _AT_ONCE - len(self._sending)]:
            self._unsent.remove(orders)
            self._sending.append((orders, self._pool.submit(self._send, orders)))

    def stop(self) -> None:
        self._pool.shutdown()

    def _read(self, report: Message) -> None:
        if report["Message-ID"] in self.message_ids:
            return
        self.message_ids.add(report["Message-ID"])
        if report["X-PBEM-Status"] == "finished":
            self.finished.add(report["To"])
        elif report["X-PBEM-Status"] == "your-move":
            number = re.search(r"report\s+(\d+)", report["Subject"])
            is_late = number and 0 < self._last_report <= int(number[1])
            orders = Orders(self._mark(), ["vote end", "auto"] if is_late else ["auto"], report)
            dawdles = self._rng.random() < _SHARE_SENT_LATE
            self._post(orders, delay=self._rng.uniform(0, _LONGEST_DAWDLE) * dawdles)
            if self._rng.random() < _SHARE_WITH_A_NOTE_APART:
                self._post(Orders(self._mark(), [], report), delay=self._rng.uniform(0, 2))

    def _mark(self) -> str:
        return f"mark-{next(self._marks)}"

    def _post(self, orders: Orders, delay: float = 0) -> None:
        orders.not_before = time.monotonic() + delay
        self._unsent.append(orders)

    def _send(self, orders: Orders) -> bool:
        """Whether the site acknowledged it."""
        try:
            (self._by_api if orders.report["To"] in self._tokens else self._by_mail)(orders)
        except (OSError, HTTPException):
            return False
        return True

    def _by_mail(self, orders: Orders) -> None:
        mail = EmailMessage()
        mail["From"], mail["To"] = orders.report["To"], orders.report["Reply-To"].strip()
        mail["Message-ID"] = f"<{orders.mark}@example.org>"
        mail.set_content(orders.text)
        with smtplib.SMTP(LOOPBACK, self._rig.smtp_port, "localhost", _PATIENCE) as server:
            server.send_message(mail)

    def _by_api(self, orders: Orders) -> None:
        if orders.step is None:
            orders.step = self._call(orders, "GET", "")["step"]
        self._call(orders, "POST", "orders/", {"orders": orders.text, "step": orders.step})

    def _call(self, orders: Orders, method: str, path: str, body: object = None) -> Any:
        headers = {
            "Authorization": f"Bearer {self._tokens[orders.report['To']]}",
            "Content-Type": "application/json",
            "Idempotency-Key": orders.mark,
        }
        site = HTTPConnection(LOOPBACK, self._rig.port, timeout=_PATIENCE)
        try:
            url = f"/api/v1/games/{orders.report['X-PBEM-Game']}/{path}"
            site.request(method, url, json.dumps(body) if body else None, headers)
            response = site.getresponse()
            if response.status >= 300:
                raise HTTPException(response.status)
            return json.load(response)
        finally:
            site.close()
