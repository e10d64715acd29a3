"""How a finished game can go on."""

from gameengine.core.handover import Handover
from gameengine.core.rulepoints import Modifier

# Handlers are `(view, seat, handovers)`, and run once, for seat 0.
HANDOVERS: Modifier[list[Handover]] = Modifier("handovers")
