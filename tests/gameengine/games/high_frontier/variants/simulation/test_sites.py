import pytest

from tests.support.crafts import Yard

PLATEAU = "Luna: Aristarchus Plateau"


def yard(simulation, modules="freighter,gw-thruster"):
    return Yard(modules, options={"simulation": simulation})


@pytest.mark.rule("X6")
def test_four_sites_and_six_cards_have_the_letter_h_and_other_games_keep_theirs():
    for simulation in ("helium", "none"):
        game = yard(simulation)
        sites = [s.name for s in game.rules.components.sites.values() if s.spectral == "H"]
        cards = {f.card for f in game.rules.components.faces.values() if f.spectral == "H"}
        expected = {PLATEAU, "Saturn Aerostat", "Uranus Aerostat", "Neptune Aerostat"}
        assert (set(sites), len(cards)) == ((expected, 6) if simulation == "helium" else (set(), 0))


@pytest.mark.rule("X6")
@pytest.mark.parametrize(
    "card",
    [
        "Project Valkyrie",
        "3He-D Fusion Mirror",
        "Antimatter Bottle",
        "D-T Vista",
        "Spheromak",
        "Z-Pinch D-T",
    ],
)
def test_only_an_h_factory_makes_them(card):
    game = yard("helium")
    game.stage(game.ada, hand=[card], factories=["Eros"])
    assert "needs a factory of type H" in game.ada.send(f"produce {card}").text
    game.stage(game.ada, factories=["Uranus Aerostat"])
    assert "at Uranus Aerostat" in game.ada.do(f"produce {card}").text


@pytest.mark.rule("X6")
def test_h_has_its_own_track_for_prices_and_points():
    scores = {}
    for simulation in ("helium", "none"):
        game = yard(simulation)
        game.stage(game.ada, factories=["Uranus Aerostat"])
        game.stage(game.ben, factories=["Eros", "Luna: Shackleton"])
        game.stack(game.ada, "leo", "LEO", ["Antimatter Bottle"])
        game.ada.do("sell Antimatter Bottle")
        scores[simulation] = game.water(game.ada) - 20, game.score(game.ada)
    assert (scores["helium"][0], scores["none"][0]) == (10, 6)
    assert scores["helium"][1] == scores["none"][1] + 4


@pytest.mark.rule("X6")
@pytest.mark.parametrize(("site", "works"), [("Uranus Aerostat", True), ("Eros", False)])
def test_their_isotope_comes_from_h_sites(site, works):
    game = yard("helium")
    game.stage(game.ada, factories=[site])
    game.rocket(game.ada, site, ["Spheromak"])
    assert game.ada.send("refuel").accepted == works


@pytest.mark.rule("X6", "N1")
def test_the_z_pinch_freighter_swaps_h_cards():
    game = yard("helium")
    game.freighter("Hub", "Z-Pinch D-T", "Penning Trap", "Pebble Bed")
    assert game.ada.send("swap Pebble Bed for VCR Light Bulb").refused_by == "N1"
    assert game.ada.send("swap Penning Trap for 3He-D Fusion Mirror").accepted


@pytest.mark.rule("X7")
@pytest.mark.parametrize(
    ("simulation", "site", "order", "tanks"),
    [
        ("oceans", "Ceres", "refuel", 10),
        ("oceans", "Venus Aerostat", "refuel", 10),
        ("oceans", "Ceres", "refuel isotope", 3),
        ("oceans", "Ceres", "refuel dirt", 20),
        ("oceans", "Vesta", "refuel", 8),
        ("none", "Ceres", "refuel", 8),
    ],
)
def test_a_factory_on_an_ocean_or_astrobiology_site_gives_two_more(simulation, site, order, tanks):
    game = yard(simulation)
    game.stage(game.ada, factories=[site])
    game.rocket(game.ada, site, ["Mirror Steamer"])
    assert f"refuels {tanks} tanks" in game.ada.do(order).text


@pytest.mark.rule("X6", "W7")
@pytest.mark.parametrize(("second", "wins"), [(PLATEAU, True), ("Venus Aerostat", False)])
def test_helium_infrastructure_takes_two_h_claims(second, wins):
    game = Yard(
        "colonist,bernal,freighter,gw-thruster,endgame",
        options={"simulation": "helium", "exomigration": "all"},
    )
    game.stage(game.ada, claims=[second])
    game.rocket(game.ada, "Uranus Aerostat", ["Nanobot"])
    game.ada.do("prospect")
    assert game.ada.send("buy Helium Infrastructure").accepted == wins
