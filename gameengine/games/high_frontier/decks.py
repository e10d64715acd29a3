"""The patent decks. Everybody knows each top card, and the cards that were put underneath."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Turn, View


def _plural(deck: str) -> str:
    return f"{deck[:-1]}ies" if deck.endswith("y") else f"{deck}s"


DECK = Name("deck", lambda rules: {deck: (deck, _plural(deck)) for deck in rules.decks})


def need_a_card(view: View, deck: str, rule: str) -> None:
    if not view.public.decks[deck].top:
        raise Refusal(f"The {deck} deck is empty.", rule)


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
