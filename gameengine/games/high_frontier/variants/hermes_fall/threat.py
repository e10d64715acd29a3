"""When Hermes strikes, and which halves of it are still on their way."""

from gameengine.games.high_frontier.board.model import space_id
from gameengine.games.high_frontier.context import Context

HERMES = "hermes-fall"
SAVING_THE_EARTH = "saving-the-earth"
_CYCLES = 2


def rocks(context: Context, *, deflected: bool) -> list[str]:
    left = context.public.colonization.refineries_left.get(0, [])
    names = context.rules.components.achievements[SAVING_THE_EARTH].target
    return [space_id(name) for name in names if (name in left) == deflected]


def impact_year(context: Context) -> int:
    return _CYCLES * len(context.rules.components.sunspots)
