"""Takes withdrawn players from their seats, and offers free seats down the waiting list."""

from collections import Counter
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from pbem.games import joining
from pbem.games.models import Game, Invitation, Seat
from pbem.leagues.models import Entrant, Season
from pbem.turns.interventions import remove_player
from pbem.turns.processor import intervene

TIME_TO_ACCEPT = timedelta(days=2)


def running_seats(season: Season) -> QuerySet[Seat]:
    games = Q(game__league_table__season=season, game__status=Game.Status.RUNNING)
    return Seat.objects.filter(games, is_current=True)


def unseat_the_withdrawn(season: Season) -> None:
    withdrawn = season.entrants.filter(status=Entrant.Status.WITHDRAWN).values("account")
    seats = running_seats(season).filter(holder=Seat.Holder.PERSON, account__in=withdrawn)
    for seat in seats:
        intervene(seat.game_id, partial(remove_player, seat_id=seat.pk, is_offered=True))


def offer_free_seats(season: Season) -> None:
    """One person at a time. An earlier offer can still be accepted while the seat is free."""
    free = Counter(running_seats(season).filter(is_offered=True).values_list("game", flat=True))
    for game_id, seats in free.items():
        with transaction.atomic():
            game = Game.objects.select_for_update().get(pk=game_id)
            if not game.is_sealed and _open_offers(game) < seats:
                _offer(season, game)


def _open_offers(game: Game) -> int:
    recent = game.invitations.filter(created_at__gt=timezone.now() - TIME_TO_ACCEPT)
    return recent.filter(is_declined=False).exclude(guest__seats__game=game).count()


def _offer(season: Season, game: Game) -> None:
    """Whoever has had the fewest offers is next, and then whoever has waited longest."""
    waiting = season.entrants.filter(status=Entrant.Status.WAITING, account__is_banned=False)
    fresh = waiting.exclude(account__seats__game=game).exclude(
        account__in=game.invitations.values("guest")
    )
    invitations = Invitation.objects.filter(game__league_table__season=season)
    offers = Counter(invitations.values_list("guest", flat=True))
    moderator = season.league.moderators.order_by("pk").first()
    for entrant in sorted(fresh.order_by("confirmed_at", "pk"), key=lambda e: offers[e.account_id]):
        if moderator and (address := entrant.account.mailing_address()):
            joining.invite(game, moderator, address)
            return
