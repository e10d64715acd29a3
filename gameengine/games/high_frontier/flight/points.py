"""Where cards, factions and modules plug into flight."""

from gameengine.core.rulepoints import Modifier, Trigger

# What beamed power adds to a pushable thruster: `(view, seat, bonus, craft)`. Beams never add up.
BEAMED_POWER: Modifier[int] = Modifier("beamed power")
# What one hazard costs to avoid, in WT: `(view, seat, price)`.
HAZARD_PRICE: Modifier[int] = Modifier("hazard price")
# A craft has entered a space, in mid-move or not: `(turn, seat, craft, space)`.
ENTERED = Trigger("entered")
# A move has ended at a site: `(turn, seat, craft, site)`.
LANDED = Trigger("landed")
# A move has ended anywhere: `(turn, seat, craft, space)`.
ARRIVED = Trigger("arrived")
# A die is rolled for a craft at a hazard: `(turn, seat, craft)`.
ROLLED = Trigger("rolled")
# The roll has failed, and the stack is about to be decommissioned: `(turn, seat, craft)`.
CRASHED = Trigger("crashed")
