"""Starts the next part of a campaign from what a finished game hands over."""

from collections.abc import Mapping

from django.db import transaction

from gameengine.core.game import installed_games
from gameengine.core.handover import HANDOVER, Handover
from gameengine.core.match import Match
from gameengine.core.words import join_with
from pbem.accounts.models import Account
from pbem.games.creating import BOT, gather, planned
from pbem.games.history import match_at
from pbem.games.joining import lock
from pbem.games.models import Game, Seat
from pbem.games.shelf import load_pack
from pbem.games.terms import TERM_FIELDS
from pbem.problems import Problem


def handovers_of(game: Game, match: Match | None = None) -> list[Handover]:
    """`match` is the game's last position, if the caller has it."""
    if game.status != Game.Status.FINISHED or game.is_sealed:
        return []
    match = match or match_at(game, game.steps.get(number=game.step), len(game.current_seats()))
    offered = [] if match.pending() else match.rules.handovers(match.view(None))
    return [handover for handover in offered if handover.game in installed_games()]


def line_for(game: Game, handover: Handover) -> str:
    return f"new game after {game.pk} {handover.key}"


@transaction.atomic
def go_on(account: Account, game_id: int, key: str, options: Mapping[str, str]) -> Game:
    """The others who go on are invited, and a bot takes each seat that has no player."""
    if not Seat.objects.filter(game=game_id, account=account, is_current=True).exists():
        raise Problem(f"You did not play game {game_id}.")
    before = lock(game_id)
    handover, seats = _chosen(before, key), before.current_seats()
    crew = [seats[number].person for number in handover.seats]
    if account not in crew:
        names = join_with([seats[number].name for number in handover.seats])
        raise Problem(f"That part of the campaign is for {names}.")
    under_way = before.sequels.filter(status__in=(Game.Status.GATHERING, Game.Status.RUNNING))
    if twin := under_way.filter(kind=handover.game, seats__account=account).first():
        raise Problem(f"The campaign already goes on in {twin}.")
    game = _next_part(before, handover, options)
    others = [_address_of(person) for person in crew if person != account]
    return gather(game, account, others, crew.index(account))


def _chosen(game: Game, key: str) -> Handover:
    offered = {handover.key: handover for handover in handovers_of(game)}
    if not offered:
        raise Problem(f"{game} hands nothing over to another game.")
    if key not in offered:
        lines = join_with([line_for(game, handover) for handover in offered.values()], "or")
        raise Problem(f"Say how the campaign goes on: {lines}")
    return offered[key]


def _next_part(before: Game, handover: Handover, options: Mapping[str, str]) -> Game:
    kept = before.packs if before.kind == handover.game else {}
    packs = {slot: load_pack(digest) for slot, digest in kept.items()} | {HANDOVER: handover.tables}
    game = planned(handover.game, len(handover.seats), {**options, **handover.options}, packs)
    game.prequel = before
    for name, field in TERM_FIELDS.items():
        if name not in options:
            setattr(game, field, getattr(before, field))
    game.quick_time = min(game.quick_time, game.turn_time)
    # Its starting position tells how the private game ended.
    game.is_private |= before.is_private
    return game


def _address_of(person: Account | None) -> str:
    address = person.mailing_address() if person and person.is_active else None
    return address.email if address else BOT
