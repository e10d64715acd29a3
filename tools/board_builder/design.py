"""Reads `design.txt`, whose header explains its notation."""

import math
import re
from dataclasses import dataclass, field
from itertools import pairwise

import msgspec

from gameengine.games.high_frontier.board.tables import Sector
from tools.board_builder.geometry import along, polar

_STEP = 55
_ZIGZAG_SWING = 55
_STOP = re.compile(
    r"(?:(?P<kind>[ohzbLHrxa]|[bLH]x|\+\d|moon|oberth|exit)(?: |$))?"
    r"(?P<name>[^(\[]*?) ?(?P<place>[(\[].*[)\]])?"
)


@dataclass(eq=False)
class Stop:
    kind: str
    name: str
    region: str
    body: str
    at: complex | None = None


@dataclass(frozen=True)
class Leg:
    start: Stop
    end: Stop
    line: int
    one_way: bool = False


@dataclass
class Design:
    stops: list[Stop] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=list)
    zones: dict[str, float] = field(default_factory=dict)
    landmarks: dict[str, tuple[complex, float]] = field(default_factory=dict)
    home_orbits: dict[str, str] = field(default_factory=dict)
    elevators: list[tuple[Stop, Stop]] = field(default_factory=list)
    boost_sectors: dict[str, Sector] = field(default_factory=dict)

    def zone_at(self, point: complex) -> str:
        return next(zone for zone, radius in self.zones.items() if abs(point) <= radius)


def read_design(text: str) -> Design:
    reader = _Reader()
    for number, line in enumerate(text.splitlines(), 1):
        if line and not line.startswith("#"):
            try:
                reader.read(line, number)
            except (ValueError, KeyError) as error:
                raise ValueError(f"design.txt, line {number}: {error}") from error
    reader.close_rings()
    return reader.design


class _Reader:
    def __init__(self) -> None:
        self.design = Design()
        self.named: dict[str, Stop] = {}
        self.ring_radii: dict[str, float] = {}
        self.ring_stops: dict[str, dict[float, Stop]] = {}
        self.region = self.body = ""
        self.centre = (0.0, 0.0)

    def read(self, line: str, number: int) -> None:
        match line.split(" ", 2):
            case ["==", *_]:
                self.region, self.body, centre = (part.strip() for part in line[2:].split("|"))
                angle, radius = map(float, centre.split())
                self.centre = angle, radius
            case ["zone", name, size]:
                self.design.zones[name] = float(size)
            case ["ring", name, size]:
                self.ring_radii[name], self.ring_stops[name] = float(size), {}
            case ["landmark", name, rest]:
                size, place = rest.split(" ", 1)
                self.design.landmarks[name] = self._point(place), float(size)
            case ["home", colour, name]:
                self.design.home_orbits[colour] = name
            case ["sector", colour, name]:
                self.design.boost_sectors[name] = msgspec.convert(colour, Sector)
            case ["elevator", *_]:
                foot, top = line.removeprefix("elevator ").split(" - ")
                self.design.elevators.append((self.named[foot], self.named[top]))
            case _:
                self._route(line, number)

    def close_rings(self) -> None:
        for line, stops in enumerate(self.ring_stops.values(), 1):
            in_order = [stops[angle] for angle in sorted(stops)]
            self.design.legs += [Leg(one, other, -line) for one, other in pairwise(in_order)]

    def _route(self, line: str, number: int) -> None:
        parts = re.split(r" ([->]) ", line)
        *texts, last = parts[::2]
        route = [self._stop(text) for text in texts]
        ends = [self._stop(text) for text in last.split(", ")]
        for end in ends:
            legs = (
                Leg(one, other, number, one_way=sign == ">")
                for (one, other), sign in zip(pairwise([*route, end]), parts[1::2], strict=True)
            )
            self.design.legs += [leg for leg in legs if leg not in self.design.legs]
        _spread([*route, ends[0]])

    def _stop(self, text: str) -> Stop:
        found = _STOP.fullmatch(text)
        if found is None:
            raise ValueError(f"{text!r} is no stop.")
        kind, name, place = found.groups("")
        if name in self.named:
            if kind or place:
                raise ValueError(f"{name} is described twice.")
            return self.named[name]
        if not kind and name.startswith("."):
            raise ValueError(f"no space is named {name}.")
        stop = Stop(kind or "site", name, self.region, self.body)
        self.design.stops.append(stop)
        if name:
            self.named[name] = stop
        if place:
            stop.at = self._point(place)
            angle, ring = place[1:-1].split()
            if ring in self.ring_stops:
                self.ring_stops[ring][float(angle)] = stop
        return stop

    def _point(self, place: str) -> complex:
        first, second = place[1:-1].split()
        if place.startswith("["):
            return polar(float(first), self.ring_radii.get(second) or float(second))
        radius = self.centre[1] + float(second) * _STEP
        return polar(self.centre[0] + math.degrees(float(first) * _STEP / radius), radius)


def _spread(route: list[Stop]) -> None:
    """Places the stops that lie between two placed ones."""
    placed = [(index, stop.at) for index, stop in enumerate(route) if stop.at is not None]
    for (first, start), (last, end) in pairwise(placed):
        for index in range(first + 1, last):
            point = along(start, end, (index - first) / (last - first))
            if route[index].kind == "z":
                point += point / abs(point) * _ZIGZAG_SWING * (-1) ** (index - first)
            route[index].at = point
