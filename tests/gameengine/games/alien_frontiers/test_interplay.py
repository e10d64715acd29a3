"""Cards, territories and fields that meet in one turn."""

import pytest

from tests.support.alien_frontiers import ADA, BEN, Scenario

TELEPORTER = "orbital-teleporter"


@pytest.mark.rule("Orbital Teleporter")
@pytest.mark.parametrize(
    ("target", "then", "goods", "landed"),
    [
        ("solar", "", (6, 3), 0),
        ("mine", "", (3, 4), 0),
        ("market with 6", "dock 6 solar\ntrade", (0, 4), 0),
        ("shipyard with 6", "", (0, 0), 0),
        ("constructor with 6 6", "colony lem", (3, 0), 1),
        ("terraforming", "colony lem", (2, 2), 1),
        ("raiders with 4 5", "raid for ore", (3, 7), 0),
    ],
)
def test_a_teleported_ship_earns_and_pays_at_its_new_facility(target, then, goods, landed):
    game = Scenario(6, 6, 6, 4, 5, fuel=5, ore=3, tech=[TELEPORTER]).give(BEN, ore=4)
    game.ada.do(f"dock 6 hub\nuse teleporter on 6 to {target}\n{then}")
    assert (game.goods(), game.public.colonies["lem"][ADA]) == (goods, landed)
    assert (game.me.circle, game.at("hub")) == (1, [])


@pytest.mark.rule("Orbital Teleporter", "Alien Artifact")
def test_a_ship_teleported_to_the_artifact_counts_and_cycles():
    game = Scenario(6, 2, 1, tech=[TELEPORTER]).stack("alien-monument")
    game.ada.do("dock 6 solar\ndock 2 artifact\nuse teleporter on 6 to artifact")
    assert "8 of the 8 for a card, and 2 cycles" in game.ada.report()
    game.ada.do("cycle\nclaim monument")
    assert game.scores() == [1, 0]


@pytest.mark.rule("Orbital Teleporter", "Lunar Mine")
def test_teleporting_off_the_mine_lowers_its_minimum():
    game = Scenario(6, 2, 1, fuel=2, tech=[TELEPORTER])
    game.ada.do("dock 6 mine\nuse teleporter on 6 to solar\ndock 1 2 mine")
    assert game.goods() == (3, 3)


@pytest.mark.rule("Orbital Teleporter", "Terraforming Station")
def test_a_teleported_ship_cannot_terraform_the_fleet_below_three():
    game = Scenario(6, 2, 1, ore=1, tech=[TELEPORTER])
    assert "keep 3" in game.ada.send("dock 6 solar\nuse teleporter on 6 to terraforming").text


@pytest.mark.rule("Data Crystal", "Pohl Foothills")
def test_borrowed_pohl_cuts_later_cards_but_not_its_own_loan():
    game = Scenario(1, 2, 3, fuel=2, tech=["data-crystal", "booster-pod"]).settle("pohl", 0, 2)
    game.ada.do("use crystal on pohl\nuse booster on 1")
    assert (game.goods(), game.hand()) == ((0, 0), [2, 2, 3])


@pytest.mark.rule("Data Crystal", "Pohl Foothills", "Van Vogt Mountains")
def test_borrowed_van_vogt_frees_only_the_first_ship():
    game = Scenario(1, 2, 3, fuel=1, tech=["data-crystal"]).park(BEN, "mine", 6)
    game.settle("pohl", 1).settle("van-vogt", 0, 2).ada.do("use crystal on van vogt\ndock 1 mine")
    assert game.goods() == (0, 1)
    assert game.ada.send("dock 2 mine").refused_by == "Lunar Mine"


@pytest.mark.rule("Data Crystal", "Asimov Crater")
def test_borrowed_asimov_counts_the_ship_that_docked_before_the_loan():
    game = Scenario(1, 2, 3, fuel=1, tech=["data-crystal"]).settle("asimov", 0, 1)
    game.ada.do("dock 1 hub\nuse crystal on asimov\ndock 2 3 hub")
    assert game.me.circle == 4


@pytest.mark.rule("Data Crystal", "Isolation Field")
def test_isolation_ends_a_loan():
    game = Scenario(1, 2, 3, fuel=1, tech=["data-crystal", "stasis-beam"]).settle("lem", 0, 1)
    game.ada.do("use crystal on lem\ndiscard stasis on lem\ndock 1 solar")
    assert game.goods() == (1, 0)


@pytest.mark.rule("Plasma Cannon", "Burroughs Desert")
@pytest.mark.parametrize(("place", "keeps"), [("mine", True), ("terraforming", False)])
def test_a_shot_relic_ship_goes_home_only_from_the_terraforming_station(place, keeps):
    game = Scenario(1, 2, 3, fuel=1, tech=["plasma-cannon"]).settle("burroughs", 0, 1)
    game.add_ship(BEN, place, 6, "relic").ada.do(f"use plasma cannon on relic at {place}")
    assert (game.at(place), game.has_relic(BEN)) == ([], keeps)


@pytest.mark.rule("Burroughs Desert", "Polarity Device")
def test_an_unplaced_relic_ship_leaves_when_its_owner_swaps_away():
    game = Scenario(1, 2, 3, tech=["polarity-device"]).settle("burroughs", 1).settle("lem", 0, 1)
    game.add_ship(ADA, "unplaced", 6, "relic")
    game.ada.do("discard polarity on burroughs and ben at lem\ndock 1 solar")
    assert (game.hand(), game.has_relic(BEN), game.goods()) == ([2, 3], False, (2, 0))


@pytest.mark.rule("Colonist Hub", "Asimov Crater", "End of Game and Scoring")
def test_launching_the_last_colony_ends_the_game_and_starts_no_other():
    game = Scenario(1, 2, 3, fuel=1, ore=1).settle("asimov", 7)
    game.me.circle = 5
    reply = game.ada.do("dock 1 2 hub\nlaunch to lem\ndock 3 solar\nend")
    assert "starts the next" not in reply.text
    assert (game.match.result().scores, game.me.circle) == ([10, 0], 0)


@pytest.mark.rule("Alien Tech Cards", "Alien Artifact")
def test_a_deck_that_runs_out_in_mid_cycle_is_dealt_first():
    game = Scenario(1, 2, 3).stack("alien-monument")
    game.public.discards = game.state.hidden.tech[1:]
    del game.state.hidden.tech[1:]
    assert "from the shuffled discards" in game.ada.send("dock 1 artifact\ncycle\ncheck").text
    game.ada.do("dock 1 artifact\ncycle")
    assert game.public.display[0] == "alien-monument"
    assert (len(game.public.display), len(game.state.hidden.tech)) == (3, 19)
