"""Cards, sites and charts: the `components` pack and its typed model."""

from gameengine.games.high_frontier.components.loading import (
    COMPONENTS,
    check_against_board,
    load_components,
)

__all__ = ["COMPONENTS", "check_against_board", "load_components"]
