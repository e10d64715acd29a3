"""The orange sides of the glory cards (ref M1)."""

from collections.abc import Sequence

import msgspec

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.achievements import award, unclaimed
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, is_human, owner_of
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.points import LEAVES_A_REFINERY
from gameengine.games.high_frontier.components.model import REFINERY, Achievement
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.industry import Recipe, may_build_with
from gameengine.games.high_frontier.points import AFTER_ORDER, GIVES_UP, INDUSTRIALIZES
from gameengine.games.high_frontier.sites import claims_of, science_of, site_of
from gameengine.games.high_frontier.stacks import loose_faces, stacks_of
from gameengine.games.high_frontier.state import Cargo, Stack

ORANGE_SIDES = "orange sides"
FIND_LIFE, FIND_AN_OCEAN, STAND_ON_A_TNO = "find life", "find an ocean", "land on tno claim"


def open_glory(context: Context, goal: str) -> list[Achievement]:
    return [card for card in unclaimed(context) if card.goal == goal]


def glory_due(context: Context, cargo: Cargo, space: str) -> list[Achievement]:
    """A find can be reported in a lab of one's own, as well as in LEO."""
    return [
        card
        for feat in cargo.feats
        if space == LEO or (feat != STAND_ON_A_TNO and _is_in_its_lab(context, cargo, space))
        for card in open_glory(context, feat)
    ]


def _is_in_its_lab(context: Context, cargo: Cargo, space: str) -> bool:
    return any(
        cargo in stack.cargo and space in labs_of(context, seat)
        for seat in range(context.progress.players)
        for stack in stacks_of(context, seat)
    )


def travellers(context: Context, seat: int) -> list[tuple[Stack, Cargo]]:
    """A seat's own human cards that could come home."""
    return [
        (stack, cargo)
        for stack in stacks_of(context, seat)
        for cargo in stack.cargo
        if is_human(context, cargo.face)
        and owner_of(context, stack, cargo.face) == seat
        and cargo.face in loose_faces(context, stack)
    ]


@AFTER_ORDER.on(ORANGE_SIDES)
def notice_glory(turn: Turn, seat: int) -> None:
    claims = claims_of(turn, seat)
    far = [site for site in claims if science_of(turn, site) == "tno"]
    for stack, cargo in travellers(turn, seat) if far else ():
        if stack.space in far and STAND_ON_A_TNO not in cargo.feats:
            cargo.feats.append(STAND_ON_A_TNO)
    zones = {site_of(turn, site).zone for site in claims if turn.public.claims[site].colony}
    for card in open_glory(turn, "colonize zones") if zones else ():
        if len(zones) >= card.count:
            award(turn, seat, card)


@Step
def could_refine(view: View, stack: Stack, refinery: str) -> bool:
    """Whether the stack holds all that the refinery would need for a factory."""
    return may_build_with(view, stack, refinery)


@GIVES_UP.on(ORANGE_SIDES)
def notice_a_scrapped_refinery(turn: Turn, seat: int, stack: Stack, faces: Sequence[str]) -> None:
    """Its supports must go with it, so it is tried in a stack of the scrapped cards alone."""
    scrapped = msgspec.structs.replace(stack, cargo=[c for c in stack.cargo if c.face in faces])
    refineries = [face for face in faces if face_of(turn, face).deck == REFINERY]
    if any(could_refine(turn.view, scrapped, face) for face in refineries):
        _leave_a_refinery(turn, seat, stack.space)


@INDUSTRIALIZES.on(ORANGE_SIDES)
def notice_a_factory(turn: Turn, seat: int, site: str, recipe: Recipe) -> None:
    if not recipe.keeps_refinery:
        _leave_a_refinery(turn, seat, site)


def _leave_a_refinery(turn: Turn, seat: int, space: str) -> None:
    LEAVES_A_REFINERY.fire(turn, seat, space)
    name, left = turn.rules.board[space].name, turn.public.colonization.refineries_left
    for card in open_glory(turn, "leave refineries"):
        if name in card.target:
            left[seat] = sorted({*left.get(seat, []), name})
            if len(set(left[seat]) & set(card.target)) >= card.count:
                award(turn, seat, card)
