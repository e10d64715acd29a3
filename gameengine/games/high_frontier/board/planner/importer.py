"""Turns the mended graph into a board pack."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from gameengine.core.packs import Pack
from gameengine.games.high_frontier.board import tables
from gameengine.games.high_frontier.board.loading import BOARD, load_board
from gameengine.games.high_frontier.board.model import (
    ZONE_LETTERS,
    Board,
    Flyby,
    Hazard,
    Kind,
    Point,
    Space,
    space_id,
)
from gameengine.games.high_frontier.board.planner.graph import (
    Graph,
    PlannerPoint,
    mended_graph,
    supplement,
)
from gameengine.games.high_frontier.board.planner.stretches import (
    one_way_stretches,
    separate_twins,
    stretches,
)

_WIDTH, _HEIGHT = 6000, 4000
_SOL = (0.735, 0.725)
_SOL_RADIUS = 50
# A space that is farther than this from every known one is in deep space.
_NEAR = 260
_LANDERS = {1.0: Kind.LANDER, 0.5: Kind.HALF_LANDER}


def import_planner_board(data: bytes) -> Pack:
    """Raises `NotThePlannerFileError` for any file but the one that the supplement fits."""
    graph = mended_graph(data)
    separate_twins(graph)
    spaces = dict(_spaces(graph, load_board(BOARD.standard())))
    mends = supplement()
    sol = _SOL[0] * _WIDTH, _SOL[1] * _HEIGHT
    return tables.pack_of(
        [
            *spaces.values(),
            *_links(graph, spaces),
            *(tables.HomeOrbitRow(*orbit, source="3e") for orbit in mends.home_orbits.items()),
            *(tables.ElevatorRow(*ends, source="3e") for ends in mends.space_elevators),
            tables.LandmarkRow("Sol", *sol, _SOL_RADIUS, source="derived"),
        ]
    )


def _spaces(graph: Graph, standard: Board) -> Iterator[tuple[str, tables.SpaceRow]]:
    """The planner knows no worlds or regions. They come from the standard board's like spaces."""
    points = {key: point for key, point in graph.points.items() if point.type != "decorative"}
    zones = {key: zone for zone, keys in supplement().zones.items() for key in keys}
    given = {key: _given_name(key, point) for key, point in points.items()}
    like = {key: standard[space_id(n)] for key, n in given.items() if space_id(n) in standard}
    numbers: Counter[str] = Counter()
    for key in sorted(points, key=lambda key: _reading_order(points[key])):
        point = points[key]
        zone = like[key].zone if point.type == "site" else _zone(graph, key, zones)
        numbers[zone] += not given[key]
        name = like[key].name if key in like else given[key]
        x, y = _position(point)
        yield (
            key,
            tables.SpaceRow(
                name=name or f"{ZONE_LETTERS[zone]}{numbers[zone]}",
                kind=_kind(point),
                x=x,
                y=y,
                zone=zone,
                hazard=_hazard(key, point),
                flyby=_flyby(name, point),
                boost=point.flyby_boost if isinstance(point.flyby_boost, int) else 0,
                boost_sector="blue" if name == "Venus flyby" else "",
                body=like[key].body if key in like else _body(graph, key, zone, like),
                region=like[key].region if key in like else "",
                source="3e",
            ),
        )


def _given_name(key: str, point: PlannerPoint) -> str:
    mends, site = supplement(), point.site_name or ""
    return mends.names.get(key) or mends.site_names.get(site, site)


def _position(point: PlannerPoint) -> Point:
    return round(point.x * _WIDTH), round(point.y * _HEIGHT)


def _reading_order(point: PlannerPoint) -> Point:
    x, y = _position(point)
    return y // 400, x


def _zone(graph: Graph, key: str, zones: dict[str, str]) -> str:
    if key in zones:
        return zones[key]
    here = _position(graph.points[key])
    return zones[min(zones, key=lambda other: dist(here, _position(graph.points[other])))]


def _kind(point: PlannerPoint) -> Kind:
    if point.landing:
        return _LANDERS[point.landing]
    return Kind.BELT if point.type == "radhaz" else Kind(point.type)


def _hazard(key: str, point: PlannerPoint) -> Hazard | None:
    if key in supplement().aerobrakes:
        return Hazard.AEROBRAKE
    return Hazard.CRASH if point.hazard else None


def _flyby(name: str, point: PlannerPoint) -> Flyby | None:
    if point.flyby_boost == "thrust":
        return Flyby.OBERTH
    if not point.flyby_boost:
        return None
    return Flyby.PLANET if name.endswith("flyby") else Flyby.MOON


def _body(graph: Graph, key: str, zone: str, like: dict[str, Space]) -> str:
    point = graph.points[key]
    if point.type == "radhaz" and zone == "Earth":
        return "Earth"
    if point.type == "hohmann":
        return ""
    distance, body = min(
        (dist(_position(point), _position(graph.points[other])), space.body)
        for other, space in like.items()
        if space.body
    )
    return body if distance <= _NEAR else ""


def _links(graph: Graph, spaces: dict[str, tables.SpaceRow]) -> Iterator[tables.LinkRow]:
    one_way = one_way_stretches(graph)
    for found in stretches(graph):
        keys = found[::-1] if found[::-1] in one_way else found
        start, end = spaces[keys[0]], spaces[keys[-1]]
        yield tables.LinkRow(
            start.name,
            end.name,
            graph.labels[keys[0], keys[1]] if start.kind is Kind.HOHMANN else "",
            graph.labels[keys[-1], keys[-2]] if end.kind is Kind.HOHMANN else "",
            one_way=keys in one_way,
            bends=tables.bends_cell([_position(graph.points[key]) for key in keys[1:-1]]),
            source="3e",
        )
