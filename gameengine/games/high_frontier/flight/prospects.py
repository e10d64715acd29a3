"""Which sites a rocket could prospect, and how well that would pay."""

from dataclasses import dataclass

from gameengine.games.high_frontier.cards import hydration_of, is_operational, isru_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.fleet import pilot_of
from gameengine.games.high_frontier.flight.routes import Route
from gameengine.games.high_frontier.sites import is_unprospected
from gameengine.games.high_frontier.state import Stack

_SIDES = 6


@dataclass(frozen=True)
class Prospect:
    site: str
    # The chance that the roll claims it.
    chance: float
    # To the site, or to a space from which a raygun reaches it.
    route: Route
    # All the trade-offs to that space.
    routes: tuple[Route, ...]


def claim_chance(view: View, stack: Stack, site: str, space: str) -> float:
    """The chance of a claim for a stack at a space (H6), before any refinery helps the roll."""
    if not is_unprospected(view, site):
        return 0
    found, chances = view.rules.components.sites[site], [0.0]
    miss = 1 - min(found.size, _SIDES) / _SIDES
    for face in map(view.rules.components.faces.__getitem__, stack.faces):
        if face.isru is None or not is_operational(view, stack, face.id):
            continue
        if isru_of(view, stack, face.id, site) > hydration_of(view, stack.owner, site):
            continue
        if space == site:
            chances.append(1 - miss ** (2 if "buggy" in face.platforms else 1))
        elif "raygun" in face.platforms and not found.atmospheric:
            chances.append(1 - miss)
    return max(chances)


def prospects(view: View, stack: Stack, years: int, loading: bool) -> list[Prospect]:
    """The best way to each site within reach, the most promising first."""
    reach = planner.reach(pilot_of(view, stack), stack.space, years, loading)
    best: dict[str, Prospect] = {}
    for site in view.rules.board.sites:
        if not claim_chance(view, stack, site.id, site.id):
            continue
        options = [
            Prospect(site.id, chance, route, reach[space])
            for space in sorted(view.rules.board.adjacent(site.id))
            if space in reach and (chance := claim_chance(view, stack, site.id, space))
            for route in reach[space]
        ]
        if options:
            best[site.id] = max(options, key=_promise)
    return sorted(best.values(), key=_promise, reverse=True)


def _promise(prospect: Prospect) -> float:
    """Claims for each year of effort. Income pays for 2 tanks a year, and a rocket takes some 6."""
    route = prospect.route
    return prospect.chance * route.odds / (6 + route.years + route.tanks / 2)
