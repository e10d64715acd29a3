"""The orders of the assignment Phase, and `end`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated, Self

from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Many
from gameengine.games.interstellar import odds
from gameengine.games.interstellar.names import AGENDA, SHELVE
from gameengine.games.interstellar.orders.slots import CARD, CELL, IDEOLOGY
from gameengine.games.interstellar.rules import (
    assignment,
    cells,
    elections,
    market,
    marriage,
    slots,
)
from gameengine.games.interstellar.rules.dozyear import ASSIGN, STOPS
from gameengine.games.interstellar.rules.news import tell, whisper
from gameengine.games.interstellar.state import GameTurn, GameView


def check_own(view: GameView, ideology: str) -> None:
    if view.public.playmats[ideology].seat != view.me:
        raise Refusal(f"You do not play {view.rules.name(ideology)}.", "C1")


def _open_cells(view: GameView, ideology: str) -> list[str]:
    offered = list(market.on_offer(view.public))
    every = [*cells.on_the_ship(view), AGENDA, *offered, *(f"{SHELVE}:{card}" for card in offered)]
    found = [cell for cell in every if not cells.fault(view, ideology, cell, view.mine.agenda)]
    return sorted(found, key=lambda cell: bool(odds.futility(view, ideology, cell)))


@order(
    "assign {ideologies} to {cells}",
    "assign {ideologies} {cells}",
    "assign {ideologies} [to] research {cells}",
    "research {cells} with|by|for {ideologies}",
    answers=ASSIGN,
    example="assign red to Ignition or Wisp",
)
@dataclass(frozen=True)
class Assign(Order):
    """Lists the Cells for a Worker, of which it takes the first that is open at its pulse. A
    Cyborg who names a Market card researches it, and an Avatar can `shelve` one. Naming a card
    that an earlier pulse researches joins it. A new list replaces the old. In open order, a list
    for a later pulse saves you that wait."""

    ideologies: Annotated[tuple[str, ...], Many(IDEOLOGY, most=6, separator=", ")]
    cells: Annotated[tuple[str, ...], Many(CELL, most=6, separator=" or ")]
    listed = 12

    @classmethod
    def candidates(cls, view: GameView) -> Iterator[Self]:
        due = [key for key in assignment.due(view) if view.public.playmats[key].seat == view.me]
        due = [key for key in due if key not in view.mine.cells] or due
        lists = [[cls((key,), (cell,)) for cell in _open_cells(view, key)] for key in due]
        return (order for row in zip_longest(*lists) for order in row if order)

    def check(self, view: GameView) -> None:
        for ideology in self.ideologies:
            check_own(view, ideology)
            if ideology in view.public.now.assigned:
                raise Refusal(f"{view.rules.name(ideology)}'s pulse is over.", "D1")
            for cell in self.cells:
                fault = cells.fault(view, ideology, cell, view.mine.agenda)
                if fault and not cells.may_be_researched_first(view, ideology, cell):
                    raise Refusal(f"{view.rules.name(ideology)}: {fault.reason}", fault.rule)

    def apply(self, turn: GameTurn) -> None:
        for ideology in self.ideologies:
            turn.private(turn.seat).cells[ideology] = self.cells
            whisper(turn, turn.seat, "listed", odds.of_a_list(turn, ideology, self.cells))


@order("trash {card}", answers=ANY_TIME, example="trash Creche")
@dataclass(frozen=True)
class Trash(Order):
    """Puts one of your Workcells under its deck, at once."""

    card: Annotated[str, CARD]
    listed = 1

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        is_assigning = view.public.stop == ASSIGN and view.me in view.public.waiting
        return (cls(card) for card in slots.in_play(view.public) if is_assigning)

    def check(self, view: GameView) -> None:
        holder, name = slots.holder(view.public, self.card), view.rules.name(self.card)
        if holder not in elections.ideologies_of(view.public, view.me):
            raise Refusal(f"{name} is on none of your Playmats.", "B6b")
        is_manned = any(decree.detail == self.card for decree in view.public.now.decrees)
        if is_manned or self.card not in slots.trashable(view, holder):
            raise Refusal(f"{name} has a Worker or a radio dome on it.", "B6b")

    def apply(self, turn: GameTurn) -> None:
        slots.trash(turn, self.card)


@order("marry {mine} [to|and|with] {other}", answers=ANY_TIME, example="marry red gray")
@dataclass(frozen=True)
class Marry(Order):
    """Proposes to a neighbour on the hexagon, or accepts. They marry at the end of the first
    assignment Phase in which both have said so."""

    mine: Annotated[str, IDEOLOGY]
    other: Annotated[str, IDEOLOGY]
    listed = 3

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        board = view.public
        return (cls(a, b) for a in elections.ideologies_of(board, view.me) for b in board.playmats)

    def check(self, view: GameView) -> None:
        check_own(view, self.mine)
        if fault := marriage.fault(view, self.mine, self.other):
            raise fault
        if (self.mine, self.other) in view.public.proposals:
            raise Refusal("You have proposed that already.", "F4a")

    def apply(self, turn: GameTurn) -> None:
        board, name = turn.public, turn.rules.name
        board.proposals.append((self.mine, self.other))
        verb = "accepts" if (self.other, self.mine) in board.proposals else "proposes to"
        tell(turn, "proposal", f"{name(self.mine)} {verb} {name(self.other)}.")


@order("withdraw proposal|proposals", answers=ANY_TIME, example="withdraw proposal")
@dataclass(frozen=True)
class Withdraw(Order):
    """Takes back your proposals of marriage."""

    def check(self, view: GameView) -> None:
        board = view.public
        if not any(board.playmats[suitor].seat == view.me for suitor, _ in board.proposals):
            raise Refusal("You have proposed to nobody.", "F4a")

    def apply(self, turn: GameTurn) -> None:
        board, name = turn.public, turn.rules.name
        for suitor, other in list(board.proposals):
            if board.playmats[suitor].seat == turn.seat:
                board.proposals.remove((suitor, other))
                tell(turn, "withdrawn", f"{name(suitor)} no longer proposes to {name(other)}.")


@order("end|done", answers=STOPS, example="end")
@dataclass(frozen=True)
class End(Order):
    """Seals what you have said at this stop. Whatever you have left open takes its default."""

    def apply(self, turn: GameTurn) -> None:
        turn.public.waiting.remove(turn.seat)
        turn.progress.seats = tuple(turn.public.waiting)
        turn.reveal()

    def odds(self, view: GameView) -> str:
        return odds.of_the_lists(view) if view.public.stop == ASSIGN else ""
