"""A ship's patent decks. Each shows its top card."""

from gameengine.core.dice import Dice
from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import DECKS, deck_of
from gameengine.games.high_frontier.variants.starship.state import Deck

SHUFFLE = "shuffle"


def deal(cards: list[str], dice: Dice) -> tuple[Deck, list[str]]:
    """The deck as players see it, and its unseen cards from the top."""
    top, *rest = dice.shuffled(SHUFFLE, sorted(cards)) or [""]
    return Deck(top, sorted(rest)), rest


def take(trip: Voyage, face: str) -> str:
    """Takes a card from anywhere in its deck."""
    name = deck_of(trip.face(face))
    deck = trip.ship.decks[name]
    if face == deck.top and deck.unseen:
        deck.top = trip.turn.hidden.decks[trip.index][name].pop(0)
        deck.unseen.remove(deck.top)
    elif face == deck.top:
        deck.top = deck.under.pop(0) if deck.under else ""
    elif face in deck.under:
        deck.under.remove(face)
    else:
        deck.unseen.remove(face)
        trip.turn.hidden_unseen.decks[trip.index][name].remove(face)
    return face


def put_under(trip: Voyage, face: str) -> None:
    deck = trip.ship.decks[deck_of(trip.face(face))]
    if deck.top:
        deck.under.append(face)
    else:
        deck.top = face


def shuffle_below_top(trip: Voyage, name: str) -> None:
    deck = trip.ship.decks[name]
    deck.unseen, deck.under = sorted(deck.unseen + deck.under), []
    trip.turn.hidden.decks[trip.index][name] = trip.turn.dice.shuffled(SHUFFLE, deck.unseen)


def inspire(trip: Voyage, names: tuple[str, ...]) -> None:
    """Puts each deck's top card under it (M4.1)."""
    shown = []
    for name in dict.fromkeys(names):
        if top := trip.ship.decks[name].top:
            put_under(trip, take(trip, top))
            shown.append(trip.ship.decks[name].top)
    trip.tell("inspiration", f"Inspiration turns up {trip.names(shown)}.", cards=[*shown])


def check_not_empty(at: Aboard, names: tuple[str, ...], rule: str) -> None:
    for name in (name for name in DECKS if name in names):
        if not at.ship.decks[name].top:
            raise Refusal(f"The {name} deck is empty.", rule)
