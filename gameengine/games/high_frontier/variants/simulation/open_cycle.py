"""Open cycle generators (X2): a step of fuel gives a therm of cooling, and 1 thrust in a move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import CARD, face_of, names_of, pick
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.support.points import VENTS
from gameengine.games.high_frontier.report.card_text import MORE_FIGURES
from gameengine.games.high_frontier.stacks import adjust_dry_mass, cargo_of, fuel_steps, the_stack
from gameengine.games.high_frontier.state import DIRT, Stack

_NAME = "open-cycle"


@VENTS.on(_NAME)
def open_the_cycles(context: Context, seat: int, faces: frozenset[str]) -> frozenset[str]:
    return faces | {face.id for face in context.rules.components.faces.values() if face.open_cycle}


@MORE_FIGURES.on(_NAME, rank=11)
def show_the_cycle(context: Context, seat: int, figures: list[str], face: Face) -> list[str]:
    return figures + ["open cycle"] * face.open_cycle


@order("vent {card}", example="vent MHD Open-Cycle")
@dataclass(frozen=True)
class Vent(Order):
    """Spends a step of water or isotope on an open cycle generator (X2). That cools one therm for
    the next card that it supports in this turn. A move vents by itself, where that pays."""

    listed = 1

    card: Annotated[str, CARD]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(face) for face in cargo_of(view, view.me) if face_of(view, face).open_cycle)

    def check(self, view: View) -> None:
        self._generator(view)

    def apply(self, turn: Turn) -> None:
        face, stack = self._generator(turn.view)
        stack.wet = turn.rules.strip.burn(stack.wet, 1)
        adjust_dry_mass(turn, stack)
        turn.public.support.vented.append(face)
        text = f"{who(turn.seat)} vents a step of fuel through {names_of(turn, [face])}."
        turn.emit("vented", text, to=EVERYONE, seat=turn.seat, card=face)

    def _generator(self, view: View) -> tuple[str, Stack]:
        held = cargo_of(view, view.me)
        face = pick(view, self.card, [*held], "in your stacks", "X2")
        name, stack = face_of(view, face).name, held[face]
        if not face_of(view, face).open_cycle:
            raise Refusal(f"{name} has no open cycle.", "X2")
        if face in view.public.support.vented:
            raise Refusal(f"{name} has been vented, and its therm is still unused.", "X2")
        if stack.grade == DIRT or not fuel_steps(view, stack):
            reason = f"That takes water or isotope fuel, and {the_stack(view, stack)} has none."
            raise Refusal(reason, "X2")
        return face, stack


OPEN_CYCLE = Expansion(_NAME, orders=(Vent,))
