"""What the state holds for the Support module."""

from gameengine.games.high_frontier.stored import Stored


class SupportState(Stored):
    pass
