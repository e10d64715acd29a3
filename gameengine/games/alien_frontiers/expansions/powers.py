"""How a card of an expansion declares its powers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar, dataclass_transform

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.games.alien_frontiers.catalogue import ALL_CARDS, ASTEROIDS
from gameengine.games.alien_frontiers.orders.slots import only
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, Power
from gameengine.games.alien_frontiers.rules import points
from gameengine.games.alien_frontiers.state import GameTurn

# The orders that each card brings into a game.
POWERS: dict[str, list[type[Order]]] = {}

_PowerType = TypeVar("_PowerType", bound=type[Power])
_Loss = Callable[[GameTurn, int, bool], None]


@dataclass_transform(frozen_default=True)
def power(
    card: str, *tails: str, example: str = "", answers: str | tuple[str, ...] = TURN
) -> Callable[[_PowerType], _PowerType]:
    """Makes the class the order `use <card> <tail>` or `discard <card> <tail>`.

    Without a docstring of its own, its help is the catalogue's text."""

    def decorate(target: _PowerType) -> _PowerType:
        entry = ALL_CARDS[card]
        is_discard = issubclass(target, DiscardPower) or (card in ASTEROIDS and bool(entry.discard))
        verb = "discard" if is_discard else "use"
        text = f"Discards it to {entry.discard}" if is_discard else entry.effect
        text = text.format(fuel="Pay", price="its price", gain="goods", blank="fewer")
        target.__doc__ = target.__doc__ or f"{text[0].upper()}{text[1:]}."
        target.__annotations__["card"] = Annotated[str, only(card)]
        target.card = card
        verbs = "discard|use" if is_discard and card in ASTEROIDS else verb
        patterns = [f"{verbs} [the] {{card}} {tail}" for tail in tails or ("",)]
        shown = f"{verb} {entry.name.lower()} {example}".strip()
        order(*patterns, answers=answers, example=shown)(dataclass(frozen=True)(target))
        POWERS.setdefault(card, []).append(target)
        return target

    return decorate


def when_lost(card: str) -> Callable[[_Loss], _Loss]:
    """The function gets the turn, the holder, and whether a raider takes the card."""

    def register(function: _Loss) -> _Loss:
        @points.CARD_LEAVES.on(card)
        def on_any_card(turn: GameTurn, seat: int, lost: str, is_raided: bool) -> None:
            if lost == card:
                function(turn, seat, is_raided)

        return function

    return register
