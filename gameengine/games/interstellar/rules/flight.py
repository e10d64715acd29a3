"""D5, F2: the helm, the move, and all that the ship meets on its way."""

from gameengine.core.words import count
from gameengine.games.interstellar.catalogue import RED_ALERT, YELLOW_ALERT
from gameengine.games.interstellar.names import BACK, FORWARD, NONE
from gameengine.games.interstellar.rules import (
    autopilot,
    engine,
    hull,
    nuggets,
    planets,
    plasma,
    probes,
)
from gameengine.games.interstellar.rules.choices import (
    decide,
    listed,
    question,
)
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.starmap import Path
from gameengine.games.interstellar.state import GameTurn, Position, Question
from gameengine.games.interstellar.topics import FRYBY, ICEBRAKE


def cruise_question(game: Position) -> Question:
    speeds = (game.public.ship.cruise, *range(game.rules.components.figures.top_speed + 1))
    return question("cruise", game.public.command, map(str, speeds))


def set_course(turn: GameTurn) -> None:
    """Takes up what the Commander has chosen, once: a course stands until it is flown."""
    board, ship = turn.public, turn.public.ship
    before = (list(ship.course), ship.cruise)
    wanted = listed(turn, "course", board.command)
    if wanted and wanted[0] in autopilot.reachable(turn):
        ship.course = list(wanted)
    secrets = turn.private(board.playmats[board.command].seat)
    secrets.wishes = [wish for wish in secrets.wishes if wish.topic != "course"]
    ship.cruise = int(decide(turn, cruise_question(turn)))
    _keep_a_course(turn)
    if (ship.course, ship.cruise) != before:
        text = f"The course is set for {all_named(turn, ship.course, 'and then')}"
        tell(turn, "course", f"{text}, at speed {ship.cruise} at most.", course=[*ship.course])


def alert_question(game: Position, dozyear: int) -> Question:
    board = game.public
    usual = board.alert
    if dozyear in board.ship.goo.values():
        usual = YELLOW_ALERT if board.now.goo_is_wanted else RED_ALERT
    return question("alert", board.command, (usual, RED_ALERT, YELLOW_ALERT))


def brake_question(game: Position) -> Question:
    chances = braking_chances(game, autopilot.flight_path(game, game.public.ship.speed))
    return question("brake", game.public.command, (NONE, *chances))


def braking_chances(game: Position, way: Path) -> list[str]:
    spaces = game.rules.components.map.spaces
    chances = [ICEBRAKE for space in way if spaces[space].lens]
    return chances + [FRYBY for space in way if planets.has_substar(game, space)]


def has_a_choice(game: Position) -> bool:
    """Whether the coming move settles anything that could not wait for the next Dozyear."""
    ship, chart = game.public.ship, game.rules.components.map
    way = autopilot.flight_path(game, ship.speed)
    if not way:
        return False
    is_at_a_fork = not ship.facing and len(chart.onward(ship.at, ship.behind)) > 1
    # A ship that ends its move at a Star faces no way yet.
    passed = way[:-1] if way[-1] in chart.stars else way
    meets_a_fork = any(len(chart.neighbours[space]) > 2 for space in passed)
    can_brake = hull.spare_charge(game.public) >= game.rules.components.figures.brake_charge
    return (
        is_at_a_fork
        or meets_a_fork
        or game.public.home in way
        or bool(can_brake and braking_chances(game, way))
        or erodes_to_a_mass_step(game, way)
    )


def erodes_to_a_mass_step(game: Position, way: Path) -> bool:
    board, spaces = game.public, game.rules.components.map.spaces
    clouds = sum(spaces[key].is_cloud and key not in board.dustbugs for key in way)
    left = board.ship.blueprints[:-clouds] if clouds else []
    return 0 < hull.tonnes_of(game, left) <= hull.next_mass_step(game)


def send_probes(turn: GameTurn) -> None:
    """D5a and D5b."""
    probes.move_signals(turn)
    for ideology in turn.public.now.wisps:
        probes.fly_wisp(turn, ideology)


def fly(turn: GameTurn) -> None:
    """D5c to D5k."""
    board = turn.public
    set_course(turn)
    alert = decide(turn, alert_question(turn, turn.progress.round))
    if alert != board.alert:
        board.alert = alert
        tell(turn, "alert", f"The ship is on {turn.rules.name(alert)}.", alert=alert)
    advance(turn, board.ship.speed)
    use_mass_steps(turn, moves=False)


def advance(turn: GameTurn, spaces: int) -> None:
    ship, home = turn.public.ship, turn.public.home
    *way, beyond = (*autopilot.flight_path(turn, spaces + 1), "")[: spaces + 1]
    if not way:
        return
    is_towed = ship.course == [home] and home in way
    if is_towed:
        way = way[: way.index(home) + 1]
    passed = [ship.at, *way]
    ship.trail += way
    ship.at = way[-1]
    _face(turn, beyond, passed[-2])
    for space in passed:
        if ship.course[:1] == [space] and (len(ship.course) > 1 or space != ship.at):
            ship.course.pop(0)
    _keep_a_course(turn)
    tell(turn, "moved on", f"Exodus flies {count(len(way), 'space')}, {whereabouts(turn)}.")
    if is_towed:
        tell(turn, "towed", "Tugboats come out to meet it.")
        engine.change_speed(turn, -ship.speed)
    _enter(turn, tuple(way))


def whereabouts(game: Position) -> str:
    ship, name = game.public.ship, game.rules.name
    if not (ahead := autopilot.course_ahead(game)):
        return f"to {name(ship.at)}"
    at = f"to {name(ship.at)}, " if ship.at in name.waypoints else "and is "
    return f"{at}{count(len(ahead), 'space')} from {name(ahead[-1])}"


def mass_step_question(game: Position, *, moves: bool) -> Question:
    ship, top = game.public.ship, game.rules.components.figures.top_speed
    delays = {NONE: autopilot.delay(game, moves=moves)}
    for change in (-1, 1):
        if 0 <= ship.speed + change <= top:
            delays[f"{change:+}"] = autopilot.delay(game, change, moves=moves)
    if ship.speed + 1 > ship.cruise:
        delays |= {"+1": autopilot.NEVER} if "+1" in delays else {}
    if ahead := autopilot.flight_path(game, 1):
        space = game.rules.components.map.spaces[ahead[0]]
        is_safe = not (space.is_cloud or space.hazard or space.kind == "exit")
        delays[FORWARD] = (
            autopilot.delay(game, shift=1, moves=moves) if is_safe else autopilot.NEVER
        )
    options = sorted(delays, key=delays.__getitem__)
    return question("lighten", game.public.command, options + [BACK] * bool(_behind(game)))


def use_mass_steps(turn: GameTurn, *, moves: bool) -> None:
    """E4a. `moves`: this Dozyear's move is still to come."""
    ship = turn.public.ship
    for step in sorted(turn.rules.components.mass_steps, reverse=True):
        if step in ship.mass_steps_used or not 0 < hull.tonnes(turn) <= step:
            continue
        ship.mass_steps_used.append(step)
        tell(turn, "mass step", f"The dry mass is down to {hull.tonnes(turn)} tonnes.")
        choice = decide(turn, mass_step_question(turn, moves=moves))
        if choice in (FORWARD, BACK):
            turn.public.now.moored = ""
        if choice == FORWARD:
            advance(turn, 1)
        elif choice == BACK:
            _back_up(turn)
        elif choice != NONE:
            engine.change_speed(turn, int(choice))


def _face(game: Position, beyond: str, behind: str) -> None:
    """D5k. At a Star the choice waits until the Commander has seen its planets."""
    ship = game.public.ship
    if ship.speed:
        is_at_a_star = ship.at in game.rules.components.map.stars
        ship.facing, ship.behind = ("", behind) if is_at_a_star else (beyond, "")


def _behind(game: Position) -> str:
    ship = game.public.ship
    return ship.trail[-2] if len(ship.trail) > 1 else ""


def _back_up(turn: GameTurn) -> None:
    ship = turn.public.ship
    ship.at, left = _behind(turn), ship.trail.pop()
    ship.facing, ship.behind = left if ship.speed else "", ""
    tell(turn, "moved back", f"Exodus falls back 1 space, {whereabouts(turn)}.")
    _enter(turn, (ship.at,))


def _keep_a_course(game: Position) -> None:
    ship, ways = game.public.ship, autopilot.reachable(game)
    if not ship.course or ship.course[0] not in ways:
        ship.course = [autopilot.nearest_star(game, ways)]


def _enter(turn: GameTurn, way: Path) -> None:
    """The events of the spaces entered, after the move and in the order of D5."""
    board = turn.public
    spaces = [turn.rules.components.map.spaces[space] for space in way]
    for space in spaces:
        if space.is_cloud and space.id in board.dustbugs:
            board.dustbugs.remove(space.id)
            tell(turn, "cloud", "A Dustbug clears the way through a cloud.")
        elif space.is_cloud:
            tell(turn, "cloud", "It runs into a cloud.")
            hull.erode(turn)
    for space in spaces:
        planets.explore(turn, space.id)
    _brake(turn, way)
    for space in spaces:
        if space.hazard == "debris" and board.now.decelerated:
            tell(turn, "debris", "The braking engine burns a way through the debris.")
        elif space.hazard:
            plasma.risk_the_ship(turn, space.hazard, space.id)
        if space.is_jet and board.commander:
            nuggets.peep(turn, board.command)


def _brake(turn: GameTurn, way: Path) -> None:
    board, ship = turn.public, turn.public.ship
    chances, cost = braking_chances(turn, way), turn.rules.components.figures.brake_charge
    for manoeuvre in listed(turn, "brake", board.command):
        if manoeuvre not in chances or ship.speed == 0:
            continue
        if hull.spare_charge(board) < cost:
            tell(turn, "no brake", f"The batteries are too low for the {manoeuvre}.")
            return
        chances.remove(manoeuvre)
        ship.charge -= cost
        tell(turn, "brake", f"The Commander brakes by {manoeuvre}.", manoeuvre=manoeuvre)
        engine.change_speed(turn, -1)
        plasma.risk_the_ship(turn, manoeuvre)
