"""Playing in company: permissions, ships within reach, and calling off a cruise (Y.1G, Y.8D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import ANY_TIME, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Flag, Player
from gameengine.games.high_frontier.variants.starship.aboard import (
    Aboard,
    Voyage,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    ShipOrder,
    is_permitted,
)
from gameengine.games.high_frontier.variants.starship.state import (
    FLYING,
)


def other_ship(at: Aboard, seat: int, *, must_agree: bool = True) -> Aboard:
    other = Aboard(at, seat)
    if other.ship is at.ship or other.ship.stage != FLYING:
        raise Refusal(f"{who(seat)} has no other ship under way.", "Y.1G")
    if must_agree and not is_permitted(at, seat):
        raise Refusal(f"{who(seat)} must `permit` you first.", "Y.1G")
    return other


def is_docked(at: Aboard, other: Aboard) -> bool:
    return at.helm.space == other.helm.space and not at.helm.step and not other.helm.step


def other_seats(at: Aboard) -> list[int]:
    return [seat for seat in range(len(at.public.ships)) if seat != at.index]


@order("permit {guest} [{always}]", answers=ANY_TIME, example="permit @2 always")
@dataclass(frozen=True)
class Permit(ShipOrder):
    """Lets a player copy your ship's knowledge and work on it, or on a generation ship use what
    you control. It holds to the end of their next turn, or `always`, until you `forbid` them."""

    guest: Annotated[int, Player()]
    always: Annotated[bool, Flag("always")] = False
    is_deal = True
    listed = 1

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return map(cls, range(at.progress.players))

    def verify(self, at: Aboard) -> None:
        if self.guest == at.seat:
            raise Refusal("You need no permission of your own.")

    def carry_out(self, trip: Voyage) -> None:
        last = max(trip.progress.round + (self.guest not in trip.public.waiting), 1)
        trip.player.permits[self.guest] = 0 if self.always else last
        until = "until further notice" if self.always else f"to the end of turn {last}"
        trip.tell("permit", f"{who(self.guest)} has the permission of {who(trip.seat)}, {until}.")
        trip.turn.reveal()


@order("forbid {guest}", answers=ANY_TIME, example="forbid @2")
@dataclass(frozen=True)
class Forbid(ShipOrder):
    """Takes back a `permit`."""

    guest: Annotated[int, Player()]

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(guest) for guest, last in at.player.permits.items() if not last)

    def verify(self, at: Aboard) -> None:
        if self.guest not in at.player.permits:
            raise Refusal(f"You have not permitted {who(self.guest)} anything.")

    def carry_out(self, trip: Voyage) -> None:
        del trip.player.permits[self.guest]
        trip.tell("permit", f"{who(trip.seat)} takes back the permission of {who(self.guest)}.")
        trip.turn.reveal()


@order("end [the|my] cruise", answers=ANY_TIME, example="end cruise")
@dataclass(frozen=True)
class EndCruise(ShipOrder):
    """Calls off your `cruise` while others play. You are asked again from the next turn on."""

    def verify(self, at: Aboard) -> None:
        if not at.player.cruising or at.ship.stage != FLYING:
            raise Refusal("You are not on a `cruise`.")

    def carry_out(self, trip: Voyage) -> None:
        trip.player.cruising = 0
        trip.tell("cruise ends", "The cruise is called off.")


ORDERS = (Permit, Forbid, EndCruise)
