"""D4b, E2i, H2: ignition, and what Tasks and Workcells require."""

from gameengine.games.interstellar.catalogue import BATTERIES, ENGINE, GAS_GIANT, GOLDILOCKS
from gameengine.games.interstellar.components import IGNITION, RECHARGE
from gameengine.games.interstellar.rules import (
    autopilot,
    crew,
    elections,
    hull,
    market,
    planets,
    slots,
    stats,
)
from gameengine.games.interstellar.rules.choices import decide, listed, question
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import GameTurn, Position, Question
from gameengine.games.interstellar.tables import Needs


def tanks(game: Position) -> int:
    return game.rules.components.fuel_track[game.public.ship.fuel]


def ignition_charge(game: Position) -> int:
    figures = game.rules.components.figures
    is_fat = hull.is_fat(game.public, BATTERIES)
    return figures.fat_ignition_charge if is_fat else figures.skinny_ignition_charge


def has_fuel(game: Position) -> bool:
    ship = game.public.ship
    return ENGINE in ship.blueprints and ship.fuel >= autopilot.drive(game).cost(1)


def is_lit(game: Position) -> bool:
    """H2b: whether the engine has been ignited in this Dozyear, or is about to be."""
    board = game.public
    if board.now.ignited:
        return True
    has_charge = hull.spare_charge(board) >= ignition_charge(game)
    is_manned = slots.workers_on(board, IGNITION) and (
        has_charge or slots.workers_on(board, RECHARGE)
    )
    return has_fuel(game) and bool(board.now.cold_start or is_manned)


def charge_for(game: Position, needs: Needs) -> int:
    return needs.charge + needs.charge_per_speed * game.public.ship.speed


def wrong_place(game: Position, needs: Needs) -> str:
    """What no Worker can mend within the Dozyear (I3)."""
    star = game.public.now.moored
    if needs.orbit == GOLDILOCKS and not planets.found_at(game, star, GOLDILOCKS):
        return "a Dozyear begun in Orbit at a Goldilocks"
    if needs.orbit == GAS_GIANT and not planets.has_gas_giant(game, star):
        return "a Dozyear begun in Orbit at a gas giant"
    return ""


def lack(game: Position, needs: Needs, shape: str) -> str:
    """The first requirement that is not met, or ""."""
    board = game.public
    if needs.augs:
        wanted = stats.modified(game, "foam-augs", needs.augs)
        if sum(market.is_augmented(board, key, shape) for key in board.playmats) < wanted:
            return f"{wanted} {shape} Augmentations among the crew"
    if charge_for(game, needs) > hull.spare_charge(board):
        return f"a charge of {charge_for(game, needs) + 1}"
    if needs.fuel > board.ship.fuel:
        return f"{needs.fuel} steps of Fuel"
    if needs.min_speed > board.ship.speed:
        return f"speed {needs.min_speed}"
    if needs.ignited and not is_lit(game):
        return "ignition"
    return wrong_place(game, needs)


def pay(turn: GameTurn, needs: Needs) -> None:
    turn.public.ship.charge -= charge_for(turn, needs)
    turn.public.ship.fuel -= needs.fuel


def is_for_dropstone(game: Position) -> bool:
    """E2h: a Task that needs both Orbit and ignition keeps the speed as it is."""
    board, parts = game.public, game.rules.components
    tasks = (hull.task_at(game, playmat.cell) for playmat in board.playmats.values())
    needs = [parts.needs[task.needs] for task in tasks if task]
    return board.ship.speed == 0 and any(need.ignited and need.orbit for need in needs)


def speed_question(game: Position) -> Question:
    ship, drive = game.public.ship, autopilot.drive(game)
    changes = sorted(
        drive.changes(ship.speed, ship.fuel),
        key=lambda change: (
            autopilot.delay(game, change, drive.cost(change), moves=True),
            abs(change),
        ),
    )
    if (wanted := autopilot.wanted_change(game)) in changes:
        changes.insert(0, wanted)
    return question("speed", game.public.command, (f"{n:+}" for n in changes), matters=not wanted)


def ignite(turn: GameTurn, *, keeps_speed: bool) -> None:
    """Its charge has been paid."""
    board, ship = turn.public, turn.public.ship
    change = 0 if keeps_speed else _agreed_change(turn)
    ship.fuel -= autopilot.drive(turn).cost(change or 1)
    board.now.ignited, board.now.decelerated = True, change < 0
    tell(turn, "ignited", f"The engine burns, which leaves {tanks(turn)} tanks.", fuel=tanks(turn))
    change_speed(turn, change)
    crew.add_stress(
        turn, crew.awake(board), stats.modified(turn, "ignition-stress", 1), "Radiation"
    )


def change_speed(turn: GameTurn, change: int) -> None:
    ship = turn.public.ship
    if not change:
        return
    ship.speed += change
    if ship.speed == 0:
        ship.facing = ship.behind = ""
    text = f"**The speed is now {ship.speed}.**"
    if ship.speed == 0 and ship.at in turn.rules.components.map.stars:
        text = f"**Exodus enters Orbit at {turn.rules.name(ship.at)}.**"
    tell(turn, "speed", text, speed=ship.speed)


def _agreed_change(turn: GameTurn) -> int:
    """A protest against the direction calls one election, whose winner decides afresh."""
    board = turn.public
    change = int(decide(turn, speed_question(turn)))
    rebels = {
        board.playmats[ideology].seat: ideology
        for ideology in reversed(board.playmats)
        if ("+1" if change > 0 else "-1") in listed(turn, "protest", ideology)
        and elections.may_protest(board, ideology)
    }
    if not rebels or not board.commander:
        return change
    elections.mutiny(turn, list(rebels.values()))
    return int(decide(turn, speed_question(turn)))
