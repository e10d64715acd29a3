"""Free actions (D1), dry mass (D2), and the stacks of section E."""

import pytest

from tests.support.high_frontier import Frontier


def peaceful():
    return Frontier(factions=["Shimizu", "PRC"])


@pytest.mark.rule("E4", "D1")
def test_a_rocket_of_dry_mass_three_has_four_steps_in_one_tank():
    game = Frontier(printed=True)
    game.stack(game.ada, "leo", "LEO", ["Hall Effect", "crew", "Kuck Mosquito"])
    game.ada.do("load all\nfuel 1")
    assert "Dry mass 3, wet mass 4, 4 steps of water" in game.ada.report()
    assert (game.water(game.ada), game.cards(game.ada, "leo")) == (3, None)


@pytest.mark.rule("D2", "E6")
def test_dropping_mass_two_moves_the_fuel_figure_from_four_and_a_third_to_two_and_a_sixth():
    game = Frontier(printed=True)
    game.rocket(game.ada, "HEO", ["Hall Effect", "Dumbo"], wet="4 1/3")
    game.ada.do("jettison Dumbo")
    assert (game.wet(game.ada), game.cards(game.ada, "outpost-1")) == ("2 1/6", ["Dumbo"])


@pytest.mark.rule("D2", "H9")
def test_the_lunar_crew_leaves_its_cargo_behind():
    game = Frontier(printed=True)
    game.rocket(game.ada, "Shackleton", ["crew", "Mirror Steamer", "Cat Fusion"], wet="4 2/3")
    game.ada.do("refuel")
    assert game.wet(game.ada) == "5 2/3"
    game.ada.do("unload cat fusion and mirror steamer")
    assert game.wet(game.ada) == "2 1/2"


@pytest.mark.rule("Glossary")
def test_dry_mass_is_at_least_one_and_at_most_twenty_three():
    game = Frontier()
    heavy = ["Mass Driver", "Electroforming", "Fluidized Bed", "ISRU Sabatier", "Neutral Beam"]
    game.stack(game.ada, "leo", "LEO", ["Photon Heliogyro", *heavy])
    game.ada.do("load heliogyro")
    assert game.wet(game.ada) == "1"
    assert "dry mass of 24" in game.ada.send("load all").text


@pytest.mark.rule("Glossary")
def test_wet_mass_is_at_most_thirty_two():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["crew"], wet=31)
    game.stack(game.ada, "leo", "LEO", ["Hall Effect"])
    assert "room for 1 tank" in game.ada.send("fuel 2").text
    assert "greatest wet mass" in game.ada.send("load Hall Effect").text


@pytest.mark.rule("D1")
def test_whole_tanks_of_water_turn_back_into_wt():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["Hall Effect"], wet="5 1/3")
    assert game.ada.send("drain 4").refused_by == "D1.3"
    game.ada.do("drain 1 tank")
    assert (game.water(game.ada), game.wet(game.ada)) == (5, "4 1/3")
    game.ada.do("drain all")
    assert (game.water(game.ada), game.wet(game.ada)) == (7, "2 1/6")


@pytest.mark.rule("D1", "E4")
def test_dirt_is_worth_nothing_until_the_tanks_are_clean():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["Mass Driver"], tanks=1, grade="dirt")
    assert "dirt" in game.ada.send("fuel 2\ndrain 1").text
    game.ada.do("jettison fuel\nfuel 2\ndrain 1")
    assert (game.water(game.ada), game.wet(game.ada)) == (3, "6")


@pytest.mark.rule("E3")
def test_water_and_fuel_change_places_only_in_leo():
    game = Frontier()
    game.rocket(game.ada, "HEO", ["crew"], tanks=2)
    assert game.ada.send("fuel 1").refused_by == "D1.2"
    assert game.ada.send("drain 1").refused_by == "D1.3"


@pytest.mark.rule("D1")
def test_fuel_is_jettisoned_along_either_line():
    game = Frontier()
    game.rocket(game.ada, "HEO", ["Mass Driver"], wet="8 1/2")
    game.ada.do("jettison 1 step")
    assert game.wet(game.ada) == "8"
    game.ada.do("dump 2 tanks of fuel")
    assert game.wet(game.ada) == "6"
    assert game.ada.send("jettison 4 steps").refused_by == "D1.4"


@pytest.mark.rule("D1", "E1")
def test_decommissioned_cards_return_to_the_hand_white_side_up():
    game = Frontier()
    game.rocket(game.ada, "Ceres", ["Ion Drive", "Cat Fusion"], tanks=1)
    game.ada.do("decommission ion drive")
    assert (game.hand(game.ada), game.wet(game.ada)) == (["crew", "Hall Effect"], "4")


@pytest.mark.rule("D1", "E")
def test_an_empty_rocket_stays_while_it_has_fuel():
    game = Frontier()
    game.rocket(game.ada, "Ceres", ["Dumbo"], tanks=2)
    game.stack(game.ada, "leo", "LEO", ["crew"])
    assert game.ada.send("withdraw rocket").refused_by == "D1.10"
    game.ada.do("unload Dumbo")
    assert "Your rocket is at Ceres" in game.ada.send("load crew").text
    game.ada.do("withdraw rocket\nload crew")
    assert (game.where(game.ada), game.wet(game.ada)) == ("LEO", "1")


@pytest.mark.rule("D1")
def test_a_rocket_that_is_given_up_in_leo_returns_its_water():
    game = peaceful()
    game.rocket(game.ada, "LEO", ["crew", "Dumbo"], tanks=3)
    game.ada.do("decommission rocket")
    assert (game.water(game.ada), game.cards(game.ada)) == (7, None)


@pytest.mark.rule("D1", "E1")
def test_discards_go_under_the_deck_and_the_crew_stays():
    game = Frontier()
    game.stage(game.ada, hand=["Dumbo", "Hall Effect"])
    assert game.ada.send("discard crew").refused_by == "D1.7"
    assert "Name Dumbo or Hall Effect" in game.ada.send("discard thruster").text
    game.ada.do("discard dumbo, hall effect\nincome")
    assert game.public.decks["thruster"].under == ["dumbo", "hall-effect"]


@pytest.mark.rule("D1")
def test_cards_change_stacks_only_within_a_space():
    game = Frontier()
    game.rocket(game.ada, "Ceres", ["Dumbo"])
    game.stack(game.ada, "outpost", "Ceres", ["Cat Fusion"])
    game.stack(game.ada, "outpost", "Vesta", ["CVD Molding"])
    assert game.ada.send("load outpost 2").refused_by == "D1.1"
    assert "Name outpost 1 (at Ceres) or" in game.ada.send("load outpost").text
    game.ada.do("load all\ntransfer dumbo to outpost 1")
    assert game.cards(game.ada) == ["Cat Fusion Z-pinch Torch"]
    assert game.cards(game.ada, "outpost-1") == ["Dumbo"]


@pytest.mark.rule("E2", "E6")
def test_a_third_outpost_must_go_before_the_turn_ends():
    game = peaceful()
    game.stack(game.ada, "outpost", "Ceres", ["crew"])
    game.stack(game.ada, "outpost", "Vesta", ["CVD Molding", "Dumbo"])
    game.rocket(game.ada, "Eros", ["Cat Fusion"], tanks=1)
    game.ada.do("unload rocket")
    assert game.ada.send("end").refused_by == "E2"
    game.table.play_out(game.ada.seat, "time ran out", use_bot=False)
    assert (game.hand(game.ada), game.ben.decisions()) == (["Cat Fusion Z-pinch Torch"], ["turn"])


@pytest.mark.rule("E5", "D1")
def test_a_freighter_keeps_to_its_one_card():
    game = Frontier()
    game.stack(game.ada, "freighter", "HEO", ["Ion Drive"])
    game.rocket(game.ada, "HEO", ["Dumbo"])
    assert game.ada.send("load Dumbo into freighter").refused_by == "E5"
    game.ada.do("decommission freighter")
    assert game.cards(game.ada, "freighter") is None
    assert game.cards(game.ada, "outpost-1") == ["Ion Drive"]
    assert game.ada.send("load Ion Drive into freighter").refused_by == "E5"


@pytest.mark.rule("E6", "G")
def test_a_new_rocket_does_not_give_a_second_move():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["Hall Effect"], tanks=2)
    game.stack(game.ada, "leo", "LEO", ["crew"])
    game.ada.do("move rocket to HEO\nunload rocket\nload crew\nfuel 4")
    assert "moved" in game.ada.send("move rocket to HEO").text


@pytest.mark.rule("D1", "Glossary")
def test_a_colony_takes_the_crew_and_gives_it_back_in_a_later_turn():
    game = peaceful()
    game.stage(game.ada, factories=["Ceres"])
    game.rocket(game.ada, "Ceres", ["crew"])
    assert "`colonize`" in game.ada.send("decommission crew").text
    game.ada.do("colonize")
    assert (game.score(game.ada), game.hand(game.ada)) == (14, ["crew"])
    assert game.ada.send("disband colony").refused_by == "D1.8"
    game.next_turn(game.ada)
    game.ada.do("disband colony")
    assert (game.score(game.ada), game.cards(game.ada, "outpost-1")) == (12, ["crew"])


@pytest.mark.rule("D1", "Glossary")
def test_a_colony_absorbs_a_second_crew_without_benefit():
    game = peaceful()
    game.stage(game.ada, colonies=["Ceres"])
    game.rocket(game.ada, "Ceres", ["crew"])
    assert "only one colony" in game.ada.send("colonize").text
    assert "must be in your hand" in game.ada.send("disband").text
    game.ada.do("decommission crew")
    assert game.score(game.ada) == 14


@pytest.mark.rule("Glossary")
def test_a_dirt_rocket_burns_its_own_cards():
    game = Frontier()
    game.rocket(game.ada, "HEO", ["Mass Driver", "CVD Molding"])
    assert "wet mass 8, 7 steps of dirt" in game.ada.do("grind refinery").text
    game.ada.do("end")
    game.rocket(game.ben, "HEO", ["Dumbo", "Electroforming"])
    assert not game.ben.send("grind refinery").accepted
