"""Makes black cards for sale, and ships them home by freighter (E5, H8)."""

from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.launching import recall, route_cost, take
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight import planner
from gameengine.games.high_frontier.flight.fleet import already_moved, pilot_of
from gameengine.games.high_frontier.flight.frames import ROLL
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.flight.routes import Route
from gameengine.games.high_frontier.operations.production import Produce, can_produce
from gameengine.games.high_frontier.sites import exploitation, factories_of
from gameengine.games.high_frontier.state import FREIGHTER, Cargo, Stack
from gameengine.games.high_frontier.water import home_orbit

_MOST_YEARS = 10


def fill_a_freighter(draft: Draft, cards: list[str]) -> bool:
    """Produces one of these patents if its sale pays, or if the cube will score as it stands."""
    view = draft.view
    if FREIGHTER in draft.player.stacks or not (
        view.public.last_year or worth.ships_products(view)
    ):
        return False
    for site in factories_of(view, view.me):
        for product in (face_of(view, card).reverse for card in cards):
            if can_produce(view, site, product) and (
                view.public.last_year or _pays(view, site, product)
            ):
                recall(draft, product)
                return draft.attempt(Produce(product, site, FREIGHTER))
    return False


def send_the_freighter_home(draft: Draft) -> None:
    """Near the end it stays where it is, since a cube on the map is worth a point (J2)."""
    view, freighter = draft.view, draft.player.stacks.get(FREIGHTER)
    if freighter is None or FREIGHTER in draft.player.log.trips or view.public.last_year:
        return
    if not worth.ships_products(view):
        return
    home = home_orbit(view, view.me)
    if freighter.space != home and not already_moved(view, freighter):
        if found := _routes_home(view, freighter):
            route = min(found, key=route_cost)
            take(draft, Move(home, FREIGHTER, at_hazards=ROLL).for_route(route, found), route)
        else:
            recall(draft, freighter.faces[0])


def _pays(view: View, site: str, product: str) -> bool:
    found = _routes_home(view, Stack(FREIGHTER, view.me, site, [Cargo(product)]))
    if not found:
        return False
    price = exploitation(view, face_of(view, product).spectral or "")
    odds = min(found, key=route_cost).odds
    return odds * (price * worth.WT - worth.OPERATION) > worth.OPERATION


def _routes_home(view: View, freighter: Stack) -> tuple[Route, ...]:
    pilot, home = pilot_of(view, freighter), home_orbit(view, view.me)
    return planner.routes(pilot, freighter.space, home, (), _MOST_YEARS)
