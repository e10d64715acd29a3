"""What the Colonist module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

COLONIST = Expansion("colonist")
