"""Puts thrust, legs and routes into words."""

from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.pilot import Bar, Pilot, Start
from gameengine.games.high_frontier.flight.routes import SURVIVAL, Blocked, FlownLeg, Route


def steps_of_fuel(steps: int) -> str:
    return f"{count(steps, 'step')} of fuel" if steps else "no fuel"


def chance(hazards: int) -> str:
    return f"{float(SURVIVAL**hazards):.0%}"


def thrust_sum(start: Start) -> str:
    """Such as "net thrust 2 (3 base, -1 transport class)"."""
    (_, base), *others = start.terms
    terms = [f"{amount:+} {name}" for name, amount in others if amount]
    sum_ = f" ({', '.join([f'{base} base', *terms])})" if terms else ""
    return f"net thrust {start.thrust}{sum_}"


def has_thrust(start: Start) -> str:
    after = f" after dumping {steps_of_fuel(start.dump)}" if start.dump else ""
    return f"{engine_name(start.engine)} has {thrust_sum(start)}{after}"


def engine_name(engine: Engine) -> str:
    return "The freighter" if engine.name == "freighter" else engine.name


def engine_state(pilot: Pilot, engine: Engine, space: str) -> str:
    """What an engine could do from here, as a sentence."""
    start = pilot.start(engine, space, afterburn=False, dump=0)
    if isinstance(start, Bar):
        return why_not(start, pilot, engine)
    parts = [has_thrust(start)]
    boosted = pilot.start(engine, space, afterburn=True, dump=0) if engine.afterburn else None
    if isinstance(boosted, Start):
        parts.append(f"or {boosted.thrust} with an afterburn of {count(engine.afterburn, 'step')}")
    if engine.fuel:
        burns = count(int(pilot.steps / engine.fuel), "burn")
        each = f"{engine.fuel} step{'s' * (engine.fuel > 1)}"
        parts.append(f"and fuel for {burns} at {each} each")
    return ", ".join(parts) + "."


def why_not(bar: Bar, pilot: Pilot, engine: Engine) -> str:
    """For a bar that stops an engine from starting."""
    return {
        Bar.TOO_HEAVY: f"A dry mass of {pilot.craft.dry} is too much to move: the most is 23.",
        Bar.WRONG_FUEL: f"{engine.name} needs water, and the tanks hold dirt.",
        Bar.NO_SUN: f"{engine.name} is solar-powered, and this zone has no solar power.",
    }.get(bar, f"{engine.name} has too little fuel to start.")


def why_blocked(blocked: Blocked) -> str:
    """For a leg that worked when it was planned."""
    pilot, leg, start = blocked.pilot, blocked.leg, blocked.start
    where = f"the leg from {pilot.terrain.name(leg.path[0])} to {pilot.terrain.name(leg.path[-1])}"
    engine = pilot.craft.engine(leg.thruster)
    if engine is None:
        return f"The thruster for {where} is no longer on board."
    if blocked.bar is Bar.NO_FUEL:
        return f"For {where} it needs {steps_of_fuel(blocked.needed)} and would have {pilot.steps}."
    if start is None:
        return why_not(blocked.bar, pilot, engine)
    if engine is NO_ENGINE or blocked.bar is Bar.SAIL_GONE:
        return f"Without thrust it cannot fly {where}."
    if blocked.bar is Bar.RISKIER:
        return f"{has_thrust(start)}, so {where} would need a factory assist, which is a hazard."
    return f"{has_thrust(start)}, and {where} needs {blocked.needed}."


def route_costs(route: Route, *, by_tanks: bool = False) -> str:
    """Such as "3 years, 6 steps of fuel (2 left), 1 hazard (83% safe if rolled)"."""
    parts = [count(route.years, "year")]
    if by_tanks:
        parts.append(f"{count(route.tanks, 'tank')} ({count(route.steps, 'step')})")
    elif route.pilot.craft.tracks_fuel:
        parts.append(f"{steps_of_fuel(route.steps)} ({route.after.steps} left)")
    risk = f"{count(route.hazards, 'hazard')} ({chance(route.hazards)} safe if rolled)"
    parts.append(risk if route.hazards else "no hazards")
    if route.dumped:
        parts.append(f"dumps {route.dumped} of those steps")
    if route.loses_sails:
        parts.append("loses the sail")
    return ", ".join(parts)


def leg_plan(move: FlownLeg) -> str:
    """Such as "to HEO with Hall Effect, 2 steps of fuel"."""
    terrain, start = move.after.terrain, move.start
    parts = [f"to {terrain.name(move.leg.path[-1])}"]
    if move.after.craft.tracks_fuel:
        means = [start.engine.name, *["afterburn"] * start.afterburn]
        parts = [f"{parts[0]} with {join_with(means)}", steps_of_fuel(move.steps)]
    if start.dump:
        parts.append(f"{start.dump} of them dumped")
    if move.demand.hazards:
        parts.append(count(move.demand.hazards, "hazard"))
    return ", ".join(parts)
