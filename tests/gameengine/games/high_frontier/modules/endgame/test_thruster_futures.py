import pytest

from tests.support.colonists import covers, endgame, stars, supports_of

pytestmark = pytest.mark.rule("U4")
SPECIALISTS = ["Malcolm", "Squid Turing", "Smart Pets"]


def with_thruster(name, at, cards=(), **rocket):
    game = endgame()
    game.rocket(game.ada, at, [name, *supports_of(game, name), *cards], **rocket)
    return game


@covers("daedalus-3he-d-inertial-fusion", "dusty-plasma")
@pytest.mark.parametrize(
    ("thruster", "future", "sites"),
    [
        ("Daedalus", "Daedalus", ["Saturn Aerostat", "Uranus Aerostat", "Huya"]),
        ("Dusty Plasma", "Mass Beam", ["Mercury: North Pole", "Venus Aerostat", "Io: Loki"]),
    ],
)
@pytest.mark.parametrize("missing", [0, 1, 2])
def test_two_futures_take_three_factories_each(thruster, future, sites, missing):
    game = with_thruster(thruster, sites[missing])
    game.stage(game.ada, factories=sites[:missing] + sites[missing + 1 :], claims=[sites[missing]])
    game.stack(game.ada, "outpost", sites[missing], ["Nanobot", "CVD Molding"])
    game.next_turn(game.ada)
    assert stars(game) == []

    game.ada.do("industrialize")
    assert stars(game) == [(future, 0)]


@pytest.mark.rule("U1")
def test_a_thrusters_future_waits_until_it_has_its_supports():
    game = endgame()
    game.stage(game.ada, factories=["Mercury: North Pole", "Venus Aerostat", "Io: Loki"])
    game.rocket(game.ada, "LEO", ["Dusty Plasma"])
    game.stack(game.ada, "leo", "LEO", supports_of(game, "Dusty Plasma"))
    game.ada.do("income")
    assert "Mass Beam needs the card in working order" in game.ada.report()

    game.ada.do("load all")
    assert stars(game) == [("Mass Beam", 0)]


def near_an_exit(thruster, colonists=SPECIALISTS, tanks=9):
    board = endgame().rules.board
    start = board.neighbours("sol-exit-oort")[0]
    game = with_thruster(thruster, start, colonists, tanks=tanks, grade="isotope")
    game.player(game.ada).isotope = game.rules.components.faces[game.face(thruster)].spectral
    return game


@covers("colliding-frc-3he-d-fusion", "solem-medusa-tugged-orion")
@pytest.mark.parametrize(
    ("thruster", "future"),
    [("Colliding FRC", "Enzmann Starship"), ("Solem Medusa", "Lithiated Ammonia Ice Starship")],
)
def test_a_starship_leaves_by_an_exit_and_its_colonists_return_to_the_hand(thruster, future):
    game = near_an_exit(thruster)
    assert "a Sol exit" in game.ada.send("launch starship").text
    game.rolls("hazard", 2)
    game.ada.do(f"move rocket to Sol Exit Oort using {thruster}\nlaunch starship")

    assert stars(game) == [(future, 0)]
    assert game.cards(game.ada) is None
    assert set(SPECIALISTS) <= set(game.hand(game.ada))
    game.rules.check_invariants(game.state)


def test_a_starship_that_crashes_loses_its_humans_and_busts_no_star():
    game = near_an_exit("Solem Medusa")
    game.rolls("hazard", 1)
    game.ada.send("move rocket to Sol Exit Oort using Solem\nlaunch starship")

    assert (stars(game), game.cards(game.ada)) == ([], None)
    assert game.public.decks["colonist"].under == ["malcolm"]


@pytest.mark.parametrize(
    ("colonists", "tanks", "using", "lacking"),
    [
        (["crew", "Squid Turing", "Smart Pets"], 9, "Solem", "one of each specialty (you have 2)"),
        (SPECIALISTS, 7, "Solem", "8 tanks of isotope"),
        (["Malcolm", "Juiced Cosmonauts", "Smart Pets"], 18, "Juiced", "a flight by this thruster"),
    ],
)
def test_a_starship_needs_its_specialists_its_fuel_and_its_own_thruster(
    colonists, tanks, using, lacking
):
    game = near_an_exit("Solem Medusa", colonists, tanks)
    game.ada.do(f"move rocket to Sol Exit Oort using {using}")
    assert lacking in game.ada.send("launch starship").text


@covers("zubrin-gdm")
@pytest.mark.parametrize(
    ("planet", "moons"), [("Uranus", ["Puck", "Ariel"]), ("Neptune", ["Sao", "Neptune Aerostat"])]
)
def test_the_fusion_candle_takes_two_colonies_of_one_planet_and_uses_up_its_card(planet, moons):
    game = with_thruster("Zubrin-GDM", f"{planet} Aerostat", ["crew"])
    game.stage(game.ada, colonies=[moons[0], "Titan: Kraken"])
    assert "2 colonies" in game.ada.send("attempt Fusion Candle").text

    game.stage(game.ada, colonies=moons)
    game.rolls("epic hazard", 6)
    game.ada.do("attempt Fusion Candle")
    assert stars(game) == [("Fusion Candle", 0)]
    assert "Zubrin-GDM" not in game.cards(game.ada)


@covers("amat-initiated-h-b-magnetic-inertial")
@pytest.mark.parametrize(
    ("site", "scientist", "scored"),
    [("Eros", "Blue Goo", True), ("Deimos", "Blue Goo", False), ("Eros", "Svalbard", False)],
)
def test_a_mini_black_hole_takes_a_promoted_scientist_on_a_tiny_s_site(site, scientist, scored):
    game = with_thruster("Amat-Initiated H-B Magnetic-Inertial", site, [scientist])
    game.rolls("epic hazard", 6)
    assert game.ada.send("attempt Mini-Black Hole").accepted == scored
    assert stars(game) == [("Mini-Black Hole Creation", 0)] * scored


@covers("crossfire-h-b-focus-fusion")
def test_protium_fusion_takes_four_promoted_cards_with_a_scientist():
    game = with_thruster("Crossfire", "Ceres", ["Rental Body Guild", "Utility Fog", "Squid Turing"])
    assert "4 promoted cards" in game.ada.send("attempt Protium").text

    game.stack(game.ada, "outpost", "Ceres", ["Frankenstein"])
    game.rolls("epic hazard", 6)
    game.ada.do("attempt Protium")
    assert stars(game) == [("Protium Fusion", 0)]
