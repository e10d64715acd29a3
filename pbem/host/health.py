"""`/healthz`: 200 when mail can come in and be worked on, else 503 and what is down."""

import os
from datetime import UTC, datetime, timedelta

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from pbem.turns.pulses import SWEEP, last_beats

# `pbem run` sets this, so that pulses from before a restart do not count.
STARTED_AT = "PBEM_STARTED_AT"
_SILENCE = timedelta(minutes=3)


def healthz(request: HttpRequest) -> JsonResponse:
    started = datetime.fromtimestamp(float(os.environ.get(STARTED_AT, 0)), UTC)
    since = max(started, timezone.now() - _SILENCE)
    try:
        down = [name for name, at in last_beats().items() if at is None or at < since]
    except DatabaseError:
        down = ["database"]
    named = ["worker, beat or broker" if name == SWEEP else name for name in down]
    return JsonResponse({"ok": not down, "down": named}, status=503 if down else 200)
