"""An order is defined once. Its class gives the parser, the help, the choices and the rule."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from gameengine.core.decisions import TURN
from gameengine.core.patterns import Pattern
from gameengine.drawing.scene import Picture

# For orders that need no open decision, such as an offer.
ANY_TIME = "any time"


class Line:
    """Anything that a player can type. The class's docstring is its help text."""

    patterns: ClassVar[tuple[Pattern, ...]]
    example: ClassVar[str] = ""


class Order(Line):
    """A line that changes the game."""

    answers: ClassVar[tuple[str, ...]]
    # How many of its choices a report lists. `options` lists them all.
    listed: ClassVar[int] = 8
    # Whether it offers or accepts a deal, which a caretaker never does.
    is_deal: ClassVar[bool] = False

    @classmethod
    def candidates(cls, view: Any) -> Iterable[Self]:
        """Orders worth offering; the engine keeps those that pass `check`."""
        return (cls(),)

    def check(self, view: Any) -> None:
        """Raises `Refusal` if the order is illegal. Nothing that passes may fail in `apply`."""

    def check_not_repeated(self, view: Any) -> None:
        """Raises `Refusal` if the seat has answered this already, while others have yet to. The
        line is then refused at once, and does not wait for a later decision."""

    def apply(self, turn: Any) -> None:
        raise NotImplementedError

    def odds(self, view: Any) -> str:
        """What `check` tells a player about the roll or draw that this order makes."""
        return ""


@dataclass(frozen=True)
class Trace:
    """A route that an answer lists. The site draws it on the map, along the scene's `Way`s."""

    # The places that it passes, by id.
    path: tuple[str, ...]
    # What it costs, as markdown.
    about: str
    # The order that takes it, if it can be taken now.
    order: str = ""


@dataclass(frozen=True)
class Answer:
    markdown: str
    pictures: tuple[Picture, ...] = ()
    traces: tuple[Trace, ...] = ()


class Query(Line):
    """A question. It works at any time and changes nothing."""

    def answer(self, view: Any) -> Answer:
        """May raise `Refusal`, whose reason is then the answer."""
        raise NotImplementedError


class Request(Line):
    """A line for whoever hosts the table, such as talk. The engine only reads it."""


_LineType = TypeVar("_LineType", bound=type[Line])


def order(
    *patterns: str, answers: str | tuple[str, ...] = TURN, example: str = ""
) -> Callable[[_LineType], _LineType]:
    """Gives a frozen dataclass its patterns. The first is the one that is written and stored."""

    def decorate(target: _LineType) -> _LineType:
        target.patterns = tuple(Pattern(source, target) for source in patterns)
        target.example = example
        if issubclass(target, Order):
            target.answers = (answers,) if isinstance(answers, str) else answers
        return target

    return decorate
