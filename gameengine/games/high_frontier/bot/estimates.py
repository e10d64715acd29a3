"""Quick figures for a trip, to compare many rockets and sites before the planner is asked once.

Each estimate is a way that can be flown, so the planner does at least as well.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from gameengine.games.high_frontier.bot.courses import Chart, Course
from gameengine.games.high_frontier.flight.demands import BURNS_IN_A_PIVOT
from gameengine.games.high_frontier.flight.strip import Strip

_MOST_YEARS = 20
# The most steps for a burn at which it may pay to turn without stopping.
_THRIFTY = 1


class Drive(NamedTuple):
    """An engine in plain numbers, with its supports and beamed power."""

    fuel: float
    thrust: int
    afterburn: int = 0
    afterburn_gain: int = 0
    solar: bool = False
    sail: bool = False


class Estimate(NamedTuple):
    # With the steps that are to be left on arrival.
    steps: int
    years: int
    hazards: int
    # The years that are flown before the one with the first hazard.
    calm_years: int
    # The net thrust with which it enters each radiation belt.
    belts: tuple[int, ...]


class Flyer:
    """An empty rocket, which remembers its estimates."""

    def __init__(self, strip: Strip, drives: tuple[Drive, ...], dry: int) -> None:
        self._drives, self._lift = drives, _lift(strip, dry)
        self._known: dict[tuple[Chart, str, int, frozenset[str]], list[Estimate]] = {}

    def estimates(
        self, chart: Chart, space: str, reserve: int = 0, assists: frozenset[str] = frozenset()
    ) -> list[Estimate]:
        key = chart, space, reserve, assists
        if key not in self._known:
            found = self._along(chart.courses(space), reserve)
            if assists and not found:
                found = self._along(chart.courses(space, assists), reserve)
            self._known[key] = found
        return self._known[key]

    def _along(self, courses: Iterable[Course], reserve: int) -> list[Estimate]:
        flights = (
            self._fly_backwards(course, cruiser, reserve, hurries)
            for course in courses
            for cruiser in self._drives
            for hurries in (False, True)[: 1 + (cruiser.fuel <= _THRIFTY and cruiser.thrust > 2)]
        )
        return _unbeaten(filter(None, flights))

    def _fly_backwards(
        self, course: Course, cruiser: Drive, steps: int, hurries: bool
    ) -> Estimate | None:
        """From the end, since a year's thrust depends on the fuel that later years need."""
        end, years, calm_years, hazards = len(course), 0, 0, 0
        belts: tuple[int, ...] = ()
        while end:
            year = self._year(course, end, cruiser, steps, cruises=True, hurries=hurries)
            if year is None:
                others = (self._year(course, end, d, steps) for d in self._drives if d != cruiser)
                year = min(filter(None, others), default=None)
            if year is None or years == _MOST_YEARS:
                return None
            steps, start, thrust = year
            calm_years += 1
            for stretch in course[start:end]:
                belts += (thrust,) * stretch.belts
                if stretch.hazards:
                    calm_years, hazards = 0, hazards + stretch.hazards
            end, years = start, years + 1
        return Estimate(steps, years, hazards, calm_years, belts)

    def _year(
        self,
        course: Course,
        end: int,
        drive: Drive,
        later: int,
        cruises: bool = False,
        hurries: bool = False,
    ) -> tuple[int, int, int] | None:
        """For a year that stops before stretch `end`: its steps at the start, that start's
        stretch, and its net thrust. A drive that does not cruise makes no more burns than it must.
        """
        last, lift = course[end - 1], self._lift
        if (drive.sail and last.after_aerobrake) or (drive.solar and last.sun is None):
            return None
        for extra, gain in ((0, 0), (drive.afterburn, drive.afterburn_gain)):
            found, fuel, burns, needed = None, 0.0, 0, 1
            for start in range(end - 1, -1, -1):
                stretch = course[start]
                if more := stretch.burns + stretch.half_burns:
                    if found and not cruises:
                        break
                    fuel += stretch.burns * drive.fuel + stretch.half_burns * ceil(drive.fuel / 2)
                    burns += more
                needed = max(needed, burns, stretch.thrust)
                steps, sun = later + ceil(fuel), stretch.sun if drive.solar else 0
                if sun is None or steps + extra >= len(lift):
                    break
                if (thrust := drive.thrust + lift[steps] + sun + gain) < needed:
                    break
                found = steps + extra, start, thrust
                if stretch.after_pivot:
                    if not hurries:
                        break
                    fuel += BURNS_IN_A_PIVOT * drive.fuel
                    burns += BURNS_IN_A_PIVOT
            if found or not drive.afterburn:
                break
        return found


@lru_cache(maxsize=4096)
def flyer_of(strip: Strip, drives: tuple[Drive, ...], dry: int) -> Flyer:
    """Rockets with the same figures share one."""
    return Flyer(strip, drives, dry)


@lru_cache(maxsize=256)
def _lift(strip: Strip, dry: int) -> tuple[int, ...]:
    """By the steps on board, the wet mass modifier. Where spots differ, the heaviest counts."""
    by_steps = {
        strip.steps(spot, dry): strip.thrust(spot)
        for spot in range(strip.empty(dry), strip.top + 1)
    }
    return tuple(by_steps[steps] for steps in range(len(by_steps)))


def _unbeaten(estimates: Iterable[Estimate]) -> list[Estimate]:
    kept: list[Estimate] = []
    for new in sorted(estimates):
        if not any(
            k.years <= new.years and k.hazards <= new.hazards and len(k.belts) <= len(new.belts)
            for k in kept
        ):
            kept.append(new)
    return kept
