"""What the state holds for the Bernal module."""

from gameengine.games.high_frontier.stored import Stored


class BernalState(Stored):
    pass
