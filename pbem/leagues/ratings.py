"""Ratings from league games, with OpenSkill's Plackett-Luce model, and reliability."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import groupby
from statistics import fmean

from django.db import transaction
from django.db.models import F, QuerySet
from openskill.models import PlackettLuce, PlackettLuceRating

from pbem.games.models import Game, Seat
from pbem.leagues.models import Placing, Rating, RatingPool

_MODEL = PlackettLuce()
RECENT_GAMES = 20
_COST_OF_A_TIMEOUT = 10


def mark_stale(kind: str) -> None:
    RatingPool.objects.get_or_create(kind=kind)
    RatingPool.objects.filter(kind=kind).update(results=F("results") + 1)


def update_ratings() -> None:
    """From the first game on, in the order of their ends, so a corrected result is simply so."""
    for pool in RatingPool.objects.filter(rated__lt=F("results")):
        ratings = _rate(pool)
        with transaction.atomic():
            newer = RatingPool.objects.filter(pk=pool.pk, rated__lt=pool.results)
            if newer.update(rated=pool.results):
                pool.ratings.all().delete()
                Rating.objects.bulk_create(ratings)


def _rate(pool: RatingPool) -> list[Rating]:
    placings = Placing.objects.filter(table__game__kind=pool.kind)
    rows = placings.order_by("table__game__finished_at", "table", "pk").values_list(
        "table", "account", "rank", "entrant", named=True
    )
    skill: dict[int, PlackettLuceRating] = defaultdict(_MODEL.rating)
    games: Counter[int] = Counter()
    for _, group in groupby(rows, lambda row: row.table):
        table = list(group)
        if len({row.rank for row in table}) == 1:
            # A shared result, or a game alone, says nothing about who is better.
            continue
        before = [skill[row.account] for row in table]
        teams = [[_MODEL.rating(old.mu, old.sigma)] for old in before]
        after = _MODEL.rate(teams, ranks=[row.rank for row in table])
        for row, old, (new,) in zip(table, before, after, strict=True):
            games[row.account] += 1
            if row.entrant or (new.mu >= old.mu and new.ordinal() >= old.ordinal()):
                skill[row.account] = new
    return [
        Rating(pool=pool, account_id=pk, mu=r.mu, sigma=r.sigma, value=r.ordinal(), games=games[pk])
        for pk, r in skill.items()
    ]


def ranking(kind: str) -> QuerySet[Rating]:
    rated = Rating.objects.filter(pool=kind, account__is_active=True)
    return rated.select_related("account").order_by("-value", "account")


def reliability(accounts: Collection[int]) -> dict[int, int]:
    """Out of 100, over each account's recent games. It is missing for one that has had none."""
    begun = (Game.Status.RUNNING, Game.Status.FINISHED)
    seats = Seat.objects.filter(account__in=accounts, game__status__in=begun).order_by("-pk")
    marks: dict[int, list[int]] = defaultdict(list)
    for seat in seats.only("account", "holder", "is_current", "timeouts"):
        mark = 0 if seat.has_quit else max(100 - _COST_OF_A_TIMEOUT * seat.timeouts, 0)
        marks[seat.account_id or 0].append(mark)
    return {pk: round(fmean(own[:RECENT_GAMES])) for pk, own in marks.items()}
