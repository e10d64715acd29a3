import pytest

from tests.support.colonists import colony_game, station


def under_the_deck(game):
    return [game.rules.components.faces[face].name for face in game.public.decks["colonist"].under]


@pytest.mark.rule("R1", "R2")
def test_a_human_is_researched_and_boosted_but_never_produced():
    game = colony_game()
    game.on_top("Malcolm")
    game.stage(game.ada, factories=["Ceres"])
    game.ada.do("research colonist up to 1")
    game.ben.do("pass")
    game.next_turn(game.ada)

    assert game.ada.send("produce Malcolm").refused_by == "H8"
    game.ada.do("boost Malcolm")
    assert game.cards(game.ada, "leo") == ["Malcolm"]


@pytest.mark.rule("R2")
def test_a_robot_is_produced_but_never_boosted():
    game = colony_game()
    game.stage(game.ada, hand=["Babbage Halbonauts"], factories=["Eros"])

    assert game.ada.send("boost Babbage").refused_by == "H4"
    game.ada.do("produce Babbage into outpost")
    assert game.cards(game.ada, "outpost-1") == ["Babbage Halbonauts"]


@pytest.mark.rule("R3", "M1")
def test_a_colonist_gives_one_more_operation_of_its_specialty_as_soon_as_it_is_boosted():
    game = colony_game()
    game.stage(game.ada, water=4, hand=["Malcolm", "Dumbo", "Hall Effect"])
    game.ada.do("boost Malcolm")

    assert game.ada.send("boost Dumbo").refused_by == "M1"
    game.ada.do("sell Dumbo")
    assert game.water(game.ada) == 4 - 1 - 1 + 5
    assert game.ada.send("sell Hall Effect").refused_by == "M1"


@pytest.mark.rule("R3", "D3")
@pytest.mark.parametrize(("work", "is_free"), [("income", True), ("income\nincome", False)])
def test_a_traded_colonist_works_only_once_in_a_year(work, is_free):
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Malcolm"])
    game.ada.do(f"{work}\noffer ben Malcolm")
    game.ben.do("accept 1")
    game.ada.do("end")

    assert game.ben.send("income\nincome").accepted == is_free
    game.next_turn(game.ben)
    game.ben.do("income\nincome")


@pytest.mark.rule("R3", "N6")
def test_the_report_shows_specialty_votes_and_ability():
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Malcolm"])

    report = game.ada.report()
    assert "finance, 1 vote for orange" in report
    assert "budget cuts" in report.split("### LEO stack")[1].split("###")[0]
    assert "Human colonists in space: 1, with a limit of 1." in report


@pytest.mark.rule("R4")
def test_one_human_colonist_is_the_limit_and_robots_and_crew_do_not_count():
    game = colony_game()
    game.stage(game.ada, water=20, hand=["Malcolm", "Vatican Observers"])
    game.stack(game.ada, "outpost", "Ceres", ["Smart Pets"])
    game.public.colonization.emancipator = 0

    assert game.ada.send("boost Malcolm, Vatican").refused_by == "R4"
    game.ada.do("boost crew, Malcolm")
    assert game.ada.send("boost Vatican").refused_by == "R4"


@pytest.mark.rule("R4", "D3")
def test_a_deal_cannot_take_a_player_over_the_limit():
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Malcolm"])
    game.stack(game.ben, "leo", "LEO", ["Vatican Observers"])

    assert game.ada.send("offer ben Malcolm").refused_by == "R4"
    game.ada.do("decommission Malcolm\noffer ben 1 WT for Vatican Observers")
    game.ben.do("accept 1")
    assert game.cards(game.ada, "leo") == ["Vatican Observers"]


@pytest.mark.rule("R4", "Q5")
@pytest.mark.parametrize("promoted", [True, False])
def test_a_promoted_bernal_with_seven_drops_allows_three(promoted):
    game = colony_game("bernal")
    game.stage(game.ada, water=30, factories=["Mars: Arsia Mons Caves", "Mars: Hellas"])
    game.stage(game.ada, hand=["Vatican Observers", "Svalbard", "Microgravity Pantropists"])
    station(game, game.ada, "LMO", ["Malcolm"], promoted=promoted)

    assert game.ada.send("boost Vatican, Svalbard, Microgravity").refused_by == "R4"
    assert game.ada.send("boost Vatican, Svalbard").accepted == promoted


@pytest.mark.rule("R4")
def test_a_limit_that_has_fallen_costs_no_colonist():
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Malcolm", "Vatican Observers"])
    game.next_turn(game.ada)
    assert game.cards(game.ada, "leo") == ["Malcolm", "Vatican Observers"]


@pytest.mark.rule("R5")
def test_promotion_at_a_lab_swaps_the_abilities():
    game = colony_game()
    game.stage(game.ada, factories=["Hi'iaka"], hand=["Dumbo"])
    game.stack(game.ada, "outpost", "Hi'iaka", ["Malcolm"])
    game.ada.do("promote Malcolm")
    assert game.cards(game.ada, "outpost-1") == ["Renaissance Man"]

    game.event("budget cuts")
    assert game.hand(game.ada) == ["crew"]


@pytest.mark.rule("R6")
def test_a_human_colonist_goes_under_the_deck_and_only_where_that_is_lawful():
    game = colony_game()
    game.stack(game.ada, "outpost", "Ceres", ["Renaissance Man"])
    game.stack(game.ada, "leo", "LEO", ["Vatican Observers"])

    assert game.ada.send("decommission Renaissance Man").refused_by == "D1.6"
    game.ada.do("decommission Vatican")
    game.politics("Anarchy West")
    game.ada.do("decommission Renaissance Man")
    assert under_the_deck(game) == ["Vatican Observers", "Malcolm"]
    assert game.hand(game.ada) == ["crew"]


@pytest.mark.rule("R6", "N3")
def test_a_robot_returns_to_the_hand_until_it_is_emancipated():
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Smart Pets", "Squid Turing"])
    game.ada.do("decommission Smart Pets")
    game.public.colonization.emancipator = 1
    game.ada.do("decommission Squid Turing")

    assert game.hand(game.ada) == ["crew", "Smart Pets"]
    assert under_the_deck(game) == ["Squid Turing"]


@pytest.mark.rule("R6", "D1")
def test_a_colonist_can_found_a_colony_in_place_of_the_crew():
    game = colony_game()
    game.stage(game.ada, factories=["Ceres"])
    game.rocket(game.ada, "Ceres", ["Malcolm", "crew"])
    assert {"colonize ceres", "colonize ceres with malcolm"} <= set(game.ada.choices())

    game.ada.do("colonize with Malcolm")
    assert game.claim("Ceres").colony
    assert (game.cards(game.ada), under_the_deck(game)) == (["crew"], ["Malcolm"])


@pytest.mark.rule("R3", "P5")
def test_a_human_whose_reactor_goes_into_a_factory_founds_its_colony():
    game = colony_game()
    faces = game.rules.components.faces.values()
    robonaut = next(
        f.name
        for f in faces
        if f.deck == "robonaut" and len(f.requires) == 1
        if "burst" in f.requires[0]
    )
    game.stage(game.ada, claims=["Ceres"])
    game.stack(game.ada, "outpost", "Ceres", [robonaut, "CVD Molding", "Rock Rats"])
    game.ada.do("industrialize")

    assert game.claim("Ceres").colony
    assert under_the_deck(game) == ["Rock Rats Miners' Union"]
