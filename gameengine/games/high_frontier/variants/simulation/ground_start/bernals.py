"""A Bernal's way from the ground to LEO, to its home orbit and to a dirtside."""

from collections.abc import Sequence

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier import decommissioning, stacks
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, starting_card
from gameengine.games.high_frontier.colonization.points import PAD_EXPLOSION, SPARED
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight.points import ARRIVED, CRASHED
from gameengine.games.high_frontier.modules.bernal import stations
from gameengine.games.high_frontier.modules.bernal.boosting import BoostErsatz
from gameengine.games.high_frontier.modules.bernal.promotion import is_supported
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, bernal_of
from gameengine.games.high_frontier.modules.endgame.ruin import LAID_WASTE
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import (
    AFTER_ORDER,
    ANYONE_BOOSTS,
    CHECK_BOOST,
    CHECK_OPERATION,
)
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.variants.simulation.ground_start import GROUND_START


def keep_it_in_hand(turn: Turn, seat: int) -> None:
    turn.public.players[seat].hand.append(starting_card(turn, seat, BERNAL))


def why_unprivileged(context: Context, seat: int) -> str:
    is_off = seat not in context.public.simulation.launched
    return "Your faction privilege is off until you have boosted your Bernal." * is_off


def has_bernal_privilege(context: Context, seat: int) -> bool:
    is_homed = seat in context.public.simulation.homed
    return is_homed and stations.has_bernal_privilege.basic(context, seat)


@ANYONE_BOOSTS.on(GROUND_START, rank=-1)
@ARRIVED.on(GROUND_START, rank=-1)
@AFTER_ORDER.on(GROUND_START, rank=-1)
def note_its_progress(turn: Turn, seat: int, *_: object) -> None:
    bernal, state = bernal_of(turn, seat), turn.public.simulation
    if bernal is None:
        return
    is_home = bernal.space == stations.starting_orbit(turn, seat)
    for seats, is_reached, gain in (
        (state.launched, True, "has the faction privilege from now on"),
        (state.homed, is_home, "has brought the Bernal to its home orbit"),
        (state.settled, stations.dirtsides(turn, bernal), "may now boost an Ersatz-Bernal"),
    ):
        if is_reached and seat not in seats:
            seats.append(seat)
            turn.emit("bernal", f"{who(seat)} {gain}.", to=EVERYONE, seat=seat)


@CHECK_BOOST.on(GROUND_START)
def house_the_colonists(view: View, seat: int, faces: Sequence[str]) -> None:
    cards = [face_of(view, face) for face in faces]
    is_launched = seat in view.public.simulation.launched or any(c.deck == BERNAL for c in cards)
    if not is_launched and any(card.deck == COLONIST and card.human for card in cards):
        raise Refusal("No human colonist can be boosted before your Bernal.", "X1")


@CHECK_OPERATION.on(GROUND_START)
def hold_back_the_ersatz(view: View, seat: int, operation: Operation) -> None:
    if not isinstance(operation, BoostErsatz):
        return
    if seat not in view.public.simulation.settled:
        raise Refusal("An Ersatz-Bernal must wait until your Bernal has had a dirtside.", "X1")
    if any(face_of(view, face).deck == BERNAL for face in operation.faces(view)):
        raise Refusal("Your Bernal goes to LEO, in a boost of its own.", "X1")


@SPARED.on(GROUND_START)
def shelter_colonists(
    context: Context, seat: int, spared: bool, event: str, stack: Stack | None, face: str
) -> bool:
    if event != PAD_EXPLOSION or stack is None or not face:
        return spared
    is_inside = (stack.kind, stack.space) == (BERNAL, LEO)
    return spared or (is_inside and face_of(context, face).deck == COLONIST)


@CRASHED.on(GROUND_START, rank=1)
def lose_it_to_a_hazard(turn: Turn, seat: int, craft: str) -> None:
    if craft == BERNAL:
        _destroy_unless_promoted(turn, turn.public.players[seat].stacks[BERNAL])


@LAID_WASTE.on(GROUND_START)
def lose_it_to_an_epic_hazard(turn: Turn, seat: int, space: str) -> None:
    if (bernal := bernal_of(turn, seat)) and bernal.space == space:
        _destroy_unless_promoted(turn, bernal)


def _destroy_unless_promoted(turn: Turn, bernal: Stack) -> None:
    # In mid-move a Bernal can be past its supports, and not yet be turned over.
    if stations.is_promoted(turn, bernal) and is_supported(turn, bernal):
        return
    decommissioning.destroy(turn, bernal)
    stacks.take(turn, bernal, [stations.bernal_card(turn, bernal).id])
    stacks.withdraw(turn, bernal)
    keep_it_in_hand(turn, bernal.owner)
    text = f"The Bernal of {who(bernal.owner)} is destroyed, and must be boosted anew."
    turn.emit("lost", text, to=EVERYONE, seat=bernal.owner)
