"""Taking a card from elsewhere in a deck than its top."""

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.decks import announce_top, draw
from gameengine.games.high_frontier.set_up import shown_faces


def cards_in(context: Context, name: str) -> list[str]:
    """In the order of the pack, so that it tells nothing of the deck's own."""
    deck = context.public.decks[name]
    placed = {face_of(context, face).front for face in shown_faces(context.public)}
    elsewhere = placed - {deck.top, *deck.under}
    return [face for face in context.rules.components.fronts(name) if face not in elsewhere]


def bottom_card(turn: Turn, name: str) -> str:
    deck = turn.public.decks[name]
    return [deck.top, *turn.hidden.decks[name], *deck.under][-1]


def pull_out(turn: Turn, face: str) -> None:
    name = face_of(turn, face).deck
    deck = turn.public.decks[name]
    if face == deck.top:
        draw(turn, name)
        announce_top(turn, name)
    elif face in deck.under:
        deck.under.remove(face)
    else:
        turn.hidden.decks[name].remove(face)
        deck.unseen -= 1
