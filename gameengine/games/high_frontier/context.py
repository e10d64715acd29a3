"""The core's `View` and `Turn` with this game's types."""

from typing import TYPE_CHECKING, TypeAlias

from gameengine.core import state as core_state
from gameengine.core import turn as core_turn
from gameengine.games.high_frontier.state import Hidden, Private, Public

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

State: TypeAlias = core_state.State[Public, Private, Hidden]
View: TypeAlias = core_state.View["HighFrontier", Public, Private]
Turn: TypeAlias = core_turn.Turn["HighFrontier", Public, Private, Hidden]
# For what reads only the rules, the public state and the progress.
Context: TypeAlias = View | Turn
