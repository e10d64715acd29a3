"""A card's figures in a few words."""

from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.components.model import BLACK, Face
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.state import DIRT


def figures(context: Context, face: Face) -> str:
    parts = [f"mass {mass_of(context, face.id)}"]
    if face.thrust is not None:
        grade = " of dirt or water" * (face.fuel_type == DIRT)
        parts.append(f"thrust {face.thrust}, fuel {face.fuel}{grade} a burn")
    if face.afterburn:
        parts.append(f"afterburn {face.afterburn}")
    if face.isru is not None:
        parts.append(f"ISRU {face.isru} {'/'.join(face.platforms)}".strip())
    icons = {"sail": face.sail, "solar": face.solar, "pushable": face.push, "scoop": face.scoop}
    return ", ".join(parts + [icon for icon, has in icons.items() if has])


def card_line(context: Context, face_id: str) -> str:
    """As in "Hall Effect (thruster, letter C: mass 2, thrust 3, fuel 2 a burn, pushable)"."""
    face = face_of(context, face_id)
    kind = f"{'black ' * (face.side == BLACK)}{face.deck}"
    letter = f", letter {face.spectral}" * bool(face.spectral)
    return f"{face.name} ({kind}{letter}: {figures(context, face)})"
