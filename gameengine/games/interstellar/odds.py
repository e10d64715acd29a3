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
    autopilot,
    cells,
    crew,
    elections,
    engine,
    goo,
    hull,
    market,
    nuggets,
    plasma,
    pods,
    probes,
    slots,
    targets,
)
from gameengine.games.interstellar.rules.news import worker_name
from gameengine.games.interstellar.state import BOW, GameView, Position


def percent(chance: float) -> str:
    return f"{round(chance * 100)}%"


def is_rolled(game: Position, cell: str) -> bool:
    return cell in game.rules.components.cards or bool(cells.goo_shape(cell))


def experiment_may_transform(game: Position) -> bool:
    """E6c."""
    board = game.public
    outside = len(nuggets.unflipped(board)), len(nuggets.flipped(board))
    return outside in ((2, 0), (1, 1)) and POSTHUMAN not in board.cyborgs


def futility(game: Position, ideology: str, cell: str) -> str:
    """Why a Task or a Workcell would do nothing as things stand, or ""."""
    board, parts = game.public, game.rules.components
    task, card = hull.task_at(game, cell), parts.cards.get(cell)
    if task and parts.needs[task.needs].augs:
        lack = engine.lack(game, parts.needs[task.needs], task.blueprint)
        return f"fails without {lack}" * bool(lack)
    text = task.effect if task else card.effect if card and not card.is_foolhardy else ""
    for effect in parts.effects[text][-1:]:
        use = targets.Use(effect, ideology, cell)
        match effect.op:
            case "claim-nugget" if not nuggets.at(board, BOW):
                return "no Nugget is in the bow"
            case "claim-nugget" if nuggets.at(board, ideology):
                return "a Playmat holds only one Nugget"
            case "birth" if not crew.child_question(game, ideology, effect).options:
                return "nobody can be born"
            case "wisp" if not probes.sights(game):
                return "nothing new is in range"
            case "dustbug" if not probes.dustbug_jobs(game):
                return "nothing is in range"
            case "pod" if not pods.stars_ahead(game):
                return "no Star is in range"
            case "slenderize" if not targets.target_question(game, use).options:
                return "nothing is left to slenderize"
    return ""


def of_a_cell(game: Position, ideology: str, cell: str) -> str:
    """What one Worker can expect there; "" if there is nothing to say."""
    board, parts = game.public, game.rules.components
    if task := hull.task_at(game, cell):
        lack = engine.lack(game, parts.needs[task.needs], task.blueprint)
        if cell == IGNITION and hull.spare_charge(board) < engine.ignition_charge(game):
            lack = "a recharge"
        if cell == IGNITION and not (lack or autopilot.wanted_change(game)):
            return "the autopilot wants no burn on the present course"
        return f"fails without {lack}" if lack else futility(game, ideology, cell)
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
    for shape in goo.threats_to(game, cell) if playmat.worker else ():
        notes.append(f"**death unless the {shape} Goo is beaten**")
    if playmat.worker and stress > 1 and goo.can_break_out(board, card.shape):
        notes.append(f"**{percent(min(stress - 1, 6) / 6)} Goo outbreak**")
    if lack := cells.cannot_roll(game, cell):
        notes.append(f"no roll without {lack}")
    elif reason := futility(game, ideology, cell):
        notes.append(reason)
    if card.is_foolhardy and experiment_may_transform(game):
        notes.append("**a success makes the Posthuman if the two Nuggets differ**")
    learns = bool(playmat.worker) != board.redeye and card.shape not in playmat.augmentations
    is_last = len(playmat.augmentations) + 1 >= parts.figures.posthuman_augmentations
    if learns and is_last and POSTHUMAN not in board.cyborgs:
        notes.append("**a success makes it the Posthuman**")
    return ", ".join(notes)


def of_a_list(game: Position, ideology: str, listed: Sequence[str]) -> str:
    notes = {cell: of_a_cell(game, ideology, cell) for cell in listed}
    shown = [
        "to " * bool(cells.shelved_card(cell)) + game.rules.name(cell) + f" ({note})" * bool(note)
        for cell, note in notes.items()
    ]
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
