"""Exploration rolls, colonies and victory points (Y.7)."""

from fractions import Fraction

from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE, LIVING
from gameengine.games.high_frontier.variants.starship.risks import chance_below, percent
from gameengine.games.high_frontier.variants.starship.state import Finding

WISP_RANGE = 12
VICTORY = 13
# The least VP for each verdict (Y.7E).
VERDICTS = {
    25: "Exponential victory",
    VICTORY: "Linear victory",
    7: "Zero population growth",
    4: "Loss",
    0: "Major loss",
}


def explore(trip: Voyage, site: str) -> list[str]:
    roll = (trip.public.first_dice.pop(site, 0) or trip.roll("explore")) + trip.roll("explore")
    planets = trip.chart.sites[site].planets(roll)
    trip.public.findings[site] = Finding(roll, trip.seat if planets else None)
    found = join_with([f"a {planet}" for planet in planets]) or "nothing, so it is busted"
    text = f"{trip.chart.place(site)} is explored with a roll of {roll}: {found}."
    trip.tell("explored", f"**{text}**" if HABITABLE in planets else text, site=site, roll=roll)
    return planets


def chance_of(at: Aboard, site: str, planet: str) -> Fraction:
    if at.is_explored(site):
        return Fraction(planet in at.planets(site))
    most, first = at.chart.sites[site].limits[planet], at.public.first_dice.get(site, 0)
    return chance_below(most + 1 - first, 1 if first else 2)


def prospects(at: Aboard, site: str) -> str:
    chances = {planet: chance_of(at, site, planet) for planet in at.chart.sites[site].limits}
    parts = [f"{planet} {percent(chance)}" for planet, chance in chances.items() if chance]
    return ", ".join(parts) or "no planet"


def can_be_settled(at: Aboard, site: str) -> bool:
    return HABITABLE in at.planets(site) and not at.is_taken(site)


def has_hope(at: Aboard) -> bool:
    """Whether any star could still take a colony."""
    free = (star for star in at.chart.stars if not at.is_taken(star))
    return any(chance_of(at, star, HABITABLE) for star in free)


def claims(at: Aboard) -> int:
    return sum(finding.owner in at.seats for finding in at.public.findings.values())


def human_mass(at: Aboard) -> int:
    return sum(at.face(p).mass for p in at.passengers if at.is_human(p))


def colony_points(at: Aboard) -> int:
    colony = at.ship.colony
    return human_mass(at) * (1 + (LIVING in at.planets(colony))) if colony else 0


def victory_points(at: Aboard) -> int:
    return (claims(at) + colony_points(at)) // (1 + at.ship.desperate)


def verdict(points: int) -> str:
    return next(text for least, text in VERDICTS.items() if points >= least)
