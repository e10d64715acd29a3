"""Plays the patience one rocket at a time."""

from gameengine.core.orders import Order
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import REFINERY, ROBONAUT, THRUSTER
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.variants.mars_flotilla.inspection import able_robonauts, inspect
from gameengine.games.high_frontier.variants.mars_flotilla.orders import Finish, Place, rockets_of
from gameengine.games.high_frontier.variants.piles import cards_in


def next_order(view: View) -> Order:
    rockets, able = rockets_of(view), able_robonauts(view.rules.components)
    tops = [deck.top for deck in view.public.decks.values() if deck.top]
    numbered = [(n, rocket) for n, rocket in enumerate(rockets, 1) if set(rocket) & set(able)]
    heap = next((n for n, rocket in enumerate(rockets, 1) if not set(rocket) & set(able)), 0)
    for number, rocket in numbered:
        if useful := [top for top in tops if _helps(view, rocket, top)]:
            return Place(min(useful, key=lambda top: _wants(view, [*rocket, top])), number)
    for _, rocket in numbered:
        for top in tops if _wants(view, rocket) else ():
            deck = face_of(view, top).deck
            if deck != ROBONAUT and any(
                _helps(view, rocket, card) for card in cards_in(view, deck)
            ):
                return Place(top, heap)
    robonaut = view.public.decks[ROBONAUT].top
    if not robonaut:
        return Finish()
    if robonaut not in able:
        return Place(robonaut, heap)
    # It rides with another if it would work there, which saves cards for those that follow.
    berths = [(_wants(view, [*rocket, robonaut]), number) for number, rocket in numbered]
    wants, number = min(berths, default=(1, 0))
    return Place(robonaut, number if berths and (wants < 2 and _is_running_low(view)) else 0)


def _is_running_low(view: View) -> bool:
    decks = (name for name in view.rules.decks if name != ROBONAUT)
    return any(len(cards_in(view, name)) < (6 if name != THRUSTER else 4) for name in decks)


def _helps(view: View, rocket: list[str], card: str) -> bool:
    """A support that meets one need and brings another is a step forward too."""
    face, before = face_of(view, card), _wants(view, rocket)
    if face.deck == ROBONAUT or not before:
        return False
    brought = 0 if face.deck in (THRUSTER, REFINERY) else min(face.therms + len(face.requires), 1)
    return _wants(view, [*rocket, card]) - brought < before and (
        _wants(view, [*rocket, card]) < before
        or _faults(view, [*rocket, card]) != _faults(view, rocket)
    )


def _faults(view: View, rocket: list[str]) -> tuple[str, ...]:
    return inspect(view.rules, rocket).faults


def _wants(view: View, rocket: list[str]) -> int:
    """Every robonaut aboard is to work."""
    found, able = inspect(view.rules, rocket), able_robonauts(view.rules.components)
    return found.wants + len(set(rocket) & set(able) - found.prospectors)
