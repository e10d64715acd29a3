"""Creates games."""

import secrets
from collections.abc import Mapping, Sequence

from django.db import transaction

from gameengine.core.game import find_game
from gameengine.core.options import read_options
from gameengine.core.packs import Packs
from pbem.accounts.models import Account, Address
from pbem.accounts.people import address_for, read_email, require_good_standing, verify
from pbem.games.joining import invite, start_if_full
from pbem.games.models import Game, Seat
from pbem.games.shelf import HostShelf, store_pack
from pbem.games.terms import take_terms
from pbem.mail.outbox import check_invitation_limit
from pbem.problems import Problem

BOT, OPEN = "bot", "open"


def create_game(
    creator: Account, kind: str, others: Sequence[str], options: Mapping[str, str]
) -> Game:
    """`others` are addresses to invite, `bot`, or `open` for a seat that anyone may take."""
    game = planned(kind, 1 + len(others), options)
    return gather(game, creator, others)


def gather(game: Game, creator: Account, others: Sequence[str], place: int | None = None) -> Game:
    """Saves a planned game and seats its players. Without the creator's `place`, lots are drawn."""
    require_good_standing(creator)
    game.creator = creator
    guests = [other.strip().lower() for other in others]
    if game.is_private and OPEN in guests:
        raise Problem("A private game cannot have open seats. Invite people by address.")
    with transaction.atomic():
        addresses = _addresses(guests, seated=[creator])
        check_invitation_limit(creator, len(addresses))
        game.save()
        seats = [_seat(guest, addresses, Seat.Holder.INVITED) for guest in guests]
        seats.insert(place or 0, Seat(holder=Seat.Holder.PERSON, account=creator))
        # Whoever starts a game with friends should not always move first in it.
        if place is None and any(guest != BOT for guest in guests):
            secrets.SystemRandom().shuffle(seats)
        _fill(game, seats)
        for address in addresses.values():
            invite(game, creator, address)
        start_if_full(game)
    return game


def start_game(
    kind: str, players: Sequence[str], options: Mapping[str, str], seed: str | None = None
) -> Game:
    """The host's way: seats in the order given, nobody is asked, and the addresses are trusted."""
    game = planned(kind, len(players), options)
    if seed is not None:
        if not 0 < len(seed) <= 200:
            raise Problem("A seed has 1 to 200 characters.")
        game.seed, game.seed_was_chosen = seed, True
    seated = [p.strip().lower() if p.strip().lower() == BOT else read_email(p) for p in players]
    with transaction.atomic():
        addresses = _addresses(seated, seated=[])
        for address in addresses.values():
            verify(address)
        game.save()
        _fill(game, [_seat(player, addresses, Seat.Holder.PERSON) for player in seated])
        start_if_full(game)
    return game


def planned(
    kind: str, players: int, options: Mapping[str, str], brought: Packs | None = None
) -> Game:
    """`brought` are packs from an earlier game, which take the place of the chosen ones."""
    game_type = find_game(kind)
    game = Game(kind=kind, seed=secrets.token_hex(16))
    own, packs = HostShelf(game_type).take_packs(take_terms(game, options))
    packs |= brought or {}
    game.options = read_options(game_type.options, own)
    game_type.ruleset(players, game.options, packs)
    game.packs = {slot: store_pack(pack) for slot, pack in packs.items()}
    return game


def _addresses(players: Sequence[str], seated: list[Account]) -> dict[str, Address]:
    addresses = {}
    for player in players:
        if player not in (BOT, OPEN):
            addresses[player] = address_for(player)
            if addresses[player].account in seated:
                raise Problem(f"{player} would have two seats.")
            seated.append(addresses[player].account)
    return addresses


def _seat(player: str, addresses: dict[str, Address], holder: Seat.Holder) -> Seat:
    if player in addresses:
        return Seat(holder=holder, account=addresses[player].account)
    return Seat(holder=Seat.Holder.BOT if player == BOT else Seat.Holder.OPEN)


def _fill(game: Game, seats: list[Seat]) -> None:
    for number, seat in enumerate(seats):
        seat.game, seat.number, seat.bank = game, number, game.time_bank
    Seat.objects.bulk_create(seats)
