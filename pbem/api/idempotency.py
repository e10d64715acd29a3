"""A request with an `Idempotency-Key` makes its thing once, however often it is sent."""

import hashlib
import json
from collections.abc import Callable

from django.db import transaction
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from pbem.accounts.models import Account
from pbem.api.errors import Conflict, Refused
from pbem.api.models import IdempotencyKey

_LONGEST_KEY = 200
KEY_HEADER = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Any text that is new for each request. Sent again, it makes nothing more.",
)


def once(account: Account, request: Request, make: Callable[[], int]) -> int:
    """The id that `make` returns now, or returned for this key. A failure spends no key."""
    key = request.headers.get(KEY_HEADER.name)
    if key and not (len(key) <= _LONGEST_KEY and key.isascii() and key.isprintable()):
        raise Refused(f"An Idempotency-Key has up to {_LONGEST_KEY} printable ASCII characters.")
    asked = json.dumps([request.path, request.data], sort_keys=True)
    digest = hashlib.sha256(asked.encode()).hexdigest()
    with transaction.atomic():
        if not key:
            return make()
        used, is_new = IdempotencyKey.objects.get_or_create(
            account=account, key=key, defaults={"request_digest": digest}
        )
        if is_new:
            used.made_id = make()
            used.save()
        elif used.request_digest != digest:
            raise Conflict("This Idempotency-Key has been used for another request.")
        return used.made_id
