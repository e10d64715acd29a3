"""What the state holds for the Combat module."""

from gameengine.games.high_frontier.stored import Stored


class CombatState(Stored):
    pass
