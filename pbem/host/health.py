"""`/healthz`: 200 when mail can come in, be worked on and go out, else 503 and what is down."""

import os
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from pbem.celery import app
from pbem.mail.models import Letter
from pbem.turns.models import Pulse
from pbem.turns.pulses import SWEEP, last_beats

# `pbem run` sets this, so that pulses from before a restart do not count.
STARTED_AT = "PBEM_STARTED_AT"
_LOADED_AT = timezone.now()
_SILENCE = timedelta(minutes=3)
# A queue may be this far behind, as when a large league starts.
_BACKLOG = timedelta(minutes=10)
_FAILED_SENDS = 4


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        down = [*_silent_parts(), *_silent_queues(), *["outgoing mail"] * _cannot_send()]
    except DatabaseError:
        down = ["database"]
    if not _reaches_the_broker():
        down = ["broker", *(name for name in down if not name.startswith("worker"))]
    return JsonResponse({"ok": not down, "down": down}, status=503 if down else 200)


def _silent_parts() -> list[str]:
    started = datetime.fromtimestamp(float(os.environ.get(STARTED_AT, 0)), UTC)
    since = max(started, timezone.now() - _SILENCE)
    silent = [name for name, at in last_beats().items() if at is None or at < since]
    return ["worker for turns, or beat" if name == SWEEP else name for name in silent]


def _silent_queues() -> list[str]:
    since = timezone.now() - _BACKLOG
    if since < _LOADED_AT:
        return []
    alive = set(Pulse.objects.filter(at__gt=since).values_list("name", flat=True))
    return [f"worker for {queue}" for queue in settings.QUEUES[1:] if queue not in alive]


def _cannot_send() -> bool:
    """A server that refuses one recipient is up."""
    failing = Letter.objects.filter(state=Letter.State.QUEUED, attempts__gte=_FAILED_SENDS)
    failing = failing.exclude(last_error="").exclude(last_error__startswith="SMTPRecipientsRefused")
    return failing.exists()


def _reaches_the_broker() -> bool:
    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except Exception:
        return False
    return True
