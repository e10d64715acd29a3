"""Docking, and what docked ships let a player do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.core.slots import Number
from gameengine.games.alien_frontiers.catalogue import NAMES, RELIC
from gameengine.games.alien_frontiers.orders.slots import PLACE, SHIPS, TERRITORY
from gameengine.games.alien_frontiers.rules import (
    facilities,
    fleet,
    goods,
    hub,
    planet,
    points,
    turns,
)
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME, relic_ship
from gameengine.games.alien_frontiers.rules.facility import Facility, open_facilities
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import (
    BAY,
    UNPLACED,
    GameTurn,
    GameView,
    Goods,
    Landing,
    Ship,
)

COLONY = "colony"


def facility_at(view: GameView, place: str) -> Facility:
    if place == BAY:
        raise Refusal(
            "The Maintenance Bay is only for ships that cannot dock, and `end` sends them there.",
            rule="Maintenance Bay",
        )
    return view.rules.facilities[place]


def rebate_on(view: GameView, territory: str) -> int:
    return points.LANDING_REBATE.value(view, view.me, 0, territory) if territory else 0


def _rebated(view: GameView) -> list[str]:
    """The territories that may be within reach only if the order names them."""
    has_any = points.LANDING_REBATE.value(view, view.me, 0, "")
    return [t for t in view.public.colonies if has_any and rebate_on(view, t)]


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
                orders = [cls(names, facility.id, t) for names in groups for t in _rebated(view)]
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


@order(
    "colony [at|on|in|to] {territory}",
    "land|colonize|colonise [a|my] [colony] [at|on|in] {territory}",
    answers=(COLONY, TURN),
    example="colony asimov crater",
)
@dataclass(frozen=True)
class Colony(Order):
    """Lands the colony that you have just paid for.

    It follows `launch`, or a dock at the Colony Constructor or Terraforming Station."""

    territory: Annotated[str, TERRITORY]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        if not view.public.frames:
            return ()
        best = planet.best_landing(view)
        return map(cls, sorted(view.public.colonies, key=lambda territory: territory != best))

    def check(self, view: GameView) -> None:
        if not view.public.frames:
            raise Refusal(
                "No colony is ready to land. First `launch` one from the Colonist Hub, or `dock` "
                "at the Colony Constructor or Terraforming Station.",
                rule="Orbital Facilities",
            )
        planet.need_passage(view, self.territory)

    def apply(self, turn: GameTurn) -> None:
        landing = turn.public.frames.pop()
        assert isinstance(landing, Landing)
        if ore := min(landing.rebate, rebate_on(turn.view, self.territory)):
            goods.gain(turn.public.players[turn.seat], Goods(ore=ore))
            cause = points.causes(points.LANDING_REBATE, turn, turn.seat, 0, self.territory)
            goods.announce(turn, turn.seat, "rebate", f"saves {ore} ore{points.aside(cause)}")
        planet.land(turn, self.territory)


@order(
    "launch [to {territory}]",
    "launch [a|my|the] [colony] [from] [the] [hub] [at|on|onto|to] [{territory}]",
    example="launch to lem",
)
@dataclass(frozen=True)
class Launch(Order):
    """Pays to launch your colony from the last circle of the Colonist Hub.

    Name its territory with `to`, or on the next line with `colony`."""

    territory: Annotated[str, TERRITORY] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        is_short = view.public.players[view.me].ore < view.rules.components.prices["launch"].ore
        return map(cls, _rebated(view)) if is_short else (cls(),)

    def check(self, view: GameView) -> None:
        circle, last = view.public.players[view.me].circle, hub.last_circle(view, view.me)
        if circle < last:
            yours = f"yours is on circle {circle}" if circle else "you have none on the Hub"
            raise Refusal(
                f"A colony launches from circle {last}, and {yours}.",
                rule="Colonist Hub",
            )
        fuel, ore = view.rules.components.prices["launch"]
        goods.need(
            view,
            Goods(fuel, max(ore - rebate_on(view, self.territory), 0)),
            "A launch",
            "Colonist Hub",
        )
        if self.territory:
            planet.need_passage(view, self.territory)

    def apply(self, turn: GameTurn) -> None:
        hub.launch(turn)
        if self.territory:
            Colony(self.territory).apply(turn)


@order(
    "trade [{fuel} fuel] [for {ore} ore]",
    "trade [for] {ore} [ore|times]",
    "trade [{fuel} fuel] for|to|into [{ore}] ore",
    example="trade for 2 ore",
)
@dataclass(frozen=True)
class Trade(Order):
    """Buys ore with fuel, while you have a pair at the Orbital Market.

    Name the fuel, the ore or both. `trade` alone buys 1 ore."""

    ore: Annotated[int, Number(least=1, most=99)] = 0
    fuel: Annotated[int, Number(least=1, most=99)] = 0
    listed = 4

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        rate = facilities.market_rate(view, view.me)
        return map(cls, range(view.public.players[view.me].fuel // rate, 0, -1)) if rate else ()

    def check(self, view: GameView) -> None:
        rate = facilities.market_rate(view, view.me)
        if rate is None:
            raise Refusal("You need a pair at the Orbital Market to trade.", rule="Orbital Market")
        ore = self._ore(rate)
        what, price = f"At {rate} for 1, {ore} ore", Goods(fuel=rate * ore)
        if self.fuel not in (0, price.fuel):
            raise Refusal(f"{what} costs {price}, not {self.fuel}.", rule="Orbital Market")
        goods.need(view, price, what, "Orbital Market")

    def apply(self, turn: GameTurn) -> None:
        rate = facilities.market_rate(turn, turn.seat)
        assert rate is not None
        ore = self._ore(rate)
        goods.pay(turn.public.players[turn.seat], Goods(rate * ore))
        goods.earn(turn, Goods(ore=ore))
        pairs = facilities.market_pairs(turn, turn.seat)
        points.note(turn, "traded", amount=min(pairs, key=pairs.__getitem__))
        deed = f"trades {rate * ore} fuel for {ore} ore"
        goods.announce(turn, turn.seat, "traded", deed, fuel=rate * ore, ore=ore)

    def _ore(self, rate: int) -> int:
        return self.ore or max(self.fuel // rate, 1)


@order("buy [the] relic [ship]", example="buy relic")
@dataclass(frozen=True)
class BuyRelic(Order):
    """Buys the Relic Ship, if you control Burroughs Desert. You roll it from your next turn on."""

    def check(self, view: GameView) -> None:
        home = NAMES[RELIC_HOME]
        if planet.controller(view.public, RELIC_HOME) != view.me:
            raise Refusal(f"You must control {home} to buy the Relic Ship.", rule=home)
        if field := points.causes(points.BONUS_WORKS, view, view.me, True, RELIC_HOME):
            raise Refusal(f"The {field} has switched off the bonus of {home}.", rule=field)
        if relic_ship(view.public):
            raise Refusal("The Relic Ship is already in play.", rule=home)
        goods.need(view, view.rules.components.prices[RELIC], "The Relic Ship", home)

    def apply(self, turn: GameTurn) -> None:
        price = turn.rules.components.prices[RELIC]
        goods.pay(turn.public.players[turn.seat], price)
        relic = facilities.build_ship(turn, RELIC)
        goods.announce(turn, turn.seat, "relic-bought", f"buys the Relic Ship for {price}")
        points.SHIP_BUILT.fire(turn, turn.seat, relic)
