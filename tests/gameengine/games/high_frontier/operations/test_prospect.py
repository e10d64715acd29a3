"""Prospecting (H6), with the examples of the Glossary."""

import pytest

from tests.support.high_frontier import Frontier

pytestmark = pytest.mark.rule("H6")
NINE_SITES = ["Eros", "Ida", "Nyx", "Nysa", "Deimos", "Phobos", "Achilles", "Hektor", "Chiron"]


@pytest.mark.rule("B4", "B5")
@pytest.mark.parametrize(("roll", "claimed"), [(3, True), (4, False)])
def test_a_roll_of_at_most_the_size_claims_and_any_other_busts_for_good(roll, claimed):
    game = Frontier()
    game.rocket(game.ada, "Hertha", ["Kuck Mosquito"])
    game.rocket(game.ben, "Hertha", ["Cat Fusion"])
    game.rolls("prospect", roll)
    game.ada.do("prospect")
    assert bool(game.claim("Hertha")) == claimed
    game.ada.do("end")
    assert ("claimed by Ada" if claimed else "is busted") in game.ben.send("prospect").text


def test_a_failure_stops_the_message_unless_it_provides_for_that():
    for message, whose_turn in (("prospect\nend", 0), ("prospect\nif failed: end\nend", 1)):
        game = Frontier()
        game.rocket(game.ada, "Hertha", ["Kuck Mosquito"])
        game.rolls("prospect", 6)
        game.ada.send(message)
        assert game.state.progress.seats == (whose_turn,)


def test_the_isru_must_be_at_most_the_hydration():
    game = Frontier()
    game.rocket(game.ada, "Vesta", ["Kuck Mosquito"])
    text = game.ada.send("prospect Vesta").text
    assert "hydration 2, so it needs ISRU 2 or less. Kuck Mosquito has ISRU 3" in text


def test_a_buggy_on_luna_claims_the_pole_but_not_the_dry_plateau():
    game = Frontier(printed=True)
    game.rocket(game.ada, "Luna: Shackleton", ["Nanobot"])
    assert "hydration 0" in game.ada.send("prospect Shackleton, Aristarchus").text
    game.ada.do("prospect")
    assert list(game.public.claims) == ["luna-shackleton-polar-rim"]


@pytest.mark.rule("Glossary")
def test_a_buggy_rolls_twice_at_dresda():
    game = Frontier(printed=True)
    # Dresda is dry, and the machine brings this buggy to ISRU 0.
    game.rocket(game.ada, "Dresda", ["Nanobot", "Von Neumann Santa Claus Machine"])
    assert "Dresda 56%" in game.ada.send("prospect\ncheck").text
    game.rolls("prospect", 3, 2)
    assert "claims Dresda (rolled 3 and 2" in game.ada.do("prospect").text


def test_a_buggy_follows_its_road_and_a_raygun_does_not():
    for card, claims in (("Cat Fusion", 3), ("Neutral Beam", 1)):
        game = Frontier()
        game.rocket(game.ada, "Mars: North Pole", [card])
        game.ada.do("prospect")
        assert len(game.public.claims) == claims


@pytest.mark.rule("Glossary")
def test_a_raygun_prospects_ten_asteroids_of_the_koronis_family():
    game = Frontier(printed=True)
    board = game.rules.board
    (orbit,) = (
        s
        for s in board.spaces
        if {"koronis", "karin-a", "ida"} <= board.adjacent(s) - {s}
        and not board[s].site
        and not board[s].hazard
    )
    game.rocket(game.ada, orbit, ["Quantum Cascade Laser"])
    game.rolls("prospect", *[1, 6] * 5)
    game.ada.do("prospect")
    assert (len(game.public.claims), len(game.public.busted)) == (5, 5)


@pytest.mark.rule("Glossary")
def test_a_raygun_on_kleopatra_reaches_both_moonlets():
    game = Frontier(printed=True)
    game.rocket(game.ada, "Kleopatra", ["Free Electron Laser"])
    game.rolls("prospect", 1, 1, 1)
    game.ada.do("prospect")
    assert sorted(game.public.claims) == ["alexhelios", "cleoselene", "kleopatra"]


def test_a_raygun_cannot_fire_into_an_atmosphere():
    game = Frontier()
    board = game.rules.board
    near = (s for s in board.spaces.values() if "mars-north-pole" in board.adjacent(s.id))
    orbit = next(space for space in near if not space.site and not space.is_lander)
    game.rocket(game.ada, orbit.id, ["Free Electron Laser"])
    assert "atmosphere" in game.ada.send("prospect Mars: North Pole").text


def test_with_cards_at_two_sites_the_site_must_be_named():
    game = Frontier()
    game.rocket(game.ada, "Ceres", ["crew"])
    game.stack(game.ada, "outpost", "Vesta", ["Cat Fusion"])
    assert "Name sites" in game.ada.send("prospect").text
    game.ada.do("prospect vesta")
    assert list(game.public.claims) == ["vesta"]


def test_the_card_with_the_best_odds_prospects():
    game = Frontier()
    game.rocket(game.ada, "Hertha", ["Kuck Mosquito", "Cat Fusion"])
    assert "Hertha 75%" in game.ada.send("prospect\ncheck").text
    assert "Hertha 50%" in game.ada.send("prospect with kuck\ncheck").text


@pytest.mark.rule("B6", "D1")
def test_a_tenth_claim_needs_a_disk_from_another_site():
    game = Frontier()
    game.stage(game.ada, claims=NINE_SITES[1:], factories=NINE_SITES[:1])
    game.rocket(game.ada, "Ceres", ["crew"])
    game.ada.do("prospect")
    assert game.ada.decisions() == ["disk"]
    assert game.ada.send("withdraw claim Eros").refused_by == "B6"
    game.ada.do("withdraw claim at Deimos; end")
    game.rocket(game.ben, "Deimos", ["Cat Fusion"])
    assert "prospect deimos" in game.ben.choices()
    assert game.player(game.ada).achievements == []
