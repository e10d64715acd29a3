"""What the GW Thruster module adds to the game."""

from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components import model
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.gw_thruster.isotopes import thruster_in_play
from gameengine.games.high_frontier.points import CHECK_ENTERING_PLAY


@CHECK_ENTERING_PLAY.on(model.GW_THRUSTER)
def _allow_only_one(view: View, seat: int, faces: list[str]) -> None:
    coming = [face for face in faces if face_of(view, face).deck == model.GW_THRUSTER]
    if coming and (thruster := thruster_in_play(view, seat)):
        raise Refusal(
            f"Nobody may have two gigawatt thrusters in play, and {thruster.name} is one.", "S1"
        )


def _section(view: View) -> str:
    letter = view.seat is not None and view.public.players[view.me].isotope
    return f"Your isotope fuel is of type {letter}." if letter else ""


GW_THRUSTER = Expansion(model.GW_THRUSTER, decks=(model.GW_THRUSTER,), sections=(_section,))
