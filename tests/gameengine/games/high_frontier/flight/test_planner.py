"""Seeded properties: planned routes are legal at their stated cost, and none is better."""

import random

import pytest

from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.fleet import pilot_of
from gameengine.games.high_frontier.flight.moves import Move
from tests.support.boards import printed_board_pack
from tests.support.flight import Mission, seeds
from tests.support.flight_oracle import Oracle

YEARS = 4
THRUSTERS = ["ablative plate", "ion drive", "mirror steamer", "photon kite sail", "dumbo", "crew"]
KINDS = ["hohmann"] * 3 + ["burn"] * 4 + ["lagrange", "crash", "burn crash"]


def small_board(rng, site):
    """Two or three routes through six spaces, and up to two ways down to a site."""
    names = [f"S{letter}" for letter in "abcdef"]
    zones = ["Venus", "Earth", "Earth", "Mars"]
    lines = [f"{name} = {rng.choice(KINDS)} zone={rng.choice(zones)}" for name in names]
    lines += [f"Down = {rng.choice(['lander', 'half', 'crash', 'lagrange'])}"]
    lines.append(" - ".join(["LEO", *(n + rng.choice(["", "!"]) for n in names), "Down", site]))
    apart = [(a, b) for i, a in enumerate(["LEO", *names]) for b in names[i + 1 :]]
    lines += [f"{a} - {b}" for a, b in rng.sample(apart, rng.choice([1, 2]))]
    lines += ["Spur = zone=Mercury", f"{rng.choice(names)} - Spur"] * (rng.random() < 0.3)
    lines += ["Chute = aerobrake", f"{rng.choice(names)} > Chute > {site}"] * (rng.random() < 0.4)
    return "\n".join(lines)


def small_mission(seed):
    rng = random.Random(seed)
    site = rng.choice(["Eros", "Nysa", "Vesta"])
    cards = rng.sample(THRUSTERS, 2) + ["cvd molding"] * (rng.random() < 0.5)
    ends = ["LEO", site] if rng.random() < 0.75 else [site, "LEO"]
    setup = {"factories": [site] * (rng.random() < 0.4), "faction": rng.choice(["prc", "esa"])}
    tanks, board = rng.randint(0, 9), small_board(rng, site)
    mission = Mission(board, ", ".join(cards), tanks=tanks, at=ends[0], water=99, **setup)
    return mission, ends[1].lower()


def oracle_for(mission):
    faces, claims = mission.rocket.faces, mission.play.public.claims
    return Oracle(mission.play.rules, faces, set(claims), "esa" in mission.player.faction)


def fly(mission, orders):
    """Plays the orders, one a year, from the present position and then returns to it."""
    saved, steps, water = mission.play.match.snapshot(), mission.steps, mission.water
    for year, order in enumerate(orders):
        if year:
            mission.next_year()
        mission.do(order)
    assert not mission.player.log.trips
    outcome = mission.rocket.space, steps - mission.steps, (water - mission.water) // 4
    mission.play.match.restore(saved)
    return outcome


def assert_flies_as_planned(mission, route, found):
    move = Move(route.destination, at_hazards="pay").for_route(route, found)
    orders = [mission.play.rules.book.write(move)] + ["fly"] * (route.years - 1)
    assert move.route(mission.ada.view()).legs == route.legs
    assert fly(mission, orders) == (route.destination, route.steps, route.hazards)


def test_on_small_boards_the_planner_finds_just_what_brute_force_finds():
    compared = 0
    for seed in seeds(6):
        mission, target = small_mission(seed)
        rocket = mission.rocket
        found = planner.routes(pilot_of(mission.ada.view(), rocket), rocket.space, target)
        best = oracle_for(mission).best(rocket.space, target, rocket.wet, YEARS)
        assert {(r.years, r.hazards, r.steps) for r in found if r.years <= YEARS} == set(best), seed
        for route in found:
            assert_flies_as_planned(mission, route, found)
        for (_, hazards, steps), legs in best.items():
            orders = [pinned(mission, leg) for leg in legs]
            assert fly(mission, orders) == (target, steps, hazards), seed
        compared += len(best)
    assert compared > 5


def pinned(mission, leg):
    """The brute force's leg as a player's order, space by space."""
    *via, end = (mission.board[space].name for space in leg.path[1:])
    options = [f"via {', '.join(via)}"] * bool(via) + [f"using {leg.thruster}"] * bool(leg.thruster)
    return f"move to {end} {' '.join(options)} in 1 year with {leg.rolls} hazards dumping fuel pay"


def test_the_tanks_that_a_route_needs_are_the_fewest_that_do():
    compared = 0
    for seed in seeds(4):
        mission, target = small_mission(seed)
        pilot, origin = pilot_of(mission.ada.view(), mission.rocket), mission.rocket.space
        strip, each_load = pilot.terrain.strip, []
        for tanks in range(strip.room(strip.empty(pilot.craft.dry)) + 1):
            loaded = type(pilot)(pilot.terrain, pilot.craft.with_tanks(strip, tanks))
            each_load += planner.routes(loaded, origin, target)
        best = planner.unbeaten(each_load, lambda route: route.tanks)
        costs = [(r.years, r.hazards, r.tanks) for r in planner.loads(pilot, origin, target)]
        assert costs == [(r.years, r.hazards, r.tanks) for r in best], seed
        compared += len(costs)
    assert compared > 3


@pytest.mark.parametrize("board", [lambda: None, printed_board_pack], ids=["standard", "printed"])
def test_on_a_whole_board_bounds_hide_no_route_and_every_route_flies(board):
    rng, flown = random.Random(1), 0
    for _ in seeds(1):
        cards = ", ".join(["crew", *rng.sample(THRUSTERS[:-1], 2)])
        mission = Mission(board(), cards, tanks=rng.randint(8, 22), water=99)
        pilot = pilot_of(mission.ada.view(), mission.rocket)
        everywhere = planner.reach(pilot, "leo")
        for site in rng.sample([s.id for s in mission.board.sites if s.id in everywhere], 3):
            found = planner.routes(pilot, "leo", site)
            assert [r.legs for r in found] == [r.legs for r in everywhere[site]]
            for route in rng.sample(found, min(len(found), 2)):
                assert_flies_as_planned(mission, route, found)
                flown += 1
    assert flown > 3
