"""Where cards and other modules plug into combat."""

from gameengine.core.rulepoints import Modifier, Trigger

COMBAT = "combat"
MISSILE = "missile"

# Handlers are `(view, seat, value, ...)`, with what each comment names after the value.

# The dice of a card's raygun, or 0 if it has none: the face.
RAYGUN_DICE: Modifier[int] = Modifier("raygun dice")
# What a card adds to its attack rolls: the face.
ATTACK_BONUS: Modifier[int] = Modifier("attack bonus")
# A card's rad-hardness in combat, before entrenchment: the stack and the face.
ARMOUR: Modifier[int] = Modifier("armour")
# Whether missiles cannot harm a stack: the stack.
MISSILE_PROOF: Modifier[bool] = Modifier("missile-proof")
# Whether a stack can fight and be fought without War: the stack.
ALWAYS_AT_WAR: Modifier[bool] = Modifier("always at war")
# Whether the seat's other pieces stay out of a battle that such a stack allows.
FIGHTS_ALONE: Modifier[bool] = Modifier("fights alone")

# A card attacks: `(turn, seat, face)`.
FIRES = Trigger("fires")
