"""What lies ahead, in words and odds."""

from fractions import Fraction
from itertools import groupby

from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.variants.starship import flight
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.risks import chance_below, danger, percent
from gameengine.games.high_frontier.variants.starship.supports import engine_works, in_words, lacks


def speed_in_words(at: Aboard) -> str:
    if not at.helm.step:
        return "at a dead stop"
    pace = "half a space" if at.speed == flight.HALF else count(int(at.speed), "space")
    return f"at {pace} a turn" + f" (step {at.helm.step})" * (not at.ship.beehive)


def engine_fault(at: Aboard) -> str:
    ship = at.ship
    face = at.among(ship.engine, ship.stack)
    if engine_works(at):
        return ""
    if face == ship.engine:
        return f"it needs {in_words(*lacks(at, face))}"
    if face:
        return "it must be promoted"
    if ship.engine in ship.hand:
        return "it must be printed"
    return "it must be printed and promoted" if at.among(ship.engine, ship.hand) else "it is gone"


def course_in_words(at: Aboard) -> str:
    helm, chart = at.helm, at.chart
    if not helm.goal:
        return "No course is set."
    goal = chart.place(helm.goal)
    via = [chart.place(space) for space in helm.path[:-1] if space in chart.stars]
    text = f"The ship is at its goal, {goal}."
    if helm.path:
        clouds = [str(n) for n, space in enumerate(helm.path, 1) if space in chart.clouds]
        way = f" via {join_with(via)}" * bool(via)
        text = f"Course: {goal}{way}, {count(len(helm.path), 'space')} away"
        text += (
            f", with {'a cloud' if len(clouds) == 1 else 'clouds'} {join_with(clouds)} ahead."
            if clouds
            else "."
        )
    if flares := [chart.place(space) for space in helm.path if space in flight.flaring(at)]:
        text += f" **At {join_with(flares)} a flare destroys the ship 1 time in 6.**"
    return " ".join(filter(None, [text, _autopilot(at)]))


def _autopilot(at: Aboard) -> str:
    if not at.helm.path and not at.helm.step:
        return ""
    if at.ship.beehive:
        return "To stop there, `brake` or `dive`."
    if at.helm.manual:
        return "The autopilot is off."
    plan = flight.flight_plan(at)
    if not plan:
        return (
            "**The engine alone cannot stop the ship there**, so the autopilot burns nothing. "
            "You can use `faster`, `slower` and a pilot's `brake`."
        )
    now = max(at.progress.round, at.ship.first_turn)
    burns = []
    for change, run in groupby(enumerate(plan, now), key=lambda burn: burn[1]):
        first, *later = (turn for turn, _ in run)
        link = "to" if len(later) > 1 else "and"
        when = f"turns {first} {link} {later[-1]}" if later else f"turn {first}"
        burns += [f"{change:+} in {when}"] * bool(change)
    who = "The autopilot" if engine_works(at) else "**If the engine is mended**, the autopilot"
    return f"{who} stops there in turn {now + len(plan) - 1}, by burning {join_with(burns)}."


def turn_ahead(at: Aboard) -> str:
    """The risks of ending this turn."""
    ship, parts = at.ship, []
    change = flight.planned_burn(at)
    is_possible = change and engine_works(at) and not flight.why_no_burn(at, change)
    spaces = flight.next_move(at, change if is_possible else 0)[0]
    ahead = flight.spaces_ahead(at, spaces)
    if len(ahead) < spaces:
        parts.append("**The ship will fly off the map, and be lost.**")
    elif at.helm.goal and spaces > len(at.helm.path):
        parts.append(f"**The ship will fly past {at.chart.place(at.helm.goal)}.**")
    if not flight.flaring(at).isdisjoint(ahead):
        parts.append("A flare star destroys the ship 1 time in 6.")
    if not at.chart.clouds.keys().isdisjoint(ahead):
        is_eroded = ship.shielded < ship.bernals
        if ship.bernals:
            parts.append(
                f"A cloud will {'erode a Bernal' if is_eroded else 'shut down the shields'}."
            )
        if ship.bernals == is_eroded:
            parts.append("In the cloud, one roll kills each card whose rad-hardness it exceeds.")
    if at.helm.beam_core_steps > 1:
        explodes = percent(chance_below(at.helm.beam_core_steps))
        parts.append(f"Antimatter vaporizes the ship {explodes} of the time.")
    dangers = [(at.name(p), danger(at, p)) for p in at.alert]
    sleepers = [(at.name(p), danger(at, p)) for p in at.passengers if p.vats]
    is_alike = len(sleepers) > 1 and len({chance for _, chance in sleepers}) == 1
    dangers += [("each sleeper", sleepers[0][1])] if is_alike else sleepers
    listed = [f"{name} {percent(chance)}" for name, chance in dangers if chance]
    parts.append(
        f"Death or demotion by the event, mutinies aside: {', '.join(listed) or 'nobody'}."
    )
    return " ".join(parts)


def bailout_odds(at: Aboard) -> str:
    def death(face: str, age: int, badges: int, sleeps: bool) -> Fraction:
        wakes = chance_below(at.face(face).rad_hard + 1) if sleeps else 1
        return 1 - (1 - chance_below(age - badges)) * wakes

    odds = [
        f"{at.name(p)} {percent(death(p.face, p.age, at.badges(p), p.vats))}" for p in at.passengers
    ]
    return f"Death in the bailout: {', '.join(odds)}."


def turns_to_the_goal(at: Aboard, mass: int, tanks: int, first_step: int) -> int | None:
    """For a ship that has yet to leave. None if its engine alone could not stop it there."""
    chart, engine = at.chart, at.face(at.ship.engine)
    path = flight.path_to(at, (flight.best_goal(at),), risky=True) or []
    dry = chart.on_strip(mass)
    at_star = tuple(space in chart.stars for space in (at.helm.space, *path))
    start = (first_step, first_step, False, chart.fuel_steps(dry, chart.on_strip(dry + tanks)))
    thrust = engine.starship_thrust or 0
    plan = flight.plan_flight(chart, at_star, start, thrust, engine.starship_fuel)
    return None if plan is None else len(plan)
