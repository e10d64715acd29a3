"""Carries a move out on the board, and stops it before each hazard (F4 to F6, G)."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier import stacks
from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.cards import names_of
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight import points
from gameengine.games.high_frontier.flight.fleet import terrain_of
from gameengine.games.high_frontier.flight.frames import (
    ASSIST,
    FREIGHTER,
    PAY,
    RISKS,
    ROLL,
    Moving,
    Trip,
    Waypoint,
)
from gameengine.games.high_frontier.flight.routes import Route, waypoints
from gameengine.games.high_frontier.flight.wording import steps_of_fuel
from gameengine.games.high_frontier.state import Stack

_PRICE_OF_A_HAZARD = 4
_FAILING_ROLL = 1


def hazard_price(context: Context, seat: int) -> int:
    return points.HAZARD_PRICE.value(context, seat, _PRICE_OF_A_HAZARD)


def move_in_hand(context: Context) -> Moving:
    frame = context.public.frames[-1]
    assert isinstance(frame, Moving)
    return frame


def first_leg(seat: int, craft: str, route: Route, at_hazards: str) -> Moving:
    move = route.moves[0]
    ahead = waypoints(route.pilot, move)
    return Moving(seat, craft, move.leg, move.start.thrust, ahead, at_hazards)


def next_stretch(context: Context, moving: Moving) -> list[Waypoint]:
    """As far as the next space where a craft may halt. It is flown whole or not at all (G4)."""
    board = context.rules.board
    length = next(n for n, point in enumerate(moving.ahead, 1) if not board[point.space].is_lander)
    return moving.ahead[:length]


def risks_ahead(context: Context, moving: Moving) -> list[str]:
    """The next stretch's hazards, in words."""
    board, here = context.rules.board, moving.flown[-1]
    found = []
    for point in next_stretch(context, moving):
        sites = [space for space in (here, point.space) if board[space].site]
        for risk in point.risks:
            space = sites.pop(-1 if len(sites) == 1 else 0) if risk == ASSIST else point.space
            found.append(f"the {RISKS[risk]} at {board[space].name}")
        here = point.space
    return found


def set_out(turn: Turn, moving: Moving, route: Route) -> bool:
    """Flies the route's first leg, and keeps the rest as a trip. True if the leg is done."""
    log = turn.public.players[moving.seat].log
    log.trips.pop(moving.craft, None)
    if route.years > 1:
        log.trips[moving.craft] = Trip(route.legs[1:], moving.at_hazards)
    turn.public.frames.append(moving)
    return _carry_on(turn, moving)


def answer_hazards(turn: Turn, paid: int) -> None:
    moving = move_in_hand(turn)
    if _fly_stretch(turn, moving, paid) and _carry_on(turn, moving) and moving.ends_turn:
        # One order is the answer itself.
        turn.public.players[moving.seat].log.ending = 2


def halt(turn: Turn) -> None:
    moving = move_in_hand(turn)
    turn.public.players[moving.seat].log.trips.pop(moving.craft, None)
    text = f"{who(moving.seat)} halts the {moving.craft} before {risks_ahead(turn, moving)[0]}."
    turn.emit("halted", text, to=EVERYONE, seat=moving.seat, craft=moving.craft)
    if len(moving.flown) > 1:
        _arrive(turn, moving)
    else:
        turn.public.frames.pop()


def _carry_on(turn: Turn, moving: Moving) -> bool:
    player = turn.public.players[moving.seat]
    while moving.ahead:
        risks = len(risks_ahead(turn, moving))
        pays = moving.at_hazards == PAY and player.water >= risks * hazard_price(turn, moving.seat)
        if risks and not pays and moving.at_hazards != ROLL:
            return False
        if not _fly_stretch(turn, moving, risks if pays else 0):
            return False
    _arrive(turn, moving)
    return True


def _stack(turn: Turn, moving: Moving) -> Stack:
    return turn.public.players[moving.seat].stacks[moving.craft]


def _fly_stretch(turn: Turn, moving: Moving, paid: int) -> bool:
    """Rolls come before payments, so that nothing is paid for a craft that is lost."""
    if len(moving.flown) == 1:
        _depart(turn, moving)
    risks = risks_ahead(turn, moving)
    rolled = len(risks) - paid
    if not all(_survives(turn, moving, risk) for risk in risks[:rolled]):
        return False
    if paid:
        price = paid * hazard_price(turn, moving.seat)
        turn.public.players[moving.seat].water -= price
        text = f"{who(moving.seat)} pays {price} WT to pass {join_with(risks[rolled:])} safely."
        turn.emit("hazard-paid", text, to=EVERYONE, seat=moving.seat, water=price)
    return all(_enter(turn, moving, point) for point in next_stretch(turn, moving))


def _depart(turn: Turn, moving: Moving) -> None:
    stack, leg = _stack(turn, moving), moving.leg
    turn.public.players[moving.seat].log.moved += [moving.craft, *stack.faces]
    if leg.dump:
        text = f"{who(moving.seat)} dumps {steps_of_fuel(leg.dump)} to gain thrust."
        turn.emit("fuel-dumped", text, to=EVERYONE, seat=moving.seat, steps=leg.dump)
    means = ""
    if moving.craft != FREIGHTER:
        means = " with no thruster"
        if leg.thruster:
            thruster = turn.rules.components.faces[leg.thruster].name
            afterburn = " and its afterburn" * leg.afterburn
            means = f" with {thruster}{afterburn}, at net thrust {moving.thrust}"
    origin = turn.rules.board[stack.space].name
    turn.emit(
        "departed",
        f"{who(moving.seat)} moves the {moving.craft} from {origin}{means}.",
        to=EVERYONE,
        seat=moving.seat,
        craft=moving.craft,
        thruster=leg.thruster,
        thrust=moving.thrust,
        afterburn=leg.afterburn,
    )


def _survives(turn: Turn, moving: Moving, risk: str) -> bool:
    seat, craft = moving.seat, moving.craft
    roll = turn.dice.roll("hazard")
    points.ROLLED.fire(turn, seat, craft)
    if roll != _FAILING_ROLL:
        text = f"{who(seat)} rolls {roll} for {risk} and passes."
        turn.emit("hazard-passed", text, to=EVERYONE, seat=seat, roll=roll)
        return True
    stack, log = _stack(turn, moving), turn.public.players[seat].log
    text = f"{who(seat)} rolls {roll} for {risk} and loses the {craft}: its cards are scrapped."
    turn.emit("crashed", text, to=EVERYONE, seat=seat, roll=roll, cards=list(stack.faces))
    turn.public.frames.pop()
    log.trips.pop(craft, None)
    log.last_routes[craft] = (*moving.flown, moving.ahead[0].space)
    points.CRASHED.fire(turn, seat, craft)
    stacks.destroy(turn, stack)
    turn.setback(seat, f"your {craft} was lost to {risk}")
    return False


def _enter(turn: Turn, moving: Moving, point: Waypoint) -> bool:
    """False if nothing of the craft is left."""
    stack = _stack(turn, moving)
    del moving.ahead[0]
    stack.space = point.space
    stack.wet = terrain_of(turn).strip.burn(stack.wet, point.steps)
    moving.paid += point.steps
    if Hazard.AEROBRAKE in point.risks and not _keeps_anything_but_sails(turn, moving):
        return False
    if point.space == moving.drop_at:
        _drop_cargo(turn, moving)
    points.ENTERED.fire(turn, moving.seat, moving.craft, point.space)
    return True


def _keeps_anything_but_sails(turn: Turn, moving: Moving) -> bool:
    stack, faces = _stack(turn, moving), turn.rules.components.faces
    sails = [face for face in stack.faces if faces[face].sail]
    if not sails:
        return True
    text = f"{who(moving.seat)} loses {names_of(turn, sails)} in the aerobrake."
    turn.emit("sails-lost", text, to=EVERYONE, seat=moving.seat, cards=list(sails))
    if sails != stack.faces:
        stacks.decommission(turn, stack, sails)
        return True
    log = turn.public.players[moving.seat].log
    turn.public.frames.pop()
    log.trips.pop(moving.craft, None)
    log.last_routes[moving.craft] = moving.flown
    stacks.destroy(turn, stack)
    turn.setback(moving.seat, f"the aerobrake left nothing of your {moving.craft}")
    return False


def _drop_cargo(turn: Turn, moving: Moving) -> None:
    stack = _stack(turn, moving)
    cards = [face for face in moving.drop if face in stack.faces]
    if cards and len(cards) < len(stack.faces):
        stacks.jettison(turn, stack, cards)
        where = turn.rules.board[stack.space].name
        text = f"{who(moving.seat)} leaves {names_of(turn, cards)} as an outpost at {where}."
        turn.emit("dropped", text, to=EVERYONE, seat=moving.seat, cards=list(cards))


def _arrive(turn: Turn, moving: Moving) -> None:
    seat, craft, stack = moving.seat, moving.craft, _stack(turn, moving)
    log, space = turn.public.players[seat].log, turn.rules.board[stack.space]
    turn.public.frames.pop()
    log.last_routes[craft] = moving.flown
    text = f"{who(seat)} {'lands on' if space.site else 'reaches'} {space.name}"
    if craft != FREIGHTER:
        stacks.adjust_dry_mass(turn, stack)
        wet = terrain_of(turn).strip.label(stack.wet)
        text += f" for {steps_of_fuel(moving.paid)} (wet mass {wet})"
    if trip := log.trips.get(craft):
        hazards = sum(leg.hazards for leg in trip.legs)
        ahead = [count(len(trip.legs), "year"), *[count(hazards, "hazard")] * bool(hazards)]
        text += f", {join_with(ahead)} from {turn.rules.board[trip.destination].name}"
    turn.emit(
        "moved",
        f"{text}.",
        to=EVERYONE,
        seat=seat,
        craft=craft,
        path=list(moving.flown),
        steps=moving.paid,
    )
    if space.site:
        points.LANDED.fire(turn, seat, craft, space.id)
    points.ARRIVED.fire(turn, seat, craft, space.id)
