"""Both halves of every agenda, and their secrecy."""

import pytest

from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.catalogue import AGENDAS, NAMES
from gameengine.games.alien_frontiers.expansions.agendas import in_play
from tests.support.alien_frontiers import ADA, BEN, Expanded
from tests.support.playing import Play

RULE = "Option: Agendas"
FIVE, SIX = (1, 1, 1, 1, 1), (2, 2, 2, 2, 2, 2)
BEN_RAIDS = "...; ben: dock 1 2 3 raiders; ben: raid for ore"


def at(*roll, prepare=lambda game: game, **given):
    return lambda agenda: prepare(
        Expanded(*roll or (1, 2, 3), agendas=[agenda], **{"fuel": 9, "ore": 9} | given)
    )


def ben_rolls_a_run(game):
    return game.load("ships", 1, 2, 3)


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


@pytest.mark.rule("Option: Adding Agendas")
def test_everyone_is_dealt_two_of_the_agendas_that_the_game_can_meet():
    game = Play(GAME, 6, {"expansions": "agendas"})
    assert len(in_play(game.match.view(None))) == 27
    assert [len(secrets.agendas) for secrets in game.state.private] == [2] * 6
    assert "Convoy" in game.chairs[3].do("agendas").text


@pytest.mark.rule("Orbital Market", RULE)
def test_a_pair_trades_or_draws_and_only_face_down_agendas_are_shed():
    Expanded(1, 1, 2, fuel=2).play("!draw agendas; dock 1 1 market; trade; !draw agendas")
    game = Expanded(1, 1, 2, fuel=2, agendas=["hermit", "relay"], tech=["multiverse-window"])
    game.play("discard window on hermit; dock 1 1 market; draw agendas; !shed hermit; shed relay")
    assert game.play("!trade; !draw agendas").secret() == ["convoy", "land-rush"]


@pytest.mark.rule(RULE)
def test_end_reveals_a_met_agenda_unless_it_is_hidden():
    assert Expanded(1, 2, 3, agendas=["monopoly"]).play("dock 1 2 3 mine; end").scores() == [1, 0]
    game = Expanded(1, 2, 3, agendas=["monopoly"]).play("hide monopoly; dock 1 2 3 mine; round")
    assert game.play("!reveal monopoly").scores() == [0, 0]


@pytest.mark.rule(RULE)
def test_a_blocked_raid_takes_nothing_and_stops_the_raiders_lines():
    game = Expanded(1, 2, 3).give(BEN, ore=4).deal(BEN, "ambush").play("ben: when raided: block")
    assert "Ben blocked your raid" in game.ada.send("dock 1 2 3 raiders\nraid for ore\nend").text
    assert (game.goods(), game.at("raiders"), game.active) == ((0, 0), [1, 2, 3], ADA)


@pytest.mark.rule("End of Game and Scoring")
def test_revealed_agendas_break_a_tie_before_tech():
    game = Expanded(2, 2, 2, ore=3, agendas=["convoy"]).put(ADA, colonies=1)
    game.settle("lem", 0, 2).give(BEN, tech=["booster-pod"]).play("dock 2 2 2 constructor on pohl")
    assert (game.match.result().scores, game.match.result().ranks) == ([3, 3], [1, 2])


@pytest.mark.parametrize("standing", ["when raided: ask", "when raided: pass", "hide"])
def test_no_pause_report_refusal_or_picture_tells_which_agenda_a_rival_holds(standing):
    def seen_by_ada(agenda):
        game = Expanded(1, 2, 3).give(BEN, ore=4).deal(BEN, agenda)
        if standing == "hide":
            game.state.private[BEN].agendas[0].kept = True
        else:
            game.ben.do(standing)
        lines = (
            "reveal ambush",
            "hide relay",
            "dock 1 2 3 raiders\nraid for ore\ncheck",
            "dock 1 2 3 raiders\nraid for ore",
        )
        told = [game.ada.send(text).text for text in lines]
        pictures = game.rules.pictures(game.ada.view(), game.table.names)
        return told, game.match.pending(), game.ada.report(), pictures, game.public

    assert seen_by_ada("ambush") == seen_by_ada("relay")
