"""The abilities that the orange glories and the new ventures of W7 give."""

from dataclasses import replace
from fractions import Fraction

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.flight.radiation import RAD_HARDNESS
from gameengine.games.high_frontier.colonization.glory import FIND_AN_OCEAN, FIND_LIFE
from gameengine.games.high_frontier.colonization.points import LABS, VOTES
from gameengine.games.high_frontier.colonization.sunspots import RED, sector_of
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight.craft import Craft
from gameengine.games.high_frontier.flight.points import BEAMED_POWER, CRAFT
from gameengine.games.high_frontier.modules.bernal.stations import (
    bernal_of,
    dirtside_hydration,
    is_promoted,
)
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit
from gameengine.games.high_frontier.modules.endgame.epic import EPIC
from gameengine.games.high_frontier.modules.endgame.progress import epic_chance
from gameengine.games.high_frontier.operations.operation import FINANCE, Operation
from gameengine.games.high_frontier.operations.production import Produce, can_produce
from gameengine.games.high_frontier.points import FACTORY_TANKS, HYDRATION, OPERATES, TURN_ENDS
from gameengine.games.high_frontier.sites import claims_of, factories_of, site_of
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.variants.exomigration import faces
from gameengine.games.high_frontier.variants.exomigration.deeds import record_of
from gameengine.games.high_frontier.variants.exomigration.points import GLORIES
from gameengine.games.high_frontier.variants.exomigration.tokens import is_explored
from gameengine.games.high_frontier.water import earn

_HALLEY = "comet-halley"
_SIDES = 6


def _holds(context: Context, seat: int, side: str) -> bool:
    return side in context.public.players[seat].achievements


@RAD_HARDNESS.on(GLORIES)
def weather_the_sun(context: Context, seat: int, hardness: int, stack: Stack, face: str) -> int:
    return hardness + faces.bonus(context, seat, faces.APPLES) * (sector_of(context) == RED)


def living_labs(context: Context, seat: int) -> list[str]:
    if not _holds(context, seat, faces.LIFE):
        return []
    held = {*factories_of(context, seat), *({_HALLEY} & {*claims_of(context, seat)})}
    records = context.public.exomigration.records.values()
    return [site for record in records for site in record.finds.get(FIND_LIFE, []) if site in held]


@LABS.on(GLORIES)
def study_life(context: Context, seat: int, labs: list[str]) -> list[str]:
    return list(dict.fromkeys([*labs, *living_labs(context, seat)]))


def better_epic_chance(view: View, seat: int) -> Fraction:
    chance = epic_chance.beneath(GLORIES, view)(view, seat)
    pips = faces.bonus(view, seat, faces.LIFE) * len(living_labs(view, seat))
    return min(chance + Fraction(pips, _SIDES), Fraction(1))


def _oceans(context: Context, seat: int) -> list[str]:
    is_rewarded = _holds(context, seat, faces.OCEAN)
    return record_of(context, seat).finds.get(FIND_AN_OCEAN, []) if is_rewarded else []


@HYDRATION.on(GLORIES)
def tap_the_ocean(view: View, seat: int, hydration: int, site: str) -> int:
    return hydration + faces.bonus(view, seat, faces.OCEAN) * (site in _oceans(view, seat))


def rounded_limit(view: View, seat: int) -> int:
    limit, bernal = colonist_limit.beneath(GLORIES, view)(view, seat), bernal_of(view, seat)
    has_two = len({*_oceans(view, seat)} & {*factories_of(view, seat)}) > 1
    if has_two and bernal and is_promoted(view, bernal):
        return max(limit, (dirtside_hydration(view, seat) + 1) // 2)
    return limit


@CRAFT.on(GLORIES)
def watch_for_comets(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    return replace(craft, stretches_seasons=True) if _holds(context, seat, faces.SAVING) else craft


@VOTES.on(GLORIES)
def vote_from_afar(context: Context, seat: int, votes: int) -> int:
    if not (each := faces.bonus(context, seat, faces.DIASPORA)):
        return votes
    colonies = (s for s in factories_of(context, seat) if context.public.claims[s].colony)
    return votes + each * sum(is_explored(context, site) for site in colonies)


@FACTORY_TANKS.on(GLORIES)
def pump_helium(view: View, seat: int, tanks: int, site: str, grade: str, space: str) -> int:
    return tanks + faces.bonus(view, seat, faces.HELIUM)


@BEAMED_POWER.on(GLORIES)
def beam_mass(context: Context, seat: int, bonus: int, craft: str) -> int:
    push = faces.bonus(context, seat, faces.MASS_BEAMING)
    own = factories_of(context, seat) if push else ()
    return max(bonus, push * any(site_of(context, site).push for site in own))


def can_grow(view: View, site: str, face: str) -> bool:
    is_farm = _holds(view, view.me, faces.AGRICULTURE) and site_of(view, site).astrobiology
    is_crop = face_of(view, face).spectral == "C"
    return (is_farm and is_crop) or can_produce.beneath(GLORIES, view)(view, site, face)


def _credit(turn: Turn, seat: int, venture: str) -> None:
    if profit := faces.bonus(turn, seat, venture):
        profits = turn.public.exomigration.profits
        profits[venture] = profits.get(venture, 0) + profit


@OPERATES.on(GLORIES)
def trade_rare_materials(turn: Turn, seat: int, operation: Operation) -> None:
    if FINANCE in operation.specialties and operation.name != EPIC:
        _credit(turn, seat, faces.RARE_MATERIALS)


@OPERATES.on(GLORIES)
def harvest(turn: Turn, seat: int, operation: Operation) -> None:
    for space in operation.spaces(turn.view) if isinstance(operation, Produce) else ():
        site = site_of(turn, space)
        if site.astrobiology and site.spectral == "C":
            _credit(turn, seat, faces.AGRICULTURE)


@TURN_ENDS.on(GLORIES)
def pay_profits(turn: Turn, seat: int) -> None:
    state = turn.public.exomigration
    for venture, amount in state.profits.items():
        earn(turn, seat, amount, f"from {turn.rules.components.achievements[venture].name}")
    state.profits = {}
