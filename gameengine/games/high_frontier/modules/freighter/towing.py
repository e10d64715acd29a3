"""A rocket or a Bernal can tow the freighter and mobile factories (P4, ref G1.3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.fuel import TANKER, fuel_gauge, tanker
from gameengine.games.high_frontier.modules.freighter.cubes import (
    cubes_of,
    freighter_card,
    towed,
    tower_of,
)
from gameengine.games.high_frontier.modules.freighter.docking import check_free, is_under_way, lift
from gameengine.games.high_frontier.modules.freighter.slots import ANY_CUBE, named_cube
from gameengine.games.high_frontier.points import EXTRA_MASS
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    cargo_mass,
    check_room,
    kind_of,
    place_name,
    stacks_at,
    stacks_of,
    the_stack,
)
from gameengine.games.high_frontier.state import FREIGHTER, ROCKET, Stack


@order("tow [the] {cube} [with|by|behind [the] {tower}]", example="tow freighter")
@dataclass(frozen=True)
class Tow(Order):
    """Hitches the freighter or a mobile factory to your rocket or Bernal (P4). Its mass and cargo
    add to the dry mass, and it goes wherever that goes until you `release` it."""

    listed = 2

    cube: Annotated[str, ANY_CUBE]
    tower: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        for cube in cubes_of(view, view.me).values():
            there = stacks_at(view, view.me, cube.space)
            yield from (cls(cube.id, s.id) for s in there if kind_of(view, s).has_tanks)

    def check(self, view: View) -> None:
        cube, tower = named_cube(view, self.cube, "P4"), tanker(view, self.tower, "P4")
        if cube.space != tower.space:
            places = (
                f"{the_stack(view, s)} is at {place_name(view, s.space)}" for s in (cube, tower)
            )
            raise Refusal(f"They must be in one space, but {' and '.join(places)}.", "P4")
        if other := tower_of(view, cube):
            raise Refusal(f"It is towed by {the_stack(view, other)} already.", "P4")
        check_free(view, cube)
        check_room(view, tower, [], more=_mass(view, cube))

    def apply(self, turn: Turn) -> None:
        cube, tower = named_cube(turn.view, self.cube, "P4"), tanker(turn.view, self.tower, "P4")
        lift(turn, cube)
        turn.public.freighter.lifted = [c for c in turn.public.freighter.lifted if c != cube.id]
        turn.public.players[turn.seat].log.trips.pop(cube.id, None)
        turn.public.freighter.tows.setdefault(turn.seat, {})[cube.id] = tower.id
        adjust_dry_mass(turn, tower)
        text = (
            f"{who(turn.seat)} tows {the_stack(turn, cube)} with {the_stack(turn, tower)} "
            f"(dry mass {tower.dry}, {fuel_gauge(turn, tower)})."
        )
        turn.emit("towed", text, to=EVERYONE, seat=turn.seat, cube=cube.id)


@order("release|unhitch [the] {cube}", example="release freighter")
@dataclass(frozen=True)
class Release(Order):
    """Lets go of a towed freighter or mobile factory (P4)."""

    cube: Annotated[str, ANY_CUBE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, view.public.freighter.tows.get(view.me, ()))

    def check(self, view: View) -> None:
        if tower_of(view, named_cube(view, self.cube, "P4")) is None:
            raise Refusal("Nothing is towing it.", "P4")

    def apply(self, turn: Turn) -> None:
        _release(turn, named_cube(turn.view, self.cube, "P4"))


def _release(turn: Turn, cube: Stack) -> None:
    del turn.public.freighter.tows[cube.owner][cube.id]
    text = f"{who(cube.owner)} releases {the_stack(turn, cube)} at {place_name(turn, cube.space)}."
    turn.emit("released", text, to=EVERYONE, seat=cube.owner, cube=cube.id)


def _mass(context: Context, cube: Stack) -> int:
    if cube.id == FREIGHTER:
        return cargo_mass(context, cube)
    card = freighter_card(context, cube.owner)
    return card.mass if card else 0


@EXTRA_MASS.on(FREIGHTER)
def add_what_is_towed(context: Context, seat: int, mass: int, stack: Stack) -> int:
    return mass + sum(_mass(context, cube) for cube in towed(context, stack))


def release_strays(turn: Turn, seat: int) -> None:
    """A tow ends with either of its stacks."""
    stacks, tows = turn.public.players[seat].stacks, turn.public.freighter.tows.get(seat, {})
    for cube, tower in list(tows.items()):
        if not {cube, tower} <= stacks.keys() or stacks[cube].space != stacks[tower].space:
            del tows[cube]


def weigh_towers(turn: Turn, seat: int) -> None:
    """D2, for a change in what is towed. A promotion can make that too heavy to keep."""
    if seat not in turn.public.freighter.tows:
        return
    for tower in stacks_of(turn, seat):
        if kind_of(turn, tower).has_tanks and not is_under_way(turn, tower):
            while (cubes := towed(turn, tower)) and _is_overloaded(turn, tower):
                _release(turn, cubes[-1])
            adjust_dry_mass(turn, tower)


def _is_overloaded(context: Context, tower: Stack) -> bool:
    try:
        check_room(context, tower, [])
    except Refusal:
        return True
    return False
