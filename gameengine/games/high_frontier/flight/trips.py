"""Trips of several years. Each turn flies one leg: at `fly`, or else at `end`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight import flying
from gameengine.games.high_frontier.flight.fleet import (
    already_moved,
    check_free_to_move,
    craft_name,
    pilot_of,
    stack_of,
)
from gameengine.games.high_frontier.flight.frames import ROLL, Moving
from gameengine.games.high_frontier.flight.hazards import leg_odds
from gameengine.games.high_frontier.flight.points import WITHDRAWN
from gameengine.games.high_frontier.flight.routes import Blocked, Route, rehearse
from gameengine.games.high_frontier.flight.slots import SPACECRAFT
from gameengine.games.high_frontier.flight.wording import why_blocked
from gameengine.games.high_frontier.points import BASIC
from gameengine.games.high_frontier.state import Stack


def due(context: Context, seat: int) -> list[str]:
    """The craft whose trips have a leg to fly in this turn."""
    player = context.public.players[seat]
    trips = player.log.trips.items()
    waiting = (craft for craft, trip in trips if trip.waited != context.progress.turn)
    return [craft for craft in waiting if not already_moved(context, player.stacks[craft])]


def rest_of_trip(context: Context, seat: int, craft: str) -> Route:
    """Raises `Refusal` if the craft has changed so that its trip no longer works."""
    trip, stack = context.public.players[seat].log.trips[craft], stack_of(context, seat, craft)
    pilot, called = pilot_of(context, stack), craft_name(context, craft)
    has_waited = trip.waited == context.progress.turn and not already_moved(context, stack)
    try:
        check_free_to_move(context, stack)
        return rehearse(pilot.after(0, 0) if has_waited else pilot, trip.legs)
    except Blocked as blocked:
        why = why_blocked(blocked)
    except Refusal as refusal:
        why = refusal.reason
    name = context.rules.board[trip.destination].name
    raise Refusal(
        f"The trip of your {called} to {name} no longer works. {why} "
        f"Plan it anew with {code(f'move {called} to {name}')}, "
        f"or send {code(f'stop {called} trip')}.",
        rule="F",
    )


def fly_leg(turn: Turn, craft: str, *, ends_turn: bool) -> bool:
    """True if the leg is done and the craft is whole."""
    route = rest_of_trip(turn, turn.seat, craft)
    trip = turn.public.players[turn.seat].log.trips[craft]
    moving = flying.first_leg(turn.seat, craft, route, trip.at_hazards)
    moving.ends_turn = ends_turn
    return flying.set_out(turn, moving, route)


def odds_due(view: View, crafts: Iterable[str]) -> str:
    trips = view.public.players[view.me].log.trips
    rolling = (craft for craft in crafts if trips[craft].at_hazards == ROLL)
    return leg_odds(rest_of_trip(view, view.me, craft).moves[0] for craft in rolling)


@WITHDRAWN.on(BASIC)
def end_with_the_craft(turn: Turn, seat: int, craft: str) -> None:
    """A move that is under way ends its own trip."""
    moves = (frame for frame in turn.public.frames if isinstance(frame, Moving))
    is_under_way = any((move.seat, move.craft) == (seat, craft) for move in moves)
    if craft in turn.public.players[seat].log.trips and not is_under_way:
        end_trip(turn, seat, craft)


def end_trip(turn: Turn, seat: int, craft: str) -> None:
    name = turn.rules.board[turn.public.players[seat].log.trips.pop(craft).destination].name
    text = f"{who(seat)} gives up the {craft_name(turn, craft)}'s trip to {name}."
    turn.emit("trip-ended", text, to=EVERYONE, seat=seat, craft=craft)


def _on_a_trip(view: View, craft: str) -> str:
    """The craft that is meant. It need not be named if only one is on a trip."""
    trips = view.public.players[view.me].log.trips
    meant = [key for key in trips if craft in ("", key, Stack(key, view.me, "").kind)]
    if len(meant) == 1:
        return meant[0]
    if meant:
        names = join_with([f"your {craft_name(view, key)}" for key in meant])
        both = "both" if len(meant) == 2 else "all"
        raise Refusal(f"Y{names[1:]} are {both} on a trip. Say which you mean.")
    subject = f"Your {craft_name(view, craft)} is" if craft else "You are"
    raise Refusal(f"{subject} not on a trip. One starts with `move`, as in `move rocket to HEO`.")


@order("fly [the|my] [{craft}] [on]", example="fly rocket")
@dataclass(frozen=True)
class Fly(Order):
    """Flies this year's leg of a trip now, so that you can act after it. Else `end` flies it."""

    craft: Annotated[str, SPACECRAFT] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, due(view, view.me))

    def check(self, view: View) -> None:
        craft = _on_a_trip(view, self.craft)
        if moved := already_moved(view, stack_of(view, view.me, craft)):
            raise Refusal(moved, rule="G")
        if craft not in due(view, view.me):
            raise Refusal("Its trip waits in this year. A new `move` would replace the trip.")
        rest_of_trip(view, view.me, craft)

    def odds(self, view: View) -> str:
        return odds_due(view, [_on_a_trip(view, self.craft)])

    def apply(self, turn: Turn) -> None:
        fly_leg(turn, _on_a_trip(turn.view, self.craft), ends_turn=False)


@order("stop [the|my] [{craft}] trip", "stop [the|my] {craft}", example="stop rocket trip")
@dataclass(frozen=True)
class StopTrip(Order):
    """Gives up a trip. The craft stays where it is."""

    craft: Annotated[str, SPACECRAFT] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, view.public.players[view.me].log.trips)

    def check(self, view: View) -> None:
        _on_a_trip(view, self.craft)

    def apply(self, turn: Turn) -> None:
        end_trip(turn, turn.seat, _on_a_trip(turn.view, self.craft))
