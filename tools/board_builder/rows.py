"""Turns a design whose spaces all have their places into a pack."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from gameengine.core.packs import Pack
from gameengine.games.high_frontier.board import tables
from gameengine.games.high_frontier.board.model import ZONE_LETTERS, Flyby, Hazard, Kind, Point
from tools.board_builder.design import Design, Stop
from tools.board_builder.geometry import bearing
from tools.board_builder.layout import Layout, place_of

_MARGIN = 120
_KINDS = {
    "site": Kind.SITE,
    "h": Kind.HOHMANN,
    "z": Kind.HOHMANN,
    "b": Kind.BURN,
    "oberth": Kind.BURN,
    "L": Kind.LANDER,
    "H": Kind.HALF_LANDER,
    "r": Kind.BELT,
    "exit": Kind.EXIT,
}
_HAZARDS = {"a": Hazard.AEROBRAKE} | dict.fromkeys(("x", "bx", "Lx", "Hx", "oberth"), Hazard.CRASH)


class PackWriter:
    def __init__(self, design: Design, layout: Layout) -> None:
        self.design, self.layout = design, layout
        points = [place_of(stop) for stop in design.stops]
        left, top = min(p.real for p in points), min(p.imag for p in points)
        self.corner = complex(round(left, -1) - _MARGIN, round(top, -1) - _MARGIN)
        self.names = _names(design)

    def pack(self) -> Pack:
        design = self.design
        return tables.pack_of(
            [
                *map(self._space, design.stops),
                *self._links(),
                *(tables.HomeOrbitRow(*orbit, source="3e") for orbit in design.home_orbits.items()),
                *(tables.ElevatorRow(a.name, b.name, source="3e") for a, b in design.elevators),
                *(
                    tables.LandmarkRow(name, *self._pixel(at), size, source="stand-in")
                    for name, (at, size) in design.landmarks.items()
                ),
                *(tables.ZoneRow(*zone, source="stand-in") for zone in design.zones.items()),
            ]
        )

    def _pixel(self, point: complex) -> Point:
        return round((point - self.corner).real), round((point - self.corner).imag)

    def _space(self, stop: Stop) -> tables.SpaceRow:
        flyby, boost = _flyby(stop.kind)
        x, y = self._pixel(place_of(stop))
        return tables.SpaceRow(
            name=self.names[stop],
            kind=_KINDS.get(stop.kind.removesuffix("x"), Kind.LAGRANGE),
            x=x,
            y=y,
            zone=self.design.zone_at(place_of(stop)),
            hazard=_HAZARDS.get(stop.kind),
            flyby=flyby,
            boost=boost,
            boost_sector=self.design.boost_sectors.get(stop.name, ""),
            body=self._body(stop),
            region=stop.region,
            source="derived" if stop.kind == "site" else "stand-in",
        )

    def _body(self, stop: Stop) -> str:
        if stop.kind == "site":
            return stop.name.split(":")[0].split(" Aerostat")[0]
        if stop.kind[0] in "LHx" or stop.kind == "bx":
            sites = [other for other in self.layout.neighbours[stop] if other.kind == "site"]
            if sites:
                return self._body(sites[0])
        return stop.body

    def _links(self) -> Iterator[tables.LinkRow]:
        lines: dict[Stop, list[object]] = defaultdict(list)

        def label(stop: Stop, line: int, other: Stop) -> str:
            if stop.kind not in ("h", "z"):
                return ""
            key = line if stop.kind == "h" else other
            if key not in lines[stop]:
                lines[stop].append(key)
            return str(lines[stop].index(key) + 1)

        for leg in self.design.legs:
            yield tables.LinkRow(
                self.names[leg.start],
                self.names[leg.end],
                label(leg.start, leg.line, leg.end),
                label(leg.end, leg.line, leg.start),
                one_way=leg.one_way,
                bends=tables.bends_cell([self._pixel(p) for p in self.layout.drawn(leg)[1:-1]]),
                source="stand-in",
            )


def _names(design: Design) -> dict[Stop, str]:
    """Numbers run clockwise through each zone, so that a number says where to look."""
    names, numbers = {}, Counter[str]()
    for stop in sorted(design.stops, key=lambda stop: bearing(place_of(stop))):
        letter = ZONE_LETTERS[design.zone_at(place_of(stop))]
        unnamed = stop.name[:1] in ("", ".")
        numbers[letter] += unnamed
        names[stop] = f"{letter}{numbers[letter]}" if unnamed else stop.name
    return names


def _flyby(kind: str) -> tuple[Flyby | None, int]:
    if kind.startswith("+"):
        return Flyby.PLANET, int(kind)
    return {"moon": (Flyby.MOON, 1), "oberth": (Flyby.OBERTH, 0)}.get(kind, (None, 0))
