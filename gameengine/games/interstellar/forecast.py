"""What lies ahead: the course, and the dangers of this Dozyear."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from gameengine.core.words import count, join_with
from gameengine.games.interstellar import odds
from gameengine.games.interstellar.catalogue import (
    JARS,
    OLD_AGE,
    POSTHUMAN,
    RED_ALERT,
    shield_owner,
)
from gameengine.games.interstellar.rules import (
    autopilot,
    crew,
    dozyear,
    engine,
    goo,
    hull,
    nuggets,
    planets,
    refresh,
    slots,
)
from gameengine.games.interstellar.rules.news import all_named
from gameengine.games.interstellar.state import IN_JARS, Position


class Danger(NamedTuple):
    # Short enough for the picture.
    headline: str
    detail: str = ""


def route(game: Position, course: list[str]) -> str:
    ship, chart, name = game.public.ship, game.rules.components.map, game.rules.name
    way = autopilot.way_through(game, course)
    if not way:
        return f"The ship is at {name(ship.at)}." + " It must brake to stay." * bool(ship.speed)
    marks = []
    for step, space in enumerate((chart.spaces[key] for key in way), 1):
        if space.is_cloud:
            marks.append(f"a cloud at {step}{' (Dustbug)' * (space.id in game.public.dustbugs)}")
        elif space.hazard:
            marks.append(f"{name(space.id)}'s {space.hazard} at {step}")
        elif space.kind == "star" and step < len(way):
            marks.append(f"{name(space.id)} at {step}")
    text = f"**{name(way[-1])}** is {count(len(way), 'space')} away"
    text += f", with {join_with(marks)}." if marks else ", and the way is clear."
    drive = autopilot.drive(game)
    burns = autopilot.burns_to_stop(drive, ship.cruise, len(way), ship.speed, ship.fuel)
    if burns is None:
        return f"{text} The engine cannot stop the ship there, at a cruise of {ship.cruise}."
    runs = groupby(ship.speed + gained for gained in accumulate(burns))
    legs = [f"speed {speed} for {count(len([*run]), 'Dozyear')}" for speed, run in runs if speed]
    left = game.rules.components.fuel_track[ship.fuel - sum(map(drive.cost, burns))]
    return f"{text} The autopilot plans {', '.join(legs)}, and a stop with {left} tanks left."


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
    return [*_of_goo(game), *_of_the_engine(game), *_of_the_flight(game), *_of_the_crew(game)]


def _of_goo(game: Position) -> Iterator[Danger]:
    board = game.public
    aim = "kills" if board.alert == RED_ALERT else "domesticates"
    for shape in board.ship.goo:
        headline = f"Unbeaten, the {shape} Goo eats {goo.next_meal(game, shape)}"
        yield Danger(headline, f"A success at `{shape} Goo` {aim} it.")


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
        yield Danger(f"The engine cannot stop at {game.rules.name(board.ship.course[-1])}")


def _of_the_flight(game: Position) -> Iterator[Danger]:
    board, name = game.public, game.rules.name
    blueprints = list(board.ship.blueprints)
    for key in autopilot.flight_path(game, coming_speed(game)):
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


def _erosion(game: Position, blueprint: str) -> Danger:
    board = game.public
    lost = [game.rules.name(card) for card in hull.cards_lost_with(game, blueprint)]
    if blueprint == JARS:
        lost.append(count(len(crew.at(board, IN_JARS)), "Embryo"))
    trapped = [
        c for c in hull.lodgers_of(board, blueprint) if len(slots.open_slots(board, c.ideology)) < 2
    ]
    lost += [game.rules.name(cyborg.id) for cyborg in trapped]
    detail = f"With it go {join_with(lost)}." if lost else ""
    if not shield_owner(blueprint):
        detail += " A Shield or a Dustbug would save it."
    return Danger(f"A cloud erodes the {game.rules.name(blueprint)}", detail.strip())


def _of_the_crew(game: Position) -> Iterator[Danger]:
    board, name = game.public, game.rules.name
    for cyborg in refresh.mortals(game):
        if cyborg.age >= OLD_AGE:
            risk = odds.percent(1 - refresh.survival_face(game, cyborg) / 6)
            yield Danger(f"{name(cyborg.id)} may die of old age: {risk}")
    if not crew.awake(board):
        yield Danger("Ghost ship: a glitch costs each Ideology a token", "`Decant` wakes a Cyborg.")
    cards = [c for c in slots.in_play(board) if game.rules.components.cards[c].is_foolhardy]
    outside = len(nuggets.unflipped(board)), len(nuggets.flipped(board))
    if cards and outside in ((2, 0), (1, 1)) and POSTHUMAN not in board.cyborgs:
        detail = f"A success at {all_named(game, cards, 'or')} does so if the two Nuggets differ."
        yield Danger("An experiment may make a Posthuman: 67%", detail)
    if (
        board.now.moored
        and board.now.moored != board.home
        and not planets.found_at(game, board.ship.at)
    ):
        yield Danger("There is no planet here", "`choose course` sets a new destination.")
