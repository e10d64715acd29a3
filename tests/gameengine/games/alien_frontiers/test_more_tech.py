"""Both powers of every tech card of the expansions. Ada holds the card that a case names."""

import pytest

from tests.support.alien_frontiers import ADA, BEN, CLEO, case, id_of

FIVE, SIX = (1, 2, 3, 4, 5), (1, 2, 3, 4, 5, 6)
STEAL = "ada: ...; ben: dock 1 2 3 raiders; ben: raid {} from ada"


def ben_can_raid(game):
    return game.load("ships", 1, 2, 3)


CASES = [
    case(
        "Gravitron Shunt",
        "use shunt on ben at lem",
        lambda g: (g.scores(), g.me.fuel) == ([0, 1], 2),
        lambda g: g.settle("lem", 0, 1),
    ),
    case(
        "Alien Sarcophagus",
        "status",
        lambda g: g.scores() == [2, 0],
        tech=["alien-sarcophagus", "alien-monument"],
    ),
    case(
        "Alien Sarcophagus",
        "!discard alien sarcophagus; when roll: discard alien sarcophagus; round 1 2 3 4; "
        "dock relic solar",
        lambda g: g.scores() == [0, 0] and g.has_relic() and not g.play("...").has_relic(),
    ),
    case(
        "Astrogation Servo",
        "use servo on ben; dock 1 2 3 solar; !dock 6 terraforming; dock 6 mine; end",
        lambda g: g.me.ore == 4 and len(g.hand()) == g.fleet(BEN) == 3,
        lambda g: g.load("ships", 6),
    ),
    case(
        "Astrogation Servo",
        "discard servo on mine",
        lambda g: g.at("mine") == [],
        lambda g: g.park(BEN, "mine", 4, 5),
    ),
    case(
        "Auto Pilot AI",
        "use auto pilot on 1; dock 2 3 hub; round 4 4",
        lambda g: (g.hand(), g.goods()) == ([4, 4], (5, 4)),
    ),
    case(
        "Auto Pilot AI",
        "when income: take fuel; use auto pilot on 1; dock 2 3 hub; round 4 4; discard auto pilot",
        lambda g: g.goods() == (7, 3) and g.at("bay", ADA) == [1],
    ),
    case(
        "Auto Pilot AI",
        "use auto pilot on 1; " + STEAL.format("auto pilot"),
        lambda g: g.at("bay", ADA) == [1],
        ben_can_raid,
    ),
    case(
        "Bio-Integration Circuit",
        "when roll: discard bio integration circuit; dock 6 terraforming on lem; round 1 1 1 1",
        lambda g: g.hand() == [1] * 4 and not g.tech(),
        roll=(1, 2, 3, 6),
    ),
    case(
        "Chameleon Cloak",
        "!use cloak on 2 at mine; use cloak on 3 at mine",
        lambda g: (g.goods(), g.at("mine", ADA), g.at("mine", BEN)) == ((3, 4), [3], [5]),
        lambda g: g.park(BEN, "mine", 3, 5),
    ),
    case(
        "Chameleon Cloak",
        "use cloak on 2 2 at shipyard",
        lambda g: (g.goods(), g.fleet()) == ((2, 2), 4),
        lambda g: g.park(BEN, "shipyard", 2, 2, berth=0),
        roll=(2, 2, 3),
    ),
    case(
        "Chameleon Cloak",
        "!discard cloak on lem and asimov; discard cloak on lem and pohl",
        lambda g: (g.on("lem"), g.on("pohl")) == ([0, 1], [2, 1]),
        lambda g: g.settle("lem", 2, 1).settle("pohl", 0, 1).put(fields={"repulsor": "asimov"}),
    ),
    case(
        "Chrono-Spike",
        "use chrono spike on 1; !use chrono spike on 2",
        lambda g: (g.hand(), g.me.fuel) == ([2, 3, 6], 5),
        lambda g: g.load("ships", 6),
    ),
    case(
        "Chrono-Spike",
        "dock 1 2 solar; !discard chrono spike on 1; dock 3 hub; "
        "discard chrono spike on 1 and 2; !dock 5 solar; dock 5 6 mine",
        lambda g: g.goods() == (7, 5),
        lambda g: g.load("ships", 5, 6),
    ),
    case(
        "Deflector Shield",
        "use plasma cannon at mine",
        lambda g: g.me.fuel == 1,
        lambda g: g.give(BEN, tech=["deflector-shield"]).park(BEN, "mine", 4, 5),
        tech=["plasma-cannon"],
    ),
    case(
        "Deflector Shield",
        "!discard deflector isolation on lem; !discard deflector positron on pohl; "
        "discard deflector positron on lem",
        lambda g: g.scores() == [3, 0],
        lambda g: g.settle("lem", 1),
    ),
    case(
        "Electrofabricator",
        "use electrofabricator; !use electrofabricator",
        lambda g: g.goods() == (3, 4),
    ),
    case("Electrofabricator", "discard electrofabricator", lambda g: g.goods() == (5, 6)),
    case(
        "Experimental FTL Drive",
        "use ftl on 1 to 6",
        lambda g: (
            (g.hand(), g.me.fuel, g.public.cargo)
            == ([2, 3, 6], 4, {"experimental-ftl-drive": (1, 0)})
        ),
        lambda g: g.settle("pohl", 1),
    ),
    case(
        "Experimental FTL Drive",
        "use ftl on 1 to 6; round 1 1 1; use ftl on 1 to 2; round 1 1 1; use ftl on 1 to 2; ...",
        lambda g: g.tech() == [] and not g.public.cargo,
    ),
    case(
        "Field Amplifier",
        "!use amplifier positron to pohl; use amplifier positron to heinlein",
        lambda g: g.scores() == [6, 0] and g.me.fuel == 2,
        lambda g: g.settle("lem", 1).settle("heinlein", 1).put(fields={"positron": "lem"}),
    ),
    case(
        "Field Amplifier",
        STEAL.format("amplifier"),
        lambda g: (g.public.fields, g.public.straddles) == ({"positron": "lem"}, {}),
        lambda g: ben_can_raid(g).put(
            fields={"positron": "lem"}, straddles={"positron": "heinlein"}
        ),
    ),
    case(
        "Field Amplifier",
        "when straddle: shrink across; " + STEAL.format("amplifier"),
        lambda g: g.public.fields == {"positron": "heinlein"},
        lambda g: ben_can_raid(g).put(
            fields={"positron": "lem"}, straddles={"positron": "heinlein"}
        ),
    ),
    case(
        "Field Amplifier",
        "when straddle: shrink; discard amplifier on lem",
        lambda g: set(g.public.fields.values()) == {"lem"} and not g.public.frames,
        lambda g: g.settle("lem", 1).put(
            fields={"positron": "pohl", "repulsor": "asimov"}, straddles={"positron": "heinlein"}
        ),
    ),
    *(
        case(
            "Field Propagator",
            "!use propagator on pohl; use propagator on lem",
            lambda g, field=field: (g.public.fields, g.me.fuel) == ({field: "lem"}, 2),
            lambda g, die=die: g.settle("lem", 1).load("field", die),
        )
        for die, field in ((3, "repulsor"), (4, "positron"), (5, "positron"), (6, "isolation"))
    ),
    case(
        "Field Propagator",
        "!discard propagator repulsor to lem; discard propagator positron to lem",
        lambda g: g.public.fields == {"positron": "lem"},
        lambda g: g.put(fields={"positron": "pohl"}),
    ),
    case(
        "Fleet Interlink",
        "use interlink",
        lambda g: (g.hand(), g.me.fuel) == ([1, 2, 4], 2),
        roll=(1, 3, 6),
    ),
    case(
        "Fleet Interlink",
        "!discard interlink positron on lem; discard interlink isolation on lem",
        lambda g: g.public.fields["isolation"] == "lem",
        lambda g: g.settle("lem", 1).put(fields={"positron": "pohl"}),
    ),
    case(
        "Gravitron Shunt",
        "use shunt on ben at lem; ...; ben: reland pohl",
        lambda g: g.scores() == [0, 2] and g.on("pohl") == [0, 1] and g.goods(BEN) == (0, 0),
        lambda g: g.settle("lem", 0, 1).give(BEN, fuel=2),
    ),
    case(
        "Gravitron Shunt",
        "use shunt on lem; " + STEAL.format("shunt") + "; resettle asimov",
        lambda g: g.on("asimov") == [1, 0] and g.public.lifted is None,
        lambda g: ben_can_raid(g).settle("lem", 1),
    ),
    case(
        "Infiltration AI",
        "when roll of infiltration: use infiltration ai; round 1 2 3 4",
        lambda g: (g.hand(), g.me.fuel, g.fleet()) == ([1, 2, 3, 4], 3, 3),
    ),
    case(
        "Infiltration AI",
        "when roll: discard infiltration ai; round 1 2 3 4 5",
        lambda g: (len(g.hand()), g.me.fuel) == (5, 5),
    ),
    case(
        "Infinity Mirror",
        "when roll: ask; round 4; use infinity mirror",
        lambda g: (g.hand(), g.me.fuel) == ([4, 4, 4], 1),
    ),
    case(
        "Infinity Mirror",
        "when roll: ask; round 4 5 6; roll",
        lambda g: (g.hand(), g.me.fuel) == ([4, 5, 6], 5),
    ),
    case(
        "Infinity Mirror",
        "discard mirror; dock 1 mine",
        lambda g: g.at("mine") == [1, 1] and g.hand() == [2, 3],
        lambda g: g.park(BEN, "mine", 6),
    ),
    case(
        "Ion Fluctuator",
        "!use ion on ben at lem to pohl; use ion on ben at lem to heinlein",
        lambda g: (g.on("lem"), g.me.fuel) == ([1, 0], 2),
        lambda g: g.settle("lem", 1, 1),
    ),
    case(
        "Ion Fluctuator",
        "discard ion on lem",
        lambda g: g.on("lem") == [1, 0] and g.scores() == [2, 4],
        lambda g: g.settle("lem", 1, 2),
    ),
    case(
        "Ion Fluctuator",
        "ben: when flee: ask; ada: discard ion on lem; ben: !resettle pohl; resettle herbert",
        lambda g: g.on("herbert") == [0, 1] and g.ada.decisions() == ["turn"],
        lambda g: g.settle("lem", 1, 1),
    ),
    case(
        "Lunar Tunneler", "!use tunneler; dock 1 mine; use tunneler", lambda g: g.goods() == (4, 5)
    ),
    case(
        "Lunar Tunneler",
        "discard tunneler; dock 1 mine",
        lambda g: g.at("mine") == [1],
        lambda g: g.park(BEN, "mine", 6),
    ),
    case(
        "Magnetic Lockdown",
        "use lockdown; ...; ben: !discard teleporter on ada at lem to pohl; ...",
        lambda g: not g.public.cargo and g.on("lem") == [1, 0],
        lambda g: g.settle("lem", 1).give(BEN, tech=["orbital-teleporter"]),
    ),
    case(
        "Magnetic Lockdown",
        "discard lockdown on lem and asimov to pohl",
        lambda g: g.on("pohl") == [2, 0],
        lambda g: g.settle("lem", 1).settle("asimov", 1),
    ),
    *(
        case(
            card,
            f"!use {card} for 4 ore; dock 1 2 3 raiders; !use {card} for 5 ore; "
            f"use {card} for 1 fuel 3 ore",
            lambda g: g.goods() == (6, 6),
        )
        for card in ("Matter Extractor", "Space Crane")
    ),
    *(
        case(
            card,
            f"dock 1 2 3 raiders; use {card} for alien city",
            lambda g: g.scores() == [1, 0] and len(g.public.display) == 3,
        )
        for card in ("Matter Extractor", "Space Crane")
    ),
    case(
        "Mind Control Helmet",
        "!use helmet on ben 6 to terraforming; use helmet on ben 3 to market with 3; trade",
        lambda g: g.goods() == (2, 4) and g.at("market", BEN) == [3],
        lambda g: g.park(BEN, "solar", 3, 6),
        fuel=8,
    ),
    case(
        "Multiverse Window",
        "dock 1 1 market; draw agendas",
        lambda g: len(g.secret()) == 4 and g.ada.decisions() == ["turn"],
        roll=(1, 1, 2),
        agendas=["hermit", "relay"],
    ),
    case(
        "Multiverse Window",
        "discard window on hermit",
        lambda g: g.scores() == [1, 0] and g.secret() == ["relay"],
        agendas=["hermit", "relay"],
    ),
    case(
        "Multiverse Window",
        STEAL.format("window"),
        lambda g: g.secret() == ["hermit", "relay", "gunner"],
        ben_can_raid,
        agendas=["hermit", "relay", "gunner", "vandal"],
    ),
    case("Nano-Recycler", "use nano", lambda g: g.goods() == (8, 2)),
    case("Nano-Recycler", "use nano", lambda g: g.goods() == (9, 2), lambda g: g.settle("pohl", 1)),
    case(
        "Nano-Recycler",
        "dock 1 hub; discard nano on 1",
        lambda g: (g.goods(), g.fleet()) == ((8, 6), 3),
        roll=(1, 2, 3, 4),
    ),
    case("Nano-Recycler", "!discard nano on 1", lambda g: g.fleet() == 3),
    case(
        "Neutrino Missile Salvo",
        "use salvo on 4",
        lambda g: (g.at("mine"), g.at("solar"), g.me.fuel) == ([5], [], 1),
        lambda g: g.park(BEN, "mine", 4, 5).park(BEN, "solar", 4),
    ),
    case(
        "Neutrino Missile Salvo",
        "discard salvo",
        lambda g: len(g.public.under) == 4 and all(g.public.belt),
    ),
    case(
        "Null-Time Vault",
        "!use vault on 4 fuel; use vault on 1 fuel 2 ore",
        lambda g: (
            g.goods() == (4, 1) and g.play("dock 1 2 3 hub; round; discard vault").goods() == (5, 3)
        ),
    ),
    case(
        "Null-Time Vault",
        "use vault on 3 ore; " + STEAL.format("vault") + "; discard vault",
        lambda g: g.goods(BEN) == (0, 3),
        ben_can_raid,
    ),
    case(
        "Oracle Engine",
        "when roll: use oracle; round 1 2 3 4 5",
        lambda g: (g.scores(), g.tech(), g.public.tally.discards) == ([2, 0], [], 0),
        roll=FIVE,
    ),
    case(
        "Oracle Engine",
        "when roll: use oracle once; round 1 1 3 4 5; ...",
        lambda g: (g.scores(), g.tech(), g.public.foretold) == ([0, 0], ["oracle-engine"], ""),
        roll=FIVE,
    ),
    case(
        "Oscillation Capacitor",
        "!use capacitor on booster; use booster on 1; use capacitor on booster; "
        "use booster on 2; !use booster on 2",
        lambda g: (g.hand(), g.me.fuel) == ([2, 3, 3], 3),
        tech=["oscillation-capacitor", "booster-pod"],
    ),
    case(
        "Oscillation Capacitor",
        "discard capacitor on ben alien monument",
        lambda g: g.scores() == [0, 0],
        lambda g: g.give(BEN, tech=["alien-monument"]),
    ),
    case(
        "Peta-Bit Processor",
        "discard electrofabricator; !discard crystal on lem; use processor; discard crystal on lem",
        lambda g: g.goods() == (1, 6),
        tech=["peta-bit-processor", "electrofabricator", "data-crystal"],
    ),
    case(
        "Peta-Bit Processor",
        "discard processor",
        lambda g: (
            "alien-city" in g.public.removed
            and "alien-city" not in g.public.discards + g.public.display
        ),
    ),
    case(
        "Pocket Universe",
        "use pocket on 2 3; dock 1 hub; end; when pocket: release; ...; dock 2 3 hub; end",
        lambda g: (g.me.circle, g.me.fuel, g.active) == (3, 3, CLEO),
        players=3,
    ),
    case("Pocket Universe", "use pocket on 2 3; round 4 5 6", lambda g: g.hand() == [4, 5, 6]),
    case(
        "Probability Focus",
        "when roll: use focus; round 1 2 2 2; round 2 2 2 2",
        lambda g: g.me.ore == 2 and not g.public.cargo,
        roll=(1, 1, 1, 1),
        ore=0,
    ),
    case(
        "Proximity Analyzer",
        "!dock 1 belt 1; use analyzer; dock 1 belt 1",
        lambda g: (g.me.towed, g.me.fuel) == (["heavy-metal-asteroid"], 3),
        belt=["heavy-metal-asteroid", "", "", ""],
    ),
    case(
        "Proximity Analyzer",
        "discard analyzer for belt 4",
        lambda g: (g.me.towed, g.me.fuel) == (["ships-lifeboat"], 2),
    ),
    case(
        "Resonating Beacon",
        "use resonating beacon",
        lambda g: "alien-city" in g.public.discards and g.me.fuel == 4,
    ),
    case(
        "Resonating Beacon",
        "discard resonating beacon; cycle; cycle; cycle; !cycle; !end; claim data crystal",
        lambda g: g.tech() == ["data-crystal"],
        lambda g: g.stack(*["booster-pod", "plasma-cannon", "resource-cache"] * 2, "data-crystal"),
    ),
    case(
        "Retrieval Webbing",
        "dock 1 2 3 hub; end; ben: dock 1 2 3 hub; end",
        lambda g: g.goods() == (7, 3),
        lambda g: ben_can_raid(g).give(BEN, fuel=10),
    ),
    case(
        "Retrieval Webbing",
        "discard webbing for ore except cleo",
        lambda g: g.goods() == (6, 4),
        lambda g: g.give(BEN, 1, 1, ["holographic-decoy"]).give(CLEO, 1, 1),
        players=3,
    ),
    case(
        "Ring Repeater",
        "!use repeater; when drift: use repeater; dock 1 2 3 hub; end",
        lambda g: g.public.belt[:2] == ["ships-lifeboat", "iron-asteroid"] and g.me.fuel == 4,
        lambda g: g.load("asteroid die", 1),
    ),
    case(
        "Ring Repeater",
        "discard repeater as 4 3 2 1",
        lambda g: g.public.belt[::3] == ["ships-lifeboat", "iron-asteroid"],
    ),
    case(
        "Scout Drone",
        "use scout on tech; arrange booster pod and data crystal and alien monument",
        lambda g: (
            g.state.hidden.tech[:3] == ["booster-pod", "data-crystal", "alien-monument"]
            and "Monument" not in g.ben.report()
        ),
        lambda g: g.stack("alien-monument", "data-crystal", "booster-pod"),
    ),
    case(
        "Scout Drone",
        "use scout on asteroids; pass",
        lambda g: g.me.fuel == 4 and not g.state.private[ADA].peek,
    ),
    case(
        "Scout Drone",
        "!discard scout on lem to pohl; discard scout on lem to blish",
        lambda g: g.on("blish") == [1, 0],
        lambda g: g.settle("lem", 1).settle("pohl", 0, 1),
    ),
    case(
        "Seismic Detonator",
        "!discard detonator on herbert; discard detonator on lem; !resettle herbert; "
        "resettle heinlein; resettle burroughs",
        lambda g: (
            (g.on("heinlein"), g.on("burroughs"), g.public.removed)
            == ([1, 0], [0, 1], ["seismic-detonator"])
        ),
        lambda g: g.settle("lem", 1, 1).settle("herbert", 1).put(fields={"repulsor": "herbert"}),
    ),
    case(
        "Seismic Detonator",
        "discard detonator on blish",
        lambda g: g.on("van-vogt") == [1, 1],
        lambda g: g.settle("blish", 1, 1),
    ),
    case(
        "Shipbreaker Drone",
        "use shipbreaker on 1",
        lambda g: (g.goods(), g.fleet()) == ((7, 5), 4),
        roll=FIVE,
    ),
    case(
        "Shipbreaker Drone",
        "discard shipbreaker on 1 2",
        lambda g: (g.goods(), g.fleet()) == ((10, 8), 4),
        roll=SIX,
    ),
    case("Shipbreaker Drone", "!use shipbreaker on 1", lambda g: g.fleet() == 4, roll=FIVE[:4]),
    case(
        "Shipfitter Drone",
        "use shipfitter on 2 2",
        lambda g: (g.goods(), g.fleet()) == ((4, 3), 6),
        roll=(2, 2, 3, 4, 5),
    ),
    case(
        "Shipfitter Drone",
        "!discard shipfitter; dock 2 2 shipyard; discard shipfitter",
        lambda g: g.hand() == [3, 6],
        lambda g: g.load("ships", 6),
        roll=(2, 2, 3),
    ),
    case(
        "Solar Harvester",
        "dock 1 solar; use harvester",
        lambda g: g.me.fuel == 8,
        lambda g: g.park(BEN, "solar", 4, 5),
    ),
    case(
        "Solar Harvester",
        "discard harvester",
        lambda g: (g.me.fuel, g.goods(BEN)) == (5, (0, 2)),
        lambda g: g.give(BEN, 4, 2),
    ),
    case(
        "Spacial Stabilizer",
        "when drift: use stabilizer; dock 1 2 3 hub; end",
        lambda g: (
            g.public.belt[0] == "iron-asteroid" and not g.public.tally.marks and g.me.fuel == 4
        ),
        lambda g: g.load("asteroid die", 1),
    ),
    case(
        "Spacial Stabilizer",
        "when raided: discard stabilizer; " + STEAL.format("alien beacon"),
        lambda g: (g.me.asteroids, g.tech()) == (["alien-beacon"], []),
        ben_can_raid,
        asteroids=["alien-beacon"],
    ),
    case(
        "Superconducting Grapple",
        "!use grapple on 1 at solar; !use grapple on 2 at mine; use grapple on 3 at mine",
        lambda g: g.goods() == (3, 4) and len(g.at("mine")) == 4,
        lambda g: g.park(BEN, "mine", 1, 2, 3),
    ),
    case(
        "Superconducting Grapple",
        "discard grapple on solar",
        lambda g: g.at("solar") == [],
        lambda g: g.park(BEN, "solar", 1, 2),
    ),
    case(
        "Tele-Operator",
        "!use tele operator on alien city; use tele operator on polarity; use polarity on 1; "
        "!use polarity on 2; !discard stasis beam on lem",
        lambda g: (g.hand(), g.me.fuel) == ([2, 3, 6], 2),
    ),
    case(
        "Tele-Operator",
        "discard tele operator for alien city",
        lambda g: g.tech() == ["alien-city"],
    ),
]


@pytest.mark.parametrize("example", CASES)
def test_card(example):
    example.run(tech=[id_of(example.rule)])
