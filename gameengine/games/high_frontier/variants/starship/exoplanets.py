"""The search for a habitable planet that comes before a quick start (Y.1A)."""

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE
from gameengine.games.high_frontier.variants.starship.exploration import can_be_settled, explore
from gameengine.games.high_frontier.variants.starship.state import OUTFITTING


@Step
def has_a_target(at: Aboard) -> bool:
    return any(can_be_settled(at, star) for star in at.chart.stars)


@Step
def may_search(at: Aboard, star: str) -> bool:
    return not at.is_explored(star)


@Step
def search(trip: Voyage, star: str) -> None:
    explore(trip, star)


def stars_to_search(at: Aboard) -> list[str]:
    """What the free search must still try, the nearest first."""
    if at.ship.stage != OUTFITTING or not at.ship.outfit.buys or has_a_target(at):
        return []
    stars = [
        key
        for key, star in at.chart.stars.items()
        if star.limits[HABITABLE] and may_search(at, key)
    ]
    return sorted(stars, key=at.chart.distances(at.helm.space).__getitem__)


def check_searched(at: Aboard) -> None:
    if stars_to_search(at):
        raise Refusal("First `search` until you find a habitable planet.", "Y.1A")


def can_still_search(at: Aboard) -> bool:
    outfit = at.ship.outfit
    if not outfit.buys:
        return bool(outfit.surveys)
    is_shopping = outfit.inspired or outfit.has_bought
    return not is_shopping and any(may_search(at, star) for star in at.chart.stars)
