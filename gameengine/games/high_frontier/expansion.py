"""What a module of this game can bring, beside the core's orders, topics and steps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gameengine.core.decisions import Decision
from gameengine.core.orders import Order
from gameengine.core.ruleset import Module
from gameengine.games.high_frontier.context import Turn, View


@dataclass(frozen=True)
class StackKind:
    id: str
    name: str
    # How many a player may have when their turn ends (E2).
    limit: int = 1
    has_tanks: bool = False
    moves: bool = False
    # False for one that only ever holds the card that it was made with (E5).
    takes_cargo: bool = True
    # The only space where it can be, if there is just one.
    fixed_at: str = ""
    # True for one that only its module makes and removes. It stays on the map with no cards.
    standing: bool = False
    # Whether it is built around one card, of the deck with the same id, which cannot leave it.
    dedicated: bool = False
    # Whether a deal can lend its use.
    lendable: bool = False


@dataclass(frozen=True)
class Interrupt:
    """What a kind of frame asks while it is on top. Both functions also get the frame."""

    decisions: Callable[[View, Any], list[Decision]]
    default: Callable[[View, Any], Order]


@dataclass(frozen=True)
class Expansion(Module):
    decks: tuple[str, ...] = ()
    # Kinds of card of which each player has the one in their colour, beside the crew.
    starting_cards: tuple[str, ...] = ()
    privileges: tuple[str, ...] = ()
    stacks: tuple[StackKind, ...] = ()
    interrupts: Mapping[type, Interrupt] = field(default_factory=dict)
    # Frames that ask nothing. When one comes to the top, it is popped and its function runs.
    sequels: Mapping[type, Callable[[Turn, Any], None]] = field(default_factory=dict)
    # Each raises `AssertionError` if a piece of this module is lost or a limit is broken.
    invariants: tuple[Callable[[View], None], ...] = ()
    # Each gives a part of the report's position as markdown, or nothing.
    sections: tuple[Callable[[View], str], ...] = ()
    # The same, for how the game is won. They come before all other sections.
    goals: tuple[Callable[[View], str], ...] = ()
