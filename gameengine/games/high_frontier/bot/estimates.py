"""Quick figures for a trip, to compare many rockets and sites before the planner is asked once.

Each estimate is a way that can be flown, so the planner does at least as well.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from gameengine.games.high_frontier.bot.courses import Course, Stretch, course_along, courses_from
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.terrain import Terrain

_MOST_YEARS = 10


class Estimate(NamedTuple):
    # With the steps that are to be left on arrival.
    steps: int
    years: int
    hazards: int
    # The years that are flown before the one with the first hazard.
    calm_years: int


class _Drive(NamedTuple):
    """An engine in plain numbers."""

    fuel: float
    thrust: int
    afterburn: int
    afterburn_gain: int
    solar: bool
    sail: bool


class Flyer:
    """An empty rocket, which remembers its estimates."""

    def __init__(self, terrain: Terrain, drives: tuple[_Drive, ...], dry: int) -> None:
        self._terrain, self._drives, self.dry = terrain, drives, dry
        self._known: dict[tuple[str, str, int], list[Estimate]] = {}
        strip = terrain.strip
        spots = reversed(range(strip.empty(dry), strip.top + 1))
        # By the steps on board, the wet mass modifier.
        self._lift = {strip.steps(spot, dry): strip.thrust(spot) for spot in spots}

    def estimates(self, origin: str, destination: str, reserve: int = 0) -> list[Estimate]:
        key = origin, destination, reserve
        if key not in self._known:
            courses = courses_from(self._terrain, origin).get(destination, ())
            self._known[key] = _unbeaten(self._along(courses, reserve))
        return self._known[key]

    def lands_without_fuel(self, space: str, site: str) -> bool:
        hop = self._terrain.hop(space, site)
        courses = [course_along(self._terrain, [hop])] if hop else []
        return any(not estimate.steps for estimate in self._along(courses, 0))

    def _along(self, courses: Iterable[Course], reserve: int) -> Iterator[Estimate]:
        for course in courses:
            for cruiser in self._drives:
                if estimate := self._fly_backwards(course, cruiser, reserve):
                    yield estimate

    def _fly_backwards(self, course: Course, cruiser: _Drive, steps: int) -> Estimate | None:
        """From the end, since a year's thrust depends on the fuel that later years need."""
        end, years, calm_years = len(course), 0, 0
        while end:
            year = self._year(course[:end], cruiser, steps, cruises=True) or min(
                filter(None, (self._year(course[:end], d, steps) for d in self._drives)),
                default=None,
            )
            if year is None or years == _MOST_YEARS:
                return None
            steps, start = year
            calm_years = 0 if any(s.hazards for s in course[start:end]) else calm_years + 1
            end, years = start, years + 1
        return Estimate(steps, years, sum(stretch.hazards for stretch in course), calm_years)

    def _year(
        self, course: Course, drive: _Drive, later: int, cruises: bool = False
    ) -> tuple[int, int] | None:
        """The steps at the start of a year that ends the course, and the stretch where it starts.

        A drive that does not cruise makes no more burns than it must.
        """
        if drive.sail and course[-1].after_aerobrake:
            return None
        for afterburn in (False, True)[: 1 + bool(drive.afterburn)]:
            found, fuel, burns, thrust = None, 0.0, 0, 1
            for start in reversed(range(len(course))):
                stretch = course[start]
                if found and not cruises and (stretch.burns or stretch.half_burns):
                    break
                fuel += stretch.burns * drive.fuel + stretch.half_burns * ceil(drive.fuel / 2)
                burns += stretch.burns + stretch.half_burns
                thrust = max(thrust, burns, stretch.thrust)
                steps = later + ceil(fuel)
                if self._thrust(drive, stretch, steps) + afterburn * drive.afterburn_gain < thrust:
                    break
                found = steps + afterburn * drive.afterburn, start
                if stretch.after_pivot:
                    break
            if found and found[0] in self._lift:
                return found
        return None

    def _thrust(self, drive: _Drive, stretch: Stretch, steps: int) -> float:
        sun = stretch.sun if drive.solar else 0
        if sun is None or steps not in self._lift:
            return float("-inf")
        return drive.thrust + self._lift[steps] + sun


def flyer_of(pilot: Pilot) -> Flyer:
    """Rockets with the same figures share one."""
    craft = pilot.craft
    engines = (e for e in craft.engines if e.takes_dirt or not e.fuel or not craft.holds_dirt)
    drives = {_drive(engine) for engine in engines}
    return _flyer(pilot.terrain, tuple(sorted(drives)), craft.dry)


@lru_cache(maxsize=1024)
def _flyer(terrain: Terrain, drives: tuple[_Drive, ...], dry: int) -> Flyer:
    return Flyer(terrain, drives, dry)


def _drive(engine: Engine) -> _Drive:
    thrust = engine.thrust + sum(amount for _, amount in engine.modifiers)
    return _Drive(
        float(engine.fuel),
        thrust,
        engine.afterburn,
        engine.afterburn_gain,
        engine.solar,
        engine.sail,
    )


def _unbeaten(estimates: Iterable[Estimate]) -> list[Estimate]:
    kept: list[Estimate] = []
    for estimate in sorted(estimates):
        if not any(k.years <= estimate.years and k.hazards <= estimate.hazards for k in kept):
            kept.append(estimate)
    return kept
