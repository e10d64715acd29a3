"""Astrobiology and subsurface ocean factories (X7)."""

from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.points import FACTORY_TANKS
from gameengine.games.high_frontier.sites import site_of
from gameengine.games.high_frontier.state import DIRT

_NAME = "oceans"
_MORE_TANKS = 2


@FACTORY_TANKS.on(_NAME)
def tap_the_ocean(view: View, seat: int, tanks: int, site: str, grade: str, space: str) -> int:
    facts = site_of(view, site)
    return tanks + _MORE_TANKS * (grade != DIRT and (facts.astrobiology or facts.ocean))


OCEANS = Expansion(_NAME)
