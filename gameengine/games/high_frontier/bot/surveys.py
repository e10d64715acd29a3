"""Where a card could prospect, by its printed figures (H6). Abilities only improve on them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.components.model import BUGGY, RAYGUN, Components, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.surveys import SURE
from gameengine.games.high_frontier.state import ROCKET

# For one prospect operation, each site's chance of a claim.
Chances = Mapping[str, float]


class Prospector(NamedTuple):
    isru: int
    platforms: tuple[str, ...]


def prospector_of(card: Face) -> Prospector | None:
    return None if card.isru is None else Prospector(card.isru, card.platforms)


def sites_in_sight(view: View, seat: int) -> frozenset[str]:
    """What a seat's rocket can prospect where it is bound."""
    player, rules = view.public.players[seat], view.rules
    if (rocket := player.stacks.get(ROCKET)) is None:
        return frozenset()
    trip = player.log.trips.get(ROCKET)
    target = trip.destination if trip else rocket.space
    able = (prospector_of(rules.components.faces[face]) for face in rocket.faces)
    found = (surveys(rules.board, rules.components, prospector) for prospector in able)
    return frozenset(site for by_space in found for site in by_space.get(target, ()))


@lru_cache(maxsize=256)
def surveys(
    board: Board, components: Components, prospector: Prospector | None
) -> Mapping[str, Chances]:
    """By the space from which it is made."""
    if prospector is None:
        return {}
    sites = [site for site in components.sites.values() if site.hydration >= prospector.isru]
    odds = {site.id: min(site.size, SURE) / SURE for site in sites}
    is_buggy = BUGGY in prospector.platforms
    found: dict[str, dict[str, float]] = {}
    for site in sites:
        road = site.buggy_road if is_buggy else ""
        joined = {s.id: odds[s.id] for s in sites if s.buggy_road == road} if road else {}
        found[site.id] = joined | {site.id: 1 - (1 - odds[site.id]) ** (1 + is_buggy)}
    for site in sites if RAYGUN in prospector.platforms else ():
        for space in () if site.atmospheric else sorted(board.adjacent(site.id)):
            if not board[space].is_lander:
                found.setdefault(space, {}).setdefault(site.id, odds[site.id])
    return found
