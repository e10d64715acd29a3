"""Puts thrust, legs and routes into words."""

from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.demands import BOOSTED, Bar, Start
from gameengine.games.high_frontier.flight.pilot import Pilot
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


def engine_states(pilot: Pilot, space: str) -> list[str]:
    """A sentence for each thruster on board, working or not."""
    working = [engine_state(pilot, engine, space) for engine in pilot.craft.engines]
    return [*dict.fromkeys(working), *pilot.craft.faults]


def engine_state(pilot: Pilot, engine: Engine, space: str) -> str:
    """What an engine could do from here, as a sentence."""
    start = pilot.start(engine, space, engine.must_afterburn, dump=0)
    if isinstance(start, Bar):
        return why_not(start, pilot, engine)
    parts = [has_thrust(start)]
    boosted = pilot.start(engine, space, afterburn=True, dump=0) if engine.afterburn else None
    if engine.must_afterburn:
        parts.append(f"and must afterburn {count(engine.afterburn, 'step')} a move to keep cool")
    elif isinstance(boosted, Start):
        parts.append(f"or {boosted.thrust} with an afterburn of {count(engine.afterburn, 'step')}")
    if engine.sprint and isinstance(boosted, Start):
        parts.append(f"which gives {count(engine.sprint, 'TMP')} beyond that")
    if engine.vents:
        parts.append(f"if it vents {count(len(engine.vents), 'step')} of coolant a move")
    if engine.pivots_easily:
        parts.append("and its first pivot takes 1 burn")
    if engine.fuel:
        burns = count(int(pilot.steps / engine.fuel), "burn")
        each = f"{engine.fuel} step{'s' * (engine.fuel > 1)}"
        parts.append(f"and fuel for {burns} at {each} each")
    return ", ".join(parts) + "."


def why_not(bar: Bar, pilot: Pilot, engine: Engine) -> str:
    """For a bar that stops an engine from starting."""
    needs = "isotope fuel" if engine.needs_isotope else "water"
    holds = "dirt" if pilot.craft.holds_dirt else "water"
    has_sun = engine.dark > pilot.terrain.dark
    needs += " to vent" * bool(engine.vents)
    cooling = " It must afterburn to keep cool." * engine.must_afterburn
    return {
        Bar.TOO_HEAVY: f"A dry mass of {pilot.craft.dry} is too much to move: the most is 23.",
        Bar.WRONG_FUEL: f"{engine.name} needs {needs}, and the tanks hold {holds}.",
        Bar.NO_SUN: f"{engine.name} is solar-powered, and this zone has "
        f"{'too little' if has_sun else 'no'} solar power.",
        Bar.OVERHEATS: f"{engine.name} overheats unless it afterburns.",
        Bar.NO_THRUSTER: "Even drifting needs a thruster for that fuel, with a net thrust of 1.",
    }.get(bar, f"{engine.name} has too little fuel to start.{cooling}")


def why_blocked(blocked: Blocked) -> str:
    """For a leg that worked when it was planned."""
    pilot, leg, start = blocked.pilot, blocked.leg, blocked.start
    where = f"the leg from {pilot.terrain.name(leg.path[0])} to {pilot.terrain.name(leg.path[-1])}"
    engine = pilot.craft.engine(leg.thruster, leg.supports, leg.vents)
    if engine is None:
        return " ".join(pilot.craft.faults) or f"The thruster for {where} is no longer on board."
    if blocked.bar is Bar.NO_FUEL:
        return f"For {where} it needs {steps_of_fuel(blocked.needed)} and would have {pilot.steps}."
    if start is None:
        return why_not(blocked.bar, pilot, engine)
    if blocked.bar is Bar.BANNED:
        return next(
            ban.reason for ban in pilot.craft.bans if not ban.spaces.isdisjoint(leg.path[1:])
        )
    if blocked.bar is Bar.CLOSED:
        return f"The sunspot cycle would be in the wrong sector for {where}."
    if blocked.bar is Bar.EXPOSED:
        return f"{has_thrust(start)}, and radiation on {where} is a greater risk than was planned."
    if engine is NO_ENGINE or blocked.bar in (Bar.SAIL_GONE, Bar.SHUT_DOWN):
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
    if route.hazards or not route.belts:
        parts.append(risk if route.hazards else "no hazards")
    if route.belts:
        parts.append(f"{count(route.belts, 'belt')} ({route.belt_odds:.0%} safe)")
    if waits := sum(leg.waits for leg in route.legs):
        parts.append(f"waits for {waits} of those years")
    if route.dumped:
        parts.append(f"dumps {route.dumped} of those steps")
    if dives := sum(bool(leg.dive) for leg in route.legs):
        parts.append(f"takes {count(dives, 'hazardous flyby')}")
    if route.loses_sails:
        parts.append("loses the sail")
    if route.sheds:
        parts.append("turns the fountain light")
    return ", ".join(parts)


def leg_plan(move: FlownLeg) -> str:
    """Such as "to HEO with Hall Effect, 2 steps of fuel"."""
    terrain, start = move.after.terrain, move.start
    if move.leg.waits:
        return f"wait at {terrain.name(move.leg.path[0])}"
    parts = [f"to {terrain.name(move.leg.path[-1])}"]
    if move.after.craft.tracks_fuel:
        means = [start.engine.name, *["afterburn"] * start.afterburn]
        means += ["open-cycle cooling"] * bool(start.engine.vents)
        parts = [f"{parts[0]} with {join_with(means)}", steps_of_fuel(move.steps)]
    if start.dump:
        parts.append(f"{start.dump} of them dumped")
    if move.demand.hazards:
        parts.append(count(move.demand.hazards, "hazard"))
    if move.belts:
        parts.append(count(move.belts, "belt"))
    flybys = [terrain.name(s) for s in move.leg.path[1:-1] if terrain.board[s].flyby]
    if flybys and move.demand.marks & BOOSTED:
        parts.append(f"by way of {join_with(flybys)}")
    if move.leg.dive:
        parts.append(f"with a hazardous flyby at {terrain.name(move.leg.dive)}")
    return ", ".join(parts)
