"""What the Bernal module adds to the game."""

from gameengine.games.high_frontier import decommissioning, water
from gameengine.games.high_frontier.colonization.promotion import check_promotion
from gameengine.games.high_frontier.expansion import Expansion, StackKind
from gameengine.games.high_frontier.modules.bernal import (  # noqa: F401 - they plug themselves in
    commerce,
    habitat,
    movement,
    promotion,
    protection,
    report,
    stations,
)
from gameengine.games.high_frontier.modules.bernal.boosting import BoostErsatz, BoostHigh
from gameengine.games.high_frontier.operations.boost import Boost

BERNAL = Expansion(
    stations.BERNAL,
    orders=(BoostHigh, BoostErsatz),
    drops=(Boost,),
    steps={
        water.home_orbit: stations.home_orbit,
        decommissioning.destroy: habitat.destroy,
        check_promotion: promotion.check_promotion,
    },
    starting_cards=(stations.BERNAL,),
    stacks=(
        StackKind(
            stations.BERNAL,
            "Bernal",
            has_tanks=True,
            moves=True,
            standing=True,
            dedicated=True,
            lendable=True,
        ),
        StackKind(stations.ERSATZ, "Ersatz-Bernal", standing=True),
    ),
    invariants=(habitat.check_invariants,),
    sections=(report.section,),
)
