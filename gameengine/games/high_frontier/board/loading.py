"""Turns a board pack into a `Board`, or says what is wrong with it."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import msgspec

from gameengine.core.packs import Pack, PackError, PackSlot
from gameengine.core.words import join_with
from gameengine.games.high_frontier.board import tables
from gameengine.games.high_frontier.board.model import (
    COLOURS,
    LEO,
    ZONES,
    Board,
    Flyby,
    Hazard,
    Kind,
    Landmark,
    Link,
    Point,
    Space,
    space_id,
)

Spaces = Mapping[str, Space]
_MAY_BE_HAZARDS = (Kind.LAGRANGE, Kind.BURN, Kind.LANDER, Kind.HALF_LANDER)


def load_board(pack: Pack) -> Board:
    """Raises `PackError`. Equal packs give the same object."""
    return _load(msgspec.msgpack.encode(pack))


@lru_cache(maxsize=16)
def _load(encoded: bytes) -> Board:
    pack = msgspec.msgpack.decode(encoded, type=Pack)
    spaces = _read_spaces(pack)
    landmarks = {
        row.name: Landmark(row.name, row.x, row.y, row.radius)
        for _, row in pack.read("landmarks", tables.LandmarkRow)
    }
    return Board(
        spaces=spaces,
        links=_read_links(pack, spaces),
        home_orbits=_read_home_orbits(pack, spaces),
        elevators=_read_elevators(pack, spaces),
        landmarks=landmarks,
        zone_radii=_read_zone_radii(pack, landmarks),
    )


def check_playable(pack: Pack) -> Board:
    """A whole game needs more of a board than a single flight does."""
    board = load_board(pack)
    for colour in COLOURS:
        if colour not in board.home_orbits:
            raise PackError("home_orbits", None, f"{colour} has no home orbit.")
    reached = _reached_from_leo(board)
    for number, row in pack.read("spaces", tables.SpaceRow):
        if space_id(row.name) not in reached:
            raise PackError("spaces", number, f"no route leads from LEO to {row.name}.")
    return board


def _reached_from_leo(board: Board) -> set[str]:
    reached, frontier = {LEO}, [LEO]
    while frontier:
        found = {link.end for link in board.ways_out(frontier.pop())} - reached
        reached |= found
        frontier += found
    return reached


def _read_spaces(pack: Pack) -> Spaces:
    spaces: dict[str, Space] = {}
    for number, row in pack.read("spaces", tables.SpaceRow):
        fields = msgspec.structs.asdict(row)
        del fields["source"]
        space = Space(id=space_id(row.name), **fields)
        if fault := _fault_of_space(space, spaces):
            raise PackError("spaces", number, fault)
        spaces[space.id] = space
    if LEO not in spaces:
        raise PackError("spaces", None, "no space is named LEO.")
    return spaces


def _fault_of_space(space: Space, earlier: Spaces) -> str | None:
    if not space.id:
        return f"the name {space.name!r} has no letter or digit."
    if space.id in earlier:
        return f"in an order, {space.name} would read the same as {earlier[space.id].name}."
    if space.zone not in ZONES:
        return _no_such_zone(space.zone)
    if space.hazard and space.kind not in _MAY_BE_HAZARDS:
        return f"a space of the kind {space.kind} cannot be a hazard."
    if space.flyby and space.kind not in (Kind.LAGRANGE, Kind.BURN):
        return f"a space of the kind {space.kind} cannot be a flyby."
    if (space.flyby in (Flyby.PLANET, Flyby.MOON)) != (space.boost > 0):
        return "a planet or moon flyby has a boost of 1 or more, and no other space has one."
    if space.boost_sector and not space.boost:
        return "a boost_sector needs a boost."
    return None


def _no_such_zone(zone: str) -> str:
    return f"the zone is {join_with(list(ZONES), 'or')}, not {zone!r}."


def _named(spaces: Spaces, name: str, table: str, number: int) -> Space:
    if space_id(name) not in spaces:
        raise PackError(table, number, f"spaces.csv has no space named {name!r}.")
    return spaces[space_id(name)]


def _read_links(pack: Pack, spaces: Spaces) -> tuple[Link, ...]:
    links: dict[frozenset[str], Link] = {}
    for number, row in pack.read("links", tables.LinkRow):
        start, end = (_named(spaces, name, "links", number) for name in (row.start, row.end))
        pair = frozenset((start.id, end.id))
        if start is end:
            raise PackError("links", number, f"it joins {start.name} to itself.")
        if pair in links:
            raise PackError("links", number, f"{start.name} and {end.name} are joined already.")
        if fault := _fault_of_end(start, row.start_line) or _fault_of_end(end, row.end_line):
            raise PackError("links", number, fault)
        if not row.one_way and {Kind.SITE} & {start.kind, end.kind} and _brakes(start, end):
            raise PackError("links", number, "an aerobrake path to a site must be one_way.")
        bends = _read_bends(row.bends, number)
        links[pair] = Link(start.id, end.id, row.start_line, row.end_line, row.one_way, bends)
    return tuple(links.values())


def _brakes(*ends: Space) -> bool:
    return any(space.hazard is Hazard.AEROBRAKE for space in ends)


def _fault_of_end(space: Space, line: str) -> str | None:
    if space.kind is Kind.HOHMANN and not line:
        return f"{space.name} is a Hohmann, so the link needs a line label at that end."
    if space.kind is not Kind.HOHMANN and line:
        return f"{space.name} is no Hohmann, so the link has no line label at that end."
    return None


def _read_bends(cell: str, number: int) -> tuple[Point, ...]:
    try:
        pairs = [point.split() for point in cell.split(";") if point.strip()]
        coordinates = tuple[tuple[tables.Coordinate, tables.Coordinate], ...]
        return msgspec.convert(pairs, coordinates, strict=False)
    except msgspec.ValidationError:
        cause = f"write bends as points such as '10 20; 30 40', not {cell!r}."
        raise PackError("links", number, cause) from None


def _read_home_orbits(pack: Pack, spaces: Spaces) -> dict[str, str]:
    orbits: dict[str, str] = {}
    for number, row in pack.read("home_orbits", tables.HomeOrbitRow):
        space = _named(spaces, row.space, "home_orbits", number)
        if row.colour not in COLOURS:
            cause = f"the colour is {join_with(list(COLOURS), 'or')}, not {row.colour!r}."
            raise PackError("home_orbits", number, cause)
        if row.colour in orbits:
            raise PackError("home_orbits", number, f"{row.colour} has a home orbit already.")
        if space.is_lander or space.kind is Kind.SITE:
            raise PackError("home_orbits", number, f"{space.name} is no orbit.")
        orbits[row.colour] = space.id
    return orbits


def _read_elevators(pack: Pack, spaces: Spaces) -> tuple[tuple[str, str], ...]:
    elevators = []
    for number, row in pack.read("elevators", tables.ElevatorRow):
        foot, top = (_named(spaces, name, "elevators", number) for name in (row.foot, row.top))
        if foot is top:
            raise PackError("elevators", number, f"it joins {foot.name} to itself.")
        elevators.append((foot.id, top.id))
    return tuple(elevators)


def _read_zone_radii(pack: Pack, landmarks: Mapping[str, Landmark]) -> dict[str, float]:
    radii: dict[str, float] = {}
    for number, row in pack.read("zones", tables.ZoneRow):
        if row.zone not in ZONES:
            raise PackError("zones", number, _no_such_zone(row.zone))
        if "Sol" not in landmarks:
            raise PackError("zones", number, "zones circle Sol, which landmarks.csv lacks.")
        radii[row.zone] = row.radius
    return radii


BOARD = PackSlot(
    name="board",
    label="Board",
    folder=Path(__file__).parent / "data",
    provenance=(
        "The standard board is not the printed one. It has all 182 sites, each as many burns "
        "from LEO as in print, but its own spaces, routes and layout. A host can load the "
        "printed board with pbem importboard."
    ),
    validate=check_playable,
)
