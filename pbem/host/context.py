import shlex

from django.conf import settings
from django.http import HttpRequest

_LOOPBACK = ("127.0.0.1", "::1")


def may_use_mailbox(request: HttpRequest) -> bool:
    """The local mailbox shows everybody's mail, so it is only for this machine's own user."""
    is_proxied = any(h in request.headers for h in ("X-Forwarded-For", "Forwarded", "X-Real-Ip"))
    is_loopback = request.META.get("REMOTE_ADDR") in _LOOPBACK and not is_proxied
    return bool(settings.HAS_MAILBOX_PAGE) and is_loopback


def site(request: HttpRequest) -> dict[str, object]:
    has_mailbox = may_use_mailbox(request)
    return {
        "has_mailbox": has_mailbox,
        "site_address": settings.MAIL_ADDRESS,
        # Without the folder, a command that a page suggests would change another site's data.
        "pbem_command": f"PBEM_DATA={shlex.quote(str(settings.DATA))} pbem" * has_mailbox,
    }
