"""A card's figures in a few words."""

from gameengine.core.rulepoints import Modifier, Step
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.components.model import BLACK, Face
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.state import DIRT, ISOTOPE

_GRADES = {DIRT: " of dirt or water", ISOTOPE: " of isotope"}
# What a module shows of a card, the same for all seats: `(view, seat, figures, face)`.
MORE_FIGURES: Modifier[list[str]] = Modifier("more figures")


def figures(context: Context, face: Face) -> str:
    parts = [f"mass {mass_of(context, face.id)}"]
    if face.thrust is not None:
        grade = _GRADES.get(face.fuel_type, "")
        parts.append(f"thrust {face.thrust}, fuel {face.fuel}{grade} a burn")
    if face.afterburn:
        gain = f" for +{face.afterburn_gain}" * (face.afterburn_gain != 1)
        parts.append(f"afterburn {face.afterburn}{gain}")
    if face.isru is not None:
        parts.append(f"ISRU {face.isru} {'/'.join(face.platforms)}".strip())
    icons = {"sail": face.sail, "solar": face.solar, "pushable": face.push, "scoop": face.scoop}
    parts += [icon for icon, has in icons.items() if has]
    return ", ".join(MORE_FIGURES.value(context, 0, parts, face))


@Step
def shows_ability(context: Context, face: Face) -> bool:
    """Only black cards have one that matters in the basic game."""
    return face.side == BLACK


def card_line(context: Context, face_id: str) -> str:
    """As in "Hall Effect (thruster, letter C: mass 2, thrust 3, fuel 2 a burn, pushable)"."""
    face = face_of(context, face_id)
    kind = f"{face.side} {face.deck}" if face.side in (BLACK, "purple") else face.deck
    letter = f", letter {face.spectral}" * bool(face.spectral)
    return f"{face.name} ({kind}{letter}: {figures(context, face)})"


def card_on_offer(context: Context, face_id: str) -> str:
    """As a sentence, with the ability that a bidder would pay for."""
    face = face_of(context, face_id)
    return f"{card_line(context, face_id)}. {face.ability * shows_ability(context, face)}".strip()
