"""Everything beyond Classic Mode. Importing a file here plugs its rules into the rule points."""

from collections.abc import Sequence
from typing import Any

from gameengine.core.decisions import Topic
from gameengine.core.orders import Line
from gameengine.core.ruleset import Module
from gameengine.core.slots import Name
from gameengine.games.alien_frontiers.components import Components
from gameengine.games.alien_frontiers.expansions import (
    agenda_orders,
    agendas,
    asteroids,
    auto_pilot,
    before_roll,
    belt,
    belt_tech,
    benefits,
    card_tech,
    colony_tech,
    dock_tech,
    faction_facilities,
    faction_orders,
    factions,
    field_tech,
    goods_tech,
    pocket,
    resettling,
    ship_tech,
)
from gameengine.games.alien_frontiers.expansions.powers import POWERS
from gameengine.games.alien_frontiers.expansions.questions import BEFORE_ROLL, DRIFT, POCKET, Pass
from gameengine.games.alien_frontiers.orders.slots import named
from gameengine.games.alien_frontiers.orders.tech import Power
from gameengine.games.alien_frontiers.rules import raids
from gameengine.games.alien_frontiers.rules.facility import Facility

__all__ = [
    "asteroids",
    "belt_tech",
    "card_tech",
    "colony_tech",
    "dock_tech",
    "facilities_for",
    "goods_tech",
    "modules_for",
    "pocket",
    "ship_tech",
]

_FACTION_ORDERS = (
    factions.Choose,
    benefits.Hijack,
    benefits.Swap,
    benefits.Place,
    benefits.Remove,
    benefits.Borrow,
    benefits.Drive,
    faction_orders.Keep,
    faction_orders.MoveField,
    faction_orders.MoveColony,
    faction_orders.Smuggle,
)
_STANDING = {
    factions.DRAFT: "you draft. Rank the factions, and you are not asked.",
    BEFORE_ROLL: "you could play a card before your roll. Without one, you do not.",
    auto_pilot.INCOME: "your Auto Pilot AI pays. Without one, you take ore.",
    DRIFT: "anyone rolls a Raider, and you have a card for that. Without one, you pass.",
    POCKET: "a turn ends with ships in your Pocket Universe. Without one, they stay.",
    raids.RAIDED: "you might block a raid. Without one, only the agenda Ambush does.",
    field_tech.STRADDLE: "you lose the Field Amplifier. Without one, its fields go back.",
    resettling.FLEE: "a rival drives your colony out. Without one, it goes where it gains most.",
    agendas.LIMIT: "you hold too many agendas. Without one, you are asked only in your own turn.",
}


def _cards_for(question: str) -> Name:
    def table(rules: Any) -> dict[str, str]:
        return named(k.card for k in rules.orders if issubclass(k, Power) and question in k.answers)

    return Name("card", table)


def modules_for(components: Components, chosen: Sequence[str]) -> list[Module]:
    if not chosen:
        return []
    kinds: list[type[Line]] = [
        *(agenda_orders.ORDERS if components.agendas else ()),
        *(_FACTION_ORDERS if components.factions else ()),
        *(kind for card in components.cards for kind in POWERS.get(card, ())),
        *[before_roll.Roll] * any(card in components.tech for card in before_roll.CARDS),
    ]
    topics = []
    for question, about in _STANDING.items():
        if examples := [k.example for k in kinds if question in getattr(k, "answers", ())]:
            subjects = _cards_for(question) if question in (BEFORE_ROLL, DRIFT) else None
            subjects = pocket.TURN_ENDED if question == POCKET else subjects
            topics.append(Topic(question, about, tuple(dict.fromkeys(examples))[:2], subjects))
    shared = Module("expansions", orders=(*dict.fromkeys(kinds), Pass), topics=tuple(topics))
    return [*map(Module, chosen), shared]


def facilities_for(components: Components, players: int) -> list[Facility]:
    return [
        *(
            belt.BeltPosition(place, row.navigation, row.docks(players))
            for place, row in components.belt.items()
        ),
        *(kind() for kind in faction_facilities.FACILITIES if kind.id in components.factions),
    ]
