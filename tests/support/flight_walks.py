"""Tries every walk that Colonization's pilot allows, to show that the search misses none."""

import random
from functools import cache

from msgspec.structs import replace

from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.craft import NO_ENGINE
from gameengine.games.high_frontier.flight.demands import Bar
from gameengine.games.high_frontier.flight.fleet import pilot_of
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.routes import Blocked, rehearse_leg
from gameengine.games.high_frontier.variants.simulation.hazardous_flybys import DaringPilot
from tests.support.flight import Voyage

_LONGEST_WALK = 9
_KINDS = ["burn"] * 5 + ["hohmann", "hohmann", "belt", "belt", "moon", "flyby+2 blue", "oberth"]


def small_voyage(seed, rockets, **setup):
    rng, names = random.Random(seed), [f"S{letter}" for letter in "abcdef"]
    site, zones = rng.choice(["Eros", "Comet Encke"]), ["Venus", "Earth", "Earth", "Ceres"]
    lines = [f"{name} = {rng.choice(_KINDS)} zone={rng.choice(zones)}" for name in names]
    lines.append(" - ".join(["LEO", *(name + rng.choice(["", "!"]) for name in names), site]))
    # A second way, which joins the first so far on that a move cannot fly round and round.
    lines += [f"Other = {rng.choice(_KINDS)}", f"LEO - Other - Gate - {names[-1]}", "Gate = burn"]
    voyage = Voyage(
        "\n".join(lines), rockets[seed % len(rockets)], tanks=rng.randint(2, 5), **setup
    )
    if "Spheromak" in rockets[seed % len(rockets)]:
        voyage.rocket.grade = "isotope"
    voyage.play.sunspot(rng.choice([2, 2, 6, 10]))
    return voyage, voyage.play.space(site)


def planned_and_best(voyage, target, years=3):
    pilot = pilot_of(voyage.ada.view(), voyage.rocket)
    found = planner.routes(pilot, "leo", target)
    planned = {(r.years, r.risk, r.steps) for r in found if r.years <= years}
    states, arrivals = {("leo", pilot, 0, 0)}, set()
    for year in range(1, years + 1):
        states = {
            (end, after, risk + more, spent + steps)
            for space, here, risk, spent in states
            for end, after, more, steps in _moves(here, space)
        }
        arrivals |= {(year, risk, spent) for space, _, risk, spent in states if space == target}
        states = {state for state in states if state[0] != target}
    best = {a for a in arrivals if not any(b != a and all(map(int.__le__, b, a)) for b in arrivals)}
    return planned, best


@cache
def _moves(pilot, space):
    outcomes = {(space, pilot.after(0, 0), 0, 0)}
    for engine in (*pilot.craft.engines, NO_ENGINE):
        for start in pilot.starts(engine, space):
            first = Leg((space,), engine.card, start.afterburn, start.dump, 99, 99, engine.supports)
            for move in _walks(pilot, replace(first, vents=engine.vents)):
                risk = move.leg.hazards + move.leg.exposure
                outcomes.add((move.leg.path[-1], move.after, risk, move.steps))
    return outcomes


def _walks(pilot, leg):
    for hop in pilot.terrain.hops[leg.path[-1]] if len(leg.path) < _LONGEST_WALK else ():
        further = replace(leg, path=(*leg.path, hop.end))
        dives = [replace(further, dive=hop.end)] * bool(hop.space.flyby and not leg.dive)
        for each in (further, *dives * isinstance(pilot, DaringPilot)):
            try:
                yield rehearse_leg(pilot, each)
            except Blocked as blocked:
                if blocked.bar is not Bar.IN_LANDER_BURN:
                    continue
            yield from _walks(pilot, each)
