"""What the Freighter module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

FREIGHTER = Expansion("freighter")
