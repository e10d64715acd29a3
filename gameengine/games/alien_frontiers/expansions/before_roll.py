"""Tech that works as a turn begins. Each card is one question, which by default costs no wait."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, ClassVar, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.slots import Many
from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import NAMES, RELIC, TERRAFORMING
from gameengine.games.alien_frontiers.expansions.aiming import (
    PICKED,
    Picked,
    pick_all,
    rival_ships,
)
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power, when_lost
from gameengine.games.alien_frontiers.expansions.questions import BEFORE_ROLL, has_answer, optional
from gameengine.games.alien_frontiers.orders.shooting import with_owners
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower, Power
from gameengine.games.alien_frontiers.rules import fleet, goods, points
from gameengine.games.alien_frontiers.rules.bonuses import relic_ship
from gameengine.games.alien_frontiers.state import (
    BAY,
    Ask,
    GameTurn,
    GameView,
    Goods,
    Position,
    Ship,
)

# A mark in the tally: with no draft, a first roll can come before any chance of a standing order.
_UNWARNED = "unwarned"
_FOCUS, _MIRROR = "probability-focus", "infinity-mirror"
# In the order in which they are asked about.
CARDS = (
    "bio-integration-circuit",
    "alien-sarcophagus",
    "oracle-engine",
    _FOCUS,
    "infiltration-ai",
    _MIRROR,
)


def _is_usable(at: Position, ask: Ask) -> bool:
    return any(
        has_answer(kind)(at, ask) for kind in POWERS[ask.subject] if BEFORE_ROLL in kind.answers
    )


def _is_unwarned(at: Position, ask: Ask) -> bool:
    return _UNWARNED in at.public.tally.marks


optional(
    BEFORE_ROLL, "Before you roll, you may play your {subject}. Do so", _is_unwarned, _is_usable
)


def _offer(card: str) -> None:
    @points.TURN_BEGINS.on(card, rank=-CARDS.index(card))
    def ask(turn: GameTurn, seat: int) -> None:
        turn.public.frames.append(Ask(BEFORE_ROLL, seat, card))
        if turn.progress.round == 1 and not turn.rules.components.factions:
            turn.public.tally.marks.append(_UNWARNED)


for _card in CARDS:
    _offer(_card)


class BeforeRoll(Power):
    """It may answer the question about any card, so that their order does not matter."""

    def check_card(self, view: GameView) -> None:
        super().check_card(view)
        if Ask(BEFORE_ROLL, view.me, self.card) not in view.public.frames:
            name = NAMES[self.card].lower()
            raise self.refusal(
                f"That power works only before your roll. Put it after `when roll of {name}:`, "
                "or have the question put to you with `when roll: ask`."
            )

    def close(self, turn: GameTurn) -> None:
        turn.public.frames.remove(Ask(BEFORE_ROLL, turn.seat, self.card))


# In the turn itself, these get a refusal that says when they work.
EARLY = (BEFORE_ROLL, TURN)


@order("roll [my] [the] [ships|fleet|dice]", answers=BEFORE_ROLL, example="roll")
@dataclass(frozen=True)
class Roll(Order):
    """Declines every power that is left before your roll."""

    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        board.frames = [
            f for f in board.frames if not (isinstance(f, Ask) and f.kind == BEFORE_ROLL)
        ]


@points.EXTRA_POINTS.on("alien-sarcophagus")
def point_beside_a_wonder(at: Position, seat: int, extra: int) -> int:
    return extra + bool({"alien-city", "alien-monument"} & set(at.public.players[seat].tech))


@power("alien-sarcophagus", answers=EARLY)
class DiscardSarcophagus(BeforeRoll, DiscardPower):
    def check_target(self, view: GameView) -> None:
        if relic_ship(view.public):
            raise self.refusal("The Relic Ship is already in play.")

    def apply(self, turn: GameTurn) -> None:
        self.close(turn)
        self.spend(turn, "roll the Relic Ship for this turn")
        turn.public.ships.append(Ship(turn.seat, BAY, kind=RELIC, lent=True))


@power("bio-integration-circuit", answers=EARLY)
class DiscardBioCircuit(BeforeRoll, DiscardPower):
    def _ships(self, view: GameView) -> list[Ship]:
        docked = fleet.ships_at(view.public, TERRAFORMING)
        return [ship for ship in docked if ship.owner == view.me and not ship.saved]

    def check_target(self, view: GameView) -> None:
        if not self._ships(view):
            raise self.refusal("You have no ship to lose at the Terraforming Station.")

    def apply(self, turn: GameTurn) -> None:
        self.close(turn)
        self.spend(turn, "keep the ship on the Terraforming Station")
        fleet.to_bay(self._ships(turn.view)[0])


@dataclass(frozen=True)
class _Infiltration(BeforeRoll):
    picks: Annotated[tuple[Picked, ...], Many(PICKED, most=2, separator=" and ")] = ()
    most: ClassVar[int] = 1

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        yield cls()
        yield from map(cls, combinations(map(Picked.of, rival_ships(view)), cls.most))

    def touches(self, view: GameView) -> list[Ship]:
        ships = rival_ships(view)
        if self.picks:
            return pick_all(self.picks, ships, NAMES[self.card])
        ships.sort(key=lambda s: (points.SHIP_SURCHARGE.value(view, s.owner, 0), s.place == BAY))
        return ships[: self.most]

    def check_target(self, view: GameView) -> None:
        if not 0 < len(self.touches(view)) <= self.most:
            raise self.refusal(f"It takes {count(self.most, 'ship')} of your rivals.")

    def infiltrate(self, turn: GameTurn, spend: Callable[[GameTurn, str], None]) -> None:
        ships = self.touches(turn.view)
        self.close(turn)
        spend(turn, f"take {with_owners(ships)} along")
        for ship in ships:
            fleet.borrow(ship, turn.seat)


@power("infiltration-ai", "[on {picks}]", answers=EARLY)
class UseInfiltration(_Infiltration, FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.infiltrate(turn, self.spend)


@power("infiltration-ai", "[on {picks}]", answers=EARLY)
class DiscardInfiltration(_Infiltration, DiscardPower):
    """Discards it to roll two rivals' ships with yours (before your roll)."""

    most = 2

    def apply(self, turn: GameTurn) -> None:
        self.infiltrate(turn, self.spend)


@power(_MIRROR, answers=EARLY)
class UseInfinityMirror(BeforeRoll, FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.close(turn)
        self.spend(turn, "roll one die for the whole fleet")


@points.ROLLS_ALIKE.on(_MIRROR)
def mirror_the_roll(at: Position, seat: int, alike: bool) -> bool:
    return alike or _MIRROR in at.public.tally.used


@power(_FOCUS, answers=EARLY)
class UseProbabilityFocus(BeforeRoll, FuelPower):
    def apply(self, turn: GameTurn) -> None:
        stake = turn.public.cargo.get(_FOCUS, Goods()).fuel + 1
        self.close(turn)
        self.spend(turn, f"raise the stake to {stake}")
        turn.public.cargo[_FOCUS] = Goods(stake)


@points.FLEET_ROLLED.on(_FOCUS)
def pay_the_stake(turn: GameTurn, seat: int) -> None:
    alike = Counter(ship.value for ship in fleet.unplaced(turn.public))
    if max(alike.values(), default=0) >= 4 and _FOCUS in turn.public.cargo:
        won = Goods(ore=turn.public.cargo.pop(_FOCUS).fuel)
        goods.earn(turn, won)
        goods.announce(turn, seat, "won", f"wins {won} with the {NAMES[_FOCUS]}", card=_FOCUS)


@when_lost(_FOCUS)
def lose_the_stake(turn: GameTurn, seat: int, is_raided: bool) -> None:
    turn.public.cargo.pop(_FOCUS, None)
