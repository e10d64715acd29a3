import pytest

from tests.support.crafts import Yard


def is_promoted(game):
    return game.rules.components.faces[game.add(game.ada, "bernal").faces[0]].side == "purple"


@pytest.mark.rule("Q6", "ref I13.2")
@pytest.mark.parametrize(
    ("faction", "supports", "works"),
    [
        ("PRC", [], False),
        ("PRC", ["Cascade Photovoltaic"], True),
        ("PRC", ["Pebble Bed"], False),
        ("PRC", ["Solar Stirling"], False),
        ("PRC", ["Solar Stirling", "Bubble Membrane"], True),
        ("PRC", ["Magnetoshell"], False),
        ("Shimizu", ["Cascade Photovoltaic"], False),
        ("Shimizu", ["Pebble Bed"], True),
    ],
)
def test_it_needs_a_working_generator_and_orange_a_reactor(faction, supports, works):
    game = Yard("bernal", factions=[faction, "NASA"])
    game.add(game.ada, "bernal", *supports)
    assert game.ada.send("promote Bernal").refused_by == (None if works else "Q6")
    assert is_promoted(game) == works


@pytest.mark.rule("Q6")
def test_away_from_home_it_needs_a_dirtside_but_stays_promoted_without():
    game = Yard("bernal")
    game.add(game.ada, "bernal", "Cascade Photovoltaic", at="Hub")
    game.stage(game.ben, factories=["Phobos"])
    assert game.ada.send("promote Bernal").refused_by == "Q6"
    game.stage(game.ada, factories=["Deimos"])
    game.ada.do("promote Bernal\nmove Bernal to Beyond")
    assert is_promoted(game)


@pytest.mark.rule("Q6", "ref I13.2.1", "ref I13.2.3")
def test_it_is_demoted_when_its_last_support_goes():
    game = Yard("bernal")
    game.promoted_bernal(game.ada, "Cascade Photovoltaic", "Flywheel Compulsator")
    game.ada.do("unload Cascade Photovoltaic")
    assert is_promoted(game)
    assert "is demoted" in game.ada.do("unload Flywheel Compulsator").text
    assert not is_promoted(game)


@pytest.mark.rule("Q6", "Q7", "ref I13.2.2", "ref Q2.9.2")
@pytest.mark.parametrize(
    ("faction", "push", "space", "stays"),
    [
        ("PRC", "", "Ceres Edge", False),
        ("PRC", "own", "Saturn Edge", True),
        ("PRC", "lent", "Saturn Edge", True),
        ("PRC", "own", "Uranus Edge", False),
        ("ESA", "", "Neptune Edge", True),
    ],
)
def test_solar_supports_reach_mars_or_saturn_and_for_green_everywhere(faction, push, space, stays):
    game = Yard("bernal", factions=[faction, "NASA"])
    if push:
        game.stage(game.ada if push == "own" else game.ben, factories=["Io: Loki Patera"])
    if push == "lent":
        game.ben.do("offer ada use of Loki Patera for 3 turns for nothing")
        game.ada.do("accept 1")
    game.promoted_bernal(game.ada, at=space)
    game.ada.do("income")
    assert is_promoted(game) == stays


@pytest.mark.rule("N2", "ref I13.1.1")
@pytest.mark.parametrize(
    ("space", "site", "works"),
    [
        ("Near", "Mjolnir", False),
        ("Near", "Comet Encke", False),
        ("Comet Encke", "Comet Encke", True),
    ],
)
def test_it_is_a_lab_with_a_science_dirtside_and_must_stand_on_a_comet(space, site, works):
    game = Yard("bernal,freighter")
    game.stage(game.ada, factories=[site])
    game.promoted_bernal(game.ada, "In-Core", "Pebble Bed", "heavy Microtube", at=space)
    game.freighter(space, "Poodle Steam")
    assert game.ada.send("promote Poodle Steam").accepted == works


@pytest.mark.rule("N2", "ref I13.1.2")
def test_a_rivals_bernal_lab_needs_leave_and_cannot_be_hijacked():
    game = Yard("bernal,freighter")
    game.stage(game.ben, factories=["Huya"])
    game.promoted_bernal(game.ben, "Pebble Bed", at="Near")
    game.add(game.ada, "bernal", at="Near")
    game.politics("Anarchy West")
    game.freighter("Near", "Poodle Steam")
    assert game.ada.send("promote Poodle Steam").refused_by == "N2"
    assert "prevent it" in game.ada.send("promote Poodle Steam by hijack").text
    game.ada.do("offer ben 1 WT for use of Bernal")
    game.ben.do("accept 1")
    game.ada.do("promote Poodle Steam")


@pytest.mark.rule("Q7", "ref Q2.9.3", "ref Q2.9.6")
@pytest.mark.parametrize("promoted", [True, False])
@pytest.mark.parametrize(
    ("faction", "support", "order"),
    [
        ("NASA", "Flywheel Compulsator", "research thruster"),
        ("Shimizu", "Pebble Bed", "sell Dumbo"),
    ],
)
def test_white_opens_research_and_orange_the_market_to_colonists(faction, support, order, promoted):
    game = Yard("bernal,colonist", factions=[faction, "PRC"])
    game.stage(game.ada, hand=["Dumbo", "Hall Effect"])
    game.add(game.ada, "bernal", "Smart Pets")
    if promoted:
        game.promoted_bernal(game.ada, support)
    game.ada.do("sell Hall Effect")
    assert game.ada.send(order).accepted == promoted


@pytest.mark.rule("Q7", "ref Q2.9.5")
@pytest.mark.parametrize(("faction", "turns"), [("PRC", True), ("NASA", False)])
def test_red_gives_a_free_pivot_to_a_craft_that_starts_there(faction, turns):
    game = Yard("bernal,freighter", factions=[faction, "Shimizu"])
    game.promoted_bernal(game.ada, at="Hub")
    game.freighter("Hub", "Poodle Steam")
    assert not game.ada.send("move freighter to Zigzag in 1 year").accepted
    assert game.ada.send("move freighter to Second Corner in 1 year").accepted == turns


@pytest.mark.rule("Q7", "ref Q2.9.1", "ref Q2.9.4")
def test_purple_is_above_the_policy_even_by_its_ersatz():
    game = Yard("bernal", factions=["United Nations", "PRC"])
    game.politics("Nationalism")
    assert game.ada.send("income").refused_by == "K4"
    game.add(game.ada, "bernal", at="Hub")
    game.ada.do("boost ersatz")
    game.next_turn(game.ada)
    game.ada.do("income\nend")
    game.politics("Egalitarianism")
    assert game.ben.send("income from ada").refused_by == "Q7"


@pytest.mark.rule("ref Q2.4.2")
def test_the_magbeam_gains_three_from_a_bernal():
    def thrust(bernal_at):
        game = Yard("bernal")
        game.add(game.ada, "bernal", at=bernal_at)
        game.rocket(game.ada, "Hub", ["MagBeam", "Flywheel Compulsator"], tanks=2)
        events = game.ada.do("move rocket to Near").entries[0].events
        return next(event.facts["thrust"] for event in events if event.kind == "departed")

    assert thrust("Hub") == thrust("Red Star") + 3
