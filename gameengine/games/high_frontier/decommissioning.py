"""Taking cards out of play, by choice or by loss. Nothing here emits."""

from collections.abc import Sequence

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.cards import face_of, owner_of
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.points import GIVES_UP, IS_LOSING, SCRAPS
from gameengine.games.high_frontier.stacks import take, withdraw
from gameengine.games.high_frontier.state import (
    Cargo,
    Stack,
)


@Step
def retire(turn: Turn, stack: Stack, cargo: Cargo, by_choice: bool = True) -> None:
    """Where a decommissioned card goes. It is a new card when it comes back into play (M2)."""
    turn.public.players[owner_of(turn, stack, cargo.face)].hand.append(
        face_of(turn, cargo.face).front
    )
    log = turn.public.players[stack.owner].log
    log.moved = [moved for moved in log.moved if moved != cargo.face]


def give_up(turn: Turn, stack: Stack, faces: Sequence[str]) -> None:
    """Decommissions cards as a free action, without D2."""
    GIVES_UP.fire(turn, stack.owner, stack, faces)
    for cargo in stack.cargo:
        if cargo.face in faces:
            SCRAPS.fire(turn, stack.owner, stack, cargo)
    scrap_whole(turn, stack, faces, by_choice=True)


def decommission(turn: Turn, stack: Stack, faces: Sequence[str], by_choice: bool = False) -> None:
    """Without D2, which waits for the end of a move. A heavy radiator only turns light (O4)."""
    heavy = [c for c in stack.cargo if c.face in faces and face_of(turn, c.face).lighter]
    scrap_whole(turn, stack, [face for face in faces if not face_of(turn, face).lighter], by_choice)
    for cargo in heavy:
        lighten(turn, stack, cargo)


def lighten(turn: Turn, stack: Stack, cargo: Cargo) -> None:
    """Turns a heavy radiator's light end up, without D2."""
    heavy, cargo.face = cargo.face, face_of(turn, cargo.face).lighter
    log = turn.public.players[stack.owner].log
    log.moved = [cargo.face if moved == heavy else moved for moved in log.moved]


def scrap_whole(turn: Turn, stack: Stack, faces: Sequence[str], by_choice: bool = False) -> None:
    """The cards stay until all are dealt with, as one's ability may bear on the others."""
    if not by_choice:
        IS_LOSING.fire(turn, stack.owner, stack, faces)
    for cargo in stack.cargo:
        if cargo.face in faces:
            retire(turn, stack, cargo, by_choice)
    take(turn, stack, faces)


@Step
def destroy(turn: Turn, stack: Stack) -> None:
    stack.tanks = {}
    scrap_whole(turn, stack, stack.faces)
    if not stack.cargo:
        withdraw(turn, stack)
