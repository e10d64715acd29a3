"""Reads a delivery failure: whose address, and whether it is dead for good."""

import re

from pbem.mail.reading.envelope import Envelope, is_from_daemon
from pbem.mail.reading.headers import Headers
from pbem.mail.reading.mime import Part
from pbem.mail.reading.reply import Bounce

_READ_BYTES = 20_000
_LONGEST_DETAIL = 300

_STATUS_PARTS = ("message/delivery-status", "message/global-delivery-status")
_SUBJECT = re.compile(
    r"undeliver|returned mail|failure notice|delivery (?:status|fail|has failed|notif|delay)"
    r"|mail delivery|delayed mail|could not be delivered|unzustellbar|non remis"
    r"|no se puede entregar",
    re.IGNORECASE,
)
_RETURNED_COPY = re.compile(
    r"^(?:-.{0,40}(?:copy of|original message|message header)|original message|return-path:"
    r"|received:|from:)",
    re.IGNORECASE | re.MULTILINE,
)
_ENHANCED_CODE = re.compile(r"(?<![\d.])[45]\.\d{1,2}\.\d{1,3}(?!\.?\d)")
_SMTP_CODE = re.compile(r"(?<![\w.-])[45][0-5]\d(?=[ :-])")
_ADDRESS = re.compile(r"(?<![\w.+=-])[\w.+=-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_DEAD_CODES = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.4.4")
_DEAD = re.compile(
    r"(?:unknown|invalid|no such|bad|unroute?able) (?:user|recipient|mailbox|address|domain|host)"
    r"|(?:user|recipient|host|domain|mailbox|address|account|name)s? (?:is |was )?"
    r"(?:unknown|not found|disabled|no longer)|(?:does not|doesn.t) (?:exist|have an? \S+ account)"
    r"|(?:couldn.t|could not|wasn.t|not) (?:be )?found|no mailbox|nxdomain|mailbox unavailable"
    r"|account .{0,40}(?:disabled|discontinued|deactivated)|couldn.t find any host",
    re.IGNORECASE,
)
_DELAYED = re.compile(r"delay|(?:will|still) (?:be )?(?:re)?tr[yi]|not yet been|warning only", re.I)
_PASSING = re.compile(
    r"\bfull\b|quota|storage|too (?:large|big|many)|size|spam|block|blacklist|policy|reputation"
    r"|temporar|greylist|rate limit|\b(?:spf|dkim|dmarc)\b|sender (?:address|verify|domain)",
    re.IGNORECASE,
)


def read_bounce(message: Part, envelope: Envelope) -> Bounce | None:
    """None for other mail, and for a notice that a message has arrived."""
    report = next((part for part in message.walk() if part.type in _STATUS_PARTS), None)
    if report and envelope.is_automatic and "status" in (fields := _worst_recipient(report)):
        return _from_report(fields, _explanation(message))
    if (
        is_from_daemon(message.headers)
        or "x-failed-recipients" in message.headers
        or (envelope.is_automatic and _SUBJECT.search(envelope.subject.partition("[")[0]))
    ):
        return _from_prose(message, envelope)
    return None


def _worst_recipient(report: Part) -> Headers:
    blocks = [Headers(x) for x in re.split(rb"\n\r?\n", report.content()[:_READ_BYTES])]
    failed = [block for block in blocks if block.keyword("action") == "failed"]
    return next(iter(failed or [block for block in blocks if "status" in block]), Headers())


def _from_report(fields: Headers, explanation: str) -> Bounce | None:
    action, status = fields.keyword("action"), fields.keyword("status")[:12]
    if action in ("delivered", "relayed", "expanded"):
        return None
    detail = fields.get("diagnostic-code").split(";", 1)[-1].strip() or explanation
    if status.endswith(".0.0") and (exact := _ENHANCED_CODE.search(detail)):
        status = exact[0]
    named = _ADDRESS.search(f"{fields.get('original-recipient')} {fields.get('final-recipient')}")
    return Bounce(
        permanent=action != "delayed" and _is_dead(status, detail),
        status=status,
        recipient=named[0].lower() if named else "",
        detail=detail[:_LONGEST_DETAIL],
    )


def _from_prose(message: Part, envelope: Envelope) -> Bounce:
    text = _explanation(message)
    code = _ENHANCED_CODE.search(text) or _SMTP_CODE.search(text)
    status = code[0] if code else ""
    named = _ADDRESS.findall(f"{message.headers.get('x-failed-recipients')} {text}".lower())
    others = [x for x in named if x != envelope.sender and x not in envelope.recipients]
    is_delay = _DELAYED.search(f"{envelope.subject.partition('[')[0]} {text}")
    reason = code or _DEAD.search(text) or _PASSING.search(text)
    start = max(0, text.rfind(" ", 0, max(0, reason.start() - 80))) if reason else 0
    return Bounce(
        permanent=not is_delay and _is_dead(status, text),
        status=status,
        recipient=next(iter(others), ""),
        detail=text[start : start + _LONGEST_DETAIL].strip(),
    )


def _explanation(message: Part) -> str:
    """What the server says, without the copy of our mail, where any word may stand."""
    texts = (part for part in message.walk() if part.type.startswith("text/"))
    text = next((part.text(_READ_BYTES) for part in texts), "")
    return " ".join(_RETURNED_COPY.split(text, maxsplit=1)[0].replace("\0", "").split())


def _is_dead(status: str, detail: str) -> bool:
    """Stopping a player's mail does harm, so only a sure sign of a dead address counts."""
    if status in _DEAD_CODES:
        return True
    if status.startswith(("4", "5.2.2", "5.2.3", "5.3.4", "5.7.", "552")):
        return False
    words = _ADDRESS.sub("", detail)
    return bool(_DEAD.search(words)) and not _PASSING.search(words)
