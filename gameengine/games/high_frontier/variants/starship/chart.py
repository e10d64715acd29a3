"""The star map and its tracks: the `starship` pack and its typed model."""

from collections import deque
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from gameengine.core.packs import Pack, PackError, PackSlot
from gameengine.games.high_frontier.board.model import space_id
from gameengine.games.high_frontier.components.model import Row
from gameengine.games.high_frontier.components.rows import read_keyed, read_rows

SOL = "sol"
NEPTUNE, OORT, JUPITER = "neptune", "oort", "jupiter"
LIVING, HABITABLE, GAS_GIANT, FUEL = "living planet", "habitable planet", "gas giant", "fuel planet"
_CLOUD_FUEL = 4

_Roll = Annotated[int, msgspec.Meta(ge=0, le=12)]
_Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Site(Row, frozen=True):
    """A star or a cloud. Each figure is the highest roll of two dice that finds such a planet."""

    name: str
    x: _Percent
    y: _Percent
    living: _Roll = 0
    habitable: _Roll = 0
    gas_giant: _Roll = 0
    fuel: _Roll = 0
    flare: bool = False

    @property
    def limits(self) -> dict[str, int]:
        habitable = max(self.habitable, self.living)
        return {
            LIVING: self.living,
            HABITABLE: habitable,
            GAS_GIANT: self.gas_giant,
            FUEL: self.fuel,
        }

    def planets(self, roll: int) -> list[str]:
        return [planet for planet, most in self.limits.items() if roll <= most]


class Route(Row, frozen=True):
    start: str
    end: str
    # In spaces, counting the far star.
    length: Annotated[int, msgspec.Meta(ge=1, le=60)]
    # Its spaces in the Local Interstellar Cloud, counted from the start.
    clouds: tuple[int, ...] = ()


class Speed(Row, frozen=True):
    step: int
    spaces: Fraction
    exit: Literal["", "neptune", "oort", "jupiter"] = ""
    brakes: tuple[Literal["drogue", "scoop", "mag-sail", "surfer", "beam-core"], ...] = ()


class Risk(Row, frozen=True):
    profession: Literal[
        "engineer", "scientist", "business", "pilot", "spacewalker", "biotech", "domestic", "vats"
    ]
    roll: Annotated[int, msgspec.Meta(ge=1, le=6)]
    risk: Literal["accident", "alzheimers", "goo", "mutiny", "cancer"]


class Mass(Row, frozen=True):
    mass: Annotated[int, msgspec.Meta(ge=1, le=9999)]


class Chart:
    def __init__(self, pack: Pack) -> None:
        rows = read_keyed(pack, "stars", Site, lambda star: space_id(star.name))
        self.stars = {key: star for key, (_, star) in rows.items()}
        if SOL not in self.stars:
            raise PackError("stars", None, "Sol has no row.")
        self.clouds: dict[str, Site] = {}
        self.neighbours: dict[str, list[str]] = {star: [] for star in self.stars}
        self.points = {key: (float(star.x), float(star.y)) for key, star in self.stars.items()}
        # The spaces of each route, both stars included.
        self.routes: list[list[str]] = []
        for number, route in read_rows(pack, "routes", Route):
            self._lay(number, route)
        self.sites = self.stars | self.clouds
        self._distances: dict[str, dict[str, int]] = {}
        for key, (number, star) in rows.items():
            if key not in self.distances(SOL) or not self.neighbours[key]:
                raise PackError("stars", number, f"no route leads to {star.name}.")
        self.speeds = _read_speeds(pack)
        self.exits: dict[str, int] = {speed.exit: speed.step for speed in self.speeds if speed.exit}
        self.risks = tuple(risk for _, risk in read_rows(pack, "risks", Risk))
        self.strip = tuple(sorted({row.mass for _, row in read_rows(pack, "masses", Mass)}))
        if len(self.strip) < 2:
            raise PackError("masses", None, "the fuel strip needs two masses or more.")

    def _lay(self, number: int, route: Route) -> None:
        start, end = space_id(route.start), space_id(route.end)
        for name in (route.start, route.end):
            if space_id(name) not in self.stars:
                raise PackError("routes", number, f"no star is named {name!r}.")
        if start == end or any({start, end} == {laid[0], laid[-1]} for laid in self.routes):
            raise PackError("routes", number, "a route joins two stars that no other route joins.")
        if not all(0 < cloud < route.length for cloud in route.clouds):
            raise PackError("routes", number, "a cloud must lie between the two stars.")
        (x, y), (far_x, far_y) = self.points[start], self.points[end]
        spaces = [start]
        for n in range(1, route.length):
            space, part = f"{start}/{end}/{n}", n / route.length
            if n in route.clouds:
                name = f"Cloud {len(self.clouds) + 1}"
                space = space_id(name)
                self.clouds[space] = Site(name, x=0, y=0, fuel=_CLOUD_FUEL, source="3e")
            self.points[space] = (x + (far_x - x) * part, y + (far_y - y) * part)
            self.neighbours[space] = []
            spaces.append(space)
        self.routes.append([*spaces, end])
        for near, far in pairwise(self.routes[-1]):
            self.neighbours[near].append(far)
            self.neighbours[far].append(near)

    def distances(self, start: str) -> Mapping[str, int]:
        if start not in self._distances:
            found, queue = {start: 0}, deque([start])
            while queue:
                space = queue.popleft()
                for beside in self.neighbours[space]:
                    if beside not in found:
                        found[beside] = found[space] + 1
                        queue.append(beside)
            self._distances[start] = found
        return self._distances[start]

    def ways_on(self, previous: str, space: str) -> list[str]:
        return [beside for beside in self.neighbours[space] if beside != previous]

    def run(self, previous: str, space: str) -> Iterator[str]:
        """This space and those after it, as far as the next star."""
        yield space
        while space not in self.stars:
            previous, space = space, self.ways_on(previous, space)[0]
            yield space

    def place(self, space: str) -> str:
        if space in self.sites:
            return self.sites[space].name
        route = next(route for route in self.routes if space in route)
        start, end = self.stars[route[0]].name, self.stars[route[-1]].name
        return f"space {route.index(space)} of {len(route) - 1} from {start} to {end}"

    def fuel_steps(self, dry: int, wet: int) -> int:
        return sum(dry < spot <= wet for spot in self.strip)

    def on_strip(self, mass: int) -> int:
        """The position for a mass: the next lower one, and never off the strip (Y.1A)."""
        return max((spot for spot in self.strip if spot <= mass), default=self.strip[0])


@lru_cache(maxsize=2048)
def shortest_path(
    chart: Chart, previous: str, start: str, goal: str, avoiding: frozenset[str]
) -> tuple[str, ...] | None:
    """The spaces to enter, with no U-turn (Y.5B)."""
    paths: dict[tuple[str, str], tuple[str, ...]] = {(previous, start): ()}
    queue = deque(paths)
    while queue:
        heading = queue.popleft()
        if heading[1] == goal:
            return paths[heading]
        for space in chart.ways_on(*heading):
            if (onward := (heading[1], space)) not in paths and space not in avoiding:
                paths[onward] = (*paths[heading], space)
                queue.append(onward)
    return None


def _read_speeds(pack: Pack) -> tuple[Speed, ...]:
    rows = list(read_rows(pack, "speeds", Speed))
    for step, (number, speed) in enumerate(rows):
        if speed.step != step:
            raise PackError("speeds", number, f"column step counts up, so it is {step} here.")
        is_whole_or_half = speed.spaces.denominator == 1 or speed.spaces == Fraction(1, 2)
        if not is_whole_or_half or bool(speed.spaces) != bool(step):
            cause = "column spaces is 0 on step 0, and 0.5 or a whole number on the others."
            raise PackError("speeds", number, cause)
    if sorted(speed.exit for _, speed in rows if speed.exit) != [JUPITER, NEPTUNE, OORT]:
        raise PackError("speeds", None, "each of the three exits must be on one step.")
    return tuple(speed for _, speed in rows)


def load_chart(pack: Pack) -> Chart:
    """Raises `PackError`. Equal packs give the same object."""
    return _load(msgspec.msgpack.encode(pack))


@lru_cache(maxsize=8)
def _load(encoded: bytes) -> Chart:
    return Chart(msgspec.msgpack.decode(encoded, type=Pack))


STAR_MAP = PackSlot(
    name="star-map",
    label="Star map, for the starship variant",
    folder=Path(__file__).parent / "data",
    provenance=(
        "The printed star map was not seen. Its routes, exploration tables, speed track, fuel "
        "strip and all but three of its risks are stand-ins, fitted to the rules and examples of "
        "section Y (model-labelled). A host can correct them."
    ),
    validate=load_chart,
)
