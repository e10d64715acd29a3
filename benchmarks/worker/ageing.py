"""Makes a game old, and a site large, without waiting for either."""

from typing import Any

import msgspec

from benchmarks.worker.scripts import PLAYERS, Replay
from gameengine.core.records import seal
from pbem.accounts.models import Account
from pbem.games.history import seen_by
from pbem.games.models import Game, Seat, Step
from pbem.mail.models import Letter
from pbem.turns.models import Clock, Submission
from pbem.turns.sitting import Sitting

IDLE_TURN = ["income", "end"]


def copy_of(row: Any, **changes: Any) -> Any:
    fields = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return type(row)(**fields | changes)


def age(replay: Replay, steps: int) -> None:
    """The engine plays idle High Frontier turns, and each gets the rows that a real one has."""
    game = Game.objects.get(pk=replay.game.pk)
    sitting = Sitting(game)
    table, previous, added = sitting.table, sitting.last_hash, []
    for number in range(game.step + 1, steps + 1):
        table.entries, table.notices = [], []
        assert not table.receive(table.match.pending()[0].seat, IDLE_TURN).refused
        link = seal(table.match, table.entries, number, game.type.rules_version, previous)
        added.append(Step.of(game, number, link))
        previous = link.hash
    Step.objects.bulk_create(added, 200)
    Game.objects.filter(pk=game.pk).update(step=steps)
    game.seats.update(reported_step=steps)
    Clock.objects.filter(seat__game=game).delete()
    submission = Submission.objects.latest("pk")
    for seat in replay.seats:
        seen = msgspec.to_builtins(seen_by(game, table.match, seat.number))
        letter, turns = seat.letters.latest("pk"), range(steps // PLAYERS)
        Letter.objects.bulk_create((copy_of(letter, id=None, seen=seen) for _ in 2 * [*turns]), 200)
        own = {"id": None, "game_id": game.pk, "seat_id": seat.pk, "account_id": seat.account_id}
        Submission.objects.bulk_create(
            copy_of(submission, key=f"{seat.pk}.{n}", **own) for n in turns
        )
    first = table.match.pending()[0].seat
    replay.left = [((first + n) % PLAYERS, IDLE_TURN) for n in range(100)]


def crowd(model: Replay, games: int) -> None:
    """Fills the site up to this many running games, each with players, a step, mail and a clock."""
    game = Game.objects.get(pk=model.game.pk)
    more = games - Game.objects.filter(status=Game.Status.RUNNING).count()
    copies = Game.objects.bulk_create(copy_of(game, id=None) for _ in range(more))
    step, clock = game.steps.get(number=game.step), Clock.objects.get(seat__game=game)
    Step.objects.bulk_create((copy_of(step, id=None, game_id=c.pk) for c in copies), 500)
    for seat in game.current_seats():
        people = Account.objects.bulk_create(Account(name="Player") for _ in copies)
        seats = Seat.objects.bulk_create(
            copy_of(seat, id=None, game_id=copy.pk, account_id=person.pk)
            for copy, person in zip(copies, people, strict=True)
        )
        letter = seat.letters.latest("pk")
        Letter.objects.bulk_create(
            (copy_of(letter, id=None, seat_id=s.pk, account_id=s.account_id) for s in seats), 500
        )
        if seat.pk == clock.seat_id:
            Clock.objects.bulk_create(copy_of(clock, id=None, seat_id=s.pk) for s in seats)
