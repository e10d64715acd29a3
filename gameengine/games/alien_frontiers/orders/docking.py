"""Docking ships at facilities."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.games.alien_frontiers.orders.landing import (
    Colony,
    rebate_on,
    rebated_territories,
)
from gameengine.games.alien_frontiers.orders.slots import PLACE, SHIPS, TERRITORY
from gameengine.games.alien_frontiers.rules import (
    fleet,
    planet,
    turns,
)
from gameengine.games.alien_frontiers.rules.facility import Facility, open_facilities
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import (
    BAY,
    UNPLACED,
    GameTurn,
    GameView,
    Ship,
)


def facility_at(view: GameView, place: str) -> Facility:
    if place == BAY:
        raise Refusal(
            "The Maintenance Bay is only for ships that cannot dock, and `end` sends them there.",
            rule="Maintenance Bay",
        )
    return view.rules.facilities[place]


@order(
    "dock {ships} [at|on|in|to] [the] {facility} [on {territory}]",
    "dock {ships} [at|on|in|to] [the] {facility} [and] [land] [colony] [at|for|on|to] {territory}",
    "dock [at] [the] {facility} [with] {ships}",
    example="dock 3 3 shipyard",
)
@dataclass(frozen=True)
class Dock(Order):
    """Docks ships, named by their values, at a facility. Pairs, triples and runs go in one line.

    `relic` names the Relic Ship; a number means a ship of your colour if you have one. At the
    Constructor or Terraforming Station, `on` says where the colony lands."""

    ships: Annotated[tuple[ShipName, ...], SHIPS]
    facility: Annotated[str, PLACE]
    territory: Annotated[str, TERRITORY] = ""
    listed = 15

    @classmethod
    def candidates(cls, view: GameView) -> Iterator[Self]:
        """A few for every facility come first, so that a short list leaves none out."""
        ships = fleet.unplaced(view.public)
        few = 3 if len(ships) <= 4 else 2
        has_twins = any(ship.user is not None for ship in ships)
        later: list[Self] = []
        for facility in open_facilities(view):
            able = [ship for ship in ships if fleet.may_dock(ship, facility.id)]
            groups = {tuple(map(fleet.name_of, g)): g for g in facility.offers(view, able)}
            orders = [
                cls(names, facility.id)
                for names, group in groups.items()
                if facility.accepts(view, [*group])
                or (has_twins and is_legal(cls(names, facility.id), view))
            ]
            if facility.lands_colony and groups and not orders:
                orders = [
                    cls(names, facility.id, t)
                    for names in groups
                    for t in rebated_territories(view)
                ]
            if facility.likes_high:
                orders.reverse()
            yield from orders[:few]
            later += orders[few:]
        yield from later

    def check(self, view: GameView) -> None:
        if self.facility == BAY and not self.territory:
            turns.need_no_free_dock(view, fleet.pick_unplaced(view.public, self.ships))
            return
        facility = facility_at(view, self.facility)
        facility.check(view, self._ships(view), rebate=rebate_on(view, self.territory))
        if self.territory:
            if not facility.lands_colony:
                raise facility.refusal("lands no colony as you dock, so leave out the territory")
            planet.need_passage(view, self.territory)

    def apply(self, turn: GameTurn) -> None:
        if self.facility == BAY:
            turns.park(turn, fleet.pick_unplaced(turn.public, self.ships))
            return
        turn.rules.facilities[self.facility].dock(turn, self._ships(turn.view))
        if self.territory:
            Colony(self.territory).apply(turn)

    def _ships(self, view: GameView) -> list[Ship]:
        """A colourless ship steps in for its coloured twin where only it may dock."""
        ships = fleet.pick_unplaced(view.public, self.ships, self.facility)
        colourless = [s for s in view.public.ships if s.kind and s.place == UNPLACED]
        twins = colourless and fleet.find(self.ships, colourless)
        if twins and not facility_at(view, self.facility).accepts(view, ships):
            return twins
        return ships


@order("dock [the] rest|all [at|on|in|to] [the] {facility}", example="dock rest solar")
@dataclass(frozen=True)
class DockRest(Order):
    """Docks all your unplaced ships at one facility, whatever they show.

    It suits the line after the Temporal Warper's roll, and `next turn:`."""

    facility: Annotated[str, PLACE]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        """`Dock` says better what would happen."""
        return ()

    def check(self, view: GameView) -> None:
        if not fleet.unplaced(view.public):
            raise Refusal("You have no unplaced ship.", rule="Assign Your Fleet")
        self._spelt_out(view).check(view)

    def apply(self, turn: GameTurn) -> None:
        self._spelt_out(turn.view).apply(turn)

    def _spelt_out(self, view: GameView) -> Dock:
        return Dock(tuple(map(fleet.name_of, fleet.unplaced(view.public))), self.facility)
