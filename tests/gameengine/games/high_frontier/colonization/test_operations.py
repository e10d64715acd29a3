"""Several operations in a turn, promotion, and the operations that deal with colonists."""

import pytest

from tests.support.high_frontier import Colonization


@pytest.fixture
def game():
    return Colonization("support,colonist", factions=["United Nations", "PRC"])


def staff(game, *colonists, at="HEO"):
    game.stage(game.ada, water=10)
    return game.stack(game.ada, "outpost", at, colonists)


@pytest.mark.rule("M", "M1")
def test_the_rulebooks_two_engineers_and_a_scientist_cost_four(game):
    staff(game, "Babbage", "Smart Pets", "Svalbard")
    water = []
    for _ in range(4):
        game.ada.do("income")
        water.append(game.water(game.ada))
    assert water == [12, 13, 14, 14]
    assert game.ada.send("income").refused_by == "M1"
    game.next_turn(game.ada)
    assert "You have 4 operations left" in game.ada.report()


@pytest.mark.rule("M1")
def test_the_crew_is_kept_for_what_no_colonist_can_do(game):
    staff(game, "Svalbard")
    game.stage(game.ada, hand=["Hall Effect", "Dumbo"])
    assert game.ada.send("sell Dumbo\nsell Hall Effect").refused_by == "M1"
    game.ada.do("income\nsell Dumbo")
    assert game.water(game.ada) == 10 + 2 - 1 + 5


@pytest.mark.rule("M1")
def test_a_colonist_works_at_once_but_cannot_have_boosted_itself(game):
    game.stage(game.ada, water=10, hand=["Heavy Water Survivalists", "Dumbo"])
    game.ada.do("boost Heavy Water Survivalists")
    assert game.ada.send("sell Dumbo").refused_by == "M1"
    game.ada.do("income")


@pytest.mark.rule("M1")
def test_the_fee_is_paid_before_the_operation(game):
    staff(game, "Babbage")
    game.stage(game.ada, water=0, hand=["Dumbo"])
    game.ada.do("income\ndecommission Babbage")
    game.stage(game.ada, water=1)
    game.stack(game.ada, "outpost", "HEO", ["Smart Pets"])
    assert game.ada.send("boost crew").refused_by == "H4"
    game.stage(game.ada, water=0)
    assert game.ada.send("income").refused_by == "M1"


@pytest.mark.rule("M1")
def test_a_turn_has_one_auction(game):
    staff(game, "Svalbard", "Security System")
    game.stage(game.ben, water=0)
    game.ada.do("research refinery")
    assert [game.ada.send(o).refused_by for o in ("research thruster", "recruit")] == ["M1"] * 2


@pytest.mark.rule("M", "M1")
def test_a_robonaut_is_worked_from_afar_but_a_humans_isru_only_on_the_spot(game):
    staff(game, "Babbage")
    game.rocket(game.ada, "Ceres", ["crew"])
    game.ada.do("refuel")
    assert "on the spot" in game.ada.send("refuel").text
    game.stack(game.ada, "outpost", "Ceres", ["Nanobot"])
    game.ada.do("refuel")


@pytest.mark.rule("M2")
def test_each_spacecraft_moves_once_and_no_card_twice():
    game = Colonization()
    game.rocket(game.ada, "LEO", ["Hall Effect"], tanks=3)
    game.stack(game.ada, "freighter", "LEO", ["Nanobot"])
    game.ada.do("move freighter to HEO")
    game.ada.do("move rocket to HEO")
    assert not game.ada.send("move rocket to LEO").accepted


@pytest.mark.rule("N2")
def test_the_rulebooks_refugees_are_promoted_at_huya(game):
    staff(game, "Islamic Refugees", at="Huya")
    game.stage(game.ada, factories=["Ceres"])
    assert game.ada.send("promote Islamic Refugees").refused_by == "N2"
    game.stage(game.ada, factories=["Huya"])
    game.ada.do("promote Islamic Refugees")
    assert game.cards(game.ada, "outpost-1") == ["Group Mind Immortalists"]


@pytest.mark.rule("N2")
def test_a_rivals_lab_needs_leave_or_a_felony(game):
    staff(game, "Islamic Refugees", at="Huya")
    game.stage(game.ben, factories=["Huya"])
    assert "owner's leave" in game.ada.send("promote Islamic Refugees").text
    assert not game.ada.send("promote Islamic Refugees by hijack").accepted
    game.politics("Anarchy West")
    assert game.ada.send("promote Islamic Refugees by hijack\ncheck").accepted
    game.rocket(game.ben, "Huya", ["crew"])
    assert "prevent it" in game.ada.send("promote Islamic Refugees by hijack").text
    game.ben.do("offer ada use of Huya")
    game.ada.do("accept 1\npromote Islamic Refugees")


@pytest.mark.rule("N3")
@pytest.mark.parametrize(("roll", "emancipator"), [(2, 0), (3, None)])
def test_suffrage_needs_a_roll_under_the_purple_cards(game, roll, emancipator):
    staff(game, "Cryolibrarians", "Renaissance Man")
    assert "No robot" in game.ada.send("suffrage").text
    game.stack(game.ben, "outpost", "HEO", ["Creeper Neogen"])
    game.rolls("suffrage", roll)
    game.ada.send("suffrage")
    assert game.public.colonization.emancipator == emancipator
    game.ada.do("end")
    assert game.ben.send("suffrage").refused_by == "N3"


@pytest.mark.rule("N3", "M4")
def test_freed_robots_stop_glitches_and_cannot_be_sold(game):
    staff(game, "Babbage", at="LEO")
    game.public.colonization.emancipator = 1
    assert game.ada.send("sell Babbage").refused_by == "ref I6"
    game.event("glitch")
    assert game.cards(game.ada, "outpost-1") == ["Babbage Halbonauts"]


@pytest.mark.rule("N4")
def test_recruiting_auctions_one_of_three(game):
    for name in ("Smart Pets", "Svalbard", "Malcolm", "Babbage"):
        game.on_top(name)
    assert "The next colonist is Smart Pets" in game.ada.do("recruit").text
    game.rules.check_invariants(game.state)
    assert game.ada.send("select Smart Pets").refused_by == "N4"
    game.ada.do("select Malcolm up to 3")
    game.ben.do("bid 2")
    assert (game.hand(game.ada), game.water(game.ada)) == (["crew", "Malcolm"], 2)
    assert game.public.decks["colonist"].under == [game.face("Babbage"), game.face("Svalbard")]


@pytest.mark.rule("N4")
@pytest.mark.parametrize(("faction", "rule"), [("NASA", "H2"), ("Shimizu", None)])
def test_recruiting_has_the_hand_limit(faction, rule):
    game = Colonization("support,colonist", factions=[faction, "PRC"])
    game.stage(game.ada, hand=["Hall Effect", "Dumbo", "Kuck", "Cat Fusion"])
    assert game.ada.send("recruit").refused_by == rule


@pytest.mark.rule("N5")
def test_the_rulebooks_observers_are_poached_by_a_financier_far_away(game):
    staff(game, "Security System", at="Ceres")
    game.stack(game.ben, "outpost", "GEO", ["Vatican Observers"])
    game.ada.do("income")
    assert "You need a card at GEO" in game.ada.send("poach Vatican Observers").text
    game.rocket(game.ada, "GEO", ["Dumbo"])
    game.ada.do("hostile recruit Vatican Observers")
    assert (game.cards(game.ada), game.water(game.ada)) == (["Dumbo", "Vatican Observers"], 11)


@pytest.mark.rule("N5", "K4")
@pytest.mark.parametrize(
    ("spot", "emancipator", "card", "comes"),
    [
        ("Centrist", None, "Malcolm", False),
        ("Centrist", None, "Juiced Cosmonauts", True),
        ("War West", None, "Juiced Cosmonauts", False),
        ("Press Gangs", None, "Malcolm", True),
        ("Centrist", 0, "Malcolm", True),
        ("Centrist", 0, "Smart Pets", False),
        ("Centrist", 1, "Smart Pets", True),
    ],
)
def test_who_can_be_poached(game, spot, emancipator, card, comes):
    game.politics(spot)
    game.public.colonization.emancipator = emancipator
    staff(game, card)
    game.rocket(game.ben, "HEO", ["Dumbo"])
    game.ada.do("end")
    assert game.ben.send(f"poach {card}").accepted == comes


@pytest.mark.rule("N5")
def test_poaching_keeps_to_the_colonist_limit(game):
    staff(game, "Malcolm")
    game.stack(game.ben, "outpost", "HEO", ["Vatican Observers"])
    assert not game.ada.send("poach Vatican Observers").accepted
