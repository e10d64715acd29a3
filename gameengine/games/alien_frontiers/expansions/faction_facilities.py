"""The facilities of the factions: one dock each, for any ship and a fee to the owner."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import (
    BRETHREN,
    FACTIONS,
    MINE,
    NAMES,
    TERRAFORMING,
    WITH_FACTIONS,
)
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.expansions.agenda_orders import AGENDA
from gameengine.games.alien_frontiers.expansions.colony_tech import need_empty, need_move
from gameengine.games.alien_frontiers.expansions.field_tech import need_field_move
from gameengine.games.alien_frontiers.expansions.questions import (
    COLONY_MOVE,
    DRIVE,
    FIELD_MOVE,
    has_answer,
    optional,
)
from gameengine.games.alien_frontiers.orders.discard_powers import LANDED, Landed, landed
from gameengine.games.alien_frontiers.orders.raiding import RAID
from gameengine.games.alien_frontiers.orders.slots import FIELD, SHIP, TERRITORY
from gameengine.games.alien_frontiers.rules import (
    deck,
    fleet,
    flow,
    goods,
    hub,
    planet,
    points,
    turns,
)
from gameengine.games.alien_frontiers.rules.facility import Facility
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import (
    Ask,
    Board,
    GameTurn,
    GameView,
    Goods,
    Position,
    Raid,
    Ship,
)

KEEP = "keep"
_ACCESS_FEE = Goods(fuel=1)
# A mark in the tally.
_ANY_PAIR = "any pair"
_SURVIVES = range(1, 4)
_OWN_MOVE, _RIVAL_MOVE = Goods(ore=1), Goods(ore=2)


class FactionFacility(Facility):
    def __init__(self) -> None:
        self.name = NAMES[self.id]
        super().__init__(docks=1)

    def owner(self, board: Board) -> int:
        return [player.faction for player in board.players].index(self.id)

    def is_open(self, board: Board) -> bool:
        return any(player.faction == self.id for player in board.players)

    def list_price(self, at: Position, seat: int) -> Goods:
        fee = _ACCESS_FEE.fuel * (at.public.players[seat].faction != self.id)
        return Goods(at.rules.components.factions[self.id].fuel + fee)

    def terms(self, at: Position, seat: int) -> str:
        return f"for {self.price(at, seat)}, any ship {FACTIONS[self.id].discard}"

    def check_shape(self, view: GameView, ships: list[Ship]) -> None:
        super().check_shape(view, ships)
        if len(ships) > 1:
            raise self.refusal("takes one ship")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        owner = self.owner(turn.public)
        if owner != turn.seat:
            goods.earn(turn, _ACCESS_FEE, owner)
        fee = f" ({_ACCESS_FEE} to {who(owner)})" * (owner != turn.seat)
        self.announce(turn, ships, f" for {paid}{fee}")
        if outcome := self.serve(turn, ships[0]):
            goods.announce(turn, turn.seat, "served", outcome, faction=self.id)

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        """Gives the benefit, and says what the player does."""
        raise NotImplementedError


class Brethren(FactionFacility):
    id = "brethren"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not any(ship.kind == BRETHREN for ship in view.public.ships):
            raise self.refusal("needs the Brethren Ship on the board")
        if not view.rules.facilities[MINE].free_berths(view, view.me):
            raise self.refusal("needs a free dock at the Lunar Mine")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        blocker = next(ship for ship in turn.public.ships if ship.kind == BRETHREN)
        fleet.put(blocker, MINE, turn.rules.facilities[MINE].free_berths(turn, turn.seat)[0])
        blocker.user = None
        goods.earn(turn, Goods(ore=1))
        return "moves the Brethren Ship to the Lunar Mine, for 1 ore"


class Corex(FactionFacility):
    id = "corex"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not planet.controlled(view.public, view.me):
            raise self.refusal("pays for territories, and you control none")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        ore = Goods(ore=len(planet.controlled(turn.public, turn.seat)))
        goods.earn(turn, ore)
        return f"gets {ore}"


class DarkSpace(FactionFacility):
    id = "dark-space"

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        card = deck.draw(turn)
        return f"draws the {NAMES[card]}{deck.receive(turn, card)}" if card else "finds no card"


class Homesteaders(FactionFacility):
    id = "homesteaders"

    def check_price(
        self, view: GameView, ships: list[Ship], extra_fuel: int, rebate: int = 0
    ) -> None:
        super().check_price(view, ships, extra_fuel)
        hub.need_room(view, 1, Goods(self.price(view, view.me).fuel + extra_fuel))

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        goods.announce(
            turn, turn.seat, "served", f"reaches Hub {hub.advance(turn, 1)}", faction=self.id
        )
        hub.make_room(turn)
        return ""


def _terraformers(at: Position, seat: int) -> list[Ship]:
    docked = fleet.ships_at(at.public, TERRAFORMING)
    return [ship for ship in docked if ship.owner == seat and not ship.saved]


class NewGaia(FactionFacility):
    id = "new-gaia"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not any(doomed is not ships[0] for doomed in _terraformers(view, view.me)):
            raise self.refusal("needs a ship of yours on the Terraforming Station")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        doomed = _terraformers(turn, turn.seat)[0]
        doomed.value = turn.dice.roll(turns.ROLL)
        doomed.saved = doomed.value in _SURVIVES
        fate = "survives" if doomed.saved else "is lost"
        return f"rolls {doomed.value}, so the terraformed ship {fate}"


class Prophets(FactionFacility):
    id, likes_high = "prophets", True

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        board = turn.public
        turn.private(turn.seat).drawn = drawn = agendas.draw(turn, ship.value)
        if drawn:
            board.frames += [Ask(agendas.LIMIT, turn.seat), Ask(KEEP, turn.seat, number=len(drawn))]
        points.note(turn, "drew", amount=len(drawn))
        return f"draws {count(len(drawn), 'agenda')}"


@order("keep [agenda] {agenda}", answers=KEEP, example="keep convoy")
@dataclass(frozen=True)
class Keep(Order):
    """Keeps one of the agendas drawn at the Prophets of the Artifact."""

    agenda: Annotated[str, AGENDA]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.mine.drawn)

    def check(self, view: GameView) -> None:
        if self.agenda not in view.mine.drawn:
            raise Refusal(f"You drew {deck.listed(view.mine.drawn)}.", rule=NAMES["prophets"])

    def apply(self, turn: GameTurn) -> None:
        mine, deeds = turn.private(turn.seat), turn.public.tally.deeds
        flow.answered(turn.public)
        turn.hidden_unseen.spent_agendas += [other for other in mine.drawn if other != self.agenda]
        mine.drawn = []
        drawing = max(index for index, deed in enumerate(deeds) if deed.kind == "drew")
        agendas.give(turn, turn.seat, self.agenda, drawing)


flow.QUESTIONS[KEEP] = flow.Question(
    lambda at, ask: "`keep` one of the agendas that you drew.",
    lambda view, ask: Keep(view.mine.drawn[0]),
    lambda at, ask: ask.number > 1,
)


class Proxima(FactionFacility):
    id = "proxima"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not view.public.fields:
            raise self.refusal("moves a field, and none is on the planet")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames.append(Ask(FIELD_MOVE, turn.seat))
        return ""


@order("move [the] {field} to {territory}", answers=FIELD_MOVE, example="move positron to lem")
@dataclass(frozen=True)
class MoveField(Order):
    """Moves a field, after you dock at the Proxima Centauri Scholars."""

    field: Annotated[str, FIELD]
    territory: Annotated[str, TERRITORY]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return (cls(field, to) for field in view.public.fields for to in view.public.colonies)

    def check(self, view: GameView) -> None:
        need_field_move(view, self.field, self.territory, NAMES["proxima"])

    def apply(self, turn: GameTurn) -> None:
        flow.answered(turn.public)
        deed = f"moves the {NAMES[self.field]} to {NAMES[self.territory]}"
        goods.announce(turn, turn.seat, "field-moved", deed, field=self.field)
        planet.put_field(turn, self.field, self.territory)


optional(FIELD_MOVE, "`move` a field to another territory")


class Scavengers(FactionFacility):
    id = "scavengers"

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.tally.marks.append(_ANY_PAIR)
        return "may build with two unequal ships"


@points.UNEQUAL_PAIR.on(WITH_FACTIONS)
def allow_any_pair(at: Position, seat: int, fits: bool) -> bool:
    return fits or _ANY_PAIR in at.public.tally.marks


@points.DONE.on(WITH_FACTIONS)
def use_up_the_permit(turn: GameTurn, seat: int, kind: str, what: str, amount: int) -> None:
    if kind == "unequal-pair":
        turn.public.tally.marks.remove(_ANY_PAIR)


class Smugglers(FactionFacility):
    id = "smugglers"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if view.public.frames[-1:] != [Raid()]:
            raise self.refusal("joins a raid: dock a run at the Raiders' Outpost, then `smuggle`")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames[-1:] = [Raid(resources=0), Raid(takes_card=False)]
        return "will raid for resources, and then for a card"


@order("smuggle [with] {ship}", answers=(RAID, TURN), example="smuggle 6")
@dataclass(frozen=True)
class Smuggle(Order):
    """Docks a ship at the Smuggler's Alliance, straight after a run at the Raiders' Outpost.

    Two `raid` lines follow: one for resources, and then one for a card."""

    ship: Annotated[ShipName, SHIP]
    listed = 1

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, fleet.names_of(fleet.unplaced(view.public))) if view.public.frames else ()

    def check(self, view: GameView) -> None:
        if Smugglers.id not in view.rules.facilities:
            raise Refusal("That faction is not in this game.", rule=NAMES[Smugglers.id])
        ships = fleet.pick_unplaced(view.public, [self.ship], Smugglers.id)
        view.rules.facilities[Smugglers.id].check(view, ships)

    def apply(self, turn: GameTurn) -> None:
        ships = fleet.pick_unplaced(turn.public, [self.ship], Smugglers.id)
        turn.rules.facilities[Smugglers.id].dock(turn, ships)


@order("move {colony} to {target}", answers=COLONY_MOVE, example="move @2 at lem to pohl")
@dataclass(frozen=True)
class MoveColony(Order):
    """Moves a colony, after you dock at the Sunrise Commune or the Uranian Syndicate."""

    colony: Annotated[Landed, LANDED]
    target: Annotated[str, TERRITORY]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return (cls(colony, target) for colony in landed(view) for target in view.public.colonies)

    def _price(self, faction: str, me: int) -> Goods:
        if faction == Sunrise.id:
            return Goods()
        return _OWN_MOVE if self.colony.owner(me) == me else _RIVAL_MOVE

    def check(self, view: GameView) -> None:
        self.check_at(view, flow.asked(view.public).subject)

    def check_at(self, view: GameView, faction: str) -> None:
        goods.need(view, self._price(faction, view.me), "That move", NAMES[faction])
        if faction == Sunrise.id:
            need_empty(view, self.target, NAMES[faction])
        need_move(view, self.colony, self.target, NAMES[faction])

    def apply(self, turn: GameTurn) -> None:
        price = self._price(flow.answered(turn.public).subject, turn.seat)
        goods.pay(turn.public.players[turn.seat], price)
        deed = f"moves {self.colony.describe(turn.seat)} to {NAMES[self.target]}"
        goods.announce(turn, turn.seat, "colony-moved", deed + f" for {price}" * bool(price.total))
        owner = self.colony.owner(turn.seat)
        planet.move_colonies(turn, [(owner, self.colony.territory, self.target)])


optional(COLONY_MOVE, "`move` a colony with the {subject}", is_open=has_answer(MoveColony))


class _Mover(FactionFacility):
    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        for move in MoveColony.candidates(view):
            with suppress(Refusal):
                return move.check_at(view, self.id)
        raise self.refusal("moves a colony, and you could move none")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames.append(Ask(COLONY_MOVE, turn.seat, self.id))
        return ""


class Sunrise(_Mover):
    id = "sunrise"


class Uranian(_Mover):
    id = "uranian"


class Xeno(FactionFacility):
    id = "xeno"

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames.append(Ask(DRIVE, turn.seat))
        return ""


FACILITIES = (
    Brethren,
    Corex,
    DarkSpace,
    Homesteaders,
    NewGaia,
    Prophets,
    Proxima,
    Scavengers,
    Smugglers,
    Sunrise,
    Uranian,
    Xeno,
)
