"""The powers of tech cards that cost fuel."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import NAMES, TERRAFORMING
from gameengine.games.alien_frontiers.orders.docking import facility_at
from gameengine.games.alien_frontiers.orders.shooting import UsePlasmaCannon
from gameengine.games.alien_frontiers.orders.slots import (
    PLACE,
    PLACES,
    SHIP,
    SHIPS,
    TERRITORY,
    only,
)
from gameengine.games.alien_frontiers.orders.tech import FuelPower
from gameengine.games.alien_frontiers.rules import fleet, planet, points, turns
from gameengine.games.alien_frontiers.rules.facility import open_facilities
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import BAY, GameTurn, GameView, Ship


def _on_a_ship(verbs: str) -> tuple[str, str]:
    return "use [the] {card} on {ship}", f"use [the] {{card}} [to] [{verbs}] {{ship}}"


def _need_face(value: int) -> None:
    if value not in fleet.FACES:
        raise Refusal(f"A ship's value stays within 1 to 6, not {value}.", rule="Alien Tech Cards")


@dataclass(frozen=True)
class Adjustment(FuelPower):
    """Changes the value of one unplaced ship."""

    ship: Annotated[ShipName, SHIP]
    listed = 2

    def changed(self, value: int) -> int:
        raise NotImplementedError

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        """Those that make a pair or triple come first."""
        ships = fleet.unplaced(view.public)
        held = Counter(ship.value for ship in ships)
        orders = [(cls(fleet.name_of(ship)), ship.value) for ship in ships]
        return [use for use, _ in sorted(orders, key=lambda o: -held[o[0].changed(o[1])])]

    def check_target(self, view: GameView) -> None:
        _need_face(self.changed(fleet.pick_unplaced(view.public, [self.ship])[0].value))

    def apply(self, turn: GameTurn) -> None:
        [ship] = fleet.pick_unplaced(turn.public, [self.ship])
        value = self.changed(ship.value)
        self.spend(turn, f"turn {fleet.shown([ship])} into {value}", ships=[ship.value, value])
        ship.value = value


@order(*_on_a_ship("raise|boost|increase"), example="use booster pod on 2")
@dataclass(frozen=True)
class UseBoosterPod(Adjustment):
    """Pays fuel to raise an unplaced ship by 1."""

    card: Annotated[str, only("booster-pod")] = "booster-pod"

    def changed(self, value: int) -> int:
        return value + 1


@order(*_on_a_ship("lower|decrease|reduce"), example="use stasis beam on 5")
@dataclass(frozen=True)
class UseStasisBeam(Adjustment):
    """Pays fuel to lower an unplaced ship by 1."""

    card: Annotated[str, only("stasis-beam")] = "stasis-beam"

    def changed(self, value: int) -> int:
        return value - 1


@order(*_on_a_ship("flip"), example="use polarity device on 1")
@dataclass(frozen=True)
class UsePolarityDevice(Adjustment):
    """Pays fuel to flip an unplaced ship: 1 and 6, 2 and 5, 3 and 4 are opposite."""

    card: Annotated[str, only("polarity-device")] = "polarity-device"

    def changed(self, value: int) -> int:
        return 7 - value


@order(
    "use [the] {card} [to] lower {down} [and] raise {up}",
    "use [the] {card} [to] raise {up} [and] lower {down}",
    "use [the] {card} from {down} to {up}",
    "use [the] {card} [on] {down} down [and] {up} up",
    "use [the] {card} [on] {up} up [and] {down} down",
    example="use gravity manipulator lower 5 raise 3",
)
@dataclass(frozen=True)
class UseGravityManipulator(FuelPower):
    """Pays fuel to lower one unplaced ship by 1 and raise another by 1."""

    down: Annotated[ShipName, SHIP]
    up: Annotated[ShipName, SHIP]
    card: Annotated[str, only("gravity-manipulator")] = "gravity-manipulator"
    listed = 2

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        pairs = permutations(fleet.unplaced(view.public), 2)
        equal_first = sorted(pairs, key=lambda pair: pair[0].value - pair[1].value != 2)
        return (cls(fleet.name_of(down), fleet.name_of(up)) for down, up in equal_first)

    def check_target(self, view: GameView) -> None:
        down, up = fleet.pick_unplaced(view.public, [self.down, self.up])
        _need_face(down.value - 1)
        _need_face(up.value + 1)

    def apply(self, turn: GameTurn) -> None:
        down, up = ships = fleet.pick_unplaced(turn.public, [self.down, self.up])
        deed = f"turn {fleet.shown(ships)} into {down.value - 1} and {up.value + 1}"
        self.spend(turn, deed, ships=fleet.values(ships))
        down.value -= 1
        up.value += 1


@order(
    "use [the] {card} on {ships}",
    "use [the] {card} [to] [re] [roll|reroll] {ships}",
    example="use temporal warper on 1 2",
)
@dataclass(frozen=True)
class UseTemporalWarper(FuelPower):
    """Pays fuel to roll any of your unplaced ships again."""

    ships: Annotated[tuple[ShipName, ...], SHIPS]
    card: Annotated[str, only("temporal-warper")] = "temporal-warper"
    listed = 2

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        names = [fleet.name_of(ship) for ship in fleet.unplaced(view.public)]
        for size in (len(names), *range(1, len(names))) if names else ():
            yield from map(cls, combinations(names, size))

    def check_target(self, view: GameView) -> None:
        fleet.pick_unplaced(view.public, self.ships)

    def apply(self, turn: GameTurn) -> None:
        ships = fleet.pick_unplaced(turn.public, self.ships)
        before = fleet.shown(ships)
        for ship in ships:
            ship.value = turn.dice.roll(turns.ROLL)
        deed = f"roll {before} again, getting {fleet.shown(ships)}"
        self.spend(turn, deed, ships=fleet.values(ships))

    def odds(self, view: GameView) -> str:
        return "Each ship shows any one value 1 time in 6."


@order(
    "use [the] {card} on {territory}",
    "use [the] {card} [for|to] [borrow] {territory}",
    example="use crystal on lem",
)
@dataclass(frozen=True)
class UseDataCrystal(FuelPower):
    """Pays fuel for each colony on a territory, to have its bonus for the rest of this turn.

    Use it first: ships that are already docked gain nothing from it."""

    territory: Annotated[str, TERRITORY]
    card: Annotated[str, only("data-crystal")] = "data-crystal"
    listed = 2

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(t) for t in view.public.colonies if not planet.has_bonus(view, view.me, t))

    def units(self, view: GameView) -> int:
        return sum(view.public.colonies[self.territory])

    def check_target(self, view: GameView) -> None:
        if not self.units(view) and points.BONUS_LENDS.value(view, view.me, True, self.territory):
            name = NAMES[self.territory]
            raise self.refusal(f"{name} has no colony, so its bonus cannot be borrowed.")
        planet.need_loan(view, self.territory, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"borrow the bonus of {NAMES[self.territory]}", territory=self.territory)
        turn.public.tally.borrowed.append(self.territory)


@order(
    "use [the] {card} on {ship} [from {source}] to {target} [with {others}]",
    "use [the] {card} [on|to] [move] {ship} [at|from] [the] [{source}] "
    "to [the] {target} [with {others}]",
    example="use orbital teleporter on 4 from solar to shipyard with 4",
)
@dataclass(frozen=True)
class UseOrbitalTeleporter(FuelPower):
    """Pays fuel to move one of your docked ships to another facility and use it there.

    `with` adds unplaced ships, to make a pair, a triple or a run."""

    ship: Annotated[ShipName, SHIP]
    target: Annotated[str, PLACE]
    source: Annotated[str, PLACE] = ""
    others: Annotated[tuple[ShipName, ...], SHIPS] = ()
    card: Annotated[str, only("orbital-teleporter")] = "orbital-teleporter"
    listed = 2

    @staticmethod
    def _movable(view: GameView) -> list[Ship]:
        docked = (s for s in view.public.ships if s.place in view.rules.facilities)
        return [s for s in docked if s.pilot == view.me and s.value and s.place != TERRAFORMING]

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        unplaced = fleet.unplaced(view.public)
        for facility in open_facilities(view):
            for ship in cls._movable(view):
                for others in combinations(unplaced, facility.together - 1):
                    if facility.fits(tuple(sorted((ship, *others), key=lambda s: s.value))):
                        names = tuple(map(fleet.name_of, others))
                        yield cls(fleet.name_of(ship), facility.id, ship.place, names)

    def _moved(self, view: GameView) -> Ship:
        if self.source in (BAY, TERRAFORMING):
            raise self.refusal(f"No ship can be moved off the {PLACES[self.source]}.")
        ships = [
            ship
            for ship in self._movable(view)
            if self.ship in (ship.value, ship.kind) and self.source in ("", ship.place)
        ]
        if not ships:
            where = f"at the {PLACES[self.source]}" if self.source else "that can be moved"
            raise self.refusal(f"You have no docked {self.ship} {where}.")
        ships = [ship for ship in ships if ship.place != self.target]
        if not ships:
            raise self.refusal("The ship must move to a different facility.")
        if len(places := list(dict.fromkeys(PLACES[ship.place] for ship in ships))) > 1:
            raise self.refusal(f"Say with `from` which {self.ship}: {join_with(places, 'or')}.")
        return min(ships, key=lambda ship: bool(ship.kind))

    def check_target(self, view: GameView) -> None:
        ships = [self._moved(view), *fleet.pick_unplaced(view.public, self.others, self.target)]
        facility = facility_at(view, self.target)
        if len(ships) < facility.together:
            raise facility.refusal(f"takes {facility.shape()}. Add unplaced ships with `with`")
        facility.check(view, ships, extra_fuel=self.fuel(view))

    def apply(self, turn: GameTurn) -> None:
        ship = self._moved(turn.view)
        others = fleet.pick_unplaced(turn.public, self.others, self.target)
        deed = f"lift {fleet.shown([ship])} off the {PLACES[ship.place]}"
        self.spend(turn, deed, ships=[ship.value], facility=ship.place)
        turn.rules.facilities[self.target].dock(turn, [ship, *others])


ORDERS = (
    UseBoosterPod,
    UseStasisBeam,
    UsePolarityDevice,
    UseGravityManipulator,
    UseTemporalWarper,
    UseDataCrystal,
    UseOrbitalTeleporter,
    UsePlasmaCannon,
)
