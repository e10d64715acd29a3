"""What the Bernal module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

BERNAL = Expansion("bernal")
