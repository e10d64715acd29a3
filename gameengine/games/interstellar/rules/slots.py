"""B6: the room on a Playmat, and the Workcells that fill it."""

from gameengine.games.interstellar.catalogue import JARS, LIFE_SUPPORT, SLOTS, shield_of
from gameengine.games.interstellar.rules.choices import own_first, pick
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import IN_SLOT, SUPPLY, Board, Cyborg, GameTurn, Position

CARDS_IN_A_SLOT = 2


def supports(ideology: str) -> tuple[str, str, str]:
    """The Blueprint without which each Slot is Busted (E4d)."""
    return JARS, LIFE_SUPPORT, shield_of(ideology)


def open_slots(board: Board, ideology: str) -> list[int]:
    return [n for n, needed in enumerate(supports(ideology)) if needed in board.ship.blueprints]


def lodger(board: Board, ideology: str) -> Cyborg | None:
    """The Ideology's Cyborg in a Slot, newborn or not."""
    for cyborg in board.cyborgs.values():
        if cyborg.place == IN_SLOT and cyborg.ideology == ideology:
            return cyborg
    return None


def card_slots(board: Board, ideology: str) -> list[int]:
    cyborg = lodger(board, ideology)
    return [n for n in open_slots(board, ideology) if cyborg is None or cyborg.slot != n]


def free_slots(board: Board, ideology: str) -> list[int]:
    """Those with space for a Workcell. A half-filled one comes first, to keep a bed free."""
    slots = board.playmats[ideology].slots
    free = [n for n in card_slots(board, ideology) if len(slots[n]) < CARDS_IN_A_SLOT]
    return sorted(free, key=lambda n: not slots[n])


def holder(board: Board, card: str) -> str:
    return next((key for key, playmat in board.playmats.items() if card in playmat.cards), "")


def in_play(board: Board) -> list[str]:
    return [card for playmat in board.playmats.values() for card in playmat.cards]


def workers_on(board: Board, cell: str) -> list[str]:
    return [ideology for ideology, playmat in board.playmats.items() if playmat.cell == cell]


def worth(game: Position, card: str) -> int:
    row = game.rules.components.cards[card]
    return row.points_x + row.points_o


def trashable(game: Position, ideology: str) -> list[str]:
    """B6b: the Ideology's Workcells with no Worker or dome on them, the least worth first."""
    board = game.public
    cards = board.playmats[ideology].cards
    bare = [c for c in cards if not workers_on(board, c) and c not in board.domes.values()]
    return sorted(bare, key=lambda card: worth(game, card))


def destinations(game: Position, ideology: str) -> list[str]:
    """The Playmats on which this Ideology can put a Workcell. It may trash only its own."""
    board = game.public
    free = own_first(board, ideology, (key for key in board.playmats if free_slots(board, key)))
    return free + [ideology] * (ideology not in free and bool(trashable(game, ideology)))


def other_slots(board: Board, card: str, ideology: str) -> list[int]:
    """The free Slots of a Playmat that do not hold this Workcell already."""
    return [n for n in free_slots(board, ideology) if card not in board.playmats[ideology].slots[n]]


def place(turn: GameTurn, card: str, by: str, ideology: str) -> str:
    """Returns the name of the Slot."""
    board = turn.public
    if not free_slots(board, ideology):
        trash(turn, pick(turn, "trash", ideology, trashable(turn, ideology)))
    slot = pick(turn, "slot", by, (SLOTS[n] for n in other_slots(board, card, ideology)))
    if holder(board, card):
        _lift(board, card)
    board.playmats[ideology].slots[SLOTS.index(slot)].append(card)
    return slot


def move(turn: GameTurn, card: str, by: str, ideology: str) -> None:
    slot, name = place(turn, card, by, ideology), turn.rules.name
    tell(turn, "moved", f"{name(by)} moves {name(card)} to {name(ideology)}'s {slot} Slot.")


def trash(turn: GameTurn, card: str) -> None:
    name = turn.rules.name
    tell(turn, "trashed", f"{name(holder(turn.public, card))} trashes {name(card)}.", card=card)
    discard(turn, card)


def discard(turn: GameTurn, card: str) -> None:
    """Its Workers go back to their Trapezoids. Whoever kills them does so first."""
    board = turn.public
    _lift(board, card)
    for ideology in workers_on(board, card):
        board.playmats[ideology].cell = ""
    board.domes = {key: SUPPLY if at == card else at for key, at in board.domes.items()}
    if column := board.market.get(turn.rules.components.cards[card].shape):
        column.bottom.append(card)


def make_bed(turn: GameTurn, cyborg: Cyborg) -> None:
    """Puts a Cyborg into an open Slot of its Playmat, and trashes what is there."""
    playmat = turn.public.playmats[cyborg.ideology]
    slots = open_slots(turn.public, cyborg.ideology)
    costs = [sum(worth(turn, card) + 1 for card in cards) for cards in playmat.slots]
    slots.sort(key=lambda n: (costs[n], SLOTS[n] != "middle"))
    cyborg.place = IN_SLOT
    cyborg.slot = SLOTS.index(pick(turn, "slot", cyborg.ideology, (SLOTS[n] for n in slots)))
    for card in list(playmat.slots[cyborg.slot]):
        trash(turn, card)


def _lift(board: Board, card: str) -> None:
    for slot in board.playmats[holder(board, card)].slots:
        if card in slot:
            slot.remove(card)
