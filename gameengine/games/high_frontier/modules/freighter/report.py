"""A player's cubes in the report and on the maps."""

from gameengine.core.prose import bullets
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps.plugs import PIECES, Look, Piece
from gameengine.games.high_frontier.modules.freighter.cubes import (
    CUBE,
    cubes_of,
    docked,
    freighter_card,
    has_mobile_factories,
    tower_of,
)
from gameengine.games.high_frontier.sites import CUBES, cubes_in_use
from gameengine.games.high_frontier.stacks import cargo_mass, place_name, stack_name, the_stack
from gameengine.games.high_frontier.state import FREIGHTER, Stack

_MOBILE = Look(
    "mobile factory",
    ((-19, 13), (-19, -15), (-7, -24), (-7, -15), (5, -24), (5, -15), (11, -15), (11, -27),
     (19, -27), (19, 13), (10, 28), (3, 14), (-3, 14), (-10, 28)),
)  # fmt: skip


def section(view: View) -> str:
    if view.seat is None or freighter_card(view, view.me) is None:
        return ""
    lines = [_line(view, cube) for cube in cubes_of(view, view.me).values()]
    if has_mobile_factories(view, view.me):
        lines.append("Each can `move` once a turn. On a bare claim of yours it is the factory.")
    return f"### Cubes ({cubes_in_use(view, view.me)} of {CUBES} in use)\n\n{bullets(lines)}"


def _line(view: View, cube: Stack) -> str:
    notes = [place_name(view, cube.space)]
    if cube.id == FREIGHTER and (card := freighter_card(view, view.me)):
        notes.append(f"load {cargo_mass(view, cube) - card.mass} of {card.load_limit}")
    if cube.id in docked(view, view.me):
        has_colony = view.public.claims[cube.space].colony
        notes.append(f"the factory there{', held by its colony' * bool(has_colony)}")
    if tower := tower_of(view, cube):
        notes.append(f"towed by {the_stack(view, tower)}")
    return f"{stack_name(view, cube).capitalize()}: {', '.join(notes)}."


@PIECES.on(FREIGHTER)
def draw_mobile_factories(view: View, seat: int, pieces: list[Piece]) -> list[Piece]:
    return [p._replace(look=_MOBILE) if p.stack.startswith(CUBE) else p for p in pieces]
