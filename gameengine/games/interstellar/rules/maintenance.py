"""D4, E2: the Tasks, in the Commander's order."""

from gameengine.games.interstellar.components import IGNITION, RECHARGE
from gameengine.games.interstellar.names import NONE
from gameengine.games.interstellar.rules import cells, effects, engine, flight, hull, targets
from gameengine.games.interstellar.rules.choices import listed, pick, put_first
from gameengine.games.interstellar.rules.news import tell, worker_name
from gameengine.games.interstellar.state import GameTurn, Position, Question

_HARMFUL = frozenset({"outbreak", "pod", "ignite", "jettison", "hydrate"})


def _due(game: Position) -> dict[str, str]:
    """Each Ideology with a Task, and its Cell: ignition, the rest in pulse order, recharge."""
    name = game.rules.name
    taken = [(key, playmat.cell) for key, playmat in game.public.playmats.items()]
    due = [(key, cell) for key, cell in taken if cell in name.tasks or cell in name.data]
    return dict(sorted(due, key=lambda item: (item[1] == RECHARGE) - (item[1] == IGNITION)))


def questions(game: Position) -> list[Question]:
    asked = []
    for ideology, cell in _due(game).items():
        if (task := hull.task_at(game, cell)) and task.id != IGNITION:
            for effect in game.rules.components.effects[task.effect]:
                use = targets.Use(effect, ideology, cell)
                asked += [it._replace(cell=cell) for it in targets.questions(game, use)]
    if engine.is_lit(game) and not engine.is_for_dropstone(game):
        asked.append(engine.speed_question(game)._replace(cell=IGNITION))
    return asked


def do_tasks(turn: GameTurn) -> None:
    board, due = turn.public, _due(turn)
    order = put_first(turn, "tasks", board.command, list(due.values()))
    todo = sorted(due, key=lambda ideology: order.index(due[ideology]))
    if board.now.cold_start and engine.has_fuel(turn):
        engine.ignite(turn, keeps_speed=engine.is_for_dropstone(turn))
    while todo:
        _do(turn, todo.pop(0), todo)
        flight.use_mass_steps(turn, moves=True)


def _do_first(turn: GameTurn, cell: str, todo: list[str]) -> None:
    for ideology in [key for key in todo if turn.public.playmats[key].cell == cell]:
        todo.remove(ideology)
        _do(turn, ideology, todo)


def _do(turn: GameTurn, ideology: str, todo: list[str]) -> None:
    board, parts = turn.public, turn.rules.components
    playmat = board.playmats[ideology]
    if data := parts.earth_data.get(playmat.cell):
        effects.perform(turn, ideology, parts.effects[data.effect], data.id)
        return
    if playmat.cell and not hull.task_at(turn, playmat.cell):
        _find_a_spare_task(turn, ideology)
    cell = playmat.cell
    if (task := hull.task_at(turn, cell)) is None:
        return
    if task.id == IGNITION:
        _ignite(turn, todo)
        return
    needs = parts.needs[task.needs]
    if needs.ignited and cell != RECHARGE:
        _do_first(turn, IGNITION, todo)
    is_short = engine.charge_for(turn, needs) > hull.spare_charge(board)
    if is_short and RECHARGE not in listed(turn, "tasks", board.command):
        _do_first(turn, RECHARGE, todo)
    can_follow = cell == RECHARGE and any(board.playmats[key].cell == IGNITION for key in todo)
    is_cold = needs.ignited and not (board.now.ignited or can_follow)
    if lack := "ignition" if is_cold else engine.lack(turn, needs, task.blueprint):
        tell(turn, "task failed", f"**{turn.rules.name(cell)} fails:** it needs {lack}.", cell=cell)
        return
    engine.pay(turn, needs)
    effects.perform(turn, ideology, parts.effects[task.effect], cell)
    if needs.ignited:
        _do_first(turn, IGNITION, todo)


def _ignite(turn: GameTurn, todo: list[str]) -> None:
    """With too little charge, the recharge comes first (glossary, Ignition Cell)."""
    board, cost = turn.public, engine.ignition_charge(turn)
    if board.now.ignited:
        return
    rechargers = [key for key in todo if board.playmats[key].cell == RECHARGE]
    if engine.has_fuel(turn) and hull.spare_charge(board) < cost and rechargers:
        todo.remove(rechargers[0])
        if task := hull.task_at(turn, RECHARGE):
            effects.perform(turn, rechargers[0], turn.rules.components.effects[task.effect])
    if not engine.has_fuel(turn) or hull.spare_charge(board) < cost:
        lack = f"a charge of {cost + 1}" if engine.has_fuel(turn) else "Fuel"
        tell(turn, "task failed", f"**Ignition fails:** it needs {lack}.", cell=IGNITION)
        return
    board.ship.charge -= cost
    engine.ignite(turn, keeps_speed=engine.is_for_dropstone(turn))


def _find_a_spare_task(turn: GameTurn, ideology: str) -> None:
    """E1c: the Worker's Cell was on the fat side."""
    board, parts = turn.public, turn.rules.components
    vacant = {
        cell: any(effect.op in _HARMFUL for effect in parts.effects[task.effect])
        for cell in turn.rules.name.tasks
        if (task := hull.task_at(turn, cell)) and not cells.fault(turn, ideology, cell)
    }
    harmless = [cell for cell, is_harmful in vacant.items() if not is_harmful]
    cell = pick(turn, "spare", board.command, (*harmless, NONE, *vacant))
    board.playmats[ideology].cell = "" if cell == NONE else cell
    if cell != NONE:
        tell(turn, "spare", f"{worker_name(turn, ideology)} moves to {turn.rules.name(cell)}.")
