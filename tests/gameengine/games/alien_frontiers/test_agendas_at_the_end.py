"""The end-game half of every agenda."""

import pytest

from gameengine.games.alien_frontiers.catalogue import AGENDAS
from tests.support.alien_frontiers import ADA, BEN, Expanded

RULE = "Option: Agendas"


def holding(*cards):
    return lambda g: g.put(ADA, tech=list(cards[:-1])), lambda g: g.put(ADA, tech=list(cards))


def landed(territory, short, enough):
    return lambda g: g.put(colonies=g.public.colonies | {territory: list(short)}), lambda g: g.put(
        colonies=g.public.colonies | {territory: list(enough)}
    )


def both(shared, pair):
    return [lambda g, step=step: step(shared(g)) for step in pair]


CONTROL = {
    "convoy": "pohl",
    "land-rush": "herbert",
    "squadron": "van-vogt",
    "collector": "asimov",
    "hermit": "bradbury",
    "fair-deal": "burroughs",
    "usurper": "heinlein",
    "fast-track": "lem",
    "prospector": "blish",
}
ABSENT = {
    "shipwright": "van-vogt",
    "exact-change": "pohl",
    "eclipse": "heinlein",
    "grand-tour": "burroughs",
    "monopoly": "herbert",
    "relay": "asimov",
    "low-orbit": "bradbury",
    "gatekeeper": "lem",
}
FIELDS = dict.fromkeys(("isolation", "positron", "repulsor"), "lem")


def nothing(game):
    return game


# A position that falls just short, and one that meets the agenda. Ada's last colony then joins one
# of hers on Lem Badlands, or on Pohl Foothills if the agenda is about Lem.
AT_THE_END = {
    **{agenda: landed(territory, (1, 1), (2, 1)) for agenda, territory in CONTROL.items()},
    **{agenda: landed(territory, (1, 2), (0, 2)) for agenda, territory in ABSENT.items()},
    "mother-lode": landed("asimov", (2, 0), (1, 0)),
    "mutiny": landed("asimov", (3, 2), (4, 3)),
    "sunburst": both(
        lambda g: g.put(fields=dict.fromkeys(FIELDS, "asimov")), landed("asimov", (1, 1), (1, 0))
    ),
    "pioneer": landed("asimov", (2, 1), (2, 0)),
    "schemer": (lambda g: g.deal(ADA, "convoy"), lambda g: g.deal(ADA, "relay")),
    "flagship": both(lambda g: g.settle("herbert", 1), landed("pohl", (0, 4), (0, 3))),
    "gunner": both(
        lambda g: g.put(fields={"repulsor": "asimov"}), landed("asimov", (2, 0), (1, 3))
    ),
    "field-work": holding("booster-pod")[::-1],
    "ambush": holding("data-crystal", "holographic-decoy"),
    "underdog": landed("asimov", (1, 1), (2, 1)),
    "vandal": (
        lambda g: g.park(ADA, "raiders", 1, 2, berth=0),
        lambda g: g.park(ADA, "raiders", 1, 2, 3, berth=0),
    ),
    "martyr": landed("asimov", (3, 0), (4, 0)),
    "armada": holding("resource-cache", "oscillation-capacitor"),
    "comeback": holding("booster-pod", "experimental-ftl-drive"),
    "pirate-king": holding("polarity-device", "multiverse-window"),
    "inventor": holding("stasis-beam", "solar-harvester"),
    "conqueror": holding("plasma-cannon", "electrofabricator"),
    "dead-zone": (lambda g: g.put(rev="pohl"), lambda g: g.put(rev="lem")),
    "roadblock": (
        lambda g: g.put(rev="burroughs").settle("burroughs", 0, 1).add_ship(BEN, kind="relic"),
        lambda g: g.put(rev="burroughs"),
    ),
    "eviction": landed("asimov", (1, 1), (1, 0)),
    "boarding-party": (
        lambda g: g.add_ship(BEN, "bay", 0, "brethren"),
        lambda g: g.add_ship(BEN, "solar", 0, "brethren"),
    ),
    "scrapper": both(
        lambda g: g.put(ADA, tech=["shipbreaker-drone"]), (nothing, lambda g: g.add_ship(ADA))
    ),
    "foresight": holding("oracle-engine"),
    "last-voyage": both(
        lambda g: g.settle("burroughs", 1).add_ship(ADA, kind="relic"), holding("magnetic-lockdown")
    ),
    "ore-train": both(lambda g: g.settle("van-vogt", 1), holding("nano-recycler")),
    "refit": (lambda g: g.put(fields={"positron": "pohl"}), nothing),
    "claim-jumper": both(
        lambda g: g.put(ADA, asteroids=["belter-pilot"]),
        (nothing, lambda g: g.put(ADA, asteroids=["belter-pilot", "system-pilot"])),
    ),
    "junk-dealer": (
        lambda g: g.put(ADA, asteroids=["alien-beacon"]),
        lambda g: g.put(ADA, asteroids=["alien-beacon", "alien-satellite"]),
    ),
}


@pytest.mark.rule(RULE, "End of Game and Scoring")
@pytest.mark.parametrize("agenda", AT_THE_END)
def test_end_game_half(agenda):
    home = "pohl" if "Lem" in AGENDAS[agenda].discard else "lem"
    for is_met, prepare in enumerate(AT_THE_END[agenda]):
        game = Expanded(2, 2, 2, ore=3, agendas=[agenda]).settle(home, 1)
        prepare(game).put(ADA, colonies=1).public.tally.first_scores = []
        game.play(f"dock 2 2 2 constructor on {home}")
        assert game.public.over
        assert game.scored().count(agenda) == is_met
