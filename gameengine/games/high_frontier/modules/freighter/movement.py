"""How freighters and mobile factories fly (P4, P6), with each card's ability."""

from dataclasses import replace
from functools import lru_cache

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import ZONES, Board, Hazard
from gameengine.games.high_frontier.cards import face_of, names_of
from gameengine.games.high_frontier.colonization.flight.radiation import IRRADIATED, hardness_of
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.decommissioning import decommission, destroy
from gameengine.games.high_frontier.flight import points
from gameengine.games.high_frontier.flight.craft import Ban, Craft, Engine, Perk
from gameengine.games.high_frontier.flight.fleet import engine_of
from gameengine.games.high_frontier.modules.freighter.cubes import (
    CUBE,
    cubes_of,
    docked,
    freighter_card,
    has_mobile_factories,
    towed,
    tower_of,
)
from gameengine.games.high_frontier.modules.freighter.docking import check_free, colony_bar, lift
from gameengine.games.high_frontier.sites import has_push_factory
from gameengine.games.high_frontier.stacks import place_name, the_stack
from gameengine.games.high_frontier.state import FREIGHTER, Stack

_POODLE, _ANTIPROTON = "poodle-steam", "antiproton-sail-and-harvester"
_LANDERS = ("fission-gcr", "magnetic-mirror-beam-rider")
_LAST_ZONES = {"inflatable-solar-heated": "Ceres", "archimedes-palmer-lens": "Jupiter"}


def _card_of(context: Context, stack: Stack) -> Face | None:
    """The card that drives a cube."""
    return freighter_card(context, stack.owner) if stack.kind in (FREIGHTER, CUBE) else None


@points.TOWED.on(FREIGHTER)
def add_what_is_towed(
    context: Context, seat: int, others: list[Stack], stack: Stack
) -> list[Stack]:
    return [*others, *towed(context, stack)]


@points.ENGINES.on(FREIGHTER)
def use_the_card(
    context: Context, seat: int, engines: tuple[Engine, ...], stack: Stack
) -> tuple[Engine, ...]:
    card = _card_of(context, stack)
    if card is None:
        # A freighter that has lost its card in mid-move; or one that is only asked about.
        return () if stack.kind == FREIGHTER and stack.cargo else engines
    return (
        replace(engine_of(context, stack, card.id), sail=card.sail and stack.kind == FREIGHTER),
    )


@points.CRAFT.on(FREIGHTER)
def apply_the_card(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    card, board, claims = _card_of(context, stack), context.rules.board, context.public.claims
    promoted = context.public.freighter.promoted.get(seat, "")
    small = [cube for cube in (stack, *towed(context, stack)) if cube.kind == CUBE and promoted]
    hardness = min([craft.hardness, *(hardness_of(context, cube, promoted) for cube in small)])
    craft = replace(craft, hardness=hardness)
    if card is None:
        return craft
    craft = replace(craft, free_pivots=craft.free_pivots + card.free_pivots)
    if has_mobile_factories(context, seat):
        craft = replace(craft, assists=craft.assists.union(claims))
    if stack.kind == FREIGHTER and card.id in _LANDERS:
        craft = replace(craft, lands_freely=card.ability_figure)
    if card.id in (_POODLE, _ANTIPROTON):
        factories = frozenset(site for site, claim in claims.items() if claim.factory)
        starts = factories if card.id == _POODLE else _belts(board)
        craft = replace(
            craft, perks=(*craft.perks, Perk(card.name, starts, tmps=card.ability_figure))
        )
    if (zone := _LAST_ZONES.get(card.id)) and not has_push_factory(context, seat):
        reason = f"Without a push factory, {card.name} moves only as far as the {zone} zone."
        craft = replace(craft, bans=(*craft.bans, Ban(_beyond(board, zone), reason, "ref Q2.10.1")))
    return craft


@lru_cache(maxsize=8)
def _belts(board: Board) -> frozenset[str]:
    return frozenset(space.id for space in board.spaces.values() if space.is_belt)


@lru_cache(maxsize=16)
def _beyond(board: Board, zone: str) -> frozenset[str]:
    far = ZONES[ZONES.index(zone) + 1 :]
    return frozenset(space.id for space in board.spaces.values() if space.zone in far)


@points.GROUNDED.on(FREIGHTER)
def hold_back(context: Context, seat: int, bar: Refusal | None, stack: Stack) -> Refusal | None:
    if tower := tower_of(context, stack):
        name = the_stack(context, stack)
        return Refusal(f"It is towed by {the_stack(context, tower)}. `release` {name} first.", "P4")
    moved = context.public.players[seat].log.moved
    for cube in towed(context, stack) if stack.id not in moved else ():
        if cube.id in moved:
            name = the_stack(context, cube)
            return Refusal(f"It tows {name}, which has moved in this turn already.", "ref H1.2")
    return bar or colony_bar(context, docked(context, seat).get(stack.id))


@points.PARKED.on(FREIGHTER)
def add_the_factories(context: Context, seat: int, parked: list[Stack]) -> list[Stack]:
    small = docked(context, seat).keys() - {FREIGHTER}
    return [*parked, *(cube for cube in cubes_of(context, seat).values() if cube.id in small)]


@points.CHECK_DETACHING.on(FREIGHTER)
def hold_in_place(context: Context, seat: int, stack: Stack) -> None:
    check_free(context, stack)
    if tower := tower_of(context, stack):
        raise Refusal(f"It is towed, and goes with {the_stack(context, tower)}.", "P4")


@points.DETACHES.on(FREIGHTER)
def leave_the_claim(turn: Turn, seat: int, stack: Stack) -> None:
    lift(turn, stack)


@points.DEPARTS.on(FREIGHTER)
def cast_off(turn: Turn, seat: int, craft: str, space: str) -> None:
    lift(turn, turn.public.players[seat].stacks[craft])
    turn.public.freighter.lifted = [cube for cube in turn.public.freighter.lifted if cube != craft]


@points.ENTERED.on(FREIGHTER)
def tear_off_towed_sails(turn: Turn, seat: int, craft: str, space: str) -> None:
    for cube in towed(turn, Stack(craft, seat, space)):
        sails = [face for face in cube.faces if face_of(turn, face).sail]
        if sails and turn.rules.board[space].hazard is Hazard.AEROBRAKE:
            text = f"{who(seat)} loses {names_of(turn, sails)} in the aerobrake."
            turn.emit("sails-lost", text, to=EVERYONE, seat=seat, cards=[*sails])
            decommission(turn, cube, sails)


@points.CRASHED.on(FREIGHTER)
def lose_what_is_towed(turn: Turn, seat: int, craft: str) -> None:
    for cube in towed(turn, Stack(craft, seat, "")):
        text = f"{who(seat)} loses {the_stack(turn, cube)} with it."
        turn.emit("lost", text, to=EVERYONE, seat=seat, cards=[*cube.faces])
        destroy(turn, cube)


@IRRADIATED.on(FREIGHTER)
def irradiate_a_small_cube(turn: Turn, seat: int, craft: str, level: int) -> None:
    cube = turn.public.players[seat].stacks.get(craft)
    card = cube and cube.kind == CUBE and turn.public.freighter.promoted.get(seat)
    if cube and card and level > hardness_of(turn, cube, card):
        what = f"{the_stack(turn, cube)} at {place_name(turn, cube.space)}"
        turn.emit("lost", f"{who(seat)} loses {what} to radiation.", to=EVERYONE, seat=seat)
        turn.setback(seat, f"you lost {what} to radiation")
        destroy(turn, cube)
