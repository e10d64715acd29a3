"""The rows of a board pack's CSV files."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

import msgspec

from gameengine.core.packs import Pack, Sheet
from gameengine.games.high_frontier.board.model import Flyby, Hazard, Kind

Source = Literal["3e", "4e", "derived", "stand-in"]
Sector = Literal["", "blue", "yellow", "red"]
_FARTHEST = 100_000
Coordinate = Annotated[float, msgspec.Meta(ge=-_FARTHEST, le=_FARTHEST)]
Radius = Annotated[float, msgspec.Meta(gt=0, le=_FARTHEST)]


class Row(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    source: Source


class SpaceRow(Row, frozen=True):
    name: str
    kind: Kind
    x: Coordinate
    y: Coordinate
    zone: str
    hazard: Hazard | None = None
    flyby: Flyby | None = None
    boost: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0
    boost_sector: Sector = ""
    body: str = ""
    region: str = ""


class LinkRow(Row, frozen=True):
    start: str
    end: str
    start_line: str = ""
    end_line: str = ""
    one_way: bool = False
    # Points as "x y; x y".
    bends: str = ""


class HomeOrbitRow(Row, frozen=True):
    colour: str
    space: str


class ElevatorRow(Row, frozen=True):
    foot: str
    top: str


class LandmarkRow(Row, frozen=True):
    name: str
    x: Coordinate
    y: Coordinate
    radius: Radius


class ZoneRow(Row, frozen=True):
    zone: str
    radius: Radius


TABLES: Mapping[str, type[Row]] = {
    "spaces": SpaceRow,
    "links": LinkRow,
    "home_orbits": HomeOrbitRow,
    "elevators": ElevatorRow,
    "landmarks": LandmarkRow,
    "zones": ZoneRow,
}


def pack_of(rows: Sequence[Row]) -> Pack:
    """A pack with each row in the table of its type."""
    tables = {}
    for table, row_type in TABLES.items():
        fields = msgspec.structs.fields(row_type)
        cells = [
            [_cell(getattr(row, field.name), field.default) for field in fields]
            for row in rows
            if isinstance(row, row_type)
        ]
        tables[table] = Sheet([field.name for field in fields], cells)
    return Pack(1, tables)


def bends_cell(bends: Sequence[tuple[float, float]]) -> str:
    return "; ".join(f"{round(x)} {round(y)}" for x, y in bends)


def _cell(value: object, default: object) -> str:
    if value == default:
        return ""
    return f"{value:g}" if isinstance(value, int | float) else str(value)
