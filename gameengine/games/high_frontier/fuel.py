"""A stack's tanks: filling them, and saying what they hold (E4)."""

from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import working_faces
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.stacks import fuel_steps, kind_of, stack_name
from gameengine.games.high_frontier.state import DIRT, ISOTOPE, WATER, Stack

# From the lowest. A mix has the lowest grade in it.
_GRADES = (DIRT, WATER, ISOTOPE)

TANKER = Name(
    "spacecraft", lambda rules: {k.id: k.name for k in rules.stack_kinds.values() if k.has_tanks}
)


def tanker(view: View, stack_id: str, rule: str) -> Stack:
    """The reader's stack of that id, which must have tanks."""
    stack = view.public.players[view.me].stacks.get(stack_id)
    if stack is None or not kind_of(view, stack).has_tanks:
        name = stack_name(view, Stack(stack_id, view.me, ""))
        raise Refusal(f"You have no {name} yet. `load` puts cards in one.", rule)
    return stack


def need_room(view: View, stack: Stack, tanks: int, rule: str) -> None:
    strip = view.rules.strip
    if (room := strip.room(stack.wet)) < tanks:
        raise Refusal(
            f"The {stack_name(view, stack)} has a wet mass of {strip.label(stack.wet)} and the "
            f"most is {strip.label(strip.top)}, so it has room for {count(room, 'tank')}.",
            rule,
        )


def add_fuel(turn: Turn, stack: Stack, tanks: int, grade: str) -> None:
    aboard = [stack.grade] if fuel_steps(turn, stack) else []
    stack.grade = min([grade, *aboard], key=_GRADES.index)
    stack.wet = turn.rules.strip.refuel(stack.wet, tanks)


def burns_dirt(context: Context, stack: Stack) -> bool:
    return any(face.fuel_type == DIRT for face in working_faces(context, stack))


def holds_dirt(context: Context, stack: Stack) -> bool:
    return stack.grade == DIRT and fuel_steps(context, stack) > 0


def fuel_gauge(context: Context, stack: Stack) -> str:
    """As in "wet mass 10, 14 steps of water"."""
    steps = fuel_steps(context, stack)
    aboard = f"{count(steps, 'step')} of {stack.grade}" if steps else "no fuel"
    return f"wet mass {context.rules.strip.label(stack.wet)}, {aboard}"
