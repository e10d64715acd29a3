"""High Frontier boards for tests: the printed one, and tiny ones written as text."""

import csv
from functools import cache
from itertools import pairwise

from gameengine.games.high_frontier.board import BOARD, load_board, tables
from gameengine.games.high_frontier.board.model import Flyby, Hazard, Kind
from gameengine.games.high_frontier.board.planner.importer import import_planner_board
from tests.support.shared import shared_file

_KINDS = {kind.value: kind for kind in Kind} | {"half": Kind.HALF_LANDER}
_SPACING = 60


def standard_board():
    return load_board(BOARD.standard())


def facts(table):
    """The rows of one of High Frontier's CSV files of facts."""
    with shared_file(f"facts/high-frontier/{table}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def planner_file():
    return shared_file("boards/hf-mission-planner/data.json")


@cache
def printed_board_pack():
    return import_planner_board(planner_file().read_bytes())


def printed_board():
    return load_board(printed_board_pack())


def tiny_board_pack(text):
    """A board from lines of two sorts.

    `Name, Name = words` describes spaces. Words: site, hohmann, lagrange (the default), burn,
    lander, half, belt, exit; crash, aerobrake; flyby+2, moon, oberth, blue (the flyby's sector);
    zone=Mars (the default is Earth), body=Luna, home=red.

    `LEO - HEO - X > Chute > Mars` is a route, where `>` is one-way. Each route is one line at
    every Hohmann that it passes, so changing routes there is a pivot; `X!` is a sharp corner.
    """
    described, routes = {"LEO": []}, []
    for line in filter(None, map(str.strip, text.splitlines())):
        if " = " in line:
            names, words = line.split(" = ")
            described |= {name.strip(): words.split() for name in names.split(",")}
        else:
            routes.append(line.replace(" > ", " - >").split(" - "))
    for stop in (stop for route in routes for stop in route):
        described.setdefault(stop.strip(">! "), [])
    rows = [row for place, item in enumerate(described.items()) for row in _space(place, *item)]
    for number, route in enumerate(routes, 1):
        rows += _links(number, route, described)
    return tables.pack_of(rows)


def tiny_board(text):
    return load_board(tiny_board_pack(text))


def _space(place, name, words):
    fields = {"kind": Kind.LAGRANGE, "zone": "Earth"}
    for word in words:
        key, _, value = word.replace("+", "=").partition("=")
        if key == "home":
            yield tables.HomeOrbitRow(value, name, source="stand-in")
        else:
            fields |= _fields(key, value)
    x, y = place * _SPACING, place % 2 * _SPACING
    yield tables.SpaceRow(name=name, x=x, y=y, source="stand-in", **fields)


def _fields(key, value):
    if key in _KINDS:
        return {"kind": _KINDS[key]}
    if key == "flyby":
        return {"flyby": Flyby.PLANET, "boost": int(value)}
    return {
        "crash": {"hazard": Hazard.CRASH},
        "aerobrake": {"hazard": Hazard.AEROBRAKE},
        "moon": {"flyby": Flyby.MOON, "boost": 1},
        "oberth": {"flyby": Flyby.OBERTH, "kind": Kind.BURN},
        "blue": {"boost_sector": "blue"},
        "zone": {"zone": value},
        "body": {"body": value},
    }[key]


def _links(number, route, described):
    for one, other in pairwise(route):
        start, end = one.strip(">! "), other.strip(">! ")
        leaving = f"{number}b" if one.endswith("!") else str(number)
        yield tables.LinkRow(
            start,
            end,
            leaving if "hohmann" in described[start] else "",
            str(number) if "hohmann" in described[end] else "",
            one_way=other.startswith(">"),
            source="stand-in",
        )
