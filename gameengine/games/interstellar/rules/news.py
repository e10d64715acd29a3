"""Tells the players what happens."""

from collections.abc import Iterable

from gameengine.core.events import EVERYONE, Fact
from gameengine.core.words import join_with
from gameengine.games.interstellar.state import GameTurn, Position


def tell(turn: GameTurn, kind: str, text: str, **facts: Fact) -> None:
    turn.emit(kind, text[0].upper() + text[1:], to=EVERYONE, **facts)


def whisper(turn: GameTurn, seat: int, kind: str, text: str, **facts: Fact) -> None:
    turn.emit(kind, text, to=(seat,), **facts)


def all_named(game: Position, things: Iterable[str], last: str = "and") -> str:
    return join_with([game.rules.name(thing) for thing in things], last)


def worker_name(game: Position, ideology: str) -> str:
    name, worker = game.rules.name, game.public.playmats[ideology].worker
    return f"{name(worker)} ({name(ideology)})" if worker else f"{name(ideology)}'s Avatar"
