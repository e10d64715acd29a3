"""What happened. Events carry their own words, so that history stays readable as rules change."""

from enum import StrEnum

import msgspec

EVERYONE = None
Fact = str | int | bool | None | list[str | int]


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    # A sentence of markdown that names seats with `who`. Replays compare everything but this.
    text: str
    # The seats that may see it, or EVERYONE.
    to: tuple[int, ...] | None
    turn: int
    facts: dict[str, Fact] = {}

    def is_for(self, seat: int | None) -> bool:
        return self.to is EVERYONE or seat in self.to


class Author(StrEnum):
    PLAYER = "player"
    STANDING_ORDER = "standing order"
    PLAN = "plan"
    BOT = "bot"
    DEFAULT = "default"
    SET_UP = "set-up"


class Entry(msgspec.Struct, omit_defaults=True):
    """One order that took effect. Until the game ends, only its own seat may see its text."""

    seat: int | None
    order: str
    turn: int
    events: list[Event]
    by: Author = Author.PLAYER
    # Why the server acted for the player.
    why: str = ""
    # For `undo`: how many of the orders before it were taken back.
    undoes: int = 0
