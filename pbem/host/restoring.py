"""Puts a backup in the place of the site's data, and sets its games going again."""

from pathlib import Path

from django.db import transaction
from django.db.models import F, Max, Model
from django.utils import timezone

from gameengine.core.dice import commitment
from pbem.accounts.models import Account, Address
from pbem.games.models import Game, Invitation, Seat
from pbem.games.restarting import plan_restart
from pbem.host.backups import opened_backup, replace_all_tables, skip_ids
from pbem.mail.models import Letter
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns.models import Clock
from pbem.turns.unreported import Unreported

# Reply addresses and mailed links name these by id, so an id from the lost time must never return.
_NAMED_IN_MAIL = (Letter, Address, Invitation)
# More than a site can have used since a backup.
_IDS_SINCE, _VERSIONS_SINCE = 100_000_000, 1_000_000


def restore(path: Path, *, may_replace: bool, keeps_dice: bool) -> int:
    """Returns how many running games got a new seed."""
    if not may_replace and (Game.objects.exists() or Account.objects.exists()):
        raise Problem("This site has accounts or games. To give them up, add --replace.")
    with opened_backup(path), transaction.atomic():
        last_live = {model: _last_id(model) for model in _NAMED_IN_MAIL}
        replace_all_tables()
        for model, last in last_live.items():
            skip_ids(model, max(last, _last_id(model)) + _IDS_SINCE)
        # Voids whatever a worker has begun on the games as they were.
        Game.objects.update(version=F("version") + _VERSIONS_SINCE)
        Letter.objects.filter(state=Letter.State.QUEUED).update(next_attempt_at=timezone.now())
        running = Game.objects.filter(status=Game.Status.RUNNING, step__gte=0)
        reseeded = [] if keeps_dice else list(running)
        for game in reseeded:
            _commit_to_new_dice(game)
        enqueue("sweep")
    return len(reseeded)


def _last_id(model: type[Model]) -> int:
    return model._base_manager.aggregate(last=Max("pk"))["last"] or 0


def _commit_to_new_dice(game: Game) -> None:
    """Players may have seen rolls and draws that came after the backup."""
    plan_restart(game, game.step if game.restart_from is None else game.restart_from)
    game.needs_worker = True
    game.save()
    Clock.objects.filter(seat__game=game).delete()
    notice = (
        "**The host has restored this game from a backup.** Whatever happened after this position "
        "is undone, and replies to earlier reports no longer count. The SHA-256 of the new dice "
        f"seed is `{commitment(game.seed)}`."
    )
    for seat in game.seats.filter(is_current=True, holder=Seat.Holder.PERSON):
        unreported = Unreported.load(seat.unreported)
        unreported.notices, unreported.is_due = [*unreported.notices, notice], True
        seat.unreported = unreported.store()
        seat.save(update_fields=["unreported"])
