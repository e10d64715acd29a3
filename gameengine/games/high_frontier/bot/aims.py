"""Why a rocket would go somewhere, and how much that could be worth at most."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gameengine.games.high_frontier.achievements import earned_by
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.kits import Kit, Outfit
from gameengine.games.high_frontier.bot.outlook import Outlook
from gameengine.games.high_frontier.bot.surveys import Chances, Prospector, surveys
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.sites import exploitation
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.water import home_orbit

# A smaller hope of claims, in VP, is not worth a trip.
_LEAST_HOPE = 0.3


class Aim(NamedTuple):
    space: str
    worth: float
    # What it takes once the rocket is there.
    operations: int = 0
    is_round_trip: bool = False
    onward: str = ""


class Target(NamedTuple):
    # The most that it could score, before the rocket and its fuel are paid for.
    hope: float
    burns: float
    thrust: int
    aim: Aim


@lru_cache(maxsize=2048)
def main_targets(outlook: Outlook, base: str, outfit: Outfit, craft: str) -> list[Target]:
    """Factories, and the deliveries that a module wishes for."""
    aims = [
        Aim(space, delivery.worth, is_round_trip=delivery.is_round_trip, onward=delivery.onward)
        for delivery in outlook.deliveries
        if not delivery.with_factory and delivery.craft == craft and delivery.faces <= outfit.riders
        for space in sorted(delivery.spaces)
    ]
    if outfit.builds and outlook.has_a_cube:
        aims += _factories(outlook, outfit)
    if outlook.explores and not outfit.builds:
        aims += _claims(outlook, outfit)
    if outfit.needs_sun:
        aims = [aim for aim in aims if outlook.terrain.solar[aim.space] is not None]
    return ranked(outlook, base, aims)


@lru_cache(maxsize=2048)
def errand_targets(outlook: Outlook, base: str, outfit: Outfit) -> list[Target]:
    """Claims and glory, which are sought only while the bot saves up."""
    aims = _claims(outlook, outfit)
    if outfit.has_crew and base == outlook.home:
        aims += [Aim(site, points, is_round_trip=True) for site, points in outlook.glory]
    return ranked(outlook, base, aims)


def ranked(outlook: Outlook, base: str, aims: Iterable[Aim]) -> list[Target]:
    targets, reach = [], outlook.chart(base).least
    for aim in aims:
        if least := reach.get(aim.space):
            years = least.years * (1 + aim.is_round_trip)
            toll = aim.operations * worth.OPERATION + years * worth.YEAR_IN_FLIGHT
            hope = aim.worth * worth.PATIENCE**years - toll * outlook.thrift
            burns = least.burns * (1 + aim.is_round_trip / 2)
            targets.append(Target(hope, burns, least.thrust, aim))
    return sorted(targets, reverse=True)


def homecoming(view: View, kit: Kit) -> Aim:
    """With a crew and its glory, black cards to sell, or white ones that need no second boost."""
    gain, space, stacks = 0.0, home_orbit(view, view.me), cargo_of(view, view.me)
    for card in (face_of(view, face) for face in kit.faces):
        if card.human and card.id in stacks:
            landings = next(c.landings for c in stacks[card.id].cargo if c.face == card.id)
            glory = sum(side.vp for side in earned_by(view, landings)) if landings else 0
            gain, space = gain + worth.CREW + glory, LEO if glory else space
        elif card.side == BLACK:
            sale = exploitation(view, card.spectral or "") * worth.WT - worth.OPERATION
            gain += sale * (card.id in stacks or worth.ships_products(view))
        else:
            gain += mass_of(view, card.id) * worth.WT / 2
    return Aim(space, gain)


def _claims(outlook: Outlook, outfit: Outfit) -> list[Aim]:
    crew = worth.CREW * outfit.has_crew
    return [
        Aim(space, claims - crew, operations=1)
        for space, _, claims in _prospects(outlook, outfit.prospector)
        if claims > max(crew, 1) and not (outfit.needs_sun and outlook.terrain.solar[space] is None)
    ]


def _factories(outlook: Outlook, outfit: Outfit) -> Iterator[Aim]:
    """On a claim that the seat has, or on the best one that a survey gives."""
    colony, crew = (worth.COLONY, worth.CREW) if outfit.has_crew else (0, 0)
    premiums: dict[str, float] = {}
    for delivery in outlook.deliveries:
        if delivery.with_factory and delivery.faces <= outfit.riders:
            for site in delivery.spaces:
                premiums[site] = premiums.get(site, 0) + delivery.worth

    def prize(site: str) -> float:
        return outlook.factory_worth(site) + colony + premiums.get(site, 0)

    yield from (Aim(site, prize(site), operations=1) for site in outlook.bare_claims)
    sites = outlook.components.sites
    for space, chances, claims in _prospects(outlook, outfit.prospector):
        if space in sites:
            building_sites = [space] * (space in chances)
        else:
            building_sites = [site for site in chances if sites[site].size <= outfit.lands_on]
        gain, missed = claims, 1.0
        for points, site in sorted(((prize(site), site) for site in building_sites), reverse=True):
            gain += missed * chances[site] * points
            missed *= 1 - chances[site]
        if missed < 1:
            yield Aim(space, gain - missed * crew, operations=2)


@lru_cache(maxsize=512)
def _prospects(outlook: Outlook, prospector: Prospector | None) -> list[tuple[str, Chances, float]]:
    """Each survey of open sites, with the worth of the claims that it is likely to give."""
    found: list[tuple[str, Chances, float]] = []
    for space, odds in surveys(outlook.terrain.board, outlook.components, prospector).items():
        # From afar, a comet is in sight only in its season.
        seen = (site for site in odds if site == space or site not in outlook.terrain.windows)
        if chances := {site: odds[site] for site in seen if site not in outlook.closed}:
            claims = sum(p * outlook.claim_gain(site) for site, p in chances.items())
            if claims >= _LEAST_HOPE:
                found.append((space, chances, claims))
    return found
