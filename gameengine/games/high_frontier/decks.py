"""The patent decks. Everybody knows each top card, and the cards that were put underneath."""

from typing import TYPE_CHECKING

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.core.vocabulary import NameTable
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Turn, View

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier


def _plural(deck: str) -> str:
    return f"{deck[:-1]}ies" if deck.endswith("y") else f"{deck}s"


def _deck_names(rules: "HighFrontier") -> NameTable:
    cards = {face: rules.components.faces[face].name for face in _patents(rules)}
    return {**cards, **{deck: (deck, _plural(deck)) for deck in rules.decks}}


def _patents(rules: "HighFrontier") -> list[str]:
    return [face for deck in rules.decks for face in rules.components.fronts(deck)]


DECK = Name("deck", _deck_names)


def deck_to_draw(view: View, typed: str, rule: str) -> str:
    """The deck that an order names, by itself or by its top card."""
    name = typed if typed in view.public.decks else face_of(view, typed).deck
    if not (top := view.public.decks[name].top):
        raise Refusal(f"The {name} deck is empty.", rule)
    if typed not in (name, top):
        wanted = face_of(view, typed).name
        raise Refusal(f"The top {name} is {face_of(view, top).name}, not {wanted}.", rule)
    return name


def draw(turn: Turn, name: str) -> str:
    deck = turn.public.decks[name]
    drawn = deck.top
    if deck.unseen:
        deck.top, deck.unseen = turn.hidden.decks[name].pop(0), deck.unseen - 1
    else:
        deck.top = deck.under.pop(0) if deck.under else ""
    return drawn


def announce_top(turn: Turn, name: str) -> None:
    top = turn.public.decks[name].top
    text = f"The next {name} is {face_of(turn, top).name}." if top else f"No {name} is left."
    turn.emit("deck", text, to=EVERYONE, deck=name, top=top)


def put_under(turn: Turn, face: str) -> None:
    card = face_of(turn, face)
    deck = turn.public.decks[card.deck]
    if deck.top:
        deck.under.append(card.front)
    else:
        deck.top = card.front
