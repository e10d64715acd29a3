"""The orange sides of the venture cards, which cost water and have abilities (ref M2)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.games.high_frontier import achievements
from gameengine.games.high_frontier.actions.selection import named_stack
from gameengine.games.high_frontier.colonization.points import LAUNCH_PADS
from gameengine.games.high_frontier.colonization.politics import is_lawless
from gameengine.games.high_frontier.colonization.sites import ELEVATOR, has_elevator
from gameengine.games.high_frontier.components.model import Achievement
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight.fleet import towed_by
from gameengine.games.high_frontier.flight.points import ARRIVED, CHECK_DETACHING, DETACHES, LANDED
from gameengine.games.high_frontier.points import TURN_ENDS
from gameengine.games.high_frontier.stacks import STACK, kind_of, place_name, stacks_of, the_stack
from gameengine.games.high_frontier.state import ROCKET, Stack
from gameengine.games.high_frontier.water import earn, need_water

_VENTURE = Name(
    "venture",
    lambda rules: {c.id: c.name for c in rules.components.achievements.values() if c.cost},
)


def side_up(context: Context) -> str:
    return "orange"


def unclaimed(context: Context) -> list[Achievement]:
    reserved = context.public.colonization.reserved
    return [card for card in achievements.unclaimed.basic(context) if card.id not in reserved]


def award(turn: Turn, seat: int, card: Achievement) -> None:
    if not card.cost:
        achievements.award.basic(turn, seat, card)
        return
    turn.public.colonization.reserved[card.id] = seat
    text = f"{who(seat)} is the first to earn {card.name}, and may buy it for {card.cost} WT."
    turn.emit("venture earned", text, to=EVERYONE, seat=seat, card=card.id)


def reserved_for(context: Context, seat: int) -> list[Achievement]:
    sides, reserved = context.rules.components.achievements, context.public.colonization.reserved
    return [sides[card] for card, holder in reserved.items() if holder == seat]


@order("buy [the] {venture} [venture]", example="buy Space Tourism")
@dataclass(frozen=True)
class Buy(Order):
    """Pays for a venture whose claims you were the first to hold (ref M2.1). It waits for you
    until then, and gives its VP and its ability only once it is bought."""

    venture: Annotated[str, _VENTURE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(card.id) for card in reserved_for(view, view.me))

    def check(self, view: View) -> None:
        card = view.rules.components.achievements[self.venture]
        if card not in reserved_for(view, view.me):
            raise Refusal(f"{card.name} is not waiting for you. {card.condition}", "ref M2.1")
        need_water(view, card.cost, f"for {card.name}", "ref M2.1")

    def apply(self, turn: Turn) -> None:
        card = turn.rules.components.achievements[self.venture]
        turn.public.players[turn.seat].water -= card.cost
        del turn.public.colonization.reserved[card.id]
        achievements.award.basic(turn, turn.seat, card)


@TURN_ENDS.on("space-3d-printing-orange")
def pay_for_printing(turn: Turn, seat: int) -> None:
    if jobs := sum(name in ("produce", "swap") for name in turn.public.this_turn.operations):
        earn(turn, seat, jobs, "from Space 3D Printing")


@TURN_ENDS.on("space-pharmacy-orange")
def pay_for_research(turn: Turn, seat: int) -> None:
    if "research" in turn.public.this_turn.operations:
        earn(turn, seat, 1, "from Space Pharmacy")


@TURN_ENDS.on("space-tourism-orange")
def pay_for_tourism(turn: Turn, seat: int) -> None:
    if not is_lawless(turn):
        earn(turn, seat, 1, "from Space Tourism")


def other_end(context: Context, space: str) -> str:
    """Of the elevator that ends in this space, if one does."""
    lifts = context.rules.board.elevators
    return next((top if space == foot else foot for foot, top in lifts if space in (foot, top)), "")


@LAUNCH_PADS.on(ELEVATOR, rank=-1)
def reach_up_the_elevator(view: View, seat: int, pads: list[str]) -> list[str]:
    return [*pads, *filter(None, (other_end(view, pad) for pad in pads))]


@order("ride [the] elevator [with [the] {stack}]", example="ride elevator with rocket")
@dataclass(frozen=True)
class Ride(Order):
    """With the Space Elevator venture: takes a stack to the other end of an elevator (ref M2.3). It
    is no move, so it can come before or after one."""

    stack: Annotated[str, STACK] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(stack.id) for stack in stacks_of(view, view.me))

    def check(self, view: View) -> None:
        self._stack(view)

    def apply(self, turn: Turn) -> None:
        stack = self._stack(turn.view)
        DETACHES.fire(turn, turn.seat, stack)
        end = other_end(turn, stack.space)
        for part in (stack, *towed_by(turn, stack)):
            part.space = end
        turn.public.players[turn.seat].log.trips.pop(stack.id, None)
        text = (
            f"{who(turn.seat)} takes {the_stack(turn, stack)} by elevator to "
            f"{place_name(turn, stack.space)}."
        )
        turn.emit("elevator", text, to=EVERYONE, seat=turn.seat, stack=stack.id, space=stack.space)
        if turn.rules.board[stack.space].site:
            LANDED.fire(turn, turn.seat, stack.id, stack.space)
        ARRIVED.fire(turn, turn.seat, stack.id, stack.space)

    def _stack(self, view: View) -> Stack:
        rule = "ref M2.3"
        if not has_elevator(view, view.me):
            raise Refusal("The elevators serve the owner of the Space Elevator venture.", rule)
        stack = named_stack(view, self.stack)
        CHECK_DETACHING.fire(view, view.me, stack)
        kind = kind_of(view, stack)
        if not other_end(view, stack.space):
            raise Refusal(f"No elevator ends at {place_name(view, stack.space)}.", rule)
        if kind.fixed_at or (kind.standing and not kind.moves):
            raise Refusal("That stack stays where it is. Put its cards in an outpost first.", rule)
        return stack
