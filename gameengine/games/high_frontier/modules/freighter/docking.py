"""A mobile factory is a factory while it stands on its player's claim (P6)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.deals.exchange import RULE as DEAL_RULE
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.modules.freighter.cubes import (
    cubes_of,
    docked,
    freighter_of,
    has_mobile_factories,
    loose_cubes,
    spare_cube,
    tower_of,
)
from gameengine.games.high_frontier.modules.freighter.state import Dock
from gameengine.games.high_frontier.points import (
    CHECK_GIVING,
    CUBES_IN_USE,
    TURN_ENDS,
    WHY_NO_STACK,
)
from gameengine.games.high_frontier.sites import CUBES, SITE, factories_of, site_of
from gameengine.games.high_frontier.stacks import the_stack, withdraw
from gameengine.games.high_frontier.state import FREIGHTER, Goods, Stack


@order("mobilize|mobilise|abandon [the] [factory] [at|on] {site}", example="mobilize Ceres")
@dataclass(frozen=True)
class Mobilize(Order):
    """Takes a factory off its claim, once your freighter is promoted, so that you can
    `decommission` it or withdraw the claim (P6). A `move` does this by itself. If it stays, it goes
    back as your turn ends. With seven factories and no freighter, this removes the factory and
    frees your big cube."""

    listed = 2

    site: Annotated[str, SITE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, factories_of(view, view.me))

    def check(self, view: View) -> None:
        factories = factories_of(view, view.me)
        if self.site not in factories:
            raise Refusal(f"You have no factory at {site_of(view, self.site).name}.", "P6")
        if not has_mobile_factories(view, view.me) and len(factories) < CUBES:
            raise Refusal("A factory stays put until your freighter is promoted.", "P6")
        if refusal := colony_bar(view, self.site):
            raise refusal

    def apply(self, turn: Turn) -> None:
        if dock := turn.public.freighter.docks.get(self.site):
            turn.public.freighter.lifted.append(dock.cube)
            lift(turn, cubes_of(turn, turn.seat)[dock.cube])
        else:
            close_factory(turn, self.site)


def colony_bar(context: Context, site: str | None) -> Refusal | None:
    """Why the factory on a site cannot leave it."""
    if site is None or not context.public.claims[site].colony:
        return None
    name = site_of(context, site).name
    return Refusal(f"The factory at {name} supports a colony, so it must stay.", "P6")


def check_free(context: Context, cube: Stack) -> None:
    if refusal := colony_bar(context, docked(context, cube.owner).get(cube.id)):
        raise refusal


def lift(turn: Turn, cube: Stack) -> None:
    """Takes a cube off its claim, if it is on one."""
    if site := docked(turn, cube.owner).get(cube.id):
        turn.public.players[cube.owner].stacks.setdefault(cube.id, cube)
        close_factory(turn, site, f" Its cube is {the_stack(turn, cube)}.")


def close_factory(turn: Turn, site: str, sequel: str = "") -> None:
    claim = turn.public.claims[site]
    turn.public.freighter.docks.pop(site, None)
    sequel += " The colony is lost." * bool(claim.colony)
    claim.factory, claim.colony = False, 0
    text = f"{who(claim.owner)} no longer has a factory at {site_of(turn, site).name}.{sequel}"
    turn.emit("abandoned", text, to=EVERYONE, seat=claim.owner, site=site)


def is_under_way(context: Context, stack: Stack) -> bool:
    frames = (frame for frame in context.public.frames if isinstance(frame, Moving))
    return any((frame.seat, frame.craft) == (stack.owner, stack.id) for frame in frames)


def settle(turn: Turn, seat: int) -> None:
    """Numbers the seat's factories, and makes one of each cube that rests on its bare claim."""
    state, claims = turn.public.freighter, turn.public.claims
    factories = factories_of(turn, seat) if has_mobile_factories(turn, seat) else None
    for site in docked(turn, seat).values():
        if site not in (factories or ()):
            del state.docks[site]
    if factories is None:
        return
    for site in factories:
        if site not in docked(turn, seat).values():
            state.docks[site] = Dock(seat, spare_cube(turn, seat))
    for cube in filter(None, [*loose_cubes(turn, seat), freighter_of(turn, seat)]):
        claim = claims.get(cube.space)
        is_lifted = cube.id in state.lifted and seat in turn.progress.seats
        is_leaving = is_under_way(turn, cube) or cube.id in turn.public.players[seat].log.trips
        is_busy = is_lifted or is_leaving or tower_of(turn, cube)
        if claim and claim.owner == seat and not claim.factory and not is_busy:
            claim.factory, state.docks[cube.space] = True, Dock(seat, cube.id)
            if cube.id != FREIGHTER:
                withdraw(turn, cube)
            name = site_of(turn, cube.space).name
            text = f"{who(seat)} sets up {the_stack(turn, cube)} as the factory at {name}."
            turn.emit("established", text, to=EVERYONE, seat=seat, site=cube.space)


@TURN_ENDS.on(FREIGHTER)
def forget_the_turn(turn: Turn, seat: int) -> None:
    turn.public.freighter.lifted, turn.public.freighter.printed = [], []
    settle(turn, seat)


@CUBES_IN_USE.on(FREIGHTER)
def count_mobile_factories(context: Context, seat: int, cubes: int) -> int:
    big_cube_twice = FREIGHTER in docked(context, seat) and freighter_of(context, seat) is not None
    return cubes + len(loose_cubes(context, seat)) - big_cube_twice


@WHY_NO_STACK.on(FREIGHTER)
def point_to_the_claim(context: Context, seat: int, reason: str, typed: str) -> str:
    if site := docked(context, seat).get(typed):
        name = site_of(context, site).name
        return f"That cube is the factory at {name}. First `mobilize {name}`."
    return reason


@CHECK_GIVING.on(FREIGHTER)
def keep_the_big_cube(view: View, seat: int, goods: Goods) -> None:
    if (site := docked(view, seat).get(FREIGHTER)) in goods.claims:
        name = site_of(view, site or "").name
        raise Refusal(f"The factory at {name} is a big cube, which cannot be traded.", DEAL_RULE)
