"""Vacations stop a player's clocks in every game."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.durations import in_words
from pbem.games.models import Game, Seat
from pbem.problems import Problem
from pbem.turns.clocks import rewind
from pbem.turns.models import Clock, Pause

_YEAR = timedelta(days=365)


def current_vacation(account: Account) -> Pause | None:
    return account.pauses.filter(reason=Pause.Reason.VACATION, ends_at__gt=timezone.now()).first()


def awaited_on_vacation(game: Game) -> list[tuple[str, datetime]]:
    """Each player who is to move but away, with when they are back."""
    awaited = game.seats.filter(is_current=True, holder=Seat.Holder.PERSON, is_to_move=True)
    away = Pause.objects.filter(
        reason=Pause.Reason.VACATION,
        ends_at__gt=timezone.now(),
        account__in=awaited.values("account"),
    )
    return [(name, end) for name, end in away.values_list("account__name", "ends_at") if end]


def vacation_left(account: Account) -> timedelta:
    """The allowance, less what has been taken or booked in the last 365 days."""
    since = timezone.now() - _YEAR
    taken = account.pauses.filter(reason=Pause.Reason.VACATION, ends_at__gt=since)
    used = (v.ends_at - max(v.starts_at, since) for v in taken if v.ends_at)
    return timedelta(days=settings.VACATION_DAYS) - sum(used, timedelta())


@transaction.atomic
def take_vacation(account: Account, days: int, asked_at: datetime) -> Pause:
    """It replaces what is left of a vacation that is under way."""
    Account.objects.select_for_update().get(pk=account.pk)
    now = timezone.now() if current_vacation(account) else asked_at
    end_vacation(account)
    left = vacation_left(account)
    if timedelta(days=days) > left:
        raise Problem(
            f"You have {in_words(max(left, timedelta()))} of vacation left, "
            f"of {settings.VACATION_DAYS} days in any year."
        )
    vacation = account.pauses.create(
        reason=Pause.Reason.VACATION, starts_at=now, ends_at=now + timedelta(days=days)
    )
    rewind(Clock.objects.filter(seat__account=account))
    return vacation


def end_vacation(account: Account) -> None:
    if vacation := current_vacation(account):
        vacation.ends_at = timezone.now()
        vacation.save()
        rewind(Clock.objects.filter(seat__account=account))
