"""What the Support module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

SUPPORT = Expansion("support")
