"""Turning a heavy radiator light by choice (O4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import CARD, face_of, names_of, pick
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission
from gameengine.games.high_frontier.stacks import adjust_dry_mass, cargo_of, stacks_of


@order("lighten {card}", example="lighten Bubble Membrane")
@dataclass(frozen=True)
class Lighten(Order):
    """Turns a heavy radiator to its light end, for good (O4). A radiator enters play light, unless
    you call it heavy, as in `boost heavy bubble membrane`."""

    listed = 1

    card: Annotated[str, CARD]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(face) for face in cargo_of(view, view.me) if face_of(view, face).lighter)

    def check(self, view: View) -> None:
        self._face(view)

    def apply(self, turn: Turn) -> None:
        face = face_of(turn, self._face(turn.view))
        decommission(turn, cargo_of(turn, turn.seat)[face.id], [face.id])
        for stack in stacks_of(turn, turn.seat):
            adjust_dry_mass(turn, stack)
        text = f"{who(turn.seat)} turns {names_of(turn, [face.lighter])} to its light end."
        turn.emit("lightened", text, to=EVERYONE, seat=turn.seat, card=face.lighter)

    def _face(self, view: View) -> str:
        face = pick(view, self.card, [*cargo_of(view, view.me)], "in your stacks", "O4")
        if not face_of(view, face).lighter:
            raise Refusal(f"{names_of(view, [face])} is no heavy radiator.", "O4")
        return face
