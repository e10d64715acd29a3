"""High Frontier, third edition."""

from gameengine.games.high_frontier.game import GAME

__all__ = ["GAME"]
