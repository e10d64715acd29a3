import pytest

from tests.support.flight import Voyage

BOARD = "LEO - Orbit - Ceres\nOrbit - Deimos\nOrbit - Saturn Aerostat"
LASER = "Free Electron Laser, In-Core Thermionic, Pebble Bed, heavy Ti / K, heavy Bubble Membrane"


def at(space, cards, **setup):
    return Voyage(BOARD, cards, at=space, **setup)


def hand_after_winning(card, *tops):
    voyage = Voyage(BOARD)
    for name in (*tops, card):
        voyage.play.on_top(name)
    voyage.do(f"research {card}")
    voyage.ben.do("pass")
    return set(voyage.play.hand(voyage.ada)) - {"crew"}


@pytest.mark.rule("O3", "ref K1")
def test_the_rulebooks_nerva_comes_with_a_reactor_that_does_not_fit():
    assert hand_after_winning("Cermet NERVA", "Penning Trap") == {"Cermet NERVA", "Penning Trap"}


@pytest.mark.rule("O3", "O4")
def test_each_listed_support_is_drawn_but_not_their_supports():
    tops = "Rankine MHD", "Bubble Membrane"
    assert hand_after_winning("Free Electron Laser", *tops) == {"Free Electron Laser", *tops}
    assert hand_after_winning("Marx Capacitor Bank", tops[0]) == {"Marx Capacitor Bank", tops[0]}


@pytest.mark.rule("O5")
def test_the_rulebooks_laser_needs_all_five_cards_and_has_a_mass_of_eight():
    voyage = at("Ceres", LASER)
    assert voyage.rocket.dry == 8
    assert voyage.send("check\nprospect").accepted
    voyage.do("lighten Bubble Membrane")
    assert "lacks 1 more therm of cooling" in voyage.send("prospect").text


@pytest.mark.rule("O1", "ref K5.1", "ref K5.3")
def test_therms_serve_a_move_and_one_use_in_each_turn():
    cards = "Cermet NERVA, Rubbia, Fissile Aerosol, Bubble Membrane"
    voyage = at("Orbit", cards, wet=4)
    voyage.do("move to Ceres\nprospect Ceres")
    assert "radiators have been used in this turn" in voyage.send("sites").text
    voyage.next_year()
    assert voyage.do("refuel").accepted


@pytest.mark.rule("O5", "ref K5.5")
def test_an_afterburn_cools_the_same_missile_for_an_operation():
    voyage = at("Orbit", "H-B Cat Inertial, Penning Trap", wet=6)
    voyage.do("move to Deimos")
    assert voyage.send("check\nprospect").accepted
    voyage.next_year()
    assert "lacks 1 therm" in voyage.send("prospect").text


@pytest.mark.rule("O1", "ref K5.4.2")
def test_a_factory_takes_one_support_for_both_cards_and_no_radiator():
    voyage = at("Ceres", "Flywheel Tractor, CVD Molding, Solar Stirling, Pebble Bed")
    voyage.play.stage(voyage.ada, claims=["Ceres"])
    voyage.do("industrialize")
    assert voyage.play.claim("Ceres").factory
    assert voyage.cards == ["Pebble Bed Fission"]


@pytest.mark.rule("O1", "ref Q2.6.1", "ref Q2.7.1")
@pytest.mark.parametrize(
    ("supports", "reason"),
    [
        ("Pebble Bed", "lacks an electric generator"),
        ("Magnetoshell", "Magnetoshell Plasma Parachute cannot serve"),
        ("Rankine MHD, Metallic Hydrogen", "Metallic Hydrogen cannot serve"),
    ],
)
def test_some_supports_build_no_factory(supports, reason):
    voyage = at("Ceres", f"Flywheel Tractor, CVD Molding, {supports}")
    voyage.play.stage(voyage.ada, claims=["Ceres"])
    assert reason in voyage.send("industrialize").text


@pytest.mark.rule("ref Q2.6.1")
def test_the_parachute_supports_no_bernal():
    voyage = Voyage(BOARD, modules="support,bernal")
    voyage.play.stack(voyage.ada, "leo", "LEO", ["Magnetoshell"])
    assert "cannot serve" in voyage.send("load Magnetoshell into Bernal\npromote Bernal").text


@pytest.mark.rule("O4", "ref K2", "ref K5.6")
@pytest.mark.parametrize(("named", "mass"), [("Ti / K", 2), ("heavy Ti / K", 4)])
def test_a_radiator_is_boosted_either_way_up_and_only_ever_turns_light(named, mass):
    voyage = Voyage(BOARD)
    voyage.play.stage(voyage.ada, hand=["Ti / K"])
    voyage.do(f"boost {named} to rocket")
    assert (voyage.water, voyage.rocket.dry) == (20 - mass, mass)
    assert voyage.send("lighten Ti / K").accepted == (mass == 4)
    assert voyage.rocket.dry == 2


@pytest.mark.rule("O4", "ref K5.6.1.1")
def test_a_crash_takes_a_heavy_radiator_whole():
    voyage = Voyage("Rocks = crash\nLEO - Rocks", "crew, heavy Ti / K")
    voyage.rolls(1)
    voyage.send("move to Rocks and roll")
    assert voyage.cards is None
    assert "Ti / K Heat Pipe" in voyage.play.hand(voyage.ada)


@pytest.mark.rule("O2")
@pytest.mark.parametrize(
    ("trap", "works"), [("Mini-Mag RF", True), ("Ultracold", True), ("Penning", False)]
)
def test_two_traps_lower_isru_by_two_at_an_aerostat(trap, works):
    voyage = at("Saturn Aerostat", f"Fissile Aerosol, Bubble Membrane, {trap}")
    assert voyage.send("refuel").accepted == works


@pytest.mark.rule("O2", "ref K4")
def test_a_solar_support_fails_in_the_neptune_zone():
    reply = at("Pluto", "Flywheel Tractor, Cascade Photovoltaic").send("prospect")
    assert "gets too little sunlight" in reply.text
