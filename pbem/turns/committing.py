"""Ends a sitting: the step, the clocks and the outbox go into the database together."""

from dataclasses import dataclass, field

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from gameengine.core.events import Author
from gameengine.core.records import seal
from pbem.games.models import Game, Seat, Step, Talk
from pbem.mail.models import Letter
from pbem.mail.outbox import post_all
from pbem.queueing import enqueue
from pbem.turns.clocks import bank_left, new_clock
from pbem.turns.models import Clock, Motion
from pbem.turns.reports import report_for
from pbem.turns.sitting import Conflict, Sitting
from pbem.turns.unreported import Unreported

# Whoever gave or planned these orders gets a receipt. A standing order waits for the next report.
_NEEDS_A_RECEIPT = (Author.PLAYER, Author.PLAN, Author.BOT)
_GAME_FIELDS = (
    "step",
    "status",
    "needs_worker",
    "ended_early",
    "finished_at",
    "restart_from",
    "seed",
    "earlier_seeds",
    "ruling",
)


@dataclass
class Changes:
    """Everything is worked out before the transaction begins, so that it stays short."""

    step: Step | None = None
    letters: list[Letter] = field(default_factory=list)
    clocks: list[Clock] = field(default_factory=list)


def prepare(sitting: Sitting) -> Changes:
    game, table, changes = sitting.game, sitting.table, Changes()
    _gather_news(sitting)
    game.needs_worker = bool(sitting.bots_to_move())
    # Bots answer within moments, and one mail for all of it is better than two.
    waits_for_bots = game.needs_worker and bool(table.entries)
    if not sitting.pending() and game.status != Game.Status.FINISHED:
        _finish(sitting)
    for seat, rank in zip(sitting.seats, sitting.ruled_ranks, strict=False):
        seat.rank = rank
    for seat in sitting.seats:
        seat.is_to_move = any(decision.seat == seat.number for decision in sitting.pending())
    for seat in sitting.people:
        clock = _clock_for(sitting, seat, waits_for_bots)
        changes.clocks += [clock] if clock else []
        is_due = sitting.unreported[seat.number].is_due or not seat.reports
        if (is_due or (clock and not clock.pk)) and not waits_for_bots:
            changes.letters.append(_take_report(sitting, seat))
    if table.entries:
        game.step += 1
        version = game.type.rules_version
        link = seal(table.match, table.entries, game.step, version, sitting.last_hash)
        changes.step = Step.of(game, game.step, link)
    return changes


def as_loaded(game: Game) -> QuerySet[Game]:
    """The guard on the step number: empty if anybody has changed the game since it was loaded."""
    return Game.objects.filter(pk=game.pk, version=game.version)


@transaction.atomic
def commit(sitting: Sitting, changes: Changes) -> None:
    game = sitting.game
    values = {name: getattr(game, name) for name in _GAME_FIELDS}
    if not as_loaded(game).update(version=F("version") + 1, **values):
        raise Conflict
    if changes.step:
        changes.step.save()
    Talk.objects.bulk_create(sitting.talk)
    _save_letters(sitting, changes.letters)
    _save_seats(sitting)
    if stopped := sitting.clocks.keys() - {clock.seat_id for clock in changes.clocks if clock.pk}:
        Clock.objects.filter(seat__in=stopped).delete()
    Clock.objects.bulk_create(clock for clock in changes.clocks if not clock.pk)
    for effect in sitting.effects:
        effect()
    if game.needs_worker:
        enqueue("play_bots", game.pk)


def _gather_news(sitting: Sitting) -> None:
    table = sitting.table
    for notice in table.notices:
        sitting.tell(sitting.seats[notice.seat], notice.text, at_once=False)
    for number in table.alerts:
        sitting.unreported[number].is_due = True
    for entry in table.entries:
        if entry.seat is not None:
            sitting.unreported[entry.seat].is_due |= entry.by in _NEEDS_A_RECEIPT
            sitting.seats[entry.seat].last_turn_played = entry.turn


def _finish(sitting: Sitting) -> None:
    game, match = sitting.game, sitting.table.match
    game.status, game.finished_at = Game.Status.FINISHED, timezone.now()
    result = match.rules.result(match.view(None))
    for seat, rank, score in zip(sitting.seats, result.ranks, result.scores, strict=True):
        seat.rank, seat.score, seat.is_offered = rank, score, False
        sitting.unreported[seat.number].is_due = True
        sitting.unreported[seat.number].stays_on_site = False
    sitting.effects.append(Motion.objects.filter(game=game).delete)
    sitting.effects.append(lambda: enqueue("index_game", game.pk))


def _clock_for(sitting: Sitting, seat: Seat, waits_for_bots: bool) -> Clock | None:
    """The clock that runs on, or a new one. A clock that stops is charged to the time bank."""
    match, old = sitting.table.match, sitting.clocks.get(seat.pk)
    decisions = [decision for decision in sitting.pending() if decision.seat == seat.number]
    is_quick = all(decision.quick for decision in decisions)
    if old and old.window in match.seen_by(seat.number).windows:
        is_still_asked = bool(decisions) and old.is_quick == is_quick
        if is_still_asked or (waits_for_bots and not decisions and not old.is_quick):
            return old
    if old and not old.is_quick:
        seat.bank = min(seat.bank, bank_left(old, sitting.at))
    if not decisions or waits_for_bots:
        return None
    return new_clock(sitting.game, seat, match.window(decisions[0]), is_quick=is_quick)


def _take_report(sitting: Sitting, seat: Seat) -> Letter:
    letter = report_for(sitting, seat)
    starts_a_clock = seat.is_to_move and seat.pk not in sitting.clocks
    if sitting.unreported[seat.number].stays_on_site and not starts_a_clock:
        letter.state = Letter.State.WITHHELD
    sitting.unreported[seat.number] = Unreported()
    return letter


def _save_letters(sitting: Sitting, letters: list[Letter]) -> None:
    game = sitting.game
    for letter in letters:
        seat = letter.seat
        assert seat is not None
        seat.reports, seat.reported_step = letter.number, game.step
        heard = [*sitting.last_talk.values(), *(talk.pk for talk in sitting.talk)]
        seat.reported_talk = max(heard, default=0)
        letter.step = game.step
    post_all(letters)


def _save_seats(sitting: Sitting) -> None:
    for seat in sitting.seats:
        seat.desk = msgspec.json.encode(sitting.table.desks[seat.number])
        seat.unreported = sitting.unreported[seat.number].store() if seat.person else b""
        if changes := sitting.changes_to(seat):
            Seat.objects.filter(pk=seat.pk).update(**changes)
