"""The abilities on the black sides of robonauts and refineries (B1)."""

import pytest

from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("B1")


@pytest.mark.parametrize(
    ("refinery", "site", "highest"),
    [
        ("Carbonyl Volatilization", "Karin A", 4),
        ("Carbonyl Volatilization", "Deimos", 1),
        ("Biophytolytic Algal Farm", "Achilles", 4),
        ("Biophytolytic Algal Farm", "Deimos", 1),
        ("Impact Mold Sinter", "Deimos", 2),
        ("Electroforming", "Deimos", 1),
        ("Laser-Heated Pedestal Growth", "Deimos", 1),
    ],
)
def test_assaying_smelters_improve_the_roll(refinery, site, highest):
    for roll in (highest, highest + 1):
        game = Frontier()
        game.rocket(game.ada, site, ["MET Steamer", refinery])
        game.rolls("prospect", roll)
        game.ada.send("prospect")
        assert bool(game.claim(site)) == (roll == highest)


def test_a_smelter_helps_only_on_its_site_and_a_superlens_at_range():
    game = Frontier(printed=True)
    cards = ["Free Electron Laser", "Impact Mold Sinter", "Laser-Heated Pedestal Growth"]
    game.rocket(game.ada, "Kleopatra", cards)
    text = game.ada.send("prospect Kleopatra, Alexhelios\ncheck").text
    assert "Kleopatra 100% and Alexhelios 33%" in text


def test_the_microprobe_rolls_again_for_its_likeliest_failure():
    game = Frontier(printed=True)
    game.rocket(game.ada, "Minerva", ["Lorentz-Propelled Microprobe"])
    game.rolls("prospect", 6, 6, 3)
    game.ada.send("prospect Aegis Moonlet, Minerva")
    assert game.claim("Minerva")
    assert (game.public.busted, game.ada.decisions()) == (["aegis-moonlet"], ["turn"])


def test_the_microprobe_asks_if_told_to():
    game = Frontier(printed=True)
    game.rocket(game.ada, "Minerva", ["Lorentz-Propelled Microprobe"])
    game.rolls("prospect", 6, 6, 1)
    game.ada.do("when reroll: ask\nprospect Aegis Moonlet, Minerva")
    assert game.ada.send("reroll Ceres").refused_by == "H6"
    game.ada.do("reroll Aegis")
    assert game.claim("Aegis Moonlet")
    assert game.public.busted == ["minerva"]


def test_magbeam_gains_from_each_push_world():
    game = Frontier(3)
    game.stage(game.ada, factories=["Io: Loki Patera", "Io: Gish Bar Mons", "Venus Aerostat-Xity"])
    game.rocket(game.ada, "Ceres", ["MagBeam"])
    assert "refuels 4 tanks" in game.ada.do("refuel").text


def test_the_santa_claus_machine_lowers_isru_in_its_space():
    game = Frontier()
    game.rocket(game.ada, "Deimos", ["crew"])
    elsewhere = game.stack(game.ada, "outpost", "Phobos", ["Von Neumann Santa Claus Machine"])
    assert game.ada.send("refuel").refused_by == "H5"
    game.player(game.ada).stacks[elsewhere.id].space = "deimos"
    assert "refuels 1 tank " in game.ada.do("refuel").text


def test_the_scoop_wets_an_aerostat():
    game = Frontier()
    game.rocket(game.ada, "Venus Aerostat-Xity", ["Cat Fusion", "Atmospheric ISRU Scoop"])
    game.ada.do("prospect")
    assert game.claim("Venus Aerostat-Xity")


@pytest.mark.parametrize(("site", "revives"), [("Ida", True), ("Eros", False)])
def test_termites_revive_a_mine_of_size_two(site, revives):
    game = Frontier()
    game.public.busted.append(game.space(site))
    game.rocket(game.ada, site, ["Termite Nest"])
    assert game.ada.send("revive").accepted == revives
    assert (bool(game.claim(site)), game.ada.send("income").accepted) == (revives, not revives)


@pytest.mark.parametrize(("site", "builds"), [("Khufu", True), ("Deimos", False)])
def test_solar_carbotherm_needs_no_robonaut_near_the_sun(site, builds):
    game = Frontier()
    game.stage(game.ada, claims=[site])
    game.rocket(game.ada, site, ["Solar Carbotherm"])
    assert game.ada.send("industrialize").accepted == builds


def test_femtochemistry_stays_if_two_robonauts_go():
    game = Frontier()
    game.stage(game.ada, claims=["Ceres"])
    game.rocket(game.ada, "Ceres", ["Femtochemistry", "Cat Fusion", "Nanobot"])
    game.ada.do("industrialize with Cat Fusion and Nanobot")
    assert game.cards(game.ada) == ["Femtochemistry"]


@pytest.mark.parametrize(
    ("refinery", "site", "gains"),
    [
        ("Ilmenite Semiconductor Film", "Callisto: Valhalla", True),
        ("Ilmenite Semiconductor Film", "Titania", False),
        ("Ilmenite Semiconductor Film", "Mars: North Pole", False),
        ("Ionosphere Lasing", "Mars: North Pole", True),
        ("Ionosphere Lasing", "Callisto: Valhalla", False),
    ],
)
def test_two_refineries_give_a_powersat_for_good(refinery, site, gains):
    game = Frontier()
    game.stage(game.ada, claims=[site])
    game.rocket(game.ada, site, [refinery, "Cat Fusion"])
    game.ada.do("industrialize; end")
    assert game.ben.send("offer ada 1 WT for powersat").accepted == gains
