import pytest

from tests.support.alien_frontiers import ADA, BEN, CLEO, Scenario

RULE = "Raiders' Outpost"


def raiding(tech=()):
    """Ben has the most resources, and Cleo leads."""
    game = Scenario(3, 4, 5, players=3, tech=tech)
    game.give(BEN, fuel=3, ore=2, tech=["booster-pod"])
    return game.give(CLEO, fuel=2, ore=1, tech=["alien-monument", "data-crystal"])


@pytest.mark.rule(RULE)
def test_raiders_need_a_run_of_three():
    game = Scenario(1, 2, 4, 3)
    for ships in ("1 2 4", "1 2", "1 2 3 4"):
        assert game.ada.send(f"dock {ships} raiders").refused_by == RULE
    assert "Nobody has anything" in game.ada.do("dock 3 1 2 raiders").text
    assert game.ada.decisions() == ["turn"]


@pytest.mark.rule(RULE, "Maintenance Bay")
def test_example_1_a_higher_run_pushes_the_old_one_to_the_bay():
    game = Scenario(1, 2, 3, 4).park(BEN, "raiders", 1, 2, 3, berth=0)
    assert game.ada.send("dock 1 2 3 raiders").refused_by == RULE
    game.ada.do("dock 2-3-4 raiders")
    assert (game.at("raiders"), game.at("bay", BEN)) == ([2, 3, 4], [1, 2, 3])


@pytest.mark.rule(RULE, "Plasma Cannon")
def test_example_2_a_broken_run_counts_by_its_total():
    game = Scenario(1, 2, 3, 4, fuel=1, tech=["plasma-cannon"])
    game.park(BEN, "raiders", 3, 4, 5, berth=0).ada.do("use plasma cannon on 5 at raiders")
    assert "total 7" in game.ada.send("dock 1 2 3 raiders").text
    game.ada.do("dock 2 3 4 raiders")


@pytest.mark.rule(RULE)
def test_you_may_push_out_your_own_ships_and_raid_twice():
    game = Scenario(1, 2, 3, 4, 5, 6).give(BEN, fuel=8)
    game.ada.do("dock 1 2 3 raiders\nraid for fuel\ndock 4 5 6 raiders\nraid for fuel")
    assert (game.goods(), game.at("bay", ADA)) == ((8, 0), [1, 2, 3])


@pytest.mark.rule(RULE)
@pytest.mark.parametrize(
    "line",
    [
        "raid 1 fuel 2 ore from ben and 1 ore from cleo",
        "steal 2 ore and 1 fuel from Ben, 1 ore from Cleo",
        "raid ben for 1 fuel and 2 ore, cleo for 1 ore",
    ],
)
def test_a_raid_takes_four_resources_from_any_mix_of_players(line):
    game = raiding()
    game.ada.do(f"dock 3 4 5 raiders\n{line}")
    assert [game.goods(seat) for seat in range(3)] == [(1, 3), (2, 0), (2, 0)]


@pytest.mark.rule(RULE)
@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("raid 3 fuel 2 ore from ben", "takes 4 resources, and you named 5"),
        ("raid 3 fuel from ben", "takes 4 resources, and you named 3"),
        ("raid 2 ore from ben and 2 ore from ben", "Ben has only 3 fuel and 2 ore"),
        ("raid 4 fuel from ada", "yourself"),
        ("raid ada for ore", "yourself"),
        ("raid alien city from ben", "Ben has no Alien City"),
        ("end", "Say what your raiders take"),
    ],
)
def test_a_wrong_raid_is_explained(line, reason):
    reply = raiding().ada.send(f"dock 3 4 5 raiders\n{line}")
    assert not reply.accepted
    assert reason in reply.text


@pytest.mark.rule(RULE)
def test_a_raid_takes_what_there_is():
    game = Scenario(3, 4, 5).give(BEN, fuel=1)
    game.ada.do("dock 3 4 5 raiders\nraid 1 fuel from ben")
    assert game.goods() == (1, 0)


@pytest.mark.rule(RULE)
def test_a_stolen_card_works_at_once_and_a_double_is_discarded():
    game = raiding().add_ship(ADA, "unplaced", 1).give(ADA, fuel=1)
    game.ada.do("dock 3 4 5 raiders\nraid booster pod from ben\nuse booster pod on 1")
    assert (game.hand(), game.tech(BEN)) == ([2], [])

    game = raiding(tech=["booster-pod"])
    game.ada.do("dock 3 4 5 raiders\nraid ben for booster pod")
    assert (game.tech(), game.tech(BEN)) == (["booster-pod"], [])
    assert game.public.discards == ["booster-pod"]


@pytest.mark.rule("Holographic Decoy")
@pytest.mark.parametrize("own", [[], ["holographic-decoy"]])
def test_the_decoy_is_all_that_can_be_taken_from_its_holder(own):
    game = raiding(tech=own).give(BEN, fuel=4, tech=["holographic-decoy", "booster-pod"])
    game.ada.do("dock 3 4 5 raiders")
    for line in ("raid 3 fuel from ben", "raid booster pod from ben"):
        assert game.ada.send(line).refused_by == "Holographic Decoy"
    game.ada.do("raid decoy from ben")
    assert (game.tech(), game.tech(BEN)) == (["holographic-decoy"], ["booster-pod"])
    assert game.public.discards == own


@pytest.mark.parametrize(
    ("answer", "ben", "cleo", "tech"),
    [
        ("raid for ore", (3, 0), (1, 0), []),
        ("raid leader for fuel", (1, 2), (0, 1), []),
        ("raid ben for ore", (1, 0), (2, 1), []),
        ("raid cleo for ore", (3, 1), (0, 0), []),
        ("raid for tech", (3, 2), (2, 1), ["alien-monument"]),
        ("raid ben for tech", (3, 2), (2, 1), ["booster-pod"]),
        ("raid nothing", (3, 2), (2, 1), []),
    ],
)
def test_a_standing_order_answers_the_raid_without_a_wait(answer, ben, cleo, tech):
    game = raiding()
    game.ada.do(f"when raid: {answer}\ndock 3 4 5 raiders\nend")
    assert (game.goods(BEN), game.goods(CLEO), game.tech()) == (ben, cleo, tech)
    assert game.active == BEN


def test_the_general_form_takes_something_else_if_it_must():
    game = Scenario(3, 4, 5).give(BEN, tech=["booster-pod"])
    game.ada.do("dock 3 4 5 raiders\nraid for ore")
    assert game.tech() == ["booster-pod"]
    game = Scenario(3, 4, 5).give(BEN, fuel=2)
    game.ada.do("dock 3 4 5 raiders\nraid for tech")
    assert game.goods() == (2, 0)


def test_a_raid_for_tech_takes_resources_rather_than_a_double():
    game = Scenario(3, 4, 5, tech=["booster-pod"]).give(BEN, fuel=2, tech=["booster-pod"])
    game.ada.do("dock 3 4 5 raiders\nraid for tech")
    assert (game.goods(), game.tech(BEN)) == ((2, 0), ["booster-pod"])


@pytest.mark.parametrize("line", ["raid ben for ore", "raid ben for tech"])
def test_a_raid_stops_the_victims_plan(line):
    game = raiding()
    game.ben.do("next turn: auto")
    game.ada.do(f"dock 3 4 5 raiders\n{line}\nend")
    assert game.active == BEN
    assert "because Ada stole" in game.ben.notices()


def test_a_raid_that_is_taken_back_leaves_the_victims_plan_alone():
    game = raiding()
    game.ben.do("next turn: auto")
    game.ada.do("dock 3 4 5 raiders\nraid ben for ore")
    game.ada.do("undo all\ndock 3 4 5 hub\nend")
    assert game.active == CLEO
