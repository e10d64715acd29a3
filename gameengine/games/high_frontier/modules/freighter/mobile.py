"""What a promoted freighter allows: more mobile factories (P6), and the big cube swap (P8)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import is_human, names_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission
from gameengine.games.high_frontier.flight.slots import SPACE
from gameengine.games.high_frontier.flight.trips import end_trip
from gameengine.games.high_frontier.modules.bernal.stations import is_anchored, stations_of
from gameengine.games.high_frontier.modules.freighter.cubes import (
    cubes_of,
    docked,
    has_mobile_factories,
    spare_cube,
    tower_of,
)
from gameengine.games.high_frontier.modules.freighter.losses import put_down_cargo
from gameengine.games.high_frontier.modules.freighter.slots import SMALL_CUBE, named_cube
from gameengine.games.high_frontier.operations.industry import Industrialize, recipes_at
from gameengine.games.high_frontier.points import INDUSTRIALIZES
from gameengine.games.high_frontier.sites import CUBES, announce_settling, claims_of, cubes_in_use
from gameengine.games.high_frontier.stacks import adjust_dry_mass, place_name, stacks_at, the_stack
from gameengine.games.high_frontier.state import FREIGHTER, Stack


@order(
    "build [a] mobile factory [[at|on] {site}] [with|using {cards}]", example="build mobile factory"
)
@dataclass(frozen=True)
class BuildMobileFactory(Industrialize):
    """An engineering operation, once your freighter is promoted: a robonaut and a refinery become
    one more mobile factory (P6). It works on any claim of yours, and at your Bernal if that is in
    its starting orbit or has a dirtside."""

    site: Annotated[str, SPACE] = ""

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        for space in _workshops(view) if has_mobile_factories(view, view.me) else ():
            recipes = recipes_at(view, view.me, space)
            yield from (cls(space, recipe.cards * (len(recipes) > 1)) for recipe in recipes)

    def check_terms(self, view: View) -> None:
        if not has_mobile_factories(view, view.me):
            raise Refusal("Mobile factories need a promoted freighter.", "P6")
        recipe = self._recipe(view, self._site(view))
        if humans := [face for face in recipe.spent if is_human(view, face)]:
            reason = f"{names_of(view, humans)} would have no factory to make a colony at."
            raise Refusal(reason, "ref I10.7")
        if cubes_in_use(view, view.me) >= CUBES:
            raise Refusal(f"All {CUBES} of your cubes are in use. `decommission` one.", "B6")

    def perform(self, turn: Turn) -> None:
        space = self._site(turn.view)
        recipe, cube = (
            self._recipe(turn.view, space),
            Stack(spare_cube(turn, turn.seat), turn.seat, space),
        )
        player = turn.public.players[turn.seat]
        player.stacks[cube.id] = cube
        player.log.moved = [moved for moved in player.log.moved if moved != cube.id]
        text = (
            f"{who(turn.seat)} builds {the_stack(turn, cube)} at {place_name(turn, space)} from "
            f"{names_of(turn, recipe.spent)}."
        )
        turn.emit("cube built", text, to=EVERYONE, seat=turn.seat, cube=cube.id)
        if space in claims_of(turn, turn.seat):
            INDUSTRIALIZES.fire(turn, turn.seat, space, recipe)
        for stack in stacks_at(turn, turn.seat, space):
            decommission(turn, stack, recipe.spent, by_choice=True)
            adjust_dry_mass(turn, stack)
        announce_settling(turn, turn.seat)

    def _site(self, view: View) -> str:
        named = [space for space in _workshops(view) if self.site in ("", space)]
        ready = [space for space in named if self.site or recipes_at(view, view.me, space)]
        if len(ready) > 1:
            names = join_with([place_name(view, space) for space in ready], "or")
            raise Refusal(f"Name the place: {names}.", "P6")
        if not ready:
            raise Refusal(
                "That needs a robonaut and a refinery on a claim of yours, or at your Bernal in "
                "its starting orbit or with a dirtside.",
                "P6",
            )
        return ready[0]


def _workshops(view: View) -> list[str]:
    stations = [s.space for s in stations_of(view, view.me) if is_anchored(view, s)]
    return list(dict.fromkeys([*claims_of(view, view.me), *stations]))


@order("swap [the] freighter with|and {cube}", example="swap freighter with mobile factory 1")
@dataclass(frozen=True)
class SwapCubes(Order):
    """Your promoted freighter changes places with a mobile factory that has not moved in this
    turn, and may then move (P8). Its cargo stays behind as an outpost."""

    listed = 1

    cube: Annotated[str, SMALL_CUBE]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(cube) for cube in cubes_of(view, view.me) if cube != FREIGHTER)

    def check(self, view: View) -> None:
        big, small = named_cube(view, FREIGHTER, "P8"), named_cube(view, self.cube, "P8")
        if small.id in view.public.players[view.me].log.moved:
            raise Refusal(f"Your {the_stack(view, small)} has moved in this turn.", "P8")
        if big.space == small.space and not {big.id, small.id} & docked(view, view.me).keys():
            raise Refusal("They are in the same place already.", "P8")
        for cube in (big, small):
            if tower_of(view, cube):
                raise Refusal(f"First `release` {the_stack(view, cube)} from its tow.", "P8")

    def apply(self, turn: Turn) -> None:
        player, docks = turn.public.players[turn.seat], turn.public.freighter.docks
        big, small = (named_cube(turn.view, cube, "P8") for cube in (FREIGHTER, self.cube))
        for cube in sorted({big.id, small.id} & player.log.trips.keys()):
            end_trip(turn, turn.seat, cube)
        put_down_cargo(turn, big)
        other = {big.id: small.id, small.id: big.id}
        for cube, site in docked(turn, turn.seat).items():
            docks[site].cube = other.get(cube, cube)
        big.space, small.space = small.space, big.space
        player.stacks.pop(small.id, None)
        if small.id not in docked(turn, turn.seat):
            player.stacks[small.id] = small
        # A move that has been made stays with the place, so that no cube gains one.
        player.log.moved = [
            other.get(name, name) for name in player.log.moved if name not in big.faces
        ]
        text = (
            f"{who(turn.seat)} swaps cubes: the freighter is now at {place_name(turn, big.space)}, "
            f"and {the_stack(turn, small)} at {place_name(turn, small.space)}."
        )
        turn.emit("cubes swapped", text, to=EVERYONE, seat=turn.seat, cube=small.id)
