"""What Colonization adds to flight."""

from gameengine.games.high_frontier.expansion import Expansion

ADVANCED_FLIGHT = Expansion("advanced flight")
