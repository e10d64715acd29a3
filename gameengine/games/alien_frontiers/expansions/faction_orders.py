"""The orders that go with docking at a faction's facility."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.expansions.agenda_orders import AGENDA
from gameengine.games.alien_frontiers.expansions.colony_tech import need_empty, need_move
from gameengine.games.alien_frontiers.expansions.field_tech import need_field_move
from gameengine.games.alien_frontiers.expansions.questions import (
    COLONY_MOVE,
    FIELD_MOVE,
    has_answer,
    optional,
)
from gameengine.games.alien_frontiers.orders.discard_powers import LANDED, Landed, landed
from gameengine.games.alien_frontiers.orders.raiding import RAID
from gameengine.games.alien_frontiers.orders.slots import FIELD, SHIP, TERRITORY
from gameengine.games.alien_frontiers.rules import deck, fleet, flow, goods, planet
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods

KEEP = "keep"
SMUGGLERS, SUNRISE = "smugglers", "sunrise"
_OWN_MOVE, _RIVAL_MOVE = Goods(ore=1), Goods(ore=2)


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
        if SMUGGLERS not in view.rules.facilities:
            raise Refusal("That faction is not in this game.", rule=NAMES[SMUGGLERS])
        ships = fleet.pick_unplaced(view.public, [self.ship], SMUGGLERS)
        view.rules.facilities[SMUGGLERS].check(view, ships)

    def apply(self, turn: GameTurn) -> None:
        ships = fleet.pick_unplaced(turn.public, [self.ship], SMUGGLERS)
        turn.rules.facilities[SMUGGLERS].dock(turn, ships)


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
        if faction == SUNRISE:
            return Goods()
        return _OWN_MOVE if self.colony.owner(me) == me else _RIVAL_MOVE

    def check(self, view: GameView) -> None:
        self.check_at(view, flow.asked(view.public).subject)

    def check_at(self, view: GameView, faction: str) -> None:
        goods.need(view, self._price(faction, view.me), "That move", NAMES[faction])
        if faction == SUNRISE:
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
