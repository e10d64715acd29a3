"""Supports for a move. At a wet mass of 8 a rocket's mass does not change its thrust."""

import pytest

from tests.support.flight import Voyage, burns

ROW = burns(9)


def rocket(cards, **setup):
    return Voyage(ROW, cards, **{"wet": 8, **setup})


@pytest.mark.rule("O")
def test_cards_have_their_advanced_mass():
    prices = {}
    for modules in ("none", "support"):
        voyage = Voyage(ROW, modules=modules)
        voyage.play.stage(voyage.ada, hand=["Cermet NERVA"])
        voyage.do("boost Cermet NERVA")
        prices[modules] = 20 - voyage.water
    assert prices["none"] > prices["support"] == 0


@pytest.mark.rule("O1", "O2", "ref K3", "ref K4")
@pytest.mark.parametrize(
    ("cards", "lacks"),
    [
        ("Hall Effect", "Hall Effect lacks an electric generator."),
        ("Cermet NERVA, Penning Trap", "Cermet NERVA lacks a neutron reactor."),
        ("Ponderomotive VASIMR, Dusty Plasma MHD", "lacks a pulsed generator."),
        ("Hall Effect, Rankine Multiphase", "lacks a reactor for Rankine Multiphase."),
        ("Hall Effect, Rankine MHD, Pebble Bed", "lacks 2 therms of cooling."),
        ("Hall Effect, Rankine MHD, Pebble Bed, Bubble Membrane", "lacks 1 more therm of"),
        ("Ponderomotive VASIMR, Marx Capacitor", "an electric generator for Marx Capacitor Bank"),
    ],
)
def test_a_refusal_and_the_report_say_what_is_missing(cards, lacks):
    voyage = rocket(cards)
    reply = voyage.send("move to B1")
    assert reply.refused_by == "O1"
    assert lacks in reply.text
    assert lacks in voyage.play.rules.position(voyage.ada.view())


@pytest.mark.rule("O2", "O4", "ref K6")
@pytest.mark.parametrize(
    ("cards", "thrust", "steps"),
    [
        ("Cermet NERVA, Pebble Bed", 7 + 2, 8),
        ("Hall Effect, Nanocomposite Thermoelectric, Pebble Bed", 3 + 1 + 2, 4),
        ("Hall Effect, Dusty Plasma MHD, Pebble Bed", 3, 4),
        ("Cermet NERVA, 3He-D Fusion Mirror, Bubble Membrane", 7, 2),
        ("Ion Drive, O'Meara", 2, 1),
        ("Ponderomotive VASIMR, Marx Capacitor, Palmer LSP", 3 + 1, 2),
    ],
)
def test_the_whole_chain_modifies_a_move_and_nothing_else_does(cards, thrust, steps):
    assert rocket(cards).thrust("move to B2 in 1 year") == thrust
    assert rocket(cards).cost("move to B2 in 1 year") == steps


@pytest.mark.rule("O2", "ref K6.2")
def test_sunlight_counts_once():
    board = "Start = zone=Mercury\nStart - LEO"
    cards = "Hall Effect, Microbial Fuel Cell"
    assert Voyage(board, cards, at="Start", wet=8).thrust("move to LEO") == 3 + 1 + 2
    cards = "Ponderomotive VASIMR, Rankine Multiphase, D-D Fusion Magneto"
    assert Voyage(board, cards, at="Start", wet=8).thrust("move to LEO") == 3 + 2 + 2


@pytest.mark.rule("O1", "ref K3.4")
def test_the_chain_is_asked_for_only_where_it_matters():
    cards = "Hall Effect, Z-Pinch Microfission, O'Meara, Bubble Membrane"
    assert rocket(cards).cost("move to B2") == 2
    assert rocket(cards).cost("move to B2 using Z-Pinch Microfission") == 4
    voyage = rocket(cards)
    quick, slow = voyage.offered(voyage.send("move to B5"))[:2]
    assert (rocket(cards).thrust(quick), rocket(cards).thrust(slow)) == (7, 3)


@pytest.mark.rule("O5", "ref K5", "ref K5.5", "Glossary, Open-Cycle Cooling")
def test_the_rulebooks_vortex_must_afterburn_to_keep_cool():
    cards = "Vortex Confined, D-T Fusion Tokamak, Tin Droplet"
    assert rocket(cards).thrust("move to B1") == 7
    assert rocket(cards).cost("move to B1") == 1 + 1
    assert rocket(f"{cards}, Bubble Membrane").thrust("move to B1") == 6
    assert not rocket("Vortex Confined, D-T Fusion Tokamak, Bubble Membrane").reaches("B1")


@pytest.mark.rule("O4", "ref Q2.8", "ref Q2.8.2")
def test_the_refrigerator_needs_a_generator_that_it_cools_and_that_adds_no_thrust():
    cards = "Cermet NERVA, Rubbia, Magnetocaloric"
    assert rocket(f"{cards}, Z-Pinch Microfission").thrust("move to B1") == 7
    # Without it, only the afterburn is left to cool the reactor.
    assert rocket(cards).thrust("move to B1") == 8


@pytest.mark.rule("ref Q2.8.1")
@pytest.mark.parametrize("fountain", ["Li Heatsink", "Thermochemical Heatsink"])
def test_a_heavy_fountain_serves_one_move(fountain):
    voyage = rocket(f"Hall Effect, In-Core Thermionic, Penning Trap, heavy {fountain}")
    dry = voyage.rocket.dry
    assert "turns the fountain light" in voyage.ask("route to B1")
    assert not voyage.send("move to B5").accepted
    assert "turns light" in voyage.do("move to B1").text
    assert voyage.rocket.dry == dry - 1
    voyage.next_year()
    assert "2 more therms" in voyage.send("move to B2").text


@pytest.mark.rule("ref Q2.7", "ref Q2.7.5", "ref K3.4.1")
def test_the_rulebooks_valkyrie_is_a_choice_and_bars_soft_cards():
    cards = "Ablative Plate, Project Valkyrie, Ultracold Neutrons, heavy Hula-Hoop"
    assert rocket(cards).thrust("move to B1 using Project Valkyrie") == 2 + 8
    assert rocket(f"{cards}, Cat Fusion").thrust("move to B1") == 2
    soft = rocket("Dumbo, Project Valkyrie, Mini-Mag RF, heavy Hula-Hoop").send("move to B1")
    assert "cannot drive a stack that holds Mini-Mag RF Paul Trap" in soft.text


@pytest.mark.rule("ref Q2.7.2", "ref Q2.7.3")
@pytest.mark.parametrize("lamp", [["Optoelectric"], ["Nuclear-Pumped", "Bubble Membrane"]])
@pytest.mark.parametrize(
    ("generator", "thrust"), [("Cascade Photovoltaic", 4), ("Dusty Plasma MHD", 3)]
)
def test_a_lamp_at_the_start_helps_a_solar_generator(lamp, generator, thrust):
    voyage = rocket(f"Hall Effect, {generator}")
    voyage.play.stack(voyage.ada, "leo", "LEO", lamp)
    assert voyage.thrust("move to B1") == thrust
    voyage.next_year()
    assert voyage.thrust("move to B2") == 3


@pytest.mark.rule("ref Q2.6", "ref Q2.6.1")
@pytest.mark.parametrize("parachute", ["Magnetoshell", "Granular Rainbow"])
def test_a_parachute_spares_the_roll_but_not_the_sail(parachute):
    board = "Chute = aerobrake\nLEO > Chute > Mars: North Pole"
    voyage = Voyage(board, f"crew, {parachute}, Mag Sail")
    voyage.do("move to Mars: North Pole")
    assert (voyage.space, voyage.water, len(voyage.cards)) == ("Mars: North Pole", 20, 2)


@pytest.mark.rule("ref K3.4", "ref H2.2")
def test_a_spare_generator_takes_over_only_in_the_next_move():
    board = f"Belt = belt\nLEO - Belt\n{burns(2, 'Belt')}"
    voyage = Voyage(board, "Hall Effect, Cascade Photovoltaic, Dusty Plasma MHD", wet=8)
    voyage.radiation(6)
    voyage.send("move to B1 using Cascade Photovoltaic with 2 hazards and roll")
    assert voyage.space == "Belt"


@pytest.mark.rule("ref Q2.7.5", "ref K3")
def test_valkyrie_bars_soft_cards_from_a_towed_freighter_too():
    voyage = rocket("Dumbo, Mini-Mag RF, heavy Hula-Hoop", modules="support,freighter")
    voyage.play.stack(voyage.ada, "freighter", "LEO", ["Poodle Steam", "Project Valkyrie"])
    voyage.do("tow freighter")
    assert "cannot drive a stack that holds Mini-Mag RF" in voyage.send("move to B1").text
