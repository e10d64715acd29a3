"""Plugs Colonization's rules of movement into flight."""

from dataclasses import replace

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.flight import radiation
from gameengine.games.high_frontier.colonization.flight.pilot import AdvancedPilot
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight import ahead, fleet
from gameengine.games.high_frontier.flight.craft import IMMUNE, Craft, Engine
from gameengine.games.high_frontier.flight.frames import ROCKET, Moving
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.points import BEAMED_POWER, CRAFT, ENGINES
from gameengine.games.high_frontier.flight.terrain import Terrain
from gameengine.games.high_frontier.sites import may_use_factory, site_of
from gameengine.games.high_frontier.state import Stack

_NAME = "advanced flight"
_FROM_A_PUSH_FACTORY = 2
_MAG_SAIL = "mag-sail"


def _terrain(context: Context) -> Terrain:
    return fleet.build_terrain(context.rules.board, context.rules.components, advanced=True)


@Step
def pilot_class(context: Context) -> type[AdvancedPilot]:
    return AdvancedPilot


def _pilot(context: Context, stack: Stack) -> Pilot:
    first, cycle = int(_moves_next_year(context, stack)), len(context.rules.components.sunspots)
    sectors = tuple(sector_of(context, first + year) for year in range(cycle))
    return pilot_class(context)(_terrain(context), fleet.craft_of(context, stack), sectors)


def _moves_next_year(context: Context, stack: Stack) -> bool:
    public, progress, seat = context.public, context.progress, stack.owner
    if any(isinstance(f, Moving) and (f.seat, f.craft) == (seat, stack.id) for f in public.frames):
        return False
    if seat in progress.seats:
        return bool(fleet.already_moved(context, stack))
    places = [(s - public.first_player) % progress.players for s in (seat, *progress.seats)]
    return places[0] < max(places)


@BEAMED_POWER.on(_NAME)
def _push_from_a_factory(context: Context, seat: int, bonus: int, craft: str) -> int:
    sites = (site for site in context.public.claims if site_of(context, site).push)
    pushes = any(may_use_factory(context, seat, site) for site in sites)
    return max(bonus, _FROM_A_PUSH_FACTORY * pushes)


@ENGINES.on(_NAME, rank=50)
def _read_the_icons(
    context: Context, seat: int, engines: tuple[Engine, ...], stack: Stack
) -> tuple[Engine, ...]:
    def read(engine: Engine) -> Engine:
        if engine == fleet.FREIGHTER_ENGINE:
            return replace(engine, modifiers=fleet.beamed_power(context, stack))
        face = face_of(context, engine.card)
        is_starship = stack.kind == ROCKET and (face.beehive or face.starship_thrust is not None)
        return replace(engine, is_starship=is_starship, rides_belts=face.id == _MAG_SAIL)

    return tuple(map(read, engines))


@CRAFT.on(_NAME, rank=-50)
def _read_the_cards(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    faces = fleet.thrusters_of(context, stack)
    return replace(
        craft,
        thrusters=tuple(fleet.engine_of(context, stack, face) for face in faces),
        hardness=min(radiation.hardnesses(context, stack).values(), default=IMMUNE),
    )


@CRAFT.on("cycler")
def _ride_the_cycler(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    spaces = context.rules.board.spaces.values()
    return replace(
        craft, spared=craft.spared | {s.id for s in spaces if s.is_belt and s.body == "Earth"}
    )


ADVANCED_FLIGHT = Expansion(
    _NAME,
    topics=(radiation.RADIATION_TOPIC,),
    steps={
        fleet.terrain_of: _terrain,
        fleet.pilot_of: _pilot,
        ahead.belt_ahead: radiation.belt_ahead,
        ahead.cross_belt: radiation.cross_belt,
    },
)
