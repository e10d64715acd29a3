"""Messages as a player who knows the board game would write them."""

import pytest

from tests.support.alien_frontiers import ADA, BEN, CLEO, DEV, Scenario


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dock my 3 and the 4 at the mine", "dock 3 4 mine"),
        ("dock 3 3 ship yard", "dock 3 3 shipyard"),
        ("dock 3 artefact", "dock 3 artifact"),
        ("dock 4 4 4 colony", "dock 4 4 4 constructor"),
        ("dock 6 terraformer and land on lem", "dock 6 terraforming on lem"),
        ("launch my colony from the hub onto lem", "launch to lem"),
        ("colonize lem", "colony lem"),
        ("use polarity to flip 3", "use polarity on 3"),
        ("use warper to re-roll 3 and 4", "use warper on 3 4"),
        ("use gravity 3 up 5 down", "use gravity lower 5 raise 3"),
        ("use crystal to borrow lem", "use crystal on lem"),
        ("use teleporter to move 4 from the hub to mine", "use teleporter on 4 from hub to mine"),
        ("use plasma to shoot 5 off the mine", "use plasma on 5 at mine"),
        ("discard crystal to place the positron field on lem", "discard crystal on lem"),
        ("discard plasma to destroy ben 6", "discard plasma on ben 6"),
        ("discard warper to take alien city", "discard warper for city"),
    ],
)
def test_other_wordings_mean_the_same(typed, meant):
    table = Scenario().table
    assert table.book.read(typed, table.names.handles) == table.book.read(
        meant, table.names.handles
    )


@pytest.mark.parametrize(
    "line", ["use booster to lower 3", "discard crystal to place isolation field on lem"]
)
def test_a_wording_that_contradicts_its_card_is_refused(line):
    game = Scenario(3, fuel=1, tech=["booster-pod", "data-crystal", "stasis-beam"])
    assert "I cannot read" in game.ada.send(line).text


@pytest.mark.parametrize(
    ("line", "suggested"),
    [
        ("convert 4 fuel to 2 ore", "trade 4 fuel for 2 ore"),
        ("place positron field on lem", "discard Data Crystal on Lem Badlands"),
        ("remove the repulsor field", "discard Booster Pod on Repulsor Field"),
        ("move my colony from lem to pohl", "discard Orbital Teleporter on Lem Badlands to Pohl"),
        ("swap lem with ben at pohl", "discard Polarity Device on Lem Badlands and ben at Pohl"),
    ],
)
def test_a_guessed_order_is_not_skipped_so_that_the_turn_ends_without_it(line, suggested):
    game = Scenario(1, 2, 3)
    assert suggested in game.ada.send(f"dock 1 2 3 hub\n{line}\nend").text
    assert game.hand() == [1, 2, 3]


@pytest.mark.rule("Colony Constructor", "Terraforming Station", "Colonist Hub", "Repulsor Field")
@pytest.mark.parametrize(
    "line", ["dock 4 4 4 constructor on", "dock 6 terraforming on", "launch to"]
)
def test_one_line_pays_for_a_colony_and_lands_it(line):
    game = Scenario(4, 4, 4, 6, fuel=1, ore=3)
    game.me.circle, game.public.fields = 7, {"repulsor": "pohl"}
    assert game.ada.send(f"{line} pohl").refused_by == "Repulsor Field"
    game.ada.do(f"{line} lem")
    assert (game.public.colonies["lem"], game.ada.decisions()) == ([1, 0], ["turn"])


def test_a_territory_is_refused_where_no_colony_lands():
    game = Scenario(4, 4, 4)
    assert game.ada.send("dock 4 hub on lem").refused_by == "Colonist Hub"
    assert game.ada.send("dock 4 bay on lem").refused_by == "Maintenance Bay"


@pytest.mark.rule("Orbital Market")
@pytest.mark.parametrize("line", ["trade 4 fuel", "trade 4 fuel for 2 ore", "trade 4 fuel for ore"])
def test_a_trade_may_name_the_fuel(line):
    game = Scenario(2, 2, 1, fuel=6)
    game.ada.do("dock 2 2 market")
    assert "costs 4 fuel, not 5" in game.ada.send("trade 5 fuel").text
    assert "costs 6 fuel, not 4" in game.ada.send("trade 4 fuel for 3 ore").text
    game.ada.do(line)
    assert game.goods() == (2, 2)


def test_ships_that_nobody_has_seen_yet_can_be_docked():
    game = Scenario(1, 1, 6, fuel=1, tech=["temporal-warper"])
    game.rolls("ships", 4, 5)
    game.ben.do("next turn: dock all hub; end")
    game.ada.do("dock 6 mine\nuse warper on 1 1\ndock the rest at solar\nend")
    assert (game.goods(), game.public.players[BEN].circle, game.active) == ((5, 1), 3, ADA)
    assert "no unplaced ship" in game.ada.send("dock all hub\ndock rest solar").text


@pytest.mark.rule("Alien Artifact")
@pytest.mark.parametrize("docks", ["dock 4 4 5 3 artifact", "dock 4 4 artifact\ndock 5 3 artifact"])
def test_a_second_card_is_not_thrown_away_by_docking_too_soon(docks):
    game = Scenario(4, 4, 5, 3)
    assert "second card" in game.ada.send(f"{docks}\nclaim city\nclaim polarity\nend").text
    game.ada.do("dock 4 4 artifact\ndock 5 artifact\ndock 3 artifact\nclaim city")
    assert "Yours total 0" in game.ada.send("claim polarity").text


@pytest.mark.rule("Alien Artifact")
def test_four_ships_that_can_earn_only_one_card_dock_in_one_line():
    game = Scenario(6, 6, 4, 1)
    game.ada.do("dock 6 6 4 1 artifact\nclaim city")
    assert game.tech() == ["alien-city"]


def test_nobody_is_told_to_claim_cards_that_they_already_hold():
    game = Scenario(4, 4, 1, tech=["stasis-beam"], display=["stasis-beam"])
    game.ada.do("dock 4 4 1 artifact")
    assert "Send `end` when you have finished" in game.ada.report()


@pytest.mark.rule("Plasma Cannon")
@pytest.mark.parametrize(
    ("target", "left", "fuel"),
    [
        ("on ben 5 and cleo 6 at solar", [[6], [5], [5, 6]], 4),
        ("on 5 and ben 5 6 at solar", [[], [6], [5, 6]], 3),
        ("at solar", [[], [], []], 0),
    ],
)
def test_the_cannon_picks_among_the_ships_of_several_rivals(target, left, fuel):
    game = Scenario(1, 2, 3, players=4, fuel=6, tech=["plasma-cannon"])
    for rival in (BEN, CLEO, DEV):
        game.park(rival, "solar", 5, 6)
    assert "holds none" in game.ada.send("use plasma cannon at mine").text
    game.ada.do(f"use plasma cannon {target}")
    assert [game.at("solar", rival) for rival in (BEN, CLEO, DEV)] == left
    assert game.goods() == (fuel, 0)


@pytest.mark.rule("Raiders' Outpost")
@pytest.mark.parametrize("line", ["raid for ore", "raid nothing"])
def test_a_raid_line_fits_when_there_is_nothing_to_steal(line):
    game = Scenario(3, 4, 5)
    game.ada.do(f"dock 3 4 5 raiders\n{line}\nend")
    assert game.active == BEN


@pytest.mark.rule("Raiders' Outpost")
@pytest.mark.parametrize("before", ["", "dock 3 4 5 raiders\nraid for fuel"])
@pytest.mark.parametrize(
    "line", ["raid for ore", "raid 4 fuel from ben", "raid booster from ben", "raid nothing"]
)
def test_each_raid_needs_its_own_run(before, line):
    game = Scenario(3, 4, 5).give(BEN, fuel=8, tech=["booster-pod"])
    assert "needs a run of three" in game.ada.send(f"{before}\n{line}").text


@pytest.mark.parametrize(
    ("orders", "advice"),
    [
        ("dock 4 mine\ndock 2 mine", "Dock your lowest ship first"),
        ("dock 2 4 4 hub", "needs only 2 ships"),
        ("dock 4 solar\nuse teleporter on 4 to market", "Add unplaced ships with `with`"),
        ("use resource cache", "some need no order"),
    ],
)
def test_a_refusal_says_what_would_work(orders, advice):
    game = Scenario(2, 4, 4, tech=["orbital-teleporter", "resource-cache"])
    game.me.circle = 5
    assert advice in game.ada.send(orders).text
