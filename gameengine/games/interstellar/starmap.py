"""The stellar map as spaces, and the ways between them."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from gameengine.core.packs import Pack, PackError
from gameengine.games.interstellar.catalogue import SOL
from gameengine.games.interstellar.tables import Place, Route

Path = tuple[str, ...]


@dataclass(frozen=True)
class Space:
    id: str
    x: float
    y: float
    # "star", "fork" or "exit"; "" between them.
    kind: str = ""
    hazard: str = ""
    is_cloud: bool = False
    is_jet: bool = False
    # The place that its Sunlens shows.
    lens: str = ""


class StarMap:
    def __init__(self, pack: Pack, places: dict[str, Place]) -> None:
        self.places = places
        self.spaces = {
            place.id: Space(place.id, place.x, place.y, place.kind, place.hazard)
            for place in places.values()
            if place.kind != "far"
        }
        self.neighbours: dict[str, list[str]] = {space: [] for space in self.spaces}
        self.routes: list[Path] = []
        for number, route in pack.read("routes", Route):
            try:
                self._lay(route)
            except ValueError as error:
                raise PackError("routes", number, str(error)) from None
        self.stars = tuple(place.id for place in places.values() if place.kind == "star")
        self.ways = lru_cache(maxsize=128)(self._ways)
        self._check()

    def _ways(self, start: str, facing: str = "", behind: str = "") -> dict[str, Path]:
        """The shortest way to each space, nearest first. A way never turns round (D5)."""
        found: dict[str, Path] = {start: ()}
        firsts = [facing] if facing else self.onward(start, behind)
        queue: deque[tuple[str, Path]] = deque((start, (first,)) for first in firsts)
        seen = set()
        while queue:
            behind, way = queue.popleft()
            if (behind, way[-1]) not in seen:
                seen.add((behind, way[-1]))
                found.setdefault(way[-1], way)
                queue += ((way[-1], (*way, step)) for step in self.onward(way[-1], behind))
        return found

    def onward(self, space: str, behind: str = "") -> list[str]:
        return [other for other in self.neighbours[space] if other != behind]

    def within(self, start: str, reach: int) -> Iterator[Space]:
        for space, way in self.ways(start).items():
            if len(way) > reach:
                return
            yield self.spaces[space]

    def distance(self, start: str, end: str) -> int:
        return len(self.ways(start)[end])

    def _lay(self, route: Route) -> None:
        for end in (route.start, route.end):
            if end not in self.spaces or not self.spaces[end].kind:
                raise ValueError(f"places.csv has no star, fork or exit {end!r}.")
        ends = {route.start, route.end}
        if len(ends) == 1 or any({laid[0], laid[-1]} == ends for laid in self.routes):
            raise ValueError("a route joins two places that no other route joins.")
        inner = [str(step) for step in range(1, route.length)]
        lenses = dict(pair.partition("=")[::2] for pair in route.lenses.split())
        for step in (*route.clouds.split(), *route.jets.split(), *lenses):
            if step not in inner:
                raise ValueError(f"the route has no inner space {step!r}.")
        for target in lenses.values():
            if target not in self.places or self.places[target].kind not in ("star", "far"):
                raise ValueError(f"places.csv has no star {target!r} for a Sunlens to show.")
        start, end_space = self.spaces[route.start], self.spaces[route.end]
        spaces = [
            Space(
                f"{route.start}:{route.end}:{step}",
                start.x + (end_space.x - start.x) * int(step) / route.length,
                start.y + (end_space.y - start.y) * int(step) / route.length,
                is_cloud=step in route.clouds.split(),
                is_jet=step in route.jets.split(),
                lens=lenses.get(step, ""),
            )
            for step in inner
        ]
        self.spaces |= {space.id: space for space in spaces}
        self.routes.append((route.start, *(space.id for space in spaces), route.end))
        for one, other in pairwise(self.routes[-1]):
            self.neighbours.setdefault(one, []).append(other)
            self.neighbours.setdefault(other, []).append(one)

    def _check(self) -> None:
        if SOL not in self.stars:
            raise PackError("places", None, f"the star {SOL!r} is missing.")
        for space in self.spaces.values():
            routes = len(self.neighbours[space.id])
            if space.id not in self.ways(SOL):
                raise PackError("routes", None, f"no way leads from Sol to {space.id!r}.")
            if (routes == 1) != (space.kind == "exit"):
                wanted = "one route" if space.kind == "exit" else "two routes or more"
                raise PackError("routes", None, f"{space.id!r} needs {wanted}.")
