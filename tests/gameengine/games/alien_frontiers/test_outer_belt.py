"""The Belt and its asteroids. Figures other than the rulebook's are the pack's stand-ins."""

import pytest

from gameengine.games.alien_frontiers import GAME
from tests.support.alien_frontiers import BELT, BEN, Expanded, case, id_of
from tests.support.playing import Play

CLAIMING = "Claiming an Asteroid card"


def raider(game):
    return game.load("asteroid die", 1)


CASES = [
    *(
        case(
            card,
            f"discard {card}",
            lambda g: (g.fleet(), g.goods(), g.hand()) == (4, (4, 2), [1, 2, 3]),
        )
        for card in ("Abandoned Ship", "Damaged Ship")
    ),
    *(
        case(
            card,
            f"...; ben: dock 1 2 3 raiders; raid {card} from ada",
            lambda g: g.scores() == [0, 1],
            lambda g: g.load("ships", 1, 2, 3),
        )
        for card in ("Alien Beacon", "Alien Satellite")
    ),
    *(
        case(
            card,
            f"use {card} on 1 to 5; !use {card} on 2 to 5; !dock 5 solar; dock 5 belt 2",
            lambda g, left=left: (g.me.towed, g.me.fuel) == (["composite-asteroid"], left),
            lambda g: g.settle("pohl", 1),
        )
        for card, left in (
            ("Belter Pilot", 5),
            ("Hyperspace Pilot", 4),
            ("Orbital Pilot", 5),
            ("System Pilot", 5),
        )
    ),
    case("Cargo Salvage", "discard cargo salvage", lambda g: g.goods() == (7, 5), raider),
    case("Cargo Salvage", "discard cargo salvage", lambda g: g.goods() == (6, 3)),
    case("Cometary Fragment", "discard cometary fragment", lambda g: g.goods() == (10, 3), raider),
    case("Cometary Fragment", "use cometary fragment", lambda g: g.goods() == (7, 3)),
    case(
        "Composite Asteroid",
        "discard composite; discard electrofabricator",
        lambda g: g.goods() == (6, 7),
        tech=["electrofabricator"],
    ),
    case("Heavy Metal Asteroid", "discard heavy metal", lambda g: g.goods() == (3, 6)),
    case("Iron Asteroid", "discard iron; !discard iron", lambda g: g.goods() == (4, 5)),
    case(
        "Message Buoy",
        "discard buoy; ...",
        lambda g: (len(g.secret()), len(g.secret(BEN))) == (4, 1),
        agendas=["hermit", "relay", "gunner"],
    ),
    case(
        "Micro-Singularity",
        "discard singularity; ...",
        lambda g: (
            g.public.under == list(BELT)
            and [bool(c) for c in g.public.belt] == [True, False, False, False]
        ),
        raider,
    ),
    case("Orbital Debris", "discard debris", lambda g: g.goods() == (5, 4), raider),
    case(
        "Orbital Debris",
        "discard debris",
        lambda g: (g.tech(), g.goods()) == (["booster-pod"], (5, 3)),
        lambda g: g.put(discards=["booster-pod"]),
    ),
    case(
        "Raiders' Rock",
        "discard rock; !raid 4 ore from ben; raid 3 ore from ben",
        lambda g: g.goods() == (5, 6),
        lambda g: g.give(BEN, ore=4),
    ),
    case(
        "Ship In Distress",
        "discard distress; !salvage plasma cannon; salvage booster pod",
        lambda g: (
            (g.tech(), g.state.hidden.tech[0], g.me.fuel) == (["booster-pod"], "data-crystal", 4)
        ),
        lambda g: g.stack("data-crystal", "booster-pod"),
    ),
    case("Ship's Lifeboat", "dock 1 hub; discard lifeboat", lambda g: g.me.circle == 4),
    case(
        "Tactical Meteoroids",
        "discard meteoroids on ben 6 at mine",
        lambda g: g.at("mine") == [2],
        lambda g: g.park(BEN, "mine", 2, 6),
    ),
    case(
        "Terraforming Module",
        "discard module with 1; colony lem",
        lambda g: (g.on("lem"), g.fleet(), g.goods()) == ([1, 0], 3, (4, 2)),
        roll=(1, 2, 3, 4),
    ),
    case("Terraforming Module", "!discard module with 1", lambda g: g.fleet() == 3),
]


@pytest.mark.parametrize("example", CASES)
def test_asteroid(example):
    example.run(asteroids=[id_of(example.rule)])


@pytest.mark.rule("Option: Adding Outer Belt")
def test_the_belt_by_itself_deals_four_asteroids_and_adds_the_moon():
    game = Play(GAME, options={"expansions": "outer-belt"})
    assert all(game.public.belt)
    assert "blish" in game.public.colonies
    assert len(game.rules.components.asteroid_deck) == 21


@pytest.mark.rule("Moving the Asteroid cards")
def test_a_raider_moves_cards_and_gaps_but_no_ships():
    game = raider(Expanded(4, 1, 1)).play("dock 4 belt 2; ...")
    assert game.public.belt[1:] == ["iron-asteroid", "", "cometary-fragment"]
    assert (game.public.under, game.at("belt-2")) == (["ships-lifeboat"], [4])


@pytest.mark.rule(CLAIMING, "Navigation Values")
def test_the_belt_example():
    belt = ["abandoned-ship", "heavy-metal-asteroid", "terraforming-module", "composite-asteroid"]
    game = Expanded(1, 2, 3, 4, 5, 5, belt=belt, players=5)
    game.play(
        "!dock 1 2 belt 1; !dock 1 2 4 belt 1; !dock 4 belt 2; !dock 2 5 belt 3; !dock 1 belt 4"
    )
    game.play("dock 1 2 3 belt 1; dock 5 5 belt 3; dock 4 belt 4")
    assert game.public.belt == ["", "heavy-metal-asteroid", "", ""]


@pytest.mark.rule(CLAIMING)
def test_a_raider_serves_one_claim_and_full_docks_stop_one():
    game = Expanded(1, 1, 1, belt=["heavy-metal-asteroid", "raiders-rock", "", ""])
    game.load("asteroid die", 6, 1).play("round 2 4 5")
    game.play("dock 4 belt 2; !dock 2 belt 3")
    assert game.me.towed == ["heavy-metal-asteroid"]
    Expanded(4, 1, 1).park(BEN, "belt-2", 4, 5).play("!dock 4 belt 2")


@pytest.mark.rule(CLAIMING, "Blish Expanse")
def test_an_asteroid_waits_a_turn_unless_you_control_the_moon():
    game = Expanded(1, 1, 1, fuel=1).play("dock 1 belt 1; !discard iron; round; discard iron")
    assert game.me.ore == 2
    assert (
        Expanded(1, 1, 1, fuel=1).settle("blish", 1).play("dock 1 belt 1; discard iron").me.ore == 2
    )


@pytest.mark.rule(CLAIMING, "Holographic Decoy", "Notes on Territories, Alien Tech, and Factions")
def test_a_raided_asteroid_stays_in_tow_and_a_decoy_guards_it():
    game = Expanded(1, 2, 3, fuel=1).put(BEN, towed=["iron-asteroid"])
    game.play("dock 1 2 3 raiders; raid iron from ben; !discard iron")
    guarded = Expanded(1, 2, 3).put(BEN, towed=["iron-asteroid"], tech=["holographic-decoy"])
    guarded.play("dock 1 2 3 raiders; !raid iron from ben")
