"""The sequence of play (Y.2). All operations come first, and then the rest runs by itself."""

from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.variants.starship import flight, risks
from gameengine.games.high_frontier.variants.starship.aboard import PROTIUM, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.chart import FUEL, GAS_GIANT, HABITABLE
from gameengine.games.high_frontier.variants.starship.exploration import can_be_settled, chance_of
from gameengine.games.high_frontier.variants.starship.points import has_a_say, turn_ends, turn_order
from gameengine.games.high_frontier.variants.starship.professions import suited
from gameengine.games.high_frontier.variants.starship.state import (
    FLYING,
    NEWBORN,
    OUTFITTING,
    OVER,
    Turn,
)
from gameengine.games.high_frontier.variants.starship.supports import engine_works, is_supported

# A cruise ends so many turns before a burn that the engine is not fit for: time to mend it.
_WARNING = 4


@Step
def play_on(turn: Turn) -> None:
    """Goes on until somebody has something to decide."""
    public = turn.public
    while any(ship.stage != OVER for ship in public.ships):
        if call_players(turn):
            return
        if turn.progress.round:
            _run_the_phases(turn)
        if any(ship.stage != OVER for ship in public.ships):
            turn.progress.round += 1
            public.waiting = turn_order(Aboard(turn, 0))


def call_players(turn: Turn) -> bool:
    """False if nobody is left to ask. Players who share a ship are asked in turn."""
    waiting = turn.public.waiting
    while waiting:
        group = 1 if turn.rules.one_ship else len(waiting)
        called = [seat for seat in waiting[:group] if _takes_a_turn(Voyage(turn, seat))]
        waiting[:group] = called
        if called:
            turn.begin_turn(*called, new_round=False)
            return True
    return False


def end_turn(trip: Voyage) -> None:
    trip.public.council.placed.clear()
    trip.public.waiting.remove(trip.seat)
    if others := tuple(seat for seat in trip.progress.seats if seat != trip.seat):
        trip.progress.seats = others
    else:
        play_on(trip.turn)


def _takes_a_turn(trip: Voyage) -> bool:
    if trip.ship.stage == OUTFITTING:
        return True
    if not is_under_way(trip):
        return False
    if trip.player.cruising and (why := why_no_cruise(trip)):
        trip.player.cruising = 0
        trip.tell("cruise ends", f"The cruise ends, because {why}.")
    if trip.player.cruising:
        trip.player.cruising -= 1
        return False
    return has_a_say(trip)


def is_under_way(at: Aboard) -> bool:
    return at.ship.stage == FLYING and at.progress.round >= at.ship.first_turn


def why_no_cruise(at: Aboard) -> str:
    helm = at.helm
    plan = None if helm.manual else flight.flight_plan(at)
    if plan and any(plan[:_WARNING]) and not engine_works(at):
        return "a burn is due, and the engine does not work"
    if not helm.step and not plan:
        return "the ship is at a dead stop"
    near = at.speed * (1 if at.ship.beehive else _WARNING)
    if not plan and helm.goal and len(helm.path) < near:
        return "the ship is near its goal, and will not stop by itself"
    if not helm.goal and not at.chart.stars.keys().isdisjoint(
        [helm.space, *flight.spaces_ahead(at, int(at.speed))]
    ):
        return "the ship is near a star, and has no course"
    return ""


def _run_the_phases(turn: Turn) -> None:
    trips = [Voyage(turn, seat) for seat in range(len(turn.public.ships))]
    turn.emit("turn", f"**Turn {turn.progress.round}:**", to=EVERYONE, round=turn.progress.round)
    for phase in (close_operations, flight.move, roll_event, grow_older, close_turn):
        for trip in trips:
            if is_under_way(trip):
                phase(trip)


def close_operations(trip: Voyage) -> None:
    for passenger in trip.passengers:
        if passenger.doing == NEWBORN:
            passenger.jobs = passenger.jobs or suited(trip, passenger.face)[:1]
        if (
            trip.is_robonaut(passenger)
            and passenger.jobs
            and not is_supported(trip, passenger.face)
        ):
            passenger.jobs, passenger.invented = [], False
            text = f"{trip.name(passenger)} lacks its supports, and powers down."
            trip.tell("powered down", text, card=passenger.face)


def roll_event(trip: Voyage) -> None:
    if not (trip.is_slow_beehive and trip.helm.lying):
        risks.event(trip)


def grow_older(trip: Voyage) -> None:
    if not (trip.is_slow_beehive and trip.helm.lying):
        risks.age(trip)


def close_turn(trip: Voyage) -> None:
    helm = trip.helm
    helm.first_step, helm.burn, helm.braked, helm.beam_core_steps = helm.step, None, [], 0
    for p in trip.ship.passengers:
        p.doing, p.used_before, p.used, p.fought_by = "", p.used, [], []
    turn_ends(trip)
    if trip.passengers and _is_stranded(trip):
        trip.finish(f"The ship is stranded at {trip.chart.place(helm.space)}.")
    watch_for_a_ghost_ship(trip)


def watch_for_a_ghost_ship(trip: Voyage) -> None:
    if trip.ship.stage == FLYING and not trip.passengers and not trip.public.council.offer:
        trip.finish("No passenger is left, and a ghost ship drifts on.")


def fuel_source(at: Aboard) -> str:
    """Y.4E."""
    return GAS_GIANT if at.face(at.ship.engine).spectral == "S" else FUEL


def _is_stranded(at: Aboard) -> bool:
    """Y.7D: it can move no further, and nothing here could change that."""
    ship, space = at.ship, at.helm.space
    is_site = space in at.chart.sites
    is_unknown = is_site and not at.is_explored(space) and chance_of(at, space, HABITABLE)
    if at.helm.step or is_unknown or can_be_settled(at, space):
        return False
    if ship.beehive or at.among(ship.engine, ship.removed):
        return True
    may_refuel = is_site and chance_of(at, space, fuel_source(at))
    may_burn_hull = at.knows(PROTIUM) and (ship.bernals or ship.cubes)
    return bool(flight.why_no_burn(at, 1)) and not may_refuel and not may_burn_hull
