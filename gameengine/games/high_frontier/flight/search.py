"""Finds every trade-off of fuel, years and risk, one year at a time.

In each year, a `Sweep` for each engine follows the moves from the `Rests` that set out then, and
adds the rests where they can halt.
"""

from gameengine.games.high_frontier.flight.bounds import Bounds
from gameengine.games.high_frontier.flight.craft import NO_ENGINE
from gameengine.games.high_frontier.flight.labels import Rest
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.rests import Rests
from gameengine.games.high_frontier.flight.sweep import Sweep

MOST_RISK = 40


def search(
    pilot: Pilot,
    origin: str,
    stops: tuple[str, ...],
    years: int,
    loading: bool,
    most_risk: int = MOST_RISK,
) -> dict[str, list[Rest]]:
    """By space, the arrivals: at the last of `stops` by way of the others, or with none anywhere.

    With `loading`, the craft starts full and a dump is free: that fuel need never be loaded.
    """
    bounds = Bounds(pilot, origin, stops)
    if stops and not bounds.stages:
        return {}
    rests = Rests(pilot, origin, stops, loading, min(most_risk, MOST_RISK))
    sweeps = [Sweep(pilot, engine, bounds, rests) for engine in (*pilot.craft.engines, NO_ENGINE)]
    while rests.begin_year(last=years):
        for sweep in sweeps:
            sweep.fly()
    return rests.arrivals()
