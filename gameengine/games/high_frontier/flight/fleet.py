"""Turns a player's stacks, real or planned, into what the rules of flight and the planner need."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.words import join_with
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.cards import face_of, mass_of, owner_of
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.flight.craft import Craft, Engine, Term
from gameengine.games.high_frontier.flight.frames import FREIGHTER, ROCKET, Leg
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.points import (
    BEAMED_POWER,
    CRAFT,
    ENGINES,
    GROUNDED,
    PARKED,
    TOWED,
)
from gameengine.games.high_frontier.flight.strip import Strip
from gameengine.games.high_frontier.flight.terrain import Terrain
from gameengine.games.high_frontier.sites import may_use_factory
from gameengine.games.high_frontier.stacks import (
    dry_mass,
    kind_of,
    place_name,
    stack_name,
    stacks_of,
)
from gameengine.games.high_frontier.state import DIRT, ISOTOPE, WATER, Cargo, Stack

# A freighter has a thrust of 1 and uses no fuel (F3).
FREIGHTER_ENGINE = Engine(FREIGHTER, FREIGHTER, 1)


@Step
def terrain_of(context: Context) -> Terrain:
    return build_terrain(context.rules.board, context.rules.components, advanced=False)


@lru_cache(maxsize=16)
def build_terrain(board: Board, components: Components, *, advanced: bool) -> Terrain:
    sites, zones = components.sites.values(), components.zones.values()
    return Terrain(
        board,
        Strip(components.fuel_strip),
        sizes={site.id: site.size for site in sites},
        aerostats=frozenset(site.id for site in sites if site.aerostat),
        solar={zone.name: zone.solar for zone in zones},
        dark=frozenset(zone.name for zone in zones if not zone.has_sun),
        windows={site.id: site.synodic for site in sites if site.synodic and advanced},
        retreats=advanced,
    )


@BEAMED_POWER.on("powersat")
def _beam_from_the_powersat(context: Context, seat: int, bonus: int, craft: str) -> int:
    return max(bonus, 1)


def beamed_power(context: Context, stack: Stack) -> tuple[Term, ...]:
    beam = BEAMED_POWER.value(context, stack.owner, 0, stack.kind)
    return (("beamed power", beam),) if beam else ()


def engine_of(context: Context, stack: Stack, card: str) -> Engine:
    """A card's thrust triangle, before any supports."""
    face = face_of(context, card)
    assert face.thrust is not None
    return Engine(
        face.id,
        face.name,
        face.thrust,
        face.fuel,
        face.afterburn,
        face.afterburn_gain,
        face.solar,
        face.sail,
        takes_dirt=face.fuel_type == DIRT,
        modifiers=beamed_power(context, stack) if face.push else (),
        dark=terrain_of(context).dark if face.solar else frozenset(),
        needs_isotope=face.fuel_type == ISOTOPE,
    )


def thrusters_of(context: Context, stack: Stack) -> list[str]:
    """The cards that a stack with tanks could activate, if they work (F1)."""
    faces = (face_of(context, face) for face in stack.faces if kind_of(context, stack).has_tanks)
    return [f.id for f in faces if f.fuel_type and owner_of(context, stack, f.id) == stack.owner]


def engines_of(context: Context, stack: Stack) -> tuple[Engine, ...]:
    """Each way to drive a stack, the thriftiest first. The pilot judges sunlight."""
    plain = tuple(engine_of(context, stack, face) for face in thrusters_of(context, stack))
    if not kind_of(context, stack).has_tanks:
        plain = (FREIGHTER_ENGINE,)
    engines = ENGINES.value(context, stack.owner, plain, stack)
    return tuple(sorted(engines, key=lambda e: (e.fuel, -e.thrust, e.card, len(e.vents))))


def towed_by(context: Context, stack: Stack) -> list[Stack]:
    return TOWED.value(context, stack.owner, [], stack)


def craft_of(context: Context, stack: Stack) -> Craft:
    seat, faces = stack.owner, context.rules.components.faces
    assists = frozenset(
        site
        for site, claim in context.public.claims.items()
        if claim.factory and may_use_factory(context, seat, site)
    )
    sails = [face for face in stack.faces if faces[face].sail]
    craft = Craft(
        engines_of(context, stack),
        kind_of(context, stack).name,
        sail_mass=0 if sails else None,
        assists=assists,
        is_all_sails=bool(sails) and sails == stack.faces,
        tracks_fuel=kind_of(context, stack).has_tanks,
    )
    if craft.tracks_fuel:
        left = max(stack.dry - sum(mass_of(context, face) for face in sails), 1)
        craft = replace(
            craft,
            dry=stack.dry,
            wet=stack.wet,
            holds_dirt=stack.grade == DIRT,
            holds_isotope=stack.grade == ISOTOPE,
            sail_mass=stack.dry - left if sails else None,
        )
    return CRAFT.value(context, seat, craft, stack)


@Step
def pilot_of(context: Context, stack: Stack) -> Pilot:
    """It works as well for a stack that is only imagined: see `planned_rocket`."""
    return Pilot(terrain_of(context), craft_of(context, stack))


def planned_rocket(
    context: Context, seat: int, faces: Sequence[str], space: str, tanks: int = 0
) -> Stack:
    """A rocket that is not in the game, with so many tanks of a fuel that its thrusters burn."""
    strip, dry = terrain_of(context).strip, dry_mass(context, list(faces))
    wet = strip.refuel(strip.empty(dry), tanks)
    grade = ISOTOPE if any(face_of(context, f).fuel_type == ISOTOPE for f in faces) else WATER
    return Stack(ROCKET, seat, space, [Cargo(face) for face in faces], dry, wet, grade)


def craft_name(context: Context, craft: str) -> str:
    return stack_name(context, Stack(craft, 0, ""))


def spacecraft_of(context: Context, seat: int) -> list[Stack]:
    return [stack for stack in stacks_of(context, seat) if kind_of(context, stack).moves]


def stack_of(context: Context, seat: int, craft: str) -> Stack:
    """A kind's name stands for the player's only stack of that kind."""
    found = [s for s in spacecraft_of(context, seat) if craft in (s.id, s.kind)]
    if not found:
        rule = {ROCKET: "E4", FREIGHTER: "E5"}.get(craft, "M2")
        raise Refusal(f"You have no {craft_name(context, craft)}.", rule)
    if len(found) > 1:
        names = join_with([stack_name(context, stack) for stack in found], "or")
        raise Refusal(f"Say which you mean: {names}.")
    return found[0]


def parked_craft(context: Context, seat: int) -> list[Stack]:
    return PARKED.value(context, seat, [])


def craft_to_fly(context: Context, seat: int, craft: str) -> Stack:
    """As `stack_of`, but it may be a parked one."""
    if any(craft in (stack.id, stack.kind) for stack in spacecraft_of(context, seat)):
        return stack_of(context, seat, craft)
    found = [stack for stack in parked_craft(context, seat) if craft in (stack.id, stack.kind)]
    if len(found) > 1:
        names = [f"{stack_name(context, s)} at {place_name(context, s.space)}" for s in found]
        raise Refusal(f"Say which you mean: {join_with(names, 'or')}.")
    return found[0] if found else stack_of(context, seat, craft)


def already_moved(context: Context, stack: Stack) -> str:
    """Why a stack cannot move again in this turn, or nothing if it can (G)."""
    moved = context.public.players[stack.owner].log.moved
    if stack.id in moved:
        return f"Your {stack_name(context, stack)} has already moved in this turn."
    for face in (face for part in (stack, *towed_by(context, stack)) for face in part.faces):
        if face in moved:
            name = context.rules.components.faces[face].name
            return f"{name} has already moved in this turn, and cannot move again as cargo."
    return ""


def check_free_to_move(context: Context, stack: Stack) -> None:
    if refusal := GROUNDED.value(context, stack.owner, None, stack):
        raise refusal


def keeps_engine(context: Context, stack: Stack, leg: Leg, without: Sequence[str] = ()) -> bool:
    """Whether a leg's engine still works here. Its chain cannot change on the way (ref K3.4)."""
    faces = context.rules.components.faces

    def counts(face: str) -> bool:
        in_chain = face == leg.thruster or face in leg.supports
        return face not in without and (in_chain or not faces[face].provides)

    kept = msgspec.structs.replace(stack, cargo=[c for c in stack.cargo if counts(c.face)])
    return any(
        engine.card == leg.thruster
        and engine.must_afterburn <= leg.afterburn
        and set(engine.vents) <= set(leg.vents)
        for engine in engines_of(context, kept)
    )
