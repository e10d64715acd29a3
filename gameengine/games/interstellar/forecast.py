"""What lies ahead: the course, and the dangers of this Dozyear."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from gameengine.core.words import count, join_with
from gameengine.games.interstellar import odds
from gameengine.games.interstellar.catalogue import (
    BATTERIES,
    ENGINE,
    JARS,
    OLD_AGE,
    RED_ALERT,
    shield_owner,
)
from gameengine.games.interstellar.rules import (
    autopilot,
    crew,
    dozyear,
    ending,
    engine,
    flight,
    goo,
    hull,
    planets,
    refresh,
    slots,
)
from gameengine.games.interstellar.rules.news import all_named
from gameengine.games.interstellar.starmap import Path
from gameengine.games.interstellar.state import IN_JARS, IN_SLOT, LANDED, Position


class Danger(NamedTuple):
    # Short enough for the picture.
    headline: str
    detail: str = ""


def way(game: Position, course: list[str]) -> str:
    ship, chart, name = game.public.ship, game.rules.components.map, game.rules.name
    path = autopilot.way_through(game, course)
    if not path:
        return f"The ship is at {name(ship.at)}." + " It must brake to stay." * bool(ship.speed)
    marks = []
    for step, space in enumerate((chart.spaces[key] for key in path), 1):
        if space.is_cloud:
            marks.append(f"a cloud at {step}{' (Dustbug)' * (space.id in game.public.dustbugs)}")
        elif space.hazard:
            marks.append(f"{name(space.id)}'s {space.hazard} at {step}")
        elif space.kind == "star" and step < len(path):
            marks.append(f"{name(space.id)} at {step}")
    text = f"**{name(path[-1])}** is {count(len(path), 'space')} away"
    return text + (f", with {join_with(marks)}." if marks else ", and the way is clear.")


def route(game: Position, course: list[str]) -> str:
    """The way, and how the ship could stop at its end."""
    ship, text = game.public.ship, way(game, course)
    path = autopilot.way_through(game, course)
    if not path or game.public.stop == dozyear.LAUNCH:
        return text
    if not (ship.cruise or ship.speed):
        return f"{text} The autopilot holds the ship here: `choose cruise 2` would let it go."
    drive = autopilot.drive(game)
    burns = autopilot.burns_to_stop(drive, ship.cruise, len(path), ship.speed, ship.fuel)
    if burns is None:
        return f"{text} {_no_stop(game, 'there')}. {_other_brakes(game, path)}".strip()
    runs = groupby(ship.speed + gained for gained in accumulate(burns))
    legs = [f"speed {speed} for {count(len([*run]), 'Dozyear')}" for speed, run in runs if speed]
    left = game.rules.components.fuel_track[ship.fuel - sum(map(drive.cost, burns))]
    return f"{text} The autopilot plans {', '.join(legs)}, and a stop with {left} tanks left."


def _no_stop(game: Position, where: str) -> str:
    if ENGINE not in game.public.ship.blueprints:
        return f"The ship has no engine to stop {where}"
    return f"The engine cannot stop the ship {where}"


def _other_brakes(game: Position, path: Path) -> str:
    """F2c, F2d, each with its distance."""
    chances = [
        f"{manoeuvre} at {step}"
        for step, space in enumerate(path, 1)
        for manoeuvre in flight.braking_chances(game, (space,))
    ]
    return f"`choose brake` can take 1 off the speed: {join_with(chances)}." * bool(chances)


def coming_speed(game: Position) -> int:
    """If the autopilot gets its way."""
    board = game.public
    is_burn_ahead = board.stop == dozyear.ASSIGN or (
        board.stop != dozyear.HELM and engine.is_lit(game)
    )
    return board.ship.speed + autopilot.wanted_change(game) * is_burn_ahead


def dangers(game: Position) -> list[Danger]:
    if game.public.ending or game.public.stop == dozyear.LAUNCH:
        return []
    kinds = (_of_the_end, _of_goo, _of_the_engine, _of_the_flight, _of_the_crew)
    return [danger for kind in kinds for danger in kind(game)]


def _of_the_end(game: Position) -> Iterator[Danger]:
    board, ship, name = game.public, game.public.ship, game.rules.name
    havens = ending.havens(game, ship.at) if board.stop != dozyear.HELM else []
    can_refuel = ENGINE in ship.blueprints and planets.has_gas_giant(game, ship.at)
    if any(game.rules.components.map.spaces[space].kind == "exit" for space in ship.trail):
        yield Danger("The ship is off the map: this Dozyear is the last")
    elif havens and not coming_speed(game):
        detail = "The crew must land if the ship is in Orbit after the Tasks (J1a)."
        detail += " The Commander can `choose arrival` at another planet." * (len(havens) > 1)
        yield Danger(f"Arrival at {name(havens[0].id)} ends the game", detail)
    elif not (ship.speed or havens or can_refuel or ending.can_leave(game)):
        detail = "Make a planet here Habitable, or all give up with `always choose abort yes`."
        yield Danger("The ship cannot move again", detail)
    if not any(map(crew.is_eve, crew.at(board, IN_SLOT, IN_JARS, LANDED))):
        yield Danger("No woman is left", "Without one, or a Hermaphrodite or Posthuman, all lose.")


def _of_goo(game: Position) -> Iterator[Danger]:
    board = game.public
    aim = "kills" if board.alert == RED_ALERT else "domesticates"
    for shape in board.ship.goo:
        headline = f"Unbeaten, the {shape} Goo eats {goo.next_meal(game, shape)}"
        loss = _loss(game, shape, can_rescue=False) * goo.eats_the_blueprint(game, shape)
        yield Danger(headline, f"{loss} A success at `{shape} Goo` {aim} it.".strip())


def _of_the_engine(game: Position) -> Iterator[Danger]:
    board = game.public
    if board.stop != dozyear.ASSIGN:
        return
    if change := autopilot.wanted_change(game):
        is_short = hull.spare_charge(board) < engine.ignition_charge(game)
        tasks = "Ignition and Recharge" if is_short else "Ignition"
        is_lost = autopilot.delay(game, moves=True) == autopilot.NEVER
        loss = "overshoots" if is_lost else "does not start" if not board.ship.speed else "is late"
        detail = f"The autopilot wants speed {board.ship.speed + change}."
        yield Danger(f"Without {tasks}, the ship {loss}", detail)
    elif board.ship.speed and autopilot.plan(game) is None:
        yield Danger(_no_stop(game, f"at {game.rules.name(board.ship.course[-1])}"))


def _of_the_flight(game: Position) -> Iterator[Danger]:
    board, name = game.public, game.rules.name
    blueprints = list(board.ship.blueprints)
    path = autopilot.flight_path(game, coming_speed(game))
    for key in path:
        space = game.rules.components.map.spaces[key]
        if space.is_cloud and key not in board.dustbugs and blueprints:
            yield _erosion(game, blueprints.pop())
        if space.hazard:
            yield Danger(
                f"A {space.hazard} roll at {name(key)}",
                odds.of_a_risk(game, space.hazard, key) + ".",
            )
        if space.kind == "exit":
            yield Danger("The ship leaves the map, which ends the game")
    if flight.erodes_to_a_mass_step(game, path):
        detail = "The Commander can then `choose lighten` faster, slower, forward or back."
        yield Danger("Erosion lightens the ship by a mass step", detail)


def _loss(game: Position, blueprint: str, *, can_rescue: bool) -> str:
    board = game.public
    lost = [game.rules.name(card) for card in hull.cards_lost_with(game, blueprint)]
    if blueprint == JARS:
        lost.append(count(len(crew.at(board, IN_JARS)), "Embryo"))
    lost += ["all the Fuel"] * (blueprint == ENGINE and board.ship.fuel > 0)
    lost += ["all the charge"] * (blueprint == BATTERIES)
    for cyborg in hull.lodgers_of(board, blueprint):
        if not can_rescue or len(slots.open_slots(board, cyborg.ideology)) < 2:
            lost.append(game.rules.name(cyborg.id))
    return f"With it the ship loses {join_with(lost)}." if lost else ""


def _erosion(game: Position, blueprint: str) -> Danger:
    detail = _loss(game, blueprint, can_rescue=True)
    if not shield_owner(blueprint):
        detail += " A Shield or a Dustbug would save it."
    return Danger(f"A cloud erodes the {game.rules.name(blueprint)}", detail.strip())


def _of_the_crew(game: Position) -> Iterator[Danger]:
    board, name = game.public, game.rules.name
    for cyborg in refresh.mortals(game):
        if cyborg.age >= OLD_AGE:
            risk = odds.percent(1 - refresh.survival_face(game, cyborg) / 6)
            detail = "More Stress, as from ignition, can raise that." * (cyborg.place == IN_SLOT)
            detail += " `choose ballot` votes for a successor." * (cyborg.id == board.commander)
            yield Danger(f"{name(cyborg.id)} may die of old age: {risk}", detail)
    if not crew.awake(board):
        detail = "`choose glitch` says which. `Decant` wakes a Cyborg for the next Dozyear."
        yield Danger("Ghost ship: a glitch costs each Ideology a token", detail)
    cards = [c for c in slots.in_play(board) if game.rules.components.cards[c].is_foolhardy]
    if cards and odds.experiment_may_transform(game):
        detail = f"A success at {all_named(game, cards, 'or')} does so if the two Nuggets differ."
        yield Danger("An experiment may make a Posthuman: 67%", detail)
    if (
        board.now.moored
        and board.now.moored != board.home
        and not planets.found_at(game, board.ship.at)
    ):
        yield Danger("There is no planet here", "`choose course` sets a new destination.")
