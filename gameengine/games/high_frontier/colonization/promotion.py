"""Promotion (N2, ref I13)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Flag
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import CARD, face_of, pick
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.operation import SCIENCE, Operation
from gameengine.games.high_frontier.sites import check_felony, may_use_factory
from gameengine.games.high_frontier.stacks import adjust_dry_mass, cargo_of, check_room, place_name
from gameengine.games.high_frontier.state import Stack

PURPLE = "purple"


def is_promotable(context: Context, face: str) -> bool:
    return face_of(context, face_of(context, face).reverse).side == PURPLE


def flip(turn: Turn, stack: Stack, face: str) -> str:
    """Turns a card over where it lies, and gives the face that is now up."""
    other = face_of(turn, face).reverse
    next(cargo for cargo in stack.cargo if cargo.face == face).face = other
    log = turn.public.players[stack.owner].log
    log.moved = [other if moved == face else moved for moved in log.moved]
    adjust_dry_mass(turn, stack)
    return other


@order("promote [the] {card} [{hijack}]", example="promote Hall Effect")
@dataclass(frozen=True)
class Promote(Operation):
    """A science operation: turns a card at a lab to its purple side (N2). A lab is a factory on a
    TNO science site, or a promoted Bernal beside a factory on any science site. `by hijack` uses a
    rival's lab without leave, which is a felony."""

    name = "promote"
    specialties = (SCIENCE,)

    card: Annotated[str, CARD]
    hijack: Annotated[bool, Flag("by hijack", "hijack", "by hijacking")] = False

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        for face, stack in cargo_of(view, view.me).items():
            if is_promotable(view, face):
                yield cls(face)
                if _foreign_lab(view, stack.space):
                    yield cls(face, hijack=True)

    def check_terms(self, view: View) -> None:
        stack, face = self._card(view)
        if not is_promotable(view, face):
            card = face_of(view, face)
            lacks = "is promoted already" if card.side == PURPLE else "has no purple side"
            raise Refusal(f"{card.name} {lacks}.", "N2")
        if self.hijack and _foreign_lab(view, stack.space):
            check_felony(view, stack.space, "hijack a lab")
        check_promotion(view, stack, face, self.hijack)
        check_room(view, stack, [face_of(view, face).reverse], leaving=[face])

    def perform(self, turn: Turn) -> None:
        stack, face = self._card(turn.view)
        purple = flip(turn, stack, face)
        text = (
            f"{who(turn.seat)} promotes {face_of(turn, face).name} to "
            f"{face_of(turn, purple).name} at {place_name(turn, stack.space)}."
        )
        turn.emit("promoted", text, to=EVERYONE, seat=turn.seat, card=purple)

    def _card(self, view: View) -> tuple[Stack, str]:
        held = cargo_of(view, view.me)
        face = pick(view, self.card, [*held], "in your stacks", "N2")
        return held[face], face


@Step
def check_promotion(view: View, stack: Stack, face: str, hijack: bool) -> None:
    """Refuses a card that cannot be promoted where it is."""
    labs, foreign = labs_of(view, view.me), _foreign_lab(view, stack.space)
    if stack.space in labs or (foreign and hijack) or _is_lent(view, stack.space):
        return
    own = join_with([place_name(view, lab) for lab in labs])
    hint = f"Your labs: {own}." if labs else "A factory on a TNO science site is one."
    hint += " The lab there needs its owner's leave." * foreign
    raise Refusal(
        f"{face_of(view, face).name} is at {place_name(view, stack.space)}, where you have no lab. "
        + hint,
        "N2",
    )


def _is_lent(view: View, space: str) -> bool:
    claim = view.public.claims.get(space)
    return bool(
        claim and may_use_factory(view, view.me, space) and space in labs_of(view, claim.owner)
    )


def _foreign_lab(view: View, space: str) -> bool:
    owners = [seat for seat in range(view.progress.players) if space in labs_of(view, seat)]
    return bool(owners) and view.me not in owners and not _is_lent(view, space)
