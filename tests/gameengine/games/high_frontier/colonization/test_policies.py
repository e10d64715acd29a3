"""Space government, felonies and the free market."""

import pytest

from tests.support.high_frontier import Colonization


def under(spot, modules="none", factions=("NASA", "PRC")):
    game = Colonization(modules, factions=factions)
    game.politics(spot)
    return game


@pytest.mark.rule("K3")
@pytest.mark.parametrize(
    ("spot", "scores"),
    [
        ("Centrist", [0, 0, 0, 0, 5]),
        ("Capitalism", [0, 5, 0, 0, 0]),
        ("Anti-Nuke", [0, 0, 5, 0, 0]),
        ("Egalitarianism", [0, 0, 5, 0, 0]),
        ("Nationalism", [0, 0, 0, 5, 0]),
        ("Paleoconservatism", [0, 0, 0, 5, 0]),
        ("Press Gangs", [5, 0, 0, 0, 0]),
        ("Anarchy West", [0, 0, 0, 0, 0]),
    ],
)
def test_being_in_power_is_worth_five_points(spot, scores):
    game = Colonization(players=5)
    game.politics(spot)
    assert [game.score(chair) for chair in game.chairs] == scores


@pytest.mark.rule("K4")
def test_capitalism_pays_for_each_factory():
    game = under("Capitalism")
    assert game.ada.send("income").refused_by == "K4"
    game.stage(game.ada, water=0, factories=["Ceres", "Vesta", "Hertha"])
    game.ada.do("income")
    assert game.water(game.ada) == 3


@pytest.mark.rule("K4")
def test_nationalism_leaves_income_to_white():
    game = under("Nationalism")
    game.ada.do("income\nend")
    assert game.ben.send("income").refused_by == "K4"


@pytest.mark.rule("K4")
def test_paleoconservatism_needs_a_lab_for_research_but_not_for_bids():
    game = under("Paleoconservatism")
    game.ada.do("research thruster")
    game.ben.do("bid 1")
    game.ada.do("end")
    assert game.ben.send("research robonaut").refused_by == "K4"
    game.stage(game.ben, factories=["Huya"])
    game.ben.do("research robonaut")


@pytest.mark.rule("K4", "K6")
def test_egalitarianism_takes_from_the_richer_and_counts_tanks_at_home():
    game = under("Egalitarianism")
    game.stage(game.ben, water=1)
    assert game.ada.send("income from ben").refused_by == "K4"
    game.stack(game.ben, "leo", "LEO", []).tanks = {"water": 4, "dirt": 9}
    game.ada.do("income from ben")
    assert (game.water(game.ada), game.water(game.ben)) == (6, 0)
    assert game.player(game.ben).stacks["leo"].tanks == {"dirt": 9, "water": 3}


@pytest.mark.rule("K4")
def test_income_is_taken_from_a_player_under_no_other_policy():
    game = under("Centrist")
    game.stage(game.ben, water=9)
    assert game.ada.send("income from ben").refused_by == "K4"


@pytest.mark.rule("K4")
@pytest.mark.parametrize("card", ["Project Orion", "Rock Rats"])
def test_anti_nuke_bars_boosting_and_selling_but_not_discarding(card):
    game = under("Anti-Nuke", "support,colonist")
    game.stage(game.ada, water=20, hand=[card, "Hall Effect"])
    for order in (f"boost {card}", f"sell {card}", "boost all"):
        assert game.ada.send(order).refused_by == "K4"
    game.ada.do(f"discard {card}\nboost Hall Effect")


@pytest.mark.rule("K4")
@pytest.mark.parametrize("spot", ["Anarchy East", "War West"])
def test_anarchy_and_war_allow_felonies_and_end_privileges(spot):
    game = under(spot)
    game.stage(game.ben, claims=["Ceres"])
    game.stage(game.ada, hand=["Hall Effect"])
    game.rocket(game.ada, "Ceres", ["crew"])
    game.ada.do("jump claim\ndecommission crew\nboost crew")
    assert (game.claim("Ceres").owner, game.water(game.ada)) == (0, 3)


@pytest.mark.rule("K4")
def test_a_felon_can_lift_off_with_a_rivals_unguarded_factory():
    game = under("Centrist")
    game.stage(game.ben, factories=["Hertha"])
    game.rocket(game.ada, "Hertha", ["crew", "Hall Effect"], tanks=14)
    order = "move rocket to LEO using Hall Effect in 3 years with 3 hazards and pay"
    assert not game.ada.send(order).accepted
    game.politics("Anarchy West")
    assert "factory assist" in game.ada.do(order).text


@pytest.mark.rule("K4")
def test_red_declares_war_from_anarchy_at_the_start_of_its_turn():
    game = under("Anarchy East")
    assert game.ada.send("declare war").refused_by == "K4"
    game.ada.do("end")
    assert game.ben.send("income\ndeclare war").refused_by == "K4"
    assert "moves the politics to War East" in game.ben.do("declare war").text
    assert game.ben.send("declare war").refused_by == "K4"


@pytest.mark.rule("K5")
@pytest.mark.parametrize(("spot", "price"), [("Capitalism", 6), ("Centrist", 5), ("War East", 2)])
def test_the_politics_set_the_price_of_a_hand_card(spot, price):
    game = under(spot)
    game.stage(game.ada, water=0, hand=["Hall Effect"])
    game.ada.do("sell Hall Effect")
    assert game.water(game.ada) == price


@pytest.mark.rule("K5")
def test_a_black_card_sold_in_leo_goes_under_its_deck():
    game = under("War East")
    game.stage(game.ada, water=0, factories=["Ceres"])
    game.stack(game.ada, "leo", "LEO", ["Ion Drive"])
    game.ada.do("sell Ion Drive")
    assert (game.water(game.ada), game.hand(game.ada)) == (10, ["crew"])
    assert game.public.decks["thruster"].under == [game.face("Hall Effect")]


@pytest.mark.rule("N7")
def test_antitrust_takes_the_card_that_its_victim_chooses():
    game = under("Nationalism")
    game.stage(game.ben, hand=["Hall Effect", "Cat Fusion"])
    assert game.ada.send("antitrust ben").refused_by == "N7"
    game.stage(game.ben, hand=["Mass Driver"])
    game.ada.do("antitrust ben\nend")
    assert game.ben.send("surrender Cat Fusion").refused_by == "N7"
    game.ben.do("surrender Mass Driver")
    assert (game.hand(game.ada), game.ben.decisions()) == (["crew", "Mass Driver"], ["turn"])
    game.stage(game.ada, hand=["Dumbo"])
    assert "player in power" in game.ben.send("antitrust ada").text


@pytest.mark.rule("K")
def test_hand_cards_can_be_sold_to_a_player_but_not_passed_straight_on():
    game = Colonization(players=3)
    game.stage(game.ada, hand=["Hall Effect"])
    game.ada.do("offer ben Hall Effect for 3 WT")
    game.ben.do("accept 1")
    assert game.ben.send("offer cleo Hall Effect").refused_by == "ref D3"
    game.next_turn(game.ada)
    game.ben.do("offer cleo Hall Effect")
