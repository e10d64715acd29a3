"""The simulation modules that change how a craft flies."""

import pytest

from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.coasting import slingshots
from gameengine.games.high_frontier.flight.fleet import pilot_of
from tests.support.flight import Voyage, burns, seeds
from tests.support.flight_walks import planned_and_best, small_voyage

NERVA = "Cermet NERVA, Nuclear-Pumped, Bubble Membrane"
SPHEROMAK = "Spheromak, Dusty Plasma MHD, Hula-Hoop, Tin Droplet"


def voyage_with(simulation, board, cards="", **setup):
    setup = {"modules": "support,gw-thruster", **({"wet": 8} if cards else {}), **setup}
    setup |= {"grade": "isotope"} if "Spheromak" in cards else {}
    return Voyage(board, cards, options={"simulation": simulation}, **setup)


@pytest.mark.rule("X2")
@pytest.mark.parametrize(
    ("supports", "thrust"),
    [
        ("Cascade Thermoacoustic, Nuclear-Pumped, heavy Hula-Hoop", 3),
        ("MHD Open-Cycle, Penning Trap", 4),
        ("Z-Pinch Microfission, Bubble Membrane", 7),
        ("Granular Rainbow", 3),
    ],
)
def test_each_of_four_generators_adds_a_thrust_for_a_step(supports, thrust):
    # The Ion Drive's own thrust is 3 with its afterburn.
    goal, cards = f"B{thrust + 1}", f"Ion Drive, {supports}"
    assert not voyage_with("none", burns(9), cards).reaches(goal)
    voyage = voyage_with("open-cycle", burns(9), cards)
    assert "venting" in voyage.do(f"move to {goal} in 1 year").text
    assert "venting" not in voyage_with("open-cycle", burns(9), cards).do("move to B1").text


@pytest.mark.rule("X2")
def test_its_therm_adds_to_an_afterburns_and_takes_no_dirt():
    cards = "Ion Drive, Cascade Thermoacoustic, Pebble Bed"
    assert not voyage_with("none", burns(2), cards).reaches("B1")
    assert voyage_with("open-cycle", burns(2), cards).thrust("move to B2") == 2 + 2 + 1 + 1
    assert voyage_with("open-cycle", burns(2), cards).cost("move to B2") == 1 + 1 + 1
    cards = "Mass Driver, Z-Pinch Microfission"
    assert voyage_with("open-cycle", burns(1), cards).reaches("B1")
    reply = voyage_with("open-cycle", burns(1), cards, grade="dirt").send("move to B1")
    assert "needs water to vent" in reply.text


@pytest.mark.rule("X2")
def test_it_cools_a_gigawatt_thruster_but_adds_no_thrust():
    cards = "Spheromak, Granular Rainbow, Hula-Hoop"
    assert not voyage_with("none", burns(1), cards).reaches("B1")
    assert voyage_with("open-cycle", burns(1), cards).thrust("move to B1") == 6 + 5


@pytest.mark.rule("X2")
def test_venting_cools_a_robonaut_once():
    voyage = voyage_with(
        "open-cycle", "LEO - Ceres", "Quantum Cascade, Granular Rainbow", at="Ceres"
    )
    steps = voyage.steps
    assert "lacks 1 therm" in voyage.send("prospect").text
    assert "vent granular rainbow corral" in voyage.ada.choices()
    assert voyage.send("vent Quantum Cascade").refused_by == "X2"
    assert voyage.send("vent Granular Rainbow\nvent Granular Rainbow").refused_by == "X2"
    voyage.do("vent Granular Rainbow\nprospect")
    assert (voyage.steps, voyage.play.claim("Ceres").owner) == (steps - 1, 0)
    assert "lacks 1 therm" in voyage.send("sites").text


@pytest.mark.rule("X2")
def test_design_and_the_card_know_it():
    voyage = voyage_with("open-cycle", burns(1))
    voyage.play.stage(voyage.ada, hand=["Tungsten", "Cascade Thermoacoustic", "Pebble Bed"])
    assert "vents 1 step of coolant a move" in voyage.ask("design")
    assert "open cycle" in voyage.ask("card Cascade Thermoacoustic")


@pytest.mark.rule("X3")
@pytest.mark.parametrize(("simulation", "thrust"), [("none", 11), ("torch-ships", 7)])
def test_a_gigawatt_afterburn_keeps_its_range_but_adds_one_thrust(simulation, thrust):
    voyage = voyage_with(simulation, burns(12), SPHEROMAK)
    assert not voyage.reaches("B12")
    assert voyage.thrust("move to B11 in 1 year") == thrust
    assert voyage_with(simulation, burns(7), SPHEROMAK).cost("move to B7 in 1 year") == 2


@pytest.mark.rule("X3")
def test_it_lands_with_that_thrust():
    board, cards = "LEO - Luna: Aristarchus Plateau", SPHEROMAK
    assert voyage_with("none", board, cards).reaches("Luna: Aristarchus")
    voyage = voyage_with("torch-ships", board, cards)
    assert voyage.send("move to Luna: Aristarchus").refused_by == "G1"
    assert "which gives 4 TMPs beyond that" in voyage.play.rules.position(voyage.ada.view())


@pytest.mark.rule("X3")
@pytest.mark.parametrize(("simulation", "is_safe"), [("none", True), ("torch-ships", False)])
def test_a_belt_meets_it_at_that_thrust(simulation, is_safe):
    cards = f"{SPHEROMAK}, Microtube Array"
    voyage = voyage_with(simulation, "Belt = belt\nLEO - Belt", cards, wet=12)
    voyage.play.sunspot(7)
    assert voyage.send("move to Belt in 1 year with no hazards").accepted == is_safe


@pytest.mark.rule("X3")
@pytest.mark.parametrize(
    ("cards", "plain", "easy"),
    [("Photon Kite", "T2", "T3"), ("Calypso", "T2", "T3"), ("Mirror Steamer", "T3", "T3")],
)
def test_only_the_first_pivot_of_a_sail_takes_one_burn(cards, plain, easy):
    board = "T1, T2, T3, T4 = hohmann\nLEO - T1! - T2! - T3! - T4! - T5"
    for simulation, last in (("none", plain), ("torch-ships", easy)):
        wet = {"wet": 4} if "Steamer" in cards else {"wet": None}
        voyage = voyage_with(simulation, board, cards, modules="support,colonist", **wet)
        assert voyage.reaches(last)
        assert not voyage.reaches(f"T{int(last[1]) + 1}")


@pytest.mark.rule("X4")
@pytest.mark.parametrize(
    ("zone", "flux"), [("Mars", -1), ("Ceres", -3), ("Jupiter", -5), ("Saturn", -7)]
)
def test_sunlight_fades_faster(zone, flux):
    board, cards = f"Far = zone={zone}\nFar - LEO", "Dumbo, D-D Fusion Magneto"
    assert voyage_with("solar-flux", board, cards, at="Far").thrust("move to LEO") == 6 + 2 + flux


@pytest.mark.rule("X4")
def test_it_ends_at_uranus_and_spares_the_electric_sail():
    board, cards = (
        "Far = zone=Uranus\nMid = zone=Ceres\nFar - Mid - LEO",
        "Dumbo, D-D Fusion Magneto",
    )
    assert voyage_with("none", board, cards, at="Far").reaches("Mid")
    assert (
        "too little solar"
        in voyage_with("solar-flux", board, cards, at="Far").send("move to Mid").text
    )
    assert (
        voyage_with("solar-flux", board, "Electric Sail", at="Mid", wet=1).thrust("move to LEO")
        == 2
    )


@pytest.mark.rule("X4")
@pytest.mark.parametrize(("faction", "flux"), [("ESA", -2), ("PRC", -3)])
def test_the_collimator_keeps_the_green_bernals_thrust(faction, flux):
    setup = {"modules": "support,bernal", "factories": ["Mercury: North Pole"], "faction": faction}
    voyage = voyage_with("solar-flux", "Mid = zone=Ceres\nMid - LEO", **setup)
    voyage.play.stack(voyage.ada, "leo", "LEO", ["Palmer LSP"])
    voyage.do("load Palmer LSP into Bernal\npromote Bernal\nmove Bernal to Mid")
    voyage.next_year()
    assert voyage.thrust("move Bernal to LEO using Bernal") == 3 - 1 + 1 + 2 + flux


def past(words, simulation="hazardous-flybys", cards=NERVA, **setup):
    return voyage_with(
        simulation, f"Planet = {words}\nLEO - Planet\n{burns(19, 'Planet')}", cards, **setup
    )


@pytest.mark.rule("X", "X5")
def test_the_rulebooks_nerva_dives_past_venus_for_five_free_burns():
    voyage = past("flyby+2 blue")
    assert "takes 1 hazardous flyby" in voyage.ask("route to B5")
    voyage.rolls(3)
    voyage.do("move to B5 in 1 year with 1 hazard")
    assert "the hazardous flyby at Planet" in voyage.ada.report()
    assert voyage.cost("roll") == 4
    assert past("flyby+2 blue", "none").cost("move to B5 in 1 year") == 12


@pytest.mark.rule("X5")
@pytest.mark.parametrize(
    ("words", "thrust", "free"),
    [("moon", 9, 3), ("flyby+1", 8, 3), ("flyby+2", 7, 5), ("flyby+4", 6, 9)],
)
def test_each_flyby_needs_its_thrust(words, thrust, free):
    def with_thrust(net):
        cards = "Hall Effect, Z-Pinch Microfission, Bubble Membrane"
        faction, factories = "ESA" if net == 8 else "PRC", ["Mercury: North Pole"] * (net == 9)
        wet = {5: 20, 6: 12}.get(net, 8)
        return past(words, cards=cards, wet=wet, faction=faction, factories=factories)

    order = f"move to B{free} in 1 year with 1 hazard and pay"
    strong, weak = with_thrust(thrust), with_thrust(thrust - 1)
    assert (strong.cost(order), strong.water) == (2, 16)
    weak.do(order)
    assert weak.water == 20


@pytest.mark.rule("X5")
def test_its_burn_is_never_free_and_a_one_loses_the_rocket():
    board = f"First = flyby+2\nSecond = flyby+4\nLEO - First - Second\n{burns(11, 'Second')}"
    order = "move to B11 in 1 year with 2 hazards and roll"
    voyage = voyage_with("hazardous-flybys", board, NERVA)
    voyage.rolls(2)
    assert voyage.cost(order) == 4
    voyage = voyage_with("hazardous-flybys", board, NERVA)
    voyage.rolls(1)
    voyage.send(order)
    assert voyage.cards is None


@pytest.mark.rule("X5")
@pytest.mark.parametrize(
    ("second", "steps"), [("flyby+2", 4 + 4 * 2), ("oberth", 1)], ids=["planets", "oberth"]
)
def test_one_dive_a_move_and_the_oberth_counts_as_one(second, steps):
    board = f"First = flyby+2\nSecond = {second}\nLEO - First - Second\n{burns(9, 'Second')}"
    voyage = voyage_with("hazardous-flybys", board, NERVA)
    assert voyage.cost("move to B9 in 1 year with 2 hazards and pay") == steps
    assert voyage.water == (16 if second != "oberth" else 20)


@pytest.mark.rule("X5")
@pytest.mark.parametrize(("simulation", "steps"), [("none", 0), ("hazardous-flybys", 4)])
def test_a_flyby_gives_its_bonus_once_in_a_move(simulation, steps):
    board = f"Moon = moon\nLEO - Moon - Out - Back - Moon\n{burns(2, 'Moon')}"
    assert (
        voyage_with(simulation, board, NERVA).cost("move to B2 in 1 year with no hazards") == steps
    )


@pytest.mark.rule("X2", "X3", "X4", "X5")
def test_the_planner_finds_the_best_of_all_walks():
    rockets = (NERVA, SPHEROMAK, "Photon Kite, Penning Trap", "Ion Drive, Granular Rainbow")
    setup = {"modules": "support,gw-thruster"}
    setup["options"] = {"simulation": "open-cycle,torch-ships,solar-flux,hazardous-flybys"}
    compared = 0
    for seed in seeds(4):
        planned, best = planned_and_best(*small_voyage(seed, rockets, **setup), years=2)
        assert planned == best, seed
        compared += len(best)
    assert compared > 3


@pytest.mark.rule("X3", "X5")
@pytest.mark.parametrize("cards", ["crew", "Photon Kite"])
def test_on_the_whole_board_the_bounds_stay_tight_and_hide_no_route(cards):
    voyage = voyage_with("torch-ships,hazardous-flybys", None, cards)
    pilot = pilot_of(voyage.ada.view(), voyage.rocket)
    engine = pilot.craft.engines[0]
    flybys = frozenset((s.id, s.boost) for s in voyage.board.spaces.values() if s.boost)
    dives = frozenset(pilot.dives(engine).items())
    assert dives or engine.pivots_easily
    edges, _ = slingshots(pilot.terrain, flybys, dives, False, engine.pivots_easily)
    in_hand = {edge.after[1] for edge in edges if isinstance(edge.after, tuple)}
    assert max(in_hand) < 12, "a loop of flybys gains burns"

    everywhere = planner.reach(pilot, "leo", 2)
    for space in sorted(everywhere)[:: len(everywhere) // 3]:
        costs = [
            [(route.years, route.risk, route.steps) for route in found]
            for found in (planner.routes(pilot, "leo", space, (), 2), everywhere[space])
        ]
        assert costs[0] == costs[1], space
