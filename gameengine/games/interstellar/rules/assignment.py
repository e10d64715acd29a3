"""D1: in pulse order, each Worker takes the first Cell on its list that is open to it."""

from collections.abc import Iterator

from gameengine.core.words import join_with
from gameengine.games.interstellar.components import IGNITION, RECHARGE
from gameengine.games.interstellar.names import AGENDA, GOO, SHELVE
from gameengine.games.interstellar.rules import (
    autopilot,
    cells,
    effects,
    engine,
    goo,
    hull,
    market,
    marriage,
    slots,
    stats,
)
from gameengine.games.interstellar.rules.news import tell, whisper, worker_name
from gameengine.games.interstellar.state import GameTurn, Position


def due(game: Position) -> list[str]:
    """The Ideologies that assign at this stop. In open order, a run of one player's pulses."""
    board = game.public
    left = [ideology for ideology in board.playmats if ideology not in board.now.assigned]
    if game.rules.is_sealed:
        return left
    seats = [board.playmats[ideology].seat for ideology in left]
    return [key for n, key in enumerate(left) if len(set(seats[: n + 1])) == 1]


def assign(turn: GameTurn, ideologies: list[str]) -> None:
    """Defaults come last, so that they take no Cell from a Worker who asked for it."""
    board = turn.public
    board.now.assigned += ideologies
    offered = market.on_offer(board)
    left = [ideology for ideology in ideologies if not _follow_the_list(turn, ideology)]
    for ideology in left:
        if cell := default_cell(turn, ideology):
            _take(turn, ideology, cell)
        else:
            tell(turn, "idle", f"{worker_name(turn, ideology)} finds nothing safe to do.")
    for cell in dict.fromkeys(board.playmats[ideology].cell for ideology in ideologies):
        workers = [key for key in slots.workers_on(board, cell) if key in ideologies]
        if cell and (len(workers) > 1 or cell not in offered):
            names = [turn.rules.name(key) + " (by default)" * (key in left) for key in workers]
            text = f"At {turn.rules.name(cell)}: {join_with(names)}."
            tell(turn, "assigned", text, ideologies=[*workers], cell=cell)


def _follow_the_list(turn: GameTurn, ideology: str) -> bool:
    name, seat = turn.rules.name, turn.public.playmats[ideology].seat
    secrets = turn.private(seat)
    for cell in secrets.cells.pop(ideology, ()):
        if not (fault := cells.fault(turn, ideology, cell, secrets.agenda)):
            _take(turn, ideology, cell)
            return True
        whisper(turn, seat, "passed over", f"*{name(ideology)} passes over {name(cell)}: {fault}*")
    return False


def default_cell(game: Position, ideology: str) -> str:
    fitting = (
        cell for cell in _safe_cells(game, ideology) if not cells.fault(game, ideology, cell)
    )
    return next(fitting, "")


def finish(turn: GameTurn) -> None:
    """Wisdoms that go with an assignment, and weddings."""
    board = turn.public
    for cyborg, wisdom in stats.wisdoms(turn, "assign"):
        effects.perform(turn, cyborg.ideology, wisdom)
    for one, other in list(board.proposals):
        is_own = board.playmats[one].seat == board.playmats[other].seat
        if marriage.fault(turn, one, other):
            board.proposals.remove((one, other))
        elif is_own or (other, one) in board.proposals:
            board.proposals.remove((one, other))
            marriage.wed(turn, one, other)


def _take(turn: GameTurn, ideology: str, cell: str) -> None:
    board = turn.public
    playmat = board.playmats[ideology]
    if card := cells.shelved_card(cell):
        market.shelve(turn, ideology, card)
        return
    if cell == AGENDA:
        secrets = turn.private(playmat.seat)
        cell, secrets.agenda, board.agenda_in_hand = secrets.agenda, "", False
        market.research(turn, ideology, cell)
    elif cell in market.on_offer(board):
        market.research(turn, ideology, cell)
    playmat.cell = cell


def _charge_wanted(game: Position) -> int:
    """By all the Tasks that have a Worker."""
    board, needs = game.public, game.rules.components.needs
    tasks = filter(None, (hull.task_at(game, playmat.cell) for playmat in board.playmats.values()))
    ignition = engine.ignition_charge(game) * bool(slots.workers_on(board, IGNITION))
    return ignition + sum(engine.charge_for(game, needs[task.needs]) for task in tasks)


def _safe_cells(game: Position, ideology: str) -> Iterator[str]:
    """None of these can kill the Worker, start an outbreak or make a Posthuman."""
    board, parts = game.public, game.rules.components
    playmat = board.playmats[ideology]
    needs_a_burn = bool(autopilot.wanted_change(game))
    if needs_a_burn and not any(mat.worker and not mat.cell for mat in board.playmats.values()):
        yield IGNITION
    if slots.workers_on(board, IGNITION) and not engine.is_lit(game):
        yield RECHARGE
    if not playmat.worker:
        yield from (f"{GOO}:{shape}" for shape in board.ship.goo)
    if needs_a_burn:
        yield IGNITION
    is_low = hull.spare_charge(board) < max(2 * engine.ignition_charge(game), _charge_wanted(game))
    is_free = not hull.is_fat(board, "batteries")
    if is_low and (is_free or slots.workers_on(board, IGNITION)):
        yield RECHARGE

    learns = bool(playmat.worker) != board.redeye
    is_on_the_brink = len(playmat.augmentations) + 1 >= parts.figures.posthuman_augmentations
    free = [card for card in market.on_offer(board) if not market.creative_stress(game, card)]
    has_space = any(slots.free_slots(board, key) for key in board.playmats)
    for card in (*slots.in_play(board), *free * (has_space and not board.ship.goo)):
        row = parts.cards[card]
        tempts_goo = playmat.worker and (playmat.stress > 1 or goo.threats_to(game, card))
        is_tame = not (row.risky or row.is_foolhardy or tempts_goo)
        transforms = learns and is_on_the_brink and row.shape not in playmat.augmentations
        if is_tame and not transforms and not cells.cannot_roll(game, card):
            yield card
    yield from (data for data in board.earth_data if data in game.rules.name.cells)
    yield from (f"{SHELVE}:{card}" for card in free)
