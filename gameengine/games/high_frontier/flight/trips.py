"""Trips of several years. Each turn flies one leg: at `fly`, or else at `end`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight import flying
from gameengine.games.high_frontier.flight.fleet import already_moved, pilot_of, stack_of
from gameengine.games.high_frontier.flight.frames import ROLL, Moving
from gameengine.games.high_frontier.flight.hazards import odds_of
from gameengine.games.high_frontier.flight.routes import Blocked, Route, rehearse
from gameengine.games.high_frontier.flight.wording import why_blocked
from gameengine.games.high_frontier.stacks import SPACECRAFT


def due(context: Context, seat: int) -> list[str]:
    """The craft whose trips have a leg to fly in this turn."""
    player = context.public.players[seat]
    return [c for c in player.log.trips if not already_moved(context, player.stacks[c])]


def rest_of_trip(context: Context, seat: int, craft: str) -> Route:
    """Raises `Refusal` if the craft has changed so that its trip no longer works."""
    trip = context.public.players[seat].log.trips[craft]
    try:
        return rehearse(pilot_of(context, stack_of(context, seat, craft)), trip.legs)
    except Blocked as blocked:
        name = context.rules.board[trip.destination].name
        raise Refusal(
            f"The trip of your {craft} to {name} no longer works. {why_blocked(blocked)} "
            f"Plan it anew with {code(f'move {craft} to {name}')}, "
            f"or send {code(f'stop {craft} trip')}.",
            rule="F",
        ) from None


def fly_leg(turn: Turn, craft: str, *, ends_turn: bool) -> bool:
    """True if the leg is done and the craft is whole."""
    route = rest_of_trip(turn, turn.seat, craft)
    trip = turn.public.players[turn.seat].log.trips[craft]
    moving = flying.first_leg(turn.seat, craft, route, trip.at_hazards)
    moving.ends_turn = ends_turn
    return flying.set_out(turn, moving, route)


def rolls_due(view: View, crafts: Iterable[str]) -> int:
    trips = view.public.players[view.me].log.trips
    return sum(trips[c].legs[0].hazards for c in crafts if trips[c].at_hazards == ROLL)


def drop_lost_trips(turn: Turn) -> None:
    """A trip ends with its stack."""
    under_way = {(f.seat, f.craft) for f in turn.public.frames if isinstance(f, Moving)}
    for seat, player in enumerate(turn.public.players):
        for craft, trip in list(player.log.trips.items()):
            stack = player.stacks.get(craft)
            in_place = stack is not None and stack.space == trip.legs[0].path[0]
            if not in_place and (seat, craft) not in under_way:
                _end_trip(turn, seat, craft)


def _end_trip(turn: Turn, seat: int, craft: str) -> None:
    name = turn.rules.board[turn.public.players[seat].log.trips.pop(craft).destination].name
    text = f"{who(seat)} gives up the {craft}'s trip to {name}."
    turn.emit("trip-ended", text, to=EVERYONE, seat=seat, craft=craft)


def _on_a_trip(view: View, craft: str) -> str:
    """The craft that is meant. It need not be named if only one is on a trip."""
    trips = list(view.public.players[view.me].log.trips)
    if craft in trips or (not craft and len(trips) == 1):
        return craft or trips[0]
    if trips and not craft:
        raise Refusal("Your rocket and your freighter are both on a trip. Say which you mean.")
    subject = f"Your {craft} is" if craft else "You are"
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
        rest_of_trip(view, view.me, craft)

    def odds(self, view: View) -> str:
        return odds_of(rolls_due(view, [_on_a_trip(view, self.craft)]))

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
        _end_trip(turn, turn.seat, _on_a_trip(turn.view, self.craft))
