import pytest

from tests.support.flight import Voyage, burns

# Net thrust 3 at a wet mass of 8, and 2 steps for each burn.
HALL = "Hall Effect, Dusty Plasma MHD"
BLUE, YELLOW, RED = 1, 3, 7


def past(words, cards=HALL, **setup):
    board = f"Planet = {words}\nLEO - Planet\n{burns(12, 'Planet')}"
    return Voyage(board, cards, **{"wet": 8, **setup})


@pytest.mark.rule("K", "K1", "ref H6.3", "ref H4")
@pytest.mark.parametrize(("words", "free"), [("lagrange", 0), ("moon", 1), ("flyby+4", 4)])
def test_a_flyby_gives_burns_that_take_neither_fuel_nor_tmps(words, free):
    voyage = past(words)
    assert not voyage.reaches(f"B{free + 4}")
    assert voyage.cost(f"move to B{free + 3} in 1 year") == 6


@pytest.mark.rule("K1")
def test_a_bonus_pays_only_for_what_comes_after_it():
    board = f"{burns(2)}Planet = flyby+2\nB2 - Planet\n{burns(1, 'Planet', 'C')}"
    assert Voyage(board, HALL, wet=8).cost("move to C1") == 4
    assert Voyage(board, HALL, wet=8, at="C1").cost("move to LEO") == 0


@pytest.mark.rule("K1")
def test_free_burns_do_not_last_until_the_next_move():
    voyage = past("flyby+2")
    voyage.do("move to Planet")
    voyage.next_year()
    assert voyage.cost("move to B2") == 4


@pytest.mark.rule("K1", "ref H6.3.5")
def test_two_flybys_add_up_and_pay_for_a_pivot():
    board = "Io, Europa = moon\nCorner = hohmann\nLEO - Io - Europa - Corner! - End"
    assert Voyage(board, HALL).cost("move to End in 1 year") == 0


@pytest.mark.rule("K1", "ref H6.3.2")
def test_a_lander_burn_is_never_free():
    board = "Planet = flyby+4\nDown = lander\nLEO - Planet - Down - Ceres"
    assert Voyage(board, "crew", wet=8).cost("move to Ceres") == 8


@pytest.mark.rule("ref H4.1.4")
def test_half_a_lander_burn_is_rounded_only_when_the_move_ends():
    board = "Up, Down = half\nDeimos - Up - Orbit - Down - Phobos"
    voyage = Voyage(board, "Pulsed Plasmoid", at="Deimos", wet=4)
    assert voyage.cost("move to Phobos") == 1


@pytest.mark.rule("K1", "ref Q1.11")
@pytest.mark.parametrize(("spot", "steps"), [(BLUE, 0), (YELLOW, 4), (RED, 4)])
def test_venus_helps_only_in_the_blue_sector(spot, steps):
    voyage = past("flyby+2 blue")
    voyage.play.sunspot(spot)
    assert voyage.cost("move to B2 in 1 year") == steps


@pytest.mark.rule("K1")
def test_the_planner_offers_to_wait_for_venus():
    voyage = past("flyby+2 blue")
    voyage.play.sunspot(10)
    reply = voyage.send("move to B2")
    assert "2 years, no fuel" in reply.text
    voyage.do(voyage.offered(reply)[1])
    assert voyage.space == "LEO"
    voyage.next_year()
    assert voyage.cost("fly") == 0
    assert voyage.space == "B2"


@pytest.mark.rule("Glossary, Flyby", "ref Q1.8")
def test_the_oberth_flyby_gives_the_base_thrust_and_one_for_an_afterburn():
    voyage = past("oberth", "Ponderomotive VASIMR, Superconducting Adductor", wet=7)
    assert voyage.send("check\nmove to B7 in 1 year").accepted
    assert not voyage.reaches("B8")
    # The flyby's own burn and the afterburn are paid for, and four burns are free.
    assert voyage.cost("move to B4 in 1 year") == 2


def test_a_route_keeps_an_afterburn_that_saves_fuel_at_the_oberth_flyby():
    voyage = past("oberth", "Dumbo, Pebble Bed Fission", wet=12)
    # The flyby's own burn takes 5 steps. A seventh free burn takes 1, and a paid one 5.
    assert voyage.cost("move to B7 in 1 year") == 6


def solar_bernal(lit_burns):
    """With net thrust 2. Its thruster stops in the Ceres zone."""
    board = f"""
        Venus = flyby+2 blue
        Jupiter = flyby+4 zone=Jupiter
        LEO - Venus
        {burns(lit_burns, "Venus")}
        {burns(1, f"B{lit_burns}", "Dark", "zone=Ceres")}
        Dark1 - Jupiter
        {burns(6, "Jupiter", "J", "zone=Jupiter")}"""
    voyage = Voyage(board, modules="support,bernal")
    voyage.play.stack(voyage.ada, "leo", "LEO", ["Buckyball C60"])
    voyage.do("load Buckyball C60 into Bernal\nfuel Bernal 9\npromote Bernal")
    return voyage


@pytest.mark.rule("K1", "Q6", "ref H6.3.1", "ref H2.6.3")
def test_the_rulebooks_solar_bernal_pays_for_two_burns_and_saves_two_for_the_dark():
    voyage = solar_bernal(lit_burns=3)
    # The example coasts on to Jupiter, but the later text ends the move with the last free burn.
    assert not voyage.reaches("Jupiter", "Bernal")
    assert voyage.cost("move Bernal to Dark1 in 1 year") == 2 * 3
    assert "Red Bernal" in voyage.play.cards(voyage.ada, "bernal")


@pytest.mark.rule("K1", "ref H6.3.3")
def test_with_a_free_burn_to_spare_it_drifts_on_to_jupiter_for_four_more():
    voyage = solar_bernal(lit_burns=2)
    assert not voyage.reaches("J6", "Bernal")
    assert voyage.cost("move Bernal to J5 in 1 year") == 2 * 3


@pytest.mark.rule("ref H6.4", "Glossary, Synodic Comet")
def test_a_synodic_comet_is_entered_in_its_sector_and_left_in_any():
    voyage = Voyage("LEO - Comet Encke", "crew")
    voyage.play.sunspot(9)
    assert not voyage.reaches("Comet Encke")
    assert "3 years" in voyage.ask("route to Comet Encke")
    voyage.do("move to Comet Encke")
    for _ in range(2):
        voyage.next_year()
        voyage.do("fly")
    assert voyage.space == "Comet Encke"
    voyage.next_year()
    voyage.play.sunspot(RED)
    assert voyage.reaches("LEO")


@pytest.mark.rule("ref Q1.3")
def test_from_one_hermes_the_other_is_always_open():
    board = "Hermes A - Between - Hermes B"
    for start, is_open in (("Hermes A", True), ("Between", False)):
        voyage = Voyage(board, "crew", at=start)
        voyage.play.sunspot(RED)
        assert voyage.reaches("Hermes B") == is_open


@pytest.mark.rule("O2", "ref H3", "ref K6.2")
@pytest.mark.parametrize(
    ("zone", "thrust"), [("Mercury", 5), ("Venus", 4), ("Earth", 3), ("Mars", 2), ("Ceres", 1)]
)
def test_solar_thrust_follows_the_zone_where_the_move_starts(zone, thrust):
    board = f"Start = zone={zone}\nStart - LEO"
    voyage = Voyage(board, "Hall Effect, Cascade Photovoltaic", at="Start", wet=8)
    assert voyage.thrust("move to LEO") == thrust


@pytest.mark.rule("O2", "ref K4")
def test_a_solar_engine_stops_in_the_neptune_zone():
    voyage = Voyage("Dusk, Night = zone=Neptune\nLEO - Dusk - Night", "Mirror Steamer")
    assert not voyage.send("move to Night").accepted
    assert voyage.reaches("Dusk")


@pytest.mark.rule("Glossary, Push Factory", "ref H3.1.5")
@pytest.mark.parametrize(
    ("faction", "factories", "thrust"),
    [("ESA", [], 4), ("PRC", ["Mercury: North Pole"], 5), ("ESA", ["Mercury: North Pole"], 5)],
)
def test_beams_do_not_add_up(faction, factories, thrust):
    voyage = Voyage(burns(1), HALL, wet=8, faction=faction, factories=factories)
    assert voyage.thrust("move to B1") == thrust


@pytest.mark.rule("ref H2", "ref H2.6.1", "ref H2.6.2")
@pytest.mark.parametrize("goal", ["Deimos", "Mars: North Pole"])
@pytest.mark.parametrize(("cards", "moves"), [("Hall Effect", True), ("CVD Molding", False)])
def test_to_fall_or_be_caught_takes_a_thruster_but_not_its_supports(goal, cards, moves):
    board = "Chute = aerobrake\nLEO - Deimos\nLEO > Chute > Mars: North Pole"
    assert Voyage(board, cards, factories=["Deimos"]).reaches(goal) == moves


@pytest.mark.rule("ref H5", "ref H5.3")
def test_a_craft_can_stop_in_an_aerobrake_and_go_back():
    voyage = Voyage("Chute = aerobrake\nLEO > Chute > Mars: North Pole", "crew")
    voyage.do("move to Chute and pay")
    voyage.next_year()
    assert voyage.reaches("LEO")


@pytest.mark.rule("ref H1", "M2")
def test_each_kind_of_spacecraft_moves_once_and_the_planner_knows_each():
    board = f"Planet = flyby+2\nLEO - Planet\n{burns(3, 'Planet')}"
    voyage = Voyage(
        board, HALL, wet=8, modules="support,freighter,bernal", freighter="Poodle Steam"
    )
    voyage.play.stage(voyage.ada, hand=["Mirror Steamer"])
    voyage.do("boost Mirror Steamer to Bernal\nfuel Bernal 4")
    for craft, fuel in (("rocket", "2 steps"), ("freighter", "no hazards"), ("Bernal", "4 steps")):
        assert f"1 year, {fuel}" in voyage.ask(f"route {craft} to B3")
        voyage.do(f"move {craft} to B3 in 1 year")
        assert voyage.send(f"move {craft} to LEO").refused_by == "G"
    assert {stack.space for stack in voyage.player.stacks.values()} == {voyage.play.space("B3")}


@pytest.mark.rule("ref H2.3", "ref H2.6")
@pytest.mark.parametrize(("grade", "dumps"), [("water", False), ("dirt", True)])
def test_an_idle_thruster_must_still_suit_the_fuel(grade, dumps):
    voyage = Voyage("LEO - Deimos", "Hall Effect", factories=["Deimos"], tanks=2, grade=grade)
    assert ("must dump fuel" in voyage.send("move to Deimos and pay").text) == dumps
    assert (voyage.space == "LEO") == dumps


@pytest.mark.rule("ref H2.5", "ref H2.6", "ref H3.1.4")
@pytest.mark.parametrize(("site", "moves"), [("Deimos", True), ("Hektor", False)])
def test_a_sail_needs_the_light_for_a_net_thrust_of_1_even_with_a_factorys_help(site, moves):
    voyage = Voyage(f"Orbit - {site}\nLEO - Orbit", "Photon Kite", at=site, factories=[site])
    assert voyage.reaches("Orbit") == moves
