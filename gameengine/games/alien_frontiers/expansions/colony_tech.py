"""Tech that moves, lifts and pins colonies."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Many
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power, when_lost
from gameengine.games.alien_frontiers.orders.discard_powers import (
    LANDED,
    Landed,
    landed,
    need_movable,
)
from gameengine.games.alien_frontiers.orders.slots import TERRITORY
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower, Power
from gameengine.games.alien_frontiers.rules import deck, flow, goods, planet, points
from gameengine.games.alien_frontiers.state import Ask, GameTurn, GameView, Goods, Position, Then

FLEE, SCATTER = "flee", "scatter"
_SHUNT, _LOCKDOWN, _ION = "gravitron-shunt", "magnetic-lockdown", "ion-fluctuator"
_RELANDING = Goods(fuel=2)


def need_move(view: GameView, colony: Landed, target: str, rule: str) -> None:
    need_movable(view, colony, rule)
    if target == colony.territory:
        raise Refusal("The colony must move to a different territory.", rule=rule)
    planet.need_passage(view, target)


def need_empty(view: GameView, territory: str, rule: str) -> None:
    if any(view.public.colonies[territory]):
        raise Refusal(f"{NAMES[territory]} is not empty.", rule=rule)


def _unpinned(at: Position, territory: str) -> list[int]:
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


@power(_ION, "on {colony} to {target}", example="on @2 at lem to heinlein")
class UseIonFluctuator(_MoveOne, FuelPower):
    def check_target(self, view: GameView) -> None:
        source = self.colony.territory
        if self.colony.owner(view.me) == view.me or not view.public.colonies[source][view.me]:
            raise self.refusal("Name a rival's colony on a territory where you have one too.")
        if self.target not in planet.neighbours(view.public, source):
            raise self.refusal(f"{NAMES[self.target]} does not border {NAMES[source]}.")
        need_move(view, self.colony, self.target, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        points.note(turn, "pushed", _ION)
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
        return [(seat, here, there) for here, there in ways for seat in _unpinned(at, here)]

    def check_target(self, view: GameView) -> None:
        planet.need_passage(view, self.one)
        planet.need_passage(view, self.other)
        if self.one == self.other or not self._moves(view):
            raise self.refusal("Name two territories, with a colony that can move.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"swap the colonies of {NAMES[self.one]} and {NAMES[self.other]}")
        planet.move_colonies(turn, self._moves(turn))


def _refuges(at: Position, ask: Ask) -> list[str]:
    """A colony from off the planet may go anywhere."""
    near = planet.neighbours(at.public, ask.subject) if ask.subject else at.public.colonies
    return [t for t in sorted(near) if points.COLONIES_PASS.value(at, ask.seat, True, t)]


@dataclass(frozen=True)
class _Evacuation(DiscardPower):
    territory: Annotated[str, TERRITORY]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.colonies)

    def asks(self, view: GameView) -> list[Ask]:
        raise NotImplementedError

    def check_target(self, view: GameView) -> None:
        planet.need_passage(view, self.territory)
        asks = self.asks(view)
        if not asks or not _refuges(view, asks[0]):
            raise self.refusal(f"It would move no colony off {NAMES[self.territory]}.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"drive colonies off {NAMES[self.territory]}")
        turn.public.frames.append(Then(self.card, turn.seat, self.territory))
        turn.public.frames += self.asks(turn.view)[::-1]


@power(_ION, "on {territory}", example="on lem")
class DiscardIonFluctuator(_Evacuation):
    def asks(self, view: GameView) -> list[Ask]:
        rivals = [seat for seat in _unpinned(view, self.territory) if seat != view.me]
        is_there = view.public.colonies[self.territory][view.me] > 0
        return [Ask(FLEE, seat, self.territory, seat) for seat in rivals if is_there]


@power("seismic-detonator", "on {territory}", example="on lem")
class DiscardDetonator(_Evacuation):
    """Removes it from the game to scatter a territory's colonies.

    Follow it with a `resettle` line for each colony, in seat order."""

    def asks(self, view: GameView) -> list[Ask]:
        owners = _unpinned(view, self.territory)
        return [Ask(SCATTER, view.me, self.territory, owner) for owner in owners]

    def apply(self, turn: GameTurn) -> None:
        super().apply(turn)
        turn.public.removed.append(turn.public.discards.pop())


@flow.step(_ION)
@flow.step("seismic-detonator")
@flow.step(_SHUNT)
def move_together(turn: GameTurn, then: Then) -> None:
    points.note(turn, "pushed", then.step)
    if not then.subject:
        turn.public.lifted = None
    planet.move_colonies(turn, [(owner, then.subject, target) for owner, target in then.moves])


@order("resettle [at|on|in|to] [{territory}]", answers=(FLEE, SCATTER), example="resettle pohl")
@dataclass(frozen=True)
class Resettle(Order):
    """Says where a displaced colony goes. Without a territory, it goes where it suits you best."""

    territory: Annotated[str, TERRITORY] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, _refuges(view, flow.asked(view.public)))

    def check(self, view: GameView) -> None:
        refuges = _refuges(view, flow.asked(view.public))
        if self.territory and self.territory not in refuges:
            raise Refusal(f"It can go to {deck.listed(refuges, 'or')}.", rule="Alien Tech Cards")

    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        ask = flow.answered(board)
        group = next(frame for frame in reversed(board.frames) if isinstance(frame, Then))

        def suits(territory: str) -> int:
            before = board.colonies
            board.colonies = {place: list(colonies) for place, colonies in before.items()}
            for owner, target in (*group.moves, (ask.number, territory)):
                board.colonies[target][owner] += 1
            scores, board.colonies = planet.scores(turn), before
            return len(scores) * scores[turn.seat] - sum(scores)

        target = self.territory or max(_refuges(turn, ask), key=suits)
        group.moves.append((ask.number, target))
        deed = f"sends a colony of {who(ask.number)} to {NAMES[target]}"
        goods.announce(turn, turn.seat, "resettled", deed, territory=target)


def _where_to(at: Position, ask: Ask) -> str:
    source = NAMES[ask.subject or _SHUNT]
    return f"A colony of {who(ask.number)} must leave {source}. Say where to, with `resettle`."


flow.QUESTIONS[FLEE] = flow.Question(_where_to, lambda view, ask: Resettle(), flow.never)
flow.QUESTIONS[SCATTER] = flow.Question(
    _where_to, lambda view, ask: Resettle(), lambda at, ask: len(_refuges(at, ask)) > 1
)


@power(_SHUNT, "on {colony}", example="on @2 at lem")
class UseShunt(FuelPower):
    colony: Annotated[Landed, LANDED]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, landed(view))

    def check_target(self, view: GameView) -> None:
        if view.public.lifted is not None:
            raise self.refusal("A colony is on the card already.")
        need_movable(view, self.colony, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"lift {self.colony.describe(turn.seat)} on to the card")
        with planet.changing(turn):
            turn.public.lifted = owner = self.colony.owner(turn.seat)
            turn.public.colonies[self.colony.territory][owner] -= 1


@order("reland [at|on|in|to] {territory}", example="reland pohl")
@dataclass(frozen=True)
class Reland(Order):
    """Pays 2 fuel to move your colony from the Gravitron Shunt to a territory."""

    territory: Annotated[str, TERRITORY]
    listed = 2

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.colonies) if view.public.lifted == view.me else ()

    def check(self, view: GameView) -> None:
        if view.public.lifted != view.me:
            raise Refusal("No colony of yours is on that card.", rule=NAMES[_SHUNT])
        planet.need_passage(view, self.territory)
        goods.need(view, _RELANDING, "That", NAMES[_SHUNT])

    def apply(self, turn: GameTurn) -> None:
        goods.pay(turn.public.players[turn.seat], _RELANDING)
        deed = f"pays {_RELANDING} to bring their colony down on {NAMES[self.territory]}"
        goods.announce(turn, turn.seat, "relanded", deed, territory=self.territory)
        turn.public.lifted = None
        planet.move_colonies(turn, [(turn.seat, "", self.territory)])


@when_lost(_SHUNT)
def drop_the_colony(turn: GameTurn, seat: int, is_raided: bool) -> None:
    if (owner := turn.public.lifted) is not None:
        turn.public.frames += [Then(_SHUNT, turn.seat), Ask(SCATTER, turn.seat, "", owner)]


POWERS[_SHUNT] += [Reland, Resettle]
POWERS[_ION].append(Resettle)
POWERS["seismic-detonator"].append(Resettle)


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
