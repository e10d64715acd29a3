"""Narrows the legal orders by what a player taps: a die, then a facility."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from gameengine.core.orders import Order
from gameengine.core.patterns import Part
from gameengine.core.ruleset import AnyRuleset, AnyView, is_legal
from gameengine.core.slots import Lexicon, Many, Slot

_MOST_OF_A_KIND = 400


@dataclass(frozen=True)
class Choice:
    kind: type[Order]
    text: str
    # The words of each thing that it names, as a scene's targets hold them.
    values: tuple[str, ...]

    @property
    def verb(self) -> str:
        return self.text.split()[0]

    def fits(self, picks: Sequence[str]) -> bool:
        return Counter(picks) <= Counter((self.verb, *self.values))

    def left_after(self, picks: Sequence[str]) -> list[str]:
        return list((Counter(self.values) - Counter(picks)).elements())


def choices_of(view: AnyView) -> list[Choice]:
    rules: AnyRuleset = view.rules
    found: dict[str, Choice] = {}
    for kind in rules.open_kinds(view):
        legal = (order for order in kind.candidates(view) if is_legal(order, view))
        for order in islice(legal, _MOST_OF_A_KIND):
            text = rules.book.write(order)
            values = values_by_field(order, rules.book.lexicon).values()
            found[text] = Choice(kind, text, tuple(word for words in values for word in words))
    return list(found.values())


def values_by_field(order: Order, lexicon: Lexicon) -> dict[str, list[str]]:
    """The words for each field that the order writes. A list gives one for each item."""
    defaults = {field.name: field.default for field in dataclasses.fields(order)}  # type: ignore[arg-type]
    return {
        blank.name: list(_words(blank.slot, getattr(order, blank.name), lexicon))
        for blank in order.patterns[0].blanks()
        if not (blank.is_optional and getattr(order, blank.name) == defaults[blank.name])
    }


def _words(slot: Slot, value: object, lexicon: Lexicon) -> Iterator[str]:
    if isinstance(slot, Many) and isinstance(value, tuple):
        for item in value:
            yield from _words(slot.item, item, lexicon)
    elif isinstance(slot, Part):
        for blank in slot.blanks():
            if not blank.is_optional or getattr(value, blank.name) not in (None, "", ()):
                yield from _words(blank.slot, getattr(value, blank.name), lexicon)
    else:
        yield slot.write(value, lexicon)


def after_tap(choices: Sequence[Choice], picks: Sequence[str], tapped: str) -> list[str]:
    """A tap narrows the picks if it can. Otherwise it lets go of that pick, or starts afresh."""
    if any(choice.fits([*picks, tapped]) for choice in choices):
        return [*picks, tapped]
    return [pick for pick in picks if pick != tapped] if tapped in picks else [tapped]


def settled(choices: Sequence[Choice], picks: Sequence[str]) -> Choice | None:
    """The one order that names nothing but the picks. One tap on a 3 will do for a pair."""
    named = [c for c in choices if c.values and c.fits(picks) and set(c.values) <= set(picks)]
    found = [choice for choice in named if not choice.left_after(picks)] or named
    is_open = len(picks) == 1 and sum(choice.fits(picks) for choice in choices) > 1
    return found[0] if len(found) == 1 and not is_open else None
