"""What can befall a craft on its way, and how far it gets afterwards (F5, ref H2.6)."""

from contextlib import suppress

from msgspec.structs import replace

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier import decommissioning, stacks
from gameengine.games.high_frontier.cards import face_of, names_of
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.flight import points
from gameengine.games.high_frontier.flight.ahead import stack_in
from gameengine.games.high_frontier.flight.craft import NO_ENGINE
from gameengine.games.high_frontier.flight.demands import ADRIFT, FALLING, Demand
from gameengine.games.high_frontier.flight.fleet import craft_name, keeps_engine, pilot_of
from gameengine.games.high_frontier.flight.frames import ROCKET, Moving, Waypoint
from gameengine.games.high_frontier.flight.routes import Blocked, demands, itemized

_FAILING_ROLL = 1


def survives(turn: Turn, moving: Moving, risk: str) -> bool:
    """After a failed roll, a stack that cannot be destroyed is still there."""
    seat, name = moving.seat, craft_name(turn, moving.craft)
    roll = turn.dice.roll("hazard")
    points.ROLLED.fire(turn, seat, moving.craft)
    if roll != _FAILING_ROLL:
        text = f"{who(seat)} rolls {roll} for {risk} and passes."
        turn.emit("hazard-passed", text, to=EVERYONE, seat=seat, roll=roll)
        return True
    stack = stack_in(turn, moving)
    text = f"{who(seat)} rolls {roll} for {risk} and loses the {name}: its cards are scrapped."
    if stacks.kind_of(turn, stack).has_tanks and stack.kind != ROCKET:
        text = f"{who(seat)} rolls {roll} for {risk}, which wrecks all that the {name} carries."
    turn.emit("crashed", text, to=EVERYONE, seat=seat, roll=roll, cards=list(stack.faces))
    points.CRASHED.fire(turn, seat, moving.craft)
    decommissioning.destroy(turn, stack)
    turn.public.players[seat].log.trips.pop(moving.craft, None)
    turn.setback(seat, f"your {name} was lost to {risk}")
    return False


def tear_off_sails(turn: Turn, moving: Moving) -> None:
    stack = stack_in(turn, moving)
    if not (sails := [face for face in stack.faces if face_of(turn, face).sail]):
        return
    text = f"{who(moving.seat)} loses {names_of(turn, sails)} in the aerobrake."
    turn.emit("sails-lost", text, to=EVERYONE, seat=moving.seat, cards=list(sails))
    if sails == stack.faces:
        decommissioning.destroy(turn, stack)
    else:
        decommissioning.decommission(turn, stack, sails)
    if is_gone(turn, moving):
        turn.setback(
            moving.seat, f"the aerobrake left nothing of your {craft_name(turn, stack.id)}"
        )


def is_gone(turn: Turn, moving: Moving) -> bool:
    """A stack of the same name may have taken its place elsewhere."""
    stack = turn.public.players[moving.seat].stacks.get(moving.craft)
    return stack is None or stack.space != moving.flown[-1]


def take_stock(turn: Turn, moving: Moving) -> None:
    """After a loss. A craft whose engine has failed follows its route as far as it can drift."""
    stack, leg = stack_in(turn, moving), moving.leg
    if not (leg.thruster and moving.ahead) or (
        not moving.adrift and keeps_engine(turn, stack, leg)
    ):
        return
    if not moving.adrift:
        name = craft_name(turn, moving.craft)
        text = f"The {name} of {who(moving.seat)} has no thrust left for this move."
        turn.emit("adrift", text, to=EVERYONE, seat=moving.seat, craft=moving.craft)
        turn.setback(moving.seat, f"your {name} lost its thrust")
    moving.adrift = True
    flown, drift = moving.flown, _drift(turn, moving)
    if len(drift) < len(moving.ahead):
        turn.public.players[moving.seat].log.trips.pop(moving.craft, None)
    moving.leg = replace(leg, path=(*flown, *(point.space for point in drift)))
    moving.ahead, moving.paying = drift, None


def _drift(turn: Turn, moving: Moving) -> list[Waypoint]:
    stack, faces, flown = stack_in(turn, moving), turn.rules.components.faces, moving.flown
    pilot, thruster = pilot_of(turn, stack), faces.get(moving.leg.thruster)
    is_aboard = thruster is None or any(faces[face].card == thruster.card for face in stack.faces)
    so_far = Demand(marks=ADRIFT, free=moving.free * is_aboard)
    rest = replace(moving.leg, path=moving.leg.path[len(flown) - 1 :], dive="")
    entered: list[tuple[str, Demand]] = []
    with suppress(Blocked):
        each = demands(pilot, NO_ENGINE, rest, 0, so_far, flown[-2] if len(flown) > 1 else "")
        entered.extend(zip(rest.path[1:], each, strict=True))
    while entered and (
        pilot.terrain.board[entered[-1][0]].is_lander or entered[-1][1].marks & FALLING
    ):
        entered.pop()
    return itemized(pilot, NO_ENGINE, entered, 0)
