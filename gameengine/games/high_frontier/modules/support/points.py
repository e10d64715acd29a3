"""Where cards and other modules plug into support chains."""

from gameengine.core.rulepoints import Modifier

SUPPORT = "support"

# Handlers are `(view, seat, value, stack, ...)`.

# The types of support that a card gives: the face.
SUPPLIES: Modifier[tuple[str, ...]] = Modifier("supplies")
# The zones in which solar supports fail: the face that they would support.
DARK_ZONES: Modifier[frozenset[str]] = Modifier("dark zones")
# The faces whose chains must be kept cool all the time (ref K5.4.1).
ALWAYS_IN_USE: Modifier[tuple[str, ...]] = Modifier("always in use")
# The supports that can be cooled by a step of fuel, which also adds 1 thrust. It gets no stack.
VENTS: Modifier[frozenset[str]] = Modifier("vents")
