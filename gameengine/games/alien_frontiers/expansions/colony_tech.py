"""Tech that moves and pins colonies."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from typing import Annotated, Self

from gameengine.core.refusals import Refusal
from gameengine.core.slots import Many
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions.powers import power, when_lost
from gameengine.games.alien_frontiers.orders.discard_powers import (
    LANDED,
    Landed,
    landed,
    need_movable,
)
from gameengine.games.alien_frontiers.orders.slots import TERRITORY
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower, Power
from gameengine.games.alien_frontiers.rules import deck, planet, points
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods, Position

_LOCKDOWN, ION = "magnetic-lockdown", "ion-fluctuator"


def need_move(view: GameView, colony: Landed, target: str, rule: str) -> None:
    need_movable(view, colony, rule)
    if target == colony.territory:
        raise Refusal("The colony must move to a different territory.", rule=rule)
    planet.need_passage(view, target)


def need_empty(view: GameView, territory: str, rule: str) -> None:
    if any(view.public.colonies[territory]):
        raise Refusal(f"{NAMES[territory]} is not empty.", rule=rule)


def unpinned(at: Position, territory: str) -> list[int]:
    """The owner of each colony there that can be moved."""
    return [
        seat
        for seat, colonies in enumerate(at.public.colonies[territory])
        for _ in range(colonies)
        if points.COLONY_MOVES.value(at, seat, True)
    ]


@dataclass(frozen=True)
class _MoveOne(Power):
    colony: Annotated[Landed, LANDED]
    target: Annotated[str, TERRITORY]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(colony, target) for colony in landed(view) for target in view.public.colonies)

    def move(self, turn: GameTurn, spend: Callable[[GameTurn, str], None]) -> None:
        spend(turn, f"move {self.colony.describe(turn.seat)} to {NAMES[self.target]}")
        owner = self.colony.owner(turn.seat)
        planet.move_colonies(turn, [(owner, self.colony.territory, self.target)])


@power(ION, "on {colony} to {target}", example="on @2 at lem to heinlein")
class UseIonFluctuator(_MoveOne, FuelPower):
    def check_target(self, view: GameView) -> None:
        source = self.colony.territory
        if self.colony.owner(view.me) == view.me or not view.public.colonies[source][view.me]:
            raise self.refusal("Name a rival's colony on a territory where you have one too.")
        if self.target not in planet.neighbours(view.public, source):
            raise self.refusal(f"{NAMES[self.target]} does not border {NAMES[source]}.")
        need_move(view, self.colony, self.target, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        points.note(turn, "pushed", ION)
        self.move(turn, self.spend)


@power("scout-drone", "on {colony} to {target}", example="on lem to pohl")
class DiscardScoutDrone(_MoveOne, DiscardPower):
    def check_target(self, view: GameView) -> None:
        if self.colony.owner(view.me) != view.me:
            raise self.refusal("It moves only a colony of yours.")
        need_empty(view, self.target, NAMES[self.card])
        need_move(view, self.colony, self.target, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        self.move(turn, self.spend)


@power("chameleon-cloak", "on {one} and|with {other}", example="on lem and pohl")
class DiscardChameleonCloak(DiscardPower):
    one: Annotated[str, TERRITORY]
    other: Annotated[str, TERRITORY]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(*pair) for pair in combinations(view.public.colonies, 2))

    def _moves(self, at: Position) -> list[tuple[int, str, str]]:
        ways = ((self.one, self.other), (self.other, self.one))
        return [(seat, here, there) for here, there in ways for seat in unpinned(at, here)]

    def check_target(self, view: GameView) -> None:
        planet.need_passage(view, self.one)
        planet.need_passage(view, self.other)
        if self.one == self.other or not self._moves(view):
            raise self.refusal("Name two territories, with a colony that can move.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"swap the colonies of {NAMES[self.one]} and {NAMES[self.other]}")
        planet.move_colonies(turn, self._moves(turn))


@power(_LOCKDOWN)
class UseLockdown(FuelPower):
    def apply(self, turn: GameTurn) -> None:
        turn.public.cargo[_LOCKDOWN] = Goods(self.fuel(turn.view))
        self.spend(turn, "pin their colonies until their next turn")


@points.COLONY_MOVES.on(_LOCKDOWN)
def pin(at: Position, seat: int, moves: bool) -> bool:
    return moves and _LOCKDOWN not in at.public.cargo


@when_lost(_LOCKDOWN)
@points.TURN_BEGINS.on(_LOCKDOWN)
def unpin(turn: GameTurn, seat: int, is_raided: bool = False) -> None:
    turn.public.cargo.pop(_LOCKDOWN, None)


@power(_LOCKDOWN, "on|from {sources} to {target}", example="on lem and asimov to pohl")
class DiscardLockdown(DiscardPower):
    sources: Annotated[tuple[str, ...], Many(TERRITORY, most=2, separator=" and ")]
    target: Annotated[str, TERRITORY]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        colonies = view.public.colonies
        own = [territory for territory in colonies if colonies[territory][view.me]]
        groups = (*combinations(own, 1), *combinations_with_replacement(own, 2))
        return (cls(sources, target) for sources in groups for target in colonies)

    def check_target(self, view: GameView) -> None:
        for source, wanted in Counter(self.sources).items():
            if source == self.target or view.public.colonies[source][view.me] < wanted:
                raise self.refusal(f"You have no such colony to move from {NAMES[source]}.")
            planet.need_passage(view, source)
        planet.need_passage(view, self.target)

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"move from {deck.listed([*self.sources])} to {NAMES[self.target]}")
        planet.move_colonies(turn, [(turn.seat, source, self.target) for source in self.sources])
