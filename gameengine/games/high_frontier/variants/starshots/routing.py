"""Puts the orders of both games into one book, and sends each to its own game.

A voyage's order may always start with `ship`. It must, if Colonization has its first word too.
"""

import dataclasses
import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, ClassVar, Self, cast

from gameengine.core.orders import Answer, Line, Order, Query
from gameengine.core.patterns import Pattern
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Lexicon, Name
from gameengine.core.vocabulary import Vocabulary
from gameengine.games.high_frontier.variants import starship
from gameengine.games.high_frontier.variants.starshots.leaving import RULE
from gameengine.games.high_frontier.variants.starshots.signposts import PREFIX, Signpost
from gameengine.games.high_frontier.variants.starshots.state import (
    HOME,
    Turn,
    View,
    home_of,
    home_view,
    stars_of,
    stars_view,
)

_QUOTED = re.compile(r"`([a-z]+)([^`]*)`")


class BothLexicons(Lexicon):
    """Each name is looked up by the game whose package defines it."""

    def __init__(self, home: object, stars: Lexicon) -> None:
        super().__init__(home)
        self._stars = stars

    def of(self, slot: Name) -> Vocabulary:
        is_theirs = getattr(slot.table, "__module__", "").startswith(f"{starship.__name__}.")
        return self._stars.of(slot) if is_theirs else super().of(slot)


def with_prefixes(markdown: str, verbs: Collection[str]) -> str:
    """Section Y's own text, with the orders in it as they are typed here."""
    return _QUOTED.sub(lambda m: f"`{PREFIX} {m[1]}{m[2]}`" if m[1] in verbs else m[0], markdown)


def recast(line: Any, kind: Any) -> Any:
    return kind(**{f.name: getattr(line, f.name) for f in dataclasses.fields(line)})


def check_at_home(view: View) -> None:
    public = view.public
    if view.me in public.voyagers:
        hint = f"Orders for your voyage can all start with `{PREFIX}`: see `help {PREFIX}`."
        raise Refusal(f"You have left Colonization. {hint}", RULE)
    if public.home.over:
        raise Refusal("Colonization is over.", RULE)
    if public.part != HOME:
        raise Refusal("Colonization goes on once the starships have had their turn.", RULE)


class Routed(Line):
    """Stands for a line of one game. It has that line's fields."""

    original: ClassVar[Any]

    @property
    def plain(self) -> Any:
        return recast(self, self.original)

    def hint(self, view: View) -> str:
        """For a voyager who has left out the prefix."""
        verbs = self.patterns[0].source.split()[0].split("|")
        twin = next((verb for verb in verbs if verb in view.rules.shared_verbs), "")
        is_meant = twin and view.seat in view.public.voyagers
        return f"For your voyage, write `{PREFIX} {twin}`." if is_meant else ""


class _HomeOrder(Routed, Order):
    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        if view.me in view.public.voyagers:
            return ()
        return (recast(order, cls) for order in cls.original.candidates(home_view(view)))

    def check(self, view: View) -> None:
        self._check_not_left(view)
        check_at_home(view)
        self.plain.check(home_view(view))

    def _check_not_left(self, view: View) -> None:
        if view.me not in view.public.voyagers:
            return
        if hint := self.hint(view):
            raise Refusal(f"That is Colonization's order, and you have left. {hint}", RULE)
        check_at_home(view)

    def check_not_repeated(self, view: View) -> None:
        """This comes before the test of timing, which would not name the cause."""
        self._check_not_left(view)
        self.plain.check_not_repeated(home_view(view))

    def apply(self, turn: Turn) -> None:
        with turn.within(turn.rules.home, home_of) as inner:
            self.plain.apply(inner)
            turn.rules.home.after_order(inner)

    def odds(self, view: View) -> str:
        return str(self.plain.odds(home_view(view)))


class _StarOrder(Routed, Order):
    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        if view.me not in view.public.voyagers:
            return ()
        return (recast(order, cls) for order in cls.original.candidates(stars_view(view)))

    def check(self, view: View) -> None:
        if view.me not in view.public.voyagers:
            raise Refusal("That order is for a voyage, and you have made no `starshot`.", RULE)
        try:
            self.plain.check(stars_view(view))
        except Refusal as refusal:
            reason = with_prefixes(refusal.reason, view.rules.shared_verbs)
            raise Refusal(reason, refusal.rule) from None

    def apply(self, turn: Turn) -> None:
        with turn.within(turn.rules.stars, stars_of) as inner:
            self.plain.apply(inner)
            turn.rules.stars.after_order(inner)

    def odds(self, view: View) -> str:
        return str(self.plain.odds(stars_view(view)))


class _HomeQuery(Routed, Query):
    def answer(self, view: View) -> Answer:
        if not (hint := self.hint(view)):
            return cast(Answer, self.plain.answer(home_view(view)))
        try:
            found: Answer = self.plain.answer(home_view(view))
        except Refusal as refusal:
            raise Refusal(f"{refusal.reason} {hint}", refusal.rule) from None
        text = f"{found.markdown}\n\nThat holds in Colonization. {hint}"
        return dataclasses.replace(found, markdown=text)


class _StarQuery(Routed, Query):
    def answer(self, view: View) -> Answer:
        found: Answer = self.plain.answer(stars_view(view))
        text = with_prefixes(found.markdown, view.rules.shared_verbs)
        return dataclasses.replace(found, markdown=text)


def is_for(view: View, kind: type[Order]) -> bool:
    """Whether an order belongs to the game that this reader is in."""
    return not issubclass(kind, _HomeOrder if view.seat in view.public.voyagers else _StarOrder)


def _stand_in(kind: type[Line], base: type[Routed], sources: list[str]) -> Any:
    namespace = {"__doc__": kind.__doc__, "__module__": __name__, "original": kind}
    made: Any = type(kind.__name__, (base, kind), namespace)
    made.patterns = tuple(Pattern(source, made) for source in sources)
    return made


@cache
def for_home(kind: type[Line]) -> Any:
    base = _HomeOrder if issubclass(kind, Order) else _HomeQuery
    return _stand_in(kind, base, [pattern.source for pattern in kind.patterns])


@cache
def for_stars(kind: type[Line], shared_verbs: frozenset[str], twins: tuple[Pattern, ...]) -> Any:
    """`twins` are Colonization's patterns that start with a shared verb."""
    short = [p.source for p in kind.patterns if shared_verbs.isdisjoint(p.verbs)]
    long = [f"{PREFIX} {pattern.source}" for pattern in kind.patterns]
    is_short = kind.patterns[0].source in short
    base = _StarOrder if issubclass(kind, Order) else _StarQuery
    made = _stand_in(kind, base, short + long if is_short else long + short)
    shadowed = (p.source for p in kind.patterns if p.source not in short)
    made.patterns += tuple(Signpost(source, made, twins) for source in shadowed)
    made.example = kind.example if is_short else f"{PREFIX} {kind.example}"
    return made
