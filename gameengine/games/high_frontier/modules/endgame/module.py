"""What the Endgame module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

ENDGAME = Expansion("endgame")
