"""How the bot tours: it spends its nine disks well, and builds only to make a better robonaut."""

from collections import Counter
from collections.abc import Collection, Iterator

from gameengine.core.orders import Order
from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot.courses import Scope, chart_of, to_the_tnos
from gameengine.games.high_frontier.bot.outlook import SCOPE
from gameengine.games.high_frontier.bot.parts import patents_owned
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.bot.worth import SHIPS_PRODUCTS
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import ROBONAUT, THRUSTER, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.fleet import terrain_of
from gameengine.games.high_frontier.operations.production import Produce, can_produce
from gameengine.games.high_frontier.scoring import SCIENCE_VP
from gameengine.games.high_frontier.sites import claims_of, factories_of, science_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import FREIGHTER, ROCKET
from gameengine.games.high_frontier.variants.errands import haste
from gameengine.games.high_frontier.variants.grand_tour.claims import (
    TNO_CLAIMS,
    TOUR,
    claim_vp,
    is_exempt,
    open_sites,
    tnos_to_go,
    zones_to_go,
    zones_used,
)
from gameengine.games.high_frontier.variants.piles import cards_in

# Claims are the only way to score, so their points count double against a mission's cost.
_WORTH_OF_A_POINT = 2
# Of a claim that the end waits for.
_WORTH_OF_PROGRESS = 120
_SHARE_FOR_A_FACTORY = 2 / 3
# Most white robonauts can prospect a site with this hydration.
_WET = 2
# From further out, a product would not get back to the inner zones.
_NEAR = Scope(burns=4)
# Larger sites have lander burns, so no freighter can leave them.
_LARGEST = 5


@SCOPE.on(TOUR, rank=1)
def look_beyond_neptune(view: View, seat: int, scope: Scope) -> Scope:
    """The parachute landing on Venus has three hazards of its own."""
    return to_the_tnos(scope)._replace(dangers=scope.dangers + 1, all_parachutes=True)


@SHIPS_PRODUCTS.on(TOUR, rank=1)
def ship_the_robonaut(view: View, seat: int, ships: bool) -> bool:
    freighter = view.public.players[seat].stacks.get(FREIGHTER)
    return ships or bool(freighter and any(face_of(view, f).isru == 0 for f in freighter.faces))


@WISHES.on(TOUR)
def wish_for_discoveries(view: View, seat: int, wishes: Wishes) -> Wishes:
    progress = haste(view, seat, _WORTH_OF_PROGRESS)
    claims = (*_open_claims(view, seat, progress), *_held_claims(view, seat))
    everywhere = frozenset(view.rules.components.sites)
    wishes = wishes.plus(Wishes(claims=claims, barren=everywhere, explores=True))
    wet = {site_of(view, s).zone for s in open_sites(view) if site_of(view, s).hydration >= _WET}
    if progress and not wet.issuperset(zones_to_go(view)):
        return wishes.plus(_prospect_without_water(view, seat, progress * _SHARE_FOR_A_FACTORY))
    return wishes


def _worth(view: View, site: str, *, is_first_in_zone: bool) -> float:
    points = claim_vp(view, site) * (is_first_in_zone or is_exempt(view, site))
    return _WORTH_OF_A_POINT * (points + SCIENCE_VP[science_of(view, site)])


def _open_claims(view: View, seat: int, progress: float) -> Iterator[tuple[str, float]]:
    used, zones, tnos = zones_used(view, seat), zones_to_go(view), tnos_to_go(view)
    for site in open_sites(view):
        zone = site_of(view, site).zone
        is_needed = zone in zones or (tnos > 0 and science_of(view, site) == "tno")
        yield site, _worth(view, site, is_first_in_zone=zone not in used) + progress * is_needed


def _held_claims(view: View, seat: int) -> Iterator[tuple[str, float]]:
    """What would be lost with each. One that the end rests on outweighs any new one."""
    held, everybodys = claims_of(view, seat), view.public.claims
    plain = Counter(site_of(view, site).zone for site in held if not is_exempt(view, site))
    by_zone = Counter(site_of(view, site).zone for site in everybodys)
    tnos = [site for site in everybodys if science_of(view, site) == "tno"]
    needed_tnos = tnos * (len(tnos) <= TNO_CLAIMS[view.progress.players])
    for site in held:
        zone = site_of(view, site).zone
        is_needed = by_zone[zone] == 1 or site in needed_tnos
        worth = _worth(view, site, is_first_in_zone=plain[zone] == 1)
        yield site, worth + 2 * _WORTH_OF_PROGRESS * is_needed


def _prospect_without_water(view: View, seat: int, worth: float) -> Wishes:
    """Only a black robonaut has ISRU 0, so it takes the patent and a factory of its letter."""
    patents = (face_of(view, face) for face in view.rules.components.fronts(ROBONAUT))
    products = (face_of(view, patent.reverse) for patent in patents)
    able = [product for product in products if product.isru == 0]
    owned = [product for product in able if product.front in patents_owned(view)]
    if not owned:
        wanted = tuple(p.front for p in able if p.front in cards_in(view, ROBONAUT))
        return Wishes(cards=wanted, chores=(Research(ROBONAUT),) * bool(wanted))
    kept = Wishes(cards=tuple(product.front for product in owned))
    sites = _near_sites(view, {product.spectral for product in owned})
    if not (factories := sorted(sites.intersection(factories_of(view, seat)))):
        return kept.plus(Wishes((Delivery(frozenset(), sites, worth, with_factory=True),)))
    if any(product.id in cargo_of(view, seat) for product in owned):
        return kept
    return kept.plus(Wishes(orders=tuple(_shipments(view, seat, owned, factories))))


def _shipments(
    view: View, seat: int, products: list[Face], factories: list[str]
) -> Iterator[Order]:
    """With no thruster at its factory, a product goes to LEO for one."""
    stacks = cargo_of(view, seat)
    for site in factories:
        if any(face_of(view, face).deck == THRUSTER for face in cargo_of(view, seat, site)):
            continue
        for product in (each for each in products if can_produce(view, site, each.id)):
            if product.front in stacks and stacks[product.front].id != ROCKET:
                yield Decommission((product.front,))
            yield Produce(product.id, site, FREIGHTER)


def _near_sites(view: View, letters: Collection[str | None]) -> frozenset[str]:
    near = chart_of(terrain_of(view), LEO, _NEAR, inbound=True).least
    sites = (site for site in view.rules.components.sites.values() if site.size <= _LARGEST)
    return frozenset(site.id for site in sites if site.spectral in letters and site.id in near)
