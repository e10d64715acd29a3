"""What the state holds for the Endgame module."""

from gameengine.games.high_frontier.stored import Stored


class EndgameState(Stored):
    pass
