"""When each half of each agenda is met. Every test reads only the public position."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gameengine.games.alien_frontiers.catalogue import (
    ARTIFACT,
    BELT,
    BRETHREN,
    CONSTRUCTOR,
    FIELDS,
    HUB,
    MINE,
    MOON,
    RAIDERS,
    RELIC,
    SHIPYARD,
    SOLAR,
)
from gameengine.games.alien_frontiers.expansions.aiming import docked_ships
from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME, relic_ship
from gameengine.games.alien_frontiers.state import Board, Deed, Position


@dataclass(frozen=True)
class Record:
    """One seat's place in the game, and what has been done since it drew an agenda."""

    at: Position
    seat: int
    deeds: Sequence[Deed] = ()
    # How many of the deeds came before the last order.
    older: int = 0
    # In how many rivals' turns running, before this one, the seat has been raided.
    raided_running: int = 0

    @property
    def board(self) -> Board:
        return self.at.public

    @property
    def cards(self) -> set[str]:
        return set(self.board.players[self.seat].cards)

    @property
    def controlled(self) -> list[str]:
        return planet.controlled(self.board, self.seat)

    @property
    def occupied(self) -> list[str]:
        return [territory for territory in self.board.colonies if self.colonies(territory)]

    def colonies(self, territory: str) -> int:
        return self.board.colonies[territory][self.seat]

    def rivals_on(self, territory: str) -> int:
        return sum(self.board.colonies[territory]) - self.colonies(territory)

    def did(self, kind: str, what: str | None = None, *, just: bool = False) -> list[Deed]:
        deeds = self.deeds[self.older :] if just else self.deeds
        return [
            d for d in deeds if (d.kind, d.seat) == (kind, self.seat) and what in (None, d.what)
        ]

    def total(self, kind: str) -> int:
        return sum(deed.amount for deed in self.did(kind))

    def docked(self, place: str) -> list[int]:
        return [s.value for s in fleet.ships_at(self.board, place) if s.pilot == self.seat]

    def is_full(self, place: str) -> bool:
        return not self.at.rules.facilities[place].free_berths(self.at, self.seat)

    @property
    def roll(self) -> list[int]:
        return [int(value) for deed in self.did("rolled") for value in deed.what]


def _has_five_in_sequence(values: Iterable[int]) -> bool:
    found = set(values)
    return found >= {2, 3, 4, 5} and bool(found & {1, 6})


def _conquests(r: Record) -> dict[str, int]:
    """The territories taken from rivals, with the place of each taking among the deeds."""
    lost = {deed.what for deed in r.deeds if deed.kind == "lost" and deed.seat != r.seat}
    return {
        deed.what: index
        for index, deed in enumerate(r.deeds)
        if (deed.kind, deed.seat) == ("control", r.seat) and deed.what in lost
    }


def _uses_bonus(r: Record, deed: Deed, territory: str) -> bool:
    docked, is_dock = r.board.tally.docked, deed.kind == "docked"
    uses = {
        "asimov": is_dock and deed.what == HUB and docked.get(HUB, 0) > 1,
        "bradbury": is_dock and deed.what == CONSTRUCTOR,
        "burroughs": (deed.kind, deed.what) == ("ship", RELIC),
        "heinlein": deed.kind == "traded",
        "herbert": is_dock and deed.what == SHIPYARD,
        "lem": is_dock and deed.what == SOLAR,
        "pohl": deed.kind == "used" and deed.amount > 0,
        "van-vogt": is_dock and deed.what == MINE and docked.get(MINE) == deed.amount,
        MOON: deed.kind == "untowed",
    }
    return uses[territory] and planet.has_bonus(r.at, r.seat, territory)


def _usurps(r: Record) -> bool:
    return any(
        deed.seat == r.seat and _uses_bonus(r, deed, territory)
        for territory, taken in _conquests(r).items()
        for deed in r.deeds[max(taken, r.older) :]
    )


def _shares_gain(r: Record) -> bool:
    if not any(deed.kind == "moved" for deed in r.deeds[r.older :]):
        return False
    pairs = zip(planet.scores(r.at), r.board.tally.last_scores, strict=False)
    gainers = [seat for seat, (now, before) in enumerate(pairs) if now > before]
    return r.seat in gainers and len(gainers) > 1


def _comes_back(r: Record) -> bool:
    before, now = list(r.board.tally.first_scores), planet.scores(r.at)
    return bool(before) and before.pop(r.seat) < min(before) and now.pop(r.seat) > max(now)


def _unique_tech(r: Record) -> int:
    held = Counter(card for player in r.board.players for card in player.tech)
    return sum(held[card] == 1 for card in r.board.players[r.seat].tech)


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


Condition = Callable[[Record], object]

DURING: dict[str, Condition] = {
    "convoy": lambda r: _has_five_in_sequence(r.roll),
    "land-rush": lambda r: len(r.did("landed")) >= 3,
    "squadron": lambda r: any(r.roll.count(value) >= 4 for value in r.roll),
    "mother-lode": lambda r: r.total("ore") >= 6,
    "collector": lambda r: _unique_tech(r) >= 4,
    "hermit": lambda r: any(
        planet.covers(r.board, "isolation", d.what) for d in r.did("landed", just=True)
    ),
    "mutiny": lambda r: any(deed.amount == r.seat for deed in r.did("bumped")),
    "sunburst": lambda r: r.total("fuel") >= 12,
    "fair-deal": _shares_gain,
    "usurper": _usurps,
    "fast-track": lambda r: r.total("advanced") >= 5,
    "shipwright": lambda r: len(r.did("ship")) >= 2,
    "exact-change": lambda r: (
        r.did("docked", ARTIFACT) and (len(r.docked(ARTIFACT)), sum(r.docked(ARTIFACT))) == (4, 8)
    ),
    "eclipse": lambda r: r.did("docked", SOLAR, just=True) and r.is_full(SOLAR),
    "pioneer": lambda r: r.total("moved"),
    "schemer": lambda r: r.total("drew") >= 4,
    "grand-tour": lambda r: len({deed.what for deed in r.did("docked")} - BELT.keys()) >= 5,
    "monopoly": lambda r: (
        r.did("docked", MINE) and len(r.docked(MINE)) >= r.at.rules.facilities[MINE].docks
    ),
    "relay": lambda r: r.did("launched") and r.board.players[r.seat].circle,
    "low-orbit": lambda r: len(r.roll) >= 5 and sum(r.roll) <= 10,
    "flagship": lambda r: r.did("first-sixth"),
    "gunner": lambda r: r.did("discarded", "plasma-cannon"),
    "field-work": lambda r: len({deed.what for deed in r.did("field") if deed.amount}) >= 2,
    # Only `block` scores it.
    "ambush": lambda r: False,
    "underdog": lambda r: (
        r.at.rules.colonies - r.board.players[r.seat].colonies >= 3 and not r.controlled
    ),
    "vandal": lambda r: r.did("stole-double"),
    "martyr": lambda r: r.raided_running and r.did("raided"),
    "armada": lambda r: r.total("rolled") >= 7,
    "comeback": _comes_back,
    "pirate-king": lambda r: (
        len({deed.amount for deed in r.did("stole")}) == len(r.board.players) - 1
    ),
    "inventor": lambda r: len(r.did("tech")) >= 2,
    "conqueror": lambda r: len(_conquests(r)) >= 2,
    "gatekeeper": lambda r: (
        not r.did("scholars", just=True)
        and any(not d.amount for d in r.did("field", "repulsor", just=True))
    ),
    "dead-zone": lambda r: (
        r.did("drove", just=True) and planet.covers(r.board, "isolation", r.board.rev)
    ),
    "roadblock": lambda r: (
        r.did("field", "repulsor", just=True)
        and r.board.rev
        and planet.covers(r.board, "repulsor", r.board.rev)
    ),
    "eviction": lambda r: (
        r.did("pushed", "ion-fluctuator", just=True) and r.did("control", just=True)
    ),
    "boarding-party": lambda r: r.did("hijacked", ARTIFACT),
    "scrapper": lambda r: (
        r.did("used", "shipbreaker-drone") or r.did("discarded", "shipbreaker-drone")
    ),
    "foresight": lambda r: any(
        (d.kind, d.what, d.amount) == ("stole", "oracle-engine", r.seat) for d in r.deeds
    ),
    "last-voyage": lambda r: r.did("terraformed", RELIC),
    "ore-train": lambda r: (
        r.docked(MINE) and _has_five_in_sequence(s.value for s in fleet.ships_at(r.board, MINE))
    ),
    "refit": lambda r: r.did("used", "shipfitter-drone"),
    "prospector": lambda r: len(r.did("asteroid")) >= 2,
    "claim-jumper": lambda r: r.did("stole-towed"),
    "junk-dealer": lambda r: {"cargo-salvage", "orbital-debris"} <= r.cards,
}
# These can be met in a rival's turn too.
AT_ANY_TIME = ("collector", "underdog", "martyr", "foresight", "ore-train", "junk-dealer")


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
