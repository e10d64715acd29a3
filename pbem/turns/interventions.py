"""Changes to a game that no order makes: those of a vote, a moderator or a league."""

import secrets
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from gameengine.core.desk import Desk
from gameengine.core.dice import commitment
from gameengine.core.restart import restart
from gameengine.core.seats import who
from pbem.accounts.models import new_secret
from pbem.games.models import Seat, names_at
from pbem.turns.clocks import rewind
from pbem.turns.models import OPEN_OUTCOMES, Clock, Motion, Pause
from pbem.turns.sitting import Conflict, Sitting


def require_no_orders_waiting(sitting: Sitting) -> None:
    """For whatever time brings about: an order that came in time goes first."""

    def check() -> None:
        if sitting.game.submissions.filter(outcome__in=OPEN_OUTCOMES).exists():
            raise Conflict

    sitting.effects.append(check)


def pause_clocks(sitting: Sitting, length: timedelta, reason: Pause.Reason) -> None:
    """It replaces any pause of the same kind, so a length of nothing resumes play."""
    game = sitting.game
    replaced = {reason, Pause.Reason.VOTE}

    def pause() -> None:
        now = timezone.now()
        game.pauses.filter(reason__in=replaced, ends_at__gt=now).update(ends_at=now)
        if length:
            game.pauses.create(reason=reason, starts_at=now, ends_at=now + length)
        rewind(Clock.objects.filter(seat__game=game))

    sitting.effects.append(pause)


def extend_clocks(sitting: Sitting, length: timedelta) -> None:
    clocks = Clock.objects.filter(seat__game=sitting.game)
    sitting.effects.append(lambda: clocks.update(allowance=F("allowance") + length))
    sitting.effects.append(lambda: rewind(clocks))


def shorten_bank(sitting: Sitting, seat: Seat, length: timedelta) -> None:
    seat.bank = max(seat.bank - length, timedelta())
    clocks = Clock.objects.filter(seat=seat, is_quick=False)
    sitting.effects.append(lambda: clocks.update(bank=seat.bank))
    sitting.effects.append(lambda: rewind(clocks))


def hand_to_bot(sitting: Sitting, seat: Seat, *, is_offered: bool) -> None:
    """The player's reply addresses, standing orders and plans end here."""
    seat.holder, seat.secret, seat.is_offered = Seat.Holder.BOT, new_secret(), is_offered
    sitting.table.desks[seat.number] = Desk()
    sitting.table.names = names_at(sitting.seats)


def remove_player(sitting: Sitting, seat_id: int, *, is_offered: bool) -> None:
    for seat in sitting.people:
        if seat.pk == seat_id and sitting.pending():
            text = f"{who(seat.number)} has been taken out of the game. A caretaker plays on."
            sitting.announce(text, at_once=False, besides=seat)
            hand_to_bot(sitting, seat, is_offered=is_offered)


def roll_back(sitting: Sitting, number: int) -> None:
    """A new step goes on from an old one. Standing orders stay, and plans do not."""
    game, table = sitting.game, sitting.table
    game.earlier_seeds, game.seed = game.seeds, secrets.token_hex(16)
    snapshot = bytes(game.steps.get(number=number).link.snapshot)
    match, first = restart(table.match.rules, snapshot, number, game.seed)
    desks = [Desk(standing=desk.standing, numbered=desk.numbered) for desk in table.desks]
    sitting.lay_table(match, desks, [first])
    for seat in sitting.seats:
        seat.last_turn_played = 0
        sitting.restart_clock(seat)
    sitting.motion = None
    sitting.effects.append(Motion.objects.filter(game=game).delete)
    sitting.announce(
        "Replies to earlier reports no longer count, and plans are dropped. "
        f"The SHA-256 of the new dice seed is `{commitment(game.seed)}`.",
        at_once=True,
    )
