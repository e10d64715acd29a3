"""What the bot does under way."""

from collections.abc import Iterator

from gameengine.core.orders import Order
from gameengine.games.high_frontier.components.model import BLACK, RADIATOR
from gameengine.games.high_frontier.variants.starship import flight, turns
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.births import has_lander
from gameengine.games.high_frontier.variants.starship.chart import FUEL, HABITABLE, SOL
from gameengine.games.high_frontier.variants.starship.exploration import (
    WISP_RANGE,
    can_be_settled,
    chance_of,
    has_hope,
)
from gameengine.games.high_frontier.variants.starship.generation import EndShift
from gameengine.games.high_frontier.variants.starship.orders.braking import (
    KINDS,
    TOO_HEAVY_TO_BRAKE,
    Brake,
    Dive,
    brakes_of,
)
from gameengine.games.high_frontier.variants.starship.orders.engineering import Print
from gameengine.games.high_frontier.variants.starship.orders.helm import (
    Abandon,
    Colonize,
    Course,
    Cruise,
    End,
    Jettison,
    Slower,
)
from gameengine.games.high_frontier.variants.starship.orders.network import SosExplore, Wisp
from gameengine.games.high_frontier.variants.starship.orders.passengers import (
    Fight,
    Retire,
    School,
    Scrap,
)
from gameengine.games.high_frontier.variants.starship.orders.science import Explore, Promote
from gameengine.games.high_frontier.variants.starship.orders.spacewalks import Patch, Refuel, Repair
from gameengine.games.high_frontier.variants.starship.orders.work import own_passengers
from gameengine.games.high_frontier.variants.starship.professions import (
    BIOTECH,
    ENGINEER,
    NETWORK,
    PILOT,
    SPACEWALKER,
    holds,
    suited,
)
from gameengine.games.high_frontier.variants.starship.state import Passenger
from gameengine.games.high_frontier.variants.starship.supports import engine_works, supports_for

_PATIENCE = 90
# How many turns before a burn the engine is put together.
_LEAD = 4


def _wake(at: Aboard, job: str, *, spare: tuple[str, ...] = ()) -> Iterator[Order]:
    """Gets somebody into a profession. Those in a `spare` one keep their berths."""
    if any(holds(at, p, job) for p in at.alert):
        return

    def merit(p: Passenger) -> tuple[bool, bool, int, int]:
        breeds = job == SPACEWALKER and at.face(p).biotech
        return not p.vats, breeds, at.face(p).rad_hard, -at.face(p).mass

    able = sorted(
        (p for p in own_passengers(at) if job in suited(at, p.face)), key=merit, reverse=True
    )
    for p in able:
        if at.face(p).biotech and job == SPACEWALKER:
            yield School(p.face, (job, BIOTECH))
        yield School(p.face, (job,))
    if any(p.vats and not p.doing for p in able) and at.free_berths < 1:
        yield from (
            Retire(p.face) for p in at.alert if at.face(p).human and not set(p.jobs) & set(spare)
        )


def _landing(at: Aboard) -> Iterator[Order]:
    yield from _wake(at, SPACEWALKER)
    if has_lander(at) and at.free_berths > 0:
        yield from (School(p.face, (BIOTECH,)) for p in at.passengers)
    yield Explore()
    has_a_turn_to_wait = not has_lander(at) and any(
        p.doing and SPACEWALKER in suited(at, p.face) and len(p.jobs) < 2 for p in at.passengers
    )
    is_about_to_explore = has_lander(at) and not at.is_explored(at.helm.space)
    if not has_a_turn_to_wait and not is_about_to_explore:
        yield Colonize()


def _missing_parts(at: Aboard) -> list[str]:
    ship = at.ship
    if engine_works(at):
        return []
    spares = [face for face in ship.hand if face != at.cards.plain(ship.engine)]
    supports = supports_for(at, ship.engine, spares)
    if supports is None:
        return []
    return [face for face in (*supports, at.cards.plain(ship.engine)) if face in ship.hand]


def _mending(at: Aboard) -> Iterator[Order]:
    parts = _missing_parts(at)
    yield from map(Print, parts)
    yield from (Patch(face) for face in parts if at.face(face).deck == RADIATOR)
    if at.among(at.ship.engine, at.ship.stack) not in ("", at.ship.engine):
        yield Promote(at.ship.engine)
    if parts:
        yield from _wake(at, ENGINEER)


def _stopping(at: Aboard) -> Iterator[Order]:
    """At the goal, with no engine to stop the ship."""
    pilots = [p for p in at.alert if holds(at, p, PILOT) and brakes_of(at, p)]
    if pilots and at.ship.wet >= TOO_HEAVY_TO_BRAKE and not engine_works(at):
        yield Jettison()
    yield from map(Brake, KINDS)
    yield from (Slower(steps) for steps in range(4, 0, -1) if at.helm.burn is None)
    leaves = flight.next_move(at, at.helm.burn or 0)[0] and at.helm.step + (at.helm.burn or 0)
    if leaves and at.helm.step == 1:
        yield from _wake(at, SPACEWALKER)
        if not at.alert:
            yield from (School(p.face, tuple(suited(at, p.face)[:1])) for p in at.passengers)
        yield Dive()


def _wisps(at: Aboard) -> list[str]:
    distances = at.chart.distances(at.helm.space)
    near = [
        site
        for site in at.chart.sites
        if distances[site] <= WISP_RANGE and not at.is_explored(site)
    ]
    return sorted(near, key=lambda site: (site != at.helm.goal, -chance_of(at, site, FUEL)))


def _is_hopeless(at: Aboard) -> bool:
    can_mend = _missing_parts(at) and any(ENGINEER in suited(at, p.face) for p in at.passengers)
    is_stuck = not has_hope(at) or (not at.helm.step and not engine_works(at) and not can_mend)
    return at.progress.round > _PATIENCE or (
        is_stuck and not any(NETWORK in p.jobs for p in at.alert)
    )


def wishes(at: Aboard) -> Iterator[Order]:
    """In order of preference. The first that is legal is played."""
    helm, ship = at.helm, at.ship
    yield from (
        Fight(goo.face, p.face) for goo in ship.passengers if goo.goo for p in at.alert_humans
    )
    is_promising = (
        helm.space in at.chart.stars
        and not at.is_taken(helm.space)
        and chance_of(at, helm.space, HABITABLE)
    )
    if not helm.step and is_promising:
        yield from _landing(at)
        yield from (End(), EndShift())
    if has_hope(at) and (
        not helm.goal or not (can_be_settled(at, helm.goal) or not at.is_explored(helm.goal))
    ):
        goal = flight.best_goal(at)
        if goal != helm.goal:
            yield from (Course(goal), Course(goal, risky=True))
    plan = flight.flight_plan(at)
    if not helm.step and not plan:
        yield Refuel()
        if turns.fuel_source(at) in at.planets(helm.space) and helm.space != SOL:
            yield from _wake(at, SPACEWALKER)
    is_due = bool(plan and any(plan[:_LEAD])) or (
        not plan and not ship.beehive and len(helm.path) < _LEAD
    )
    if is_due:
        yield from _mending(at)
    if helm.step and helm.goal and not (plan and engine_works(at)):
        if not helm.path:
            yield from _stopping(at)
        if len(helm.path) < 3 and not ship.beehive and not _missing_parts(at):
            yield from _wake(at, PILOT)
    yield Repair()
    sites = _wisps(at)
    yield from map(Wisp, sites)
    yield from (SosExplore(star) for star in at.chart.stars if not sites)
    if _is_hopeless(at) or (not helm.step and not plan and not has_lander(at)):
        yield Abandon()
    if plan and not is_due:
        yield from _resting(at)
    is_busy = sites and any(holds(at, p, NETWORK) for p in at.alert)
    if is_busy or any(p.goo for p in ship.passengers):
        yield from (End(), EndShift())
    yield Cruise()


def _resting(at: Aboard) -> Iterator[Order]:
    """Supports are safe in the hand, and colonists in the vats."""
    if any(ENGINEER in suited(at, p.face) and p.face not in at.cards.crews for p in at.passengers):
        light = (f for f in at.ship.stack if at.face(f).heavier and at.face(f).side == BLACK)
        yield from map(Scrap, light)
    yield from (Retire(p.face) for p in at.alert_humans if p.face not in at.cards.crews)
