"""C3, G: the Market, research and the librarian."""

from gameengine.core.dice import Dice
from gameengine.core.refusals import Refusal
from gameengine.games.interstellar.components import Components
from gameengine.games.interstellar.rules import nuggets, slots
from gameengine.games.interstellar.rules.choices import own_first, pick
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import SUPPLY, Board, Column, GameTurn, Position

DRAW = "market"


def new_column(parts: Components, shape: str, dice: Dice) -> Column:
    deck = sorted(c.id for c in parts.cards.values() if c.shape == shape and not c.is_agenda)
    column = Column([""] * len(parts.market_stress), unseen=deck)
    refill(column, dice)
    return column


def refill(column: Column, dice: Dice) -> None:
    """D7f to D7h."""
    cards = [card for card in (*column.rows, column.top) if card]
    while len(cards) <= len(column.rows) and (column.unseen or column.bottom):
        if column.unseen:
            cards.append(column.unseen.pop(dice.roll(DRAW, len(column.unseen)) - 1))
        else:
            cards.append(column.bottom.pop(0))
    *column.rows, column.top = cards + [""] * (len(column.rows) + 1 - len(cards))


def on_offer(board: Board) -> dict[str, int]:
    """Each Market card with its row, the free row first."""
    cards = [(c, n) for column in board.market.values() for n, c in enumerate(column.rows) if c]
    return dict(sorted(cards, key=lambda item: item[1]))


def creative_stress(game: Position, card: str) -> int:
    return game.rules.components.market_stress[on_offer(game.public)[card]]


def is_augmented(board: Board, ideology: str, shape: str) -> bool:
    """Domesticated Goo acts as an Augmentation (B9f)."""
    playmat = board.playmats[ideology]
    return shape in playmat.augmentations or shape in playmat.goo


def research_fault(game: Position, ideology: str, card: str) -> Refusal | None:
    row, name = game.rules.components.cards[card], game.rules.name
    if row.is_foolhardy:
        if not nuggets.unflipped(game.public):
            return Refusal(f"{row.name} needs a facedown Nugget outside the Cosmos.", "G1b")
    elif row.research and not is_augmented(game.public, ideology, row.research):
        lack = f"{name(ideology)} needs the {row.research} Augmentation"
        return Refusal(f"{lack} to research {row.name}.", "G1a")
    if not slots.destinations(game, ideology):
        return Refusal(f"No Slot has space for {row.name}.", "G1d")
    return None


def research(turn: GameTurn, ideology: str, card: str, *, is_free: bool = False) -> None:
    """Brings a Market card, or the Commander's Agenda, into a Slot."""
    board, name = turn.public, turn.rules.name
    stress = 0
    if card in on_offer(board):
        stress = 0 if is_free else creative_stress(turn, card)
        _take(turn, card)
    board.playmats[ideology].stress += stress
    playmat = pick(turn, "playmat", ideology, slots.destinations(turn, ideology))
    slots.place(turn, card, ideology, playmat)
    text = f"{name(ideology)} researches {name(card)}"
    text += f" into {name(playmat)}'s Playmat" * (playmat != ideology)
    text += f" for {stress} Stress" * bool(stress)
    is_news = turn.rules.components.cards[card].earthware and card not in board.broadcast_cards
    if is_news and (dome := pick(turn, "dome", ideology, spare_domes(board, ideology))):
        board.domes[dome] = card
        text += f", and puts {name(dome)}'s radio dome on it"
    tell(turn, "researched", f"{text}.", seat=board.playmats[ideology].seat, card=card)


def shelve(turn: GameTurn, ideology: str, card: str) -> None:
    _take(turn, card).bottom.append(card)
    name = turn.rules.name
    tell(turn, "shelved", f"{name(ideology)}'s Avatar shelves {name(card)}.", card=card)


def spare_domes(board: Board, ideology: str) -> list[str]:
    return own_first(board, ideology, (key for key, at in board.domes.items() if at == SUPPLY))


def _take(turn: GameTurn, card: str) -> Column:
    column = turn.public.market[turn.rules.components.cards[card].shape]
    column.rows[column.rows.index(card)] = ""
    return column
