"""The bot. It keeps nothing between messages, so it can take over any seat at any moment."""

from gameengine.games.high_frontier.bot import advanced
from gameengine.games.high_frontier.bot.message import write_message

__all__ = ["advanced", "write_message"]
