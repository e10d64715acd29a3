"""Tech that drives or lifts colonies off a territory, and the question of where they go."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions.colony_tech import ION, unpinned
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power, when_lost
from gameengine.games.alien_frontiers.orders.discard_powers import (
    LANDED,
    Landed,
    landed,
    need_movable,
)
from gameengine.games.alien_frontiers.orders.slots import TERRITORY
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower
from gameengine.games.alien_frontiers.rules import deck, flow, goods, planet, points
from gameengine.games.alien_frontiers.state import Ask, GameTurn, GameView, Goods, Position, Then

FLEE, SCATTER = "flee", "scatter"
_SHUNT = "gravitron-shunt"
_RELANDING = Goods(fuel=2)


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


@power(ION, "on {territory}", example="on lem")
class DiscardIonFluctuator(_Evacuation):
    def asks(self, view: GameView) -> list[Ask]:
        rivals = [seat for seat in unpinned(view, self.territory) if seat != view.me]
        is_there = view.public.colonies[self.territory][view.me] > 0
        return [Ask(FLEE, seat, self.territory, seat) for seat in rivals if is_there]


@power("seismic-detonator", "on {territory}", example="on lem")
class DiscardDetonator(_Evacuation):
    """Removes it from the game to scatter a territory's colonies.

    Follow it with a `resettle` line for each colony, in seat order."""

    def asks(self, view: GameView) -> list[Ask]:
        owners = unpinned(view, self.territory)
        return [Ask(SCATTER, view.me, self.territory, owner) for owner in owners]

    def apply(self, turn: GameTurn) -> None:
        super().apply(turn)
        turn.public.removed.append(turn.public.discards.pop())


@flow.step(ION)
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
POWERS[ION].append(Resettle)
POWERS["seismic-detonator"].append(Resettle)
