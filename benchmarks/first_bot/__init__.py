"""The bot: it searches the ways to play its turn, and writes the best as one message."""

from benchmarks.first_bot.search import plan_turn

__all__ = ["plan_turn"]
