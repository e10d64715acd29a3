"""D1: which Cells a Worker may take, and its chances there."""

from collections.abc import Iterator

from gameengine.core.refusals import Refusal
from gameengine.games.interstellar.catalogue import FEMALE, OLD_AGE, POSTHUMAN, RED_ALERT
from gameengine.games.interstellar.components import IGNITION
from gameengine.games.interstellar.names import AGENDA, GOO, PREGNANCY, SHELVE
from gameengine.games.interstellar.rules import (
    crew,
    engine,
    hull,
    market,
    marriage,
    nuggets,
    slots,
    stats,
)
from gameengine.games.interstellar.state import Cyborg, Position
from gameengine.games.interstellar.tables import RollRow

_HIGHEST = 6


def goo_shape(cell: str) -> str:
    kind, _, shape = cell.partition(":")
    return shape if kind == GOO else ""


def shelved_card(cell: str) -> str:
    kind, _, card = cell.partition(":")
    return card if kind == SHELVE else ""


def on_the_ship(game: Position) -> Iterator[str]:
    """Every Cell outside the Market."""
    board = game.public
    yield from (f"{GOO}:{shape}" for shape in board.ship.goo)
    yield from slots.in_play(board)
    yield from (cell for cell in game.rules.name.tasks if hull.task_at(game, cell))
    yield from (data for data in board.earth_data if data in game.rules.name.cells)
    yield PREGNANCY


def fault(game: Position, ideology: str, cell: str, agenda: str = "") -> Refusal | None:
    """Why the Worker cannot take this Cell as things stand. `agenda` is its player's own."""
    board, name = game.public, game.rules.name
    cyborg = crew.working(board, ideology)
    if cell in name.task_cells:
        return _task_fault(game, cyborg, cell)
    if shape := goo_shape(cell):
        return None if shape in board.ship.goo else Refusal(f"No {shape} Goo is loose.", "H3")
    if card := shelved_card(cell):
        if cyborg:
            return Refusal("Only an Avatar can be a librarian.", "G2")
        is_offered = card in market.on_offer(board)
        return None if is_offered else Refusal(f"{name(card)} is not in the Market.", "G2")
    if cell == PREGNANCY:
        can_bear = cyborg and fertility(game, cyborg)
        return None if can_bear else Refusal("Only a young woman or a Hermaphrodite can.", "D1f")
    if cell in name.data:
        return None if cell in board.earth_data else Refusal(f"{name(cell)} is not faceup.", "D1e")
    if cell == AGENDA:
        return _agenda_fault(game, ideology, agenda)
    if cell in slots.in_play(board):
        return None
    if cell not in market.on_offer(board):
        return Refusal(f"{name(cell)} is neither in a Slot nor in the Market.", "D1")
    if cyborg is None:
        return Refusal(f"{name(cell)} is in the Market, and only a Cyborg can research.", "G1")
    return market.research_fault(game, ideology, cell)


def may_be_researched_first(game: Position, ideology: str, cell: str) -> bool:
    """Whether an earlier pulse could still bring this card into a Slot."""
    board, cards = game.public, game.rules.components.cards
    order = list(board.playmats)
    earlier = [key for key in order[: order.index(ideology)] if key not in board.now.assigned]
    if cell in market.on_offer(board):
        return any(board.playmats[key].worker and not fault(game, key, cell) for key in earlier)
    is_agenda = cell in cards and cards[cell].is_agenda
    return is_agenda and board.agenda_in_hand and board.command in earlier


def _task_fault(game: Position, cyborg: Cyborg | None, cell: str) -> Refusal | None:
    board, name = game.public, game.rules.name
    task, blueprint = hull.task_at(game, cell), hull.blueprint_of(game, cell)
    if task is None:
        if blueprint not in board.ship.blueprints:
            return Refusal(f"The ship has no {name(blueprint)}.", "E2")
        side = "fat" if hull.is_fat(board, blueprint) else "skinny"
        return Refusal(f"{name(cell)} is not on the {side} side of the {blueprint}.", "E2")
    if blueprint in board.ship.goo:
        return Refusal(f"Goo bars the Cells of the {blueprint}.", "D1d")
    if taken := slots.workers_on(board, cell):
        return Refusal(f"{name(taken[0])} has taken {name(cell)}.", "D1d")
    needs = game.rules.components.needs[task.needs]
    if needs.avatar and cyborg:
        return Refusal(f"Only an Avatar can take {name(cell)}.", "E2e")
    if task.id == IGNITION and not engine.has_fuel(game):
        return Refusal("There is no Fuel to ignite.", "E2i")
    if place := engine.wrong_place(game, needs):
        return Refusal(f"{name(cell)} needs {place}.", "I3")
    return None


def _agenda_fault(game: Position, ideology: str, agenda: str) -> Refusal | None:
    board = game.public
    if not (agenda and board.commander and board.command == ideology):
        return Refusal("Only the Commander can play an Agenda from the hand.", "G1b")
    shape = game.rules.components.cards[agenda].shape
    if shape not in board.ship.blueprints:
        return Refusal(f"Your Agenda needs the {shape} Blueprint.", "E4c")
    return market.research_fault(game, ideology, agenda)


def cannot_roll(game: Position, card: str) -> str:
    """What a Workcell lacks for its roll, or ""."""
    parts = game.rules.components
    row = parts.cards[card]
    if row.is_foolhardy and not nuggets.unflipped(game.public):
        return "a facedown Nugget outside the Cosmos"
    return engine.lack(game, parts.needs[row.needs], row.shape)


def fertility(game: Position, cyborg: Cyborg) -> int:
    parts = game.rules.components
    if cyborg.hermaphrodite:
        return parts.figures.hermaphrodite_fertility
    if cyborg.sex != FEMALE or cyborg.age >= OLD_AGE:
        return 0
    return stats.faces(game, "fertility-faces", parts.ages[cyborg.age].fertility)


def rerolls(game: Position, mother: Cyborg) -> int:
    board = game.public
    has_help = marriage.marriages_of(board, mother.id) or marriage.regime(board).reroll_for_all
    return stats.modified(game, "motherhood-rerolls", int(bool(has_help)))


def _row(game: Position, cell: str) -> RollRow:
    board = game.public
    alert = "red" if board.alert == RED_ALERT else "yellow"
    return game.rules.components.rolls[alert if goo_shape(cell) else board.funding]


def success_face(game: Position, ideology: str, cell: str) -> int:
    """The highest face that succeeds on a Workcell or in a Goo fight."""
    board, row = game.public, _row(game, cell)
    if shape := goo_shape(cell):
        base = row.augmented if market.is_augmented(board, ideology, shape) else row.plain
        return stats.faces(game, "goo-faces", base)
    shape = game.rules.components.cards[cell].shape
    has_skill = board.playmats[ideology].worker or board.redeye
    return row.augmented if has_skill and market.is_augmented(board, ideology, shape) else row.plain


def harm_face(game: Position, cell: str) -> int:
    """The lowest face that harms a Cyborg."""
    return _HIGHEST if cell == PREGNANCY else _row(game, cell).harm


def is_deadly(game: Position, cell: str) -> bool:
    cards = game.rules.components.cards
    return bool(goo_shape(cell)) or (cell in cards and cards[cell].risky)


def chance(game: Position, ideology: str, cell: str) -> float:
    """Of this one Worker's success."""
    cyborg = crew.working(game.public, ideology)
    if cell == PREGNANCY and cyborg:
        return 1 - (1 - fertility(game, cyborg) / 6) ** (1 + rerolls(game, cyborg))
    dice = 2 if cyborg and cyborg.id == POSTHUMAN else 1
    return 1 - (1 - success_face(game, ideology, cell) / 6) ** dice
