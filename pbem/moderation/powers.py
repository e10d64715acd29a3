"""Who may rule on what."""

from django.db.models import Q, QuerySet

from pbem.accounts.models import Account
from pbem.games.models import Game
from pbem.leagues.models import League


def league_of(game: Game) -> League | None:
    return League.objects.filter(seasons__tables__game=game).first()


def moderates(account: Account | None, league: League) -> bool:
    """The host stands in for a league whose moderators cannot act."""
    if account is None or account.is_banned:
        return False
    return account.is_host or league.moderators.filter(pk=account.pk).exists()


def games_under(account: Account) -> QuerySet[Game]:
    """Those that this account may rule on: never one in which it has or had a seat."""
    if account.is_banned:
        return Game.objects.none()
    own_leagues = Q(league_table__season__league__in=account.moderated_leagues.all())
    games = Game.objects.all() if account.is_host else Game.objects.filter(own_leagues)
    return games.exclude(seats__account=account)


def may_rule_on(account: Account | None, game: Game) -> bool:
    return account is not None and games_under(account).filter(pk=game.pk).exists()


def judges_of(game: Game) -> list[Account]:
    """The league's moderators who do not play in it, or else the hosts who do not."""
    league, hosts = league_of(game), Account.objects.filter(is_host=True)
    moderators = league.moderators.filter(is_banned=False) if league else hosts
    return list(moderators.exclude(seats__game=game)) or list(hosts.exclude(seats__game=game))
