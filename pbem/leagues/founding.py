"""Founds leagues, and opens their seasons."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify

from gameengine.core.prose import escape
from pbem.accounts.models import Account
from pbem.accounts.people import known_account
from pbem.leagues.models import LONGEST_SLUG, League, Season
from pbem.leagues.rules import Rules
from pbem.leagues.signups import ask_to_confirm
from pbem.links import absolute
from pbem.mail.outbox import post_text
from pbem.problems import Problem

_NAMES_OF_PAGES = ("new", "ratings")


def may_found(account: Account) -> bool:
    return account.is_host or (account.may_found_leagues and not account.is_banned)


@transaction.atomic
def found(founder: Account, name: str, about: str, rules: Rules) -> League:
    if not may_found(founder):
        raise Problem("The host must allow you to found leagues.")
    rules.check()
    slug = slug_of(name)
    if not slug or slug in _NAMES_OF_PAGES:
        raise Problem("Choose another name, with some Latin letters or digits in it.")
    values = {"name": " ".join(name.split()), "about": about, "stored_rules": rules.store()}
    league, is_new = League.objects.get_or_create(slug=slug, defaults=values)
    if not is_new:
        raise Problem(f"That name is too like {league.name}, which exists.")
    league.moderators.add(founder)
    return league


def slug_of(name: str) -> str:
    return slugify(name)[:LONGEST_SLUG].strip("-_")


def change_rules(league: League, about: str, rules: Rules) -> None:
    rules.check()
    league.about, league.stored_rules = about, rules.store()
    league.save()


def add_moderator(league: League, by: Account, email: str) -> Account:
    account = known_account(email)
    league.moderators.add(account)
    link = absolute("league-desk", league.slug)
    text = (
        f"{escape(by.name)} has made you a moderator of {escape(league.name)}: [its desk]({link})"
    )
    post_text(account, f"You moderate {league}", text)
    return account


@transaction.atomic
def remove_moderator(league: League, account: Account) -> None:
    League.objects.select_for_update().get(pk=league.pk)
    if not league.moderators.exclude(pk=account.pk).exists():
        raise Problem("A league needs a moderator. Name another one first.")
    league.moderators.remove(account)


@transaction.atomic
def open_season(league: League, ends_at: datetime) -> Season:
    """Everybody on the league's list is asked whether they will play."""
    League.objects.select_for_update().get(pk=league.pk)
    last = league.latest_season()
    if last and last.status != Season.Status.FINISHED:
        raise Problem(f"Season {last.number} has not finished.")
    if ends_at <= timezone.now():
        raise Problem("The season must end in the future.")
    number = last.number + 1 if last else 1
    season = league.seasons.create(number=number, stored_rules=league.stored_rules, ends_at=ends_at)
    members = league.members.filter(has_left=False, is_banned=False, account__is_banned=False)
    ask_to_confirm(season, [member.account for member in members.select_related("account")])
    return season


@transaction.atomic
def announce_again(season: Season, ends_at: datetime) -> None:
    """With the league's present rules. Whoever agreed to the old ones is asked anew."""
    season.lock()
    if season.status not in (Season.Status.SIGN_UP, Season.Status.DRAWN):
        raise Problem("A season that has begun keeps its rules and its end date.")
    accounts = [e.account for e in season.entrants.exclude(status="withdrawn")]
    league = season.league
    season.delete()
    ask_to_confirm(open_season(league, ends_at), accounts)
