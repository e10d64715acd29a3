import pytest

from gameengine.core.simulate import simulate
from gameengine.games.high_frontier import GAME
from tests.support.variants import Scenario

pytestmark = pytest.mark.rule("V3")


@pytest.fixture
def game():
    return Scenario("mars-flotilla", "ESA")


def build(game, *cards):
    """A new rocket. It gives the last answer."""
    number = len(game.public.frames[0].rockets) + 1
    for card in cards:
        game.on_top(card)
        reply = game.ada.send(f"place {card} on {number}")
        assert reply.accepted, reply.text
    return reply.text


def test_it_has_five_decks_and_only_a_top_card_is_placed(game):
    assert [*game.public.decks] == ["thruster", "robonaut", "generator", "reactor", "radiator"]
    game.on_top("Dumbo")
    assert game.ada.send("place Hall Effect").refused_by == "V3"
    assert game.ada.send("place thruster on 2").refused_by == "V3"
    game.ada.do("place thruster\nplace reactor on rocket 1\nplace robonaut")
    assert [len(rocket) for rocket in game.public.frames[0].rockets] == [2, 1]
    assert not game.ada.send("undo").accepted
    game.rules.check_invariants(game.state)


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        (["Nuclear Drill", "Pebble Bed Fission"], ""),
        (["Nuclear Drill"], "Nuclear Drill lacks"),
        (["Flywheel Tractor", "Cascade Photovoltaic"], "It has no thruster"),
        (["Mirror Steamer", "Rock Splitter", "Cascade Photovoltaic"], "no robonaut with an ISRU"),
        (["Mirror Steamer", "Flywheel Tractor", "Cascade Photovoltaic"], ""),
        (["Photon Kite Sail", "Phase-Locked", "H2-O2 Fuel Cell"], "It cannot make 2 burns"),
        (["Photon Kite Sail", "Flywheel Tractor", "H2-O2 Fuel Cell"], ""),
        (["Mirror Steamer", "Solar-Pumped MHD"], "Exciplex Laser lacks"),
        # The radiator is boosted heavy, for two therms.
        (["Mirror Steamer", "Solar-Pumped MHD", "Bubble Membrane"], ""),
    ],
)
def test_a_rocket_is_valid_by_the_usual_rules(game, cards, fault):
    build(game, *cards)
    report = game.told()
    assert (fault or "### Rocket 1, valid") in report
    assert game.score(game.ada) == (not fault)


def test_a_card_too_many_spoils_a_rocket_for_good(game):
    text = build(game, "Photon Kite Sail", "Flywheel Tractor", "Cascade Photovoltaic")
    assert "which is now valid" in text
    game.on_top("Project Orion")
    assert "no longer valid" in game.ada.send("place reactor on 1").text
    assert game.score(game.ada) == 0


def test_the_harder_game_needs_a_refinery_with_its_supports():
    game = Scenario("mars-flotilla", "ESA", flotilla_refineries="on")
    build(game, "Nuclear Drill", "Pebble Bed Fission", "Electroforming")
    assert "It has no refinery with its supports" in game.told()
    build(game, "Kuck Mosquito", "Penning Trap", "CVD Molding")
    assert game.score(game.ada) == 1


def test_to_finish_with_a_robonaut_behind_is_a_loss(game):
    build(game, "Nuclear Drill", "Pebble Bed Fission")
    assert "leaves 10 robonauts behind" in game.ada.do("finish flotilla").text
    assert game.outcome() == ("lost", 1)


def test_it_is_won_with_every_robonaut_of_isru_3_or_less(game):
    build(game, "Kuck Mosquito", "Penning Trap", "Blackbody", "Cat Fusion", "Bubble Membrane")
    electric = ["Flywheel Tractor", "Phase-Locked", "Tungsten Resistojet", "MET Steamer"]
    build(game, "Flywheel Compulsator", *electric, "Neutral Beam")
    build(game, "Nuclear Drill", "Pebble Bed Fission", "Solar-Pumped MHD", "Mo / Li Heat Pipe")
    assert game.outcome() is None
    build(game, "Cermet NERVA", "Fast-Neutron", "AMTEC", "Microtube Array", "Free Electron Laser")
    assert game.outcome() == ("won", 4)


def test_the_bot_can_win_it():
    rules = GAME.ruleset(1, {"variant": "mars-flotilla"})
    played = simulate(rules, [rules.bot], "1/0", 100)
    assert (played.finished, played.refused, played.ranks) == (True, 0, [1])
