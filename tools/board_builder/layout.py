"""Finds room for the twigs: the sites, and the spaces before them, that have no given place."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from random import Random

from tools.board_builder.design import Design, Leg, Stop
from tools.board_builder.geometry import cross, distance_to_segment, segments, spiral

# The room between two spaces, by how many of them are sites.
_ROOM = (56, 76, 118)
_ROOM_BESIDE_A_LINE = (32, 46)
_ROOM_AT_A_ZONE_EDGE = (18, 36)
_CROSSING = 6000
# In degrees: the least angle between two links of one space, and the most that shows a pivot.
_LEAST_ANGLE = 42
_WIDEST_PIVOT = {"z": 105, "h": 135}
_REACH = 380
_ROUNDS, _TRIES, _CANDIDATES, _NUDGES = 3, 4, 30, 20

Segment = tuple[complex, complex]


@dataclass
class _Surroundings:
    """What a twig must keep clear of."""

    stops: list[Stop]
    lines: list[tuple[Stop, Stop, Segment]]
    discs: list[tuple[complex, float]]
    inner_edge: float
    outer_edge: float


class Layout:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.random = Random(0)
        self.loose = {stop for stop in design.stops if stop.at is None}
        self.neighbours: dict[Stop, list[Stop]] = defaultdict(list)
        for leg in design.legs:
            self.neighbours[leg.start].append(leg.end)
            self.neighbours[leg.end].append(leg.start)

    def place_twigs(self) -> None:
        twigs = sorted(self._twigs(), key=lambda twig: -len(twig[1]))
        for _ in range(_ROUNDS):
            for root, twig in twigs:
                self._improve(twig, self._surroundings(root, twig))

    def drawn(self, leg: Leg) -> list[complex]:
        """Twigs and aerobrake paths are straight. Other lines curve around Sol."""
        start, end = place_of(leg.start), place_of(leg.end)
        straight = leg.one_way or leg.start in self.loose or leg.end in self.loose
        return [start, end] if straight else spiral(start, end)

    def _twigs(self) -> list[tuple[Stop, list[Stop]]]:
        """Each placed space with all that hangs from it, parents first."""
        twigs = []
        for root in self.design.stops:
            twig = [root] if root not in self.loose else []
            for stop in twig:
                twig += [o for o in self.neighbours[stop] if o in self.loose and o not in twig]
            if len(twig) > 1:
                twigs.append((root, twig[1:]))
        return twigs

    def _surroundings(self, root: Stop, twig: list[Stop]) -> _Surroundings:
        centre = place_of(root)
        others = [stop for stop in self.design.stops if stop.at is not None and stop not in twig]
        placed = set(others)
        lines = [
            (leg.start, leg.end, segment)
            for leg in self.design.legs
            if leg.start in placed and leg.end in placed
            for segment in segments(self.drawn(leg))
        ]
        lines += [(a, b, (place_of(a), place_of(b))) for a, b in self.design.elevators]
        radii = [0.0, *self.design.zones.values()]
        return _Surroundings(
            [stop for stop in others if abs(place_of(stop) - centre) < _REACH],
            [line for line in lines if distance_to_segment(centre, *line[2]) < _REACH],
            [disc for disc in self.design.landmarks.values() if abs(disc[0] - centre) < _REACH],
            max(radius for radius in radii if radius < abs(centre)),
            min(radius for radius in radii if radius > abs(centre)),
        )

    def _improve(self, twig: list[Stop], around: _Surroundings) -> None:
        """Grows the twig afresh a few times, and keeps the best."""
        results = [self._settle(twig, around)] if twig[0].at is not None else []
        for _ in range(_TRIES):
            self._grow(twig, around)
            results.append(self._settle(twig, around))
        for stop, point in zip(twig, min(results, key=lambda result: result[0])[1], strict=True):
            stop.at = point

    def _grow(self, twig: list[Stop], around: _Surroundings) -> None:
        for stop in twig:
            stop.at = None
        for stop in twig:
            parent = next(o.at for o in self.neighbours[stop] if o.at is not None)
            tries = _CANDIDATES if stop.kind == "site" else _CANDIDATES // 3
            reach = 55 + 15 * len(self.neighbours[stop])
            points = [parent + self._step(reach, reach + 60) for _ in range(tries)]
            stop.at = min(points, key=self._judge(stop, twig, around).cost)

    def _settle(self, twig: list[Stop], around: _Surroundings) -> tuple[float, list[complex]]:
        for size in (35, 12):
            for stop in twig:
                judge = self._judge(stop, twig, around)
                best = judge.cost(place_of(stop))
                for _ in range(_NUDGES):
                    point = place_of(stop) + self._step(0, size)
                    if (cost := judge.cost(point)) < best:
                        best, stop.at = cost, point
        total = sum(self._judge(stop, twig, around).cost(place_of(stop)) for stop in twig)
        return total, [place_of(stop) for stop in twig]

    def _step(self, shortest: float, longest: float) -> complex:
        return cmath.rect(self.random.uniform(shortest, longest), self.random.uniform(0, cmath.tau))

    def _judge(self, stop: Stop, twig: list[Stop], around: _Surroundings) -> "_Judge":
        kin = [other for other in twig if other is not stop and other.at is not None]
        lines = [
            (one, other, (place_of(one), other.at))
            for one in kin
            for other in self.neighbours[one]
            if other is not stop
            and other.at is not None
            and (other not in kin or kin.index(other) < kin.index(one))
        ]
        near = _Surroundings(
            around.stops + kin,
            around.lines + lines,
            around.discs,
            around.inner_edge,
            around.outer_edge,
        )
        return _Judge(stop, [o for o in self.neighbours[stop] if o.at is not None], near)


@dataclass
class _Judge:
    """Says how bad a place would be for one space."""

    stop: Stop
    linked: list[Stop]
    around: _Surroundings

    def cost(self, point: complex) -> float:
        cost = self._crowding(point) + sum(self._link_cost(point, end) for end in self.linked)
        for one, other in combinations(self.linked, 2):
            cost += _angle_cost(self.stop, point, place_of(one), place_of(other))
        return cost

    def _crowding(self, point: complex) -> float:
        around, site = self.around, self.stop.kind == "site"
        to_edge = min(abs(point) - around.inner_edge, around.outer_edge - abs(point))
        cost = 3 * _lack(to_edge, _ROOM_AT_A_ZONE_EDGE[site])
        for other in around.stops:
            room = _ROOM[site + (other.kind == "site")]
            distance = abs(point - place_of(other))
            cost += _lack(distance, room) + _lack(distance, room * 1.5) / 60
        for *_, segment in around.lines:
            cost += 2 * _lack(distance_to_segment(point, *segment), _ROOM_BESIDE_A_LINE[site])
        return cost + sum(_lack(abs(point - at) - size, _ROOM[site]) for at, size in around.discs)

    def _link_cost(self, point: complex, end: Stop) -> float:
        link = point, place_of(end)
        cost = abs(point - link[1]) ** 2 / 150
        for other in self.around.stops:
            if other is not end:
                distance = distance_to_segment(place_of(other), *link)
                cost += 2 * _lack(distance, _ROOM_BESIDE_A_LINE[other.kind == "site"])
        for one, other, segment in self.around.lines:
            if link[1] in segment:
                beyond = segment[segment[0] == link[1]]
                cost += _angle_cost(end, link[1], point, beyond)
            elif end is not one and end is not other and cross(link, segment):
                cost += _CROSSING
        for at, size in self.around.discs:
            cost += _lack(distance_to_segment(at, *link) - size, 10)
        return cost


def _angle_cost(stop: Stop, corner: complex, one: complex, other: complex) -> float:
    angle = abs(math.degrees(cmath.phase((one - corner) * (other - corner).conjugate())))
    return _lack(angle, _LEAST_ANGLE) + _lack(_WIDEST_PIVOT.get(stop.kind, 180), angle)


def _lack(distance: float, room: float) -> float:
    return (room - distance) ** 2 if distance < room else 0.0


def place_of(stop: Stop) -> complex:
    assert stop.at is not None, f"{stop} hangs from no placed space"
    return stop.at
