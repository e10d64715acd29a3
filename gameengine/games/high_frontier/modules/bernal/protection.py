"""What a Bernal is safe from, and what a promoted one shelters (Q2, Q7, ref C3.4)."""

from dataclasses import replace

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.flight.radiation import IMMUNE, RAD_HARDNESS
from gameengine.games.high_frontier.colonization.points import (
    FLARE,
    IGNORES_POLICY,
    LAUNCH_PADS,
    SPARED,
)
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.flight.craft import Craft
from gameengine.games.high_frontier.flight.fleet import towed_by
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.flight.points import CRAFT
from gameengine.games.high_frontier.modules.bernal.promotion import is_supported
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    POLITICAL_BERNAL,
    bernal_of,
    is_promoted,
    privileged_at,
    promoted_stations,
    stations_of,
)
from gameengine.games.high_frontier.modules.support.working import radiators_in_use
from gameengine.games.high_frontier.state import Stack


@RAD_HARDNESS.on(BERNAL)
def shield_what_it_carries(
    context: Context, seat: int, hardness: int, stack: Stack, face: str
) -> int:
    bernal = bernal_of(context, seat)
    if bernal is None or not is_promoted(context, bernal):
        return hardness
    is_carried = stack.id in (BERNAL, *(cube.id for cube in towed_by(context, bernal)))
    # In mid-move a Bernal can be past its supports, and not yet be turned over.
    is_safe = is_carried and is_supported(context, bernal) and _is_inside(context, stack, face)
    return IMMUNE if is_safe else hardness


@SPARED.on(BERNAL)
def shelter_from_flares(
    context: Context, seat: int, spared: bool, event: str, stack: Stack | None, face: str
) -> bool:
    if event != FLARE or stack is None:
        return spared
    return spared or (stack.space in _shelters(context, seat) and _is_inside(context, stack, face))


@CRAFT.on(BERNAL)
def shelter_in_a_belt(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    """A craft that needs its radiators has them outside, so it rolls as usual."""
    if stack.kind == BERNAL or any(face_of(context, face).cools for face in stack.faces):
        return craft
    belts = {space for space in _shelters(context, seat) if context.rules.board[space].is_belt}
    return replace(craft, spared=craft.spared | belts)


def _shelters(context: Context, seat: int) -> set[str]:
    return {station.space for station in promoted_stations(context, seat)}


def _is_inside(context: Context, stack: Stack, face: str) -> bool:
    """All is but the radiators that cool the Bernal, or the thruster of a move."""
    moves = (f for f in context.public.frames if isinstance(f, Moving) and f.seat == stack.owner)
    cools_a_move = any(face in move.leg.supports and face_of(context, face).cools for move in moves)
    return not cools_a_move and face not in radiators_in_use(context, stack)


@LAUNCH_PADS.on(BERNAL, rank=1)
def strike_the_unpromoted(context: Context, seat: int, pads: list[str]) -> list[str]:
    exposed = [*pads, *(station.space for station in stations_of(context, seat))]
    return [space for space in exposed if space not in _shelters(context, seat)]


@IGNORES_POLICY.on(BERNAL)
def grant_diplomatic_immunity(context: Context, seat: int, ignores: bool) -> bool:
    return ignores or bool(privileged_at(context, seat, POLITICAL_BERNAL))
