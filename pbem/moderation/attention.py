"""What needs a moderator. It names people and games, and shows no order."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from gameengine.core.words import count
from pbem.accounts.models import Account, Address
from pbem.games.models import Game, Seat
from pbem.moderation.models import Dispute
from pbem.moderation.powers import games_under, judges_of
from pbem.turns.models import Submission

_MOST_OF_EACH = 100
_IDLE = timedelta(days=14)


@dataclass(frozen=True)
class Matter:
    text: str
    game: Game | None = None
    since: datetime | None = None


def matters_for(account: Account) -> dict[str, list[Matter]]:
    """The host is shown the games outside leagues, and those that no moderator may rule on."""
    games = games_under(account)
    if account.is_host:
        games = games.filter(_left_to_the_host(account))
    running = games.filter(status=Game.Status.RUNNING)
    return {
        "Disputes": _disputes(games),
        "Stalled games": _stalled(running),
        "Held or parked": _stuck(running),
        "Bouncing addresses": _bouncing(account, running),
    }


def _left_to_the_host(host: Account) -> Q:
    with_a_moderator = Game.objects.filter(
        is_managed=True,
        seats__account__moderated_leagues__isnull=False,
        league_table__season__status="running",
    )
    orphans = [game.pk for game in with_a_moderator.distinct() if host in judges_of(game)]
    own = Q(league_table__season__league__in=host.moderated_leagues.all())
    return (
        Q(league_table=None)
        | Q(league_table__season__league__moderators=None)
        | own
        | Q(pk__in=orphans)
    )


def _disputes(games: QuerySet[Game]) -> list[Matter]:
    disputes = Dispute.objects.filter(is_open=True, seat__game__in=games).order_by("pk")
    return [
        Matter(f"{dispute.account}: “{dispute.text}”", dispute.seat.game, dispute.created_at)
        for dispute in disputes.select_related("account", "seat__game")[:_MOST_OF_EACH]
    ]


def _stalled(running: QuerySet[Game]) -> list[Matter]:
    now = timezone.now()
    is_late = Q(timeouts_in_a_row__gt=0) | Q(clock__is_quick=False, clock__due_at__lt=now)
    is_stuck = Q(is_offered=True) | (is_late & Q(holder=Seat.Holder.PERSON))
    seats = Seat.objects.filter(is_stuck, game__in=running, is_current=True).order_by("game")
    shown = seats.select_related("game", "account")[:_MOST_OF_EACH]
    idle = running.filter(created_at__lt=now - _IDLE).exclude(steps__created_at__gt=now - _IDLE)
    quiet = idle.exclude(pk__in=seats.values("game"))[:_MOST_OF_EACH]
    return [
        *(Matter(_why_stalled(seat), seat.game) for seat in shown),
        *(Matter(f"Nobody has moved for {_IDLE.days} days.", game) for game in quiet),
    ]


def _why_stalled(seat: Seat) -> str:
    if seat.is_offered:
        return f"The seat of {seat} waits for a replacement."
    if seat.timeouts_in_a_row:
        return f"{seat} has had {count(seat.timeouts_in_a_row, 'timeout')} in a row."
    return f"{seat} is past the deadline, and using the time bank."


def _stuck(running: QuerySet[Game]) -> list[Matter]:
    states = {
        Submission.Outcome.HELD: "waits for them to confirm it",
        Submission.Outcome.PARKED: "met a fault, and is parked",
    }
    is_fresh = Q(received_at__gt=timezone.now() - _IDLE) | Q(outcome=Submission.Outcome.PARKED)
    found = Submission.objects.filter(is_fresh, outcome__in=states, game__in=running)
    shown = found.select_related("game", "account").defer("raw", "lines")[:_MOST_OF_EACH]
    return [
        *(
            Matter("The game met a fault, and is parked.", g)
            for g in running.filter(is_parked=True)
        ),
        *(
            Matter(
                f"A message from {s.account} {states[Submission.Outcome(s.outcome)]}.",
                s.game,
                s.received_at,
            )
            for s in shown
        ),
    ]


def _bouncing(account: Account, running: QuerySet[Game]) -> list[Matter]:
    members = Account.objects.filter(
        memberships__league__in=account.moderated_leagues.all(), memberships__has_left=False
    )
    seated = Seat.objects.filter(game__in=running, is_current=True, holder=Seat.Holder.PERSON)
    ours = Q(account__in=members) | Q(account__in=seated.values("account"))
    addresses = Address.objects.filter(ours, is_main=True).exclude(bounced_at=None)
    return [
        Matter(f"Mail to {address.account} ({address.email}) bounces.", since=address.bounced_at)
        for address in addresses.select_related("account")[:_MOST_OF_EACH]
    ]
