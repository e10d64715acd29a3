"""Where the sunspot disk is (M, ref L1)."""

from gameengine.games.high_frontier.components.model import Sunspot
from gameengine.games.high_frontier.context import Context

BLUE, YELLOW, RED = "blue", "yellow", "red"


def sunspot_of(context: Context, years_ahead: int = 0) -> Sunspot:
    cycle = context.rules.components.sunspots
    return cycle[(context.public.colonization.years + years_ahead) % len(cycle)]


def sector_of(context: Context, years_ahead: int = 0) -> str:
    return sunspot_of(context, years_ahead).sector
