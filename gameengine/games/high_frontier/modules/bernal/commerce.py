"""What dirtsides send up to a Bernal (Q5, H5), and its free market (Q9)."""

from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    dirtsides,
    has_leave,
    is_anchored,
    stations_of,
)
from gameengine.games.high_frontier.points import (
    BUYERS,
    DELIVERIES,
    FACTORY_TANKS,
    FEEDERS,
    MARKETS,
)
from gameengine.games.high_frontier.sites import site_of
from gameengine.games.high_frontier.state import ISOTOPE, Stack


@DELIVERIES.on(BERNAL)
def deliver_to_orbit(view: View, seat: int, spaces: list[str], site: str, face: str) -> list[str]:
    return [*spaces, *(s.space for s in stations_of(view, seat) if site in dirtsides(view, s))]


@FEEDERS.on(BERNAL)
def feed_from_dirtsides(view: View, seat: int, sites: list[str], space: str) -> list[str]:
    there = [station for station in stations_of(view, seat) if station.space == space]
    return [*sites, *(site for s in there for site in dirtsides(view, s) if site != space)]


@FACTORY_TANKS.on(BERNAL, rank=-1)
def pool_isotopes(view: View, seat: int, tanks: int, site: str, grade: str, space: str) -> int:
    """Each dirtside of the same letter adds its own (ref I8.1.4)."""
    groups = [dirtsides(view, station) for station in stations_of(view, seat)]
    fellows = {other for group in groups if site in group for other in group}
    alike = sum(site_of(view, other).spectral == site_of(view, site).spectral for other in fellows)
    return tanks * max(alike, 1) if grade == ISOTOPE else tanks


@BUYERS.on(BERNAL)
def sell_at_a_bernal(
    view: View, seat: int, buyers: list[int], stack: Stack, face: str
) -> list[int]:
    every = (s for owner in range(view.progress.players) for s in stations_of(view, owner))
    there = [station for station in every if station.space == stack.space]
    bars = {station.owner: _why_not(view, seat, station, face) for station in there}
    willing = [owner for owner, bar in bars.items() if not bar]
    if bars and not willing and not buyers and stack.space != LEO:
        raise Refusal(bars.get(seat) or next(iter(bars.values())), "Q9")
    return [*buyers, *willing]


@MARKETS.on(BERNAL)
def name_the_market(view: View, seat: int, markets: list[str]) -> list[str]:
    return [*markets, "at a Bernal that is in its starting orbit or has a dirtside"]


def _why_not(view: View, seller: int, station: Stack, face: str) -> str:
    letter = face_of(view, face).spectral
    if not is_anchored(view, station):
        return "A Bernal has a market only in its starting orbit, or with a dirtside."
    for site in dirtsides(view, station):
        if site_of(view, site).spectral == letter:
            return f"That Bernal buys no {letter} card, as {site_of(view, site).name} makes them."
    if not has_leave(view, seller, station.owner):
        return f"{who(station.owner)} must agree first. Make an offer for `use of Bernal`."
    return ""
