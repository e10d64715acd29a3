"""A stack's tanks: filling them, and saying what they hold (E4)."""

from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import working_faces
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    fuel_steps,
    kind_of,
    load,
    stack_name,
    stacks_at,
    withdraw_if_empty,
)
from gameengine.games.high_frontier.state import DIRT, ISOTOPE, WATER, Stack
from gameengine.games.high_frontier.water import home_orbit

# From the lowest. A mix has the lowest grade in it.
GRADES = (DIRT, WATER, ISOTOPE)
GRADE = Name("fuel", {grade: grade for grade in GRADES})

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


def add_fuel(turn: Turn, stack: Stack, tanks: int, grade: str) -> str:
    """Gives what `mix_in` has to say."""
    warning = mix_in(turn, stack, grade)
    stack.wet = turn.rules.strip.refuel(stack.wet, tanks)
    return warning


def mix_in(turn: Turn, stack: Stack, grade: str) -> str:
    """Sets the grade for fuel that is being added. Gives a warning, if the mix spoils any."""
    aboard = stack.grade if fuel_steps(turn, stack) else grade
    stack.grade, spoilt = sorted([grade, aboard], key=GRADES.index)
    if spoilt == stack.grade:
        return ""
    loss = "only a dirt thruster burns" if stack.grade == DIRT else "no gigawatt thruster burns"
    return f" **In the mix, the {spoilt} now counts as {stack.grade}, which {loss}.**"


def burns_dirt(context: Context, stack: Stack) -> bool:
    return any(face.fuel_type == DIRT for face in working_faces(context, stack))


def holds_dirt(context: Context, stack: Stack) -> bool:
    return stack.grade == DIRT and fuel_steps(context, stack) > 0


def fuel_gauge(context: Context, stack: Stack) -> str:
    """As in "wet mass 10, 14 steps of water"."""
    steps = fuel_steps(context, stack)
    aboard = f"{count(steps, 'step')} of {stack.grade}" if steps else "no fuel"
    return f"wet mass {context.rules.strip.label(stack.wet)}, {aboard}"


def put_tanks(turn: Turn, stack: Stack, grade: str, amount: int) -> None:
    """Adds fungible tanks (K6). It brings a new stack onto the map, too."""
    count_tanks(stack, grade, amount)
    load(turn, stack, [])


def take_tanks(turn: Turn, stack: Stack, grade: str, amount: int) -> None:
    count_tanks(stack, grade, -amount)
    adjust_dry_mass(turn, stack)
    withdraw_if_empty(turn, stack)


def count_tanks(stack: Stack, grade: str, change: int) -> None:
    """Without D2."""
    counts = stack.tanks | {grade: stack.tanks.get(grade, 0) + change}
    stack.tanks = {grade: counts[grade] for grade in GRADES if counts.get(grade)}


def tanks_at(context: Context, seat: int, space: str, grade: str) -> list[Stack]:
    """A stack for each of a seat's fungible tanks there, those aboard a craft last."""
    stacks = sorted(stacks_at(context, seat, space), key=lambda s: kind_of(context, s).moves)
    return [stack for stack in stacks for _ in range(stack.tanks.get(grade, 0))]


def tanks_text(tanks: dict[str, int]) -> str:
    return join_with([count(amount, f"{grade} tank") for grade, amount in tanks.items()])


def pass_on_the_move(turn: Turn, source: Stack, target: Stack) -> None:
    """Fuel moves once in a turn, so tanks that have flown ground their new stack (ref H1.2)."""
    moved = turn.public.players[source.owner].log.moved
    if source.id in moved and target.id not in moved:
        moved.append(target.id)


def tanks_at_home(context: Context, seat: int) -> list[tuple[Stack, str]]:
    """Those that count as WT (K6)."""
    home = home_orbit(context, seat)
    return [(s, grade) for grade in (WATER, ISOTOPE) for s in tanks_at(context, seat, home, grade)]


def wealth(context: Context, seat: int) -> int:
    return context.public.players[seat].water + len(tanks_at_home(context, seat))


def cash_tanks(turn: Turn, seat: int, amount: int) -> None:
    for stack, grade in tanks_at_home(turn, seat)[:amount]:
        take_tanks(turn, stack, grade, 1)
        turn.public.players[seat].water += 1
