"""When each agenda's end-game half is met."""

from gameengine.games.alien_frontiers.catalogue import (
    BELT,
    BRETHREN,
    FIELDS,
    MOON,
    RAIDERS,
    RELIC,
)
from gameengine.games.alien_frontiers.expansions.aiming import docked_ships
from gameengine.games.alien_frontiers.expansions.conditions.record import Condition, Record
from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME, relic_ship
from gameengine.games.alien_frontiers.state import Board


def _longest_chain(board: Board, seat: int) -> int:
    left, best = [t for t, colonies in board.colonies.items() if colonies[seat]], 0
    while left:
        chain = [left.pop()]
        for territory in chain:
            near = [other for other in planet.neighbours(board, territory) if other in left]
            left = [other for other in left if other not in near]
            chain += near
        best = max(best, sum(board.colonies[territory][seat] for territory in chain))
    return best


def _has_ship(r: Record, kind: str) -> bool:
    return any(s.kind == kind and s.owner == r.seat for s in r.board.ships)


def _controls(territory: str) -> Condition:
    return lambda r: territory in r.controlled


def _avoids(territory: str) -> Condition:
    return lambda r: not r.colonies(territory)


def _holds(*cards: str) -> Condition:
    return lambda r: set(cards) <= r.cards


AT_THE_END: dict[str, Condition] = {
    "convoy": _controls("pohl"),
    "land-rush": _controls("herbert"),
    "squadron": _controls("van-vogt"),
    "mother-lode": lambda r: any(sum(r.board.colonies[t]) == 1 for t in r.controlled),
    "collector": _controls("asimov"),
    "hermit": _controls("bradbury"),
    "mutiny": lambda r: any(r.rivals_on(t) >= 3 for t in r.controlled),
    "sunburst": lambda r: any(
        all(planet.covers(r.board, f, t) for f in FIELDS) for t in r.controlled
    ),
    "fair-deal": _controls("burroughs"),
    "usurper": _controls("heinlein"),
    "fast-track": _controls("lem"),
    "shipwright": _avoids("van-vogt"),
    "exact-change": _avoids("pohl"),
    "eclipse": _avoids("heinlein"),
    "pioneer": lambda r: r.occupied and not any(map(r.rivals_on, r.occupied)),
    "schemer": lambda r: r.board.players[r.seat].face_down == 1,
    "grand-tour": _avoids("burroughs"),
    "monopoly": _avoids("herbert"),
    "relay": _avoids("asimov"),
    "low-orbit": _avoids("bradbury"),
    "flagship": lambda r: (
        _longest_chain(r.board, r.seat)
        == max(_longest_chain(r.board, seat) for seat in range(len(r.board.players)))
    ),
    "gunner": lambda r: any(
        planet.covers(r.board, "repulsor", t) and r.colonies(t) == 1 for t in r.occupied
    ),
    "field-work": lambda r: not r.board.players[r.seat].tech,
    "ambush": _holds("data-crystal", "holographic-decoy"),
    "underdog": lambda r: r.occupied and r.occupied == r.controlled,
    "vandal": lambda r: len(r.docked(RAIDERS)) == 3,
    "martyr": lambda r: any(r.colonies(territory) >= 4 for territory in r.occupied),
    "armada": _holds("resource-cache", "oscillation-capacitor"),
    "comeback": _holds("booster-pod", "experimental-ftl-drive"),
    "pirate-king": _holds("polarity-device", "multiverse-window"),
    "inventor": _holds("stasis-beam", "solar-harvester"),
    "conqueror": _holds("plasma-cannon", "electrofabricator"),
    "gatekeeper": _avoids("lem"),
    "dead-zone": lambda r: r.board.rev in r.controlled,
    "roadblock": lambda r: r.board.rev == RELIC_HOME and not relic_ship(r.board),
    "eviction": lambda r: any(r.colonies(territory) == 1 for territory in r.controlled),
    "boarding-party": lambda r: any(
        s.kind == BRETHREN and s.place not in BELT for s in docked_ships(r.at)
    ),
    "scrapper": lambda r: (
        "shipbreaker-drone" in r.cards and len(fleet.coloured(r.board, r.seat)) == 4
    ),
    "foresight": _holds("oracle-engine"),
    "last-voyage": lambda r: "magnetic-lockdown" in r.cards and _has_ship(r, RELIC),
    "ore-train": lambda r: "nano-recycler" in r.cards and "van-vogt" in r.controlled,
    "refit": lambda r: not r.board.fields,
    "prospector": _controls(MOON),
    "claim-jumper": lambda r: sum(card.endswith("-pilot") for card in r.cards) >= 2,
    "junk-dealer": _holds("alien-beacon", "alien-satellite"),
}
