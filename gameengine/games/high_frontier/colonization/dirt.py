"""Where the reference differs from the basic game on dirt as fuel (ref G4, I8.2.2)."""

from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.actions.selection import Lot
from gameengine.games.high_frontier.cards import working_faces
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.state import DIRT


def needs_water_to_dig(view: View) -> bool:
    return False


def check_grinder(view: View, lot: Lot) -> None:
    staying = (face for face in working_faces(view, lot.stack) if face.id not in lot.faces)
    if not any(face.fuel_type == DIRT for face in staying):
        raise Refusal("That needs a working dirt thruster, which stays aboard.", "ref G4")
