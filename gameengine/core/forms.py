"""A form for any order or question, made from its pattern and its candidates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from gameengine.core.orders import Line, Order, Query
from gameengine.core.patterns import Blank
from gameengine.core.picking import values_by_field
from gameengine.core.ruleset import AnyRuleset, AnyView
from gameengine.core.seats import who
from gameengine.core.slots import Flag, Many, Name, Number, Player, Slot, Text

_CANDIDATES_FOR_SUGGESTIONS = 200
# How a slot's form marks the one number that it takes, as in "in <n> years".
_NUMBER = "<n>"


class Control(StrEnum):
    ONE_OF = "one of"
    SOME_OF = "some of"
    NUMBER = "number"
    SWITCH = "switch"
    TEXT = "text"


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    control: Control
    is_optional: bool
    # How it is typed.
    hint: str
    # The values that the candidates use, and then all the others that the slot knows.
    likely: tuple[str, ...] = ()
    others: tuple[str, ...] = ()


def kinds_with_forms(view: AnyView) -> list[type[Line]]:
    """The orders that are open and have something to fill in, and then the questions."""
    rules: AnyRuleset = view.rules
    orders = [kind for kind in rules.open_kinds(view) if kind.patterns[0].blanks()]
    return [*orders, *(kind for kind in rules.book.kinds if issubclass(kind, Query))]


def fields_of(kind: type[Line], view: AnyView) -> list[Field]:
    likely: dict[str, list[str]] = {}
    if issubclass(kind, Order):
        for order in islice(kind.candidates(view), _CANDIDATES_FOR_SUGGESTIONS):
            for name, words in values_by_field(order, view.rules.book.lexicon).items():
                likely.setdefault(name, []).extend(words)
    return [_field(blank, likely.get(blank.name, []), view) for blank in kind.patterns[0].blanks()]


def line_from(kind: type[Line], answers: Mapping[str, Sequence[str]]) -> str:
    """The order text for a filled form. Whoever reads that text finds any fault in it."""
    pattern = kind.patterns[0]
    return pattern.fill({b.name: _words(b.slot, answers.get(b.name, ())) for b in pattern.blanks()})


def _field(blank: Blank, used: list[str], view: AnyView) -> Field:
    slot = blank.slot
    known = _known_values(slot.item if isinstance(slot, Many) else slot, view)
    likely = tuple(word for word in dict.fromkeys(used) if word in known)
    others = tuple(word for word in known if word not in likely)
    if known:
        control = Control.SOME_OF if isinstance(slot, Many) else Control.ONE_OF
    elif isinstance(slot, Flag):
        control = Control.SWITCH
    elif isinstance(slot, Number) or _NUMBER in slot.form():
        control = Control.NUMBER
    else:
        control = Control.TEXT
    form = slot.form()
    # A long label explains a misreading; the field's name is shorter.
    label = form if len(form) < 30 else f"<{blank.name.replace('_', ' ')}>"
    label = f"{blank.lead} {label}".strip().replace("`", "").replace("|", " or ")
    return Field(blank.name, label, control, blank.is_optional, form, likely, others)


def _known_values(slot: Slot, view: AnyView) -> list[str]:
    if isinstance(slot, Name):
        return sorted(set(view.rules.book.lexicon.of(slot).names.values()), key=str.casefold)
    if isinstance(slot, Player):
        return [who(seat) for seat in range(view.progress.players)]
    return []


def _words(slot: Slot, answers: Sequence[str]) -> str:
    given = [words for answer in answers if (words := " ".join(answer.split()))]
    if not given:
        return ""
    if isinstance(slot, Flag):
        return slot.label
    if isinstance(slot, Many):
        return slot.separator.join(given)
    if isinstance(slot, Text):
        return f'"{given[0]}"'
    return slot.form().replace(_NUMBER, given[0]) if _NUMBER in slot.form() else given[0]
