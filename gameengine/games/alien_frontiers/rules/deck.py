"""The alien tech cards: the deck, the display and what a player may claim."""

from collections import Counter

from gameengine.core.events import EVERYONE
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.components import CARDS_ON_DISPLAY
from gameengine.games.alien_frontiers.rules import points
from gameengine.games.alien_frontiers.state import Board, GameTurn, GameView, Position

CLAIM_TOTAL = 8
SHUFFLE = "tech"


def listed(cards: list[str], last: str = "and") -> str:
    return join_with([NAMES[card] for card in cards], last)


def unseen(at: Position) -> list[str]:
    """The cards of the deck, in alphabetical order."""
    board = at.public
    held = [card for player in board.players for card in player.tech]
    seen = board.display + board.discards + board.removed + held
    return sorted((Counter(at.rules.components.deck) - Counter(seen)).elements())


def top(turn: GameTurn, wanted: int) -> list[str]:
    """The top cards, left in place. If the deck is too thin, the discards are shuffled under it."""
    board, decks = turn.public, turn.hidden
    if len(decks.tech) < wanted and board.discards:
        decks.tech, board.discards = decks.tech + turn.dice.shuffled(SHUFFLE, board.discards), []
        turn.emit("reshuffled", "The discards are shuffled into a new deck.", to=EVERYONE)
    return decks.tech[:wanted]


def draw(turn: GameTurn) -> str | None:
    if not top(turn, 1):
        return None
    forget_top(turn.public, SHUFFLE)
    return turn.hidden.tech.pop(0)


def forget_top(board: Board, pile: str) -> None:
    if (seen := board.scouted.pop(pile, 0)) > 1:
        board.scouted[pile] = seen - 1


def fill_display(turn: GameTurn) -> None:
    board = turn.public
    drawn: list[str] = []
    while len(board.display) + len(drawn) < CARDS_ON_DISPLAY and (card := draw(turn)):
        drawn.append(card)
    if drawn:
        board.display += drawn
        turn.emit("displayed", f"New on display: {listed(drawn)}.", to=EVERYONE, cards=[*drawn])


def cycle(turn: GameTurn) -> None:
    board = turn.public
    board.discards, board.display = board.discards + board.display, []
    fill_display(turn)


def receive(turn: GameTurn, card: str) -> str:
    """Gives the acting seat a card, or discards a double. Returns words for the latter."""
    held = turn.public.players[turn.seat].tech
    if card in held:
        turn.public.discards.append(card)
        return " and discards it as a double"
    held.append(card)
    points.note(turn, "tech", card)
    return ""


def take_displayed(turn: GameTurn, card: str) -> None:
    turn.public.display.remove(card)
    receive(turn, card)
    fill_display(turn)


def take_from(turn: GameTurn, seat: int, card: str, *, is_raided: bool = False) -> None:
    points.CARD_LEAVES.fire(turn, seat, card, is_raided)
    turn.public.players[seat].tech.remove(card)


def discard(turn: GameTurn, seat: int, card: str) -> None:
    take_from(turn, seat, card)
    turn.public.cargo.pop(card, None)
    turn.public.discards.append(card)


def claimable(view: GameView) -> list[str]:
    return earned(view.public, view.me)


def earned(board: Board, seat: int) -> list[str]:
    if board.tally.artifact_total < CLAIM_TOTAL and not board.tally.free_claims:
        return []
    held = board.players[seat].tech
    return [card for card in dict.fromkeys(board.display) if card not in held]
