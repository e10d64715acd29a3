"""The Commander's Regulations. Sent ahead they save a wait; in a mutiny they are a mandate."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.games.interstellar.orders.slots import CELL, IDEOLOGY
from gameengine.games.interstellar.rules import crew, regulations
from gameengine.games.interstellar.rules.dozyear import ASSIGN, PROTEST, REGULATE
from gameengine.games.interstellar.state import Decree, GameTurn, GameView

_WHEN = (ASSIGN, REGULATE, PROTEST)


class _Regulation(Order):
    kind: ClassVar[str]
    listed = 6

    def __init__(self, *fields: str) -> None: ...

    @property
    def decree(self) -> Decree:
        return Decree(self.kind, *vars(self).values())

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        decrees = regulations.possible(view) if view.public.stop == REGULATE else ()
        return (cls(*filter(None, (d.ideology, d.detail))) for d in decrees if d.kind == cls.kind)

    def check(self, view: GameView) -> None:
        board = view.public
        if self.decree in view.mine.decrees:
            raise Refusal("You have ordered that already.", "F1")
        if board.stop == REGULATE:
            if fault := regulations.fault(view, self.decree, view.mine.decrees):
                raise fault
            return
        mine = [key for key in crew.awake(board) if board.playmats[key].seat == view.me]
        if not any(regulations.has_power(board, ideology, self.kind) for ideology in mine):
            raise Refusal("None of your Awake Cyborgs would have that Regulation.", "F1")

    def apply(self, turn: GameTurn) -> None:
        turn.private(turn.seat).decrees.append(self.decree)


@order("withdraw regulation|regulations", answers=_WHEN, example="withdraw regulations")
@dataclass(frozen=True)
class WithdrawRegulations(Order):
    """Takes back the Regulations that you have ordered and that are not yet announced."""

    def check(self, view: GameView) -> None:
        if not view.mine.decrees:
            raise Refusal("You have no Regulation waiting.", "F1")

    def apply(self, turn: GameTurn) -> None:
        turn.private(turn.seat).decrees = []


@order("reassign {ideology} to {cell}", answers=_WHEN, example="reassign gray to Recharge")
@dataclass(frozen=True)
class Reassign(_Regulation):
    """Moves a Worker, by the carrot or pawn Regulation."""

    ideology: Annotated[str, IDEOLOGY]
    cell: Annotated[str, CELL]
    kind = regulations.REASSIGN


@order("seize [nugget] from {ideology}", answers=_WHEN, example="seize from gray")
@dataclass(frozen=True)
class Seize(_Regulation):
    """Takes a Nugget, by the state security Regulation."""

    ideology: Annotated[str, IDEOLOGY]
    kind = regulations.SEIZE


@order("arrange marriage {one} [and] {other}", answers=_WHEN, example="arrange marriage red gray")
@dataclass(frozen=True)
class ArrangeMarriage(_Regulation):
    """Forces two neighbours to marry."""

    one: Annotated[str, IDEOLOGY]
    other: Annotated[str, IDEOLOGY]
    kind = regulations.WED


@order("arrange divorce {one} [and] {other}", answers=_WHEN, example="arrange divorce red gray")
@dataclass(frozen=True)
class ArrangeDivorce(_Regulation):
    """Forces a couple apart."""

    one: Annotated[str, IDEOLOGY]
    other: Annotated[str, IDEOLOGY]
    kind = regulations.PART
