"""Modified solar flux (X4)."""

from dataclasses import replace

from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.points import ENGINES
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    PEOPLES_BERNAL,
    has_bernal_privilege,
)
from gameengine.games.high_frontier.state import Stack

_NAME = "solar-flux"
_FLUX = (("Ceres", -3), ("Jupiter", -5), ("Saturn", -7))
_DARK = frozenset(["Uranus", "Neptune"])
# It is driven by the solar wind.
_ELECTRIC_SAIL = "electric-sail"


@ENGINES.on(_NAME, rank=60)
def dim_the_sun(
    context: Context, seat: int, engines: tuple[Engine, ...], stack: Stack
) -> tuple[Engine, ...]:
    has_collimator = stack.kind == BERNAL and PEOPLES_BERNAL in stack.faces
    if has_collimator and has_bernal_privilege(context, seat):
        return engines
    return tuple(
        replace(engine, sunlight=_FLUX, dark=engine.dark | _DARK)
        if engine.solar and engine.card != _ELECTRIC_SAIL
        else engine
        for engine in engines
    )


SOLAR_FLUX = Expansion(_NAME)
