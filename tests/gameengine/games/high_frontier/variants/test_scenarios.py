"""Space Race, the quick game for two, the Red Giant and the Grand Tour."""

import pytest

from gameengine.games.high_frontier.maps.plugs import MARKS
from tests.support.colonists import station
from tests.support.variants import Scenario

TWO = ("PRC", "Shimizu")
ONE_IN_EACH_ZONE = [
    "Mercury: North Pole", "Hathor", "Apophis", "Eros", "Ceres", "Io: Loki Patera", "Rhea", "Puck",
]  # fmt: skip


@pytest.mark.rule("V5")
def test_the_first_crew_back_from_titan_wins_whatever_else_was_built():
    game = Scenario("space-race", *TWO)
    game.stage(game.ben, factories=["Ceres", "Vesta", "Psyche", "Hygiea"])
    rocket = game.rocket(game.ada, "Titan HEO", ["crew"], tanks=6)
    game.rocket(game.ben, "HEO", ["crew"], tanks=8).cargo[0].landings = ["rhea"]
    game.ada.do("move to Titan: Kraken Mare\nend")
    assert "Kraken Mare, **and has been on Titan**" in game.told(game.ben)
    game.ben.do("move to LEO\nend")
    assert (game.ranks(), game.public.last_year) == (None, 0)
    game.player(game.ada).stacks[rocket.id].space = "heo"
    assert "the first crew is back from Titan" in game.ada.do("move to LEO").text
    assert game.ranks() == [1, 2]


@pytest.mark.rule("V5")
def test_the_goal_is_marked_on_the_map():
    view = Scenario("space-race", *TWO).ada.view()
    marked = {mark.space for mark in MARKS.value(view, 0, [])}
    assert marked == {"titan-kraken-mare", "titan-ontario-lacus"}


@pytest.mark.rule("V7")
def test_each_of_two_starts_with_a_thruster_and_buys_cards_unopposed():
    game = Scenario("quick-two-player", *TWO)
    faces = game.rules.components.faces
    assert [[faces[f].deck for f in p.hand] for p in game.public.players] == [
        ["crew", "thruster"]
    ] * 2
    game.ada.do("research robonaut")
    assert (game.water(game.ada), game.ben.decisions(), len(game.hand(game.ada))) == (2, [], 3)


@pytest.mark.rule("V7")
def test_downtime_pays_1_wt_for_a_turn_without_a_move():
    game = Scenario("quick-two-player", *TWO)
    game.rocket(game.ada, "LEO", ["crew"], tanks=8)
    game.ada.do("downtime")
    assert game.ada.send("move to HEO").refused_by == "V7"
    assert game.ada.send("downtime").refused_by == "V7"
    game.next_turn(game.ada)
    assert (game.water(game.ada), game.water(game.ben)) == (5, 5)
    game.ada.do("move to HEO")
    assert game.ada.send("downtime").refused_by == "V7"
    game.ada.do("end")
    assert game.water(game.ada) == 5


@pytest.mark.rule("V7")
def test_the_quick_game_ends_as_usual():
    game = Scenario("quick-two-player", *TWO)
    game.stage(game.ben, factories=["Ceres", "Vesta", "Psyche", "Hygiea"])
    game.next_turn(game.ada)
    game.next_turn(game.ada)
    assert game.ranks() == [2, 1]


@pytest.mark.rule("V8")
@pytest.mark.parametrize(("site", "solar"), [("Eros", 1), ("Puck", -3), ("Huya", -4)])
def test_the_giant_sun_adds_2_to_solar_thrust_even_in_neptunes_zone(site, solar):
    game = Scenario("red-giant", *TWO)
    game.rocket(game.ada, site, ["Mirror Steamer"])
    assert f"net thrust {3 + 2 + solar}" in game.told()


@pytest.mark.rule("V8")
@pytest.mark.parametrize(("space", "works"), [("Jupiter flyby", True), ("Titan HEO", False)])
def test_a_bernals_solar_generator_works_two_zones_further_out(space, works):
    game = Scenario("red-giant", "NASA", "PRC", game="colonization", modules="support,bernal")
    station(game, game.ada, at=space, cards=["Cascade Photovoltaic"])
    bernal = game.player(game.ada).stacks["bernal"]
    bernal.cargo[0].face = purple = game.rules.components.faces[bernal.cargo[0].face].reverse
    game.ada.send("income")
    assert (purple in game.player(game.ada).stacks["bernal"].faces) == works


@pytest.mark.rule("V8")
def test_sites_out_to_saturn_are_one_drop_drier():
    game = Scenario("red-giant", *TWO)
    drops = {"Ceres": 3, "Titan: Kraken Mare": 2, "Eros": 0, "Puck": 4}
    for site, hydration in drops.items():
        assert f"hydration {hydration}" in game.ada.send(f"site {site}").text
    game.rocket(game.ada, "Ceres", ["crew"])
    assert "needs ISRU 3 or less" in game.ada.send("prospect").text


@pytest.mark.rule("V8")
def test_only_the_far_zones_score_and_a_colony_there_is_worth_3():
    game = Scenario("red-giant", "PRC", "Shimizu", "United Nations", game="colonization")
    game.stage(game.ada, colonies=["Ceres", "Vesta"], factories=["Psyche", "Eros", "Hygiea"])
    game.stage(game.ben, claims=["Belinda", "Juliet", "Portia"], colonies=["Titania"])
    game.rocket(game.ada, "Deimos", ["Kuck Mosquito"])
    game.next_turn(game.ada)
    game.next_turn(game.ada)
    # Four claims, a cube, the second M factory, a science site and the colony.
    assert [game.score(chair) for chair in game.chairs] == [0, 4 + 1 + 8 + 2 + 3, 5]
    assert game.ranks() == [3, 1, 2]


@pytest.mark.rule("V8", "J2")
def test_a_freighter_is_no_factory_and_scores_its_point_anywhere():
    game = Scenario("red-giant", *TWO)
    game.stack(game.ada, "freighter", "HEO", ["Ion Drive"])
    assert game.score(game.ada) == 1


@pytest.mark.rule("V8")
def test_there_is_no_venture_and_glory_only_for_far_landings():
    game = Scenario("red-giant", *TWO)
    report = game.told()
    assert "Glory to win: Doomsayer of the Gods, King of the Gods, Father Sky." in report
    assert "Ventures to win" not in report
    game.rocket(game.ada, "Titan HEO", ["crew"], tanks=6)
    game.ada.do("move to Titan: Kraken Mare")
    assert "`parade`" not in game.told()


@pytest.mark.rule("V9")
def test_claims_score_by_distance_and_once_in_a_zone_unless_they_are_of_interest():
    game = Scenario("grand-tour", *TWO)
    game.stage(game.ada, claims=["Mercury: North Pole", "Puck"])
    assert game.score(game.ada) == 3 + 6
    game.stage(game.ada, factories=["Belinda"])
    assert game.score(game.ada) == 3 + 6
    game.stage(game.ada, claims=["Ariel", "Huya"])
    assert game.score(game.ada) == 3 + 6 + (6 + 2) + (7 + 4)
    game.stage(game.ben, claims=["Rhea", "Titan: Kraken Mare"], colonies=["Ceres"])
    assert game.score(game.ben) == 5 + 5 + 3 + 2


@pytest.mark.rule("V9")
@pytest.mark.parametrize(("players", "tnos"), [(2, 2), (3, 3), (4, 3), (5, 4)])
def test_the_tour_ends_with_a_claim_in_each_zone_and_enough_on_tnos(players, tnos):
    game = Scenario("grand-tour", *("PRC", "Shimizu", "ESA", "NASA", "United Nations")[:players])
    far = ["Huya", "Pluto", "Sedna", "Quaoar"]
    game.stage(game.ada, factories=ONE_IN_EACH_ZONE[1:])
    game.stage(game.ben, claims=far[: tnos - 1])
    assert "these zones: Mercury; and 1 more on TNO" in game.told()
    game.stage(game.ada, claims=ONE_IN_EACH_ZONE[:1])
    game.ada.do("income")
    assert not game.public.last_year
    game.stage(game.ben, claims=[far[tnos - 1]])
    game.next_turn(game.ada)
    game.next_turn(game.ada)
    assert game.ranks()[:2] == ([1, 2] if tnos == 2 else [2, 1])


@pytest.mark.rule("V9")
def test_a_zone_whose_sites_are_all_busted_is_waived():
    game = Scenario("grand-tour", *TWO)
    game.public.busted = ["hathor", "venus-aerostat-xity"]
    assert "zones: Mercury, Earth, Mars" in game.told()


@pytest.mark.rule("V5")
def test_a_crew_that_is_lost_after_titan_must_go_there_again():
    game = Scenario("space-race", *TWO)
    game.rocket(game.ada, "Titan HEO", ["crew"], tanks=6)
    game.ada.do("move to Titan: Kraken Mare\ndecommission crew\nboost crew")
    assert (game.where(game.ada, "leo"), game.ranks(), game.score(game.ada)) == ("LEO", None, 0)


@pytest.mark.rule("V7")
def test_in_the_quick_game_a_recruit_has_its_solitaire_price_too():
    game = Scenario("quick-two-player", *TWO, game="colonization", modules="support,colonist")
    game.on_top("Malcolm")
    game.ada.do("recruit\nselect Malcolm")
    assert (game.water(game.ada), game.hand(game.ada)[-1]) == (4 - 2, "Malcolm")


@pytest.mark.rule("V9")
def test_glory_ventures_and_power_score_as_usual_on_the_tour():
    game = Scenario("grand-tour", "United Nations", "PRC", game="colonization")
    game.player(game.ben).achievements = ["father-sky", "space-tourism"]
    assert (game.score(game.ada), game.score(game.ben)) == (5, 3 + 3)
