"""The things that orders name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from gameengine.core.patterns import Either, Part
from gameengine.core.slots import Found, Many, Name, Number, Reading
from gameengine.core.vocabulary import Variant
from gameengine.games.alien_frontiers.catalogue import (
    ARTIFACT,
    BELT,
    BRETHREN,
    FACTIONS,
    FIELDS,
    NAMES,
    RELIC,
    SHIPYARD,
    TERRAFORMING,
)
from gameengine.games.alien_frontiers.rules.facilities import FACILITIES
from gameengine.games.alien_frontiers.state import BAY, Goods

PLACES = {facility.id: facility.name for facility in FACILITIES} | {BAY: "Maintenance Bay"}
PLACES |= BELT | {faction: NAMES[faction] for faction in FACTIONS}

_OTHER_NAMES = {
    SHIPYARD: ("Ship Yard",),
    TERRAFORMING: ("Terraformer",),
    ARTIFACT: ("Alien Artefact", "Artifact"),
}


class _Ship(Either):
    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        return super().read(reading, start + (reading.word(start) in ("a", "my", "the")))


SHIP = _Ship(
    "ship",
    {
        int: Number("ship's value", 1, 6),
        str: Name("Relic Ship", {RELIC: RELIC, BRETHREN: BRETHREN}),
    },
)
SHIPS = Many(SHIP)


def _places(rules: Any) -> dict[str, tuple[str, ...]]:
    """The 2 of "Belt 2" must never be read by itself, as it would pass for a ship."""
    return {
        key: (Variant(PLACES[key]) if key in BELT else PLACES[key], *_OTHER_NAMES.get(key, ()))
        for key in (*rules.facilities, BAY)
    }


def named(keys: Iterable[str]) -> dict[str, str]:
    return {key: NAMES[key] for key in keys}


PLACE = Name("facility", _places)
TERRITORY = Name("territory", lambda rules: named(rules.territories))
FIELD = Name("field", {key: NAMES[key] for key in FIELDS})
CARD = Name("card", lambda rules: named(rules.components.cards))
RESOURCE = Name("resource", {"fuel": "fuel", "ore": "ore"})


def only(card: str) -> Name:
    return Name("card with such a power (some need no order: see `cards`)", {card: NAMES[card]})


def only_field(field: str) -> Name:
    return Name("field that this card places", {field: NAMES[field]})


@dataclass(frozen=True)
class Amount:
    number: Annotated[int, Number(least=0, most=99)]
    kind: Annotated[str, RESOURCE]


AMOUNTS = Many(Part("amount", Amount, "{number} {kind}"), most=2)


def as_amounts(goods: Goods) -> tuple[Amount, ...]:
    return tuple(Amount(number, kind) for kind, number in goods._asdict().items() if number)


def as_goods(amounts: Iterable[Amount]) -> Goods:
    totals = {"fuel": 0, "ore": 0}
    for amount in amounts:
        totals[amount.kind] += amount.number
    return Goods(**totals)
