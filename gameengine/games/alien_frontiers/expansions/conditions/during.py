"""When each agenda's in-game half is met."""

from collections import Counter
from collections.abc import Iterable

from gameengine.games.alien_frontiers.catalogue import (
    ARTIFACT,
    BELT,
    CONSTRUCTOR,
    HUB,
    MINE,
    MOON,
    RELIC,
    SHIPYARD,
    SOLAR,
)
from gameengine.games.alien_frontiers.expansions.conditions.record import Condition, Record
from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.state import Deed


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
