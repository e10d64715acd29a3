"""Tech that works on the Outer Belt."""

from collections.abc import Iterable
from itertools import islice, permutations
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.slots import Many, Number
from gameengine.games.alien_frontiers.catalogue import BELT, NAMES
from gameengine.games.alien_frontiers.expansions import belt
from gameengine.games.alien_frontiers.expansions.powers import power
from gameengine.games.alien_frontiers.expansions.questions import DRIFT, can_afford, optional
from gameengine.games.alien_frontiers.orders.slots import PLACE, PLACES
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower
from gameengine.games.alien_frontiers.rules import flow, points
from gameengine.games.alien_frontiers.state import Ask, GameTurn, GameView, Goods, Position

_ANALYZER_FEE = Goods(fuel=3)


def _is_usable(at: Position, ask: Ask) -> bool:
    has_effect = ask.subject != "ring-repeater" or bool(at.public.belt[-1])
    return has_effect and can_afford(at, ask)


optional(DRIFT, "The Belt is about to drift. `use` your {subject}", flow.never, _is_usable)


class _OnDrift(FuelPower):
    def check_target(self, view: GameView) -> None:
        if Ask(DRIFT, view.me, self.card) not in view.public.frames:
            raise self.refusal(
                "That power works as a Raider is rolled. Put it after `when drift:`."
            )


@power("spacial-stabilizer", answers=(DRIFT, TURN))
class UseStabilizer(_OnDrift):
    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        self.spend(turn, "cancel the Raider")
        board.tally.marks.remove(belt.RAIDER)
        del board.frames[board.frames.index(flow.waiting(board, DRIFT)) :]


@power("ring-repeater", answers=(DRIFT, TURN))
class UseRingRepeater(_OnDrift):
    def check_target(self, view: GameView) -> None:
        super().check_target(view)
        if not view.public.belt[-1]:
            raise self.refusal("No asteroid is about to leave the Belt.")

    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        self.spend(turn, f"keep the {NAMES[board.belt[-1]]} in the Belt")
        board.frames.remove(Ask(DRIFT, turn.seat, self.card))
        flow.waiting(board, DRIFT).subject = board.belt[-1]


@power("ring-repeater", "as {positions}", example="as 4 1 2 3")
class DiscardRingRepeater(DiscardPower):
    """Discards it to rearrange the Belt: name the present positions, in their new order."""

    positions: Annotated[tuple[int, ...], Many(Number("position", 1, len(BELT)), most=len(BELT))]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, islice(permutations(range(1, len(BELT) + 1)), 1, None))

    def check_target(self, view: GameView) -> None:
        if len(set(self.positions)) != len(BELT):
            raise self.refusal("Name each of the four positions once.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "rearrange the Belt")
        turn.public.belt = [turn.public.belt[position - 1] for position in self.positions]
        belt.tell(turn, "The Belt is now")


@power("neutrino-missile-salvo")
class DiscardMissileSalvo(DiscardPower):
    def check_target(self, view: GameView) -> None:
        if not view.public.belt:
            raise self.refusal("This game has no Outer Belt.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "replace the asteroids")
        belt.sweep(turn.public)
        belt.deal(turn)


@power("proximity-analyzer")
class UseAnalyzer(FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "stand in for a Raider")
        turn.public.tally.marks.append(belt.RAIDER)


@power("proximity-analyzer", "for|on|at {place}", example="for belt 2")
class DiscardAnalyzer(DiscardPower):
    place: Annotated[str, PLACE]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, BELT)

    def fuel(self, view: GameView) -> int:
        return points.TECH_FUEL.value(view, view.me, _ANALYZER_FEE.fuel)

    def check_target(self, view: GameView) -> None:
        if not dict(zip(BELT, view.public.belt, strict=True)).get(self.place):
            raise self.refusal(f"There is no asteroid at {PLACES[self.place]}.")

    def apply(self, turn: GameTurn) -> None:
        index = list(BELT).index(self.place)
        self.spend(turn, f"claim the {NAMES[turn.public.belt[index]]}")
        belt.claim(turn, index)
