"""Counts the cards, sites and other named things that each seat used in a game.

A public event counts if it has a `seat` fact, and a fact named like the label of one of the game's
`Name` slots: `card="hall-effect"`, or `cards=[...]` for several.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gameengine.core.events import Entry
from gameengine.core.news import as_seen_by
from gameengine.core.patterns import slots_of
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.slots import Many, Name


class Use(NamedTuple):
    label: str
    name: str
    seat: int


def count_uses(rules: AnyRuleset, entries: Iterable[Entry]) -> Counter[Use]:
    names = _names_by_label(rules)
    uses: Counter[Use] = Counter()
    for entry in as_seen_by(None, entries):
        for event in entry.events:
            if not isinstance(seat := event.facts.get("seat"), int):
                continue
            for fact, value in event.facts.items():
                label = fact if fact in names else fact.removesuffix("s")
                known = names.get(label, {})
                keys = value if isinstance(value, list) else [value]
                uses.update(Use(label, known[k], seat) for k in map(str, keys) if k in known)
    return uses


def _names_by_label(rules: AnyRuleset) -> dict[str, dict[str, str]]:
    names: dict[str, dict[str, str]] = defaultdict(dict)
    for kind in rules.orders:
        for slot in slots_of(kind).values():
            item = slot.item if isinstance(slot, Many) else slot
            if isinstance(item, Name):
                names[item.label] |= rules.book.lexicon.of(item).names
    return dict(names)
