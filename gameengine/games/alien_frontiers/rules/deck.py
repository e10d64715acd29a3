"""The alien tech cards: the deck, the display and what a player may claim."""

from collections import Counter

from gameengine.core.events import EVERYONE
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.components import CARDS_ON_DISPLAY
from gameengine.games.alien_frontiers.state import Board, GameTurn, GameView, Position

CLAIM_TOTAL = 8
SHUFFLE = "tech"


def listed(cards: list[str], last: str = "and") -> str:
    return join_with([NAMES[card] for card in cards], last)


def unseen(at: Position) -> list[str]:
    """The cards of the deck, in alphabetical order."""
    board = at.public
    seen = board.display + board.discards + [card for p in board.players for card in p.tech]
    return sorted((Counter(at.rules.components.deck) - Counter(seen)).elements())


def fill_display(turn: GameTurn) -> None:
    board = turn.public
    drawn: list[str] = []
    while len(board.display) + len(drawn) < CARDS_ON_DISPLAY:
        decks = turn.hidden
        if not decks.tech:
            if not board.discards:
                break
            decks.tech, board.discards = turn.dice.shuffled(SHUFFLE, board.discards), []
            turn.emit("reshuffled", "The discards are shuffled into a new deck.", to=EVERYONE)
        drawn.append(decks.tech.pop(0))
    if drawn:
        board.display += drawn
        turn.emit("displayed", f"New on display: {listed(drawn)}.", to=EVERYONE, cards=[*drawn])


def discard(board: Board, seat: int, card: str) -> None:
    board.players[seat].tech.remove(card)
    board.discards.append(card)


def claimable(view: GameView) -> list[str]:
    return earned(view.public, view.me)


def earned(board: Board, seat: int) -> list[str]:
    if board.tally.artifact_total < CLAIM_TOTAL:
        return []
    held = board.players[seat].tech
    return [card for card in dict.fromkeys(board.display) if card not in held]
