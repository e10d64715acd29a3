"""Answers to the rules' questions: for this Dozyear, or from now on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated, Self

from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Many
from gameengine.games.interstellar import forecast
from gameengine.games.interstellar.names import NONE
from gameengine.games.interstellar.orders.assigning import check_own
from gameengine.games.interstellar.orders.slots import IDEOLOGY, TOPIC, Answer
from gameengine.games.interstellar.rules import autopilot, elections, regulations
from gameengine.games.interstellar.rules.dozyear import (
    ASSIGN,
    HELM,
    LAUNCH,
    PROTEST,
    REGULATE,
    STOPS,
)
from gameengine.games.interstellar.rules.news import whisper
from gameengine.games.interstellar.state import GameTurn, GameView, Position, Question, Wish
from gameengine.games.interstellar.topics import REGULATION

_ANSWERS = Many(Answer(), most=12, separator=", ")
_BEFORE_LAUNCH = frozenset({"commander", "mate", "funding", "layout"})
_COMMANDERS = frozenset(
    {"course", "cruise", "brake", "alert", "lighten", "tasks", "rolls", "arrival"}
)
# While one of these is asked, its options are all that there will be.
_CLOSED = frozenset(
    {"mate", "commander", "ballot", "child", "engineer", "wisp", "shield", "hijack", "volunteer"}
)


def _replace(wishes: list[Wish], new: Wish) -> None:
    """One effect can take two targets or two volunteers, so earlier ones stay on the list."""
    same = [old for old in wishes if (old.topic, old.ideology) == (new.topic, new.ideology)]
    if same and (new.topic == "target" or (new.topic == "volunteer" and NONE not in new.things)):
        new = Wish(new.topic, tuple(dict.fromkeys(new.things + same[0].things)), new.ideology)
    wishes[:] = [old for old in wishes if old not in same] + [new]


@order("choose {topic} {things} [for {ideology}]", answers=STOPS, example="choose course Barnard")
@dataclass(frozen=True)
class Choose(Order):
    """Answers a question for this Dozyear, when it is asked or ahead of that. Of several
    answers the first that fits is used. `questions` lists all that can be chosen."""

    topic: Annotated[str, TOPIC]
    things: Annotated[tuple[str, ...], _ANSWERS]
    ideology: Annotated[str, IDEOLOGY] = ""
    listed = 10

    @classmethod
    def answering(cls, game: Position, asked: Question, *things: str) -> Self:
        """It names the Ideology only if another of the player's is asked the same."""
        board = game.public
        mine = elections.ideologies_of(board, board.playmats[asked.ideology].seat)
        alike = {
            q.ideology for q in board.questions if q.topic == asked.topic and q.ideology in mine
        }
        return cls(asked.topic, things, asked.ideology if len(alike) > 1 else "")

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        board = view.public
        lists = [
            [cls.answering(view, asked, thing) for thing in asked.options]
            for asked in board.questions
            if board.playmats[asked.ideology].seat == view.me
        ]
        return dict.fromkeys(order for row in zip_longest(*lists) for order in row if order)

    def check(self, view: GameView) -> None:
        board, name = view.public, view.rules.name
        if self.ideology:
            check_own(view, self.ideology)
        if self.topic in _BEFORE_LAUNCH and board.stop != LAUNCH:
            raise Refusal(f"The {self.topic} was chosen before the launch.", "C")
        if self.topic == "course":
            _check_course(view, self.things)
        if self.topic == "volunteer":
            _check_volunteers(view, self.things)
        mine = [self.ideology] if self.ideology else elections.ideologies_of(board, view.me)
        asked = [q for q in board.questions if q.topic == self.topic and q.ideology in mine]
        options = [thing for it in asked for thing in it.options]
        if self.topic in _CLOSED and options and not set(options) & set(self.things):
            shown = ", ".join(name(thing) for thing in dict.fromkeys(options))
            raise Refusal(f"The {self.topic} must be one of these: {shown}.")

    def apply(self, turn: GameTurn) -> None:
        _replace(turn.private(turn.seat).wishes, Wish(self.topic, self.things, self.ideology))
        board = turn.public
        is_commander = board.playmats[board.command].seat == turn.seat or board.stop == LAUNCH
        if self.topic in _COMMANDERS and not is_commander:
            whisper(turn, turn.seat, "not yet", "That counts only if you take command.")
        elif note := self._note(turn):
            whisper(turn, turn.seat, "note", note)

    def _note(self, turn: GameTurn) -> str:
        """Where the order does less, or other, than a player might think."""
        board = turn.public
        if self.topic == "course" and board.stop != LAUNCH:
            return forecast.way(turn, list(self.things))
        if self.topic == "speed" and board.stop == ASSIGN:
            return "It takes a Worker at Ignition, or a card that changes the speed."
        if self.topic == "alert" and board.ship.goo and board.stop != HELM:
            return f"This Dozyear's fight is still on {turn.rules.name(board.alert)} (F2a)."
        return ""


def _check_course(view: GameView, course: tuple[str, ...]) -> None:
    if course[0] not in autopilot.reachable(view):
        raise Refusal(f"{view.rules.name(course[0])} is behind the ship, which cannot turn.", "D5")


def _check_volunteers(view: GameView, things: tuple[str, ...]) -> None:
    for cyborg in filter(None, map(view.public.cyborgs.get, things)):
        if view.public.playmats[cyborg.ideology].seat != view.me:
            raise Refusal(f"Only {view.rules.name(cyborg.id)}'s player can volunteer them.", "I4b")


@order(
    "always choose {topic} {things} [for {ideology}]",
    answers=ANY_TIME,
    example="always choose ballot red, gray",
)
@dataclass(frozen=True)
class Always(Order):
    """As `choose`, but it holds in every Dozyear until you `forget` it. Send it at any time."""

    topic: Annotated[str, TOPIC]
    things: Annotated[tuple[str, ...], _ANSWERS]
    ideology: Annotated[str, IDEOLOGY] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return ()

    def check(self, view: GameView) -> None:
        if self.ideology:
            check_own(view, self.ideology)
        if self.topic == "volunteer":
            _check_volunteers(view, self.things)
        if self.topic == "course" or self.topic in _BEFORE_LAUNCH:
            raise Refusal(f"Use `choose {self.topic}`: what it sets stands by itself.")

    def apply(self, turn: GameTurn) -> None:
        _replace(turn.private(turn.seat).habits, Wish(self.topic, self.things, self.ideology))


@order("forget {topic}", answers=ANY_TIME, example="forget ballot")
@dataclass(frozen=True)
class Forget(Order):
    """Drops all that you have chosen about a question, so that its default holds again."""

    topic: Annotated[str, TOPIC]
    listed = 2

    @classmethod
    def candidates(cls, view: GameView) -> Iterator[Self]:
        return (cls(topic) for topic in dict.fromkeys(wish.topic for wish in view.mine.habits))

    def check(self, view: GameView) -> None:
        if not any(wish.topic == self.topic for wish in view.mine.wishes + view.mine.habits):
            raise Refusal(f"You have chosen no {self.topic}.")

    def apply(self, turn: GameTurn) -> None:
        secrets = turn.private(turn.seat)
        secrets.wishes = [wish for wish in secrets.wishes if wish.topic != self.topic]
        secrets.habits = [wish for wish in secrets.habits if wish.topic != self.topic]


@order(
    "protest|mutiny [for {ideology}]",
    answers=(ASSIGN, REGULATE, PROTEST),
    example="protest for red",
)
@dataclass(frozen=True)
class Protest(Order):
    """Calls an election, for 1 Stress, if a Regulation touches you in this Dozyear."""

    ideology: Annotated[str, IDEOLOGY] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return [cls()] if view.public.stop == PROTEST else []

    def check(self, view: GameView) -> None:
        board = view.public
        if self.ideology:
            check_own(view, self.ideology)
        mine = [self.ideology] if self.ideology else elections.ideologies_of(board, view.me)
        if board.stop == PROTEST and not set(mine) & set(regulations.aggrieved(board)):
            reason = "Only an Ideology that a Regulation touches can protest, and not the spouse"
            raise Refusal(f"{reason} in a binding marriage to the Commander.", "D2")

    def apply(self, turn: GameTurn) -> None:
        _replace(turn.private(turn.seat).wishes, Wish("protest", (REGULATION,), self.ideology))
