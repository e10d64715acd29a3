"""Turning fuel into fungible tanks and back (K6, ref G3.3), and making tanks at a site (ref I8)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Flag
from gameengine.core.words import count
from gameengine.games.high_frontier.colonization.tank_cargo import (
    AMOUNT,
    RULE,
    TANKS,
    Batch,
    TankOrder,
)
from gameengine.games.high_frontier.components.model import GW_THRUSTER
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.fuel import (
    GRADE,
    TANKER,
    add_fuel,
    count_tanks,
    fuel_gauge,
    mix_in,
    need_room,
    pass_on_the_move,
    put_tanks,
    take_tanks,
    tanker,
    tanks_text,
)
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.operations.refuel import Refuel, Supply, announce_refuel
from gameengine.games.high_frontier.sites import SITE, factories_of, may_use_factory, the_one_site
from gameengine.games.high_frontier.stacks import (
    STACK,
    adjust_dry_mass,
    cargo_mass,
    check_room,
    depot,
    destination,
    kind_of,
    place_name,
    stack_name,
    stacks_at,
    stacks_of,
    the_stack,
)
from gameengine.games.high_frontier.state import ISOTOPE, ROCKET, Stack


@order("pack [{amount}] [tanks|tank] [in|from [the] {stack}]", example="pack 3 tanks")
@dataclass(frozen=True)
class Pack(Order):
    """Turns fuel in your rocket into tanks of cargo, which can be unloaded or traded (K6). The wet
    mass stays as it is. With no number, all whole tanks."""

    listed = 1

    amount: Annotated[int, AMOUNT] = 0
    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(1, s.id) for s in stacks_of(view, view.me) if kind_of(view, s).has_tanks)

    def check(self, view: View) -> None:
        if (most := self._most(view)) < max(self.amount, 1):
            raise Refusal(
                f"It can pack {count(most, 'tank')}: only whole tanks of fuel, and only up to a "
                f"dry mass of {MOST_DRY_MASS}.",
                RULE,
            )

    def apply(self, turn: Turn) -> None:
        stack = tanker(turn.view, self.stack, RULE)
        amount, grade = self.amount or self._most(turn.view), stack.grade
        _convert(turn, stack, grade, amount)
        text = (
            f"{who(turn.seat)} packs {tanks_text({grade: amount})} in {the_stack(turn, stack)} "
            f"(dry mass {stack.dry}, {fuel_gauge(turn, stack)})."
        )
        turn.emit("packed", text, to=EVERYONE, seat=turn.seat, tanks=amount, grade=grade)

    def _most(self, view: View) -> int:
        stack = tanker(view, self.stack, RULE)
        return min(view.rules.strip.tanks(stack.wet, stack.dry), MOST_DRY_MASS - stack.dry)


@order(
    f"unpack {TANKS} [from [the] {{source}}] [to|into|in [the] {{stack}}]",
    example="unpack 3 tanks",
)
@dataclass(frozen=True)
class Unpack(TankOrder):
    """Turns tanks of cargo into fuel for your rocket (K6): its own, or else those of a stack beside
    it. Mixed fuel has the lower grade."""

    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        for craft in (s for s in stacks_of(view, view.me) if kind_of(view, s).has_tanks):
            for other in stacks_at(view, view.me, craft.space):
                yield from (cls(n, g, other.id, craft.id) for g, n in other.tanks.items())

    def check(self, view: View) -> None:
        self._plan(view)

    def apply(self, turn: Turn) -> None:
        batch, craft = self._plan(turn.view)
        if batch.stack is craft:
            mixing = mix_in(turn, craft, batch.grade)
            _convert(turn, craft, batch.grade, -batch.amount)
        else:
            take_tanks(turn, batch.stack, batch.grade, batch.amount)
            mixing = add_fuel(turn, craft, batch.amount, batch.grade)
            pass_on_the_move(turn, batch.stack, craft)
        text = (
            f"{who(turn.seat)} unpacks {batch.text} as fuel for {the_stack(turn, craft)} "
            f"({fuel_gauge(turn, craft)}).{mixing}"
        )
        turn.emit("unpacked", text, to=EVERYONE, seat=turn.seat, tanks=batch.amount)

    def _plan(self, view: View) -> tuple[Batch, Stack]:
        craft = tanker(view, self.stack, RULE)
        near = [craft] if self.batches(view, [craft]) else stacks_at(view, view.me, craft.space)
        batch = self.batch(view, near)
        if batch.stack.space != craft.space:
            raise Refusal(f"They are not in the space of the {stack_name(view, craft)}.", RULE)
        if batch.stack is not craft:
            need_room(view, craft, batch.amount, RULE)
        return batch, craft


def _convert(turn: Turn, stack: Stack, grade: str, packed: int) -> None:
    """Only the dry mass moves. It is never below 1, so there the wet mass makes up for it."""
    count_tanks(stack, grade, packed)
    dry, strip = max(cargo_mass(turn, stack), 1), turn.rules.strip
    if rest := dry - stack.dry - packed:
        stack.wet = strip.refuel(stack.wet, rest) if rest > 0 else strip.step_back(stack.wet, -rest)
    stack.dry = dry
    adjust_dry_mass(turn, stack)


@order(
    "stockpile [{most} [tanks|tank]] [[of] {grade}] [at|on {site}] [to|into|in [the] {stack}] "
    "[{hijack}]",
    example="stockpile at Ceres",
)
@dataclass(frozen=True)
class Stockpile(Operation):
    """A refuel operation that makes tanks of cargo, in an outpost or the stack that you name
    (ref I8). A factory needs no spacecraft there. `stockpile dirt` and `stockpile 3` work as in
    `refuel`."""

    name = Refuel.name
    specialties = (ENGINEERING,)
    listed = 2

    most: Annotated[int | None, AMOUNT] = None
    grade: Annotated[str, GRADE] = ""
    site: Annotated[str, SITE] = ""
    stack: Annotated[str, STACK] = ""
    hijack: Annotated[bool, Flag("by hijack", "hijack", "by hijacking")] = False

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return (cls(site=site) for site in factories_of(view, view.me))

    def cards_at_work(self, view: View) -> list[str]:
        card = self._plan(view)[0].card
        return [card] * bool(card)

    def spaces(self, view: View) -> list[str]:
        supply, _, stack = self._plan(view)
        return [supply.site or stack.space]

    def check_terms(self, view: View) -> None:
        self._plan(view)

    def perform(self, turn: Turn) -> None:
        supply, amount, stack = self._plan(turn.view)
        put_tanks(turn, stack, supply.grade, amount)
        text = (
            f"{who(turn.seat)} makes {tanks_text({supply.grade: amount})} {supply.how}, into "
            f"{the_stack(turn, stack)} at {place_name(turn, stack.space)}."
        )
        turn.emit("stockpiled", text, to=EVERYONE, seat=turn.seat, tanks=amount, grade=supply.grade)
        announce_refuel(turn, stack, supply)

    def _plan(self, view: View) -> tuple[Supply, int, Stack]:
        if self.grade == ISOTOPE and GW_THRUSTER not in view.rules.decks:
            raise Refusal(f"Nothing in this game burns {self.grade} fuel.", "ref R5")
        stack = self._stack(view)
        supply = Refuel(grade=self.grade, hijack=self.hijack).supply(view, stack)
        craft = [s for s in stacks_at(view, view.me, stack.space) if kind_of(view, s).moves]
        if supply.card and not craft and not may_use_factory(view, view.me, stack.space):
            raise Refusal("Fuel is made by ISRU only where you have a spacecraft.", "ref I8.2")
        amount = min(supply.tanks, self.most or supply.tanks)
        check_room(view, stack, [], more=amount)
        return supply, amount, stack

    def _stack(self, view: View) -> Stack:
        named = view.public.players[view.me].stacks.get(self.stack)
        if named and not self.site:
            return named
        lacking = "You have no factory. To use ISRU, name the site: `stockpile at Ceres`."
        site = self.site or the_one_site(view, factories_of(view, view.me), lacking, "ref I8.1")
        if self.stack:
            return destination(view, view.me, self.stack, site, RULE)
        return depot(view, view.me, site)
