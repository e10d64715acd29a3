"""Tech that docks ships in unusual ways, or clears docks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Self

from gameengine.core.slots import Number
from gameengine.games.alien_frontiers.catalogue import (
    BELT,
    MINE,
    NAMES,
    RAIDERS,
    SHIPYARD,
    TERRAFORMING,
)
from gameengine.games.alien_frontiers.expansions.aiming import (
    PICKED,
    Picked,
    docked_ships,
    pick_all,
    rival_ships,
    view_without,
)
from gameengine.games.alien_frontiers.expansions.powers import power
from gameengine.games.alien_frontiers.orders.docking import facility_at
from gameengine.games.alien_frontiers.orders.shooting import with_owners
from gameengine.games.alien_frontiers.orders.slots import PLACE, PLACES, SHIPS
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower, Power
from gameengine.games.alien_frontiers.rules import fleet
from gameengine.games.alien_frontiers.rules.facility import open_facilities
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import BAY, GameTurn, GameView, Position, Ship


class Clearing(Power):
    """Sends the ships that it touches to the Bay."""

    def check_target(self, view: GameView) -> None:
        if not self.touches(view):
            raise self.refusal("There is no such docked ship.")

    def clear(self, turn: GameTurn, spend: Callable[[GameTurn, str], None]) -> None:
        ships = self.touches(turn.view)
        spend(turn, f"clear {with_owners(ships)} off the docks")
        for ship in ships:
            fleet.knock_off(turn.public, ship)


@dataclass(frozen=True)
class _ClearFacility(Clearing, DiscardPower):
    place: Annotated[str, PLACE]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(ship.place) for ship in docked_ships(view))

    def touches(self, view: GameView) -> list[Ship]:
        return [ship for ship in docked_ships(view) if ship.place == self.place]

    def apply(self, turn: GameTurn) -> None:
        self.clear(turn, self.spend)


@power("astrogation-servo", "on|at [the] {place}", example="on mine")
class DiscardAstrogationServo(_ClearFacility):
    pass


@power("superconducting-grapple", "on|at [the] {place}", example="on mine")
class DiscardGrapple(_ClearFacility):
    pass


@power("lunar-tunneler")
class DiscardLunarTunneler(Clearing, DiscardPower):
    def touches(self, view: GameView) -> list[Ship]:
        return fleet.ships_at(view.public, MINE)

    def apply(self, turn: GameTurn) -> None:
        self.clear(turn, self.spend)


@power("neutrino-missile-salvo", "on {value}", example="on 2")
class UseMissileSalvo(Clearing, FuelPower):
    value: Annotated[int, Number("value", 1, 6)]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, fleet.FACES)

    def units(self, view: GameView) -> int:
        return self.value

    def touches(self, view: GameView) -> list[Ship]:
        return [ship for ship in docked_ships(view) if ship.value == self.value]

    def apply(self, turn: GameTurn) -> None:
        self.clear(turn, self.spend)


@dataclass(frozen=True)
class _Docking(FuelPower):
    ships: Annotated[tuple[ShipName, ...], SHIPS]
    place: Annotated[str, PLACE]

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        hand = fleet.unplaced(view.public)
        for facility in open_facilities(view):
            if fleet.ships_at(view.public, facility.id) or not facility.free_berths(view, view.me):
                for group in facility.offers(view, hand):
                    yield cls(tuple(map(fleet.name_of, group)), facility.id)

    def own(self, at: Position) -> list[Ship]:
        return sorted(fleet.pick_unplaced(at.public, self.ships, self.place), key=lambda s: s.value)


@power("chameleon-cloak", "on {ships} at [the] {place}", example="on 3 3 at shipyard")
class UseChameleonCloak(_Docking):
    def touches(self, view: GameView) -> list[Ship]:
        wanted = [ship.value for ship in self.own(view)]
        there = [ship for ship in rival_ships(view) if ship.place == self.place]
        in_one_berth = ([s for s in there if s.berth == other.berth] for other in there)
        for among in (*in_one_berth, there):
            if found := fleet.find(wanted, among):
                return found
        held = with_owners(there) or "none that it can replace"
        raise self.refusal(f"It replaces rivals' ships of the same values, and there are {held}.")

    def check_target(self, view: GameView) -> None:
        facility, replaced = facility_at(view, self.place), self.touches(view)
        # A ship that takes the place of its equal need not beat the highest at the Mine.
        gone = fleet.ships_at(view.public, MINE) if self.place == MINE else replaced
        facility.check(view_without(view, gone), self.own(view), self.fuel(view))

    def apply(self, turn: GameTurn) -> None:
        replaced = self.touches(turn.view)
        self.spend(turn, f"send {with_owners(replaced)} to the Bay")
        for ship in replaced:
            fleet.to_bay(ship)
        turn.rules.facilities[self.place].dock(turn, self.own(turn))


@power("superconducting-grapple", "on {ships} at [the] {place}", example="on 6 at mine")
class UseGrapple(_Docking):
    def units(self, view: GameView) -> int:
        return len(self.ships)

    def check_target(self, view: GameView) -> None:
        facility, ships = facility_at(view, self.place), self.own(view)
        facility.check_shape(view, ships)
        if self.place == RAIDERS:
            raise facility.refusal("has no room beside it: only a run that can `dock` there raids")
        room = len(facility.free_berths(view, view.me)) * facility.together
        if room >= (len(ships) if self.place in BELT else 1):
            raise facility.refusal("has room, so `dock` there as usual")
        facility.check_ships(view, ships)
        facility.check_price(view, ships, self.fuel(view))

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"dock beside the full {PLACES[self.place]}")
        turn.rules.facilities[self.place].dock(turn, self.own(turn))


@power("shipfitter-drone", "on {ships}", example="on 3 3")
class UseShipfitter(FuelPower):
    ships: Annotated[tuple[ShipName, ...], SHIPS]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        pairs = view.rules.facilities[SHIPYARD].offers(view, fleet.unplaced(view.public))
        return (cls(tuple(map(fleet.name_of, pair))) for pair in pairs)

    def check_target(self, view: GameView) -> None:
        ships = fleet.pick_unplaced(view.public, self.ships, SHIPYARD)
        view.rules.facilities[SHIPYARD].check_docks(view, ships)

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "build a ship")
        ships = fleet.pick_unplaced(turn.public, self.ships, SHIPYARD)
        turn.rules.facilities[SHIPYARD].dock(turn, ships, is_paid=True)


@power(
    "mind-control-helmet",
    "on {pick} to [the] {target} [with {others}]",
    example="on @2 4 at solar to shipyard with 4",
)
class UseMindControl(FuelPower):
    pick: Annotated[Picked, PICKED]
    target: Annotated[str, PLACE]
    others: Annotated[tuple[ShipName, ...], SHIPS] = ()

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        hand = fleet.unplaced(view.public)
        docked = [ship for ship in rival_ships(view) if ship.place != BAY]
        for facility, ship in product(open_facilities(view), docked):
            for group in facility.offers(view, sorted([ship, *hand], key=lambda s: s.value)):
                others = tuple(fleet.name_of(other) for other in group if other is not ship)
                if len(others) < len(group):
                    yield cls(Picked.of(ship), facility.id, others)

    def touches(self, view: GameView) -> list[Ship]:
        docked = [ship for ship in rival_ships(view) if ship.place != BAY]
        return pick_all([self.pick], docked, NAMES[self.card])

    def check_target(self, view: GameView) -> None:
        [ship] = self.touches(view)
        if self.target in (ship.place, TERRAFORMING):
            raise self.refusal("The ship must go to another facility, and cannot terraform.")
        others = fleet.pick_unplaced(view.public, self.others, self.target)
        facility_at(view, self.target).check(view, [ship, *others], self.fuel(view))

    def apply(self, turn: GameTurn) -> None:
        [ship] = self.touches(turn.view)
        others = fleet.pick_unplaced(turn.public, self.others, self.target)
        self.spend(turn, f"lift {with_owners([ship])} off the {PLACES[ship.place]}")
        fleet.borrow(ship, turn.seat)
        turn.rules.facilities[self.target].dock(turn, [ship, *others])
