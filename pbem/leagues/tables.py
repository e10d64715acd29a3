"""Draws a season's tables, lets the moderator change them, and starts their games."""

import random
import secrets
from collections.abc import Iterable, Sequence
from copy import copy
from datetime import UTC, timedelta

from django.db import transaction
from django.utils import timezone

from gameengine.core.prose import escape
from pbem.games.models import Game, Seat
from pbem.leagues import draw, ladder
from pbem.leagues.models import Entrant, Season, Table
from pbem.leagues.rules import AT_THE_END
from pbem.leagues.signups import drop_draw
from pbem.mail.outbox import post_text
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns.timekeeping import local_time

DIGEST_EVERY = timedelta(days=7)


@transaction.atomic
def draw_season(season: Season, rng: random.Random | None = None) -> None:
    """Divisions get all their rounds, and the other formats their first."""
    season.lock()
    _require_not_begun(season)
    drop_draw(season)
    rules, rng = season.rules, rng or random.Random()
    confirmed = list(season.entrants.filter(status=Entrant.Status.CONFIRMED).order_by("pk"))
    if len(confirmed) < 2:
        raise Problem("A season needs two confirmed entrants.")
    ordered = ladder.in_order(season, confirmed, rng)
    has_divisions, allowed = rules.format == "divisions", rules.allowed_sizes()
    count = max(round(len(ordered) / rules.division_size), 1) if has_divisions else 1
    by_id = {entrant.pk: entrant for entrant in ordered}
    tables: list[Table] = []
    for division, ids in enumerate(draw.cut(list(by_id), draw.even_parts(len(by_id), count)), 1):
        sizes = draw.table_sizes(len(ids), rules.table_size, allowed)
        if rules.format == "knockout":
            rounds = [draw.draw_knockout(ids, sizes, [], rng)]
        else:
            rounds = draw.draw_rounds(ids, sizes, rules.rounds if has_divisions else 1, rng)
        for number, seatings in enumerate(rounds, start=1):
            tables += tables_of(season, number, seatings, division)
        for pk in ids:
            by_id[pk].division = division
    for seed, entrant in enumerate(ordered, start=1):
        entrant.seed, entrant.place = seed, 1
    Entrant.objects.bulk_update(ordered, ["division", "seed", "place"], batch_size=200)
    Table.objects.bulk_create(tables)
    season.status = Season.Status.DRAWN
    season.save()


def tables_of(
    season: Season, round_: int, seatings: Iterable[list[int]], division: int = 1
) -> list[Table]:
    return [
        Table(season=season, division=division, round=round_, number=number, seating=seating)
        for number, seating in enumerate(seatings, start=1)
    ]


@transaction.atomic
def swap(season: Season, one: Entrant, other: Entrant, only_round: int | None = None) -> None:
    """Two entrants change seats, in one round or in all. Across divisions it must be all."""
    season.lock()
    one, other = (season.entrants.get(pk=entrant.pk) for entrant in (one, other))
    if (
        season.status != Season.Status.DRAWN
        or one == other
        or not (one.division and other.division)
    ):
        raise Problem("Before the season starts, two different players in its draw can swap.")
    if only_round and one.division != other.division:
        raise Problem("Players in different divisions swap in every round, or not at all.")
    instead = {one.pk: other.pk, other.pk: one.pk}
    for table in season.tables.filter(division__in=(one.division, other.division)):
        if only_round in (None, table.round) and not instead.keys().isdisjoint(table.seating):
            table.seating = [instead.get(pk, pk) for pk in table.seating]
            table.save(update_fields=["seating"])
    one.division, other.division = other.division, one.division
    Entrant.objects.bulk_update([one, other], ["division"])
    season.draw_version += 1
    season.save()


@transaction.atomic
def start_season(season: Season, draw_version: int) -> None:
    season.lock()
    _require_not_begun(season)
    if season.status != Season.Status.DRAWN or season.draw_version != draw_version:
        raise Problem("The draw has changed since you saw it. Look at it again.")
    if season.ends_at <= timezone.now():
        raise Problem("The season's end date has passed. Announce it again with another.")
    season.status, season.next_digest_at = Season.Status.RUNNING, timezone.now() + DIGEST_EVERY
    season.save()
    start_games(season, list(season.tables.all()))
    text = "All places were taken, so you are on the waiting list. You may be offered a seat."
    for entrant in season.entrants.filter(status=Entrant.Status.WAITING).select_related("account"):
        post_text(entrant.account, f"{season} has begun", text)


def start_games(season: Season, tables: Sequence[Table]) -> None:
    """The season is locked. Workers play each set-up and send the first reports."""
    rules = season.rules
    entrants = season.entrants.select_related("account").in_bulk()
    muted = set(season.league.members.filter(is_muted=True).values_list("account", flat=True))
    seeds = {table.round: secrets.token_hex(16) for table in tables}
    models = {size: rules.game_for(size) for size in rules.allowed_sizes()}
    played = [table for table in tables if len(table.seating) in models]
    games = [copy(models[len(table.seating)]) for table in played]
    for table, game in zip(played, games, strict=True):
        game.status, game.needs_worker = Game.Status.RUNNING, True
        game.seed = seeds[table.round] if rules.same_dice else secrets.token_hex(16)
        game.is_private = game.is_sealed = rules.same_dice
        game.preface = _preface(season, table)
    for table, game in zip(played, Game.objects.bulk_create(games), strict=True):
        table.game = game
        enqueue("process_slow_game", game.pk)
    Table.objects.bulk_update(played, ["game"], batch_size=200)
    Seat.objects.bulk_create(
        Seat(
            game=game,
            number=number,
            holder=Seat.Holder.PERSON,
            account=entrants[pk].account,
            bank=game.time_bank,
            is_muted=entrants[pk].account_id in muted,
        )
        for table, game in zip(played, games, strict=True)
        for number, pk in enumerate(table.seating)
    )
    for bye in (table for table in tables if table.game_id is None):
        text = f"You have a bye in round {bye.round}, which counts as a win."
        post_text(entrants[bye.seating[0]].account, f"{season}: a bye", text)


def _preface(season: Season, table: Table) -> str:
    ends = local_time(season.ends_at, UTC, with_year=True)
    return (
        f"This is {table} of {escape(str(season))}. If it is unfinished on {ends}, it "
        f'{AT_THE_END[season.rules.at_the_end]}. `moderator "..."` writes to the moderators.'
    )


def _require_not_begun(season: Season) -> None:
    if season.status in Season.BEGUN:
        raise Problem(f"{season} has begun.")
