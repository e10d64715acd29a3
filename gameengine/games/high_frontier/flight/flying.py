"""Carries a move out on the board, and stops it before each hazard (F4 to F6, G)."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier import stacks
from gameengine.games.high_frontier.board.model import Flyby, Hazard
from gameengine.games.high_frontier.cards import names_of
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.flight import mishaps, points
from gameengine.games.high_frontier.flight.ahead import (
    asks_about_belt,
    cross_belt,
    hazard_price,
    move_in_hand,
    next_stretch,
    risks_ahead,
    stack_in,
)
from gameengine.games.high_frontier.flight.fleet import craft_name, terrain_of, towed_by
from gameengine.games.high_frontier.flight.frames import PAY, ROLL, Moving, Trip, Waypoint
from gameengine.games.high_frontier.flight.routes import Route, waypoints
from gameengine.games.high_frontier.flight.wording import steps_of_fuel


def first_leg(seat: int, craft: str, route: Route, at_hazards: str) -> Moving:
    move = route.moves[0]
    ahead = waypoints(route.pilot, move)
    return Moving(seat, craft, move.leg, move.start.thrust, ahead, at_hazards)


def set_out(turn: Turn, moving: Moving, route: Route) -> bool:
    """Flies the route's first leg, and keeps the rest as a trip. True if all went as planned."""
    log = turn.public.players[moving.seat].log
    log.trips.pop(moving.craft, None)
    if route.years > 1:
        log.trips[moving.craft] = Trip(route.legs[1:], moving.at_hazards)
    if moving.leg.waits:
        _wait(turn, moving, log.trips[moving.craft])
        return True
    turn.public.frames.append(moving)
    return _carry_on(turn, moving)


def go_on(turn: Turn, orders: int) -> None:
    """After an answer or an interruption. `orders` is how long an `end` behind it still stands."""
    moving = move_in_hand(turn)
    if _carry_on(turn, moving) and moving.ends_turn:
        turn.public.players[moving.seat].log.ending = orders


def resume(turn: Turn) -> None:
    """Goes on with a move whose interruption is over."""
    frames = turn.public.frames
    if not (frames and isinstance(moving := frames[-1], Moving) and moving.suspended):
        return
    moving.suspended = False
    if mishaps.is_gone(turn, moving):
        _close(turn, moving)
        return
    mishaps.take_stock(turn, moving)
    if (moving.paying or 0) * hazard_price(turn, moving.seat) > turn.public.players[
        moving.seat
    ].water:
        moving.paying = None
    go_on(turn, orders=1)


def halt(turn: Turn) -> None:
    moving = move_in_hand(turn)
    turn.public.players[moving.seat].log.trips.pop(moving.craft, None)
    belt = f"the belt at {turn.rules.board[next_stretch(turn, moving)[-1].space].name}"
    before = belt if asks_about_belt(turn, moving) else risks_ahead(turn, moving)[0]
    text = f"{who(moving.seat)} halts the {craft_name(turn, moving.craft)} before {before}."
    turn.emit("halted", text, to=EVERYONE, seat=moving.seat, craft=moving.craft)
    _arrive(turn, moving)


def _wait(turn: Turn, moving: Moving, trip: Trip) -> None:
    trip.waited, board = turn.progress.turn, turn.rules.board
    text = (
        f"{who(moving.seat)} keeps the {craft_name(turn, moving.craft)} at "
        f"{board[moving.leg.path[0]].name} for a better sector of the sunspot cycle, "
        f"{count(len(trip.legs), 'year')} from {board[trip.destination].name}."
    )
    turn.emit("waited", text, to=EVERYONE, seat=moving.seat, craft=moving.craft)


def _carry_on(turn: Turn, moving: Moving) -> bool:
    while moving.ahead:
        if not _is_settled(turn, moving):
            return False
        if not moving.leaving:
            if len(moving.flown) == 1:
                _depart(turn, moving)
            moving.leaving = True
            points.LEAVES.fire(turn, moving.seat, moving.craft, moving.flown[-1])
            if turn.public.frames[-1] is not moving:
                moving.suspended = True
                return False
        if not _fly_stretch(turn, moving):
            _close(turn, moving)
            return False
    _arrive(turn, moving)
    return not moving.harmed


def _is_settled(turn: Turn, moving: Moving) -> bool:
    """Whether it is known what to do about each risk of the next stretch."""
    if moving.at_hazards != ROLL and asks_about_belt(turn, moving):
        return False
    if moving.paying is None:
        risks, water = len(risks_ahead(turn, moving)), turn.public.players[moving.seat].water
        if not risks or moving.at_hazards == ROLL:
            moving.paying = 0
        elif moving.at_hazards == PAY and water >= risks * hazard_price(turn, moving.seat):
            moving.paying = risks
    return moving.paying is not None


def _fly_stretch(turn: Turn, moving: Moving) -> bool:
    """False if the craft is gone. Rolls come first, so that nothing is paid for a lost craft."""
    risks, paid = risks_ahead(turn, moving), moving.paying or 0
    moving.braves_belt, moving.paying, moving.leaving = False, None, False
    rolled = len(risks) - paid
    is_wrecked = not all(mishaps.survives(turn, moving, risk) for risk in risks[:rolled])
    if mishaps.is_gone(turn, moving):
        moving.ahead = moving.ahead[1:]
        return False
    if paid and not is_wrecked:
        _pay(turn, moving, risks[rolled:])
    if not all(_enter(turn, moving, point) for point in next_stretch(turn, moving)):
        return False
    here = turn.rules.board[moving.flown[-1]]
    if is_wrecked and (here.flyby is Flyby.OBERTH or here.id == moving.leg.dive):
        moving.free = 0
    is_hit = cross_belt(turn, moving)
    if mishaps.is_gone(turn, moving):
        return False
    if is_wrecked or is_hit:
        moving.harmed = True
        mishaps.take_stock(turn, moving)
    return True


def _pay(turn: Turn, moving: Moving, risks: list[str]) -> None:
    price = len(risks) * hazard_price(turn, moving.seat)
    turn.public.players[moving.seat].water -= price
    text = f"{who(moving.seat)} pays {price} WT to pass {join_with(risks)} safely."
    turn.emit("hazard-paid", text, to=EVERYONE, seat=moving.seat, water=price)
    for seat in range(turn.progress.players):
        points.HAZARD_PAID.fire(turn, seat, moving.seat, len(risks))


def _depart(turn: Turn, moving: Moving) -> None:
    stack, leg = stack_in(turn, moving), moving.leg
    for part in (stack, *towed_by(turn, stack)):
        turn.public.players[moving.seat].log.moved += [part.id, *part.faces]
    if leg.dump:
        text = f"{who(moving.seat)} dumps {steps_of_fuel(leg.dump)} to gain thrust."
        turn.emit("fuel-dumped", text, to=EVERYONE, seat=moving.seat, steps=leg.dump)
    means = ""
    if stacks.kind_of(turn, stack).has_tanks:
        means = " with no thruster"
        if leg.thruster:
            afterburn = " and its afterburn" * leg.afterburn
            chain = f" on {names_of(turn, leg.supports)}" * bool(leg.supports)
            chain += f", venting {names_of(turn, leg.vents)}" * bool(leg.vents)
            thruster = names_of(turn, [leg.thruster])
            means = f" with {thruster}{afterburn}{chain}, at net thrust {moving.thrust}"
    origin = turn.rules.board[stack.space].name
    turn.emit(
        "departed",
        f"{who(moving.seat)} moves the {craft_name(turn, stack.id)} from {origin}{means}.",
        to=EVERYONE,
        seat=moving.seat,
        craft=moving.craft,
        thruster=leg.thruster,
        thrust=moving.thrust,
        afterburn=leg.afterburn,
    )
    points.DEPARTS.fire(turn, moving.seat, moving.craft, stack.space)


def _enter(turn: Turn, moving: Moving, point: Waypoint) -> bool:
    """False if nothing of the craft is left."""
    stack = stack_in(turn, moving)
    del moving.ahead[0]
    for part in (stack, *towed_by(turn, stack)):
        part.space = point.space
    stack.wet = terrain_of(turn).strip.burn(stack.wet, point.steps)
    moving.paid, moving.free = moving.paid + point.steps, point.free
    if turn.rules.board[point.space].hazard is Hazard.AEROBRAKE:
        mishaps.tear_off_sails(turn, moving)
        if mishaps.is_gone(turn, moving):
            return False
    if point.space == moving.drop_at:
        _drop_cargo(turn, moving)
    points.ENTERED.fire(turn, moving.seat, moving.craft, point.space)
    return True


def _drop_cargo(turn: Turn, moving: Moving) -> None:
    stack = stack_in(turn, moving)
    cards = [face for face in moving.drop if face in stack.faces]
    if cards and len(cards) < len(stack.faces):
        stacks.jettison(turn, stack, cards)
        where = turn.rules.board[stack.space].name
        text = f"{who(moving.seat)} leaves {names_of(turn, cards)} as an outpost at {where}."
        turn.emit("dropped", text, to=EVERYONE, seat=moving.seat, cards=list(cards))


def _close(turn: Turn, moving: Moving) -> None:
    """Ends the move of a craft that is gone."""
    log = turn.public.players[moving.seat].log
    turn.public.frames.remove(moving)
    log.trips.pop(moving.craft, None)
    log.last_routes[moving.craft] = moving.flown


def _arrive(turn: Turn, moving: Moving) -> None:
    seat, craft, stack = moving.seat, moving.craft, stack_in(turn, moving)
    log, space = turn.public.players[seat].log, turn.rules.board[stack.space]
    turn.public.frames.remove(moving)
    if len(moving.flown) == 1:
        stacks.adjust_dry_mass(turn, stack)
        return
    log.last_routes[craft] = moving.flown
    points.FLEW.fire(turn, seat, stack, moving.leg)
    text = f"{who(seat)} {'lands on' if space.site else 'reaches'} {space.name}"
    if stacks.kind_of(turn, stack).has_tanks:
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
