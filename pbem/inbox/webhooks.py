"""Takes mail and bounces from the mail services that django-anymail knows."""

import logging
import re
from email import policy
from email.message import EmailMessage

from anymail.exceptions import (
    AnymailAPIError,
    AnymailConfigurationError,
    AnymailWebhookValidationFailure,
)
from anymail.signals import AnymailInboundEvent, AnymailTrackingEvent, EventType, RejectReason
from anymail.utils import get_request_basic_auth
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.urls import resolve
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt

from pbem.inbox.intake import store_mail
from pbem.mail.addresses import is_ours
from pbem.mail.models import Letter
from pbem.mail.reading import read_envelope, read_reply
from pbem.mail.sending import stop_mail_to
from pbem.turns.models import Submission

log = logging.getLogger(__name__)

_AS_IT_CAME = policy.default.clone(refold_source="none", max_line_length=998)
_MISSING_SETTING = re.compile(r"You must set .*\b(ANYMAIL_\w+)")
# Anymail calls hard and soft bounces alike "bounced". Services tell them apart in these fields.
_LABEL_FIELDS = ("Type", "type", "event", "status")
_SOFT = re.compile(r"soft|transient|temporary|blocked", re.IGNORECASE)
_HARD = re.compile(r"hard|permanent", re.IGNORECASE)
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


@csrf_exempt
def receive(request: HttpRequest, route: str) -> HttpResponse:
    """Answers 200 only when everything in the request is committed."""
    if not settings.WEBHOOK_SECRET:
        raise Http404
    # Some services sign nothing, so all must give the secret. Amazon does so only after a 401.
    if not constant_time_compare(get_request_basic_auth(request) or "", settings.WEBHOOK_SECRET):
        refusal = _refuse(route, "The URL needs the user and password of PBEM_WEBHOOK_SECRET.", 401)
        refusal["WWW-Authenticate"] = 'Basic realm="pbem"'
        return refusal
    view_class = resolve(f"/{route}", "anymail.urls").func.view_class  # type: ignore[attr-defined]
    if request.method != "POST":
        # Services try a new URL with one of these.
        is_a_trial = request.method in ("GET", "HEAD")
        return HttpResponse() if is_a_trial else HttpResponseNotAllowed(["POST"])
    try:
        view = view_class()
        view.setup(request)
        view.run_validators(request)
        events = view.parse_events(request)
    except AnymailWebhookValidationFailure:
        # Anymail's own text can hold the URL, with the secret in it.
        return _refuse(route, "The service's signature is missing or wrong.")
    except AnymailConfigurationError as error:
        missing = _MISSING_SETTING.search(str(error))
        return _refuse(route, f"This site needs {missing[1]} set." if missing else str(error))
    except (AnymailAPIError, OSError) as error:
        return _refuse(route, f"The service did not give the message: {type(error).__name__}.", 502)
    except _MALFORMED as error:
        return _refuse(route, f"This is not what the service sends: {type(error).__name__}.")
    for event in events:
        if isinstance(event, AnymailTrackingEvent):
            _take_bounce(event)
        elif event.message is not None:
            _take_mail(event)
    return HttpResponse()


def _refuse(route: str, reason: str, status: int = 400) -> HttpResponse:
    """Never 403 or 406: after those, some services drop the message and do not try again."""
    log.warning("The webhook %r refused a request. %s", route[:60], reason)
    return HttpResponse(reason, content_type="text/plain", status=status)


def _take_mail(event: AnymailInboundEvent) -> None:
    message = event.message
    _drop_empty_alternatives(message)
    return_path = b"Return-Path: <>\n" if message.envelope_sender in ("", "<>") else b""
    raw = return_path + message.as_bytes(policy=_AS_IT_CAME)
    recipients = re.findall(r"[^\s,<>]+", message.envelope_recipient or "")
    if not any(map(is_ours, [*recipients, *read_envelope(raw).recipients])):
        return
    now, stamp = timezone.now(), event.timestamp
    received_at = min(stamp, now) if stamp and timezone.is_aware(stamp) else now
    store_mail(raw, recipients, Submission.Channel.WEBHOOK, received_at=received_at)


def _drop_empty_alternatives(message: EmailMessage) -> None:
    """A service that sends fields gives an empty text for a mail that had only HTML."""
    for part in message.walk():
        has_versions = part.get_content_type() == "multipart/alternative" and part.is_multipart()
        if has_versions and (filled := [one for one in part.iter_parts() if one.get_payload()]):
            part.set_payload([*filled])


def _take_bounce(event: AnymailTrackingEvent) -> None:
    """Services rewrite the Message-ID and the return address, so the recipient finds the letter."""
    # Anymail passes on no words of Mailjet's, which are in "error".
    said = (event.mta_response, event.description, event.esp_event.get("error"))
    detail = " ".join(str(words) for words in said if words)
    if not (event.recipient and _is_hard_bounce(event, detail)):
        return
    sent = Letter.objects.filter(to=event.recipient.lower(), state=Letter.State.SENT)
    if letter := sent.order_by("-pk").first():
        stop_mail_to(letter, detail or "The mail service reported a hard bounce.")


def _is_hard_bounce(event: AnymailTrackingEvent, detail: str) -> bool:
    """Services also call a full mailbox or a spam block hard, so the server's words decide."""
    if event.event_type not in (EventType.BOUNCED, EventType.REJECTED):
        return False
    if event.reject_reason == RejectReason.INVALID:
        return True
    labels = [str(event.esp_event.get(name, "")) for name in _LABEL_FIELDS]
    labels += re.findall(r"\A(\w+): ", str(event.description))
    is_called_soft = any(map(_SOFT.search, labels)) or event.esp_event.get("hard_bounce") is False
    if event.event_type == EventType.REJECTED or is_called_soft:
        return False
    notice = f"From: mailer-daemon@service.invalid\n\n{detail}".encode(errors="replace")
    bounce = read_reply(notice[:10_000], lambda line: False).bounce
    is_called_hard = any(map(_HARD.search, labels))
    return bool(bounce and bounce.permanent) or (is_called_hard and not event.mta_response)
