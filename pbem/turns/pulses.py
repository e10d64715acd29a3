"""Knows which parts of the site are alive, and gives back the time that an outage took."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from pbem.turns.clocks import rewind
from pbem.turns.models import Clock, Pause, Pulse, Submission

SWEEP = "sweep"
# An order that arrives just before its deadline may take a moment to be committed.
_GRACE = timedelta(minutes=1)


@transaction.atomic
def beat(name: str, at: datetime | None = None) -> None:
    """For a mailbox, `at` is when the poll began: everything from before then has been fetched."""
    at = at or timezone.now()
    pulse, _ = Pulse.objects.select_for_update().get_or_create(name=name, defaults={"at": at})
    if at - pulse.at > settings.OUTAGE_AFTER:
        Pause.objects.create(reason=Pause.Reason.OUTAGE, starts_at=pulse.at, ends_at=at)
        rewind(Clock.objects.all())
    Pulse.objects.filter(name=name, at__lt=at).update(at=at)


def note_queue(queue: str) -> None:
    """Shows that a worker serves this queue. No deadline depends on it."""
    Pulse.objects.update_or_create(name=queue, defaults={"at": timezone.now()})


def last_beats() -> dict[str, datetime | None]:
    """The sweep, and each way in that the site itself must keep open."""
    names = [SWEEP, *(way for way in settings.MAIL_WAYS_IN if way != "webhook")]
    found = dict(Pulse.objects.filter(name__in=names).values_list("name", "at"))
    return {name: found.get(name) for name in names}


def horizon() -> datetime | None:
    """Every order sent before this moment has reached us. Only earlier deadlines can be missed."""
    beats = last_beats().values()
    if not all(beats):
        return None
    # Unread mail may turn out to be a vacation, or the confirmation of held orders.
    unread = Submission.objects.filter(outcome=Submission.Outcome.RECEIVED)
    oldest_unread = unread.aggregate(at=Min("received_at"))["at"]
    return min(at for at in (*beats, oldest_unread) if at) - _GRACE
