"""A host exports a pack, corrects it in a spreadsheet and loads it."""

import csv
import io

import pytest
from django.core.management import CommandError, call_command

from gameengine.core.game import installed_games
from gameengine.core.packs import Pack, PackError, Sheet
from pbem.games.history import export_record
from pbem.games.packfiles import read_pack, read_sheet, write_pack
from tests.support.site import ADA

SLOTS = [(game, slot) for game in installed_games().values() for slot in game.packs]
COLUMNS = ["name", "basic_mass", "fuel"]
ROWS = [["Äneas, the probe", "2.5", "1/2"], ["Sail", "0", ""]]


@pytest.mark.parametrize(("game", "slot"), SLOTS, ids=lambda x: getattr(x, "id", None) or x.name)
def test_every_pack_comes_back_unchanged(tmp_path, game, slot):
    write_pack(slot.standard(), tmp_path)

    assert read_pack([tmp_path], slot.standard()) == slot.standard()


def test_cells_that_a_spreadsheet_would_mangle_are_marked_as_text(tmp_path):
    cells = ["1/2", "4 2/3", "=1+1", "+1 thrust", "-2", "007"]
    (path,) = write_pack(Pack(1, {"cards": Sheet(["x"], [[cell] for cell in cells])}), tmp_path)
    saved = [row[0] for row in csv.reader(io.StringIO(path.read_text("utf-8-sig")))]

    assert saved[1:] == ['="1/2"', '="4 2/3"', '="=1+1"', '="+1 thrust"', "-2", '="007"']


@pytest.mark.parametrize(
    "saved",
    [
        'name,basic_mass,fuel\n"Äneas, the probe",2.5,1/2\nSail,0,\n'.encode(),
        "name;basic_mass;fuel\r\nÄneas, the probe;2,5;1/2\r\nSail;0\r\n".encode("cp1252"),
        "name\tbasic_mass\tfuel\r\nÄneas, the probe\t2.5\t1/2\r\nSail\t0\t\r\n".encode("utf-16"),
        b"sep=;\rMy cards;;\r\r Fuel ;Name;Basic Mass;;\r"
        + "1/2;Äneas, the probe;2.5;;\r;;\r;Sail;0".encode(),
    ],
)
def test_a_table_as_spreadsheets_save_it(saved):
    assert read_sheet("cards", saved, COLUMNS).rows == ROWS


@pytest.mark.parametrize(
    ("saved", "told"),
    [
        (b"", "cards.csv: no row names its columns"),
        (b"PK\x03\x04", "workbook"),
        (b"name,fuel\nSail,1", "row 1: the column basic_mass is missing"),
        (b"\nname,basic_mass,fule\n", "row 2: there is no column 'fule'"),
        (b"name,basic_mass,fuel\n\nSail,2,5,1", "row 3: a cell lies outside"),
    ],
)
def test_a_bad_table_is_refused_with_file_row_and_cause(saved, told):
    with pytest.raises(PackError, match=told):
        read_sheet("cards", saved, COLUMNS)


def correct(path, old, new):
    text = path.read_text("utf-8-sig")
    assert old in text
    path.write_text("My corrections\n" + text.replace(old, new, 1))


def test_a_game_plays_a_corrected_pack_and_keeps_it(site, tmp_path):
    def pbem(*arguments):
        call_command(*map(str, arguments), stdout=io.StringIO())

    pbem("exportpack", "high-frontier", "components", tmp_path)
    with pytest.raises(CommandError, match="may hold your corrections"):
        pbem("exportpack", "high-frontier", "components", tmp_path)
    correct(tmp_path / "sites.csv", "Ceres,Ceres,Ceres,6,", "Ceres,Ceres,Ceres,five,")
    with pytest.raises(CommandError, match=r"sites.csv, row \d+: column size holds 'five'"):
        pbem("loadpack", "high-frontier", "components", tmp_path)
    correct(tmp_path / "sites.csv", "five", "5")
    pbem("loadpack", "high-frontier", "components", tmp_path, "--name", "mine")
    game = site.start(ADA, "bot", kind="high-frontier", components="mine")

    correct(tmp_path / "sites.csv", "Ceres,Ceres,Ceres,5,", "Ceres,Ceres,Ceres,4,")
    pbem("loadpack", "high-frontier", "components", tmp_path, "--name", "mine")

    assert "size 5" in site.reply(ADA, "site Ceres").text.split("## Your position")[0]
    site.reply(ADA, "vote end")
    game.refresh_from_db()
    assert ["Ceres", "Ceres", "Ceres", "5"] in [
        row[:4] for row in export_record(game).packs["components"].tables["sites"].rows
    ]
