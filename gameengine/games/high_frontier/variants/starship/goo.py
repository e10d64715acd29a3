"""Gray goo, and the war against it in a beehive (Y.6C)."""

from gameengine.games.high_frontier.variants.starship.aboard import Voyage
from gameengine.games.high_frontier.variants.starship.losses import (
    expendable_first,
    kill,
    lose_bernal,
    remove_passenger,
)
from gameengine.games.high_frontier.variants.starship.mutiny import enforce_berths
from gameengine.games.high_frontier.variants.starship.points import (
    cubes_for_goo,
    feed_goo,
    uses_cubes,
)
from gameengine.games.high_frontier.variants.starship.state import OLDEST, Passenger

_CUBES_IN_A_BERNAL = 2


def goo_risk(trip: Voyage, performer: Passenger) -> None:
    if trip.ship.beehive:
        _turn_hostile(trip)
        return
    for human in trip.alert_humans:
        human.stress += 1
    roll, hardness = trip.roll("risk"), trip.face(performer).rad_hard + (trip.polity == "white")
    text = (
        f"{trip.name(performer)} lets out gray goo, and rolls {roll} against hardness {hardness}."
    )
    trip.tell("goo", f"{text} Each alert human takes 1 stress.", roll=roll)
    if roll > hardness:
        kill(trip, performer, "gray goo")
    spread, badges = trip.roll("risk") + cubes_for_goo(trip), sum(map(trip.badges, trip.alert))
    if spread <= badges:
        trip.tell("goo held", f"The goo scores {spread}, and {badges} badges hold it.")
        return
    eaten = " It eats a cube." * bool(trip.ship.cubes)
    trip.ship.cubes = max(trip.ship.cubes - 1, 0)
    trip.tell(
        "goo spreads", f"The goo scores {spread} to {badges}, and ages all in the vats.{eaten}"
    )
    _age_sleepers(trip)


def _turn_hostile(trip: Voyage) -> None:
    machines = expendable_first(trip, (p for p in trip.passengers if not trip.is_human(p)))
    if goo := max(machines, key=lambda p: p.age, default=None):
        goo.goo, goo.is_new_goo, goo.vats, goo.jobs, goo.stress = True, True, False, [], 0
        trip.tell("hostile goo", f"**{trip.name(goo)} turns into hostile goo.**", card=goo.face)
        trip.alarm("hostile goo broke out")


def _age_sleepers(trip: Voyage) -> None:
    for sleeper in [p for p in trip.passengers if p.vats]:
        if sleeper.age == OLDEST:
            kill(trip, sleeper, "gray goo in the vats")
        else:
            sleeper.age += 1


def goo_ages(trip: Voyage) -> None:
    for goo in sorted((p for p in trip.ship.passengers if p.goo), key=lambda p: -p.age):
        trip.tell("goo ages", f"The goo {trip.name(goo)} ages all in the vats.", card=goo.face)
        _age_sleepers(trip)
        if not feed_goo(trip, goo):
            _eat_the_hull(trip, goo)
        if goo.is_new_goo and not goo.cubes:
            trip.tell("goo starves", f"{trip.name(goo)} finds no cube, and starves.")
            remove_passenger(trip, goo)
        goo.is_new_goo = False


def _eat_the_hull(trip: Voyage, goo: Passenger) -> None:
    ship = trip.ship
    if ship.shielded < ship.bernals:
        lose_bernal(trip)
        ship.cubes += _CUBES_IN_A_BERNAL * uses_cubes(trip)
        feed_goo(trip, goo)
        trip.tell("bernal lost", "**The goo eats a Bernal.**")
        trip.alarm("you lost a Bernal")
        enforce_berths(trip)
    elif ship.bernals:
        ship.shielded = 0
        trip.tell("shields down", "The goo shuts down the shields.")
