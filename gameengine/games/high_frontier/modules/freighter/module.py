"""What the Freighter module adds to the game."""

from gameengine.games.high_frontier import state
from gameengine.games.high_frontier.expansion import Expansion, StackKind
from gameengine.games.high_frontier.modules.freighter import (  # noqa: F401 - they plug themselves in
    building,
    losses,
    movement,
    report,
)
from gameengine.games.high_frontier.modules.freighter.cubes import CUBE, SMALL_CUBES
from gameengine.games.high_frontier.modules.freighter.digital_swap import DigitalSwap
from gameengine.games.high_frontier.modules.freighter.docking import Mobilize
from gameengine.games.high_frontier.modules.freighter.invariants import check_invariants
from gameengine.games.high_frontier.modules.freighter.mobile import BuildMobileFactory, SwapCubes
from gameengine.games.high_frontier.modules.freighter.towing import Release, Tow
from gameengine.games.high_frontier.operations.production import can_produce, stack_for_product
from gameengine.games.high_frontier.stacks import check_room

FREIGHTER = Expansion(
    state.FREIGHTER,
    orders=(DigitalSwap, BuildMobileFactory, Tow, Release, SwapCubes, Mobilize),
    steps={
        can_produce: building.can_produce,
        stack_for_product: building.stack_for_product,
        check_room: building.check_load,
    },
    decks=(state.FREIGHTER,),
    stacks=(
        StackKind(state.FREIGHTER, "freighter", moves=True, dedicated=True),
        StackKind(
            CUBE, "mobile factory", SMALL_CUBES, moves=True, takes_cargo=False, standing=True
        ),
    ),
    invariants=(check_invariants,),
    sections=(report.section,),
)
