"""E1, E4, E5: the Blueprints, and all that goes when one is Lost."""

from collections.abc import Iterable
from enum import Enum, auto

from gameengine.games.interstellar.catalogue import (
    BATTERIES,
    ENGINE,
    JARS,
    SHAPES,
    SHIELD,
    shield_of,
    shield_owner,
)
from gameengine.games.interstellar.names import GOO, NONE
from gameengine.games.interstellar.rules import crew, market, medallions, nuggets, slots
from gameengine.games.interstellar.rules.choices import (
    decide,
    listed,
    own_first,
    question,
)
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.state import IN_JARS, Board, Cyborg, GameTurn, Position, Question
from gameengine.games.interstellar.tables import TaskRow


class Cause(Enum):
    EROSION = auto()
    JETTISON = auto()
    GOO = auto()


_VERBS = {Cause.EROSION: "eroded", Cause.JETTISON: "jettisoned", Cause.GOO: "eaten by Goo"}
_LEAST_CHARGE = 1


def is_fat(board: Board, blueprint: str) -> bool:
    return blueprint in SHAPES and blueprint not in board.ship.skinny


def fat_shapes(board: Board) -> list[str]:
    """From the bow back."""
    return [shape for shape in reversed(board.ship.blueprints) if is_fat(board, shape)]


def shields(board: Board) -> list[str]:
    return [blueprint for blueprint in board.ship.blueprints if shield_owner(blueprint)]


def tonnes(game: Position) -> int:
    return tonnes_of(game, game.public.ship.blueprints)


def next_mass_step(game: Position) -> int:
    """E4a: the dry mass at which the Commander next gets a free step, or 0."""
    used = game.public.ship.mass_steps_used
    return max((step for step in game.rules.components.mass_steps if step not in used), default=0)


def tonnes_of(game: Position, blueprints: Iterable[str]) -> int:
    figures, board = game.rules.components.figures, game.public
    return sum(
        figures.fat_tonnes if is_fat(board, blueprint) else figures.skinny_tonnes
        for blueprint in blueprints
    )


def spare_charge(board: Board) -> int:
    return board.ship.charge - _LEAST_CHARGE


def task_at(game: Position, cell: str) -> TaskRow | None:
    """The Task of a Maintenance Cell, if the ship has that Cell now."""
    task, blueprint = game.rules.name.task_cells.get(cell, ("", ""))
    if blueprint not in game.public.ship.blueprints:
        return None
    side = "fat" if is_fat(game.public, blueprint) else "skinny"
    rows = game.rules.components.tasks[SHIELD if shield_owner(blueprint) else blueprint, side]
    return next((row for row in rows if row.id == task), None)


def blueprint_of(game: Position, cell: str) -> str:
    """The Blueprint that holds a Maintenance Cell; "" for any other Cell."""
    return game.rules.name.task_cells.get(cell, ("", ""))[1]


def maintainers(game: Position, blueprint: str) -> list[str]:
    playmats = game.public.playmats
    return [key for key, mat in playmats.items() if blueprint_of(game, mat.cell) == blueprint]


def cards_of(game: Position, shape: str) -> list[str]:
    cards = game.rules.components.cards
    return [card for card in slots.in_play(game.public) if cards[card].shape == shape]


def cyborgs_of(board: Board, ideologies: list[str]) -> list[Cyborg]:
    return [cyborg for key in ideologies if (cyborg := crew.working(board, key))]


def unbuilt_shields(board: Board, ideology: str) -> list[str]:
    left = (key for key in board.playmats if shield_of(key) not in board.ship.blueprints)
    return own_first(board, ideology, left)


def shield_question(game: Position, ideology: str) -> Question:
    return question("shield", ideology, [*unbuilt_shields(game.public, ideology), NONE])


def build_shield(turn: GameTurn, asked: Question) -> None:
    if (owner := decide(turn, asked)) not in ("", NONE):
        turn.public.ship.blueprints.append(shield_of(owner))
        text = f"{turn.rules.name(owner)}'s Shield goes into the bow, and opens its right Slot."
        tell(turn, "shield", text, ideology=owner)


def slenderize(turn: GameTurn, ideology: str, shape: str) -> None:
    turn.public.ship.skinny.append(shape)
    tell(turn, "slenderized", f"The {shape} Blueprint becomes skinny.", shape=shape)
    build_shield(turn, shield_question(turn, ideology))


def sacrifice_question(game: Position, ideology: str) -> Question:
    return question("target", ideology, reversed(shields(game.public)))


def restore(turn: GameTurn, ideology: str, shape: str) -> None:
    """A Lost Blueprint comes back skinny, for the mass of a Shield."""
    board = turn.public
    lose(turn, decide(turn, sacrifice_question(turn, ideology)), Cause.JETTISON)
    behind = len(board.ship.blueprints) - len(shields(board))
    board.ship.blueprints.insert(0 if shape == ENGINE else behind, shape)
    board.ship.skinny.append(shape)
    board.market[shape] = market.new_column(turn.rules.components, shape, turn.dice)
    tell(turn, "restored", f"The {shape} Blueprint is restored, skinny.", shape=shape)


def erode(turn: GameTurn, blueprint: str = "") -> None:
    """E3a: the bow, unless lightning strikes elsewhere."""
    if turn.public.ship.blueprints:
        lose(turn, blueprint or turn.public.ship.blueprints[-1], Cause.EROSION)
        nuggets.form(turn)


def cards_lost_with(game: Position, blueprint: str) -> list[str]:
    housed = [
        card
        for ideology, playmat in game.public.playmats.items()
        for needed, slot in zip(slots.supports(ideology), playmat.slots, strict=True)
        if needed == blueprint
        for card in slot
    ]
    return list(dict.fromkeys(cards_of(game, blueprint) + housed))


def lodgers_of(board: Board, blueprint: str) -> list[Cyborg]:
    """The Cyborgs whose Slots this Blueprint holds."""
    lodgers = (slots.lodger(board, ideology) for ideology in board.playmats)
    return [c for c in lodgers if c and slots.supports(c.ideology)[c.slot] == blueprint]


def lose(turn: GameTurn, blueprint: str, cause: Cause) -> None:
    board, ship, name = turn.public, turn.public.ship, turn.rules.name
    cards = cards_lost_with(turn, blueprint)
    workers = maintainers(turn, blueprint) + slots.workers_on(board, f"{GOO}:{blueprint}")
    workers += [ideology for card in cards for ideology in slots.workers_on(board, card)]
    # Whoever works on what is jettisoned just walks away (glossary, Discard).
    exposed = [] if cause is Cause.JETTISON else cyborgs_of(board, workers)
    homeless = lodgers_of(board, blueprint)

    ship.blueprints.remove(blueprint)
    ship.skinny = [shape for shape in ship.skinny if shape != blueprint]
    ship.goo.pop(blueprint, None)
    board.market.pop(blueprint, None)
    board.now.has_news = True
    what = name(blueprint) if shield_owner(blueprint) else f"{blueprint} Blueprint"
    with_cards = f", and with it {all_named(turn, cards)}" if cards else ""
    tell(turn, "lost", f"**The {what} is {_VERBS[cause]}{with_cards}.**", blueprint=blueprint)
    for ideology in workers:
        board.playmats[ideology].cell = ""
    for card in cards:
        slots.discard(turn, card)
    _rescue_or_kill(turn, exposed, homeless, cause)

    if blueprint == ENGINE:
        ship.fuel = 0
    elif blueprint == BATTERIES:
        ship.charge = _LEAST_CHARGE
    elif blueprint == JARS:
        _lose_the_jars(turn)
    elif cause is Cause.EROSION and (owner := shield_owner(blueprint)):
        is_first = medallions.is_left(board, "Guardian")
        medallions.award(turn, owner, "Guardian" if is_first else "Watchdog")


def _rescue_or_kill(
    turn: GameTurn, exposed: list[Cyborg], homeless: list[Cyborg], cause: Cause
) -> None:
    """E4c."""
    board = turn.public
    favoured = listed(turn, "rescue", board.command) or tuple(board.playmats)
    doomed = []
    for cyborg in {cyborg.id: cyborg for cyborg in exposed + homeless}.values():
        has_bed = bool(slots.open_slots(board, cyborg.ideology))
        if cause is Cause.GOO or cyborg.ideology not in favoured or not has_bed:
            doomed.append(cyborg)
            continue
        tell(turn, "rescued", f"{turn.rules.name(cyborg.id)} is rescued.", cyborg=cyborg.id)
        if cyborg in homeless:
            slots.make_bed(turn, cyborg)
    crew.kill(turn, doomed, "in the wreck")


def _lose_the_jars(turn: GameTurn) -> None:
    """E4e."""
    board = turn.public
    crew.kill(turn, crew.at(board, IN_JARS), "in the Jars")
    board.domes, board.signals, board.facedown_data = {}, {}, []
    for seat in range(turn.progress.players):
        turn.private(seat).earth_data = {}
