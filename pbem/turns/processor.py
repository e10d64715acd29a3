"""Moves games on: the set-up, then submissions in arrival order, then the clocks."""

import logging
from collections.abc import Callable
from contextlib import suppress

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from gameengine.core.bots import caretaker
from gameengine.core.runner import NeedsTheBot
from pbem.games.models import Game
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns.committing import commit, prepare
from pbem.turns.models import OPEN_OUTCOMES, Submission
from pbem.turns.orders import answer_to, take_submission
from pbem.turns.parking import count_attempt, park_game, park_submission, time_limit
from pbem.turns.pulses import horizon
from pbem.turns.sitting import Conflict, Sitting
from pbem.turns.timeouts import closing_motions, keep_time, ringing_clocks

log = logging.getLogger(__name__)

# The database is away. Nobody is to blame, and the sweep tries again.
OUTAGES = (OperationalError, InterfaceError)
_NO_FAULTS = (Conflict, NeedsTheBot, *OUTAGES)
_MOST_ROUNDS_FOR_BOTS_ALONE = 300
_MOST_TRIES_TO_INTERVENE = 20


def process_game(game_id: int, *, may_think: bool = True) -> None:
    while game := Game.objects.filter(pk=game_id).first():
        with suppress(Conflict):
            if not _process_next(game, may_think):
                return


def process_game_promptly(game_id: int) -> None:
    """Leaves whatever comes to need the bot, such as a planned `auto`, to the bots' queue."""
    try:
        process_game(game_id, may_think=False)
    except NeedsTheBot:
        enqueue("process_slow_game", game_id)


def play_bots(game_id: int) -> None:
    """One bot's message. Its commit queues the next, so that no game holds a worker for long."""
    game = Game.objects.get(pk=game_id)
    if not game.needs_worker or game.is_parked:
        return
    with suppress(Conflict):
        try:
            _sit(game, _play_bot)
        except _NO_FAULTS:
            raise
        except Exception:
            log.exception("The bot failed in game %s, so it plays default orders", game_id)
            _sit_or_park(game_id, lambda sitting: _play_bot(sitting, use_defaults=True))


def intervene(game_id: int, work: Callable[[Sitting], None], *, or_skip: bool = False) -> None:
    """Does a moderator's or a league's work between two messages."""

    def work_and_settle(sitting: Sitting) -> None:
        work(sitting)
        if sitting.pending():
            sitting.table.settle()

    for _ in range(1 if or_skip else _MOST_TRIES_TO_INTERVENE):
        with suppress(Conflict):
            return _sit(Game.objects.get(pk=game_id), work_and_settle)
    if not or_skip:
        raise Problem("The game kept changing, so nothing was done. Try again.")
    return None


def _process_next(game: Game, may_think: bool) -> bool:
    if game.step < 0:
        is_ready = game.status == Game.Status.RUNNING and not game.is_parked
        return is_ready and _sit_or_park(game.pk, lambda sitting: sitting.table.settle())
    waiting = list(game.submissions.filter(outcome__in=OPEN_OUTCOMES).order_by("pk")[:2])
    if waiting:
        submission = waiting[0]
        # One that has not been read yet keeps its place. Whoever reads it calls us again.
        if submission.outcome == Submission.Outcome.QUEUED:
            _process(game, submission, may_think)
            # A later one brings its own task, and the sweep sees to the clocks.
            return len(waiting) > 1
        return False
    known_until = horizon()
    if known_until is None or game.is_parked:
        return False
    is_time = (
        ringing_clocks(known_until).filter(seat__game=game).exists()
        or closing_motions(known_until).filter(game=game).exists()
    )
    return is_time and _sit_or_park(game.pk, lambda at: keep_time(at, known_until), may_think)


def _process(game: Game, submission: Submission, may_think: bool) -> None:
    def claim() -> None:
        queued = Submission.objects.filter(pk=submission.pk, outcome=Submission.Outcome.QUEUED)
        if not queued.update(
            outcome=submission.outcome,
            detail=submission.detail,
            answer=submission.answer,
            processed_at=timezone.now(),
        ):
            raise Conflict

    def work(sitting: Sitting) -> None:
        sitting.effects.append(claim)
        take_submission(sitting, submission)
        if submission.channel == Submission.Channel.API:
            submission.answer = answer_to(sitting, submission)

    try:
        count_attempt(submission)
        _sit(game, work, may_think)
        facts = {"submission": submission.pk, "game": game.pk, "step": game.step}
        log.info("Submission %s", submission.outcome, extra=facts)
    except _NO_FAULTS:
        Submission.objects.filter(pk=submission.pk).update(attempts=submission.attempts)
        raise
    except Exception as error:
        park_submission(submission, error)


def _play_bot(sitting: Sitting, *, use_defaults: bool = False) -> None:
    table = sitting.table
    if not sitting.people and table.match.state.progress.round > _MOST_ROUNDS_FOR_BOTS_ALONE:
        sitting.game.ended_early = "Only bots were left, and they did not bring it to an end."
    for seat in sitting.bots_to_move()[:1]:
        if use_defaults:
            table.play_out(seat, "the bot found no order", use_bot=False)
        else:
            table.play_bot(seat, caretaker if sitting.seats[seat].has_quit else None)


def _sit(game: Game, work: Callable[[Sitting], None], may_think: bool = True) -> None:
    with time_limit():
        sitting = Sitting(game)
        sitting.table.may_think = may_think
        work(sitting)
        changes = prepare(sitting)
    commit(sitting, changes)


def _sit_or_park(game_id: int, work: Callable[[Sitting], None], may_think: bool = True) -> bool:
    game = Game.objects.get(pk=game_id)
    try:
        _sit(game, work, may_think)
    except _NO_FAULTS:
        raise
    except Exception as error:
        park_game(game, error)
    return True
