"""Tells orders from the other lines of a mail, with a game or without."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from gameengine.core.common import Help, Status
from gameengine.core.game import installed_games
from gameengine.core.message import MessageReader
from gameengine.core.orderbook import OrderBook
from gameengine.core.orders import Request, order
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.setups import rulesets_with_every_order
from gameengine.core.table import book_with
from pbem.games.history import rules_of
from pbem.games.models import Game, names_at
from pbem.mail.reading import Reply, read_reply
from pbem.turns.site_lines import ERRANDS, SITE_LINES


@order("confirm|accept|yes|join [please|thanks]", example="confirm")
@dataclass(frozen=True)
class Agree(Request):
    """Says yes to the invitation or question that you are answering."""


@order("decline|no [thanks]", example="decline")
@dataclass(frozen=True)
class Decline(Request):
    """Says no to it."""


DESK_READER = MessageReader(OrderBook([*ERRANDS, Agree, Decline, Help, Status], None), {}, ())


@dataclass(frozen=True)
class Grammar:
    readers: tuple[MessageReader, ...]

    def is_order(self, line: str) -> bool:
        return any(reader.looks_like_order(line) for reader in self.readers)

    def is_exact(self, line: str) -> bool:
        return any(reader.reads_exactly(line) for reader in self.readers)

    def read(self, raw: bytes, sent: Sequence[str] = ()) -> Reply:
        return read_reply(raw, self.is_order, sent, self.is_exact)


def grammar_of(game: Game) -> Grammar:
    seats = game.current_seats()
    return Grammar((_reader(rules_of(game, len(seats)), names_at(seats).handles),))


@cache
def grammar_of_any_game() -> Grammar:
    games = installed_games().values()
    return Grammar(tuple(_reader(r, ()) for game in games for r in rulesets_with_every_order(game)))


def grammar_of_any_mail() -> Grammar:
    return Grammar((DESK_READER, *grammar_of_any_game().readers))


def _reader(rules: AnyRuleset, handles: tuple[str, ...]) -> MessageReader:
    return MessageReader(book_with(rules, cast(Any, SITE_LINES)), rules.topics, handles)
