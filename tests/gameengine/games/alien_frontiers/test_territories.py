import pytest

from tests.support.alien_frontiers import ADA, BEN, CLEO, Scenario

BURROUGHS = "Burroughs Desert"


def with_relic(*roll, shows, **more):
    return Scenario(*roll, **more).settle("burroughs", 1).add_ship(ADA, "unplaced", shows, "relic")


@pytest.mark.rule("Territory Bonuses")
@pytest.mark.parametrize(
    ("colonies", "fuel", "scores"),
    [((2, 1, 1, 1), 2, [3, 1, 1, 1]), ((2, 1, 2, 1), 1, [2, 1, 2, 1])],
)
def test_control_needs_more_colonies_than_any_other_player(colonies, fuel, scores):
    game = Scenario(1, 2, 3, players=4).settle("lem", *colonies)
    game.ada.do("dock 1 solar")
    assert (game.goods(), game.scores()) == ((fuel, 0), scores)


@pytest.mark.rule("Use Alien Tech cards and Assign Your Fleet")
def test_a_bonus_is_won_and_lost_at_once():
    game = Scenario(2, 2, 2, 1, ore=3)
    game.ada.do("dock 2 2 2 constructor\ncolony lem\ndock 1 solar")
    assert game.goods() == (2, 0)
    game = Scenario(2, 2, 2, ore=3).settle("lem", 0, 1)
    assert "Ben loses control" in game.ada.do("dock 2 2 2 constructor\ncolony lem").text
    assert game.scores() == [1, 1]


@pytest.mark.rule("Asimov Crater")
@pytest.mark.parametrize(
    ("orders", "circle"),
    [
        ("dock 1 hub", 1),
        ("dock 1 2 hub", 3),
        ("dock 1 2 3 hub", 4),
        ("dock 1 hub\ndock 2 hub\ndock 3 hub", 4),
    ],
)
def test_asimov_gives_one_extra_circle_a_turn(orders, circle):
    game = Scenario(1, 2, 3).settle("asimov", 1)
    game.ada.do(orders)
    assert game.me.circle == circle


@pytest.mark.rule("Colonist Hub", "Asimov Crater")
@pytest.mark.parametrize(("waits", "circle"), [(False, 1), (True, 0)])
def test_a_spare_circle_starts_the_next_colony_only_after_a_prompt_launch(waits, circle):
    game = Scenario(1, 2, 3, fuel=1, ore=1).settle("asimov", 1)
    game.me.circle = 5
    game.ada.do("dock 1 2 hub")
    if waits:
        game.next_round()
    game.ada.do("launch\ncolony lem")
    assert game.me.circle == circle


@pytest.mark.rule("Bradbury Plateau")
def test_bradbury_example():
    game = Scenario(5, 5, 5, ore=2).settle("bradbury", 1)
    assert "2 ore (with Bradbury Plateau)" in game.ada.do("dock 5 5 5 constructor").text
    assert game.goods() == (0, 0)


@pytest.mark.rule("Herbert Valley")
@pytest.mark.parametrize(("roll", "left"), [((2, 2, 1, 1), (0, 0)), ((2, 2, 1), (1, 1))])
def test_herbert_example(roll, left):
    game = Scenario(*roll, fuel=1, ore=1).settle("herbert", 1)
    game.ada.do("dock 2 2 shipyard")
    assert game.goods() == left


@pytest.mark.rule("Lem Badlands")
def test_lem_example():
    game = Scenario(3, 4, 1).settle("lem", 1)
    game.ada.do("dock 3 4 solar")
    assert game.goods() == (6, 0)


@pytest.mark.rule("Pohl Foothills")
def test_pohl_examples():
    game = Scenario(2, 4, 1, fuel=2, tech=["booster-pod", "plasma-cannon"]).settle("pohl", 1)
    game.park(BEN, "mine", 3, 4, 5).ada.do("use booster pod on 2")
    assert game.goods() == (2, 0)
    game.ada.do("use plasma cannon on 3 4 5 at lunar mine")
    assert (game.goods(), game.at("mine")) == ((0, 0), [])


@pytest.mark.rule("Van Vogt Mountains")
@pytest.mark.parametrize("first", [1, 2, 4])
def test_van_vogt_example(first):
    game = Scenario(1, 2, 4, 5).settle("van-vogt", 1).park(BEN, "mine", 5)
    assert game.ada.send("dock 2 4 mine").refused_by == "Lunar Mine"
    game.ada.do(f"dock {first} mine")
    assert [c for c in game.ada.choices() if "mine" in c] == ["dock 5 lunar mine"]
    game.ada.do("dock 5 mine")
    assert game.goods() == (0, 2)


@pytest.mark.rule("Heinlein Plains")
def test_heinlein_example():
    game = Scenario(3, 3, 1, fuel=3).settle("heinlein", 1)
    game.ada.do("dock 3 3 market\ntrade for 3 ore")
    assert game.goods() == (0, 3)


@pytest.mark.rule(BURROUGHS, "Maintenance Bay")
def test_the_relic_ship_is_bought_once_and_flies_next_turn():
    game = Scenario(1, 2, 3, fuel=2, ore=2)
    assert game.ada.send("buy relic").refused_by == BURROUGHS
    game.settle("burroughs", 1).ada.do("buy the relic ship")
    assert (game.goods(), game.hand()) == ((1, 1), [1, 2, 3])
    assert game.ada.send("buy relic").refused_by == BURROUGHS
    game.next_round()
    assert len(game.hand()) == 4


@pytest.mark.rule(BURROUGHS)
def test_burroughs_example_1():
    game = Scenario(2, 2, 2, ore=3).settle("burroughs", 0, 1).add_ship(BEN, "solar", 4, "relic")
    game.ben.do("next turn: auto")
    game.ada.do("dock 2 2 2 constructor\ncolony burroughs")
    assert not game.has_relic(BEN)
    game.ada.do("end")
    assert "you lost the Relic Ship" in game.ben.notices()


@pytest.mark.rule(BURROUGHS, "Isolation Field")
def test_burroughs_example_2():
    game = Scenario(1, 2, 3, tech=["stasis-beam"]).settle("burroughs", 0, 1).give(BEN, 1, 1)
    game.add_ship(BEN, "mine", 4, "relic").ada.do("discard stasis beam on burroughs")
    assert (game.at("mine"), game.scores()) == ([], [0, 2])
    game.ada.do("dock 1 2 3 hub\nend")
    assert game.ben.send("buy relic").refused_by == "Isolation Field"


@pytest.mark.rule(BURROUGHS, "Terraforming Station")
def test_burroughs_example_3():
    game = with_relic(1, 2, 3, shows=6, fuel=2, ore=2)
    game.ada.do("dock 6 terraforming\ncolony lem")
    assert game.ada.send("buy relic").refused_by == BURROUGHS
    game.next_round()
    assert (game.has_relic(), len(game.hand())) == (False, 3)
    game.ada.do("buy relic")
    assert game.has_relic()


@pytest.mark.rule(BURROUGHS)
@pytest.mark.parametrize(
    ("roll", "named", "keeps_relic"),
    [((6, 1, 2, 3), "6", True), ((6, 1, 2, 3), "relic", False), ((6, 1, 2), "6", False)],
)
def test_a_number_means_the_coloured_ship_where_that_may_dock(roll, named, keeps_relic):
    game = with_relic(*roll, shows=6, fuel=1, ore=1)
    game.ada.do(f"dock {named} terraforming\ncolony lem")
    game.next_round()
    assert game.has_relic() == keeps_relic


@pytest.mark.rule(BURROUGHS, "Shipyard")
@pytest.mark.parametrize("pair", ["4 4", "relic 4", "4 relic"])
def test_the_relic_ship_makes_a_pair_and_leaves_prices_alone(pair):
    game = with_relic(4, 1, 2, shows=4, fuel=1, ore=1)
    game.ada.do(f"dock {pair} shipyard")
    assert (game.goods(), game.hand()) == ((0, 0), [1, 2])


@pytest.mark.rule("Isolation Field", "Data Crystal")
def test_isolation_example():
    game = Scenario(1, 2, 3, fuel=3, tech=["stasis-beam", "booster-pod", "data-crystal"])
    game.settle("pohl", 1).ada.do("discard stasis beam on pohl\nuse booster pod on 1")
    assert (game.goods(), game.scores()) == ((2, 0), [2, 0])
    assert game.ada.send("use data crystal on pohl").refused_by == "Isolation Field"


@pytest.mark.rule("Positron Field", "Data Crystal")
def test_positron_example_and_a_second_discard_moves_the_field():
    game = Scenario(1, 2, 3, tech=["data-crystal"]).give(BEN, tech=["data-crystal"])
    game.settle("herbert", 1).settle("lem", 1, 1)
    game.ada.do("discard data crystal on herbert\ndock 1 2 3 hub\nend")
    assert game.scores() == [4, 1]
    assert game.ben.send("discard data crystal on herbert").refused_by == "Data Crystal"
    game.ben.do("discard data crystal on lem")
    assert (game.scores(), game.public.fields) == ([3, 1], {"positron": "lem"})


@pytest.mark.rule("Repulsor Field", "Gravity Manipulator", "Field Generators")
def test_repulsor_example():
    game = Scenario(1, 1, 1, players=3, tech=["gravity-manipulator"])
    game.settle("asimov", 1).settle("lem", 0, 1).give(CLEO, tech=["booster-pod"])
    game.give(BEN, ore=3, tech=["polarity-device", "orbital-teleporter"]).rolls("ships", 2, 2, 2)
    game.ada.do("discard gravity manipulator on asimov\ndock 1 1 1 hub\nend")
    for line in (
        "dock 2 2 2 constructor\ncolony asimov",
        "discard polarity device on lem and ada at asimov",
        "discard orbital teleporter on ada at asimov to pohl",
        "discard orbital teleporter on lem to asimov",
    ):
        assert game.ben.send(line).refused_by == "Repulsor Field"
    game.ben.do("dock 2 2 2 hub\nend")
    game.chairs[CLEO].do("discard booster pod on repulsor")
    assert game.public.fields == {}


@pytest.mark.rule("Repulsor Field")
def test_other_fields_come_and_go_under_the_repulsor():
    game = Scenario(1, 2, 3, tech=["stasis-beam"])
    game.public.fields = {"repulsor": "lem", "isolation": "lem"}
    game.ada.do("discard stasis beam on pohl")
    assert game.public.fields == {"repulsor": "lem", "isolation": "pohl"}
