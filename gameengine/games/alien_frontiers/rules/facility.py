"""What all orbital facilities have in common."""

from collections.abc import Iterator
from itertools import combinations
from typing import ClassVar

from gameengine.core.events import Fact
from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.alien_frontiers.components import DOCK_SHAPES
from gameengine.games.alien_frontiers.rules import fleet, goods, points
from gameengine.games.alien_frontiers.state import (
    Board,
    GameTurn,
    GameView,
    Goods,
    Landing,
    Position,
    Ship,
)

# Berths from this number on lie beside a full facility.
BESIDE = 100
_FREE = Goods()


def open_facilities(at: Position) -> list["Facility"]:
    return [facility for facility in at.rules.facilities.values() if facility.is_open(at.public)]


def owe_landing(turn: GameTurn, price: Goods) -> None:
    rebate = min(points.LANDING_REBATE.value(turn, turn.seat, 0, ""), price.ore)
    turn.public.frames.append(Landing(rebate))


class Facility:
    id: str
    # Also the heading of its section in the rulebook.
    name: str
    # Whether a player would rather dock a high ship here than a low one.
    likes_high: ClassVar[bool] = False
    lands_colony: ClassVar[bool] = False

    def __init__(self, docks: int) -> None:
        self.docks: int = docks
        self.together = DOCK_SHAPES[self.id][0] if self.id in DOCK_SHAPES else 1

    def is_open(self, board: Board) -> bool:
        """Whether it is part of this game."""
        return True

    def is_free(self, view: GameView) -> bool:
        """Whether one more ship would cost nothing, where docking is compulsory."""
        return True

    def terms(self, at: Position, seat: int) -> str:
        """What docking takes and gives, for a report."""
        raise NotImplementedError

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        """Raises `Refusal` unless the facility works for these ships, given lowest first."""

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        """Gives the benefit, just before the ships take their docks."""
        raise NotImplementedError

    def list_price(self, at: Position, seat: int) -> Goods:
        return at.rules.components.prices.get(self.id, _FREE)

    def price(self, at: Position, seat: int) -> Goods:
        listed = self.list_price(at, seat)
        return points.DOCKING_PRICE.value(at, seat, listed, self.id) if any(listed) else listed

    def free_berths(self, at: Position, seat: int) -> list[int]:
        taken = {ship.berth for ship in at.public.ships if ship.place == self.id}
        return [berth for berth in range(self.docks // self.together) if berth not in taken]

    def groups(self, ships: list[Ship]) -> Iterator[tuple[Ship, ...]]:
        """The sets of these ships, given lowest first, that have the right shape to dock."""
        return (group for group in combinations(ships, self.together) if self.fits(group))

    def offers(self, view: GameView, ships: list[Ship]) -> Iterator[tuple[Ship, ...]]:
        """As `groups`, with what the position allows beyond the usual shape."""
        return self.groups(ships)

    def has_shape(self, view: GameView, ships: list[Ship]) -> bool:
        return self.together == 1 or (len(ships) == self.together and self.fits(tuple(ships)))

    def fits(self, group: tuple[Ship, ...]) -> bool:
        return group[0].value == group[-1].value

    def shape(self) -> str:
        return f"{self.together} ships of equal value"

    def check(
        self, view: GameView, ships: list[Ship], extra_fuel: int = 0, rebate: int = 0
    ) -> None:
        self.check_docks(view, ships)
        self.check_price(view, ships, extra_fuel, rebate)

    def check_docks(self, view: GameView, ships: list[Ship]) -> None:
        ships = sorted(ships, key=fleet.by_value)
        self.check_shape(view, ships)
        room = len(self.free_berths(view, view.me))
        if not room:
            raise self.refusal(f"has no free {'dock' if self.together == 1 else 'set of docks'}")
        if room * self.together < len(ships):
            raise self.refusal(f"has only {count(room, 'free dock')}")
        self.check_ships(view, ships)

    def check_shape(self, view: GameView, ships: list[Ship]) -> None:
        if not self.is_open(view.public):
            raise self.refusal("is not in this game")
        if not self.has_shape(view, ships):
            raise self.refusal(f"takes {self.shape()} in one order, not {fleet.shown(ships)}")
        for ship in ships:
            if not fleet.may_dock(ship, self.id):
                why = "must dock in the Belt" if ship.bound else "has just left it"
                raise self.refusal(f"cannot take your {fleet.shown([ship])}, which {why}")

    def check_price(
        self, view: GameView, ships: list[Ship], extra_fuel: int, rebate: int = 0
    ) -> None:
        fuel, ore = self.price(view, view.me)
        if not (fuel or ore or extra_fuel):
            return
        what = f"The {self.name}{', with the card,' if extra_fuel else ''}"
        goods.need(view, Goods(fuel + extra_fuel, max(ore - rebate, 0)), what, self.name)

    def accepts(self, view: GameView, ships: list[Ship]) -> bool:
        try:
            self.check(view, ships)
        except Refusal:
            return False
        return True

    def dock(self, turn: GameTurn, ships: list[Ship], *, is_paid: bool = False) -> None:
        """Ships that find no berth, as a card may allow, wait in new ones beside the docks."""
        ships = sorted(ships, key=fleet.by_value)
        seat, tally = turn.seat, turn.public.tally
        berths = self.free_berths(turn, seat)
        if len(berths) * self.together < len(ships):
            taken = (ship.berth + 1 for ship in fleet.ships_at(turn.public, self.id))
            first = max(BESIDE, *taken, 0)
            berths += range(first, first + len(ships))
        price = Goods() if is_paid else self.price(turn, seat)
        listed = self.list_price(turn, seat)
        cuts = (
            ""
            if price == listed
            else points.causes(points.DOCKING_PRICE, turn, seat, listed, self.id)
        )
        goods.pay(turn.public.players[seat], price)
        points.note(turn, "docked", self.id, len(ships))
        self.work(turn, ships, f"{price}{points.aside(cuts)}")
        if price.total:
            points.tell_rivals(points.RIVAL_PAYS, turn, price, self.id)
        for index, ship in enumerate(ships):
            fleet.put(ship, self.id, berths[index // self.together])
        tally.docked[self.id] = tally.docked.get(self.id, 0) + len(ships)

    def announce(self, turn: GameTurn, ships: list[Ship], outcome: str, **facts: Fact) -> None:
        deed = f"docks {fleet.shown(ships)} at the {self.name}{outcome}"
        facts |= {"facility": self.id, "ships": fleet.values(ships)}
        goods.announce(turn, turn.seat, "docked", deed, **facts)

    def refusal(self, fault: str) -> Refusal:
        return Refusal(f"The {self.name} {fault}.", rule=self.name)
