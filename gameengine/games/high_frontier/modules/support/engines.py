"""What supports do to a move (O2, O5, ref K6): each chain that matters is an engine of its own."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import prod

from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.cards import face_of, is_operational, names_of
from gameengine.games.high_frontier.colonization.flight.radiation import IMMUNE, hardnesses
from gameengine.games.high_frontier.components.model import GENERATOR, GW_THRUSTER
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.craft import Craft, Engine, Perk
from gameengine.games.high_frontier.flight.fleet import terrain_of, thrusters_of, towed_by
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.points import CRAFT, ENGINES, FLEW
from gameengine.games.high_frontier.modules.support import working
from gameengine.games.high_frontier.modules.support.chains import FOUNTAINS, Chain, chains
from gameengine.games.high_frontier.modules.support.points import SUPPORT, VENTS
from gameengine.games.high_frontier.modules.support.wording import lacks
from gameengine.games.high_frontier.stacks import stacks_of
from gameengine.games.high_frontier.state import Stack

_VALKYRIE = "project-valkyrie"
_TOO_SOFT_FOR_VALKYRIE = 3
# Each adds 1 to the thrust of a chain with a solar generator.
_LAMPS = ("optoelectric-nuclear-battery", "nuclear-pumped-excimer-flashlamp")
_PARACHUTES = ("magnetoshell-plasma-parachute", "granular-rainbow-corral")


def _chains_for_a_move(context: Context, stack: Stack, thruster: str) -> tuple[Chain, ...]:
    """A move has therms of its own (ref K5.3). The pilot judges sunlight."""
    card = face_of(context, thruster)
    pool = working.parts_in(context, [stack, *towed_by(context, stack)], card.deck)
    if _too_soft(context, stack):
        pool = [part for part in pool if part.face != _VALKYRIE]
    open_cycle = frozenset([thruster, *(part.face for part in pool)] if card.afterburn else ())
    can_vent = sorted(VENTS.value(context, stack.owner, frozenset()) & {p.face for p in pool})
    groups = (frozenset(g) for n in range(len(can_vent) + 1) for g in combinations(can_vent, n))
    components = context.rules.components
    each = (chains(components, (thruster,), tuple(pool), open_cycle, vents=g) for g in groups)
    return tuple(dict.fromkeys(chain for found in each for chain in found))


def _too_soft(context: Context, stack: Stack) -> list[str]:
    if all(_VALKYRIE not in part.faces for part in (stack, *towed_by(context, stack))):
        return []
    cards = ((face_of(context, face), hard) for face, hard in hardnesses(context, stack).items())
    return [
        card.id
        for card, hardness in cards
        if (card.rad_hard if hardness >= IMMUNE else hardness) <= _TOO_SOFT_FOR_VALKYRIE
        and card.deck != "bernal"
    ]


@ENGINES.on(SUPPORT, rank=-10)
def _add_the_supports(
    context: Context, seat: int, engines: tuple[Engine, ...], stack: Stack
) -> tuple[Engine, ...]:
    if not thrusters_of(context, stack):
        return engines
    found: list[Engine] = []
    for engine in engines:
        each = _chains_for_a_move(context, stack, engine.card)
        found += _unbeaten(context, [_on_chain(context, stack, engine, c) for c in each if c.works])
    return tuple(found)


def _on_chain(context: Context, stack: Stack, engine: Engine, chain: Chain) -> Engine:
    if not chain.faces and not chain.afterburns:
        return engine
    supports = [face_of(context, face) for face in chain.supports]
    # A gigawatt thruster heeds only sunlight (ref K6.2).
    modifying = [] if face_of(context, engine.card).deck == GW_THRUSTER else supports
    modifiers = [(face.name, face.thrust_mod) for face in modifying if face.thrust_mod]
    modifiers += [("open cycle", 1) for face in modifying if face.id in chain.vents]
    needs_sun = any(face_of(context, face).solar for face in chain.faces)
    fountain = chain.fountain * (engine.card not in working.always_in_use(context, stack))
    light = face_of(context, face_of(context, fountain).lighter).cools if fountain else 0
    return replace(
        engine,
        fuel=engine.fuel * prod((face.fuel_factor for face in modifying), start=Fraction(1)),
        modifiers=(*modifiers, *engine.modifiers),
        solar=engine.solar or any(face.solar for face in supports),
        dark=engine.dark | working.dark_zones(context, stack, engine.card)
        if needs_sun
        else engine.dark,
        supports=(*chain.supports, *chain.helpers, *[fountain] * bool(fountain)),
        vents=chain.vents,
        must_afterburn=chain.afterburns,
        sheds=bool(fountain),
        works_once=bool(fountain)
        and _cools_without(context, stack, chain) + light < chain.therms - chain.afterburns,
    )


def _cools_without(context: Context, stack: Stack, chain: Chain) -> int:
    """What the other radiators on board could do in the fountain's place."""
    others = (face_of(context, face) for face in stack.faces if face != chain.fountain)
    return sum(face.cools for face in others if not face.requires or face.id in chain.radiators)


def _unbeaten(context: Context, engines: list[Engine]) -> list[Engine]:
    def costs(engine: Engine) -> tuple[Fraction | int, ...]:
        lift = sum(amount for _, amount in engine.modifiers)
        needs = (engine.must_afterburn, engine.sheds, engine.works_once, len(engine.dark))
        return engine.fuel, len(engine.vents), -lift, *needs

    def kind(engine: Engine) -> tuple[bool, bool]:
        return engine.solar, not _solar_generators(context).isdisjoint(engine.supports)

    kept: list[Engine] = []
    for engine in sorted(engines, key=costs):
        rivals = (costs(other) for other in kept if kind(other) == kind(engine))
        if not any(all(a <= b for a, b in zip(r, costs(engine), strict=True)) for r in rivals):
            kept.append(engine)
    return kept


def _solar_generators(context: Context) -> frozenset[str]:
    faces = context.rules.components.faces.values()
    return frozenset(face.id for face in faces if face.solar and face.deck == GENERATOR)


@CRAFT.on(SUPPORT)
def _read_the_supports(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    idle = (t for t in thrusters_of(context, stack) if all(e.card != t for e in craft.engines))
    fountains = [face_of(context, face) for face in stack.faces if face in FOUNTAINS]
    return replace(
        craft,
        faults=(*craft.faults, *(_fault(context, stack, thruster) for thruster in idle)),
        shed_mass=sum(f.mass - face_of(context, f.lighter).mass for f in fountains),
        perks=(*craft.perks, *_lamps(context, stack)),
        spared=craft.spared | _parachutes(context, stack),
    )


def _fault(context: Context, stack: Stack, thruster: str) -> str:
    chain = _chains_for_a_move(context, stack, thruster)[0]
    text = f"{names_of(context, [thruster])} lacks {lacks(context, thruster, chain)}."
    if soft := _too_soft(context, stack):
        text += f" Project Valkyrie cannot drive a stack that holds {names_of(context, soft)}."
    return text + working.excuses(
        context, stack, thruster, replace(chain, therms=0, cooling=(), afterburns=False)
    )


def _lamps(context: Context, stack: Stack) -> list[Perk]:
    others = (other for other in stacks_of(context, stack.owner) if other.id != stack.id)
    for holder in (stack, *others):
        for lamp in (f for f in holder.faces if f in _LAMPS and is_operational(context, holder, f)):
            spaces = frozenset(context.rules.board.spaces if holder is stack else [holder.space])
            name = face_of(context, lamp).name
            return [Perk(name, spaces, thrust=1, supports=_solar_generators(context))]
    return []


def _parachutes(context: Context, stack: Stack) -> frozenset[str]:
    if set(_PARACHUTES).isdisjoint(stack.faces):
        return frozenset()
    spaces, dark = context.rules.board.spaces.values(), terrain_of(context).dark
    return frozenset(s.id for s in spaces if s.hazard is Hazard.AEROBRAKE and s.zone not in dark)


@FLEW.on(SUPPORT)
def _count_the_heat(turn: Turn, seat: int, stack: Stack, leg: Leg) -> None:
    turn.public.support.vented += leg.vents
    if leg.afterburn:
        turn.public.support.open_cycles[leg.thruster] = [leg.thruster, *leg.supports]
    for fountain in (face for face in leg.supports if face in FOUNTAINS):
        working.drain_fountain(turn, stack, fountain)
