"""Where cards, factions and modules plug into flight."""

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Modifier, Trigger
from gameengine.games.high_frontier.flight.craft import Craft, Engine
from gameengine.games.high_frontier.state import Stack

# The ways to drive a stack: `(view, seat, engines, stack)`.
ENGINES: Modifier[tuple[Engine, ...]] = Modifier("engines")
# All else that the planner knows of a stack: `(view, seat, craft, stack)`.
CRAFT: Modifier[Craft] = Modifier("craft")
# Why a stack cannot move at all, or None: `(view, seat, refusal, stack)`.
GROUNDED: Modifier[Refusal | None] = Modifier("grounded")
# The stacks that move with one: `(view, seat, stacks, stack)`.
TOWED: Modifier[list[Stack]] = Modifier("towed")
# What beamed power adds to a pushable thruster: `(view, seat, bonus, craft)`. Beams never add up.
BEAMED_POWER: Modifier[int] = Modifier("beamed power")
# What one hazard costs to avoid, in WT: `(view, seat, price)`.
HAZARD_PRICE: Modifier[int] = Modifier("hazard price")
# For each seat, when somebody pays to pass hazards: `(turn, seat, payer, hazards)`.
HAZARD_PAID = Trigger("hazard paid")
# Craft that are fixed to a site, and become stacks only to fly: `(view, seat, stacks)`.
PARKED: Modifier[list[Stack]] = Modifier("parked")
# A stack would leave its space without a move: `(view, seat, stack)`. Handlers raise `Refusal`.
CHECK_DETACHING = Trigger("check detaching")
# It is about to do so, or a parked craft is about to move: `(turn, seat, stack)`.
DETACHES = Trigger("detaches")
# A craft sets out: `(turn, seat, craft, space)`.
DEPARTS = Trigger("departs")
# A craft is about to leave a space: `(turn, seat, craft, space)`. A handler may push a frame. The
# move goes on by itself when that is gone.
LEAVES = Trigger("leaves")
# A craft has entered a space, in mid-move or not: `(turn, seat, craft, space)`.
ENTERED = Trigger("entered")
# A move has ended at a site: `(turn, seat, craft, site)`.
LANDED = Trigger("landed")
# A craft has completed its move, before its dry mass is adjusted: `(turn, seat, stack, leg)`.
FLEW = Trigger("flew")
# A move has ended anywhere: `(turn, seat, craft, space)`.
ARRIVED = Trigger("arrived")
# A die is rolled for a craft at a hazard: `(turn, seat, craft)`.
ROLLED = Trigger("rolled")
# The roll has failed, and the stack is about to be decommissioned: `(turn, seat, craft)`.
CRASHED = Trigger("crashed")
# A stack has left the map, for whatever cause: `(turn, seat, stack id)`.
WITHDRAWN = Trigger("withdrawn")
