"""The event roll, the risks that it calls for, radiation and aging (Y.2B to Y.2D, Y.6)."""

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from gameengine.games.high_frontier.components.model import BLACK, RADIATOR
from gameengine.games.high_frontier.variants.starship.aboard import CANCER_CURE, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.chart import SOL
from gameengine.games.high_frontier.variants.starship.goo import goo_ages, goo_risk
from gameengine.games.high_frontier.variants.starship.losses import demote, discard, kill, to_hand
from gameengine.games.high_frontier.variants.starship.mutiny import mutiny_risk
from gameengine.games.high_frontier.variants.starship.points import alzheimers_rolls, radiation_on
from gameengine.games.high_frontier.variants.starship.professions import BIOTECH, disk
from gameengine.games.high_frontier.variants.starship.state import OLDEST, OVER, Passenger

ACCIDENT, ALZHEIMERS, GOO, MUTINY, CANCER = "accident", "alzheimers", "goo", "mutiny", "cancer"
RISK_NAMES = {
    ACCIDENT: "an accident",
    ALZHEIMERS: "Alzheimer's",
    GOO: "gray goo",
    MUTINY: "mutiny",
    CANCER: "cancer",
}
_GLITCH, _HIJACK, _METEOROID = 4, 5, 6


def chance_below(limit: int, dice: int = 1) -> Fraction:
    rolls = [sum(roll) for roll in product(range(1, 7), repeat=dice)]
    return Fraction(sum(roll < limit for roll in rolls), len(rolls))


def percent(chance: Fraction) -> str:
    rounded = round(chance * 100)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"


def _harmful_below(at: Aboard, passenger: Passenger, risk: str) -> tuple[int, int]:
    """The lowest safe roll, and the number of dice."""
    if risk == ACCIDENT:
        return 1 + max(passenger.stress, 0 if at.is_human(passenger) else passenger.age), 1
    if risk == CANCER and at.face(passenger).human:
        return passenger.age, 1 + at.knows(CANCER_CURE)
    return (passenger.age if risk == ALZHEIMERS and not at.is_robonaut(passenger) else 0), 1


def _is_exposed(passenger: Passenger, profession: str) -> bool:
    return passenger.vats if profession == "vats" else profession in map(disk, passenger.jobs)


def danger(at: Aboard, passenger: Passenger) -> Fraction:
    """The chance that one event roll kills or demotes a passenger, mutinies aside."""
    safe = dict.fromkeys(range(1, 7), Fraction(1))
    for row in at.chart.risks:
        if not _is_exposed(passenger, row.profession):
            continue
        harm = chance_below(*_harmful_below(at, passenger, row.risk))
        if row.risk == ALZHEIMERS:
            harm **= alzheimers_rolls(at, passenger)
        if row.risk == GOO and not at.ship.beehive:
            harm = 1 - chance_below(at.face(passenger).rad_hard + 1 + (at.polity == "white"))
        safe[row.roll] *= 1 - harm
    return 1 - sum(safe.values(), Fraction(0)) / 6


def run_risk(trip: Voyage, exposed: list[Passenger], risk: str) -> None:
    escapes: dict[str, int] = {}
    for passenger in exposed:
        if passenger not in trip.passengers:
            continue
        if risk == GOO:
            goo_risk(trip, passenger)
        elif risk == MUTINY:
            if not passenger.vats:
                mutiny_risk(trip, passenger)
        elif roll := _roll_for_harm(trip, passenger, risk):
            escapes[passenger.face] = roll
    if escapes:
        who = trip.names(escapes) + " escapes" if len(escapes) == 1 else f"{len(escapes)} escape"
        text = f"{who} {RISK_NAMES[risk]} (rolled {', '.join(map(str, escapes.values()))})."
        trip.tell("risk", text, cards=[*escapes], rolls=[*escapes.values()])


def _roll_for_harm(trip: Voyage, passenger: Passenger, risk: str) -> int:
    """The roll that saved the passenger, if one did."""
    limit, dice = _harmful_below(trip, passenger, risk)
    if limit <= dice:
        return 0
    for _ in range(alzheimers_rolls(trip, passenger) if risk == ALZHEIMERS else 1):
        if (roll := trip.roll("risk", dice)) >= limit:
            return roll
    cause = f"{RISK_NAMES[risk]} (rolled {roll}, needed {limit})"
    (demote if risk == ALZHEIMERS else kill)(trip, passenger, cause)
    return 0


def event(trip: Voyage) -> None:
    roll = trip.roll("event")
    trip.tell("event", f"Event roll {roll}.", roll=roll)
    for row in (row for row in trip.chart.risks if row.roll == roll):
        exposed = [p for p in trip.passengers if _is_exposed(p, row.profession)]
        run_risk(trip, exposed, row.risk)
    stack = trip.ship.stack
    if roll == _GLITCH and (
        card := _heaviest(trip, (f for f in stack if trip.face(f).side == BLACK))
    ):
        _break(trip, card, "A glitch")
    if roll == _METEOROID:
        _meteoroid(trip)
    if roll == _HIJACK:
        for _ in range(_hijacks(trip)):
            event(trip)


def _heaviest(trip: Voyage, faces: Iterable[str]) -> str:
    masses = {face: trip.face(face).mass for face in faces}
    tied = sorted(face for face, mass in masses.items() if mass == max(masses.values()))
    return tied[trip.turn.dice.roll("tie", len(tied)) - 1] if len(tied) > 1 else "".join(tied)


def _break(trip: Voyage, face: str, cause: str) -> None:
    to_hand(trip, face)
    trip.tell("decommissioned", f"**{cause} sends {trip.name(face)} to the hand.**", card=face)
    trip.alarm(f"you lost {trip.name(face)}")


def _meteoroid(trip: Voyage) -> None:
    radiator = _heaviest(trip, (f for f in trip.ship.stack if trip.face(f).deck == RADIATOR))
    if radiator and trip.face(radiator).lighter:
        _break(trip, radiator, "A meteoroid")
    elif radiator:
        discard(trip, radiator)
        trip.tell("discarded", f"**A meteoroid destroys {trip.name(radiator)}.**", card=radiator)
        trip.alarm(f"you lost {trip.name(radiator)}")


def _hijacks(trip: Voyage) -> int:
    hijacks = 0
    for robot in [p for p in trip.alert if trip.is_robot(p) and p.stress > 1]:
        if (roll := trip.roll("risk")) < robot.stress:
            text = f"**{trip.name(robot)} tries to hijack the ship on a {roll}, and is destroyed.**"
            trip.tell("hijack", text, card=robot.face)
            trip.alarm(f"you lost {trip.name(robot)}")
            discard(trip, robot.face)
            hijacks += 1
    return hijacks


def irradiate(trip: Voyage, level: int, *, spares_vats: bool = False) -> None:
    trip.tell("radiation", f"The radiation level is {level}.", level=level)
    for face in [face for face in trip.ship.stack if trip.face(face).rad_hard < level]:
        _break(trip, face, "Radiation")
    for passenger in list(trip.ship.passengers):
        if passenger.vats and spares_vats:
            continue
        own_level = level if spares_vats else radiation_on(trip, passenger, level)
        if trip.face(passenger).rad_hard < own_level:
            kill(trip, passenger, f"radiation of level {own_level}")


def has_midwife(at: Aboard) -> bool:
    """Y.4I. A robot serves only as a biotech, and another ship in the space serves too."""
    ships = [Aboard(at, seat) for seat in range(len(at.public.ships))]
    here = [s for s in ships if s.helm.space == at.helm.space and s.ship.stage != OVER]
    helpers = (s.face(p).human or BIOTECH in p.jobs for s in here for p in s.alert)
    return at.helm.space == SOL or any(helpers)


def survives_without_midwife(trip: Voyage, sleeper: Passenger) -> bool:
    roll, hardness = trip.roll("midwife"), trip.face(sleeper).rad_hard
    if roll > hardness:
        kill(trip, sleeper, f"decanting with no midwife (rolled {roll}, hardness {hardness})")
    return roll <= hardness


def years_a_turn(at: Aboard, bernal_age: int) -> int:
    """The steps that alert cards age, once the Bernals have reached this age."""
    is_worn = not at.ship.bernals or bernal_age >= OLDEST
    if at.ship.beehive:
        return 2 + is_worn
    return 1 + math.ceil(at.speed) * is_worn


def age(trip: Voyage) -> None:
    ship = trip.ship
    ship.bernal_age = min(ship.bernal_age + 1 + ship.beehive, OLDEST)
    steps = years_a_turn(trip, ship.bernal_age)
    for passenger in ship.passengers:
        if passenger.vats:
            passenger.stress = max(passenger.stress - 1, 0)
        else:
            passenger.age = min(passenger.age + steps, OLDEST)
    goo_ages(trip)
