"""Named places in the rules where cards, factions and modules plug in.

A handler belongs to a source, such as a card's id or a module's name. It runs for a seat only
while `Ruleset.has` says that the seat has that source.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

_Value = TypeVar("_Value")
_Extra = ParamSpec("_Extra")
_Handler = TypeVar("_Handler", bound=Callable[..., Any])


class _RulePoint:
    def __init__(self, name: str) -> None:
        self.name = name
        self._handlers: list[tuple[int, str, Callable[..., Any]]] = []

    def on(self, source: str, rank: int = 0) -> Callable[[_Handler], _Handler]:
        """Handlers run by rank and then by source, so the order of imports never matters."""

        def register(handler: _Handler) -> _Handler:
            self._handlers.append((rank, source, handler))
            self._handlers.sort(key=lambda entry: entry[:2])
            return handler

        return register

    def _active(self, context: Any, seat: int) -> Iterator[tuple[str, Callable[..., Any]]]:
        for _, source, handler in self._handlers:
            if context.rules.has(context.public, seat, source):
                yield source, handler


class Modifier(_RulePoint, Generic[_Value]):
    """A figure or a yes-or-no. Handlers are `(view, seat, value, *extra) -> value`."""

    def value(self, view: Any, seat: int, base: _Value, *extra: Any) -> _Value:
        for _, handler in self._active(view, seat):
            base = handler(view, seat, base, *extra)
        return base

    def changes(self, view: Any, seat: int, base: _Value, *extra: Any) -> list[tuple[str, _Value]]:
        """Each source that changes the figure, with the figure after it: the sum to show."""
        steps = []
        for source, handler in self._active(view, seat):
            changed = handler(view, seat, base, *extra)
            if changed != base:
                steps.append((source, changed))
            base = changed
        return steps


class Trigger(_RulePoint):
    """A moment in play. Handlers are `(turn, seat, *extra) -> None`."""

    def fire(self, turn: Any, seat: int, *extra: Any) -> None:
        for _, handler in self._active(turn, seat):
            handler(turn, seat, *extra)


class Step(Generic[_Extra, _Value]):
    """Decorates a piece of the rules that a module may replace. It takes a turn or view first."""

    def __init__(self, basic: Callable[Concatenate[Any, _Extra], _Value]) -> None:
        self.basic = basic

    def __call__(self, context: Any, *args: _Extra.args, **kwargs: _Extra.kwargs) -> _Value:
        chosen = context.rules.replaced_steps.get(self, self.basic)
        result: _Value = chosen(context, *args, **kwargs)
        return result

    def beneath(self, module: str, context: Any) -> Callable[Concatenate[Any, _Extra], _Value]:
        """What this step would be without the named module and those after it."""
        earlier = takewhile(lambda other: other.name != module, context.rules.modules.values())
        return [self.basic, *(other.steps[self] for other in earlier if self in other.steps)][-1]
