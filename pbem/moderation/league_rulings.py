"""What a moderator can do across a league, and the host across the site."""

from functools import partial

from django.db import transaction
from django.db.models import F, QuerySet

from pbem.accounts.models import Account
from pbem.games.models import Game, Seat
from pbem.leagues.models import Entrant, League, Member, Season
from pbem.leagues.replacements import unseat_the_withdrawn
from pbem.leagues.signups import give_up_place
from pbem.leagues.standings import update_standings
from pbem.moderation.audit import Act, record
from pbem.moderation.powers import moderates
from pbem.problems import Problem
from pbem.turns.interventions import remove_player
from pbem.turns.processor import intervene


def withdraw(act: Act, league: League, account: Account, *, is_banned: bool = False) -> None:
    """From every table at once. If this is cut short, the league's next round of work ends it."""
    with transaction.atomic():
        member = _member(act, league, account)
        seats = _running_seats(account).filter(game__league_table__season__league=league)
        _require_distance(act, seats)
        season = _give_up_place(league, account)
        if not (season or is_banned):
            raise Problem(f"{account} has no place in a season that is under way.")
        Member.objects.filter(pk=member.pk, is_banned=False).update(is_banned=is_banned)
        deed = "banned {name} from the league" if is_banned else "withdrew {name} from the season"
        record(act.ruling(deed, league, subject=account), [account, *_neighbours(seats)])
    if season:
        unseat_the_withdrawn(season)


@transaction.atomic
def lift_ban(act: Act, league: League, account: Account) -> None:
    Member.objects.filter(pk=_member(act, league, account).pk).update(is_banned=False)
    record(act.ruling("lifted the ban on {name}", league, subject=account), [account])


@transaction.atomic
def penalise(act: Act, league: League, account: Account, points: float) -> None:
    """Negative points take a penalty back."""
    _member(act, league, account)
    season = league.seasons.filter(status__in=Season.BEGUN).order_by("-number").first()
    if season is None:
        raise Problem("No season has begun.")
    season.lock()
    entrant = season.entrants.filter(account=account, division__gt=0)
    if not entrant.filter(penalty__gte=-points).update(penalty=F("penalty") + points):
        raise Problem(f"{account} is not in the standings of {season}, or has no such penalty.")
    update_standings(season)
    change = f"took {points:g} from" if points >= 0 else f"gave {-points:g} back to"
    deed = f"{change} the points of {{name}} in season {season.number}"
    record(act.ruling(deed, league, subject=account), [account])


@transaction.atomic
def mute(act: Act, league: League, account: Account, *, is_muted: bool) -> None:
    Member.objects.filter(pk=_member(act, league, account).pk).update(is_muted=is_muted)
    seats = Seat.objects.filter(account=account, game__league_table__season__league=league)
    _require_distance(act, seats.filter(game__status=Game.Status.RUNNING))
    # A sitting that began before this would write the old value back.
    Game.objects.filter(pk__in=seats.values("game")).update(version=F("version") + 1)
    Seat.objects.filter(pk__in=seats.values("pk")).update(is_muted=is_muted)
    deed = "muted {name} at every table" if is_muted else "let {name} talk again"
    record(act.ruling(deed, league, subject=account), [account])


@transaction.atomic
def announce(act: Act, league: League) -> None:
    _require_power(act, league)
    members = league.members.filter(has_left=False, is_banned=False)
    known = members.filter(account__addresses__is_verified=True).select_related("account")
    record(act.ruling("spoke to the league", league), [member.account for member in known])


def ban_from_site(act: Act, account: Account, *, is_banned: bool) -> None:
    if not act.moderator.is_host or account.is_host:
        raise Problem("Only a host can ban somebody from the site, and not another host.")
    seats = _running_seats(account) if is_banned else Seat.objects.none()
    with transaction.atomic():
        _require_distance(act, seats)
        Account.objects.filter(pk=account.pk).update(is_banned=is_banned)
        for league in League.objects.filter(members__account=account) if is_banned else ():
            _give_up_place(league, account)
        deed = "banned {name} from the site" if is_banned else "lifted the site's ban on {name}"
        record(act.ruling(deed, None, subject=account), [account, *_neighbours(seats)])
    for seat in seats:
        intervene(seat.game_id, partial(remove_player, seat_id=seat.pk, is_offered=True))


@transaction.atomic
def allow_founding(act: Act, account: Account, *, is_allowed: bool) -> None:
    if not act.moderator.is_host:
        raise Problem("Only a host says who may found leagues.")
    Account.objects.filter(pk=account.pk).update(may_found_leagues=is_allowed)
    deed = f"{'allowed' if is_allowed else 'no longer allows'} {{name}} to found leagues"
    record(act.ruling(deed, None, subject=account), [account])


def _give_up_place(league: League, account: Account) -> Season | None:
    season = league.latest_season()
    if season is None:
        return None
    season.lock()
    entrants = season.entrants.filter(account=account).exclude(status=Entrant.Status.WITHDRAWN)
    entrant = entrants.first()
    if season.status == Season.Status.FINISHED:
        return None
    if (
        entrant is None
        and Seat.objects.filter(account=account, game__league_table__season=season).exists()
    ):
        # A replacement whom a moderator invited from outside.
        entrant, _ = season.entrants.get_or_create(account=account)
    if entrant is None:
        return None
    give_up_place(season, entrant)
    if season.status == Season.Status.RUNNING:
        update_standings(season)
    return season


def _running_seats(account: Account) -> QuerySet[Seat]:
    return account.seats.filter(
        is_current=True, holder=Seat.Holder.PERSON, game__status=Game.Status.RUNNING
    )


def _neighbours(seats: QuerySet[Seat]) -> QuerySet[Account]:
    at_their_tables = Seat.objects.filter(game__in=seats.values("game"), is_current=True)
    people = at_their_tables.filter(holder=Seat.Holder.PERSON)
    return Account.objects.filter(pk__in=people.values("account"))


def _require_power(act: Act, league: League) -> None:
    if not moderates(act.moderator, league):
        raise Problem(f"You do not moderate {league}.")


def _member(act: Act, league: League, account: Account) -> Member:
    _require_power(act, league)
    if account == act.moderator:
        raise Problem("You cannot rule on yourself. Ask another moderator, or the host.")
    if account.seats.filter(game__league_table__season__league=league).exists():
        return league.members.get_or_create(account=account, defaults={"has_left": True})[0]
    if member := league.members.filter(account=account).first():
        return member
    raise Problem(f"{account} is not in {league}.")


def _require_distance(act: Act, seats: QuerySet[Seat]) -> None:
    if shared := seats.filter(game__seats__account=act.moderator).first():
        raise Problem(f"You play with them in {shared.game}. Ask another moderator, or the host.")
