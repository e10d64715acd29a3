"""Glory and ventures as they are with the Endgame module."""

import pytest

from tests.support.high_frontier import Colonization

pytestmark = pytest.mark.rule("L", "ref M1", "ref M2")


@pytest.fixture
def game():
    return Colonization("support,colonist,endgame")


def won(game):
    sides = game.rules.components.achievements
    return [sides[side].name for side in game.player(game.ada).achievements]


def sites(game, fits):
    return [site.name for site in game.rules.components.sites.values() if fits(site)]


def owning(game, venture):
    game.player(game.ada).achievements.append(f"{venture}-orange")
    game.stage(game.ada, water=0)


def test_a_venture_waits_for_the_first_to_earn_it_until_they_pay(game):
    first, second, third, *others = sites(game, lambda site: site.spectral == "V")
    game.stage(game.ada, claims=[first, second])
    game.stage(game.ben, claims=[third, *others[:3]])
    assert game.ada.send("buy Space Tourism").refused_by == "ref M2.1"
    game.ben.do(f"offer ada claim at {third}")
    game.ada.do(f"accept 1\nwithdraw claim {first}")
    assert "`buy Space Tourism`" in game.ada.report()
    assert "need 5 WT" in game.ada.send("buy Space Tourism").text
    game.ada.do("income\nbuy Space Tourism\nend")
    assert (won(game), game.water(game.ada)) == (["Space Tourism"], 4 + 2 - 5 + 1)


def test_tourists_stay_away_from_anarchy(game):
    owning(game, "space-tourism")
    game.politics("Anarchy West")
    game.ada.do("end")
    assert game.water(game.ada) == 0


def test_the_pharmacy_pays_for_research(game):
    owning(game, "space-pharmacy")
    game.stage(game.ben, water=0)
    game.ada.do("research refinery\nend")
    game.ben.do("end")
    game.ada.do("end")
    assert game.water(game.ada) == 1


def test_printing_pays_for_production(game):
    owning(game, "space-3d-printing")
    game.stage(game.ada, factories=["Ceres"], hand=["Hall Effect"])
    game.ada.do("produce Ion Drive\nend")
    assert game.water(game.ada) == 1


def test_the_elevator_carries_its_owner_and_spreads_pad_explosions(game):
    game.rocket(game.ada, "Phobos", ["crew"])
    assert game.ada.send("ride elevator").refused_by == "ref M2.3"
    owning(game, "space-elevator")
    game.ada.do("ride elevator")
    assert game.where(game.ada) == "Mars: Arsia Mons Caves"
    game.stack(game.ada, "outpost", "Sol-Earth L2", ["Dumbo"])
    game.event("pad explosion")
    assert game.hand(game.ada) == ["Dumbo"]


@pytest.mark.parametrize(("roll", "glory"), [(2, ["Search for ET Life"]), (3, [])])
def test_life_is_sought_once_and_reported_at_a_lab(game, roll, glory):
    site = sites(game, lambda site: site.astrobiology)[0]
    game.stage(game.ada, factories=["Huya"])
    game.rocket(game.ada, site, ["crew"])
    game.rolls("search", roll)
    game.ada.do("search for life")
    game.next_turn(game.ada)
    assert "searched already" in game.ada.send("search for life").text
    game.player(game.ada).stacks["rocket"].space = game.space("Huya")
    game.ada.send("parade")
    assert won(game)[:1] == glory


def test_the_searcher_must_be_there_and_free(game):
    site = sites(game, lambda site: site.astrobiology)[0]
    game.rocket(game.ada, site, ["Heavy Water Survivalists"])
    assert game.ada.send("search for life").refused_by == "M1"
    game.stack(game.ada, "outpost", site, ["Svalbard"])
    assert "pays 1 WT" in game.ada.do("search for life").text


def test_an_ocean_needs_a_claim_and_a_buggy(game):
    site = sites(game, lambda site: site.ocean and site.size >= 6)[0]
    rocket = game.rocket(game.ada, site, ["crew"])
    game.stage(game.ada, claims=[site])
    assert game.ada.send("search for an ocean").refused_by == "ref M1.6"
    game.stack(game.ada, "outpost", site, ["Nanobot"])
    game.rolls("search", 3, 3)
    game.ada.do("search for an ocean")
    game.player(game.ada).stacks[rocket.id].space = "leo"
    game.ada.do("decommission crew")
    assert won(game) == ["Submersible Prospectors"]


def test_a_human_comes_home_from_a_claim_on_a_tno(game):
    game.stage(game.ada, factories=["Huya"])
    game.rocket(game.ada, "Huya", ["crew"])
    game.ada.do("income")
    assert game.ada.send("parade").refused_by == "I1"
    game.player(game.ada).stacks["rocket"].space = "leo"
    game.ada.do("parade")
    assert won(game) == ["Search for CUDOs"]


def test_colonies_in_five_zones_win_the_diaspora(game):
    zones = {s.zone: s.name for s in game.rules.components.sites.values() if s.body != "Luna"}
    *four, fifth = list(zones.values())[:5]
    game.stage(game.ada, colonies=four, factories=[fifth])
    game.rocket(game.ada, fifth, ["crew"])
    game.ada.do("income")
    assert "Outer Diaspora" not in won(game)
    game.ada.do("colonize")
    assert "Outer Diaspora" in won(game)


def refinery_that_needs_a_generator(game):
    faces = game.rules.components.faces.values()
    refinery = next(f for f in faces if f.deck == "refinery" and f.requires == (("electric",),))
    plain = (f for f in faces if f.deck == "generator" and not (f.requires or f.solar or f.ability))
    return refinery.name, next(f for f in plain if "electric" in f.provides).name


@pytest.mark.parametrize(("scrapped", "glory"), [(1, []), (2, ["Golden Apples of the Sun"])])
def test_a_refinery_is_left_on_the_sungrazer_with_its_supports(game, scrapped, glory):
    cards = refinery_that_needs_a_generator(game)
    game.rocket(game.ada, "Kreutz Sungrazer", cards)
    game.ada.do(f"decommission {', '.join(cards[:scrapped])}")
    assert won(game) == glory


def test_the_earth_is_saved_on_both_halves_of_hermes(game):
    cards = refinery_that_needs_a_generator(game)
    game.stack(game.ada, "outpost", "Hermes A", cards)
    game.ada.do("decommission outpost 1")
    assert won(game) == []
    game.stage(game.ada, claims=["Hermes B"])
    game.stack(game.ada, "outpost", "Hermes B", [*cards, "Nanobot"])
    game.ada.do("industrialize")
    assert won(game) == ["Saving the Earth"]
