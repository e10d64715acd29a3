"""Moving cards between stacks, decommissioning and discarding them (D1)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.actions.selection import (
    ALL,
    CARGO,
    Lot,
    check_scrapping,
    dissolve,
    one_space,
    select,
)
from gameengine.games.high_frontier.cards import (
    CARDS,
    as_typed,
    names_of,
    patents_in_hand,
    pick_all,
)
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decks import put_under
from gameengine.games.high_frontier.decommissioning import give_up
from gameengine.games.high_frontier.fuel import (
    count_tanks,
    fuel_gauge,
    pass_on_the_move,
    tanks_text,
)
from gameengine.games.high_frontier.points import CHECK_DISMANTLING, DISMANTLES
from gameengine.games.high_frontier.stacks import (
    STACK,
    adjust_dry_mass,
    cargo_of,
    check_loose,
    check_room,
    depot,
    destination,
    kind_of,
    load,
    loose_faces,
    place_name,
    stack_name,
    stacks_of,
    the_stack,
    unload,
)
from gameengine.games.high_frontier.state import LEO_STACK, ROCKET, Stack


@order(
    "load [the] {cards} [to|into|onto|in|on [the] {stack}]",
    "transfer|put [the] {cards} to|into|onto|in|on [the] {stack}",
    example="load crew, Hall Effect",
)
@dataclass(frozen=True)
class Load(Order):
    """Puts cards into your rocket, and forms it if you have none (D1.1). `load all` takes every
    card that is there, `load outpost 1` a whole stack, and `to outpost 2` names another stack."""

    listed = 3

    cards: Annotated[tuple[str, ...], CARGO]
    stack: Annotated[str, STACK] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        others = [stack for stack in stacks_of(view, view.me) if stack.id != ROCKET]
        yield from (cls((stack.id,)) for stack in others if len(loose_faces(view, stack)) > 1)
        yield from (cls((face,)) for stack in others for face in as_typed(view, stack.faces))

    def check(self, view: View) -> None:
        self._plan(view)

    def apply(self, turn: Turn) -> None:
        _carry(turn, *self._plan(turn.view))

    def _plan(self, view: View) -> tuple[list[Lot], Stack]:
        stacks = view.public.players[view.me].stacks
        others = [stack for stack in stacks_of(view, view.me) if stack.id != self.stack]
        here = stacks.get(self.stack) or stacks.get(LEO_STACK)
        spaces = {here.space} if here else _spaces_with_cargo(view, others)
        lots = select(view, self.cards, everything=[s for s in others if s.space in spaces])
        target = destination(view, view.me, self.stack, one_space(view, lots), "D1.1")
        return _arriving(view, lots, target), target


@order("unload|jettison|drop [the] {cards}", example="unload refinery")
@dataclass(frozen=True)
class Unload(Order):
    """Puts cards down as an outpost, or into your LEO stack in LEO (D1.5, E6). `unload rocket`
    puts down all of it and gives up its fuel, so that you can form a new rocket elsewhere."""

    listed = 1

    cards: Annotated[tuple[str, ...], CARGO]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        craft = [stack for stack in stacks_of(view, view.me) if kind_of(view, stack).moves]
        return (cls((face,)) for stack in craft for face in as_typed(view, stack.faces[::-1]))

    def check(self, view: View) -> None:
        self._plan(view)

    def apply(self, turn: Turn) -> None:
        _carry(turn, *self._plan(turn.view))

    def _plan(self, view: View) -> tuple[list[Lot], Stack]:
        lots = select(view, self.cards, everything=stacks_of(view, view.me, ROCKET))
        target = depot(view, view.me, one_space(view, lots))
        return _arriving(view, lots, target), target


@order("decommission|scrap [the] {cards}", example="decommission Hall Effect")
@dataclass(frozen=True)
class Decommission(Order):
    """Returns cards from your stacks to your hand (D1.6). Name a stack for all of its cards. Your
    crew can only go in LEO or at any colony, unless you may commit felonies.
    `decommission freighter` leaves its card as an outpost."""

    listed = 1

    cards: Annotated[tuple[str, ...], CARGO]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        yield from (cls((face,)) for face in as_typed(view, reversed(cargo_of(view, view.me))))
        yield from (cls((stack.id,)) for stack in stacks_of(view, view.me) if len(stack.cargo) != 1)

    def check(self, view: View) -> None:
        if ALL in self.cards:
            raise Refusal("Name the cards, or a stack: `decommission rocket`.", "D1.6")
        for lot in select(view, self.cards, everything=[]):
            if lot.hull:
                CHECK_DISMANTLING.fire(view, view.me, lot.stack)
            elif not _is_only_the_cube(view, lot):
                check_scrapping(view, lot)

    def apply(self, turn: Turn) -> None:
        for lot in select(turn.view, self.cards, everything=[]):
            if lot.hull:
                DISMANTLES.fire(turn, turn.seat, lot.stack)
            elif _is_only_the_cube(turn.view, lot):
                _carry(turn, [lot], depot(turn, turn.seat, lot.stack.space))
            else:
                scrap(turn, lot)


@order("withdraw [the] {stack}", example="withdraw rocket")
@dataclass(frozen=True)
class WithdrawStack(Order):
    """Takes a rocket that has no cards off the map, with any fuel in it (D1.10)."""

    stack: Annotated[str, STACK]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return ()

    def check(self, view: View) -> None:
        (lot, *_) = select(view, (self.stack,), everything=[])
        if lot.faces:
            name = stack_name(view, lot.stack)
            raise Refusal(f"It still has cards. `unload {name}` or `decommission {name}`.", "D1.10")
        Decommission((self.stack,)).check(view)

    def apply(self, turn: Turn) -> None:
        Decommission((self.stack,)).apply(turn)


@order("discard {cards}", example="discard Hall Effect")
@dataclass(frozen=True)
class Discard(Order):
    """Puts hand cards under their decks, for nothing (D1.7)."""

    listed = 1

    cards: Annotated[tuple[str, ...], CARDS]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls((face,)) for face in patents_in_hand(view, view.me))

    def check(self, view: View) -> None:
        if not set(self._faces(view)) <= set(patents_in_hand(view, view.me)):
            raise Refusal("A starting card cannot be discarded.", "D1.7")

    def apply(self, turn: Turn) -> None:
        faces = self._faces(turn.view)
        for face in faces:
            turn.public.players[turn.seat].hand.remove(face)
            put_under(turn, face)
        text = f"{who(turn.seat)} discards {names_of(turn, faces)}."
        turn.emit("discarded", text, to=EVERYONE, seat=turn.seat, cards=[*faces])

    def _faces(self, view: View) -> list[str]:
        return pick_all(view, self.cards, view.public.players[view.me].hand, "in your hand", "D1.7")


def scrap(turn: Turn, lot: Lot) -> None:
    """Decommissions cards by their player's choice."""
    stack = lot.stack
    if lot.whole:
        dissolve(turn, stack)
    what = _contents(turn, lot.faces, lot.tanks) or f"the empty {stack_name(turn, stack)}"
    text = f"{who(turn.seat)} decommissions {what} at {place_name(turn, stack.space)}."
    turn.emit("decommissioned", text, to=EVERYONE, seat=turn.seat, cards=[*lot.faces])
    stack.tanks = {} if lot.tanks else stack.tanks
    give_up(turn, stack, lot.faces)
    adjust_dry_mass(turn, stack)


def _spaces_with_cargo(view: View, stacks: Sequence[Stack]) -> set[str]:
    """A crew that only lives in a standing stack counts if there is no other cargo."""
    crew = [view.public.players[view.me].faction]
    laden = [stack for stack in stacks if loose_faces(view, stack)]
    away = [s for s in laden if not kind_of(view, s).standing or loose_faces(view, s) != crew]
    return {stack.space for stack in away or laden}


def _contents(turn: Turn, faces: Sequence[str], tanks: dict[str, int]) -> str:
    return ", with ".join(filter(None, [names_of(turn, faces), tanks_text(tanks)]))


def _is_only_the_cube(view: View, lot: Lot) -> bool:
    return lot.whole and not kind_of(view, lot.stack).takes_cargo


def _arriving(view: View, lots: list[Lot], target: Stack) -> list[Lot]:
    """The lots that are not in the target yet. It must have room for them."""
    arriving = [lot for lot in lots if lot.stack is not target and (lot.faces or lot.tanks)]
    if not arriving:
        there = [face for lot in lots for face in lot.faces]
        reason = f"{names_of(view, there)} {'is' if len(there) == 1 else 'are'} in"
        reason = f"{reason} {the_stack(view, target)} already." if there else "It has no cards."
        raise Refusal(reason, "D1.1")
    for lot in arriving:
        check_loose(view, lot.stack, lot.faces)
    tanks = sum(sum(lot.tanks.values()) for lot in arriving)
    check_room(view, target, [face for lot in arriving for face in lot.faces], more=tanks)
    return arriving


def _carry(turn: Turn, lots: Sequence[Lot], target: Stack) -> None:
    cargo, tanks = [], Counter[str]()
    for lot in lots:
        if lot.whole:
            dissolve(turn, lot.stack)
        for grade, amount in lot.tanks.items():
            count_tanks(lot.stack, grade, -amount)
            count_tanks(target, grade, amount)
            tanks[grade] += amount
            pass_on_the_move(turn, lot.stack, target)
        cargo += unload(turn, lot.stack, lot.faces)
    load(turn, target, cargo)
    faces = [card.face for card in cargo]
    stacks = (target, *(lot.stack for lot in lots if lot.stack.cargo))
    gauges = [
        f" ({stack_name(turn, stack)}: dry mass {stack.dry}, {fuel_gauge(turn, stack)})"
        for stack in stacks
        if kind_of(turn, stack).has_tanks
    ]
    where = f" at {place_name(turn, target.space)}" * (not kind_of(turn, target).fixed_at)
    text = (
        f"{who(turn.seat)} puts {_contents(turn, faces, tanks)} in {the_stack(turn, target)}{where}"
    )
    turn.emit(
        "transferred",
        f"{text}{''.join(gauges)}.",
        to=EVERYONE,
        seat=turn.seat,
        cards=[*faces],
        stack=target.id,
    )
