"""Stores what a page sends as a submission, once, and never from a page that is out of date."""

import hashlib

import msgspec
from django.core import signing
from django.db import transaction
from django.http import Http404, HttpRequest

from gameengine.core.match import Seen
from pbem.games.history import seen_by
from pbem.games.models import Game, Seat
from pbem.host.waiting import wait_until
from pbem.mail.reading import split_lines
from pbem.play.access import latest_report
from pbem.play.models import Draft
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns.models import OPEN_OUTCOMES, Submission
from pbem.turns.sitting import Sitting

LONGEST_ORDERS = 100_000
_signer = signing.Signer(salt="pbem.play.page")


class Page(msgspec.Struct, frozen=True):
    """What a page showed. Its forms carry this, signed."""

    seat: int
    step: int
    # The seat's last submission at that time.
    after: int
    seen: Seen
    # What `confirm` would set going.
    asks: str

    @classmethod
    def now(cls, sitting: Sitting, seat: Seat, after: int) -> "Page":
        """`after` must be read before the sitting, so that the page shows all that it did."""
        seen, report = seen_by(sitting.game, sitting.table.match, seat.number), latest_report(seat)
        return cls(seat.pk, sitting.game.step, after, seen, report.asks if report else "")

    @classmethod
    def behind(cls, request: HttpRequest, seat: Seat) -> "Page":
        try:
            page = msgspec.convert(_signer.unsign_object(request.POST.get("page", "")), cls)
        except signing.BadSignature:
            raise Http404 from None
        if page.seat != seat.pk:
            raise Http404
        return page

    @property
    def token(self) -> str:
        return _signer.sign_object(msgspec.to_builtins(self))


def last_closed(seat: Seat) -> int:
    closed = seat.submissions.exclude(outcome__in=OPEN_OUTCOMES).order_by("-pk")
    return closed.values_list("pk", flat=True).first() or 0


def typed_in(request: HttpRequest, field: str = "orders") -> str:
    typed = request.POST.get(field, "").replace("\0", "").replace("\r\n", "\n")
    if len(typed) > LONGEST_ORDERS:
        raise Problem(f"Orders hold at most {LONGEST_ORDERS:,} characters.")
    return typed


def has_played_since(seat: Seat, step: int, after: int) -> bool:
    """Whether this seat has given orders that a page or draft of that time knows nothing of."""
    later = seat.submissions.filter(pk__gt=after)
    if later.filter(outcome__in=OPEN_OUTCOMES).exists():
        return True
    has_moved = Game.objects.filter(pk=seat.game_id, step__gt=step).exists()
    return has_moved and later.filter(outcome=Submission.Outcome.APPLIED).exists()


def lock_draft(seat: Seat) -> Draft:
    """Two tabs of one player take turns at this row."""
    return Draft.objects.select_for_update().get_or_create(seat=seat)[0]


def send(seat: Seat, page: Page, typed: str, *, is_draft: bool = False) -> bool:
    """False if the page was out of date. A double click has the same key, and counts once.

    Only the draft can be out of date: talk and standing orders hold in any position.
    """
    key = hashlib.sha256(f"{page.token} {typed}".encode()).hexdigest()
    with transaction.atomic():
        draft = lock_draft(seat)
        if not Submission.objects.filter(key=key).exists():
            if is_draft and has_played_since(seat, page.step, page.after):
                return False
            _store(seat, page, key, typed)
            if is_draft:
                draft.text, draft.step, draft.after = "", page.step, page.after
                draft.save()
    wait_until(lambda: not is_busy(seat))
    return True


def _store(seat: Seat, page: Page, key: str, typed: str) -> None:
    Submission.objects.create(
        key=key,
        channel=Submission.Channel.WEB,
        outcome=Submission.Outcome.QUEUED,
        account=seat.account,
        game_id=seat.game_id,
        seat=seat,
        seen=msgspec.to_builtins(page.seen),
        asks=page.asks,
        lines=split_lines(typed),
    )
    enqueue("process_game", seat.game_id)


def is_busy(seat: Seat) -> bool:
    bots = Game.objects.filter(pk=seat.game_id, needs_worker=True, is_parked=False)
    return seat.submissions.filter(outcome__in=OPEN_OUTCOMES).exists() or bots.exists()
