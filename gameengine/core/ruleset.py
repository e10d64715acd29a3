"""The game protocol: one game with its options and components settled."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

import msgspec

from gameengine.core.common import COMMON_LINES
from gameengine.core.decisions import Decision, Topic
from gameengine.core.dice import Dice
from gameengine.core.handover import Handover
from gameengine.core.orderbook import OrderBook
from gameengine.core.orders import ANY_TIME, Line, Order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import Names
from gameengine.core.state import Hidden, Private, Progress, Public, State, View
from gameengine.core.turn import Turn
from gameengine.drawing.scene import Picture

# Writes a whole message for the view's seat, from that view alone.
Bot = Callable[[View[Any, Any, Any], random.Random], list[str]]


@dataclass(frozen=True)
class Module:
    """The basic rules, an expansion or a variant. A later module overrides an earlier one."""

    name: str
    orders: tuple[type[Line], ...] = ()
    drops: tuple[type[Line], ...] = ()
    topics: tuple[Topic, ...] = ()
    steps: Mapping[Step[Any, Any], Callable[..., Any]] = field(default_factory=dict)


class Result(msgspec.Struct):
    # By seat. Tied seats share a rank, and 1 is a win. If all have lost, all have rank 2.
    ranks: list[int]
    scores: list[int]
    # One or two sentences of markdown on how it ended.
    summary: str
    # For a game that the table wins or loses together.
    shared_outcome: str = ""
    statistics: dict[str, int | str | list[int | str]] = {}


def ranks_by(keys: Sequence[tuple[int, ...]]) -> list[int]:
    """Ranks from each seat's score and tie-breaks, highest first."""
    return [1 + sum(other > key for other in keys) for key in keys]


class Ruleset(ABC, Generic[Public, Private, Hidden]):
    """It holds nothing of any one match, so matches with the same options share it."""

    # `State[...]` with this game's three types.
    state_type: ClassVar[Any]
    # `state_upgrades[n]` turns a decoded state of version n + 1 into version n + 2. A new field
    # with a default needs none.
    state_upgrades: ClassVar[tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]] = ()
    round_name: ClassVar[str] = "Round"

    def __init__(self, modules: Iterable[Module]) -> None:
        self.modules = {module.name: module for module in modules}
        kinds: list[type[Line]] = []
        self.topics: dict[str, Topic] = {}
        self.replaced_steps: dict[Step[Any, Any], Callable[..., Any]] = {}
        for module in self.modules.values():
            kinds = [kind for kind in kinds if kind not in module.drops] + list(module.orders)
            self.topics |= {topic.kind: topic for topic in module.topics}
            self.replaced_steps |= module.steps
        self.orders = tuple(kind for kind in kinds if issubclass(kind, Order))
        answered = {decision for kind in self.orders for decision in kind.answers}
        self.topics = {kind: topic for kind, topic in self.topics.items() if kind in answered}
        self.book = OrderBook([*kinds, *COMMON_LINES], self)
        self.decoder = msgspec.json.Decoder(self.state_type)

    @abstractmethod
    def set_up(self, players: int, dice: Dice) -> State[Public, Private, Hidden]:
        """The pieces on the table, before the first turn."""

    @abstractmethod
    def start(self, turn: Turn[Any, Public, Private, Hidden]) -> None:
        """Tells of the set-up and plays on to the first decision."""

    @abstractmethod
    def pending(self, public: Public, progress: Progress) -> list[Decision]:
        """The open decisions; none once the game is over. It sees no secret, so it leaks none."""

    @abstractmethod
    def default(self, view: View[Any, Public, Private], decision: Decision) -> Order:
        """A legal order that takes no risk. Played again and again, it closes the decision."""

    @abstractmethod
    def imagine(self, view: View[Any, Public, Private], dice: Dice) -> tuple[list[Private], Hidden]:
        """Secrets that fit the view. The engine puts the reader's own in their place."""

    @abstractmethod
    def reshuffle(self, state: State[Public, Private, Hidden], dice: Dice) -> None:
        """Deals afresh what nobody has seen."""

    @abstractmethod
    def scores(self, view: View[Any, Public, Private]) -> list[int]:
        """By seat, as the game stands."""

    @abstractmethod
    def result(self, view: View[Any, Public, Private]) -> Result:
        """Ranks from a spectator's view: final once nothing is pending, else as things stand."""

    @abstractmethod
    def position(self, view: View[Any, Public, Private]) -> str:
        """Markdown: the reader's position and the board, enough to play without the picture."""

    @abstractmethod
    def standings(self, view: View[Any, Public, Private]) -> str:
        """Markdown: every player's score and holdings."""

    @abstractmethod
    def pictures(self, view: View[Any, Public, Private], names: Names) -> list[Picture]: ...

    @abstractmethod
    def bot(self, view: View[Any, Public, Private], rng: random.Random) -> list[str]:
        """A whole message that plays to win."""

    @abstractmethod
    def check_invariants(self, state: State[Public, Private, Hidden]) -> None:
        """Raises `AssertionError` if a piece has been lost or a limit broken."""

    def after_order(self, turn: Turn[Any, Public, Private, Hidden]) -> None:
        """Runs whatever follows by itself, up to the next decision."""

    def handovers(self, view: View[Any, Public, Private]) -> list[Handover]:
        """How a campaign can go on, from a spectator's view of the finished game."""
        return []

    def has(self, public: Public, seat: int, source: str) -> bool:
        """Whether a rule point's handler from this source runs for this seat."""
        return source in self.modules

    def decisions(self, view: View[Any, Public, Private]) -> list[Decision]:
        return [d for d in self.pending(view.public, view.progress) if d.seat == view.seat]

    def open_kinds(self, view: View[Any, Public, Private]) -> list[type[Order]]:
        """The kinds of order that this reader could give now."""
        pending = self.pending(view.public, view.progress)
        if not pending or view.seat is None:
            return []
        kinds = {decision.kind for decision in pending if decision.seat == view.seat} | {ANY_TIME}
        return [kind for kind in self.orders if not kinds.isdisjoint(kind.answers)]

    def choices(self, view: View[Any, Public, Private]) -> Iterator[Order]:
        for kind in self.open_kinds(view):
            yield from legal_orders(kind, view)


def legal_orders(kind: type[Order], view: View[Any, Any, Any]) -> Iterator[Order]:
    return (order for order in kind.candidates(view) if is_legal(order, view))


def is_legal(order: Order, view: View[Any, Any, Any]) -> bool:
    try:
        order.check(view)
    except Refusal:
        return False
    return True


AnyRuleset = Ruleset[Any, Any, Any]
AnyView = View[Any, Any, Any]
