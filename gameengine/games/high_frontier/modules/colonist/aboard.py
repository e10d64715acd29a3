"""Abilities that bear on the stack in which a colonist flies (ref Q2.11)."""

from dataclasses import replace
from functools import lru_cache

from gameengine.games.high_frontier.board.model import Board, Hazard
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.flight.radiation import RAD_HARDNESS
from gameengine.games.high_frontier.components.model import COLONIST, Components
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.craft import Ban, Craft
from gameengine.games.high_frontier.flight.points import CRAFT, HAZARD_PAID, HAZARD_PRICE
from gameengine.games.high_frontier.modules.colonist.conduct import UTILITY_FOG
from gameengine.games.high_frontier.modules.colonist.work import IMPLANTS
from gameengine.games.high_frontier.modules.support.points import SUPPLIES
from gameengine.games.high_frontier.points import MAY_DISMISS_HUMANS
from gameengine.games.high_frontier.sites import may_commit_felony
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.water import earn

_BABBAGE, _NAVIGATORS = "babbage-halbonauts", "frankenstein-navigators"
_RING_PILOTS = frozenset({"heavy-water-survivalists", "security-system"})
_RING_ZONES, _ROTATION_ZONES = ("Saturn", "Uranus"), ("Earth", "Mars", "Ceres")
_SIREN_PRICE = 2


@lru_cache(maxsize=16)
def ring_hazards(board: Board) -> frozenset[str]:
    """The board does not label them, so this and the next are stand-ins."""
    spaces = board.spaces.values()
    return frozenset(s.id for s in spaces if s.hazard is Hazard.CRASH and s.zone in _RING_ZONES)


@lru_cache(maxsize=16)
def rotation_hazards(board: Board, components: Components) -> frozenset[str]:
    return frozenset(
        space
        for site in components.sites.values()
        if site.zone in _ROTATION_ZONES and "comet" not in site.groups
        for space in board.neighbours(site.id)
        if board[space].hazard is Hazard.CRASH
    )


@CRAFT.on(COLONIST)
def take_the_helm(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    board, spared = context.rules.board, craft.spared
    colonists = [c for c in (face_of(context, face) for face in stack.faces) if c.deck == COLONIST]
    if not colonists:
        return craft
    if not _RING_PILOTS.isdisjoint(stack.faces):
        spared |= ring_hazards(board)
    if _NAVIGATORS in stack.faces:
        spared |= rotation_hazards(board, context.rules.components)
    pivots = craft.free_pivots + sum(colonist.free_pivots for colonist in colonists)
    bans = [ban for card in colonists if card.sail for ban in _spare(context, stack, card.name)]
    return replace(craft, spared=spared, free_pivots=pivots, bans=(*craft.bans, *bans))


def _spare(context: Context, stack: Stack, name: str) -> list[Ban]:
    """An aerobrake kills a colonist who is a sail."""
    is_felon = may_commit_felony(context, stack.owner, stack.space)
    if MAY_DISMISS_HUMANS.value(context, stack.owner, is_felon):
        return []
    spaces = context.rules.board.spaces.values()
    aerobrakes = frozenset(space.id for space in spaces if space.hazard is Hazard.AEROBRAKE)
    return [Ban(aerobrakes, f"An aerobrake would kill {name}, which is a felony.", "ref Q2.11.5")]


@RAD_HARDNESS.on(_BABBAGE)
def harden(context: Context, seat: int, hardness: int, stack: Stack, face: str) -> int:
    return hardness + (_BABBAGE in stack.faces)


@SUPPLIES.on(UTILITY_FOG)
def rewire_generators(
    context: Context, seat: int, types: tuple[str, ...], stack: Stack, face: str
) -> tuple[str, ...]:
    is_near = UTILITY_FOG in stack.faces or UTILITY_FOG in cargo_of(context, seat, stack.space)
    return (
        ("electric", "pulsed") if is_near and face_of(context, face).deck == "generator" else types
    )


@HAZARD_PRICE.on("siren-cybernautics-inc")
def patch_cheaply(context: Context, seat: int, price: int) -> int:
    return min(price, _SIREN_PRICE)


@HAZARD_PAID.on(IMPLANTS)
def bill_for_the_patch(turn: Turn, seat: int, payer: int, hazards: int) -> None:
    if payer != seat:
        earn(turn, seat, hazards, f"from the {face_of(turn, IMPLANTS).name}")
