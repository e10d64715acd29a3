"""Building a freighter (P3), and what it may carry (P4)."""

from collections.abc import Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.modules.bernal.stations import promoted_stations
from gameengine.games.high_frontier.modules.freighter.cubes import freighter_card, tower_of
from gameengine.games.high_frontier.operations import production
from gameengine.games.high_frontier.points import CHECK_ENTERING_PLAY
from gameengine.games.high_frontier.report.card_text import MORE_FIGURES
from gameengine.games.high_frontier.sites import CUBES, cubes_in_use, factories_of, site_of
from gameengine.games.high_frontier.stacks import (
    cargo_mass,
    check_room,
    depot,
    destination,
    new_stack,
    place_name,
    stacks_at,
)
from gameengine.games.high_frontier.state import FREIGHTER, ROCKET, Stack


@CHECK_ENTERING_PLAY.on(FREIGHTER)
def allow_one_freighter(view: View, seat: int, faces: Sequence[str]) -> None:
    for card in (face_of(view, face) for face in faces if face_of(view, face).deck == FREIGHTER):
        if built := freighter_card(view, seat):
            raise Refusal(f"You have one freighter at a time, and {built.name} is built.", "P2")
        if cubes_in_use(view, seat) >= CUBES:
            raise Refusal("Your big cube is a factory. `abandon` a site to free it.", "B6")
        pushes = any(site_of(view, site).push for site in factories_of(view, seat))
        if not card.spectral and not pushes:
            raise Refusal(f"{card.name} needs a factory on Mercury, Venus or Io.", "P3")


def can_produce(view: View, site: str, face: str) -> bool:
    card = face_of(view, face)
    if card.deck == FREIGHTER and not card.spectral:
        return site_of(view, site).push
    return production.can_produce.basic(view, site, face)


def stack_for_product(view: View, typed: str, space: str, face: str) -> Stack:
    """With no stack named: the rocket or the freighter if it is there with room, else a depot."""
    if face_of(view, face).deck == FREIGHTER:
        if typed and typed != FREIGHTER:
            raise Refusal(
                "A Freighter card makes a stack of its own. Leave out `into`, or say `beside`.",
                "P3",
            )
        return new_stack(view, view.me, FREIGHTER, space)
    if typed:
        stack = destination(view, view.me, typed, space, "H8")
        check_room(view, stack, [face])
        return stack
    for stack in stacks_at(view, view.me, space):
        if stack.kind in (ROCKET, FREIGHTER) and _has_room(view, stack, face):
            return stack
    return depot(view, view.me, space)


def _has_room(view: View, stack: Stack, face: str) -> bool:
    try:
        check_room(view, stack, [face])
    except Refusal:
        return False
    return True


def check_load(
    context: Context, stack: Stack, faces: Sequence[str], leaving: Sequence[str] = (), more: int = 0
) -> None:
    if stack.kind != FREIGHTER:
        if not context.rules.stack_kinds[stack.kind].takes_cargo:
            raise Refusal("A mobile factory carries no cargo.", "P6")
        return check_room.basic(context, stack, faces, leaving, more)
    card = freighter_card(context, stack.owner)
    if card is None:
        raise Refusal("You have no freighter. `produce` a Freighter card at a factory.", "P3")
    if card.id in leaving:
        card = face_of(context, card.reverse)
    mass = cargo_mass(context, stack, faces, leaving) + more
    if mass - card.mass > card.load_limit:
        reason = f"{card.name} has a load limit of {card.load_limit}"
        raise Refusal(f"{reason}, and would carry a mass of {mass - card.mass}.", "P4")
    if card.factory_loading_only and not leaving and not _is_a_dock(context, stack):
        raise Refusal(
            f"{card.name} loads only at a factory or your promoted Bernal, and never in LEO. It is "
            f"at {place_name(context, stack.space)}.",
            "P4",
        )
    if tower := tower_of(context, stack):
        check_room.basic(context, tower, (), (), mass - cargo_mass(context, stack))
    return None


def _is_a_dock(context: Context, stack: Stack) -> bool:
    claim = context.public.claims.get(stack.space)
    stations = [station.space for station in promoted_stations(context, stack.owner)]
    return bool(claim and claim.factory) or (stack.space != LEO and stack.space in stations)


@MORE_FIGURES.on(FREIGHTER)
def show_the_load_limit(context: Context, seat: int, figures: list[str], face: Face) -> list[str]:
    if face.deck != FREIGHTER:
        return figures
    own = [
        f"load limit {face.load_limit}",
        *["loads at factories only"] * face.factory_loading_only,
    ]
    own += [count(face.free_pivots, "free pivot")] * bool(face.free_pivots)
    return [*(figure for figure in figures if not figure.startswith("thrust")), *own]
