"""The map of the solar system (B4): spaces, and the links between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from gameengine.core.vocabulary import Vocabulary
from gameengine.core.words import words_of

Point = tuple[float, float]

LEO = "leo"
# From Sol outwards.
ZONES = ("Mercury", "Venus", "Earth", "Mars", "Ceres", "Jupiter", "Saturn", "Uranus", "Neptune")
# A space with no name of its own has its zone's letter and a number. H is for Hermes.
ZONE_LETTERS = dict(zip(ZONES, "HVEMCJSUN", strict=True))
COLOURS = ("white", "orange", "green", "red", "purple")


class Kind(StrEnum):
    SITE = "site"
    # Bare lines that meet, or the corner of a zigzag: the only kind where turning is a pivot.
    HOHMANN = "hohmann"
    LAGRANGE = "lagrange"
    BURN = "burn"
    LANDER = "lander"
    HALF_LANDER = "half lander"
    BELT = "belt"
    EXIT = "exit"


class Hazard(StrEnum):
    CRASH = "crash"
    AEROBRAKE = "aerobrake"


class Flyby(StrEnum):
    PLANET = "planet"
    MOON = "moon"
    # Its rating is the thruster's (Glossary, Flyby).
    OBERTH = "oberth"


_BURNS = {Kind.BURN: 1.0, Kind.LANDER: 1.0, Kind.HALF_LANDER: 0.5}


def space_id(name: str) -> str:
    return "-".join(words_of(name))


@dataclass(frozen=True, slots=True)
class Space:
    # Always `space_id(name)`. A site's space has the site's name, and so the site's id.
    id: str
    name: str
    kind: Kind
    # Pixels of a comfortable close-up, from the top left.
    x: float
    y: float
    zone: str
    hazard: Hazard | None = None
    flyby: Flyby | None = None
    # The free burns that a planet or moon flyby gives (K1).
    boost: int = 0
    # The only sector of the sunspot cycle in which it gives them, if there is just one.
    boost_sector: str = ""
    # The world that it is on, orbits or is near; empty in deep space.
    body: str = ""
    # The `Region` that must show it; it may be empty.
    region: str = ""

    @property
    def site(self) -> str | None:
        return self.id if self.kind is Kind.SITE else None

    @property
    def burns(self) -> float:
        """What it costs to enter: 0, 0.5 or 1."""
        return _BURNS.get(self.kind, 0.0)

    @property
    def is_lander(self) -> bool:
        return self.kind in (Kind.LANDER, Kind.HALF_LANDER)

    @property
    def is_belt(self) -> bool:
        return self.kind is Kind.BELT

    @property
    def point(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True, slots=True)
class Link:
    """A stretch of route between two spaces. No two links join the same pair."""

    start: str
    end: str
    # At a Hohmann, links with the same label are one line. Elsewhere the label is empty.
    start_line: str = ""
    end_line: str = ""
    # Part of an aerobrake path, which is flown from start to end only.
    one_way: bool = False
    # For drawing, in order from start to end.
    bends: tuple[Point, ...] = ()

    def reversed(self) -> "Link":
        return Link(
            self.end, self.start, self.end_line, self.start_line, self.one_way, self.bends[::-1]
        )


def is_pivot(arrival: Link, departure: Link) -> bool:
    """Whether flying one link and then the other turns at a Hohmann (F4)."""
    return arrival.end_line != departure.start_line


@dataclass(frozen=True, slots=True)
class Region:
    """A part of the map that a player can ask for by name."""

    name: str
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Landmark:
    """Sol or a planet, for drawing. It is no space."""

    name: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True, eq=False)
class Board:
    """`load_board` gives the same object for the same pack, so it can be a cache's key."""

    spaces: Mapping[str, Space]
    links: tuple[Link, ...]
    # A faction's colour, and the space where its Bernal starts (Q1).
    home_orbits: Mapping[str, str] = field(default_factory=dict)
    elevators: tuple[tuple[str, str], ...] = ()
    landmarks: Mapping[str, Landmark] = field(default_factory=dict)
    # The outer radius of each zone, around the landmark Sol. Empty if the zones are no circles.
    zone_radii: Mapping[str, float] = field(default_factory=dict)

    def __getitem__(self, space: str) -> Space:
        return self.spaces[space]

    def __contains__(self, space: object) -> bool:
        return space in self.spaces

    @cached_property
    def sites(self) -> tuple[Space, ...]:
        return tuple(space for space in self.spaces.values() if space.kind is Kind.SITE)

    @cached_property
    def names(self) -> dict[str, str]:
        return {space.id: space.name for space in self.spaces.values()}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.names)

    @cached_property
    def extent(self) -> Region:
        return _around("Solar system", self.spaces.values())

    @cached_property
    def regions(self) -> dict[str, Region]:
        members: dict[str, list[Space]] = {}
        for space in self.spaces.values():
            if space.region:
                members.setdefault(space.region, []).append(space)
        return {name: _around(name, spaces) for name, spaces in members.items()}

    def ways_out(self, space: str) -> tuple[Link, ...]:
        """The links that can be flown from a space, each turned so that it starts there."""
        return self._ways_out[space]

    def link(self, start: str, end: str) -> Link | None:
        """The link from one space to the next, if it can be flown in that direction."""
        return next((link for link in self._ways_out[start] if link.end == end), None)

    def neighbours(self, space: str) -> tuple[str, ...]:
        """The spaces at the other end of each link, whichever way it is flown."""
        return self._neighbours[space]

    def adjacent(self, space: str, *, elevators: bool = False) -> frozenset[str]:
        """The space itself, and those that a raygun or Bernal reaches from it (Glossary)."""
        near = self._in_sight(space)
        if elevators:
            for ends in self.elevators:
                if space in ends:
                    near = near.union(*map(self._in_sight, ends))
                elif not near.isdisjoint(ends):
                    near = near.union(ends)
        return near

    def _in_sight(self, start: str) -> frozenset[str]:
        seen, frontier = {start}, [start]
        while frontier:
            for other in self._neighbours[frontier.pop()]:
                if other not in seen:
                    seen.add(other)
                    if self[other].is_lander or self[other].hazard is Hazard.CRASH:
                        frontier.append(other)
        return frozenset(other for other in seen if not _over_the_horizon(self[start], self[other]))

    @cached_property
    def _ways_out(self) -> dict[str, tuple[Link, ...]]:
        ways: dict[str, list[Link]] = {space: [] for space in self.spaces}
        for link in self.links:
            ways[link.start].append(link)
            if not link.one_way:
                ways[link.end].append(link.reversed())
        return {space: tuple(links) for space, links in ways.items()}

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        near: dict[str, list[str]] = {space: [] for space in self.spaces}
        for link in self.links:
            near[link.start].append(link.end)
            near[link.end].append(link.start)
        return {space: tuple(others) for space, others in near.items()}


def _over_the_horizon(one: Space, other: Space) -> bool:
    """Two sites on one world are joined by a buggy road, and are not adjacent."""
    both_sites = one.kind is other.kind is Kind.SITE
    return both_sites and one is not other and one.body != "" and one.body == other.body


def _around(name: str, spaces: Iterable[Space]) -> Region:
    xs, ys = zip(*(space.point for space in spaces), strict=True)
    return Region(name, min(xs), min(ys), max(xs), max(ys))
