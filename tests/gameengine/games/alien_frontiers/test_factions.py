"""The draft, and each faction's benefit and facility."""

import pytest

from gameengine.games.alien_frontiers import GAME
from tests.support.alien_frontiers import ADA, BEN, case, id_of
from tests.support.playing import Play

FOUR = (1, 2, 3, 6)

# Ada owns the faction.
BENEFITS = [
    case(
        "Brethren of the Stars",
        "!hijack ben; round 1 2 3 6; hijack ben at solar; !dock 6 terraforming",
        lambda g: (
            g.hand() == [1, 2, 3, 6] and g.at("solar", ADA) == [0] and g.play("round").fleet() == 3
        ),
        lambda g: g.load("brethren die", 1).load("ships", 1, 1, 1),
    ),
    case(
        "Corex Conglomerated",
        "dock 1 2 3 hub; round",
        lambda g: g.me.fuel == 8,
        lambda g: g.settle("asimov", 1).settle("pohl", 1),
    ),
    case(
        "Dark Space Explorers",
        "discard electrofabricator; discard crystal on lem; !discard gravity on lem",
        lambda g: g.tech() == ["gravity-manipulator"],
        tech=["electrofabricator", "data-crystal", "gravity-manipulator"],
    ),
    case(
        "Homesteader's Union",
        "!launch; dock 1 hub; launch to lem",
        lambda g: g.on("lem") == [1, 0],
        lambda g: g.put(ADA, circle=5),
    ),
    case(
        "New Gaia Engineers",
        "dock 1 2 3 hub; end; ben: dock 6 terraforming on lem",
        lambda g: g.goods() == (6, 4),
        lambda g: g.add_ship(BEN).give(BEN, 1, 1).load("ships", 6),
    ),
    *(
        case(
            "Prophets of the Artifact",
            f"swap hermit for {reward}; !swap relay for ore",
            lambda g, after=after: (*g.goods(), len(g.secret())) == after,
            agendas=["hermit", "relay"],
        )
        for reward, after in (("fuel", (8, 3, 1)), ("ore", (5, 4, 1)), ("agenda", (5, 3, 2)))
    ),
    case(
        "Proxima Centauri Scholars",
        "!place repulsor on lem; place positron on lem; !remove repulsor",
        lambda g: g.me.fuel == 3 and len(g.public.fields) == 2,
        lambda g: g.put(fields={"repulsor": "pohl"}),
    ),
    case(
        "Proxima Centauri Scholars",
        "remove repulsor",
        lambda g: g.me.fuel == 3 and not g.public.fields,
        lambda g: g.put(fields={"repulsor": "pohl"}),
    ),
    case(
        "Scavenger Fleet",
        "dock 1 1 shipyard; buy relic",
        lambda g: g.hand() == [3, 5, 6],
        lambda g: g.settle("burroughs", 1).load("ships", 5, 6),
        roll=(1, 1, 3),
    ),
    case(
        "Smuggler's Alliance",
        "dock 1 2 3 raiders",
        lambda g: g.at("raiders") == [1, 2, 3],
        lambda g: g.park(BEN, "raiders", 4, 5, 6, berth=0),
    ),
    case(
        "Sunrise Commune",
        "!dock 2 2 2 constructor on pohl; dock 2 2 2 constructor on lem",
        lambda g: g.me.ore == 0,
        lambda g: g.settle("pohl", 0, 1).settle("lem", 1),
        roll=(2, 2, 2),
        ore=2,
    ),
    case(
        "Sunrise Commune",
        "launch; colony lem",
        lambda g: g.goods() == (4, 3),
        lambda g: g.put(ADA, circle=7),
    ),
    case(
        "Uranian Syndicate",
        "!borrow burroughs; !borrow pohl; borrow lem; dock 1 solar",
        lambda g: g.me.fuel == 7,
        lambda g: g.settle("lem", 1, 1).settle("burroughs", 1, 1),
    ),
    case(
        "Xeno Explorations",
        "!drive to blish; drive to lem; dock 1 solar; dock 2 xeno; drive to herbert; dock 3 solar",
        lambda g: g.me.fuel == 8,
    ),
]
# Ben owns the faction.
FACILITIES = [
    case(
        "Brethren of the Stars",
        "dock 1 brethren; dock 2 mine",
        lambda g: (g.goods(), g.at("mine")) == ((4, 5), [0, 2]),
        lambda g: g.add_ship(BEN, "solar", 0, "brethren"),
    ),
    case(
        "Corex Conglomerated",
        "dock 1 corex; !dock 2 corex",
        lambda g: g.goods() == (2, 5),
        lambda g: g.settle("lem", 1).settle("pohl", 1),
    ),
    case(
        "Dark Space Explorers",
        "dock 1 dark space",
        lambda g: (g.tech(), g.me.fuel) == (["booster-pod"], 3),
        lambda g: g.stack("booster-pod"),
    ),
    case(
        "Homesteader's Union",
        "dock 1 homesteaders",
        lambda g: (g.me.circle, g.me.fuel) == (3, 4),
        lambda g: g.put(ADA, circle=2),
    ),
    *(
        case(
            "New Gaia Engineers",
            "!dock 1 gaia; dock 6 terraforming on lem; dock 1 gaia; round",
            lambda g, ships=ships: len(g.hand()) == ships,
            lambda g, die=die: g.load("ships", die),
            roll=FOUR,
        )
        for die, ships in ((3, 4), (4, 3))
    ),
    case(
        "Prophets of the Artifact",
        "dock 3 prophets; !keep hermit; keep squadron; shed relay",
        lambda g: g.secret() == ["gunner", "vandal", "squadron"],
        agendas=["relay", "gunner", "vandal"],
    ),
    case(
        "Proxima Centauri Scholars",
        "dock 1 proxima; move positron to lem",
        lambda g: (g.public.fields, g.me.fuel) == ({"positron": "lem"}, 3),
        lambda g: g.put(fields={"positron": "pohl"}),
    ),
    case(
        "Scavenger Fleet",
        "!dock 2 3 shipyard; dock 1 scavenger; dock 2 3 shipyard",
        lambda g: (g.fleet(), g.goods()) == (4, (3, 2)),
    ),
    case(
        "Smuggler's Alliance",
        "!dock 6 smugglers; dock 1 2 3 raiders; smuggle 6; raid 4 ore from ben; "
        "raid booster from ben",
        lambda g: (g.goods(), g.tech()) == ((4, 7), ["booster-pod"]),
        lambda g: g.give(BEN, ore=4, tech=["booster-pod"]),
        roll=FOUR,
    ),
    case(
        "Sunrise Commune",
        "dock 1 sunrise; !move ben at lem to pohl; move ben at lem to asimov",
        lambda g: (g.on("asimov"), g.me.fuel) == ([0, 1], 1),
        lambda g: g.settle("lem", 0, 1).settle("pohl", 1),
    ),
    case(
        "Uranian Syndicate",
        "dock 1 uranian; move ben at lem to pohl",
        lambda g: (g.on("pohl"), g.goods()) == ([0, 1], (4, 1)),
        lambda g: g.settle("lem", 1, 1),
    ),
    case(
        "Uranian Syndicate",
        "dock 1 uranian; move lem to pohl",
        lambda g: (g.on("pohl"), g.goods()) == ([1, 0], (4, 2)),
        lambda g: g.settle("lem", 1, 1),
    ),
    case(
        "Xeno Explorations",
        "!drive to lem; dock 1 xeno; drive to lem; dock 2 solar",
        lambda g: g.me.fuel == 6,
    ),
]


@pytest.mark.parametrize("example", BENEFITS)
def test_benefit(example):
    example.run(faction=id_of(example.rule))


@pytest.mark.rule("Option: Faction Facilities")
@pytest.mark.parametrize("example", FACILITIES)
def test_facility_of_a_rival_who_gets_the_fee(example):
    def prepare(game):
        game.faction(BEN, id_of(example.rule))
        if example.prepare:
            example.prepare(game)

    assert "(1 fuel to Ben)" in example._replace(prepare=prepare).run().ben.report()


@pytest.mark.rule("Option: Adding Factions")
def test_the_last_player_drafts_first_from_one_more_than_there_are_players():
    game = Play(GAME, 3, {"expansions": "factions"})
    ada, ben, cleo = game.chairs
    first, second, third, _ = (choice.removeprefix("choose ") for choice in cleo.choices())
    assert not ada.send(f"choose {first}").accepted
    ben.do(f"when faction: choose {first}, {second}")
    cleo.do(f"choose {first}")
    assert ada.send(f"choose {second}").refused_by == "Option: Adding Factions"
    ada.do(f"choose {third}")
    assert (ada.decisions(), game.public.offered) == (["turn"], [])
