"""What the state holds for the Colonist module."""

from gameengine.games.high_frontier.stored import Stored


class ColonistState(Stored):
    pass
