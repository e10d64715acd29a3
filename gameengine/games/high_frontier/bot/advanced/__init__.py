"""What the bot knows of Colonization. Each file plugs into the basic bot's rule points."""

from gameengine.games.high_frontier.bot.advanced import (
    colonists,
    futures,
    perils,
    politics,
    rigging,
)

__all__ = ["colonists", "futures", "perils", "politics", "rigging"]
