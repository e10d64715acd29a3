"""The nine orbital facilities."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.alien_frontiers import catalogue
from gameengine.games.alien_frontiers.components import LARGEST_FLEET, SMALLEST_FLEET
from gameengine.games.alien_frontiers.rules import fleet, goods, points, raids
from gameengine.games.alien_frontiers.rules.deck import CLAIM_TOTAL
from gameengine.games.alien_frontiers.rules.facility import Facility, owe_landing
from gameengine.games.alien_frontiers.rules.hub import ColonistHub
from gameengine.games.alien_frontiers.state import (
    BAY,
    GameTurn,
    GameView,
    Goods,
    Position,
    Raid,
    Ship,
)


class SolarConverter(Facility):
    id, name, likes_high = catalogue.SOLAR, "Solar Converter", True

    def terms(self, at: Position, seat: int) -> str:
        extra = points.SOLAR_FUEL.value(at, seat, 0)
        return "any ship gives half its value in fuel, rounded up" + f", +{extra}" * bool(extra)

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        seat = turn.seat
        fuel = sum(points.SOLAR_FUEL.value(turn, seat, (ship.value + 1) // 2) for ship in ships)
        goods.earn(turn, Goods(fuel))
        helped = points.aside(points.causes(points.SOLAR_FUEL, turn, seat, 1))
        self.announce(turn, ships, f" for {fuel} fuel{helped}", fuel=fuel)


class LunarMine(Facility):
    id, name = catalogue.MINE, "Lunar Mine"

    def highest(self, at: Position) -> int:
        return max((ship.value for ship in fleet.ships_at(at.public, self.id)), default=1) or 1

    def terms(self, at: Position, seat: int) -> str:
        least, tally = self.highest(at), at.public.tally
        earlier = tally.docked.get(self.id, 0) if tally.seat == seat else 0
        first = points.MINE_MINIMUM.value(at, seat, least, earlier)
        ships = "any ship" if least == 1 else f"a ship of {least} or more"
        return f"{ships} gives 1 ore" + f"; your first may be as low as {first}" * (first < least)

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        highest = self.highest(view)
        for earlier, ship in enumerate(ships, view.public.tally.docked.get(self.id, 0)):
            if ship.value < points.MINE_MINIMUM.value(view, view.me, highest, earlier):
                hint = ". Dock your lowest ship first" * (self.id in view.public.tally.docked)
                raise self.refusal(f"holds a {highest}, so a {ship.value} is too low{hint}")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        goods.earn(turn, Goods(ore=len(ships)))
        self.announce(turn, ships, f" for {len(ships)} ore", ore=len(ships))


class OrbitalMarket(Facility):
    id, name = catalogue.MARKET, "Orbital Market"

    def terms(self, at: Position, seat: int) -> str:
        return "a pair lets you `trade` its value in fuel for 1 ore, again and again"

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        self.announce(turn, ships, "")


def market_pairs(at: Position, seat: int) -> dict[int, int]:
    """The value of each whole pair of this seat that may trade, by berth."""
    docked = fleet.ships_at(at.public, catalogue.MARKET)
    berths = Counter((ship.berth, ship.value) for ship in docked if ship.pilot == seat)
    pairs = {berth: value for (berth, value), ships in berths.items() if ships == 2}
    return points.TRADING_PAIRS.value(at, seat, pairs)


def market_rate(at: Position, seat: int) -> int | None:
    """The fuel that one ore costs, while the seat has a whole pair at the Market."""
    pairs = market_pairs(at, seat) if at.public.tally.seat == seat else None
    return points.MARKET_RATE.value(at, seat, min(pairs.values())) if pairs else None


def build_ship(turn: GameTurn, kind: str = "") -> Ship:
    ship = Ship(turn.seat, BAY, kind=kind)
    turn.public.ships.append(ship)
    points.note(turn, "ship", kind, len(fleet.coloured(turn.public, turn.seat)))
    return ship


class Shipyard(Facility):
    id, name = catalogue.SHIPYARD, "Shipyard"

    def has_shape(self, view: GameView, ships: list[Ship]) -> bool:
        is_pair = len(ships) == self.together
        return is_pair and points.UNEQUAL_PAIR.value(view, view.me, self.fits(tuple(ships)))

    def offers(self, view: GameView, ships: list[Ship]) -> Iterator[tuple[Ship, ...]]:
        takes_any = points.UNEQUAL_PAIR.value(view, view.me, False)
        return combinations(ships, self.together) if takes_any else self.groups(ships)

    def list_price(self, at: Position, seat: int) -> Goods:
        number = min(len(fleet.coloured(at.public, seat)) + 1, LARGEST_FLEET)
        return at.rules.components.prices[f"ship-{number}"]

    def terms(self, at: Position, seat: int) -> str:
        if len(fleet.coloured(at.public, seat)) == LARGEST_FLEET:
            return "no ship is left to build"
        return f"a pair builds a ship for {self.price(at, seat)}"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if len(fleet.coloured(view.public, view.me)) == LARGEST_FLEET:
            raise self.refusal(f"has no ship for you: all {LARGEST_FLEET} of yours are in play")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        if not self.fits(tuple(ships)):
            points.note(turn, "unequal-pair")
        built = build_ship(turn)
        number = len(fleet.coloured(turn.public, turn.seat))
        self.announce(turn, ships, f" and builds a {number}th ship for {paid}", fleet=number)
        points.SHIP_BUILT.fire(turn, turn.seat, built)


class ColonyConstructor(Facility):
    id, name = catalogue.CONSTRUCTOR, "Colony Constructor"
    lands_colony = True

    def terms(self, at: Position, seat: int) -> str:
        return f"three of a kind land a colony for {self.price(at, seat)}"

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        owe_landing(turn, self.price(turn, turn.seat))
        self.announce(turn, ships, f" and pays {paid}")


class TerraformingStation(Facility):
    id, name = catalogue.TERRAFORMING, "Terraforming Station"
    lands_colony = True

    def terms(self, at: Position, seat: int) -> str:
        price = self.price(at, seat)
        return f"a 6 lands a colony for {price}, and is lost ({SMALLEST_FLEET} ships must remain)"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if len(ships) > 1:
            raise self.refusal("takes one ship at a time")
        if ships[0].user is not None:
            raise self.refusal("takes no borrowed ship")
        if ships[0].value != 6:
            raise self.refusal(f"takes only a 6, not a {ships[0].value}")
        if not ships[0].kind and len(fleet.lasting(view.public, view.me)) <= SMALLEST_FLEET:
            raise self.refusal(f"uses the ship up, and you must keep {SMALLEST_FLEET} of your own")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        owe_landing(turn, self.price(turn, turn.seat))
        points.note(turn, "terraformed", ships[0].kind)
        self.announce(turn, ships, f", giving up the ship and {paid}")


class AlienArtifact(Facility):
    id, name, likes_high = catalogue.ARTIFACT, "Alien Artifact", True

    def terms(self, at: Position, seat: int) -> str:
        return f"any ship lets you `cycle` the display; a total of {CLAIM_TOTAL} claims a card"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        """A claim cannot be undone, so a line that would throw the second one away is stopped."""
        total = view.public.tally.artifact_total + sum(ship.value for ship in ships)
        pairs = (one.value + other.value for one, other in combinations(ships, 2))
        if any(CLAIM_TOTAL <= pair <= total - CLAIM_TOTAL for pair in pairs):
            raise self.refusal(
                "resets your total at each claim, and these ships could earn a second card. Dock "
                "for one card, `claim` it, and then dock the others. For only one card, dock "
                "them one to a line"
            )

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        tally = turn.public.tally
        tally.cycles += len(ships)
        tally.artifact_total += sum(ship.value for ship in ships)
        self.announce(turn, ships, f" (total {tally.artifact_total})", total=tally.artifact_total)


class RaidersOutpost(Facility):
    id, name = catalogue.RAIDERS, "Raiders' Outpost"

    def free_berths(self, at: Position, seat: int) -> list[int]:
        """There is always room for a run that is high enough to push the others out."""
        return [0]

    def fits(self, group: tuple[Ship, ...]) -> bool:
        return all(ship.value == group[0].value + step for step, ship in enumerate(group))

    def shape(self) -> str:
        return "a run of 3 ships (such as 2 3 4)"

    def to_beat(self, at: Position, seat: int) -> int:
        held = sum(ship.value for ship in fleet.ships_at(at.public, self.id))
        return points.TOTAL_TO_BEAT.value(at, seat, held)

    def terms(self, at: Position, seat: int) -> str:
        above = f" that totals over {held}" if (held := self.to_beat(at, seat)) else ""
        return f"a run of three{above} steals {Raid().resources} resources or a card"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        total, held = sum(ship.value for ship in ships), self.to_beat(view, view.me)
        if total <= held:
            raise self.refusal(f"holds ships that total {held}, and your {total} is not higher")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        bumped = fleet.ships_at(turn.public, self.id)
        for ship in bumped:
            points.note(turn, "bumped", amount=ship.pilot)
            fleet.to_bay(ship)
        pushing = f", pushing out {who(bumped[0].owner)}" if bumped else ""
        self.announce(turn, ships, pushing, bumped=fleet.values(bumped))
        if raids.is_possible(turn, turn.seat, Raid()):
            turn.public.frames.append(Raid())
        else:
            turn.emit("no-loot", "Nobody has anything to steal.", to=EVERYONE)


# In the order in which reports offer them.
FACILITIES = (
    ColonyConstructor,
    TerraformingStation,
    Shipyard,
    RaidersOutpost,
    OrbitalMarket,
    SolarConverter,
    LunarMine,
    ColonistHub,
    AlienArtifact,
)
# Docking here costs nothing, so a ship that can must. Leftover ships try them in this order.
COMPULSORY = (catalogue.SOLAR, catalogue.MINE, catalogue.HUB, catalogue.ARTIFACT)
