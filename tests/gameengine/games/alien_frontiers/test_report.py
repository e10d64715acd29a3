import io

import pytest
from PIL import Image

from gameengine.core.seats import Names
from gameengine.drawing.fonts import text_width
from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Label, Target
from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.catalogue import CARDS, TERRITORIES
from gameengine.games.alien_frontiers.components import COMPONENTS
from gameengine.games.alien_frontiers.rules.facility import open_facilities
from tests.support.alien_frontiers import ADA, BEN, CLEO, DEV, Expanded, Scenario

LONG_NAMES = Names.of(["W" * 60, "Bartholomew Featherstonehaugh", "Cleo 🚀 <b>", "李"])


def offered(game):
    return game.ada.report().split("Orders you could send")[1].split("```")[1].split("\n")[1:-1]


def test_a_report_holds_what_a_turn_needs():
    game = Scenario(2, 5, 5, fuel=3, tech=["booster-pod"]).park(BEN, "mine", 4).settle("lem", 0, 1)
    game.public.fields = {"positron": "lem"}
    report = game.ada.report()
    for text in (
        "`dock` your 2, 5 and 5, then send `end`",
        "**3 fuel and 0 ore**",
        "**Booster Pod**: 1 fuel to raise a ship by 1, or discard to remove a field.",
        "(2 docks free): a ship of 4 or more gives 1 ore. Docked: Ben 4.",
        "**Lem Badlands**: Ben 1 (controls)",
        "Positron Field",
        "**Ben: 3 points.**",
    ):
        assert text in report


def test_a_short_list_of_orders_leaves_no_open_facility_out():
    lines = offered(Scenario(1, 2, 3, 4, 5, 6, fuel=3, ore=3))
    for facility in ("Terraforming", "Raiders", "Solar", "Mine", "Hub", "Artifact"):
        assert any(facility in line for line in lines), facility
    assert len(lines) <= 16


def test_a_loan_does_not_show_in_a_rivals_prices():
    game = Scenario(1, 2, 3, fuel=2, tech=["data-crystal"]).settle("bradbury", 1, 1)
    game.ada.do("use data crystal on bradbury")
    assert "land a colony for 2 ore" in game.ada.report()
    assert "land a colony for 3 ore" in game.ben.report()


def test_cards_explains_every_card_at_any_time():
    text = Scenario(1, 2, 3).ben.do("cards").text
    assert all(entry.name in text for entry in CARDS.values())


@pytest.fixture(scope="module")
def busiest_scene():
    game = Scenario(1, 2, 3, 4, 5, 6, players=4, fuel=12, ore=10)
    game.add_ship(ADA, "unplaced", 6, "relic")
    game.park(BEN, "solar", 5, 6, 4, 6, 5, 3).park(CLEO, "mine", 3, 4, 5, 6, 6)
    game.park(DEV, "hub", 4, 5, 6).park(DEV, "raiders", 4, 5, 6, berth=0)
    for index, territory in enumerate(TERRITORIES):
        game.public.colonies[territory] = [1 + (seat == index % 4) for seat in range(4)]
    game.public.fields = dict.fromkeys(("isolation", "positron", "repulsor"), "pohl")
    for seat, player in enumerate(game.public.players):
        player.circle = 3 + seat
    return game.rules.pictures(game.ada.view(), LONG_NAMES)[0].scene


def test_a_board_busier_than_any_game_stays_under_150_kb(busiest_scene):
    png = to_png(busiest_scene)
    assert len(png) < 150_000
    assert Image.open(io.BytesIO(png)).width == 1080


def test_all_text_is_legible_on_a_phone_and_stays_inside_the_picture(busiest_scene):
    assert {"Cleo  <b>", "Player 4", "Van Vogt"} <= assert_legible(busiest_scene)


def assert_legible(scene):
    shapes = (*scene.backdrop.shapes(), *scene.shapes)
    labels = [shape for shape in shapes if isinstance(shape, Label)]
    for label in labels:
        width = text_width(label.text, label.size, label.bold)
        left = label.x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        assert label.size >= 28, label
        assert 0 <= left <= scene.width - width, label
    return {label.text for label in labels}


def test_a_report_counts_doubles_the_relic_and_the_readers_own_hub_docks_plainly():
    game = Scenario(1, 2, 3, display=["booster-pod", "booster-pod", "alien-city"])
    game.settle("burroughs", 1).add_ship(ADA, kind="relic").park(BEN, "hub", 1, 2)
    report = game.ada.report()
    assert "**Booster Pod** (both copies)" in report
    assert "4 ships (one is the relic)" in report
    assert "(3 docks free on your track)" in report


@pytest.fixture(scope="module")
def six_with_everything():
    game = Expanded(
        *range(1, 7),
        1,
        2,
        players=6,
        fuel=12,
        display=["superconducting-grapple", "solar-harvester", "bio-integration-circuit"],
    )
    for seat, faction in enumerate(("proxima", "prophets", "xeno", "corex", "sunrise", "brethren")):
        game.faction(seat, faction).deal(seat, "convoy").put(seat, circle=seat + 1)
        game.put(seat, asteroids=["iron-asteroid"], towed=["iron-asteroid"])
        game.park(seat, faction, 6).park(seat, "hub", 5, 6).park(seat, "solar", 6)
    for index, territory in enumerate(game.public.colonies):
        game.public.colonies[territory] = [1 + (seat == index % 6) for seat in range(6)]
    return game.put(fields=dict.fromkeys(("isolation", "positron", "repulsor"), "burroughs"))


def test_six_players_with_every_expansion_are_legible_and_under_150_kb(six_with_everything):
    scene = six_with_everything.rules.pictures(six_with_everything.ada.view(), Names.anonymous(6))[
        0
    ].scene
    assert len(to_png(scene)) < 150_000
    assert_legible(scene)


def test_every_facility_territory_and_player_can_be_tapped(six_with_everything):
    game = six_with_everything
    scene = game.rules.pictures(game.ada.view(), game.table.names)[0].scene
    words = {s.words for s in (*scene.backdrop.shapes(), *scene.shapes) if isinstance(s, Target)}
    places = [facility.name for facility in open_facilities(game.ada.view())]
    assert words >= {*places, "Blish Expanse", "Belt 4", "Positron Field", "@6", "6"}


def test_the_reference_pages_list_every_card_faction_and_agenda():
    pages = {page.name: page for page in GAME.reference({"components": COMPONENTS.standard()})}
    sizes = {name: len(pages[name].rows) for name in ("tech", "factions", "agendas", "asteroids")}
    assert sizes == {"tech": 54, "factions": 12, "agendas": 45, "asteroids": 21}
    assert all(len(row) == len(page.columns) for page in pages.values() for row in page.rows)
