import pytest

from tests.support.variants import Scenario

pytestmark = pytest.mark.rule("V10")


@pytest.fixture
def game():
    return Scenario("quest-for-glory", "PRC", "Shimizu")


def come_home(game, chair, *landings):
    game.rocket(chair, "LEO", ["crew"]).cargo[0].landings = [game.space(s) for s in landings]


def held(game):
    return [player.achievements for player in game.public.players]


def test_heroism_is_free_any_other_card_is_earned_and_one_is_the_most(game):
    assert "No human of yours has earned" in game.ada.send("claim God of War").text
    come_home(game, game.ada, "Mars: North Pole")
    game.ada.do("claim Heroism")
    assert "only one glory card" in game.ada.send("claim God of War").text
    assert not game.ada.send("parade").accepted
    game.ada.do("end")
    assert "A rival holds Heroism" in game.ben.send("claim Heroism").text


def test_a_human_who_has_earned_several_cards_takes_just_one(game):
    come_home(game, game.ada, "Mars: North Pole", "Ariel")
    come_home(game, game.ben, "Mars: North Pole", "Ariel")
    game.ada.do("claim King of the Gods\nend")
    game.ben.do("parade")
    assert held(game) == [["king-of-the-gods"], ["god-of-war"]]
    assert game.hand(game.ada) == game.hand(game.ben) == ["crew"]


def test_a_card_can_be_chosen_as_the_turn_ends(game):
    game.rocket(game.ada, "HEO", ["crew"], tanks=8).cargo[0].landings = ["ariel"]
    game.ada.do("move to LEO\nend")
    game.ada.do("claim King of the Gods")
    assert (held(game)[0], game.ben.decisions()) == (["king-of-the-gods"], ["turn"])


def test_a_card_is_abandoned_only_once_all_have_one(game):
    game.ada.do("claim Heroism")
    assert game.ada.send("abandon glory").refused_by == "V10"
    game.player(game.ben).achievements = ["father-sky"]
    come_home(game, game.ada, "Mars: North Pole")
    game.ada.do("abandon glory\nclaim God of War")
    assert held(game) == [["god-of-war"], ["father-sky"]]


def test_the_other_side_wins_at_once_for_its_holder_only_and_no_points_count(game):
    game.player(game.ben).achievements = ["messenger-of-the-gods"]
    game.stage(game.ada, factories=["Ceres", "Vesta", "Psyche", "Hygiea"])
    game.rocket(game.ada, "Kreutz Sungrazer", ["CVD Molding"])
    game.rocket(game.ben, "Kreutz Sungrazer", ["Electroforming"])
    game.ada.do("decommission CVD Molding\nend")
    assert (game.ranks(), game.public.last_year) == (None, 0)
    assert "Ben wins by Golden Apples" in game.ben.do("decommission Electroforming").text
    assert game.ranks() == [2, 1]


def test_what_was_done_before_the_claim_does_not_count(game):
    game.public.colonization.refineries_left[0] = ["Hermes A"]
    come_home(game, game.ada, "Ariel")
    game.ada.do("claim Doomsayer of the Gods")
    assert "Sites left: Hermes A and Hermes B" in game.told()


def test_a_find_wins_once_it_is_brought_home(game):
    game.player(game.ada).achievements = ["god-of-war"]
    game.rocket(game.ada, "Enceladus", ["crew"])
    game.rolls("search", 1)
    game.ada.do("search for life")
    assert "Only the way home is left" in game.told(game.ben)
    game.player(game.ada).stacks["rocket"].space = "leo"
    game.ada.do("parade")
    assert game.ranks() == [1, 2]


def test_the_holder_wins_when_no_site_is_left_to_search(game):
    game.player(game.ben).achievements = ["god-of-war"]
    sites = game.rules.components.sites.values()
    searched = [site.id for site in sites if site.astrobiology and site.id != "enceladus"]
    game.public.colonization.searched["find life"] = searched
    game.rocket(game.ada, "Enceladus", ["crew"])
    game.rolls("search", 6)
    assert "no site is left" in game.ada.send("search for life").text
    assert game.ranks() == [2, 1]
