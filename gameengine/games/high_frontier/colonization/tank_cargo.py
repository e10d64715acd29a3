"""Free actions that move fungible fuel tanks, and turn them into WT and back (K6, ref G3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Number
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.actions.selection import named_stack
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.deals.orders import check_at_rest
from gameengine.games.high_frontier.fuel import (
    GRADE,
    cash_tanks,
    pass_on_the_move,
    put_tanks,
    take_tanks,
    tanks_at_home,
    tanks_text,
)
from gameengine.games.high_frontier.stacks import (
    STACK,
    check_room,
    depot,
    destination,
    kind_of,
    place_name,
    stack_name,
    stacks_of,
    the_stack,
)
from gameengine.games.high_frontier.state import ROCKET, WATER, Stack
from gameengine.games.high_frontier.water import home_orbit, need_water

RULE = "K6"
AMOUNT = Number("tanks", least=1)
TANKS = "[{amount}] [{grade}] tanks|tank"


@dataclass(frozen=True)
class Batch:
    stack: Stack
    grade: str
    amount: int

    @property
    def text(self) -> str:
        return tanks_text({self.grade: self.amount})


@dataclass(frozen=True)
class TankOrder(Order):
    """With no number it means all of them. The rest is needed only where there is a choice."""

    listed = 1

    amount: Annotated[int, AMOUNT] = 0
    grade: Annotated[str, GRADE] = ""
    source: Annotated[str, STACK] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        stacks = stacks_of(view, view.me)
        return (cls(n, grade, stack.id) for stack in stacks for grade, n in stack.tanks.items())

    def batches(self, view: View, among: Iterable[Stack]) -> list[Batch]:
        stacks = [named_stack(view, self.source)] if self.source else among
        return [
            Batch(stack, grade, amount)
            for stack in stacks
            for grade, amount in stack.tanks.items()
            if self.grade in ("", grade)
        ]

    def batch(self, view: View, among: Iterable[Stack]) -> Batch:
        found = self.batches(view, among)
        if not found:
            raise Refusal("You have no such tanks as cargo there. `pack` makes them of fuel.", RULE)
        if len(found) > 1:
            named = [f"`{b.grade} tanks from {stack_name(view, b.stack)}`" for b in found]
            raise Refusal(f"Say which: {join_with(named, 'or')}.", RULE)
        (batch,) = found
        if self.amount > batch.amount:
            raise Refusal(f"You have only {batch.text} there.", RULE)
        return Batch(batch.stack, batch.grade, self.amount or batch.amount)


@order(
    f"load|transfer {TANKS} [from [the] {{source}}] [to|into|onto|in|on [the] {{stack}}]",
    example="load 3 water tanks to rocket",
)
@dataclass(frozen=True)
class LoadTanks(TankOrder):
    """Puts fuel tanks into your rocket, or the stack that you name, as cargo (K6). In your home
    orbit, where none wait, they are made from your WT. `fuel` and `unpack` make fuel to burn."""

    stack: Annotated[str, STACK] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        for target in stacks_of(view, view.me):
            if kind_of(view, target).moves:
                for other in (s for s in stacks_of(view, view.me) if s.space == target.space):
                    yield from (cls(n, g, other.id, target.id) for g, n in other.tanks.items())

    def check(self, view: View) -> None:
        self._plan(view)

    def apply(self, turn: Turn) -> None:
        batch, target = self._plan(turn.view)
        if batch:
            _carry(turn, batch, target)
            return
        turn.public.players[turn.seat].water -= self.amount
        put_tanks(turn, target, WATER, self.amount)
        text = f"{who(turn.seat)} puts {self.amount} WT in {the_stack(turn, target)}, as cargo."
        turn.emit("tanks", text, to=EVERYONE, seat=turn.seat, tanks=self.amount, stack=target.id)

    def _plan(self, view: View) -> tuple[Batch | None, Stack]:
        there, home = view.public.players[view.me].stacks.get(self.stack), home_orbit(view, view.me)
        stacks = stacks_of(view, view.me)
        near = [s for s in stacks if s is not there and (there is None or s.space == there.space)]
        is_bought = bool(self.amount) and self.grade in ("", WATER) and not self.source
        if is_bought and not self.batches(view, near) and (there is None or there.space == home):
            need_water(view, self.amount, f"for {count(self.amount, 'tank')}", RULE)
            target = destination(view, view.me, self.stack, home, RULE)
            check_room(view, target, [], more=self.amount)
            return None, target
        batch = self.batch(view, near)
        target = destination(view, view.me, self.stack, batch.stack.space, RULE)
        _check_carrying(view, batch, target)
        return batch, target


@order(f"unload {TANKS} [from [the] {{source}}]", example="unload 3 tanks")
@dataclass(frozen=True)
class UnloadTanks(TankOrder):
    """Puts a spacecraft's cargo of fuel tanks down as an outpost, or in your LEO stack (K6)."""

    def check(self, view: View) -> None:
        _check_carrying(view, *self._plan(view))

    def apply(self, turn: Turn) -> None:
        _carry(turn, *self._plan(turn.view))

    def _plan(self, view: View) -> tuple[Batch, Stack]:
        batch = self.batch(view, (s for s in stacks_of(view, view.me) if kind_of(view, s).moves))
        return batch, depot(view, view.me, batch.stack.space)


@order(
    f"decommission|scrap {TANKS} [from|in [the] {{source}}]", example="decommission 3 dirt tanks"
)
@dataclass(frozen=True)
class ScrapTanks(TankOrder):
    """Throws away fuel tanks that are cargo (K6)."""

    def check(self, view: View) -> None:
        self.batch(view, stacks_of(view, view.me))

    def apply(self, turn: Turn) -> None:
        batch = self.batch(turn.view, stacks_of(turn, turn.seat))
        take_tanks(turn, batch.stack, batch.grade, batch.amount)
        text = (
            f"{who(turn.seat)} throws away {batch.text} at {place_name(turn, batch.stack.space)}."
        )
        turn.emit("tanks lost", text, to=EVERYONE, seat=turn.seat, tanks=batch.amount)


@order("cash [in] [{amount}] [tanks|tank]", answers=ANY_TIME, example="cash 3 tanks")
@dataclass(frozen=True)
class Cash(Order):
    """Turns water and isotope tanks in your home orbit into WT (K6). It works at any time, so you
    can send it before a bid. With no number, all of them."""

    amount: Annotated[int, AMOUNT] = 0

    def check(self, view: View) -> None:
        held = len(tanks_at_home(view, view.me))
        if held < max(self.amount, 1):
            home = place_name(view, home_orbit(view, view.me))
            raise Refusal(f"You have {count(held, 'tank')} of water or isotope at {home}.", RULE)
        check_at_rest(view, view.me)

    def apply(self, turn: Turn) -> None:
        amount = self.amount or len(tanks_at_home(turn, turn.seat))
        cash_tanks(turn, turn.seat, amount)
        text = f"{who(turn.seat)} cashes {count(amount, 'tank')} for {amount} WT."
        turn.emit("cashed", text, to=EVERYONE, seat=turn.seat, tanks=amount)


def cash_hint(context: Context, seat: int) -> str:
    held = len(tanks_at_home(context, seat))
    return f" `cash` turns the tanks in your home orbit into {held} WT more." * bool(held)


def _check_carrying(view: View, batch: Batch, target: Stack) -> None:
    if target is batch.stack:
        raise Refusal(f"They are in {the_stack(view, target)} already.", RULE)
    check_room(view, target, [], more=batch.amount)


def _carry(turn: Turn, batch: Batch, target: Stack) -> None:
    take_tanks(turn, batch.stack, batch.grade, batch.amount)
    put_tanks(turn, target, batch.grade, batch.amount)
    pass_on_the_move(turn, batch.stack, target)
    where = f"{the_stack(turn, target)} at {place_name(turn, target.space)}"
    text = f"{who(turn.seat)} puts {batch.text} in {where}."
    turn.emit("tanks", text, to=EVERYONE, seat=turn.seat, tanks=batch.amount, stack=target.id)
