"""Tells orders from the other lines of a mail, with a game or without."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from gameengine.core.common import Help, Status
from gameengine.core.game import installed_games
from gameengine.core.message import MessageReader
from gameengine.core.orderbook import OrderBook
from gameengine.core.orders import Request, order
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.table import book_with
from pbem.games.history import rules_of
from pbem.games.models import Game, names_at
from pbem.turns.site_lines import ERRANDS, SITE_LINES


@order("confirm|accept|yes|join [please|thanks]", example="confirm")
@dataclass(frozen=True)
class Agree(Request):
    """Says yes to the invitation or question that you are answering."""


@order("decline|no [thanks]", example="decline")
@dataclass(frozen=True)
class Decline(Request):
    """Says no to it."""


DESK_BOOK = OrderBook([*ERRANDS, Agree, Decline, Help, Status], None)
DESK_READER = MessageReader(DESK_BOOK, {}, ())


def orders_of(game: Game) -> Callable[[str], bool]:
    seats = game.current_seats()
    return _reader(rules_of(game, len(seats)), names_at(seats).handles).looks_like_order


def is_order_in_some_game(line: str) -> bool:
    return any(reader.looks_like_order(line) for reader in reader_of_each_game())


def is_order_anywhere(line: str) -> bool:
    return DESK_READER.looks_like_order(line) or is_order_in_some_game(line)


def _reader(rules: AnyRuleset, handles: tuple[str, ...]) -> MessageReader:
    return MessageReader(book_with(rules, cast(Any, SITE_LINES)), rules.topics, handles)


@cache
def reader_of_each_game() -> list[MessageReader]:
    return [_reader(game.ruleset(game.players[-1]), ()) for game in installed_games().values()]
