import io

import pytest
from PIL import Image

from gameengine.core.seats import Names
from gameengine.drawing.fonts import text_width
from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Label
from gameengine.games.alien_frontiers.catalogue import CARDS, TERRITORIES
from tests.support.alien_frontiers import ADA, BEN, CLEO, DEV, Scenario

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
    shapes = (*busiest_scene.backdrop.shapes(), *busiest_scene.shapes)
    labels = [shape for shape in shapes if isinstance(shape, Label)]
    assert {"Cleo  <b>", "Player 4", "Van Vogt"} <= {label.text for label in labels}
    for label in labels:
        width = text_width(label.text, label.size, label.bold)
        left = label.x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        assert label.size >= 28, label
        assert 0 <= left <= busiest_scene.width - width, label


def test_a_report_counts_doubles_the_relic_and_the_readers_own_hub_docks_plainly():
    game = Scenario(1, 2, 3, display=["booster-pod", "booster-pod", "alien-city"])
    game.settle("burroughs", 1).add_ship(ADA, kind="relic").park(BEN, "hub", 1, 2)
    report = game.ada.report()
    assert "**Booster Pod** (both copies)" in report
    assert "4 ships (one is the relic)" in report
    assert "(3 docks free on your track)" in report
