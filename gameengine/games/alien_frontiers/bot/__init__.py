"""The bot: it searches the ways to play its turn, and writes the best as one message."""

from gameengine.games.alien_frontiers.bot.search import message

__all__ = ["message"]
