"""The words for a player's cubes."""

from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.freighter.cubes import CUBE, SMALL_CUBES, cubes_of
from gameengine.games.high_frontier.stacks import place_name, stack_name
from gameengine.games.high_frontier.state import FREIGHTER, Stack

_SMALL = {f"{CUBE}-{n}": f"mobile factory {n}" for n in range(1, SMALL_CUBES + 1)}
SMALL_CUBE = Name("mobile factory", _SMALL)
ANY_CUBE = Name("freighter or mobile factory", {FREIGHTER: FREIGHTER, **_SMALL})


def named_cube(view: View, typed: str, rule: str) -> Stack:
    cubes = cubes_of(view, view.me)
    if typed not in cubes:
        held = [f"{stack_name(view, c)} at {place_name(view, c.space)}" for c in cubes.values()]
        name = stack_name(view, Stack(typed, view.me, ""))
        raise Refusal(f"You have no {name}.{f' You have: {join_with(held)}.' * bool(held)}", rule)
    return cubes[typed]
