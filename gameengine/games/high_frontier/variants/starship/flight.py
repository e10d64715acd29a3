"""The course, the autopilot, and the move (Y.2B, Y.5)."""

import math
from fractions import Fraction
from functools import lru_cache

from gameengine.core.words import count
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import bail_out, wreck
from gameengine.games.high_frontier.variants.starship.cards import BEAM_RIDER
from gameengine.games.high_frontier.variants.starship.chart import (
    HABITABLE,
    LIVING,
    SOL,
    Chart,
    shortest_path,
)
from gameengine.games.high_frontier.variants.starship.exploration import WISP_RANGE, chance_of
from gameengine.games.high_frontier.variants.starship.losses import lose_bernal
from gameengine.games.high_frontier.variants.starship.mutiny import enforce_berths
from gameengine.games.high_frontier.variants.starship.risks import irradiate
from gameengine.games.high_frontier.variants.starship.state import OVER
from gameengine.games.high_frontier.variants.starship.supports import engine_works

HALF = Fraction(1, 2)
CRASH = 1


def flaring(at: Aboard) -> frozenset[str]:
    """The stars that are crash hazards (Y.5D)."""
    return frozenset(
        key for key, star in at.chart.stars.items() if star.flare and not at.planets(key)
    )


def path_to(at: Aboard, stops: tuple[str, ...], *, risky: bool = False) -> list[str] | None:
    """At a dead stop a ship can leave in any direction."""
    trail = [at.helm.previous if at.helm.step else "", at.helm.space]
    avoiding = frozenset() if risky else flaring(at)
    for stop in stops:
        leg = shortest_path(at.chart, trail[-2], trail[-1], stop, avoiding)
        if leg is None:
            return None
        trail += leg
    return trail[2:]


def best_goal(at: Aboard) -> str:
    """The star that promises the most colony for the least flight."""

    def promise(star: str) -> float:
        path = path_to(at, (star,), risky=True)
        if path is None or at.is_taken(star):
            return -1
        worth = chance_of(at, star, HABITABLE) + chance_of(at, star, LIVING) + Fraction(1, 1000)
        return float(worth) * 0.95 ** len(path) * 0.8 ** len(flaring(at).intersection(path))

    return max((star for star in at.chart.stars if star != SOL), key=promise)


def fuel_for(change: int, consumption: Fraction) -> int:
    return math.ceil(abs(change) * consumption)


def why_no_burn(at: Aboard, change: int) -> str:
    """Why even a working engine could not change the speed by so many steps."""
    engine = at.face(at.ship.engine)
    fuel = fuel_for(change, engine.starship_fuel)
    if abs(change) > (engine.starship_thrust or 0):
        return f"Your engine's thrust is {engine.starship_thrust}."
    if not 0 <= at.helm.step + change < len(at.chart.speeds):
        return f"The speed track runs from step 0 to step {len(at.chart.speeds) - 1}."
    if fuel > at.fuel_steps:
        return f"That takes {count(fuel, 'step')} of fuel, and you have {at.fuel_steps}."
    is_in_beam = at.chart.distances(SOL)[at.helm.space] <= WISP_RANGE
    if engine.id == BEAM_RIDER and change and not (change > 0 and is_in_beam):
        return f"A beam rider can only speed up, and only within {WISP_RANGE} spaces of Sol."
    return ""


def _spaces(speed: Fraction, *, lying: bool, lingers: bool) -> tuple[int, bool]:
    """How far a ship moves, and whether it then lies on its side (Y.5C)."""
    if lying or (speed == HALF and lingers):
        return 0, False
    return math.ceil(speed), speed == HALF


def next_move(at: Aboard, change: int = 0) -> tuple[int, bool]:
    """A ship that slows to half speed at a star stays there for that turn."""
    if at.ship.beehive:
        return _spaces(at.speed, lying=at.helm.lying, lingers=False)
    speeds, helm = at.chart.speeds, at.helm
    lingers = helm.space in at.chart.stars and speeds[helm.first_step].spaces > HALF
    return _spaces(speeds[helm.step + change].spaces, lying=helm.lying, lingers=lingers)


def flight_plan(at: Aboard) -> tuple[int, ...] | None:
    """Each turn's change of speed, for the soonest stop at the goal by a working engine alone."""
    helm, ship = at.helm, at.ship
    if ship.beehive or not helm.goal or ship.engine == BEAM_RIDER:
        return None
    engine = at.face(ship.engine)
    at_star = tuple(space in at.chart.stars for space in (helm.space, *helm.path))
    start = (helm.step, helm.first_step, helm.lying, at.fuel_steps)
    return plan_flight(at.chart, at_star, start, engine.starship_thrust or 0, engine.starship_fuel)


@lru_cache(maxsize=4096)
def plan_flight(
    chart: Chart,
    at_star: tuple[bool, ...],
    start: tuple[int, int, bool, int],
    thrust: int,
    consumption: Fraction,
) -> tuple[int, ...] | None:
    step, first_step, lying, fuel = start
    goal = len(at_star) - 1
    costs = {change: fuel_for(change, consumption) for change in range(-thrust, thrust + 1)}
    is_fast = [speed.spaces > HALF for speed in chart.speeds]
    moves = {
        (speed.step, lies, lingers): _spaces(speed.spaces, lying=lies, lingers=lingers)
        for speed in chart.speeds
        for lies in (False, True)
        for lingers in (False, True)
    }
    layer: dict[tuple[int, int, bool], tuple[int, tuple[int, ...]]] = {(0, step, lying): (fuel, ())}
    most_fuel: dict[tuple[int, int, bool], int] = {}
    while layer:
        stops = [way for (done, step, _), way in layer.items() if done == goal and not step]
        if stops:
            return max(stops)[1]
        following = {}
        for (done, step, lying), (fuel, changes) in layer.items():
            lingers = at_star[done] and is_fast[step if changes else first_step]
            for change, cost in costs.items():
                if cost > fuel or (move := moves.get((step + change, lying, lingers))) is None:
                    continue
                state = (done + move[0], step + change, move[1])
                if state[0] <= goal and fuel - cost > most_fuel.get(state, -1):
                    most_fuel[state] = fuel - cost
                    following[state] = (fuel - cost, (*changes, change))
        layer = following
    return None


def planned_burn(at: Aboard) -> int:
    """The change of speed that this turn's move will try."""
    if at.helm.burn is not None:
        return at.helm.burn
    plan = None if at.helm.manual else flight_plan(at)
    return plan[0] if plan else 0


def _burn(trip: Voyage) -> None:
    change, ship = planned_burn(trip), trip.ship
    if not change:
        return
    if why := why_no_burn(trip, change) if engine_works(trip) else "The engine does not work.":
        trip.tell("no burn", f"**The ship cannot change its speed.** {why}")
        trip.alarm("the ship could not burn")
        return
    fuel, strip = fuel_for(change, trip.face(ship.engine).starship_fuel), trip.chart.strip
    ship.wet = strip[strip.index(ship.wet) - fuel]
    trip.helm.step += change
    verb = "speeds up" if change > 0 else "slows"
    text = f"The ship {verb} to step {trip.helm.step}, for {count(fuel, 'step')} of fuel."
    trip.tell("burn", text, step=trip.helm.step, wet=ship.wet)


def spaces_ahead(at: Aboard, spaces: int) -> list[str]:
    """Fewer, if the map ends. With no course, a ship takes the shortest route with no flare."""
    helm, hazards = at.helm, flaring(at)
    trail = [helm.previous, helm.space, *helm.path[:spaces]]
    while len(trail) < spaces + 2:
        runs = [list(at.chart.run(trail[-1], way)) for way in at.chart.ways_on(*trail[-2:])]
        if not runs:
            break
        trail.append(min(runs, key=lambda run: (run[-1] in hazards, len(run)))[0])
    return trail[2:]


def move(trip: Voyage) -> None:
    helm = trip.helm
    _burn(trip)
    spaces, helm.lying = next_move(trip)
    entered = spaces_ahead(trip, spaces)
    for space in entered:
        if helm.path:
            helm.path.pop(0)
        elif helm.goal:
            trip.tell("overshot", f"**The ship flies past {trip.chart.place(helm.goal)}.**")
            trip.alarm("the ship flew past its goal")
            helm.goal = ""
        helm.previous, helm.space = helm.space, space
        if space in flaring(trip) and not _passes_flare(trip):
            return
    if len(entered) < spaces:
        wreck(trip, f"The ship flies off the map beyond {trip.chart.place(helm.space)}.")
        return
    if entered:
        text = f"The ship reaches {trip.chart.place(helm.space)}."
        if helm.path and helm.space not in trip.chart.sites:
            text = f"{count(len(helm.path), 'space')} to go."
        trip.tell("moved", text, space=helm.space)
    if any(space in trip.chart.clouds for space in entered):
        _cross_cloud(trip)
    if helm.beam_core_steps > 1 and trip.ship.stage != OVER:
        _antimatter_risk(trip)


def _passes_flare(trip: Voyage) -> bool:
    roll, name = trip.roll("hazard"), trip.chart.place(trip.helm.space)
    trip.tell("hazard", f"The ship rolls {roll} for the flares of {name}.", roll=roll)
    if roll == CRASH:
        wreck(trip, f"A flare of {name} destroys the ship.")
    return roll != CRASH


def _cross_cloud(trip: Voyage) -> None:
    ship = trip.ship
    if ship.shielded < ship.bernals:
        lose_bernal(trip, sheds_mass=True)
        trip.tell("bernal lost", "**Dust in the cloud erodes a Bernal.**")
        trip.alarm("you lost a Bernal")
        enforce_berths(trip)
    elif ship.bernals:
        ship.shielded = 0
        trip.tell("shields down", "**The cloud shuts down the shields.**")
        trip.alarm("the shields shut down")
    if not ship.bernals:
        irradiate(trip, trip.roll("radiation"))


def _antimatter_risk(trip: Voyage) -> None:
    roll, steps = trip.roll("antimatter"), trip.helm.beam_core_steps
    trip.tell("antimatter", f"The antimatter roll is {roll}, after {steps} steps.", roll=roll)
    if roll < steps and trip.helm.space in trip.chart.stars:
        trip.tell("vaporized", "**The ship is vaporized, and the passengers bail out.**")
        bail_out(trip)
    elif roll < steps:
        wreck(trip, "Antimatter vaporizes the ship between the stars.")
