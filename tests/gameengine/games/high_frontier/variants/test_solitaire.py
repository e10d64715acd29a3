"""What all solitaire games share, and Hermes' Fall."""

import pytest

from tests.support.variants import Scenario


@pytest.fixture
def game():
    return Scenario("ceo", "United Nations")


@pytest.mark.rule("V0")
@pytest.mark.parametrize("order", ["activism 1", "poach Malcolm", "antitrust ada", "bid up to 2"])
def test_there_are_no_orders_for_rivals(game, order):
    assert not game.ada.send(f"{order}\nend").orders[:-1]
    assert order.split()[0] not in game.rules.book.verbs
    assert not {"auction", "election"} & game.rules.topics.keys()


@pytest.mark.rule("V0")
@pytest.mark.parametrize(
    ("card", "price", "cards"),
    [("Mirror Steamer", 2, 1), ("Hall Effect", 4, 2), ("Metastable Helium", 6, 3)],
)
def test_a_card_costs_2_and_each_support_2_more(game, card, price, cards):
    game.on_top(card)
    game.stage(game.ada, water=price - 1)
    assert game.ada.send("research thruster").refused_by == "V0b"
    game.stage(game.ada, water=10)
    assert f"thruster {price}," in game.told()
    assert game.ada.send(f"research thruster up to {price - 1}").refused_by == "V0b"
    game.ada.do("research thruster")
    assert (game.water(game.ada), len(game.hand(game.ada))) == (10 - price, cards)


@pytest.mark.rule("V0")
def test_the_bottom_card_costs_1_and_comes_alone_whatever_the_hand(game):
    game.stage(game.ada, hand=["Dumbo", "Mass Driver", "Kuck Mosquito", "CVD Molding"])
    bottom = game.rules.components.faces[game.state.hidden.decks["thruster"][-1]].name
    game.ada.do("research thruster unseen")
    assert (game.water(game.ada), game.hand(game.ada)[4:]) == (9, [bottom])
    game.rules.check_invariants(game.state)


@pytest.mark.rule("V0")
def test_a_recruit_costs_2_or_1_unseen(game):
    game.on_top("Malcolm")
    game.ada.do("recruit\nselect Malcolm")
    assert (game.water(game.ada), game.hand(game.ada)) == (8, ["Malcolm"])
    game.ada.do("end")
    game.ada.do("recruit unseen")
    assert (game.water(game.ada), len(game.hand(game.ada))) == (7, 2)
    game.ada.do("end")
    game.stage(game.ada, water=1)
    assert game.ada.send("recruit").refused_by == "V0b"


@pytest.mark.rule("V0")
def test_a_symposium_turns_over_three_decks_in_place_of_an_election(game):
    tops = {name: deck.top for name, deck in game.public.decks.items()}
    assert "**symposium**" in game.event("election").text
    assert game.ada.send("symposium thruster, thruster, reactor").refused_by == "V0c"
    game.ada.do("symposium thruster, reactor, colonist")
    under = {name: deck.under for name, deck in game.public.decks.items() if deck.under}
    assert under == {name: [tops[name]] for name in ("thruster", "reactor", "colonist")}
    assert (game.state.progress.round, game.ada.decisions()) == (2, ["turn"])


@pytest.mark.rule("V0")
def test_not_even_the_un_is_in_power_and_a_card_sells_for_5(game):
    game.stage(game.ada, hand=["Dumbo"])
    game.ada.do("sell Dumbo")
    assert (game.water(game.ada), game.score(game.ada)) == (15, 0)
    assert "Nobody is in power" in game.told()


@pytest.mark.rule("V0")
@pytest.mark.parametrize(("faction", "is_legal"), [("PRC", True), ("ESA", False)])
def test_only_a_felon_commits_felonies(faction, is_legal):
    game = Scenario("hermes-fall", faction)
    game.rocket(game.ada, "Ceres", ["crew"])
    assert game.ada.send("decommission crew").accepted == is_legal


@pytest.mark.rule("V0")
def test_suffrage_takes_a_promoted_robot_and_10_wt_for_each_attempt(game):
    game.stage(game.ada, water=25)
    game.aboard("Squid Turing", "Renaissance Man", "Soldier Caste")
    assert game.ada.send("suffrage").refused_by == "V0e"
    game.aboard("Creeper Neogen")
    game.rolls("suffrage", 3, 2)
    game.ada.send("suffrage")
    assert (game.water(game.ada), game.public.colonization.emancipator) == (15, None)
    game.ada.do("end")
    game.ada.do("suffrage")
    assert (game.water(game.ada), game.public.colonization.emancipator) == (5, 0)


@pytest.mark.rule("V2")
def test_hermes_falls_as_year_24_ends():
    game = Scenario("hermes-fall", "ESA")
    assert "You can land there in years 1, 2, 11, 12, 13, 14, 23 and 24" in game.told()
    game.rocket(game.ada, "Hermes A", ["CVD Molding"])
    game.ada.do("decommission CVD Molding")
    game.year(23)
    game.ada.do("end")
    assert (game.outcome(), "**1 turn left.**" in game.told()) == (None, True)
    assert "Hermes strikes the Earth" in game.ada.do("end").text
    assert game.outcome() == ("lost", 5)


@pytest.mark.rule("V2")
def test_a_refinery_with_its_supports_on_each_half_saves_the_earth_in_any_season():
    game = Scenario("hermes-fall", "ESA")
    game.year(17)
    plants = ["CVD Molding", "Electroforming", "Cascade Photovoltaic"]
    game.rocket(game.ada, "Hermes A", ["crew", *plants], tanks=4)
    game.ada.do("decommission CVD Molding\nmove to Hermes B")
    game.ada.do("decommission Electroforming")
    assert game.outcome() is None
    game.ada.do("undo\ndecommission Electroforming, Cascade Photovoltaic")
    assert game.outcome() == ("won", 10 + 7)
    assert "saves the Earth in year 17" in game.ada.report()


@pytest.mark.rule("V2")
def test_the_un_starts_with_10_wt_and_the_prc_with_a_card_of_each_deck():
    un, prc, nasa = (Scenario("hermes-fall", f) for f in ("United Nations", "PRC", "NASA"))
    assert [game.water(game.ada) for game in (un, prc, nasa)] == [10, 4, 4]
    assert "Cycler:" in un.told()
    assert "Taxes:" not in un.told()
    decks = [prc.rules.components.faces[face].deck for face in prc.player(prc.ada).hand]
    assert decks == ["crew", "thruster", "robonaut", "refinery", "generator", "reactor", "radiator"]
    assert nasa.hand(nasa.ada) == ["crew"]


@pytest.mark.rule("V2")
def test_in_hermes_fall_the_rocket_moves_before_the_operation():
    game = Scenario("hermes-fall", "ESA")
    game.rocket(game.ada, "LEO", ["crew"], tanks=8)
    game.ada.do("income")
    assert game.ada.send("move to HEO").refused_by == "V2"
    assert "still move" not in game.match.pending()[0].prompt
    game.ada.do("undo\nmove to HEO\nincome")
    assert (game.where(game.ada), game.water(game.ada)) == ("HEO", 6)


@pytest.mark.rule("V2")
def test_in_hermes_fall_a_trip_flies_on_before_the_operation():
    game = Scenario("hermes-fall", "ESA")
    game.rocket(game.ada, "LEO", ["crew"], tanks=14)
    game.ada.do("move to Hermes A in 2 years with no hazards\nincome")
    assert "Your rocket is bound for Hermes A" in game.told()
    game.ada.do("end")
    assert game.ada.send("income").refused_by == "V2"
    game.ada.do("fly\nincome")
    assert game.where(game.ada) == "Hermes A"


@pytest.mark.rule("V2")
@pytest.mark.parametrize(
    ("year", "event"), [(1, "symposium"), (2, "symposium"), (6, "budget cuts"), (10, "solar flare")]
)
def test_in_hermes_fall_each_turn_has_an_event_before_the_disk_moves(year, event):
    game = Scenario("hermes-fall", "ESA")
    game.year(year)
    forecast = game.ada.send("sunspots").text.split(f"Year {year}: ")[1].splitlines()[0]
    game.dice.queued["event"].insert(0, 5)
    assert f"**{event}**" in game.ada.send("end").text
    assert event in forecast


@pytest.mark.rule("V2", "C")
def test_a_lone_player_may_choose_the_faction_and_starts_with_its_privilege():
    game = Scenario("hermes-fall", "PRC", choose_faction="on")
    assert "`play PRC Taikonauts` keeps" in game.ada.report()
    assert not game.ada.send("income").accepted
    assert game.ada.send("play SpaceX").refused_by == "C"
    game.ada.do("play UN")
    assert (game.water(game.ada), game.hand(game.ada)) == (10, ["crew"])
    assert (game.state.progress.round, game.ada.decisions()) == (1, ["turn"])


@pytest.mark.rule("V1", "C")
def test_the_chosen_faction_brings_its_own_bernal_and_leaves_the_decks_as_they_were():
    game = Scenario("werners-star", "PRC", choose_faction="on", factions="mixed")
    assert "Choose your faction" in game.ada.report()
    game.ada.do("play SpaceX")
    dealt = Scenario("werners-star", "SpaceX")
    assert (game.public, game.state.hidden) == (dealt.public, dealt.state.hidden)


@pytest.mark.rule("V2")
def test_a_year_of_waiting_is_the_move_of_a_trip_to_hermes():
    game = Scenario("hermes-fall", "United Nations")
    game.year(9)
    game.rocket(game.ada, "C21", ["crew"], tanks=4)
    assert "keeps the rocket" in game.ada.do("move to Hermes A\nincome").text
    assert not game.ada.send("move to C1").accepted
    assert "Your rocket is bound for Hermes A" in game.told()
    for _ in range(2):
        game.ada.do("end")
        game.ada.do("fly\nincome")
    assert game.where(game.ada) == "Hermes A"


@pytest.mark.rule("V2", "C")
def test_hermes_fall_is_set_up_with_no_moon_treaty():
    assert Scenario("hermes-fall", "ESA").public.busted == []
