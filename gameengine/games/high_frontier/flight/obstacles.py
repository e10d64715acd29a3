"""Explains why the planner found no route: what the craft has, what it needs, and the rule."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.craft import IMMUNE, Craft, Engine
from gameengine.games.high_frontier.flight.demands import Bar, Start
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.routes import Route
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.flight.terrain import Hop
from gameengine.games.high_frontier.flight.wording import (
    engine_states,
    has_thrust,
    steps_of_fuel,
    why_not,
)

# It shows what the board itself allows.
_IDEAL = Craft((Engine("ideal", "ideal", thrust=40),))
# Its fuel counts a move's TMPs.
_COUNTER = Engine("counter", "counter", thrust=40, fuel=Fraction(1, 100))
_DRIFTING = "can only go down an aerobrake path, or between a factory and the next space."


def no_route(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal:
    for obstacle in (
        _no_way,
        _banned,
        _no_start,
        _no_lift_off,
        _no_landing,
        _no_fuel,
        _no_sail,
        _too_soft,
    ):
        if refusal := obstacle(pilot, origin, destination, via):
            return refusal
    return _too_far(pilot, origin, destination, via)


def too_slow(pilot: Pilot, origin: str, via: tuple[str, ...], quickest: Route) -> str:
    """Why a trip does not fit into one move."""
    strip = pilot.terrain.strip
    counter = Pilot(pilot.terrain, Craft((_COUNTER,), wet=strip.top))
    found = planner.routes(counter, origin, quickest.destination, via, 1)
    if not found:
        return ""
    tmps = min(route.moves[0].demand.tmps for route in found)
    need = f"One move would take {count(tmps, 'TMP')}: 1 for each burn and 2 for each pivot."
    need += " Flybys may pay for some." * bool(pilot.sectors)
    return f"{need} {_engines(pilot, origin)}"


def _engines(pilot: Pilot, space: str) -> str:
    return " ".join(engine_states(pilot, space))


def _ideal_routes(
    pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]
) -> tuple[Route, ...]:
    return planner.routes(Pilot(pilot.terrain, _IDEAL), origin, destination, via)


def _no_way(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal | None:
    name = pilot.terrain.name
    if pilot.terrain.board[destination].is_lander:
        return Refusal(f"{name(destination)} is a lander burn, where no craft may halt.", "G4")
    if _ideal_routes(pilot, origin, destination, via):
        return None
    return Refusal(
        f"No route leads from {name(origin)} to {name(destination)}{' that way' * bool(via)}. "
        "An aerobrake path runs one way only, and a route lands on the way only if `via` says so.",
        "B4",
    )


def _banned(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal | None:
    for ban in pilot.craft.bans:
        ideal = replace(pilot, craft=replace(_IDEAL, bans=(ban,)))
        if not planner.routes(ideal, origin, destination, via):
            return Refusal(ban.reason, ban.rule)
    return None


def _too_soft(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal | None:
    hardened = replace(pilot, craft=replace(pilot.craft, hardness=IMMUNE))
    if hardened == pilot or not planner.loads(hardened, origin, destination, via):
        return None
    return Refusal(
        f"With a rad-hardness of {pilot.craft.hardness} on board, the belts on the way leave no "
        "real hope of arriving whole. Harder cards or more thrust would help.",
        "K2",
    )


def _no_start(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal | None:
    craft = pilot.craft
    if craft.tracks_fuel and craft.dry > MOST_DRY_MASS:
        return Refusal(why_not(Bar.TOO_HEAVY, pilot, _COUNTER), "Glossary, Maximum Mass")
    if not craft.engines and craft.faults:
        return Refusal(" ".join(craft.faults), "O1")
    if not craft.engines:
        return Refusal(
            f"The {craft.name} has no thruster. Without one it "
            + ("cannot move." if pilot.sectors else _DRIFTING),
            "F2",
        )
    plain = [pilot.start(engine, origin, afterburn=False, dump=0) for engine in craft.engines]
    if all(start is Bar.WRONG_FUEL for start in plain):
        return Refusal(_engines(pilot, origin), "F1")
    if max((start.thrust for start in _starts(pilot, origin)), default=0) < 1:
        return Refusal(f"A move needs a net thrust of 1. {_engines(pilot, origin)}", "F2")
    return None


def _starts(pilot: Pilot, space: str) -> list[Start]:
    return [start for engine in pilot.craft.engines for start in pilot.starts(engine, space)]


def _no_lift_off(
    pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]
) -> Refusal | None:
    if not pilot.terrain.board[origin].site:
        return None
    return _too_weak(pilot, origin, list(pilot.terrain.hops[origin]), "Lifting off")


def _no_landing(
    pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]
) -> Refusal | None:
    for stop in (*via, destination):
        hops = pilot.terrain.hops_into[stop]
        if pilot.terrain.board[stop].site and (weak := _too_weak(pilot, stop, hops, "Landing on")):
            return weak
    return None


def _too_weak(pilot: Pilot, site: str, hops: list[Hop], doing: str) -> Refusal | None:
    surfaces = [next((s for s in hop.surfaces if s.site == site), None) for hop in hops]
    assisted = any(surface and surface.may_be_assisted for surface in surfaces)
    if (
        None in surfaces
        or (assisted and site in pilot.craft.assists)
        or pilot.terrain.sizes[site] <= pilot.craft.lands_freely
    ):
        return None
    size = pilot.terrain.sizes[site]
    best = max(_starts(pilot, site), key=lambda start: start.thrust, default=None)
    if best and best.thrust > size:
        return None
    need = f"{doing} {pilot.terrain.name(site)} (size {size}) needs net thrust {size + 1}."
    have = _engines(pilot, site)
    if best:
        plain = pilot.start(best.engine, site, best.afterburn, dump=0)
        have = f"At best, {_lower_the(has_thrust(best))}."
        if best.dump and isinstance(plain, Start):
            have = (
                f"{has_thrust(plain)}, or {best.thrust} after dumping {steps_of_fuel(best.dump)}."
            )
    if assisted:
        return Refusal(f"{need} {have} No factory that you may use is there to assist.", "G1")
    if site in pilot.craft.assists:
        return Refusal(f"{need} {have} A factory cannot assist through a lander burn.", "G3")
    return Refusal(f"{need} {have}", "G1")


def _lower_the(sentence: str) -> str:
    return "the" + sentence[3:] if sentence.startswith("The ") else sentence


def _no_fuel(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal | None:
    found = planner.loads(pilot, origin, destination, via) if pilot.craft.tracks_fuel else ()
    if not found:
        return None
    least = min(found, key=lambda route: route.steps - route.dumped)
    need = steps_of_fuel(least.steps - least.dumped)
    dirt = " Its water thrusters cannot burn dirt." if pilot.craft.holds_dirt else ""
    if pilot.steps and least.pilot.craft.holds_isotope > pilot.craft.holds_isotope:
        dirt += " Its gigawatt thruster burns only isotope fuel."
    return Refusal(
        f"The cheapest route to {pilot.terrain.name(destination)} takes {need}, which is "
        f"{count(least.tanks, 'tank')} in all. "
        f"The {pilot.craft.name} has {count(pilot.steps, 'step')}.{dirt}",
        "F4",
    )


def _no_sail(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal | None:
    sturdy = replace(pilot, craft=replace(pilot.craft, sail_mass=None))
    if pilot.craft.sail_mass is None or not planner.routes(sturdy, origin, destination, via):
        return None
    left = "nothing would be left" if pilot.craft.is_all_sails else "the rest could not go on"
    return Refusal(
        f"The way leads through an aerobrake. That tears off every sail, and {left}.",
        "Glossary, Sails",
    )


def _too_far(pilot: Pilot, origin: str, destination: str, via: tuple[str, ...]) -> Refusal:
    terrain, name = pilot.terrain, pilot.terrain.name(destination)
    thrifty = tuple(replace(engine, fuel=Fraction(0)) for engine in pilot.craft.engines)
    unfuelled = replace(pilot, craft=replace(pilot.craft, engines=thrifty))
    if pilot.craft.tracks_fuel and planner.routes(unfuelled, origin, destination, via):
        return Refusal(
            f"No load of fuel takes this {pilot.craft.name} to {name}: it would run dry, or be "
            f"too heavy for the thrust that it needs. {_engines(pilot, origin)}",
            "F4",
        )
    path = [s for leg in _ideal_routes(pilot, origin, destination, via)[0].legs for s in leg.path]
    landers = groupby(terrain.board[space].is_lander for space in path)
    in_a_row = max((len(list(run)) for is_lander, run in landers if is_lander), default=0)
    if in_a_row > 1:
        need = f"The way to {name} has {in_a_row} lander burns in a row, all for one move."
        return Refusal(f"{need} {_engines(pilot, origin)}", "G4")
    return Refusal(
        f"On the way to {name} its net thrust would fall below what it needs. Solar thrust "
        f"drops in each zone outwards. Here: {_engines(pilot, origin)}",
        "F2",
    )
