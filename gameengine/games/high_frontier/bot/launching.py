"""Works on a mission: gathers its cards, fuels the rocket and sends it off."""

from dataclasses import replace

from gameengine.games.high_frontier.actions.cargo import Decommission, Load, Unload, WithdrawStack
from gameengine.games.high_frontier.actions.tanks import Fuel
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.missions import Mission
from gameengine.games.high_frontier.bot.parts import Source
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight import choosing, planner
from gameengine.games.high_frontier.flight.fleet import already_moved, pilot_of
from gameengine.games.high_frontier.flight.frames import PAY, ROLL
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.routes import Route
from gameengine.games.high_frontier.modules.bernal.boosting import BoostHigh
from gameengine.games.high_frontier.modules.bernal.stations import home_station
from gameengine.games.high_frontier.operations.boost import Boost
from gameengine.games.high_frontier.operations.production import Produce
from gameengine.games.high_frontier.operations.refuel import Refuel
from gameengine.games.high_frontier.stacks import cargo_of, fuel_steps, loose_faces
from gameengine.games.high_frontier.state import LEO_STACK
from gameengine.games.high_frontier.water import home_orbit

# Fuel that is saved on the way is seldom of use, so a quicker route is worth more.
_STEP = 0.02
_HAZARD = 4 * worth.WT
# What it costs to lose a card to radiation on the way.
_STRUCK = 8
_SLACK = 2


def work_on(draft: Draft, mission: Mission) -> bool:
    """Does what this turn allows. True if the rocket has set out."""
    if mission.kit.lacking or mission.is_early:
        return False
    if mission.base == home_orbit(draft.view, draft.view.me):
        is_ready = _prepare_at_home(draft, mission)
    else:
        is_ready = _prepare_in_space(draft, mission)
    return is_ready and _set_out(draft, mission)


def recall(draft: Draft, face: str) -> None:
    """Brings a card back to the hand, whichever side is up."""
    view = draft.view
    for held in cargo_of(view, view.me):
        if face_of(view, held).card == face_of(view, face).card:
            draft.attempt(Decommission((held,)))


def boost_to(view: View, faces: tuple[str, ...], stack: str) -> Boost:
    """In the words of this game's kind of boost. It braves the belt below a Bernal (Q2)."""
    if BoostHigh in view.rules.orders:
        return BoostHigh(faces, stack).as_needed(view)
    return Boost(faces, stack)


def boost_home(view: View, faces: tuple[str, ...]) -> Boost:
    station = home_station(view, view.me)
    return boost_to(view, faces, station.id if station else LEO_STACK)


def _prepare_at_home(draft: Draft, mission: Mission) -> bool:
    boosts = mission.kit.by(Source.BOOST)
    if draft.player.water < mission.price + draft.agenda.wishes.water or (
        boosts and not draft.may_operate
    ):
        return False
    for face in boosts:
        recall(draft, face)
    _clear_the_rocket(draft, mission)
    if boosts and not draft.attempt(boost_to(draft.view, boosts, mission.craft)):
        return False
    _load(draft, mission)
    if tanks := _tanks_lacking(draft, mission):
        draft.attempt(Fuel(tanks, mission.craft))
    return True


def _prepare_in_space(draft: Draft, mission: Mission) -> bool:
    products = mission.kit.by(Source.PRODUCE)
    if products:
        if not draft.may_operate:
            return False
        recall(draft, products[0])
    _load(draft, mission)
    _clear_the_rocket(draft, mission)
    _load(draft, mission)
    if products:
        if (
            not draft.attempt(Produce(products[0], mission.base, mission.craft))
            or len(products) > 1
        ):
            return False
    elif tanks := _tanks_lacking(draft, mission):
        draft.attempt(Refuel(tanks, stack=mission.craft))
    return not mission.price or draft.player.water >= mission.price


def _clear_the_rocket(draft: Draft, mission: Mission) -> None:
    """Puts down all that is not of the kit. A rocket that is somewhere else is given up."""
    if (rocket := draft.player.stacks.get(mission.craft)) is None:
        return
    if rocket.space != mission.base:
        draft.attempt(Unload((mission.craft,)) if rocket.cargo else WithdrawStack(mission.craft))
    elif others := tuple(
        face for face in loose_faces(draft.view, rocket) if face not in mission.kit.faces
    ):
        draft.attempt(Unload(others))


def _load(draft: Draft, mission: Mission) -> None:
    there = cargo_of(draft.view, draft.view.me, mission.base)
    if faces := tuple(
        face for face in mission.kit.faces if face in there and there[face].id != mission.craft
    ):
        draft.attempt(Load(faces, mission.craft))


def _tanks_lacking(draft: Draft, mission: Mission) -> int:
    if (rocket := draft.player.stacks.get(mission.craft)) is None:
        return 0
    strip = draft.view.rules.strip
    enough = (
        tanks
        for tanks in range(strip.room(rocket.wet) + 1)
        if strip.steps(strip.refuel(rocket.wet, tanks), rocket.dry) >= mission.trip.steps
    )
    return next(enough, 0)


def _set_out(draft: Draft, mission: Mission) -> bool:
    view, rocket = draft.view, draft.player.stacks.get(mission.craft)
    if (
        rocket is None
        or already_moved(view, rocket)
        or fuel_steps(view, rocket) < mission.trip.steps
    ):
        return False
    pilot, trip = pilot_of(view, rocket), mission.trip
    sectors = {pilot.sector(year) for year in range(trip.years)}
    exposure = max(sum(pilot.exposure(s, thrust) for thrust in trip.belts) for s in sectors)
    if not pilot.craft.engines:
        return False
    risk = trip.hazards + exposure
    # The estimate knows neither abilities nor which belts a year will bring.
    limits = ((trip.years, risk), (trip.years + _SLACK, risk + _SLACK))
    return any(_fly_within(draft, mission, pilot, *each) for each in limits)


def _fly_within(draft: Draft, mission: Mission, pilot: Pilot, years: int, risk: int) -> bool:
    found = planner.routes(pilot, mission.base, mission.aim.space, (), years, risk)
    fitting = [route for route in found if route.after.steps >= mission.reserve]
    if mission.kit.is_manned and worth.is_careful(draft.view):
        return _fly_safely(draft, mission, fitting, found)
    if not fitting:
        return False
    at_hazards = PAY if mission.pays_at_hazards else ROLL
    move = Move(mission.aim.space, mission.craft, at_hazards=at_hazards)
    best, (cheapest, *_) = min(fitting, key=route_cost), choosing.meant(found, years, risk)
    if route_cost(cheapest) > route_cost(best) + worth.YEAR_IN_FLIGHT:
        return take(draft, replace(move.for_route(best, found), hazards=best.risk), best)
    # An order with the limits of this search needs no second one.
    move = replace(move, years=years, hazards=risk, dumping=bool(cheapest.dumped))
    return take(draft, move, cheapest)


def _fly_safely(
    draft: Draft, mission: Mission, fitting: list[Route], found: tuple[Route, ...]
) -> bool:
    """It has put by the fees for the estimate's hazards alone."""
    paid_for = [route for route in fitting if route.hazards <= mission.trip.hazards]
    if not paid_for:
        return False
    best = min(paid_for, key=lambda route: (-route.belt_odds, route_cost(route)))
    move = Move(mission.aim.space, mission.craft, at_hazards=PAY).for_route(best, found)
    return take(draft, replace(move, hazards=best.risk), best)


def take(draft: Draft, move: Move, route: Route) -> bool:
    return draft.attempt(move if route.risk else replace(move, at_hazards=""))


def route_cost(route: Route) -> float:
    risks = route.hazards * _HAZARD + (1 - route.belt_odds) * _STRUCK
    return route.years * worth.YEAR_IN_FLIGHT + risks + route.steps * _STEP
