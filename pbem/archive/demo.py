"""Lets bots play whole games straight into the archive."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from time import monotonic

from django.db import transaction
from django.utils import timezone

from gameengine.core.dice import Dice
from gameengine.core.game import Game as GameType
from gameengine.core.match import Match
from gameengine.core.records import Link, chain_root, seal
from gameengine.core.setups import covering_setups
from gameengine.core.table import Table
from pbem.archive.indexing import index_game
from pbem.games.creating import planned
from pbem.games.history import rules_of
from pbem.games.models import Game, Seat, Step

_OUT_OF_TIME = "The demo stopped it here, as its bots needed more time."


def demo_games(game_type: GameType, seconds: float, patience: float) -> Iterator[Game]:
    """Begins games while another would fit in `seconds`. None runs past `patience`."""
    started = monotonic()
    for played, (players, options) in enumerate(_tables(game_type), 1):
        yield play_bot_game(game_type.id, players, options, started + patience)
        if (monotonic() - started) * (1 + 1 / played) > seconds:
            return


def _tables(game_type: GameType) -> Iterator[tuple[int, dict[str, str]]]:
    """The smaller table sizes in turn. Every third game has other options."""
    sizes = cycle([size for size in game_type.players if size > 1][:3] or game_type.players)
    for varied in cycle(covering_setups(game_type) or [(game_type.players[-1], {})]):
        yield from ((next(sizes), {}), (next(sizes), {}), varied)


def play_bot_game(kind: str, players: int, options: Mapping[str, str], deadline: float) -> Game:
    """The same steps as the turn processor would store, without a transaction for each."""
    game = planned(kind, players, options)
    match, opening = Match.begin(rules_of(game, players), players, Dice(game.seed))
    table, links = Table(match), list[Link]()
    table.entries.append(opening)
    table.settle()
    previous = chain_root(kind, players, game.options, game.packs)
    while True:
        links.append(seal(match, table.entries, len(links), game.type.rules_version, previous))
        previous, table.entries, table.notices = links[-1].hash, [], []
        if not match.pending() or monotonic() > deadline:
            break
        table.play_bot(match.pending()[0].seat)
    game.status, game.step, game.finished_at = Game.Status.FINISHED, len(links) - 1, timezone.now()
    game.ended_early = _OUT_OF_TIME if match.pending() else ""
    result = match.rules.result(match.view(None))
    with transaction.atomic():
        game.save()
        Seat.objects.bulk_create(
            Seat(game=game, number=number, holder=Seat.Holder.BOT, rank=rank, score=score)
            for number, (rank, score) in enumerate(zip(result.ranks, result.scores, strict=True))
        )
        Step.objects.bulk_create(Step.of(game, n, link) for n, link in enumerate(links))
    index_game(game.pk)
    return game
