import argparse
import json
from itertools import pairwise

import pytest

from gameengine.games.high_frontier.board import BOARD
from gameengine.games.high_frontier.board.commands import COMMANDS
from gameengine.games.high_frontier.board.model import space_id
from tests.support.boards import facts, planner_file, printed_board_pack, standard_board


class Shelf(dict):
    def put(self, slot, name, pack, about):
        self[slot, name] = pack


def pbem(name, *arguments, shelf=None):
    command = next(command for command in COMMANDS if command.name == name)
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(list(map(str, arguments))), shelf)


def test_route_gives_the_burns_to_every_site():
    for row in facts("routes"):
        answer = json.loads(pbem("route", "LEO", row["site"]))
        assert answer["burns"] == float(row["burns"]), row["site"]


@pytest.mark.parametrize(
    ("typed", "burns", "years"), [("hellas", 3, 2), ("Ceres", 4.5, 4), ("sedna", 22.5, 27)]
)
def test_route_takes_the_printed_board_from_a_file(typed, burns, years):
    answer = json.loads(pbem("route", "leo", typed, "--board", planner_file()))
    assert (answer["burns"], answer["years"]) == (burns, years)
    assert answer["path"] != json.loads(pbem("route", "leo", typed))["path"]


def test_a_route_names_each_space_on_its_way():
    answer = json.loads(pbem("route", "shack", "kraken mare"))
    assert list(answer) == ["burns", "years", "path"]
    path = answer["path"]
    assert (path[0], path[-1]) == ("Luna: Shackleton Polar Rim", "Titan: Kraken Mare")
    assert all(standard_board().link(*step) for step in pairwise(map(space_id, path)))


def test_staying_put_costs_nothing():
    assert pbem("route", "LEO", "leo") == '{"burns": 0, "years": 0, "path": ["LEO"]}'


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Callisto", "could be Callisto: Valhalla, Callisto: Asgard Ice Spires or Callisto HEO"),
        ("comet", r"could be Comet .* or \d+ others"),
        ("Cerez", r"No space is named 'Cerez'\. Did you mean Ceres\?"),
        ("", "No space is named ''"),
    ],
)
def test_route_never_guesses_a_name(typed, reason):
    with pytest.raises(ValueError, match=reason):
        pbem("route", "LEO", typed)


def test_there_is_no_way_back_from_a_final_descent():
    board = standard_board()
    chute = next(link.start for link in board.links if link.one_way and board[link.end].site)
    with pytest.raises(ValueError, match=r"No route leads from .* to LEO"):
        pbem("route", board[chute].name, "LEO")


def test_importboard_shelves_the_printed_board():
    shelf = Shelf()
    assert "--option board=printed" in pbem("importboard", planner_file(), shelf=shelf)
    assert shelf == {("board", "printed"): printed_board_pack()}
    assert len(BOARD.validate(printed_board_pack()).sites) == 182


def test_importboard_takes_a_file_with_windows_line_endings(tmp_path):
    path, shelf = tmp_path / "data.json", Shelf()
    path.write_bytes(planner_file().read_bytes().replace(b"\n", b"\r\n"))
    pbem("importboard", path, shelf=shelf)
    assert shelf["board", "printed"] == printed_board_pack()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not HF Mission Planner's data.json"),
        (b"<html>", "not HF Mission Planner's data.json"),
        (b'{"points": {"\xff": {}}}', "not HF Mission Planner's data.json"),
        (b'{"points": {}}', "missing required field `edges`"),
        (b'{"points": {}, "edges": [], "edgeLabels": {}}', "another version .* SHA-256 is a0658b"),
        (b" " * 10_000_001, "far too large"),
    ],
    ids=["empty", "page", "not utf-8", "half", "other edition", "huge"],
)
def test_importboard_refuses_any_other_file_with_the_reason(tmp_path, content, reason):
    path, shelf = tmp_path / "data.json", Shelf()
    path.write_bytes(content)
    with pytest.raises(ValueError, match=reason):
        pbem("importboard", path, shelf=shelf)
    assert not shelf
