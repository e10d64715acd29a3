"""Where a player's freighter and mobile factories are. Without the module there are none."""

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.stacks import stacks_of
from gameengine.games.high_frontier.state import FREIGHTER, Stack

CUBE = "cube"
SMALL_CUBES = 6


def freighter_of(context: Context, seat: int) -> Stack | None:
    return context.public.players[seat].stacks.get(FREIGHTER)


def freighter_card(context: Context, seat: int) -> Face | None:
    stack = freighter_of(context, seat)
    faces = (face_of(context, face) for face in (stack.faces if stack else ()))
    return next((face for face in faces if face.deck == FREIGHTER), None)


def has_mobile_factories(context: Context, seat: int) -> bool:
    card = freighter_card(context, seat)
    return card is not None and card.side == "purple"


def loose_cubes(context: Context, seat: int) -> list[Stack]:
    """The small cubes that are on no claim."""
    return stacks_of(context, seat, CUBE)


def docked(context: Context, seat: int) -> dict[str, str]:
    """Each cube that is a factory, big or small, with its site."""
    docks = context.public.freighter.docks
    return {dock.cube: site for site, dock in docks.items() if dock.seat == seat}


def cubes_of(context: Context, seat: int) -> dict[str, Stack]:
    """The freighter and every mobile factory. One on its claim gets a stack that is not in play."""
    if freighter_card(context, seat) is None:
        return {}
    cubes = {cube: Stack(cube, seat, site) for cube, site in docked(context, seat).items()}
    cubes |= {s.id: s for s in stacks_of(context, seat) if s.kind in (FREIGHTER, CUBE)}
    return dict(sorted(cubes.items(), key=lambda item: (item[0] != FREIGHTER, item[0])))


def cube_spaces(context: Context, seat: int) -> set[str]:
    return {cube.space for cube in cubes_of(context, seat).values()}


def spare_cube(context: Context, seat: int) -> str:
    """The id for one more small cube."""
    taken = {*context.public.players[seat].stacks, *docked(context, seat)}
    ids = (f"{CUBE}-{number}" for number in range(1, len(taken) + 2))
    return next(cube for cube in ids if cube not in taken)


def tower_of(context: Context, cube: Stack) -> Stack | None:
    tower = context.public.freighter.tows.get(cube.owner, {}).get(cube.id, "")
    return context.public.players[cube.owner].stacks.get(tower)


def towed(context: Context, stack: Stack) -> list[Stack]:
    stacks = context.public.players[stack.owner].stacks
    tows = context.public.freighter.tows.get(stack.owner, {})
    return [stacks[cube] for cube, tower in tows.items() if tower == stack.id and cube in stacks]
