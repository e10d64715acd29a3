import re

import msgspec
import pytest

from gameengine.core.options import OptionError
from gameengine.core.packs import PackError
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.variants.starship.chart import STAR_MAP
from tests.support.starship import Mission


def searched(*cards, **options):
    """Tau Ceti is habitable, and these cards are on top of their decks."""
    game = Mission(**options)
    game.on_top(*cards)
    game.rolls("explore", 2, 2)
    game.ada.do("search Tau Ceti")
    return game


def water(game):
    return game.at().player.water


@pytest.mark.rule("Y.1")
def test_the_government_starts_in_the_factions_colour():
    game = Mission()
    game.ada.do("faction ESA Egalitarianism")
    assert (game.ship.politics, game.names(p.face for p in game.ship.passengers)) == (
        "Egalitarianism",
        ["ESA Space Unionists"],
    )
    assert game.ada.send("faction PRC Capitalism").refused_by == "Y.1"


@pytest.mark.rule("Y.1A")
def test_the_decks_have_no_solar_generator_and_no_beehive_engine():
    game = Mission()
    decks = {name: game.names(deck.cards) for name, deck in game.ship.decks.items()}
    assert "Thermo-Photovoltaic" not in decks["generator"]
    assert {"Magnetic Mirror Beam Rider", "Antiproton Sail and Harvester"} < set(decks["engine"])
    assert (len(decks["engine"]), len(decks["colonist"]) + len(decks["robot"])) == (7, 15)


@pytest.mark.rule("Y.1A")
def test_the_search_is_free_until_it_finds_a_habitable_planet():
    game = Mission()
    assert game.ada.send("buy engine").refused_by == "Y.1A"
    game.rolls("explore", 6, 6, 2, 2, 6, 6)
    game.ada.do("search Tau Ceti")
    assert (list(game.public.findings), water(game)) == (["tau-ceti", "alpha-centauri"], 16)

    game.ada.do("search Sirius\ninspire engine, reactor")
    assert water(game) == 14
    assert game.ada.send("inspire engine").refused_by == "Y.1A"
    assert game.ada.send("search Procyon").refused_by == "Y.1A"


@pytest.mark.rule("Y.1A")
def test_a_search_may_run_out_of_stars_and_the_report_says_so():
    game = Mission()
    game.rolls("explore", *[6] * 18)
    game.ada.do("search")
    assert "No star is left that could take a colony" in game.ada.report()
    game.ada.do("buy engine")


@pytest.mark.rule("Y.1A")
def test_masses_round_down_and_the_hand_counts():
    game = searched("Antiproton Sail", "Islamic Refugees", "Helical Railgun")
    game.ada.do(
        "buy engine\nbuy colonist\nbuy robonaut\nstow Helical\nbuy bernal\nbuy bernal\nlaunch"
    )
    assert (game.ship.dry, game.ship.wet) == (30, 130)  # 2 + 1 + 5 + 2 + 20, and 110 tanks


@pytest.mark.rule("Y.1A")
def test_a_ship_needs_one_engine_with_its_supports():
    game = searched("Antiproton Sail", "Crossfire", "Superconducting Adductor")
    assert game.ada.send("launch").refused_by == "Y.1A"
    game.ada.do("buy engine\nbuy engine")
    assert game.names(game.ship.stack) == ["Crossfire H-B Focus Fusion"]
    assert "needs a pulsed generator" in game.ada.send("launch").text
    game.ada.do("buy generator\nlaunch")
    assert game.ada.decisions() == ["turn"]


@pytest.mark.rule("Y.1A")
def test_the_last_wt_is_kept_for_an_engine_and_dry_mass_stops_at_80():
    game = searched("Antiproton Sail")
    game.at().player.water = 1
    assert "buy engine" in game.ada.send("buy colonist").text
    game.ada.do("buy engine")
    game.ship.cubes = 16
    assert "dry mass is 83" in game.ada.send("launch").text


@pytest.mark.rule("Y.1A")
@pytest.mark.parametrize(("choice", "wet"), [("", 60), ("board Dusty Plasma", 35)])
def test_the_levitated_dipole_is_promoted_or_doubles_the_fuel(choice, wet):
    game = searched("Levitated Dipole", "Tin Droplet")
    game.at().player.water = 5
    game.ada.do(
        f"buy engine\nbuy radiator\nboard Tin Droplet heavy\n{choice}\nlaunch".replace("\n\n", "\n")
    )
    assert game.ship.wet == wet


@pytest.mark.rule("Y.1B")
def test_a_beehive_has_8_wt_five_bernals_and_moves_one_space_with_no_fuel():
    game = searched("Solem Medusa", "Superconducting Adductor", mission="beehive")
    assert (water(game), game.ship.bernals, len(game.ship.decks["engine"].cards)) == (8, 5, 2)
    game.ada.do("buy engine\nbuy generator\nlaunch")
    game.ada.do("course Sirius\nend")
    assert (game.ship.helm.space, game.who("crew").age) == ("sol/sirius/1", 7)
    assert game.ada.send("faster").refused_by == "Y.1B"


@pytest.mark.rule("Y.1C")
@pytest.mark.parametrize(
    ("way", "step", "rolls"), [("Neptune", 0, 0), ("Oort", 1, 1), ("Jupiter", 2, 3)]
)
def test_each_exit_has_its_speed_and_its_radiation_rolls(way, step, rolls):
    game = searched("Antiproton Sail")
    game.rolls("radiation", 1, 1, 1)
    game.ada.do(f"buy engine\nlaunch {way}")
    assert (game.ship.helm.step, game.dice.counters.get("radiation", 0)) == (step, rolls)
    assert ("event" in game.dice.counters) == (way == "Oort")


@pytest.mark.rule("Y.1C")
@pytest.mark.parametrize(("rolls", "step"), [((5, 1, 2), 0), ((1, 5, 2), 2)])
def test_jupiter_spares_the_vats_and_only_its_first_roll_can_stall_the_ship(rolls, step):
    game = searched("Crossfire", "Superconducting Adductor", "Malcolm")
    game.ada.do("buy engine\nbuy generator\nbuy colonist")
    assert "Superconducting Adductor 70%" in game.ada.send("launch Jupiter\ncheck").text
    game.rolls("radiation", *rolls)
    game.ada.do("launch Jupiter")
    assert (game.who("crew"), game.who("Malcolm").vats, game.ship.helm.step) == (None, True, step)
    assert game.names(game.ship.hand) == ["Superconducting Adductor"]


@pytest.mark.rule("Y.1A")
@pytest.mark.rule("Y.1D")
def test_the_fuel_strip_gives_the_masses_of_the_examples():
    assert [*map(Mission().rules.chart.on_strip, (34, 8 + 20, 25 + 80))] == [30, 25, 100]


@pytest.mark.rule("Y.1C")
def test_the_report_says_before_the_launch_how_long_each_exit_takes():
    game = searched("Antiproton Sail")
    game.ada.do("buy engine")
    turns = int(re.search(r"at Tau Ceti in (\d+) turns by Neptune, ", game.ada.report())[1])
    game.at().player.water = 0
    assert "could not stop the ship at Tau Ceti" in game.ada.report()
    game.at().player.water = 15
    game.found("UV Ceti", 6)
    game.ada.do("launch Neptune")
    assert f"stops there in turn {turns}," in game.ada.report()


@pytest.mark.rule("Y.1E")
def test_starting_ages():
    game = searched("Malcolm", "Smart Pets", "Nanobot")
    game.ada.do("buy colonist\nbuy robot\nbuy robonaut\nbuy bernal")
    assert ([p.age for p in game.ship.passengers], game.ship.bernal_age) == ([5, 2, 3, 6], 1)


@pytest.mark.rule("Y.1F")
def test_crew_starts_in_any_two_professions_and_others_in_one_that_suits():
    game = searched("Malcolm")
    game.ada.do("buy colonist\npost crew as biotech and pilot")
    assert game.ada.send("post Malcolm as business").refused_by == "Y.3B"
    game.ada.do("freeze crew")
    assert game.ada.send("post Malcolm as engineer").refused_by == "Y.3A"
    assert game.ada.send("post Malcolm as business and domestic").refused_by == "Y.1F"
    game.ada.do("post Malcolm as domestic")
    assert game.who("Malcolm").jobs == ["domestic"]


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {"variant": "starship", "mission": "generation"}, "2 to 5 players"),
        (2, {"variant": "starship", "game": "colonization"}, "a game of its own"),
        (2, {"mission": "beehive"}, "needs variant=starship"),
    ],
)
def test_combinations_that_cannot_work_are_refused(players, options, reason):
    with pytest.raises(OptionError, match=reason):
        GAME.ruleset(players, options)


@pytest.mark.parametrize(
    ("table", "column", "cell", "reason"),
    [
        ("routes", "end", "Vega", "row 2: no star is named 'Vega'"),
        ("routes", "clouds", "9", "a cloud must lie between"),
        ("stars", "name", "Sun", "Sol has no row"),
        ("speeds", "exit", "", "each of the three exits"),
        ("speeds", "spaces", "1", "0 on step 0"),
    ],
)
def test_a_faulty_star_map_names_its_fault(table, column, cell, reason):
    pack = msgspec.json.decode(
        msgspec.json.encode(STAR_MAP.standard()), type=type(STAR_MAP.standard())
    )
    pack.tables[table].rows[0][pack.tables[table].columns.index(column)] = cell
    with pytest.raises(PackError, match=reason):
        STAR_MAP.validate(pack)
