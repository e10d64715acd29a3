"""Moves running seasons on by themselves. Every step here can be run twice with no harm."""

import logging
import random

from django.db import transaction
from django.db.models import Q

from gameengine.core.prose import code
from pbem.games.models import Game, Seat
from pbem.leagues import digest, draw, ratings, replacements
from pbem.leagues.models import Entrant, Placing, Season, Table
from pbem.leagues.placings import placings_at
from pbem.leagues.standings import update_standings
from pbem.leagues.tables import start_games, tables_of
from pbem.mail.outbox import post_text
from pbem.queueing import enqueue
from pbem.turns import interventions
from pbem.turns.processor import OUTAGES, intervene
from pbem.turns.pulses import horizon
from pbem.turns.sitting import Sitting

log = logging.getLogger(__name__)


def tend_leagues() -> None:
    for season in Season.objects.filter(status=Season.Status.RUNNING).select_related("league"):
        try:
            tend(season)
        except OUTAGES:
            raise
        except Exception:
            log.exception("Could not tend season %s; the others go on", season.pk)
    ratings.update_ratings()


def tend(season: Season) -> None:
    replacements.unseat_the_withdrawn(season)
    known_until = horizon()
    is_over = known_until is not None and season.ends_at <= known_until
    if is_over:
        _cut_short(season)
    else:
        replacements.offer_free_seats(season)
    with transaction.atomic():
        season.lock()
        if season.status == Season.Status.RUNNING:
            _advance(season, is_over=is_over)
            digest.send_if_due(season)


@transaction.atomic
def score_again(table: Table) -> None:
    """After a ruling. Later rounds that have been drawn stay as they are."""
    table.season.lock()
    table.is_drawn = False
    if table.is_scored or not table.season.rules.same_dice:
        _score(table.season, [table])


def _advance(season: Season, *, is_over: bool) -> None:
    unscored = season.tables.filter(is_scored=False)
    ended = unscored.filter(Q(game=None) | Q(game__status=Game.Status.FINISHED))
    # With the same dice, a score would tell those who still play what they have to beat.
    if season.rules.same_dice and ended.count() < unscored.count():
        return
    if tables := list(ended.select_related("game")):
        _score(season, tables)
    if unscored.exists():
        return
    _unseal(season)
    if not is_over and (following := _next_round(season)):
        start_games(season, Table.objects.bulk_create(following))
        update_standings(season)
    else:
        season.status = Season.Status.FINISHED
        season.save()
        digest.send_final_standings(season)


def _score(season: Season, tables: list[Table]) -> None:
    entrants = season.entrants.in_bulk([pk for table in tables for pk in table.seating])
    Placing.objects.filter(table__in=tables).delete()
    for table in tables:
        Placing.objects.bulk_create(placings_at(table, season.rules, entrants))
        table.is_scored = True
        table.save(update_fields=["is_scored", "is_drawn"])
    update_standings(season)
    ratings.mark_stale(season.rules.kind)


def _next_round(season: Season) -> list[Table]:
    rules, played = season.rules, list(season.tables.all())
    number = max(table.round for table in played) + 1
    gone = season.league.members.filter(has_left=True).values("account")
    active = season.standings().filter(status=Entrant.Status.CONFIRMED).exclude(account__in=gone)
    ranked = [entrant.pk for entrant in active]
    if rules.format == "knockout":
        ranked = _survivors(
            season, [table for table in played if table.round == number - 1], ranked
        )
    elif rules.format == "divisions" or number > rules.rounds:
        return []
    if len(ranked) < min(2, rules.table_size):
        return []
    sizes = draw.table_sizes(len(ranked), rules.table_size, rules.allowed_sizes())
    method = draw.draw_knockout if rules.format == "knockout" else draw.draw_swiss
    past = [table.seating for table in played]
    return tables_of(season, number, method(ranked, sizes, past, random.Random()))


def _survivors(season: Season, tables: list[Table], ranked: list[int]) -> list[int]:
    """The standings put each table's entrants in order. At least one of each goes out."""
    if len(tables) == 1:
        return []
    stayed = set(Placing.objects.filter(table__in=tables, has_quit=False).values_list("entrant"))
    order = {pk: position for position, pk in enumerate(ranked) if (pk,) in stayed}
    going_on: list[int] = []
    for table in tables:
        best = sorted((pk for pk in table.seating if pk in order), key=order.__getitem__)
        going_on += best[: max(min(season.rules.movers, len(table.seating) - 1), 1)]
    return sorted(going_on, key=order.__getitem__)


def _cut_short(season: Season) -> None:
    is_draw = season.rules.at_the_end == "draw"

    def end(sitting: Sitting) -> None:
        if sitting.pending():
            interventions.require_no_orders_waiting(sitting)
            outcome = "The league counts it as a draw." if is_draw else "It counts as it stood."
            sitting.game.ended_early = f"The season has reached its end date. {outcome}"
            table = Table.objects.filter(game=sitting.game)
            sitting.effects.append(lambda: table.update(is_drawn=is_draw))

    running = Game.objects.filter(league_table__season=season, status=Game.Status.RUNNING)
    for game_id in running.values_list("pk", flat=True):
        intervene(game_id, end, or_skip=True)


def _unseal(season: Season) -> None:
    for game in Game.objects.filter(league_table__season=season, is_sealed=True):
        game.is_sealed = game.is_private = False
        game.save(update_fields=["is_sealed", "is_private"])
        enqueue("index_game", game.pk)
        text = f"Everybody has finished, so {game} is public. The dice seed was {code(game.seed)}."
        for seat in game.seats.filter(holder=Seat.Holder.PERSON, is_current=True):
            if seat.account:
                post_text(seat.account, f"{game}: the seed", text)
