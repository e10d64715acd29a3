"""The in-game half of every agenda."""

import pytest

from gameengine.games.alien_frontiers.catalogue import NAMES
from tests.support.alien_frontiers import ADA, BEN, Expanded

RULE = "Option: Agendas"
FIVE, SIX = (1, 1, 1, 1, 1), (2, 2, 2, 2, 2, 2)
BEN_RAIDS = "...; ben: dock 1 2 3 raiders; ben: raid for ore"


def ben_rolls_a_run(game):
    return game.load("ships", 1, 2, 3)


def at(*roll, prepare=lambda game: game, **given):
    return lambda agenda: prepare(
        Expanded(*roll or (1, 2, 3), agendas=[agenda], **{"fuel": 9, "ore": 9} | given)
    )


# A position, orders that fall just short, and orders that then meet the agenda.
DURING = {
    "convoy": (at(*FIVE), "round 1 2 3 4 6", "round 2 3 4 5 6"),
    "land-rush": (
        at(*SIX, prepare=lambda g: g.put(ADA, circle=7), players=3),
        "dock 2 2 2 constructor on lem; dock 2 2 2 constructor on lem",
        "launch to lem",
    ),
    "squadron": (at(*FIVE), "round 1 1 1 2 2", "round 2 2 2 2 1"),
    "mother-lode": (
        at(tech=["electrofabricator"]),
        "discard electrofabricator; dock 1 2 mine",
        "dock 3 mine",
    ),
    "collector": (
        at(4, 4, 4, tech=["booster-pod", "data-crystal", "plasma-cannon"]),
        "dock 4 4 artifact",
        "claim alien city",
    ),
    "hermit": (
        at(*SIX, players=3, prepare=lambda g: g.put(fields={"isolation": "lem"})),
        "dock 2 2 2 constructor on pohl",
        "dock 2 2 2 constructor on lem",
    ),
    "mutiny": (at(1, 2, 3, 4, 5, 6), "dock 1 2 3 raiders", "dock 4 5 6 raiders"),
    "sunburst": (at(6, 6, 6, 4, 1), "dock 6 6 6 4 solar", "dock 1 solar"),
    "fair-deal": (
        at(tech=["orbital-teleporter"], prepare=lambda g: g.settle("lem", 1, 1)),
        "dock 1 hub",
        "discard teleporter on lem to pohl",
    ),
    "usurper": (
        at(tech=["polarity-device"], prepare=lambda g: g.settle("lem", 0, 1).settle("pohl", 1)),
        "discard polarity on pohl and ben at lem; dock 1 hub",
        "dock 2 solar",
    ),
    "fast-track": (at(asteroids=["ships-lifeboat"]), "discard lifeboat; dock 1 hub", "dock 2 hub"),
    "shipwright": (
        at(1, 1, 3, asteroids=["damaged-ship"]),
        "dock 1 1 shipyard",
        "discard damaged ship",
    ),
    "exact-change": (at(1, 2, 2, 3), "dock 1 2 2 artifact", "dock 3 artifact"),
    "eclipse": (
        at(prepare=lambda g: g.park(BEN, "solar", 1, 1, 1, 1, 1)),
        "dock 1 solar",
        "dock 2 solar",
    ),
    "pioneer": (
        at(
            tech=["orbital-teleporter", "scout-drone"],
            faction="dark-space",
            prepare=lambda g: g.settle("lem", 2).settle("pohl", 0, 1),
        ),
        "discard teleporter on lem to pohl",
        "discard scout on lem to asimov",
    ),
    "schemer": (
        at(1, 1, 2, 2, players=4),
        "dock 1 1 market; draw agendas",
        "dock 2 2 market; draw agendas; shed; shed",
    ),
    "grand-tour": (
        at(1, 1, 2, 3, 4, 5),
        "dock 1 1 market; dock 2 solar; dock 3 mine; dock 4 hub",
        "dock 5 artifact",
    ),
    "monopoly": (at(), "dock 1 2 mine", "dock 3 mine"),
    "relay": (at(prepare=lambda g: g.put(ADA, circle=7)), "launch to lem", "dock 1 hub"),
    "low-orbit": (at(*FIVE), "round 2 2 2 2 3", "round 2 2 2 2 2"),
    "flagship": (at(1, 1, 2, 2, players=3), "dock 1 1 shipyard", "dock 2 2 shipyard"),
    "gunner": (
        at(tech=["plasma-cannon"], prepare=lambda g: g.add_ship(BEN)),
        "dock 1 hub",
        "discard plasma cannon on ben",
    ),
    "field-work": (
        at(
            tech=["booster-pod"],
            faction="proxima",
            prepare=lambda g: g.put(fields={"positron": "lem", "isolation": "lem"}),
        ),
        "remove positron",
        "discard booster on isolation",
    ),
    "ambush": (at(prepare=ben_rolls_a_run), "...; ben: dock 1 2 3 raiders", "ben: raid for ore"),
    "underdog": (
        at(2, 2, 2, prepare=lambda g: g.settle("lem", 2, 3)),
        "status",
        "dock 2 2 2 constructor on lem",
    ),
    "vandal": (
        at(tech=["booster-pod"], prepare=lambda g: g.give(BEN, tech=["booster-pod"])),
        "dock 1 2 3 raiders",
        "raid booster from ben",
    ),
    "martyr": (
        at(players=3, prepare=lambda g: g.load("ships", 1, 2, 3, 2, 3, 4)),
        BEN_RAIDS + "; end",
        "cleo: dock 2 3 4 raiders; raid ada for fuel; end",
    ),
    "armada": (
        at(*SIX, ore=1, prepare=lambda g: g.settle("burroughs", 1)),
        "round",
        "buy relic; round",
    ),
    "comeback": (
        at(*SIX, players=3, prepare=lambda g: g.settle("lem", 0, 1).settle("pohl", 0, 0, 1)),
        "dock 2 2 2 constructor on asimov",
        "dock 2 2 2 constructor on herbert",
    ),
    "pirate-king": (
        at(1, 2, 3, 4, 5, 6, players=3, prepare=lambda g: g.give(BEN, 4).give(2, 4)),
        "dock 1 2 3 raiders; raid 4 fuel from ben",
        "dock 4 5 6 raiders; raid 4 fuel from cleo",
    ),
    "inventor": (
        at(4, 4, 4, 4),
        "dock 4 4 artifact; claim alien city",
        "dock 4 4 artifact; claim stasis beam",
    ),
    "conqueror": (
        at(
            2,
            2,
            2,
            1,
            tech=["polarity-device", "chameleon-cloak"],
            faction="dark-space",
            prepare=lambda g: (
                g.settle("lem", 0, 1).settle("pohl", 0, 1).settle("asimov", 1).settle("herbert", 1)
            ),
        ),
        "discard polarity on asimov and ben at lem",
        "discard cloak on pohl and herbert",
    ),
    "gatekeeper": (
        at(tech=["gravity-manipulator"], faction="proxima", ore=0),
        "place repulsor on lem; round; remove repulsor",
        "discard gravity on lem",
    ),
    "dead-zone": (
        at(faction="xeno", prepare=lambda g: g.put(fields={"isolation": "lem"})),
        "drive to herbert",
        "dock 1 xeno; drive to lem",
    ),
    "roadblock": (
        at(faction="xeno", tech=["gravity-manipulator"]),
        "drive to lem",
        "discard gravity on lem",
    ),
    "eviction": (
        at(tech=["ion-fluctuator"], prepare=lambda g: g.settle("lem", 1, 1)),
        "dock 1 hub",
        "use ion on ben at lem to herbert",
    ),
    "boarding-party": (
        at(faction="brethren", prepare=lambda g: g.load("brethren die", 1).load("ships", 1, 1, 1)),
        "...; ben: dock 1 artifact; ...",
        "ada: hijack ben at artifact",
    ),
    "scrapper": (at(*FIVE, tech=["shipbreaker-drone"]), "dock 1 hub", "use shipbreaker on 1"),
    "foresight": (
        at(tech=["oracle-engine"], prepare=ben_rolls_a_run),
        "...; ben: dock 1 2 3 raiders",
        "ben: raid oracle from ada; end",
    ),
    "last-voyage": (
        at(prepare=lambda g: g.settle("burroughs", 1).add_ship(ADA, "unplaced", 6, "relic")),
        "dock 1 hub",
        "dock relic terraforming on lem",
    ),
    "ore-train": (
        at(4, 5, 6, players=4, prepare=lambda g: g.park(BEN, "mine", 1, 2, 3)),
        "dock 4 mine",
        "dock 5 mine",
    ),
    "refit": (
        at(1, 1, 2, 2, players=3, tech=["shipfitter-drone"]),
        "dock 1 1 shipyard",
        "use shipfitter on 2 2",
    ),
    "prospector": (at(), "dock 1 belt 1", "dock 2 belt 3"),
    "claim-jumper": (
        at(
            1,
            2,
            3,
            4,
            5,
            6,
            prepare=lambda g: g.put(BEN, towed=["iron-asteroid"], asteroids=["damaged-ship"]),
        ),
        "dock 1 2 3 raiders; raid damaged ship from ben",
        "dock 4 5 6 raiders; raid iron from ben",
    ),
    "junk-dealer": (
        at(belt=["cargo-salvage", "", "orbital-debris", ""]),
        "dock 1 belt 1",
        "dock 2 belt 3",
    ),
}


@pytest.mark.rule(RULE)
@pytest.mark.parametrize("agenda", DURING)
def test_in_game_half(agenda):
    position, almost, enough = DURING[agenda]
    game, reveal = position(agenda), f"reveal {NAMES[agenda]}"
    game.public.tally.first_scores = game.scores()
    game.play(almost)
    assert not game.scored()
    assert not game.ada.send(reveal).accepted
    game.play(enough)
    if not game.scored():
        assert f"You can `{reveal.lower()}`" in game.ada.report()
        game.ada.do(reveal)
    assert game.scored() == [agenda]
