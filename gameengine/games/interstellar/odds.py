"""The chances that a player is shown before committing a Worker."""

from collections.abc import Sequence
from itertools import groupby
from math import prod

from gameengine.core.prose import bullets
from gameengine.games.interstellar import wording
from gameengine.games.interstellar.catalogue import POSTHUMAN
from gameengine.games.interstellar.components import IGNITION, RISKS
from gameengine.games.interstellar.names import PREGNANCY
from gameengine.games.interstellar.rules import (
    cells,
    elections,
    engine,
    goo,
    hull,
    market,
    plasma,
    slots,
)
from gameengine.games.interstellar.rules.news import worker_name
from gameengine.games.interstellar.state import GameView, Position


def percent(chance: float) -> str:
    return f"{round(chance * 100)}%"


def is_rolled(game: Position, cell: str) -> bool:
    return cell in game.rules.components.cards or bool(cells.goo_shape(cell))


def of_a_cell(game: Position, ideology: str, cell: str) -> str:
    """What one Worker can expect there; "" if there is nothing to say."""
    board, parts = game.public, game.rules.components
    if task := hull.task_at(game, cell):
        lack = engine.lack(game, parts.needs[task.needs], task.blueprint)
        if cell == IGNITION and hull.spare_charge(board) < engine.ignition_charge(game):
            lack = "a recharge"
        return f"fails without {lack}" * bool(lack)
    if cell != PREGNANCY and not is_rolled(game, cell):
        return ""
    notes = [f"{percent(cells.chance(game, ideology, cell))} success"]
    playmat, card = board.playmats[ideology], parts.cards.get(cell)
    dice = 2 if playmat.worker == POSTHUMAN else 1
    if playmat.worker and cells.is_deadly(game, cell):
        notes.append(f"**{percent(((7 - cells.harm_face(game, cell)) / 6) ** dice)} death**")
    if playmat.worker and cells.goo_shape(cell):
        notes.append("**death if the fight fails**")
    if card is None:
        return ", ".join(notes)
    stress = playmat.stress
    if cell in market.on_offer(board):
        if cells.fault(game, ideology, cell):
            notes.append("only if an earlier pulse researches it")
        elif cost := market.creative_stress(game, cell):
            stress += cost
            notes.append(f"{cost} Stress to research")
    if playmat.worker and stress > 1 and goo.can_break_out(board, card.shape):
        notes.append(f"**{percent(min(stress - 1, 6) / 6)} Goo outbreak**")
    if lack := cells.cannot_roll(game, cell):
        notes.append(f"no roll without {lack}")
    learns = bool(playmat.worker) != board.redeye and card.shape not in playmat.augmentations
    is_last = len(playmat.augmentations) + 1 >= parts.figures.posthuman_augmentations
    if learns and is_last and POSTHUMAN not in board.cyborgs:
        notes.append("**a success makes it the Posthuman**")
    return ", ".join(notes)


def of_a_list(game: Position, ideology: str, listed: Sequence[str]) -> str:
    notes = {cell: of_a_cell(game, ideology, cell) for cell in listed}
    shown = [game.rules.name(cell) + f" ({note})" * bool(note) for cell, note in notes.items()]
    return f"{worker_name(game, ideology)} will try {', or else '.join(shown)}."


def of_the_lists(view: GameView) -> str:
    """The joint chances of the reader's own first choices."""
    firsts = {ideology: listed[0] for ideology, listed in view.mine.cells.items()}
    lines = []
    for cell in dict.fromkeys(cell for cell in firsts.values() if is_rolled(view, cell)):
        workers = [ideology for ideology, first in firsts.items() if first == cell]
        chance = 1 - prod(1 - cells.chance(view, ideology, cell) for ideology in workers)
        lines.append(f"{view.rules.name(cell)}: {percent(chance)} with your Workers alone.")
    return " ".join(lines)


def of_a_risk(game: Position, risk: str, space: str = "") -> str:
    outcomes = [wording.effects(plasma.outcome(game, risk, face, space)) for face in range(1, 7)]
    shares = [(text, len(list(faces))) for text, faces in groupby(outcomes)]
    return "; ".join(
        f"{percent(n / 6)} {text.replace(', then', ',') or 'no harm'}" for text, n in shares
    )


def in_full(view: GameView) -> str:
    board, name = view.public, view.rules.name
    every = [*cells.on_the_ship(view), *market.on_offer(board)]
    every = [cell for cell in every if cell == PREGNANCY or is_rolled(view, cell)]
    parts = []
    for ideology in elections.ideologies_of(board, view.seat):
        in_reach = [
            c for c in every if c in slots.in_play(board) or not cells.fault(view, ideology, c)
        ]
        lines = [f"{name(cell)}: {of_a_cell(view, ideology, cell)}" for cell in in_reach]
        parts += [f"**{worker_name(view, ideology)}**", bullets(lines or ["Nothing to roll for."])]
    risks = [f"{risk}: {of_a_risk(view, risk)}" for risk in RISKS]
    return "\n\n".join([*parts, "**Plasma Risks**", bullets(risks)])
