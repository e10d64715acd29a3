"""The components pack: it holds what the rulebook counts, and a bad one is refused clearly."""

import csv
import json
from collections import Counter
from fractions import Fraction

import pytest

from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.components import COMPONENTS, load_components
from tests.support.high_frontier import Frontier
from tests.support.shared import shared_file

STANDARD = load_components(COMPONENTS.standard())


def edited(table, key, column, value):
    """The standard pack with one cell changed, or with no column its row gone; and the row."""
    pack = COMPONENTS.standard()
    sheet = pack.tables[table]
    rows = [list(row) for row in sheet.rows]
    index = next(index for index, row in enumerate(rows) if row[0] == key)
    if column:
        rows[index][sheet.columns.index(column)] = value
    else:
        del rows[index]
    return Pack(pack.version, {**pack.tables, table: Sheet(sheet.columns, rows)}), index + 2


@pytest.mark.rule("A1", "B1")
def test_it_has_120_cards_with_two_sides_and_182_sites():
    faces = [face for face in STANDARD.faces.values() if not face.lighter]
    sides = Counter(side.card for side in (*faces, *STANDARD.achievements.values()))
    assert (len(STANDARD.cards), set(sides.values()), len(STANDARD.sites)) == (120, {2}, 182)


def test_every_figure_and_source_agrees_with_the_facts():
    cards = json.loads(shared_file("facts/high-frontier/cards.json").read_text())["cards"]
    faces = {(face.card, face.side): face for face in STANDARD.faces.values()}
    checked = 0
    for card in (card for card in cards if card["deck"] not in ("glory", "venture")):
        for side in card["sides"]:
            face = faces[card["id"], side["side"]]
            assert face.fuel == Fraction(side.get("fuel", 0))
            for column in (key for key, value in side.items() if isinstance(value, int)):
                assert getattr(face, column) == side[column]
                assert face.source_of(column) == side.get("sources", {}).get(column, card["source"])
                checked += 1
    assert checked > 900
    with shared_file("facts/high-frontier/sites.csv").open(encoding="utf-8") as file:
        facts = [
            (r["name"], r["size"], r["spectral"], r["hydration"]) for r in csv.DictReader(file)
        ]
    sites = STANDARD.sites.values()
    assert [(s.name, str(s.size), s.spectral, str(s.hydration)) for s in sites] == facts


def test_a_corrected_figure_is_played():
    pack, _ = edited("faces", "hall-effect", "basic_mass", "4")
    game = Frontier(packs={"components": pack})
    game.stage(game.ada, hand=["Hall Effect"])
    game.ada.do("boost hall effect")
    assert game.water(game.ada) == 0


@pytest.mark.parametrize("cell", ["1/3", "0.333", "0,33", "0.3333333333"])
def test_a_fraction_is_read_however_a_spreadsheet_writes_it(cell):
    pack, _ = edited("faces", "hall-effect", "fuel", cell)
    assert load_components(pack).faces["hall-effect"].fuel == Fraction(1, 3)


@pytest.mark.parametrize(
    ("table", "key", "column", "value", "cause"),
    [
        ("faces", "dumbo", "basic_mass", "heavy", "column basic_mass holds 'heavy'"),
        ("faces", "dumbo", "basic_mass", "-1", ">= 0"),
        ("faces", "dumbo", "basic_mass", "", "needs a basic_mass"),
        ("faces", "dumbo", "fuel", "02-Jan", "such as 2, 0.5 or 1/3"),
        ("faces", "dumbo", "fuel", "1/0", "such as 2, 0.5 or 1/3"),
        ("faces", "dumbo", "thrust", "", "needs a thrust"),
        ("faces", "dumbo", "card", "jumbo", "cards.csv has no card 'jumbo'"),
        ("faces", "dumbo", "name", "ablative PLATE", "would read the same"),
        ("faces", "dumbo", "name", "Crew", "means something else"),
        ("faces", "dumbo", "id", "rocket", "means something else"),
        ("faces", "dumbo", "requires", "steam", "must be electric, pulsed"),
        ("faces", "dumbo", "source", "", "column source is empty"),
        ("faces", "dumbo", "sources", "mass=guess", "column sources"),
        ("faces", "timberwind", "side", "white", "white side already"),
        ("faces", "spacex", "privileges", "luck", "no privilege 'luck'"),
        ("faces", "nanobot", "isru", "", "needs an isru"),
        ("cards", "dumbo", "spectral", "X", "must be C, S, M, V or D"),
        ("cards", "dumbo", "id", "ablative-plate", "already"),
        ("achievements", "god-of-war", "target", "Barsoom", "body in sites.csv"),
        ("sites", "Ceres", "hydration", "5", "<= 4"),
        ("sites", "Ceres", "zone", "Belt", "no zone named 'Belt'"),
        ("sites", "Ceres", "zone", "Mars", "the board has Ceres in the Ceres zone"),
        ("sites", "Ceres", "name", "Demeter", "the board has no site named 'Demeter'"),
        ("sites", "Ceres", "buggy_road", "Ceres", "no other site"),
        ("fuel_strip", "4", "refuels_to", "4 1/2", "no row has that mass"),
        ("exploitation", "2", "factories", "5", "counts up"),
        ("government", "Capitalism", "adjacent", "Utopia", "no spot is named"),
        ("zones", "Mars", "name", "Barsoom", "is not Mercury"),
    ],
)
def test_a_bad_cell_is_refused_with_file_row_and_cause(table, key, column, value, cause):
    pack, row = edited(table, key, column, value)
    with pytest.raises(PackError) as error:
        GAME.ruleset(2, packs={"components": pack})
    assert str(error.value).startswith(f"{table}.csv, row {row}: ")
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("table", "key", "cause"),
    [
        ("faces", "timberwind", "cards.csv, row 9: faces.csv must give dumbo a white and a black"),
        ("sites", "Ceres", "sites.csv: no row has the board's site 'Ceres'"),
        ("privileges", "taxes", "privileges.csv: 'taxes' has no row"),
    ],
)
def test_a_missing_row_is_named(table, key, cause):
    with pytest.raises(PackError, match=cause):
        GAME.ruleset(2, packs={"components": edited(table, key, None, None)[0]})
