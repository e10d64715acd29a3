"""Turns a player's stacks, real or planned, into what the rules of flight and the planner need."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.board.model import LEO, Board
from gameengine.games.high_frontier.cards import is_operational
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.flight.craft import Craft, Engine
from gameengine.games.high_frontier.flight.frames import FREIGHTER, ROCKET
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.points import BEAMED_POWER
from gameengine.games.high_frontier.flight.strip import Strip
from gameengine.games.high_frontier.flight.terrain import Terrain
from gameengine.games.high_frontier.sites import may_use_factory
from gameengine.games.high_frontier.stacks import dry_mass
from gameengine.games.high_frontier.state import DIRT, Cargo, Stack

# A freighter has a thrust of 1 and uses no fuel (F3).
_FREIGHTER_ENGINE = Engine(FREIGHTER, FREIGHTER, 1)


def terrain_of(context: Context) -> Terrain:
    return _terrain(context.rules.board, context.rules.components)


@lru_cache(maxsize=16)
def _terrain(board: Board, components: Components) -> Terrain:
    sites = components.sites
    return Terrain(
        board,
        Strip(components.fuel_strip),
        sizes={site.id: site.size for site in sites.values()},
        aerostats=frozenset(site.id for site in sites.values() if site.aerostat),
        solar={name: z.solar if z.has_sun else None for name, z in components.zones.items()},
    )


@BEAMED_POWER.on("powersat")
def _beam_from_the_powersat(context: Context, seat: int, bonus: int, craft: str) -> int:
    return max(bonus, 1)


@Step
def engines_of(context: Context, stack: Stack) -> tuple[Engine, ...]:
    """Each way in which a stack could be driven, the thriftiest first (F1)."""
    if stack.kind == FREIGHTER:
        return (_FREIGHTER_ENGINE,)
    beam = BEAMED_POWER.value(context, stack.owner, 0, stack.kind)
    # Sunlight changes on the way, so the pilot judges it.
    in_sunlight = msgspec.structs.replace(stack, space=LEO)
    engines = [
        Engine(
            face.id,
            face.name,
            face.thrust,
            face.fuel,
            face.afterburn,
            face.afterburn_gain,
            face.solar,
            face.sail,
            takes_dirt=face.fuel_type == DIRT,
            modifiers=(("beamed power", beam),) if face.push and beam else (),
        )
        for face in map(context.rules.components.faces.__getitem__, stack.faces)
        if face.thrust is not None and is_operational(context, in_sunlight, face.id)
    ]
    return tuple(sorted(engines, key=lambda engine: (engine.fuel, -engine.thrust, engine.card)))


@Step
def pilot_of(context: Context, stack: Stack) -> Pilot:
    """It works as well for a stack that is only imagined: see `planned_rocket`."""
    seat, faces = stack.owner, context.rules.components.faces
    assists = frozenset(
        site
        for site, claim in context.public.claims.items()
        if claim.factory and may_use_factory(context, seat, site)
    )
    others = [face for face in stack.faces if not faces[face].sail]
    has_sails = others != stack.faces
    craft = Craft(
        engines_of(context, stack),
        stack.kind,
        sail_mass=0 if has_sails else None,
        assists=assists,
        is_all_sails=has_sails and not others,
    )
    if craft.tracks_fuel:
        sail_mass = stack.dry - dry_mass(context, others) if has_sails else None
        dirt = stack.grade == DIRT
        craft = replace(craft, dry=stack.dry, wet=stack.wet, holds_dirt=dirt, sail_mass=sail_mass)
    return Pilot(terrain_of(context), craft)


def planned_rocket(
    context: Context, seat: int, faces: Sequence[str], space: str, tanks: int = 0
) -> Stack:
    """A rocket that is not in the game, with so many tanks of water."""
    strip, dry = terrain_of(context).strip, dry_mass(context, list(faces))
    wet = strip.refuel(strip.empty(dry), tanks)
    return Stack(ROCKET, seat, space, [Cargo(face) for face in faces], dry, wet)


def stack_of(context: Context, seat: int, craft: str) -> Stack:
    stack = context.public.players[seat].stacks.get(craft)
    if stack is None:
        raise Refusal(f"You have no {craft}.", rule="E5" if craft == FREIGHTER else "E4")
    return stack


def already_moved(context: Context, stack: Stack) -> str:
    """Why a stack cannot move again in this turn, or nothing if it can (G)."""
    moved = context.public.players[stack.owner].log.moved
    if stack.id in moved:
        return f"Your {stack.id} has already moved in this turn."
    for face in stack.faces:
        if face in moved:
            name = context.rules.components.faces[face].name
            return f"{name} has already moved in this turn, and cannot move again as cargo."
    return ""
