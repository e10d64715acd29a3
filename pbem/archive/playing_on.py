"""Starts a new game from a step of a finished one."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from gameengine.core.dice import commitment
from gameengine.core.records import read_step
from pbem.accounts.models import Account
from pbem.archive.replay import Moment, has_no_secrets
from pbem.games.creating import gather
from pbem.games.models import Game
from pbem.games.restarting import plan_restart
from pbem.games.terms import take_terms
from pbem.problems import Problem

ME = "me"
# Each one copies a game's history.
MOST_A_DAY = 30


def play_on(
    account: Account, moment: Moment, players: Sequence[str], terms: Mapping[str, str]
) -> Game:
    """`players` says by seat who takes it: `me`, `bot`, `open` or an address to invite."""
    source, number = moment.game, moment.step.number
    seated = [player.strip().lower() for player in players]
    _check(account, moment, seated)
    promised = read_step(moment.step.link.body).commitment
    *earlier, seed = source.seeds[: list(map(commitment, source.seeds)).index(promised) + 1]
    game = Game(kind=source.kind, options=source.options, packs=source.packs)
    game.origin, game.origin_step = source, number
    game.seed, game.earlier_seeds, game.seed_was_chosen = seed, earlier, source.seed_was_chosen
    if unknown := take_terms(game, terms):
        raise Problem(f"{next(iter(unknown))!r} cannot be changed: the game keeps its options.")
    # Its first steps are the private game's.
    game.is_private |= source.is_private
    plan_restart(game, number)
    history = list(source.steps.filter(number__lte=number))
    with transaction.atomic():
        gather(game, account, [player for player in seated if player != ME], seated.index(ME))
        game.seats.update(reported_step=number - 1)
        for step in history:
            step.pk, step.game = None, game
        game.steps.bulk_create(history)
    return game


def _check(account: Account, moment: Moment, seated: list[str]) -> None:
    if not has_no_secrets(moment.game):
        raise Problem(f"{moment.game} still has secrets.")
    if not moment.match.pending():
        raise Problem("The game is over at this step. Choose an earlier one.")
    if len(seated) != len(moment.seats):
        raise Problem(f"This game has {len(moment.seats)} seats, so name a player for each.")
    if seated.count(ME) != 1:
        raise Problem(f"Write {ME!r} for exactly one seat.")
    today = Game.objects.filter(creator=account, created_at__gt=timezone.now() - timedelta(days=1))
    if today.exclude(origin_step=None).count() >= MOST_A_DAY:
        raise Problem(f"You can play on from {MOST_A_DAY} positions a day.")
