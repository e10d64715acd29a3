"""Pictures of the board: two in each report, and any other part on request."""

from gameengine.games.high_frontier.maps.query import MAPS
from gameengine.games.high_frontier.maps.report import pictures

__all__ = ["MAPS", "pictures"]
