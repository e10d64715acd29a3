"""What the state holds for the Freighter module."""

from gameengine.games.high_frontier.stored import Stored


class FreighterState(Stored):
    pass
