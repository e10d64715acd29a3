import msgspec
import pytest

from gameengine.core.packs import Pack, PackError
from gameengine.games.high_frontier.board import BOARD, load_board
from tests.support.boards import tiny_board_pack


def copy_of(pack):
    return msgspec.json.decode(msgspec.json.encode(pack), type=Pack)


def edited(table, where, changes):
    """The standard pack with one row changed, and that row's number in a spreadsheet."""
    pack = copy_of(BOARD.standard())
    sheet = pack.tables[table]
    cells = [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
    index = next(i for i, row in enumerate(cells) if where.items() <= row.items())
    sheet.rows[index] = list((cells[index] | changes).values())
    return pack, index + 2


def test_equal_packs_load_as_one_board():
    assert load_board(copy_of(BOARD.standard())) is BOARD.validate(BOARD.standard())


@pytest.mark.parametrize(
    ("table", "where", "changes", "cause"),
    [
        ("spaces", {"name": "HEO"}, {"name": "Léo"}, "would read the same as LEO"),
        ("spaces", {"name": "HEO"}, {"name": "**"}, "has no letter or digit"),
        ("spaces", {"name": "HEO"}, {"kind": "wormhole"}, "column kind holds 'wormhole'"),
        ("spaces", {"name": "HEO"}, {"x": "nan"}, "column x holds 'nan'"),
        ("spaces", {"name": "HEO"}, {"zone": "Pluto"}, "not 'Pluto'"),
        ("spaces", {"name": "HEO"}, {"source": ""}, "source"),
        ("spaces", {"name": "HEO"}, {"boost": "2"}, "no other space has one"),
        ("spaces", {"name": "HEO"}, {"boost_sector": "red"}, "needs a boost"),
        ("spaces", {"name": "Ceres"}, {"hazard": "crash"}, "site cannot be a hazard"),
        ("spaces", {"name": "Ceres"}, {"flyby": "oberth"}, "site cannot be a flyby"),
        ("links", {"start": "LEO"}, {"end": "Vulcan"}, "no space named 'Vulcan'"),
        ("links", {"start": "LEO"}, {"end": "LEO"}, "joins LEO to itself"),
        ("links", {"start": "HEO"}, {"end": "LEO"}, "are joined already"),
        ("links", {"start": "LEO"}, {"start_line": "1"}, "LEO is no Hohmann"),
        ("links", {"start_line": "1"}, {"start_line": ""}, "needs a line label"),
        ("links", {"start": "LEO"}, {"bends": "1 2; 3"}, "write bends as points"),
        ("links", {"end": "Saturn Aerostat", "one_way": "1"}, {"one_way": ""}, "must be one_way"),
        ("home_orbits", {"colour": "red"}, {"colour": "pink"}, "not 'pink'"),
        ("home_orbits", {"colour": "red"}, {"colour": "green"}, "has a home orbit already"),
        ("home_orbits", {"colour": "red"}, {"space": "Ceres"}, "Ceres is no orbit"),
        ("elevators", {"foot": "LEO"}, {"top": "LEO"}, "joins LEO to itself"),
        ("zones", {"zone": "Mars"}, {"zone": "Marz"}, "not 'Marz'"),
        ("zones", {"zone": "Mars"}, {"radius": "-1"}, "column radius holds '-1'"),
    ],
)
def test_a_bad_row_is_refused_with_file_row_and_cause(table, where, changes, cause):
    pack, number = edited(table, where, changes)
    with pytest.raises(PackError) as refusal:
        BOARD.validate(pack)
    assert str(refusal.value).startswith(f"{table}.csv, row {number}: ")
    assert cause in str(refusal.value)


def test_a_board_needs_leo():
    pack, _ = edited("spaces", {"name": "LEO"}, {"name": "Low orbit"})
    with pytest.raises(PackError, match="no space is named LEO"):
        BOARD.validate(pack)


def test_a_game_needs_every_space_within_reach():
    pack, _ = edited("links", {"end": "Huya"}, {"end": "Sedna"})
    with pytest.raises(PackError, match=r"spaces\.csv, row \d+: no route leads from LEO to Huya"):
        BOARD.validate(pack)


def test_a_game_needs_every_home_orbit():
    with pytest.raises(PackError, match="orange has no home orbit"):
        BOARD.validate(tiny_board_pack("HEO = home=white\nLEO - HEO"))
