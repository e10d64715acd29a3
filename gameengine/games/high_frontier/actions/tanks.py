"""Free actions on a rocket's fuel (D1.2 to D1.4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Name, Number
from gameengine.core.words import count
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.fuel import (
    TANKER,
    add_fuel,
    fuel_gauge,
    holds_dirt,
    need_room,
    tanker,
)
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    fuel_steps,
    kind_of,
    place_name,
    stack_name,
    stacks_of,
)
from gameengine.games.high_frontier.state import ROCKET, WATER, Stack
from gameengine.games.high_frontier.water import home_orbit, need_water

_TANKS = "[tanks|tank|wt|wts|water]"
_UNIT = Name("unit", {"steps": ("steps", "step"), "tanks": ("tanks", "tank", "WT")})


@order(f"fuel [the] [{{stack}}] [with] {{tanks}} {_TANKS}", example="fuel 6")
@dataclass(frozen=True)
class Fuel(Order):
    """Puts some of your WT into your rocket in your home orbit, as tanks of fuel (D1.2).
    `route to` a site says how many a trip needs."""

    listed = 1

    tanks: Annotated[int, Number("tanks", least=1)]
    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        amounts = range(min(view.public.players[view.me].water, 10), 0, -1)
        tankers = [stack for stack in stacks_of(view, view.me) if kind_of(view, stack).has_tanks]
        return (cls(tanks, stack.id) for stack in tankers for tanks in amounts)

    def check(self, view: View) -> None:
        stack = _at_home(view, self.stack, "D1.2")
        need_water(view, self.tanks, f"for {count(self.tanks, 'tank')}", "D1.2")
        need_room(view, stack, self.tanks, "D1.2")

    def apply(self, turn: Turn) -> None:
        stack = tanker(turn.view, self.stack, "D1.2")
        turn.public.players[turn.seat].water -= self.tanks
        mixing = add_fuel(turn, stack, self.tanks, WATER)
        text = f"{who(turn.seat)} loads {self.tanks} WT as fuel ({fuel_gauge(turn, stack)})."
        turn.emit("fuelled", text + mixing, to=EVERYONE, seat=turn.seat, tanks=self.tanks)


@order(f"fuel [the] [{{stack}}] [with] all [my] {_TANKS}", example="fuel all")
@dataclass(frozen=True)
class FuelAll(Order):
    """Puts in all your WT, or as many as there is room for."""

    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return ()

    def check(self, view: View) -> None:
        self._counted(view).check(view)

    def apply(self, turn: Turn) -> None:
        self._counted(turn.view).apply(turn)

    def _counted(self, view: View) -> Fuel:
        room = view.rules.strip.room(tanker(view, self.stack, "D1.2").wet)
        return Fuel(max(min(view.public.players[view.me].water, room), 1), self.stack)


@order(f"drain|liquidate [the] [{{stack}}] [{{tanks}} {_TANKS}] [all] [fuel]", example="drain 2")
@dataclass(frozen=True)
class Drain(Order):
    """In your home orbit, turns whole tanks of fuel back into WT (D1.3). With no number, all."""

    listed = 1

    tanks: Annotated[int, Number("tanks", least=1)] = 0
    stack: Annotated[str, TANKER] = ROCKET

    def check(self, view: View) -> None:
        stack = _at_home(view, self.stack, "D1.3")
        if holds_dirt(view, stack):
            raise Refusal("Its fuel is dirt, which is worth no WT.", "D1.3")
        _need_fuel(view.rules.strip.tanks(stack.wet, stack.dry), self.tanks, "whole tank", "D1.3")

    def apply(self, turn: Turn) -> None:
        stack = tanker(turn.view, self.stack, "D1.3")
        drain(turn, stack, self.tanks or turn.rules.strip.tanks(stack.wet, stack.dry))
        adjust_dry_mass(turn, stack)


@order(
    "jettison|dump {amount} {unit} [of] [fuel] [from {stack}]",
    example="jettison 2 steps",
)
@dataclass(frozen=True)
class JettisonFuel(Order):
    """Throws away steps or tanks of fuel, to make the rocket lighter (D1.4)."""

    listed = 1

    amount: Annotated[int, Number(least=1)]
    unit: Annotated[str, _UNIT]
    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        """The least that brings the rocket into a lighter class."""
        strip = view.rules.strip
        if rocket := view.public.players[view.me].stacks.get(ROCKET):
            for steps in range(1, fuel_steps(view, rocket) + 1):
                if strip.thrust(strip.burn(rocket.wet, steps)) > strip.thrust(rocket.wet):
                    return (cls(steps, "steps"),)
        return ()

    def check(self, view: View) -> None:
        stack, strip = tanker(view, self.stack, "D1.4"), view.rules.strip
        if self.unit == "steps":
            _need_fuel(fuel_steps(view, stack), self.amount, "step", "D1.4")
        else:
            _need_fuel(strip.tanks(stack.wet, stack.dry), self.amount, "whole tank", "D1.4")

    def apply(self, turn: Turn) -> None:
        stack, strip = tanker(turn.view, self.stack, "D1.4"), turn.rules.strip
        lower = strip.burn if self.unit == "steps" else strip.step_back
        _dump(turn, stack, lower(stack.wet, self.amount), count(self.amount, self.unit[:-1]))


@order("jettison|dump [all] [the] fuel [from {stack}]", example="jettison fuel")
@dataclass(frozen=True)
class JettisonAllFuel(Order):
    """Throws away all of the rocket's fuel (D1.4). That also rids its tanks of dirt."""

    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        rocket = view.public.players[view.me].stacks.get(ROCKET)
        return (cls(),) if rocket and holds_dirt(view, rocket) else ()

    def check(self, view: View) -> None:
        _need_fuel(fuel_steps(view, tanker(view, self.stack, "D1.4")), 1, "step", "D1.4")

    def apply(self, turn: Turn) -> None:
        stack = tanker(turn.view, self.stack, "D1.4")
        _dump(turn, stack, turn.rules.strip.empty(stack.dry), "every step")


def drain(turn: Turn, stack: Stack, tanks: int) -> None:
    stack.wet = turn.rules.strip.step_back(stack.wet, tanks)
    turn.public.players[stack.owner].water += tanks
    text = f"{who(stack.owner)} drains {tanks} WT from the {stack_name(turn, stack)}."
    turn.emit("drained", text, to=EVERYONE, seat=stack.owner, tanks=tanks)


def _dump(turn: Turn, stack: Stack, wet: int, amount: str) -> None:
    stack.wet = wet
    text = f"{who(turn.seat)} jettisons {amount} of fuel ({fuel_gauge(turn, stack)})."
    turn.emit("jettisoned fuel", text, to=EVERYONE, seat=turn.seat, wet=turn.rules.strip.label(wet))
    adjust_dry_mass(turn, stack)


def _need_fuel(aboard: int, wanted: int, unit: str, rule: str) -> None:
    if aboard < max(wanted, 1):
        raise Refusal(f"It holds {count(aboard, unit)} of fuel.", rule)


def _at_home(view: View, stack_id: str, rule: str) -> Stack:
    stack, home = tanker(view, stack_id, rule), home_orbit(view, view.me)
    if stack.space != home:
        raise Refusal(
            f"Your WT are in {place_name(view, home)}, and the {stack_name(view, stack)} is at "
            f"{place_name(view, stack.space)}. On a site, `refuel` is an operation.",
            rule,
        )
    return stack
