"""Promoting a Bernal, what keeps it promoted (Q6), and the Bernal as a lab (ref I13.1.1)."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization import promotion
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.points import EVENT_STRIKES, LABS
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.flight.points import ARRIVED
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    PEOPLES_BERNAL,
    bernal_card,
    bernal_of,
    dirtsides,
    has_leave,
    is_anchored,
    is_promoted,
    promoted_stations,
    purple_side,
    starting_orbit,
    stations_of,
)
from gameengine.games.high_frontier.modules.support.points import ALWAYS_IN_USE, DARK_ZONES
from gameengine.games.high_frontier.modules.support.working import chain_for, what_it_lacks
from gameengine.games.high_frontier.points import AFTER_ORDER
from gameengine.games.high_frontier.sites import has_push_factory, science_of
from gameengine.games.high_frontier.stacks import place_name
from gameengine.games.high_frontier.state import Stack


def check_promotion(view: View, stack: Stack, face: str, hijack: bool) -> None:
    if face_of(view, face).deck == BERNAL:
        if lacking := what_promotion_lacks(view, stack):
            raise Refusal(lacking, "Q6")
    elif not _is_a_lent_lab(view, stack.space):
        promotion.check_promotion.basic(view, stack, face, hijack)


def what_promotion_lacks(context: Context, bernal: Stack) -> str:
    if not is_anchored(context, bernal):
        orbit = place_name(context, starting_orbit(context, bernal.owner))
        return f"A Bernal is promoted at {orbit}, or beside a factory of yours."
    if not is_supported(context, bernal):
        return what_it_lacks(context, bernal, purple_side(context, bernal.owner).id)
    return ""


def is_supported(context: Context, bernal: Stack) -> bool:
    return chain_for(context, bernal, purple_side(context, bernal.owner).id) is not None


def _is_a_lent_lab(view: View, space: str) -> bool:
    return any(
        station.space == space and has_leave(view, view.me, owner) and space in labs_of(view, owner)
        for owner in range(view.progress.players)
        for station in stations_of(view, owner)
    )


@LABS.on(BERNAL)
def add_bernal_labs(context: Context, seat: int, labs: list[str]) -> list[str]:
    spaces = (
        station.space
        for station in promoted_stations(context, seat)
        if any(science_of(context, site) for site in dirtsides(context, station))
    )
    return list(dict.fromkeys([*labs, *spaces]))


@ALWAYS_IN_USE.on(BERNAL)
def keep_it_running(
    context: Context, seat: int, faces: tuple[str, ...], stack: Stack
) -> tuple[str, ...]:
    cards = (face_of(context, face) for face in stack.faces)
    return *faces, *(card.id for card in cards if (card.deck, card.side) == (BERNAL, "purple"))


@DARK_ZONES.on(BERNAL)
def limit_solar_supports(
    context: Context, seat: int, zones: frozenset[str], stack: Stack, face: str
) -> frozenset[str]:
    if face_of(context, face).deck != BERNAL:
        return zones
    if face == PEOPLES_BERNAL:
        return frozenset()
    return frozenset(ZONES[ZONES.index("Uranus" if has_push_factory(context, seat) else "Ceres") :])


@AFTER_ORDER.on(BERNAL)
@ARRIVED.on(BERNAL)
@EVENT_STRIKES.on(BERNAL)
def demote_if_unsupported(turn: Turn, seat: int, *_: str) -> None:
    bernal = bernal_of(turn, seat)
    moves = (frame for frame in turn.public.frames if isinstance(frame, Moving))
    if bernal is None or any((move.seat, move.craft) == (seat, BERNAL) for move in moves):
        return
    if is_promoted(turn, bernal) and not is_supported(turn, bernal):
        card = bernal_card(turn, bernal)
        text = f"The Bernal of {who(seat)} is demoted. {what_it_lacks(turn, bernal, card.id)}"
        promotion.flip(turn, bernal, card.id)
        turn.emit("demoted", text, to=EVERYONE, seat=seat, card=card.id)
