"""What the GW thruster module adds to the game."""

from gameengine.games.high_frontier.expansion import Expansion

GW_THRUSTER = Expansion("gw-thruster")
