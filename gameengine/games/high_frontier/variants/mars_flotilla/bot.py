"""Plays the patience one rocket at a time. Cards that are in the way go on a scrap heap."""

from gameengine.core.orders import Order
from gameengine.games.high_frontier.components.model import ROBONAUT
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.variants.mars_flotilla.inspection import able_robonauts, inspect
from gameengine.games.high_frontier.variants.mars_flotilla.orders import Finish, Place, rockets_of
from gameengine.games.high_frontier.variants.piles import cards_in

# It begins a new rocket only while each deck has so many cards.
_PLENTY = 7


def next_order(view: View) -> Order:
    rockets, able = dict(enumerate(rockets_of(view), 1)), set(able_robonauts(view.rules.components))
    manned = {number: rocket for number, rocket in rockets.items() if able & set(rocket)}
    heap = next((number for number in rockets if number not in manned), 0)
    decks = {name: deck.top for name, deck in view.public.decks.items() if name != ROBONAUT}
    for number, rocket in manned.items():
        if not (wants := _wants(view, rocket)):
            continue
        after = {top: _wants(view, [*rocket, top]) for top in decks.values() if top}
        if after and min(after.values()) < wants:
            return Place(min(after, key=after.__getitem__), number)
        for name, top in decks.items():
            if any(_wants(view, [*rocket, card]) < wants for card in cards_in(view, name)):
                return Place(top, heap)
    robonaut = view.public.decks[ROBONAUT].top
    if not robonaut:
        return Finish()
    if robonaut not in able:
        return Place(robonaut, heap)
    berths = [(_wants(view, [*rocket, robonaut]), number) for number, rocket in manned.items()]
    wants, number = min(berths, default=(_PLENTY, 0))
    has_plenty = all(len(cards_in(view, name)) >= _PLENTY for name in decks)
    return Place(robonaut, number * (not has_plenty and wants <= _wants(view, [robonaut])))


def _wants(view: View, rocket: list[str]) -> int:
    """Every robonaut aboard is to work."""
    found, able = inspect(view.rules, rocket), able_robonauts(view.rules.components)
    return found.wants + len(set(rocket) & set(able) - found.prospectors)
