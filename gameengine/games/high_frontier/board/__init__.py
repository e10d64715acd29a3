"""The map of the solar system: its model, its packs and its commands."""

from gameengine.games.high_frontier.board.loading import BOARD, load_board

__all__ = ["BOARD", "load_board"]
