import pytest

from tests.support.alien_frontiers import ADA, BEN, CLEO, Scenario

CARDS = "Alien Tech Cards"


@pytest.mark.rule("Booster Pod", "Stasis Beam", "Polarity Device", "Gravity Manipulator", CARDS)
@pytest.mark.parametrize(
    ("card", "line", "fuel", "hand"),
    [
        ("booster-pod", "use booster pod on 2", 1, [3, 4, 6]),
        ("stasis-beam", "use stasis on 2", 1, [1, 4, 6]),
        ("polarity-device", "use polarity device on 2", 1, [4, 5, 6]),
        ("gravity-manipulator", "use gravity manipulator lower 6 raise 4", 2, [2, 5, 5]),
        ("gravity-manipulator", "use gravity to raise 2 and lower 4", 2, [3, 3, 6]),
    ],
)
def test_a_card_changes_ships_for_fuel_once_a_turn(card, line, fuel, hand):
    assert Scenario(2, 4, 6, fuel=4).ada.send(line).refused_by == CARDS
    poor = Scenario(2, 4, 6, fuel=fuel - 1, tech=[card])
    assert f"costs {fuel} fuel" in poor.ada.send(line).text
    game = Scenario(2, 4, 6, fuel=4, tech=[card])
    game.ada.do(line)
    assert (game.hand(), game.goods()) == (hand, (4 - fuel, 0))
    assert "already used" in game.ada.send(line).text
    game.next_round(2, 4, 6)
    game.ada.do(line)


@pytest.mark.rule(CARDS, "Gravity Manipulator")
@pytest.mark.parametrize(
    "line",
    [
        "use booster on 6",
        "use stasis on 1",
        "use gravity lower 1 raise 3",
        "use gravity lower 3 raise 6",
        "use gravity lower 3 raise 3",
        "dock 3 solar\nuse booster on 3",
    ],
)
def test_only_unplaced_ships_change_and_only_within_one_to_six(line):
    game = Scenario(1, 3, 6, fuel=4, tech=["booster-pod", "stasis-beam", "gravity-manipulator"])
    assert game.ada.send(line).refused_by in (CARDS, "Assign Your Fleet")


@pytest.mark.rule(CARDS)
def test_one_discard_a_turn_and_never_of_a_used_card():
    game = Scenario(2, 3, 4, fuel=1, tech=["stasis-beam", "data-crystal", "gravity-manipulator"])
    game.ada.do("use stasis beam on 2")
    assert game.ada.send("discard stasis beam on lem").refused_by == CARDS
    game.ada.do("discard data crystal on lem")
    assert game.ada.send("discard gravity on lem").refused_by == CARDS
    assert game.public.discards == ["data-crystal"]


@pytest.mark.rule(CARDS)
def test_a_claimed_card_works_at_once():
    game = Scenario(4, 4, 1, fuel=1)
    game.ada.do("dock 4 4 artifact\nclaim polarity\nuse polarity on 1")
    assert game.hand() == [6]


@pytest.mark.rule("Alien City and Alien Monument")
def test_city_and_monument_score_a_point_each():
    game = Scenario(4, 4, 1, tech=["alien-monument"])
    game.ada.do("dock 4 4 artifact\nclaim alien city")
    assert game.scores() == [2, 0]
    assert not game.ada.send("discard alien city").accepted


@pytest.mark.rule("Booster Pod")
def test_a_removed_field_can_be_placed_again():
    game = Scenario(1, 2, 3, tech=["booster-pod"]).give(BEN, tech=["stasis-beam"])
    game.public.fields = {"isolation": "lem"}
    assert game.ada.send("discard booster pod on positron").refused_by == "Booster Pod"
    game.settle("lem", 1).ada.do("discard booster pod on isolation field\ndock 1 2 3 solar\nend")
    assert game.goods() == (7, 0)
    game.ben.do("discard stasis beam on lem")


@pytest.mark.rule("Data Crystal")
def test_the_crystal_borrows_a_bonus_for_one_turn_at_a_fuel_a_colony():
    game = Scenario(1, 1, 1, fuel=4, tech=["data-crystal"]).settle("lem", 1, 2)
    game.settle("burroughs", 0, 1)
    for territory in ("pohl", "burroughs"):
        assert game.ada.send(f"use data crystal on {territory}").refused_by == "Data Crystal"
    game.ada.do("use data crystal on lem\ndock 1 1 solar")
    assert (game.goods(), game.scores()) == ((5, 0), [1, 5])
    game.next_round(1, 1, 1)
    game.give(ADA).ada.do("dock 1 solar")
    assert game.goods() == (1, 0)


@pytest.mark.rule("Orbital Teleporter")
def test_a_teleported_ship_works_twice_and_joins_unplaced_ships():
    game = Scenario(6, 6, 1, ore=1, tech=["orbital-teleporter"])
    game.ada.do("dock 6 solar\nuse orbital teleporter on 6 to shipyard with 6")
    assert (game.goods(), game.fleet()) == ((0, 0), 4)
    assert (game.at("solar"), game.at("shipyard")) == ([], [6, 6])


@pytest.mark.rule("Orbital Teleporter", "Terraforming Station", "Maintenance Bay")
@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ("dock 6 mine\nuse teleporter on 6 to mine", "different facility"),
        ("dock 6 terraforming\ncolony lem\nuse teleporter on 6 to mine", "no docked 6"),
        ("use teleporter on 1 from bay to mine", "off the Maintenance Bay"),
        ("use teleporter on 6 to mine", "no docked 6"),
        ("dock 2 hub\ndock 2 mine\nuse teleporter on 2 to solar", "which 2"),
        ("dock 6 hub\nuse teleporter on 6 to terraforming", "costs 3 fuel and 1 ore"),
    ],
)
def test_teleporter_refusals(orders, reason):
    game = Scenario(6, 2, 2, fuel=2, ore=1, tech=["orbital-teleporter"]).add_ship(ADA)
    reply = game.ada.send(orders)
    assert not reply.accepted
    assert reason in reply.text


@pytest.mark.rule("Orbital Teleporter", "Orbital Market")
def test_a_broken_pair_trades_no_more():
    game = Scenario(1, 1, 3, fuel=4, tech=["orbital-teleporter"])
    game.ada.do("dock 1 1 market\ntrade\nuse teleporter on 1 from market to hub")
    assert game.ada.send("trade").refused_by == "Orbital Market"


@pytest.mark.rule("Orbital Teleporter")
@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("discard orbital teleporter on ben at lem to pohl", [2, 2]),
        ("discard teleporter to move my colony from lem to asimov", [2, 2]),
        ("discard teleporter on ben from lem to heinlein", [2, 2]),
    ],
)
def test_the_teleporters_discard_moves_any_colony(line, scores):
    game = Scenario(1, 2, 3, tech=["orbital-teleporter"])
    assert "no colony on Lem" in game.ada.send(line).text
    game.settle("lem", 1, 1).ada.do(line)
    assert (game.scores(), sum(game.public.colonies["lem"])) == (scores, 1)


@pytest.mark.rule("Polarity Device")
def test_the_polarity_discard_swaps_two_colonies():
    game = Scenario(1, 2, 3, players=3, tech=["polarity-device"])
    game.settle("lem", 1, 1).settle("pohl", 0, 0, 1)
    assert game.ada.send("discard polarity on lem and ben at lem").refused_by == "Polarity Device"
    game.ada.do("discard polarity device on ben at lem and cleo at pohl")
    assert (game.public.colonies["lem"], game.public.colonies["pohl"]) == ([1, 0, 1], [0, 1, 0])


@pytest.mark.rule("Plasma Cannon", "Maintenance Bay")
def test_the_cannon_shoots_rivals_off_one_facility_for_a_fuel_each():
    game = Scenario(1, 2, 3, players=3, fuel=2, tech=["plasma-cannon"])
    game.park(BEN, "mine", 5, 6).park(CLEO, "mine", 5).ada.do("dock 1 hub")
    for target in ("1 at hub", "5 5 6 at mine", "cleo 6 at mine", "4 at mine"):
        assert game.ada.send(f"use plasma cannon on {target}").refused_by == "Plasma Cannon"
    assert game.ada.send("use plasma cannon on 1 at bay").refused_by == "Maintenance Bay"
    game.ada.do("use plasma cannon on ben 5 6 at lunar mine")
    assert (game.goods(), game.at("mine", CLEO), game.at("bay", BEN)) == ((0, 0), [5], [1, 5, 6])


@pytest.mark.rule("Plasma Cannon", "Terraforming Station")
def test_a_ship_shot_off_the_terraforming_station_goes_to_the_stock():
    game = Scenario(6, 1, 2, 3, fuel=2, ore=1, tech=["plasma-cannon"])
    game.add_ship(BEN, "terraforming", 6)
    game.ada.do("use plasma cannon on 6 at terraforming\ndock 6 terraforming")
    assert game.fleet(BEN) == 3


@pytest.mark.rule("Plasma Cannon")
def test_the_cannons_discard_leaves_three_coloured_ships_for_next_turn():
    game = Scenario(1, 2, 3, tech=["plasma-cannon"]).park(BEN, "mine", 5).settle("burroughs", 0, 1)
    game.add_ship(BEN, "terraforming", 6).add_ship(BEN, "solar", 2, "relic")
    assert "must keep 3" in game.ada.send("discard plasma cannon on ben 5 at mine").text
    assert "your own" in game.ada.send("discard plasma cannon on ada").text
    game.ada.do("discard plasma cannon on ben relic")
    assert not game.has_relic(BEN)


@pytest.mark.rule("Plasma Cannon")
def test_a_destroyed_ship_is_a_setback():
    game = Scenario(1, 2, 3, tech=["plasma-cannon"]).add_ship(BEN)
    game.park(BEN, "mine", 5).park(BEN, "solar", 5).ben.do("next turn: auto")
    assert "which 5" in game.ada.send("discard plasma cannon on ben 5").text
    game.ada.do("discard plasma cannon on ben\ndock 1 2 3 hub\nend")
    assert (game.active, len(game.hand())) == (BEN, 3)
    assert "Ada destroyed your ship" in game.ben.notices()


@pytest.mark.rule("Resource Cache")
@pytest.mark.parametrize(
    ("roll", "goods", "kept"),
    [((1, 3, 5, 2), (0, 1), True), ((2, 4, 6, 1), (1, 0), True), ((1, 2, 3, 4), (1, 1), False)],
)
def test_the_cache_pays_by_odds_and_evens(roll, goods, kept):
    game = Scenario(1, 2, 3).give(BEN, tech=["resource-cache", "stasis-beam"]).add_ship(BEN)
    game.rolls("ships", *roll)
    game.ada.do("dock 1 2 3 hub\nend")
    assert (game.goods(BEN), "resource-cache" in game.tech(BEN)) == (goods, kept)
    game.ben.do("discard stasis beam on lem")


@pytest.mark.rule("Resource Cache")
def test_the_cache_pays_nothing_in_the_turn_it_is_claimed():
    game = Scenario(4, 4, 1, display=["resource-cache"])
    game.ada.do("dock 4 4 artifact\nclaim cache\ndock 1 hub\nend")
    assert game.goods() == (0, 0)


@pytest.mark.rule("Temporal Warper")
def test_the_warper_rolls_chosen_ships_again_for_good():
    game = Scenario(1, 2, 6, fuel=1, tech=["temporal-warper"])
    assert "1 time in 6" in game.ada.send("use temporal warper on 1 2\ncheck").text
    game.rolls("ships", 6, 5)
    game.ada.do("use temporal warper on 1 2")
    assert (game.hand(), game.goods()) == ([5, 6, 6], (0, 0))
    assert not game.ada.send("undo").accepted


@pytest.mark.rule("Temporal Warper")
def test_the_warpers_discard_takes_a_discarded_card():
    game = Scenario(1, 2, 6, fuel=1, tech=["temporal-warper", "data-crystal"])
    game.public.discards = ["booster-pod", "data-crystal"]
    for card in ("plasma cannon", "data crystal", "temporal warper"):
        assert not game.ada.send(f"discard temporal warper for {card}").accepted
    assert "Discard pile: Booster Pod and Data Crystal" in game.ada.report()
    game.ada.do("discard temporal warper for booster pod\nuse booster pod on 1")
    assert game.public.discards == ["data-crystal", "temporal-warper"]
