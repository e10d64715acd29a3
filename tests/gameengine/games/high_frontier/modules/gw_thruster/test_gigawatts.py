import pytest

from tests.support.flight import Voyage, burns

BOARD = f"{burns(22)}LEO - Hydra\nLEO - Ceres\nLEO - Comet Encke\nLEO - Eros\nLEO - Psyche"
SPHEROMAK = "Spheromak, Dusty Plasma MHD, Hula-Hoop, Tin Droplet"
FOCUS = "Dense Plasma, Superconducting Adductor"
# Every kind of support, and 7 therms.
SUPPORTS = (
    "Superconducting Adductor, Ultracold Neutrons, Penning Trap, heavy Curie Point, "
    "heavy Pulsating Heat Pipe"
)


def gigawatt(cards="", **setup):
    setup = {"grade": "isotope", **setup} if cards else setup
    return Voyage(BOARD, cards, modules="support,gw-thruster", **setup)


@pytest.mark.rule("S", "S3", "S4")
@pytest.mark.parametrize(
    ("card", "thrust", "gain", "steps"),
    [
        ("Amat-Catalyzed", 10, 2, 1),
        ("Amat-Initiated", 8, 5, 0),
        ("Dense Plasma", 2, 5, 1),
        ("Crossfire", 3, 9, 0),
        ("Levitated Dipole", 2, 4, 0),
        ("Dusty Plasma", 2, 9, 0),
        ("Mini-Mag Orion", 12, 0, 1),
        ("Solem Medusa", 9, 3, 0),
        ("Salt-Water Zubrin", 14, 1, 1),
        ("Zubrin-GDM", 6, 8, 0),
        ("Spheromak", 6, 5, 1),
        ("Colliding FRC", 4, 10, 0),
        ("D-T Vista", 9, 3, 1),
        ("Daedalus", 11, 8, 0),
    ],
)
def test_each_side_of_each_card_flies_on_isotopes_alone(card, thrust, gain, steps):
    voyage = gigawatt(f"{card}, {SUPPORTS}", wet=16)
    farthest = thrust + gain - 1
    assert voyage.reaches(f"B{farthest}")
    assert not voyage.reaches(f"B{farthest + 1}")
    voyage.rocket.grade = "water"
    assert not voyage.reaches("B1")
    voyage.rocket.grade = "isotope"
    assert voyage.cost("move to B1") == steps


@pytest.mark.rule("S3")
@pytest.mark.parametrize(("goal", "thrust", "steps"), [("B5", 5, 1), ("B10", 10, 2)])
def test_the_rulebooks_spheromak_makes_five_burns_or_ten(goal, thrust, steps):
    order = f"move to {goal} in 1 year"
    assert gigawatt(SPHEROMAK, wet=12).thrust(order) == thrust
    assert gigawatt(SPHEROMAK, wet=12).cost(order) == steps


@pytest.mark.rule("S3")
def test_its_afterburn_cools_one_therm_only():
    cards = "Spheromak, Dusty Plasma MHD, Hula-Hoop"
    assert not gigawatt(cards, wet=12).reaches("B1")
    assert gigawatt(f"{cards}, Bubble Membrane", wet=12).thrust("move to B1") == 10


@pytest.mark.rule("S", "O2", "ref K6.2")
def test_supports_modify_it_only_by_sunlight():
    cards = "Spheromak, Palmer LSP, Hula-Hoop, Tin Droplet"
    voyage = Voyage(
        "Far = zone=Ceres\nFar - LEO",
        cards,
        modules="support,gw-thruster",
        at="Far",
        wet=8,
        grade="isotope",
    )
    assert voyage.thrust("move to LEO") == 6 - 2


@pytest.mark.rule("ref Q2.7.1")
def test_metallic_hydrogen_cannot_support_it():
    cards = "Dense Plasma, MHD Open-Cycle, Metallic Hydrogen, Tin Droplet"
    assert "Metallic Hydrogen cannot serve" in gigawatt(cards, wet=8).send("move to B1").text


@pytest.mark.rule("S4")
def test_the_colliding_frc_needs_two_reactors():
    cards = "Colliding FRC, Superconducting Adductor, Penning Trap, Tin Droplet"
    assert "lacks a reactor" in gigawatt(cards, wet=12).send("move to B1").text


@pytest.mark.rule("S4", "ref H6.4")
@pytest.mark.parametrize(("card", "enters"), [("Crossfire", True), ("Dense Plasma", False)])
def test_a_starship_enters_a_synodic_comet_in_any_sector(card, enters):
    voyage = gigawatt(f"{card}, Superconducting Adductor", wet=4)
    voyage.play.sunspot(7)
    assert voyage.reaches("Comet Encke") == enters


@pytest.mark.rule("S1")
def test_it_is_made_at_a_factory_and_only_one_at_a_time():
    voyage = gigawatt(factories=["Eros"])
    voyage.play.on_top("Spheromak")
    voyage.do("research Spheromak")
    voyage.ben.do("pass")
    voyage.play.stage(voyage.ada, hand=["D-T Vista"])
    voyage.next_year()
    assert not voyage.send("boost Spheromak").accepted
    voyage.do("produce Spheromak")
    voyage.next_year()
    assert voyage.send("produce D-T Vista").refused_by == "S1"


@pytest.mark.rule("S4")
def test_any_lab_promotes_it_and_it_comes_back_to_the_hand_black():
    voyage = gigawatt(FOCUS, at="Pluto", factories=["Pluto"])
    voyage.do("promote Dense Plasma")
    assert "Crossfire H-B Focus Fusion" in voyage.cards
    voyage.do("decommission Crossfire")
    assert "Dense Plasma H-B Focus Fusion" in voyage.play.hand(voyage.ada)


@pytest.mark.rule("S2", "ref E5")
@pytest.mark.parametrize(("more", "tanks"), [("", 1), (", Nanobot", 4)])
def test_the_rulebooks_rocket_on_hydra_digs_four_tanks_where_the_factory_makes_one(more, tanks):
    voyage = gigawatt(FOCUS + more, at="Hydra", factories=["Hydra"])
    assert f"refuels {tanks} tank" in voyage.do("refuel").text
    assert "Your isotope fuel is of type D" in voyage.play.rules.position(voyage.ada.view())


@pytest.mark.rule("S2")
def test_it_takes_no_isotope_of_another_letter_and_water_spoils_its_fuel():
    assert gigawatt(FOCUS, at="Eros", factories=["Eros"]).send("refuel").refused_by == "S2"
    voyage = gigawatt(FOCUS, at="Eros", factories=["Eros"], wet=4)
    voyage.do("refuel water")
    assert "needs isotope fuel" in voyage.play.rules.position(voyage.ada.view())


@pytest.mark.rule("S2", "G3")
def test_the_rulebooks_spheromak_is_too_weak_for_ganymede():
    board = "Down = lander\nGanymede: Memphis Facula - Down - LEO"
    cards = f"{SPHEROMAK}, Project Orion"
    setup = {"at": "Ganymede: Memphis Facula", "factories": ["Ganymede: Memphis Facula"]}
    voyage = Voyage(board, cards, modules="support,gw-thruster", tanks=7, grade="isotope", **setup)
    assert voyage.rocket.dry == 12
    assert "or 9 with an afterburn" in voyage.play.rules.position(voyage.ada.view())
    # The example lifts off by factory assist, which no lander burn allows.
    assert "must dump fuel" in voyage.send("move to LEO").text


@pytest.mark.rule("S2", "ref E5.3")
def test_isotopes_made_beforehand_turn_to_water_for_a_thruster_of_another_letter():
    voyage = gigawatt("crew", at="Psyche", factories=["Psyche", "Eros"], grade="water")
    voyage.play.stage(voyage.ada, hand=["Spheromak"])
    voyage.do("refuel isotope")
    assert voyage.rocket.grade == "isotope"
    voyage.next_year()
    assert "count as water" in voyage.do("produce Spheromak at Eros").text
    assert voyage.rocket.grade == "water"


@pytest.mark.rule("S2", "ref E5.3")
def test_without_a_thruster_a_claim_disk_marks_the_letter():
    others = ["Vesta", "Ceres", "Eros", "Hygiea", "Nysa", "Deimos", "Phobos", "Hertha"]
    voyage = gigawatt("crew", at="Psyche", factories=["Psyche"], grade="water")
    voyage.play.stage(voyage.ada, claims=others)
    assert "claim disk" in voyage.send("refuel isotope").text
    voyage.do("withdraw claim Vesta\nrefuel isotope")

    voyage = gigawatt(f"crew, {FOCUS}", at="Psyche", factories=["Psyche"], wet=6)
    voyage.play.stage(voyage.ada, claims=others)
    voyage.do("income")
    assert "count as water" in voyage.do("decommission Dense Plasma").text
