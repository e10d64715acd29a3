"""Who is in a season, and who waits."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from gameengine.core.prose import bullets, escape
from pbem.accounts.models import Account
from pbem.leagues.models import Entrant, League, Season
from pbem.links import absolute
from pbem.mail.models import Letter
from pbem.mail.outbox import post_template
from pbem.problems import Problem
from pbem.turns.timekeeping import local_time

Status = Entrant.Status
_MOST_LISTED = 30


def find_league(typed: str) -> League:
    wanted = "-".join(typed.strip(" .\"'").lower().split())
    by_name = League.objects.filter(name__iexact=typed.strip(" .\"'"))
    if league := League.objects.filter(slug=wanted).first() or by_name.first():
        return league
    raise Problem(f"There is no league {typed!r}. Send leagues for a list.")


def list_leagues() -> str:
    leagues = League.objects.order_by("-pk")[:_MOST_LISTED]
    lines = [f"{escape(league.name)}: `join league {league.slug}`" for league in leagues]
    return f"## Leagues\n\n{bullets(lines) or 'There are none yet.'}"


def ask_to_confirm(season: Season, accounts: Sequence[Account]) -> None:
    """One mail each, unless they have been asked for this season already."""
    asked = set(season.entrants.values_list("account", flat=True))
    fresh = [account for account in accounts if account.pk not in asked and account.is_active]
    Entrant.objects.bulk_create(
        Entrant(season=season, account=a, status=Status.ASKED) for a in fresh
    )
    league = season.league
    values = {
        "season": escape(str(season)),
        "rules": [escape(line) for line in season.rules.describe()],
        "slug": league.slug,
        "has_begun": season.status != Season.Status.SIGN_UP,
        "link": absolute("league", league.slug),
    }
    for account in fresh:
        post_template(
            account,
            Letter.Kind.INVITATION,
            f"{season}: will you play?",
            "league_season",
            values | {"ends": local_time(season.ends_at, account.zone, with_year=True)},
            asks=f"join league {league.slug}",
        )


@transaction.atomic
def join(account: Account, league: League) -> str:
    """Returns where they now stand, as a plain sentence."""
    member, _ = league.members.get_or_create(account=account)
    if member.is_banned or account.is_banned:
        raise Problem(f"You are banned from {league}.")
    member.has_left = False
    member.save()
    season = _season_under_way(league)
    if season is None:
        return f"You are on the list of {league}, and will be asked when its next season opens."
    entrant, _ = season.entrants.get_or_create(account=account, defaults={"status": Status.ASKED})
    if entrant.status == Status.WITHDRAWN and entrant.division:
        raise Problem(f"You were withdrawn from {season}. You will be asked for the next one.")
    if entrant.status in (Status.ASKED, Status.WITHDRAWN):
        entrant.status, entrant.confirmed_at = Status.WAITING, timezone.now()
        entrant.save()
        _give_out_places(season)
        entrant.refresh_from_db()
    if entrant.status == Status.WAITING:
        return (
            f"You are on the waiting list of {season}, and may be offered a seat that falls free."
        )
    ends = local_time(season.ends_at, account.zone, with_year=True)
    return f"You are in {season}, which ends by {ends}."


def join_and_explain(account: Account, league: League) -> str:
    """As markdown, with the rules, which somebody who joins by mail may not have seen."""
    standing, season = join(account, league), league.latest_season()
    rules = season.rules if season and season.status != Season.Status.FINISHED else league.rules
    return f"{escape(standing)}\n\n{bullets([escape(line) for line in rules.describe()])}"


@transaction.atomic
def sit_out(account: Account, league: League) -> str:
    season = _season_under_way(league)
    entrant = season.entrants.filter(account=account).first() if season else None
    if season is None or entrant is None:
        return f"You have no place in a season of {league}."
    if season.status == Season.Status.RUNNING and entrant.division:
        return f"{season} has begun. Your games go on; to leave one, reply resign to its report."
    give_up_place(season, entrant)
    return f"You sit out {season}."


@transaction.atomic
def leave(account: Account, league: League) -> str:
    if not league.members.filter(account=account, has_left=False).update(has_left=True):
        raise Problem(f"You are not in {league}.")
    return f"You have left {league}, and get no new tables. {sit_out(account, league)}"


def give_up_place(season: Season, entrant: Entrant) -> None:
    """The season is locked. A draw that held this entrant is void."""
    entrant.status = Status.WITHDRAWN
    entrant.save(update_fields=["status"])
    if season.status == Season.Status.DRAWN and entrant.division:
        drop_draw(season)
    _give_out_places(season)


def drop_draw(season: Season) -> None:
    season.tables.all().delete()
    season.entrants.update(division=0)
    season.status, season.draw_version = Season.Status.SIGN_UP, season.draw_version + 1
    season.save()
    _give_out_places(season)


def _season_under_way(league: League) -> Season | None:
    season = league.latest_season()
    if season:
        season.lock()
    return season if season and season.status != Season.Status.FINISHED else None


def _give_out_places(season: Season) -> None:
    """Last season's players come first, and then the others in the order of their sign-up."""
    if season.status != Season.Status.SIGN_UP:
        return
    last = Entrant.objects.filter(
        season__league=season.league_id, season__number=season.number - 1, division__gt=0
    )
    returning = set(last.exclude(status=Status.WITHDRAWN).values_list("account", flat=True))
    willing = season.entrants.filter(status__in=(Status.CONFIRMED, Status.WAITING))
    queue = list(willing.order_by("confirmed_at", "pk").values_list("pk", "account", "status"))
    queue.sort(key=lambda row: row[1] not in returning)
    places = season.rules.most_entrants or len(queue)
    for status, rows in ((Status.CONFIRMED, queue[:places]), (Status.WAITING, queue[places:])):
        willing.filter(pk__in=[pk for pk, _, was in rows if was != status]).update(status=status)
