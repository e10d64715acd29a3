"""Stacks (E): finding them, forming them, and moving cards in and out. Nothing here emits."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Name
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.expansion import StackKind
from gameengine.games.high_frontier.flight.points import WITHDRAWN
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.points import EXTRA_MASS
from gameengine.games.high_frontier.state import (
    FREIGHTER,
    LEO_STACK,
    OUTPOST,
    ROCKET,
    WATER,
    Cargo,
    Stack,
)

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

BASIC_STACKS = (
    StackKind(ROCKET, "rocket", has_tanks=True, moves=True),
    StackKind(FREIGHTER, "freighter", moves=True, takes_cargo=False),
    StackKind(LEO_STACK, "LEO stack", fixed_at=LEO),
    StackKind(OUTPOST, "outpost", limit=2),
)
# A player may go over the limit during a turn (E2), so there are names for more.
_MOST_NUMBERED = 40


def stack_names(rules: "HighFrontier") -> dict[str, tuple[str, ...]]:
    names: dict[str, tuple[str, ...]] = {}
    for kind in rules.stack_kinds.values():
        names[kind.id] = (kind.name, kind.id, f"{kind.id} stack")
        for number in range(1, _MOST_NUMBERED + 1) if kind.limit > 1 else ():
            names[f"{kind.id}-{number}"] = (f"{kind.name} {number}",)
    return names


STACK = Name("stack", stack_names)


def kind_of(context: Context, stack: Stack) -> StackKind:
    return context.rules.stack_kinds[stack.kind]


def stack_name(context: Context, stack: Stack) -> str:
    return kind_of(context, stack).name + stack.id.removeprefix(stack.kind).replace("-", " ")


def the_stack(context: Context, stack: Stack) -> str:
    """For a sentence: "the rocket", "outpost 1"."""
    return f"{'the ' * (stack.id == stack.kind)}{stack_name(context, stack)}"


def place_name(context: Context, space: str) -> str:
    return context.rules.board[space].name


def stacks_of(context: Context, seat: int, kind: str = "") -> list[Stack]:
    """In the order of their kinds, the rocket first."""
    kinds = list(context.rules.stack_kinds)
    stacks = context.public.players[seat].stacks.values()
    chosen = (stack for stack in stacks if kind in ("", stack.kind))
    return sorted(chosen, key=lambda stack: (kinds.index(stack.kind), len(stack.id), stack.id))


def stacks_at(context: Context, seat: int, space: str) -> list[Stack]:
    return [stack for stack in stacks_of(context, seat) if stack.space == space]


def cargo_of(context: Context, seat: int, space: str = "") -> dict[str, Stack]:
    """Each face in a seat's stacks, anywhere or in one space, with its stack."""
    stacks = stacks_at(context, seat, space) if space else stacks_of(context, seat)
    return {face: stack for stack in stacks for face in stack.faces}


def loose_faces(context: Context, stack: Stack) -> list[str]:
    """Its cards but for a dedicated one (Glossary, Dedicated Card)."""
    is_dedicated = kind_of(context, stack).dedicated
    return [f for f in stack.faces if not (is_dedicated and face_of(context, f).deck == stack.kind)]


@Step
def check_loose(context: Context, stack: Stack, faces: Iterable[str]) -> None:
    for face in set(faces) - set(loose_faces(context, stack)):
        name, hull = face_of(context, face).name, the_stack(context, stack)
        raise Refusal(f"{name} cannot be taken out of {hull}.", "Glossary, Dedicated Card")


def kind_over_limit(context: Context, seat: int) -> StackKind | None:
    held = [stack.kind for stack in context.public.players[seat].stacks.values()]
    return next((k for k in context.rules.stack_kinds.values() if held.count(k.id) > k.limit), None)


def dry_mass(context: Context, faces: Iterable[str]) -> int:
    return max(sum(mass_of(context, face) for face in faces), 1)


def cargo_mass(
    context: Context, stack: Stack, arriving: Iterable[str] = (), leaving: Sequence[str] = ()
) -> int:
    """Of its cards, its fungible tanks and whatever it tows. This one can be 0."""
    faces = [face for face in stack.faces if face not in leaving] + [*arriving]
    mass = sum(mass_of(context, face) for face in faces) + sum(stack.tanks.values())
    return EXTRA_MASS.value(context, stack.owner, mass, stack)


def is_empty(context: Context, stack: Stack) -> bool:
    return not (stack.cargo or stack.tanks or fuel_steps(context, stack))


def fuel_steps(context: Context, stack: Stack) -> int:
    has_tanks = kind_of(context, stack).has_tanks
    return context.rules.strip.steps(stack.wet, stack.dry) if has_tanks else 0


def new_stack(context: Context, seat: int, kind: str, space: str) -> Stack:
    """A stack that is not on the map until `load` puts a card in it."""
    stack = Stack(kind, seat, space)
    if kind_of(context, stack).limit > 1:
        held = context.public.players[seat].stacks
        ids = (f"{kind}-{number}" for number in range(1, len(held) + 2))
        stack.id = next(free for free in ids if free not in held)
    if kind_of(context, stack).has_tanks:
        stack.dry, stack.wet = 1, context.rules.strip.empty(1)
    return stack


def depot(context: Context, seat: int, space: str) -> Stack:
    """Where cards are put down in a space: the LEO stack, an outpost there, or a new one."""
    kind = LEO_STACK if space == LEO else OUTPOST
    there = (stack for stack in stacks_at(context, seat, space) if stack.kind == kind)
    return next(there, None) or new_stack(context, seat, kind, space)


def destination(context: Context, seat: int, typed: str, space: str, rule: str) -> Stack:
    """The stack that an order names for cards in a space. It may be a new one."""
    stack = context.public.players[seat].stacks.get(typed)
    if stack is None:
        stack = Stack(typed, seat, space)
        if kind_of(context, stack).standing:
            raise Refusal(f"You have no {stack_name(context, stack)}.", rule)
        there = [s for s in stacks_at(context, seat, space) if s.kind == typed]
        fresh = new_stack(context, seat, stack.kind, kind_of(context, stack).fixed_at or space)
        fresh.id = fresh.id if typed == stack.kind else typed
        stack = there[0] if there else fresh
    if stack.space != space:
        name = stack_name(context, stack)
        moves = kind_of(context, stack).moves
        raise Refusal(
            f"Your {name} is at {place_name(context, stack.space)}, not at "
            f"{place_name(context, space)}."
            + f" To form a new one, first `unload {name}` or `decommission {name}`."
            * moves,
            rule,
        )
    return stack


@Step
def check_room(
    context: Context, stack: Stack, faces: Sequence[str], leaving: Sequence[str] = (), more: int = 0
) -> None:
    """Refuses cargo that the stack cannot take. `more` is mass that is no card, such as tanks."""
    name = stack_name(context, stack)
    if not kind_of(context, stack).takes_cargo and not leaving:
        raise Refusal(f"A {name} carries only the card that was produced with it.", "E5")
    if not kind_of(context, stack).has_tanks:
        return
    dry = max(cargo_mass(context, stack, faces, leaving) + more, 1)
    if dry > MOST_DRY_MASS:
        reason = f"The {name} would have a dry mass of {dry}, and the most is {MOST_DRY_MASS}."
        raise Refusal(reason, "Glossary, Dry Mass")
    strip = context.rules.strip
    if (excess := dry - stack.dry - strip.room(stack.wet)) > 0:
        raise Refusal(
            f"The {name} would pass the greatest wet mass, {strip.label(strip.top)}, by {excess}. "
            "Drain or jettison fuel first.",
            "Glossary, Wet Mass",
        )


def load(turn: Turn, stack: Stack, cargo: Iterable[Cargo]) -> None:
    turn.public.players[stack.owner].stacks[stack.id] = stack
    stack.cargo.extend(cargo)
    adjust_dry_mass(turn, stack)


def take(turn: Turn, stack: Stack, faces: Sequence[str]) -> list[Cargo]:
    """Takes cards out, without D2. An emptied stack leaves the map, unless it has fuel (D1.10)."""
    taken = [cargo for cargo in stack.cargo if cargo.face in faces]
    stack.cargo = [cargo for cargo in stack.cargo if cargo.face not in faces]
    withdraw_if_empty(turn, stack)
    return taken


def unload(turn: Turn, stack: Stack, faces: Sequence[str]) -> list[Cargo]:
    taken = take(turn, stack, faces)
    adjust_dry_mass(turn, stack)
    return taken


def adjust_dry_mass(turn: Turn, stack: Stack) -> None:
    """D2."""
    if kind_of(turn, stack).has_tanks:
        dry = max(cargo_mass(turn, stack), 1)
        stack.wet, stack.dry = turn.rules.strip.adjust(stack.wet, stack.dry, dry), dry
        if not fuel_steps(turn, stack):
            stack.grade = WATER
        withdraw_if_empty(turn, stack)


def withdraw_if_empty(turn: Turn, stack: Stack) -> None:
    if is_empty(turn, stack) and not kind_of(turn, stack).standing:
        withdraw(turn, stack)


def withdraw(turn: Turn, stack: Stack) -> None:
    stacks = turn.public.players[stack.owner].stacks
    if stacks.get(stack.id) is stack:
        del stacks[stack.id]
        WITHDRAWN.fire(turn, stack.owner, stack.id)


def jettison(turn: Turn, stack: Stack, faces: Sequence[str]) -> Stack:
    """Puts cards down where the stack is, without D2. Returns the stack that now holds them."""
    target = depot(turn, stack.owner, stack.space)
    load(turn, target, take(turn, stack, faces))
    return target


def carrier_of(context: Context, seat: int) -> Stack | None:
    """The rival's stack in which a seat's crew is a passenger (E6)."""
    players = context.public.players
    stacks = (stack for player in players for stack in player.stacks.values())
    return next((s for s in stacks if s.owner != seat and players[seat].faction in s.faces), None)
