"""Torch ships and sails (X3)."""

from dataclasses import replace

from gameengine.games.high_frontier.components.model import GW_THRUSTER
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.points import ENGINES
from gameengine.games.high_frontier.state import Stack

_NAME = "torch-ships"


@ENGINES.on(_NAME, rank=60)
def thrust_all_the_way(
    context: Context, seat: int, engines: tuple[Engine, ...], stack: Stack
) -> tuple[Engine, ...]:
    def adapted(engine: Engine) -> Engine:
        card = context.rules.components.faces.get(engine.card)
        if card and card.deck == GW_THRUSTER and engine.afterburn:
            return replace(engine, afterburn_gain=1, sprint=engine.afterburn_gain - 1)
        return replace(engine, pivots_easily=True) if card and card.sail else engine

    return tuple(map(adapted, engines))


TORCH_SHIPS = Expansion(_NAME)
