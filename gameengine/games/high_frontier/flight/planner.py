"""The planner's questions. Answers are cached by value, so asking again costs nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import msgspec

from gameengine.games.high_frontier.flight.craft import NO_ENGINE
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.labels import Rest
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.routes import (
    Blocked,
    FlownLeg,
    Route,
    rehearse,
    rehearse_leg,
)
from gameengine.games.high_frontier.flight.search import MOST_RISK, search

MOST_YEARS = 60
# Without flybys, so short a search is quicker without bounds, and one serves every destination.
NEAR_YEARS = 2
_ANY_EXPOSURE = 6


@lru_cache(maxsize=128)
def routes(
    pilot: Pilot,
    origin: str,
    destination: str,
    via: tuple[str, ...] = (),
    years: int = MOST_YEARS,
    risk: int = MOST_RISK,
) -> tuple[Route, ...]:
    """The best trade-offs of steps, years and hazards with the fuel on board, quickest first."""
    if years <= NEAR_YEARS and not (via or pilot.sectors):
        near = reach(pilot, origin, NEAR_YEARS).get(destination, ())
        return tuple(route for route in near if route.years <= years and route.risk <= risk)
    found = search(pilot, origin, (*via, destination), years, False, risk)
    return _with_fuel_on_board(pilot, found.get(destination, []))


@lru_cache(maxsize=128)
def loads(
    pilot: Pilot, origin: str, destination: str, via: tuple[str, ...] = (), years: int = MOST_YEARS
) -> tuple[Route, ...]:
    """The best trade-offs of tanks, years and hazards. Each sets out with just its `tanks`."""
    found = search(_full(pilot), origin, (*via, destination), years, loading=True)
    return _with_least_tanks(pilot, found.get(destination, []))


@lru_cache(maxsize=12)
def reach(
    pilot: Pilot, origin: str, years: int = MOST_YEARS, loading: bool = False
) -> Mapping[str, tuple[Route, ...]]:
    """`routes`, or with `loading` `loads`, to every space that can be reached."""
    found = search(_full(pilot) if loading else pilot, origin, (), years, loading)
    found.pop(origin, None)
    build = _with_least_tanks if loading else _with_fuel_on_board
    return _Reach(found, lambda rests: build(pilot, rests))


@lru_cache(maxsize=1024)
def lift_off(pilot: Pilot, site: str) -> FlownLeg | None:
    """The safest and then cheapest move off a site, with the fuel on board."""
    moves = []
    for path in ways_up(pilot, (site,)):
        for engine in (*pilot.craft.engines, NO_ENGINE):
            for start in pilot.starts(engine, site):
                leg = Leg(
                    path,
                    engine.card,
                    start.afterburn,
                    start.dump,
                    len(path),
                    _ANY_EXPOSURE,
                    engine.supports,
                    engine.vents,
                )
                with suppress(Blocked):
                    moves.append(rehearse_leg(pilot, leg))
    return min(
        moves, key=lambda move: (move.leg.hazards + move.leg.exposure, move.steps), default=None
    )


def tanks_to_lift_off(pilot: Pilot, site: str) -> int | None:
    """The fewest tanks with which the empty craft gets off a site; None if none would do."""
    strip, craft = pilot.terrain.strip, pilot.craft
    for tanks in range(strip.room(strip.empty(craft.dry)) + 1):
        if lift_off(replace(pilot, craft=craft.with_tanks(strip, tanks)), site):
            return tanks
    return None


def ways_up(pilot: Pilot, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Each way on from a site, through any lander burns, to the first space that is no site."""
    for hop in pilot.terrain.hops[path[-1]]:
        if hop.end not in path and not (hop.lands and len(path) > 1):
            further = (*path, hop.end)
            yield from (further,) if hop.may_halt else ways_up(pilot, further)


class _Reach(Mapping[str, tuple[Route, ...]]):
    """Works out only the routes that are looked at."""

    def __init__(
        self, rests: dict[str, list[Rest]], build: Callable[[list[Rest]], tuple[Route, ...]]
    ) -> None:
        self._rests, self._build = rests, build
        self._built: dict[str, tuple[Route, ...]] = {}

    def __getitem__(self, space: str) -> tuple[Route, ...]:
        if space not in self._built:
            self._built[space] = self._build(self._rests[space])
        return self._built[space]

    def __contains__(self, space: object) -> bool:
        return space in self._rests

    def __iter__(self) -> Iterator[str]:
        return iter(self._rests)

    def __len__(self) -> int:
        return len(self._rests)


def unbeaten(found: Iterable[Route], fuel: Callable[[Route], int]) -> tuple[Route, ...]:
    kept: list[Route] = []
    for route in sorted(
        found, key=lambda r: (r.years, r.risk, fuel(r), r.belts, r.loses_sails, r.sheds)
    ):
        if not any(fuel(k) <= fuel(route) and k.risk <= route.risk for k in kept):
            kept.append(route)
    return tuple(kept)


def _full(pilot: Pilot) -> Pilot:
    if not pilot.craft.tracks_fuel:
        return pilot
    return replace(
        pilot, craft=pilot.craft.with_tanks(pilot.terrain.strip, pilot.terrain.strip.top)
    )


def _with_fuel_on_board(pilot: Pilot, rests: list[Rest]) -> tuple[Route, ...]:
    return unbeaten((rehearse(pilot, rest.legs()) for rest in rests), lambda route: route.steps)


def _with_least_tanks(pilot: Pilot, rests: list[Rest]) -> tuple[Route, ...]:
    return unbeaten(filter(None, (_loaded(pilot, r) for r in rests)), lambda route: route.tanks)


def _loaded(pilot: Pilot, rest: Rest) -> Route | None:
    """Whole tanks may hold more than is burnt, so any leg may have to dump the surplus."""
    strip = pilot.terrain.strip
    tanks = strip.tanks_for(rest.spent, pilot.craft.dry)
    if tanks is None:
        return None
    legs = [
        leg if leg.waits else msgspec.structs.replace(leg, dump=strip.top) for leg in rest.legs()
    ]
    try:
        return rehearse(replace(pilot, craft=pilot.craft.with_tanks(strip, tanks)), legs)
    except Blocked:
        # Only a loss of mass on the way, which shifts the steps, can spoil the sum.
        return None
