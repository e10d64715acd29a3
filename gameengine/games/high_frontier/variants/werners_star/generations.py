"""Self-promotion and parenthood."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier import stacks
from gameengine.games.high_frontier.cards import CARD, as_typed, face_of, pick
from gameengine.games.high_frontier.colonization.points import OPERATORS, Operator
from gameengine.games.high_frontier.colonization.promotion import flip, is_promotable
from gameengine.games.high_frontier.components.model import COLONIST, CREW
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit, room_for_colonists
from gameengine.games.high_frontier.operations.operation import SCIENCE, Operation
from gameengine.games.high_frontier.stacks import cargo_of, check_room, load
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.variants.piles import cards_in, pull_out
from gameengine.games.high_frontier.variants.werners_star.ageing import (
    WERNERS_STAR,
    age_of,
    called,
    humans,
    is_infant,
    werner,
)

# The purposes of the dice.
MATURITY, BIRTH, CHILD = "maturity", "birth", "child"
_SIDES = 6


@dataclass(frozen=True)
class OwnOperation(Operation):
    """One that a human performs for themselves, whatever their specialty."""

    specialties = (SCIENCE,)
    listed = 2

    card: Annotated[str, CARD] = CREW

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, as_typed(view, humans(view)))

    def human(self, view: View) -> str:
        face = pick(view, self.card, humans(view), "among your humans in space", "V1")
        if is_infant(view, face):
            raise Refusal(f"{called(view, face)} is a child, with no age disk yet.", "V1")
        return face


@order("mature {card}", "self promote {card}", example="mature Malcolm")
@dataclass(frozen=True)
class Mature(OwnOperation):
    """Self-promotion: a human colonist's own operation, anywhere and for 1 WT (V1). On a roll under
    their age they turn to their purple side."""

    name = "promote"

    def check_terms(self, view: View) -> None:
        face = self.human(view)
        if face_of(view, face).deck != COLONIST or not is_promotable(view, face):
            raise Refusal(f"{called(view, face)} has no purple side to turn to.", "V1")
        if age_of(view, face) <= 1:
            raise Refusal("With one age disk, no roll could succeed.", "V1")
        purple = face_of(view, face).reverse
        check_room(view, cargo_of(view, view.me)[face], [purple], leaving=[face])

    def odds(self, view: View) -> str:
        return f"It succeeds {min(age_of(view, self.human(view)) - 1, _SIDES)} times in {_SIDES}."

    def perform(self, turn: Turn) -> None:
        face, roll = self.human(turn.view), turn.dice.roll(MATURITY)
        age, name, stack = age_of(turn, face), called(turn, face), cargo_of(turn, turn.seat)[face]
        purple = flip(turn, stack, face) if roll < age else ""
        deed = f"matures into {called(turn, purple)}" if purple else "does not mature"
        text = f"{name} {deed} (rolled {roll}, needed under {age})."
        turn.emit("matured", text, to=EVERYONE, card=purple or face, roll=roll)
        if not purple:
            turn.setback(turn.seat, f"{name} did not mature")


@order("parent [[with] {card}]", example="parent with Malcolm")
@dataclass(frozen=True)
class Parent(OwnOperation):
    """The own operation of Werner or a human colonist, in your Bernal (V1). On a roll over their
    age, a random human from the colonist deck is born there. You need room for one more colonist.
    The child stays in the Bernal, and does no work, until its first age disk."""

    name = "parent"

    def check_terms(self, view: View) -> None:
        face, bernal = self.human(view), view.public.players[view.me].stacks[BERNAL]
        if face not in bernal.faces:
            raise Refusal(
                f"A parent must be in your Bernal, and {called(view, face)} is not.", "V1"
            )
        if not room_for_colonists(view, view.me):
            limit = colonist_limit(view, view.me)
            raise Refusal(f"Your dirtsides support no more human colonists than {limit}.", "V1")
        if age_of(view, face) >= _SIDES:
            raise Refusal(f"{called(view, face)} is too old for any roll to succeed.", "V1")
        if not (children := _unborn(view)):
            raise Refusal("The colonist deck holds no human.", "V1")
        check_room(view, bernal, [max(children, key=lambda child: face_of(view, child).mass)])

    def odds(self, view: View) -> str:
        return f"It succeeds {_SIDES - age_of(view, self.human(view))} times in {_SIDES}."

    def perform(self, turn: Turn) -> None:
        face, roll, children = self.human(turn.view), turn.dice.roll(BIRTH), _unborn(turn)
        age = age_of(turn, face)
        child = children[turn.dice.roll(CHILD, len(children)) - 1] if roll > age else ""
        deed = f"has a child, {called(turn, child)}" if child else "has no child"
        text = f"{called(turn, face)} {deed} (rolled {roll}, needed over {age})."
        turn.emit(BIRTH, text, to=EVERYONE, card=child, roll=roll)
        if not child:
            turn.setback(turn.seat, "no child was born")
            return
        pull_out(turn, child)
        turn.public.variant.ages[face_of(turn, child).card] = 0
        if face == werner(turn):
            turn.public.variant.sons.append(face_of(turn, child).card)
        load(turn, turn.public.players[turn.seat].stacks[BERNAL], [Cargo(child)])


def _unborn(context: Context) -> list[str]:
    return [face for face in cards_in(context, COLONIST) if face_of(context, face).human]


@OPERATORS.on(WERNERS_STAR, rank=7)
def choose_who_works(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    if isinstance(operation, OwnOperation):
        face = operation.human(view)
        return [Operator(face_of(view, face).card, SCIENCE, cargo_of(view, seat)[face].space)]
    infants = {face_of(view, face).card for face in humans(view) if is_infant(view, face)}
    return [operator for operator in able if operator.card not in infants]


def check_loose(context: Context, stack: Stack, faces: Iterable[str]) -> None:
    faces = list(faces)
    stacks.check_loose.beneath(WERNERS_STAR, context)(context, stack, faces)
    for face in faces:
        if is_infant(context, face):
            reason = f"{called(context, face)} stays in the Bernal until its first age disk."
            raise Refusal(reason, "V1")
