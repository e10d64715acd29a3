import pytest

from tests.support.alien_frontiers import ADA, BEN, CLEO, DEV, Scenario


@pytest.mark.rule("Solar Converter")
def test_solar_converter_rounds_up_for_each_ship():
    game = Scenario(3, 4, 1)
    game.ada.do("dock 3 4 solar")
    assert game.goods() == (4, 0)
    game.ada.do("Dock 1 at the Solar Converter.")
    assert game.goods() == (5, 0)


@pytest.mark.rule("Solar Converter", "Orbital Facilities")
def test_a_line_with_more_ships_than_free_docks_is_refused_whole():
    game = Scenario(3, 4, 1, players=4).park(BEN, "solar", 1, 1, 1, 1).park(CLEO, "solar", 2, 2, 2)
    assert "only 1 free dock" in game.ada.send("dock 3 4 solar").text
    game.ada.do("dock solar 4")
    assert game.ada.send("dock 3 solar").refused_by == "Solar Converter"


@pytest.mark.rule("Lunar Mine")
def test_lunar_mine_example():
    game = Scenario(3, 4, 6, players=4).park(DEV, "mine", 1, 4)
    assert game.ada.send("dock 3 lunar mine").refused_by == "Lunar Mine"
    game.rolls("ships", 5, 6, 6)
    game.ada.do("dock 6 4 lunar mine\ndock 3 solar\nend")
    assert game.goods() == (2, 2)
    assert game.ben.send("dock 5 mine").refused_by == "Lunar Mine"
    game.ben.do("dock 6 mine")
    assert "no free dock" in game.ben.send("dock 6 mine").text


@pytest.mark.rule("Lunar Mine")
def test_your_own_ships_raise_the_minimum():
    assert Scenario(2, 5, 5).ada.send("dock 5 mine\ndock 2 mine").refused_by == "Lunar Mine"


@pytest.mark.rule("Orbital Market")
def test_orbital_market_example():
    game = Scenario(3, 3, 6, fuel=6)
    assert game.ada.send("trade").refused_by == "Orbital Market"
    assert game.ada.send("dock 3 6 market").refused_by == "Orbital Market"
    game.ada.do("dock 3 3 orbital market\ntrade for 2 ore")
    assert game.goods() == (0, 2)
    assert game.ada.send("trade").refused_by == "Orbital Market"
    game.ada.do("dock 6 solar\ntrade")
    assert game.goods() == (0, 3)


@pytest.mark.rule("Orbital Market")
def test_two_pairs_trade_at_the_better_rate():
    game = Scenario(4, 4, 2, 2, players=4, fuel=4)
    game.ada.do("dock 4 4 market\ndock 2 2 orbital market\ntrade 2")
    assert game.goods() == (0, 2)


@pytest.mark.rule("Orbital Market", "Orbital Facilities")
def test_a_pair_needs_a_wholly_empty_pair_of_docks():
    game = Scenario(2, 2, 1, players=4).park(BEN, "market", 5).park(CLEO, "market", 3)
    assert game.ada.send("dock 2 2 market").refused_by == "Orbital Market"


@pytest.mark.rule("Shipyard", "Maintenance Bay")
@pytest.mark.parametrize(("ships", "price"), [(3, 1), (4, 2), (5, 3)])
def test_shipyard_prices_rise_and_the_ship_flies_next_turn(ships, price):
    game = Scenario(3, 3, *[1] * (ships - 2), fuel=price, ore=price - 1)
    assert game.ada.send("dock 3 3 shipyard").refused_by == "Shipyard"
    game.give(ADA, fuel=price, ore=price).ada.do("dock 3 3 shipyard")
    assert game.goods() == (0, 0)
    assert (len(game.at("bay", ADA)), len(game.hand())) == (1, ships - 2)
    game.next_round()
    assert len(game.hand()) == ships + 1


@pytest.mark.rule("Shipyard")
def test_shipyard_needs_a_pair_and_a_ship_in_stock():
    assert Scenario(3, 4, 1, fuel=4, ore=4).ada.send("dock 3 4 shipyard").refused_by == "Shipyard"
    full = Scenario(3, 3, 1, 1, 1, 1, fuel=4, ore=4)
    assert "all 6" in full.ada.send("dock 3 3 shipyard").text


@pytest.mark.rule("Shipyard", "Terraforming Station")
def test_a_terraformed_ship_is_rebuilt_only_once_it_is_back_in_stock():
    game = Scenario(6, 2, 2, 1, 1, 1, fuel=4, ore=4)
    game.ada.do("dock 6 terraforming\ncolony asimov")
    assert game.ada.send("dock 2 2 shipyard").refused_by == "Shipyard"
    game.next_round(2, 2, 1, 1, 1)
    game.give(ADA, fuel=3, ore=3).ada.do("dock 2 2 shipyard")
    assert (game.fleet(), game.goods()) == (6, (0, 0))


@pytest.mark.rule("Colony Constructor")
def test_colony_constructor_takes_a_triple_and_three_ore():
    game = Scenario(4, 4, 4, 5, ore=2)
    assert "No colony is ready" in game.ada.send("colony asimov").text
    assert "costs 3 ore" in game.ada.send("dock 4 4 4 colony constructor").text
    game.give(ADA, ore=3)
    for ships in ("4 4 5", "4 4"):
        assert game.ada.send(f"dock {ships} constructor").refused_by == "Colony Constructor"
    game.ada.do("dock 4 4 4 colony constructor")
    assert game.ada.decisions() == ["colony"]
    assert not game.ada.send("dock 5 solar").accepted
    game.ada.do("colony asimov crater")
    assert (game.goods(), game.me.colonies, game.scores()) == ((0, 0), 7, [2, 0])


@pytest.mark.rule("Terraforming Station")
def test_terraforming_consumes_the_ship_next_turn():
    game = Scenario(6, 1, 2, 3, fuel=1, ore=1)
    game.ada.do("dock 6 terraforming\ncolony lem")
    assert (game.goods(), game.scores(), game.at("terraforming")) == ((0, 0), [2, 0], [6])
    game.next_round()
    assert (game.fleet(), game.at("terraforming")) == (3, [])


@pytest.mark.rule("Terraforming Station", "Use Alien Tech cards and Assign Your Fleet")
@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        (Scenario(5, 1, 2, 3, fuel=1, ore=1), "dock 5 terraforming", "only a 6"),
        (Scenario(6, 1, 2, 3, fuel=1), "dock 6 terraforming", "costs 1 fuel and 1 ore"),
        (Scenario(6, 1, 2, fuel=1, ore=1), "dock 6 terraforming", "keep 3"),
        (
            Scenario(6, 1, 2, 3, fuel=1, ore=1).add_ship(BEN, "terraforming", 6),
            "dock 6 terraforming",
            "no free dock",
        ),
    ],
)
def test_terraforming_refusals(game, line, reason):
    reply = game.ada.send(line)
    assert reply.refused_by == "Terraforming Station"
    assert reason in reply.text


@pytest.mark.rule("Colonist Hub")
def test_hub_advances_one_circle_a_ship_on_three_docks_of_your_own():
    game = Scenario(4, 1, 2, 6).park(BEN, "hub", 1, 1, 1)
    game.ada.do("dock 4 colonist hub")
    assert game.me.circle == 1
    game.ada.do("dock 1 2 hub")
    assert game.me.circle == 3
    assert game.ada.send("dock 6 hub").refused_by == "Colonist Hub"


@pytest.mark.rule("Colonist Hub")
def test_a_colony_launches_from_circle_seven_before_the_next_begins():
    game = Scenario(1, 2, 3, fuel=1)
    game.me.circle = 6
    for line in ("launch", "dock 1 2 hub", "dock 1 hub\ndock 2 hub", "dock 1 hub\nlaunch"):
        assert game.ada.send(line).refused_by == "Colonist Hub"
    game.ada.do("dock 1 hub\ndock 3 mine\nlaunch\ncolony pohl\ndock 2 hub")
    assert (game.goods(), game.me.circle, game.scores()) == ((0, 0), 1, [2, 0])


@pytest.mark.rule("Colonist Hub")
def test_a_launch_can_wait_for_a_later_turn():
    game = Scenario(1, 2, 3, fuel=1, ore=1)
    game.me.circle = 7
    game.next_round()
    game.ada.do("launch\ncolony pohl")
    assert game.me.circle == 0


@pytest.mark.rule("Colonist Hub")
def test_the_last_colony_is_not_locked_into_the_hub():
    game = Scenario(2, 2, 2, ore=3).settle("lem", 7)
    game.me.circle = 3
    game.ada.do("dock 2 2 2 constructor\ncolony pohl")
    assert (game.me.colonies, game.me.circle, game.match.pending()) == (0, 0, [])


@pytest.mark.rule("Alien Artifact")
def test_artifact_example_1():
    game = Scenario(2, 6, 1).stack("plasma-cannon")
    assert game.ada.send("dock 6 1 alien artifact\nclaim polarity").refused_by == "Alien Artifact"
    assert game.ada.send("dock 2 6 artifact\nclaim plasma").refused_by == "Alien Artifact"
    game.ada.do("dock 2 6 artifact\nclaim polarity device")
    assert game.tech() == ["polarity-device"]
    assert game.public.display == ["alien-city", "stasis-beam", "plasma-cannon"]
    assert game.ada.send("cycle").refused_by == "Alien Artifact"


@pytest.mark.rule("Alien Artifact")
def test_artifact_examples_2_and_3():
    duds = ["booster-pod", "data-crystal", "resource-cache"]
    game = Scenario(3, 2, 4, 6).stack(*duds, *duds, "plasma-cannon", "temporal-warper")
    for ship in (3, 2, 4):
        game.ada.do(f"dock {ship} artifact\ncycle")
        assert game.ada.send("cycle").refused_by == "Alien Artifact"
    game.ada.do("claim plasma cannon")
    assert (game.tech(), len(game.public.discards)) == (["plasma-cannon"], 9)
    game.ada.do("dock 6 artifact\ncycle")
    assert "Yours total 6" in game.ada.send("claim alien monument").text


@pytest.mark.rule("Alien Artifact")
def test_a_second_total_claims_a_second_card_but_never_a_double():
    game = Scenario(4, 4, 5, 3, tech=["stasis-beam"])
    assert game.ada.send("dock 4 4 artifact\nclaim stasis").refused_by == "Alien Tech Cards"
    game.ada.do("dock 4 4 artifact\nclaim city\ndock 5 3 artifact\nclaim polarity")
    assert game.tech() == ["stasis-beam", "alien-city", "polarity-device"]


@pytest.mark.rule("Alien Artifact")
def test_rivals_ships_do_not_count_towards_a_claim():
    game = Scenario(1, 2, 3).park(BEN, "artifact", 6, 6)
    assert game.ada.send("dock 1 alien artifact\nclaim city").refused_by == "Alien Artifact"


@pytest.mark.rule("Alien Tech Cards")
def test_an_empty_deck_is_made_anew_from_the_discards():
    game = Scenario(1, 2, 3)
    game.public.discards, game.state.hidden.tech = game.state.hidden.tech, []
    assert "shuffled" in game.ada.do("dock 1 artifact\ncycle").text
    assert (len(game.public.display), len(game.state.hidden.tech)) == (3, 19)
    assert game.public.discards == []
