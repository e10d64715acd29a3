"""What the rest of the game needs of flight: its module, its part of a turn, its report lines."""

from typing import TYPE_CHECKING

from gameengine.core.decisions import TURN, Decision
from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module
from gameengine.core.state import Progress
from gameengine.core.state import View as CoreView
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.flight import trips
from gameengine.games.high_frontier.flight.fleet import pilot_of
from gameengine.games.high_frontier.flight.frames import HAZARD, ROCKET, Moving
from gameengine.games.high_frontier.flight.hazards import (
    HAZARD_TOPIC,
    Halt,
    Pay,
    Roll,
    odds_of,
    question,
)
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.flight.questions import RouteTo, Sites
from gameengine.games.high_frontier.flight.wording import engine_state, leg_plan, route_costs
from gameengine.games.high_frontier.state import Public

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

FLIGHT = Module(
    "flight",
    orders=(trips.Fly, Move, trips.StopTrip, Pay, Roll, Halt, RouteTo, Sites),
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
    if decision.kind == HAZARD:
        return Halt()
    for craft in trips.due(view, view.me) if decision.kind == TURN else ():
        try:
            trips.rest_of_trip(view, view.me, craft)
        except Refusal:
            return trips.StopTrip(craft)
    return None


def after_order(turn: Turn) -> None:
    trips.drop_lost_trips(turn)
    log = turn.public.players[turn.seat].log
    log.ending = max(log.ending - 1, 0)


def check_end(view: View) -> None:
    for craft in trips.due(view, view.me):
        trips.rest_of_trip(view, view.me, craft)


def end_odds(view: View) -> str:
    return odds_of(trips.rolls_due(view, trips.due(view, view.me)))


def before_end(turn: Turn) -> bool:
    """Flies this year's legs. False if a hazard or a loss keeps the turn open."""
    return all(trips.fly_leg(turn, craft, ends_turn=True) for craft in trips.due(turn, turn.seat))


def position(view: View) -> list[str]:
    """The reader's thrust and trips, as bullets."""
    if view.seat is None:
        return []
    player, lines = view.public.players[view.me], []
    moving = [f.craft for f in view.public.frames if isinstance(f, Moving) and f.seat == view.me]
    if (rocket := player.stacks.get(ROCKET)) and ROCKET not in moving:
        pilot = pilot_of(view, rocket)
        lines += [engine_state(pilot, engine, rocket.space) for engine in pilot.craft.engines]
        if lines and ROCKET not in player.log.trips:
            lines.append("Ask `sites` or `route to <space>` to see where the rocket can go.")
    return lines + [_trip_line(view, craft) for craft in player.log.trips if craft not in moving]


def _trip_line(view: View, craft: str) -> str:
    try:
        route = trips.rest_of_trip(view, view.me, craft)
    except Refusal as refusal:
        return refusal.reason
    trip = view.public.players[view.me].log.trips[craft]
    name = view.rules.board[route.destination].name
    sentences = [f"Your {craft} is bound for {name}. Still to go: {route_costs(route)}."]
    if trip.at_hazards and route.hazards:
        sentences.append(f"At hazards it will {trip.at_hazards}.")
    if view.me in view.progress.seats and craft in trips.due(view, view.me):
        sentences.append(f"This year: {leg_plan(route.moves[0])}.")
        sentences.append(f"`end` flies that; send `fly {craft}` first to act after it.")
    else:
        sentences.append(f"Next turn: {leg_plan(route.moves[0])}.")
    return " ".join(sentences)
