"""The hostile recruit operation (N5, ref I5)."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import CARD, face_of, pick
from gameengine.games.high_frontier.colonization import politics
from gameengine.games.high_frontier.colonization.loyalty import colonists_of, is_robot, loyal_to
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.operation import FINANCE, Operation
from gameengine.games.high_frontier.points import CHECK_ENTERING_PLAY
from gameengine.games.high_frontier.stacks import (
    cargo_of,
    check_room,
    depot,
    load,
    place_name,
    stacks_at,
    the_stack,
    unload,
)
from gameengine.games.high_frontier.state import Stack


def rivals_colonists(context: Context, seat: int) -> dict[str, Stack]:
    return {
        face: cargo_of(context, rival)[face]
        for rival in range(context.progress.players)
        if rival != seat
        for face in colonists_of(context, rival)
    }


@order("poach {card}", "hostile recruit {card}", example="poach Malcolm")
@dataclass(frozen=True)
class Poach(Operation):
    """A finance operation, the hostile recruit: in peacetime, a rival's colonist who is loyal to
    you joins a stack of yours in its space (N5)."""

    name = "poach"
    specialties = (FINANCE,)

    card: Annotated[str, CARD]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, rivals_colonists(view, view.me))

    def check_terms(self, view: View) -> None:
        check_poach(view, pick_colonist(view, self.card))

    def perform(self, turn: Turn) -> None:
        carry_out(turn, pick_colonist(turn.view, self.card))


def pick_colonist(view: View, typed: str) -> str:
    return pick(view, typed, [*rivals_colonists(view, view.me)], "a colonist of a rival", "N5")


def check_poach(view: View, face: str, *, loyalty: bool = True) -> None:
    stack, name = rivals_colonists(view, view.me)[face], face_of(view, face).name
    if politics.at_war(view):
        raise Refusal("Nobody can be poached in wartime.", "N5")
    if not any(mine.cargo or mine.tanks for mine in stacks_at(view, view.me, stack.space)):
        raise Refusal(f"You need a card at {place_name(view, stack.space)}, where {name} is.", "N5")
    if loyalty and not _would_come(view, face, stack.owner):
        followed = loyal_to(view, face)
        leader = "nobody at this table" if followed is None else who(followed)
        raise Refusal(f"{name} is loyal to {leader}.", "N5")
    CHECK_ENTERING_PLAY.fire(view, view.me, [face])


def carry_out(turn: Turn, face: str) -> None:
    source = rivals_colonists(turn, turn.seat)[face]
    target, name = _berth(turn.view, source.space, face), face_of(turn, face).name
    (cargo,) = unload(turn, source, [face])
    cargo.feats = []
    load(turn, target, [cargo])
    text = (
        f"{who(turn.seat)} poaches {name} from {who(source.owner)}, into {the_stack(turn, target)}."
    )
    turn.emit("poached", text, to=EVERYONE, seat=turn.seat, card=face, victim=source.owner)
    turn.setback(source.owner, f"{name} was poached")


def _would_come(view: View, face: str, employer: int) -> bool:
    is_its_policy = politics.polity(view).in_power == politics.colour_of(view, view.me)
    is_pressed = is_its_policy and politics.binds(view, employer, politics.PRESS_GANGS)
    is_restless = view.public.colonization.emancipator == employer and not is_robot(view, face)
    return loyal_to(view, face) == view.me or is_pressed or is_restless


def _berth(view: View, space: str, face: str) -> Stack:
    for stack in stacks_at(view, view.me, space):
        with suppress(Refusal):
            check_room(view, stack, [face])
            return stack
    return depot(view, view.me, space)
