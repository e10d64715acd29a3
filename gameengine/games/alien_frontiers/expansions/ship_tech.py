"""Tech that changes, borrows, holds back and scraps ships."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, ClassVar, Self

from gameengine.core.patterns import Part
from gameengine.core.seats import who
from gameengine.core.slots import Many, Number
from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import NAMES, SHIPYARD, TERRAFORMING
from gameengine.games.alien_frontiers.components import LARGEST_FLEET
from gameengine.games.alien_frontiers.expansions.aiming import (
    PICKED,
    Picked,
    docked_ships,
    need_spare_ships,
    own_unplaced,
    pick_all,
)
from gameengine.games.alien_frontiers.expansions.powers import power
from gameengine.games.alien_frontiers.orders.slots import PLACE, PLACES, SHIP, SHIPS
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower, Power
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, points, turns
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import (
    BAY,
    UNPLACED,
    GameTurn,
    GameView,
    Goods,
    Position,
    Ship,
)

_FTL = "experimental-ftl-drive"
_FTL_USES = 3
_RECYCLED_SHIP = Goods(3, 3)


def _hand(view: GameView) -> list[ShipName]:
    return [fleet.name_of(ship) for ship in fleet.unplaced(view.public)]


@points.SHIP_SURCHARGE.on("deflector-shield")
def deflect(at: Position, seat: int, fuel: int) -> int:
    return fuel + 1


@power("astrogation-servo", "on {pick}", example="on @2")
class UseAstrogationServo(FuelPower):
    pick: Annotated[Picked, PICKED]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (
            cls(Picked(ship.owner, ship.kind or 0)) for ship in fleet.ships_at(view.public, BAY)
        )

    def touches(self, view: GameView) -> list[Ship]:
        ships = [ship for ship in fleet.ships_at(view.public, BAY) if ship.value]
        return pick_all([self.pick], ships, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        [ship] = self.touches(turn.view)
        value = turn.dice.roll(turns.ROLL)
        self.spend(turn, f"take a ship of {who(ship.owner)} from the Bay, and rolls {value}")
        fleet.put(ship, UNPLACED)
        # Even the holder's own ship counts as borrowed, and so cannot terraform.
        ship.value, ship.user = value, turn.seat


@power("chrono-spike", "on {ship}", example="on 1")
class UseChronoSpike(FuelPower):
    ship: Annotated[ShipName, SHIP]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, _hand(view))

    def check_target(self, view: GameView) -> None:
        fleet.pick_unplaced(view.public, [self.ship])

    def apply(self, turn: GameTurn) -> None:
        [ship] = fleet.pick_unplaced(turn.public, [self.ship])
        before, ship.value = fleet.shown([ship]), turn.dice.roll(turns.ROLL)
        self.spend(turn, f"roll {before} again, getting {ship.value}")


@dataclass(frozen=True)
class Own:
    ship: Annotated[ShipName, SHIP]
    place: Annotated[str, PLACE] = ""


_OWN = Part("ship", Own, "{ship} [at {place}]", "{ship} from|in {place}")


def _pick_own(view: GameView, named: Sequence[Own], among: list[Ship], rule: str) -> list[Ship]:
    return pick_all([Picked(view.me, own.ship, own.place) for own in named], among, rule)


@power("chrono-spike", "on {ships}", example="on 1 at solar and 4 at mine")
class DiscardChronoSpike(DiscardPower):
    ships: Annotated[tuple[Own, ...], Many(_OWN, most=2, separator=" and ")]

    @staticmethod
    def _docked(view: GameView) -> list[Ship]:
        own = (ship for ship in docked_ships(view) if ship.owner == view.me and ship.value)
        return [ship for ship in own if ship.place != TERRAFORMING]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        own = [Own(fleet.name_of(ship), ship.place) for ship in cls._docked(view)]
        return map(cls, (*combinations(own, 2), *combinations(own, 1)))

    def check_target(self, view: GameView) -> None:
        if fleet.unplaced(view.public):
            raise self.refusal("Place all your ships first.")
        _pick_own(view, self.ships, self._docked(view), NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        ships = _pick_own(turn.view, self.ships, self._docked(turn.view), NAMES[self.card])
        before = fleet.shown(ships)
        for ship in ships:
            left = ship.place
            turns.roll_into_hand(turn, ship)
            ship.barred = left
        self.spend(turn, f"lift {before} and roll {fleet.shown(ships)}")


@power(_FTL, "on {ship} to {value}", example="on 1 to 5")
class UseFtlDrive(FuelPower):
    ship: Annotated[ShipName, SHIP]
    value: Annotated[int, Number("value", 1, 6)]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        held = Counter(ship.value for ship in fleet.unplaced(view.public))
        faces = sorted(fleet.FACES, key=lambda face: -held[face])
        return (cls(name, face) for face in faces for name in _hand(view) if name != face)

    def fuel(self, view: GameView) -> int:
        return super().fuel(view) + 1

    def check_target(self, view: GameView) -> None:
        fleet.pick_unplaced(view.public, [self.ship])

    def apply(self, turn: GameTurn) -> None:
        [ship] = fleet.pick_unplaced(turn.public, [self.ship])
        self.spend(turn, f"turn {fleet.shown([ship])} into {self.value}")
        ship.value = self.value
        turn.public.cargo[_FTL] = Goods(turn.public.cargo.get(_FTL, Goods()).fuel + 1)


@points.TURN_ENDS.on(_FTL)
def burn_out(turn: GameTurn, seat: int) -> None:
    board = turn.public
    if board.cargo.get(_FTL, Goods()).fuel >= _FTL_USES:
        deck.discard(turn, seat, _FTL)
        goods.announce(turn, seat, "burnt-out", f"loses the {NAMES[_FTL]}, which has burnt out")


@power("fleet-interlink")
class UseFleetInterlink(FuelPower):
    def check_target(self, view: GameView) -> None:
        if not fleet.unplaced(view.public):
            raise self.refusal("You have no unplaced ship.")

    def apply(self, turn: GameTurn) -> None:
        ships = fleet.unplaced(turn.public)
        for ship in ships:
            ship.value = ship.value % 6 + 1
        self.spend(turn, f"raise every ship, to {fleet.shown(ships)}")


@power("infinity-mirror")
class DiscardInfinityMirror(DiscardPower):
    def touches(self, view: GameView) -> list[Ship]:
        return [ship for ship in docked_ships(view) if ship.value > 1]

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "turn every docked ship into a 1")
        for ship in self.touches(turn.view):
            ship.value = 1


@power("nano-recycler", "on {own}", example="on 4 at solar")
class DiscardNanoRecycler(DiscardPower):
    own: Annotated[Own, _OWN]

    @staticmethod
    def _ships(view: GameView) -> list[Ship]:
        ships = (s for s in fleet.next_roll(view.public, view.me) if not s.lent)
        return [ship for ship in ships if ship.place in PLACES or ship.place == UNPLACED]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        for ship in cls._ships(view):
            yield cls(Own(fleet.name_of(ship), "" if ship.place == UNPLACED else ship.place))

    def _ship(self, view: GameView) -> Ship:
        """An unplaced ship, unless the order says where it is."""
        ships = self._ships(view)
        in_hand = fleet.find([self.own.ship], [s for s in ships if s.place == UNPLACED])
        if in_hand and not self.own.place:
            return in_hand[0]
        placed = [ship for ship in ships if ship.place != UNPLACED]
        return _pick_own(view, [self.own], placed, NAMES[self.card])[0]

    def check_target(self, view: GameView) -> None:
        need_spare_ships(view, [self._ship(view)], NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"scrap a ship for {_RECYCLED_SHIP}")
        fleet.to_stock(turn.public, self._ship(turn.view))
        goods.earn(turn, _RECYCLED_SHIP)


@dataclass(frozen=True)
class _Breaking(Power):
    ships: Annotated[tuple[ShipName, ...], SHIPS]
    size: ClassVar[int] = 1

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, combinations(_hand(view), cls.size))

    def check_target(self, view: GameView) -> None:
        ships = own_unplaced(view, self.ships, NAMES[self.card])
        if len(ships) != self.size or any(ship.kind for ship in ships):
            raise self.refusal(f"This scraps {count(self.size, 'ship')} of your colour.")
        if len(fleet.coloured(view.public, view.me)) < LARGEST_FLEET - 1:
            raise self.refusal("You need five or six ships of your colour.")
        need_spare_ships(view, ships, NAMES[self.card])

    def scrap(self, turn: GameTurn) -> str:
        paid = Goods()
        for ship in fleet.pick_unplaced(turn.public, self.ships):
            price = turn.rules.components.prices[
                f"ship-{len(fleet.coloured(turn.public, turn.seat))}"
            ]
            paid = Goods(paid.fuel + price.fuel, paid.ore + price.ore)
            fleet.to_stock(turn.public, ship)
        goods.earn(turn, paid)
        return f"scrap {count(self.size, 'ship')} for {paid}"


@power("shipbreaker-drone", "on {ships}", example="on 2")
class UseShipbreaker(_Breaking, FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, self.scrap(turn))


@power("shipbreaker-drone", "on {ships}", example="on 1 2")
class DiscardShipbreaker(_Breaking, DiscardPower):
    """Discards it to scrap two unplaced ships, out of 5 or 6, for their Shipyard prices."""

    size = 2

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, self.scrap(turn))


@power("shipfitter-drone")
class DiscardShipfitter(DiscardPower):
    def _ship(self, view: GameView) -> Ship | None:
        waiting = [s for s in fleet.coloured(view.public, view.me) if s.place == BAY]
        return waiting[-1] if waiting and SHIPYARD in view.public.tally.docked else None

    def check_target(self, view: GameView) -> None:
        if self._ship(view) is None:
            raise self.refusal("Build a ship at the Shipyard first.")

    def apply(self, turn: GameTurn) -> None:
        ship = self._ship(turn.view)
        assert ship is not None
        self.spend(turn, f"roll the new ship, getting {turns.roll_into_hand(turn, ship)}")
