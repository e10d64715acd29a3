"""The course ahead, and the changes of speed that would stop the ship at its end soonest."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from gameengine.games.interstellar.rules import stats
from gameengine.games.interstellar.starmap import Path
from gameengine.games.interstellar.state import Position

# Longer than any flight that ends in Orbit.
NEVER = 99
Burns = tuple[int, ...]


class Drive(NamedTuple):
    top_speed: int
    # The highest step of the Fuel track at which a burn may be double (D4b).
    double_from: int
    # The Fuel steps of a single and of a double burn.
    costs: tuple[int, int]

    def changes(self, speed: int, fuel: int) -> list[int]:
        sizes = [n for n in (1, 2) if fuel >= self.costs[n - 1]]
        sizes = [n for n in sizes if n == 1 or fuel <= self.double_from]
        return [d for n in sizes for d in (-n, n) if 0 <= speed + d <= self.top_speed]

    def cost(self, change: int) -> int:
        return self.costs[abs(change) - 1] if change else 0


def drive(game: Position) -> Drive:
    parts = game.rules.components
    light = sum(tanks <= parts.figures.double_burn_fuel for tanks in parts.fuel_track) - 1
    single, double = (stats.modified(game, "ignition-fuel", steps) for steps in (1, 2))
    return Drive(parts.figures.top_speed, light, (single, double))


def reachable(game: Position) -> dict[str, Path]:
    ship = game.public.ship
    return game.rules.components.map.ways(ship.at, ship.facing, ship.behind)


def way_through(game: Position, course: list[str] | tuple[str, ...]) -> Path:
    """The spaces to the last place of a course that the ship can reach."""
    chart, at = game.rules.components.map, game.public.ship.at
    way: Path = ()
    for place in course:
        ways = chart.ways(way[-1], "", (at, *way)[-2]) if way else reachable(game)
        way += ways.get(place, ())
    return way


def nearest_star(game: Position, ways: dict[str, Path]) -> str:
    """The next Star but the one at home. With none ahead, whatever lies farthest."""
    stars = game.rules.components.map.stars
    found = (key for key, way in ways.items() if way and key in stars and key != game.public.home)
    return next(found, None) or next(reversed(ways))


def course_ahead(game: Position) -> Path:
    return way_through(game, game.public.ship.course)


def flight_path(game: Position, spaces: int) -> Path:
    """This many spaces along the course and on beyond it, or fewer if the map ends."""
    chart, at = game.rules.components.map, game.public.ship.at
    way = course_ahead(game)
    while len(way) < spaces and chart.spaces[(at, *way)[-1]].kind != "exit":
        ways = chart.ways(way[-1], "", (at, *way)[-2]) if way else reachable(game)
        way += ways[nearest_star(game, ways)]
    return way[:spaces]


@lru_cache(maxsize=8192)
def burns_to_stop(engine: Drive, cruise: int, distance: int, speed: int, fuel: int) -> Burns | None:
    """One change of speed for each Dozyear until the ship stands at this distance."""
    queue: deque[tuple[int, int, int, Burns]] = deque([(distance, speed, fuel, ())])
    seen = set()
    best: tuple[int, Burns] | None = None
    while queue:
        left, speed, fuel, burns = queue.popleft()
        if best and len(burns) > len(best[1]):
            break
        if left == speed == 0:
            best = best if best and best[0] >= fuel else (fuel, burns)
            continue
        for change in (0, *engine.changes(speed, fuel)):
            new = speed + change
            after = (left - new, new, fuel - engine.cost(change))
            if new <= left and (change <= 0 or new <= cruise) and after not in seen:
                seen.add(after)
                queue.append((*after, (*burns, change)))
    return best[1] if best else None


def plan(game: Position) -> Burns | None:
    ship = game.public.ship
    distance = len(course_ahead(game))
    return burns_to_stop(drive(game), ship.cruise, distance, ship.speed, ship.fuel)


def wanted_change(game: Position) -> int:
    burns = plan(game)
    return burns[0] if burns else 0


def delay(game: Position, change: int = 0, fuel: int = 0, *, shift: int = 0, moves: bool) -> int:
    """Dozyears to Orbit after a change. `moves`: this Dozyear's move is still to come."""
    ship = game.public.ship
    speed = ship.speed + change
    distance = len(course_ahead(game)) - shift - speed * moves
    if distance < 0:
        return NEVER
    burns = burns_to_stop(drive(game), ship.cruise, distance, speed, ship.fuel - fuel)
    return NEVER if burns is None else len(burns)
