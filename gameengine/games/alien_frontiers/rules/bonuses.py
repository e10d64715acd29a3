"""Territories, fields and the cards that work by themselves, each plugged into a rule point."""

from gameengine.games.alien_frontiers.catalogue import CLASSIC, CONSTRUCTOR, RELIC, SHIPYARD
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, planet, points
from gameengine.games.alien_frontiers.state import Board, GameTurn, Goods, Position, Ship

RELIC_HOME = "burroughs"


@points.HUB_CIRCLES.on("asimov")
def one_extra_circle_a_turn(at: Position, seat: int, circles: int, ships: int, earned: int) -> int:
    return circles + (ships > 0 and earned == ships)


@points.DOCKING_PRICE.on("bradbury")
def cheaper_colonies(at: Position, seat: int, price: Goods, facility: str) -> Goods:
    return Goods(price.fuel, max(price.ore - 1, 0)) if facility == CONSTRUCTOR else price


@points.MARKET_RATE.on("heinlein")
def trade_one_for_one(at: Position, seat: int, rate: int) -> int:
    return 1


@points.DOCKING_PRICE.on("herbert")
def cheaper_ships(at: Position, seat: int, price: Goods, facility: str) -> Goods:
    return Goods(max(price.fuel - 1, 0), max(price.ore - 1, 0)) if facility == SHIPYARD else price


@points.SOLAR_FUEL.on("lem")
def extra_fuel(at: Position, seat: int, fuel: int) -> int:
    return fuel + 1


@points.TECH_FUEL.on("pohl")
def cheaper_tech(at: Position, seat: int, fuel: int) -> int:
    return max(fuel - 1, 0)


@points.MINE_MINIMUM.on("van-vogt")
def any_first_ship(at: Position, seat: int, minimum: int, earlier: int) -> int:
    return minimum if earlier else 1


def relic_ship(board: Board) -> Ship | None:
    return next((ship for ship in board.ships if ship.kind == RELIC), None)


@points.BONUS_LENDS.on(CLASSIC)
def relic_ship_is_not_for_loan(at: Position, seat: int, lends: bool, territory: str) -> bool:
    return lends and territory != RELIC_HOME


@points.PLANET_CHANGED.on(CLASSIC)
def recall_relic_ship(turn: GameTurn, seat: int) -> None:
    relic = relic_ship(turn.public)
    if relic and not relic.lent and not planet.has_bonus(turn, relic.owner, RELIC_HOME):
        fleet.to_stock(turn.public, relic)
        goods.announce(turn, relic.owner, "relic-lost", "loses the Relic Ship")
        if relic.owner != seat:
            turn.public.tally.losses.append((relic.owner, "you lost the Relic Ship"))


@points.BONUS_WORKS.on("isolation")
def isolate(at: Position, seat: int, works: bool, territory: str) -> bool:
    return works and not planet.covers(at.public, "isolation", territory)


@points.CONTROL_POINTS.on("positron")
def extra_point(at: Position, seat: int, worth: int, territory: str) -> int:
    return worth + planet.covers(at.public, "positron", territory)


@points.COLONIES_PASS.on("repulsor")
def repel(at: Position, seat: int, passes: bool, territory: str) -> bool:
    return passes and not planet.covers(at.public, "repulsor", territory)


@points.EXPOSED_GOODS.on("holographic-decoy")
def hide_goods(at: Position, seat: int, exposed: Goods) -> Goods:
    return Goods()


@points.EXPOSED_CARDS.on("holographic-decoy")
def hide_other_cards(at: Position, seat: int, exposed: list[str]) -> list[str]:
    return ["holographic-decoy"]


@points.FLEET_ROLLED.on("resource-cache")
def open_cache(turn: GameTurn, seat: int) -> None:
    ships = fleet.unplaced(turn.public)
    odd = sum(ship.value % 2 for ship in ships)
    even = len(ships) - odd
    found = Goods(fuel=int(even >= odd), ore=int(odd >= even))
    goods.earn(turn, found, seat)
    deed = f"gets {found} from the Resource Cache"
    if odd == even:
        deck.discard(turn, seat, "resource-cache")
        turn.setback(seat, "your Resource Cache ran out")
        deed += ", which runs out"
    goods.announce(turn, seat, "cache", deed, fuel=found.fuel, ore=found.ore)
