"""What the Combat module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

COMBAT = Expansion("combat")
