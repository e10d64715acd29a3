"""What the rest of the game needs of flight: its module, its part of a turn, its report lines."""

from typing import TYPE_CHECKING

from gameengine.core.decisions import TURN, Decision
from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module
from gameengine.core.state import Progress
from gameengine.core.state import View as CoreView
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.flight import flying, trips
from gameengine.games.high_frontier.flight.design_list import Designs
from gameengine.games.high_frontier.flight.fleet import craft_name, pilot_of, spacecraft_of
from gameengine.games.high_frontier.flight.frames import HAZARD, RADIATION, ROCKET, Moving
from gameengine.games.high_frontier.flight.hazards import (
    HAZARD_TOPIC,
    Halt,
    Pay,
    Roll,
    question,
)
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.flight.questions import RouteTo, Sites
from gameengine.games.high_frontier.flight.wording import engine_states, leg_plan, route_costs
from gameengine.games.high_frontier.stacks import kind_of
from gameengine.games.high_frontier.state import Public

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

FLIGHT = Module(
    "flight",
    orders=(trips.Fly, Move, trips.StopTrip, Pay, Roll, Halt, RouteTo, Sites, Designs),
    topics=(HAZARD_TOPIC,),
)


def pending(rules: "HighFrontier", public: Public, progress: Progress) -> list[Decision]:
    """What takes the place of the turn's own decision, if anything."""
    if public.frames and isinstance(moving := public.frames[-1], Moving):
        return [question(CoreView(rules, progress, public, None, None), moving)]
    # The player has sent `end` already. More lines of theirs run first, and then it stands.
    return [
        Decision(seat, TURN, "Your turn is ending.", asked=False)
        for seat in progress.seats
        if public.players[seat].log.ending
    ]


def default(view: View, decision: Decision) -> Order | None:
    if decision.kind in (HAZARD, RADIATION):
        return Halt()
    for craft in trips.due(view, view.me) if decision.kind == TURN else ():
        try:
            trips.rest_of_trip(view, view.me, craft)
        except Refusal:
            return trips.StopTrip(craft)
    return None


def after_order(turn: Turn) -> None:
    log = turn.public.players[turn.seat].log
    log.ending = max(log.ending - 1, 0)
    flying.resume(turn)


def check_end(view: View) -> None:
    for craft in trips.due(view, view.me):
        trips.rest_of_trip(view, view.me, craft)


def end_odds(view: View) -> str:
    return trips.odds_due(view, trips.due(view, view.me))


def before_end(turn: Turn) -> bool:
    """Flies this year's legs. False if a hazard or a loss keeps the turn open."""
    return all(trips.fly_leg(turn, craft, ends_turn=True) for craft in trips.due(turn, turn.seat))


def position(view: View) -> list[str]:
    """The reader's thrust and trips, as bullets."""
    if view.seat is None:
        return []
    player, lines = view.public.players[view.me], []
    moving = [f.craft for f in view.public.frames if isinstance(f, Moving) and f.seat == view.me]
    for stack in spacecraft_of(view, view.me):
        if kind_of(view, stack).has_tanks and stack.id not in moving:
            lines += engine_states(pilot_of(view, stack), stack.space)
            if lines and stack.id == ROCKET and ROCKET not in player.log.trips:
                lines.append("Ask `sites` or `route to <space>` to see where the rocket can go.")
    return lines + [_trip_line(view, craft) for craft in player.log.trips if craft not in moving]


def _trip_line(view: View, craft: str) -> str:
    try:
        route = trips.rest_of_trip(view, view.me, craft)
    except Refusal as refusal:
        return refusal.reason
    trip = view.public.players[view.me].log.trips[craft]
    name = view.rules.board[route.destination].name
    called = craft_name(view, craft)
    sentences = [f"Your {called} is bound for {name}. Still to go: {route_costs(route)}."]
    if trip.at_hazards and route.hazards:
        sentences.append(f"At hazards it will {trip.at_hazards}.")
    if view.me in view.progress.seats and craft in trips.due(view, view.me):
        sentences.append(f"This year: {leg_plan(route.moves[0])}.")
        sentences.append(f"`end` flies that; send `fly {called}` first to act after it.")
    else:
        sentences.append(f"Next turn: {leg_plan(route.moves[0])}.")
    return " ".join(sentences)
