"""The way to a lab: a factory on a science site, and then the Bernal's voyage to it (N2, Q6)."""

from functools import lru_cache

from gameengine.games.high_frontier.bot.advanced.making import made_at
from gameengine.games.high_frontier.bot.courses import Scope, chart_of
from gameengine.games.high_frontier.bot.parts import parts_at, patents_owned
from gameengine.games.high_frontier.bot.wishes import Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.events import KREUTZ
from gameengine.games.high_frontier.colonization.promotion import Promote
from gameengine.games.high_frontier.components.model import (
    COLONIST,
    CREW,
    GENERATOR,
    RADIATOR,
    REACTOR,
    THRUSTER,
    Components,
    Face,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.fleet import terrain_of
from gameengine.games.high_frontier.flight.terrain import Terrain
from gameengine.games.high_frontier.modules.bernal.promotion import is_supported
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    bernal_of,
    purple_side,
    starting_orbit,
)
from gameengine.games.high_frontier.sites import claims_of, factories_of, site_of

# On top of their own worth, in VP: a lab's claim, and then its factory.
_CLAIM, _FACTORY = 14, 12
_VOYAGE, _COLONIST = 40, 6
# Its factory makes the robots, which most of the futures within a bot's reach need.
ROBOT_LETTER = "D"
_OTHER_LETTERS = 0.7
# Larger sites have lander burns, which a Bernal cannot enter.
_LARGEST = 5
# In burns from its starting orbit.
_FARTHEST = 5
# A bound on mass, therms and fuel for each burn.
_LIGHT = 2


def lab_sites(view: View) -> frozenset[str]:
    start = starting_orbit(view, view.me) if bernal_of(view, view.me) else ""
    return _lab_sites(view.rules.components, terrain_of(view), start)


@lru_cache(maxsize=64)
def _lab_sites(components: Components, terrain: Terrain, start: str) -> frozenset[str]:
    """Those that are labs by themselves, and those where a Bernal from `start` could moor."""
    sites = [site for site in components.sites.values() if site.id != KREUTZ]
    near = chart_of(terrain, start, Scope(burns=_FARTHEST)).least if start else {}
    moorings = [
        s.id for s in sites if s.id in near and s.science == "science" and s.size <= _LARGEST
    ]
    return frozenset(moorings + [site.id for site in sites if site.science == "tno"])


def towards_a_lab(view: View) -> Wishes:
    """The next step, for a seat that has none."""
    sites = lab_sites(view)
    if built := sites.intersection(factories_of(view, view.me)):
        return _voyage(view, built)
    if claimed := sites.intersection(claims_of(view, view.me)):
        return Wishes((Delivery(frozenset(), claimed, _CLAIM + _FACTORY, with_factory=True),))
    return Wishes(
        (Delivery(frozenset(), sites, _FACTORY, with_factory=True),),
        tuple((site, _CLAIM * _share(view, site)) for site in sorted(sites)),
    )


def _share(view: View, site: str) -> float:
    return 1 if site_of(view, site).spectral == ROBOT_LETTER else _OTHER_LETTERS


def _voyage(view: View, sites: frozenset[str]) -> Wishes:
    """The Bernal lands on the site, so that its lab and the factory are in one space."""
    bernal = bernal_of(view, view.me)
    if bernal is None:
        return Wishes()
    purple = purple_side(view, view.me)
    promotion = (Promote(purple.reverse),) * (purple.id not in bernal.faces)
    if bernal.space in sites:
        repairs = Wishes() if is_supported(view, bernal) else power_for(view, purple, bernal.space)
        return Wishes(orders=promotion).plus(repairs)
    there = (face_of(view, part.face) for part in parts_at(view, bernal.space))
    crew = frozenset([purple.id, *(card.id for card in there if card.deck == CREW)])
    colonists = (face for face in bernal.faces if face_of(view, face).deck == COLONIST)
    # A colonist stays behind if the Bernal would be too heavy.
    parties = {crew.union(colonists): _VOYAGE + _COLONIST, crew: _VOYAGE}
    voyages = (
        Delivery(party, frozenset([site]), worth * _share(view, site), craft=BERNAL)
        for party, worth in parties.items()
        for site in sorted(sites)
    )
    is_fitting_out = bernal.space == starting_orbit(view, view.me)
    return Wishes(tuple(voyages), cards=_equipment(view) * is_fitting_out, orders=promotion)


def _equipment(view: View) -> tuple[str, ...]:
    """From each deck, the one suitable card that the seat has, or else any that it can get.

    Few sets of cards will move a Bernal, so it does not pay to wait until one shows all at once.
    """
    owned = patents_owned(view)
    choices = _suitable(view.rules.components)
    return tuple(c for cards in choices for c in [c for c in cards if c in owned][:1] or cards)


@lru_cache(maxsize=8)
def _suitable(components: Components) -> list[list[str]]:
    """Light cards that go together: a thrifty thruster, and a chain on a neutron reactor."""

    def fits(card: Face) -> bool:
        is_fed = all({*types} & {"neutron", "electric", "pulsed"} for types in card.requires)
        is_of_use = {
            THRUSTER: card.fuel <= _LIGHT,
            GENERATOR: "electric" in card.provides,
            REACTOR: "neutron" in card.provides,
            RADIATOR: card.cools >= _LIGHT,
        }[card.deck]
        return is_of_use and is_fed and not card.solar and max(card.mass, card.therms) <= _LIGHT

    decks = (THRUSTER, GENERATOR, REACTOR, RADIATOR)
    return [[f for f in components.fronts(deck) if fits(components.faces[f])] for deck in decks]


def power_for(view: View, card: Face, space: str, feed: str = "") -> Wishes:
    return made_at(view, space, simple_power(view, card, feed))


def simple_power(view: View, card: Face, feed: str) -> list[str]:
    """The black generators and reactors for it, of those that need no support but `feed`."""
    kinds = {kind for types in card.requires for kind in types}
    components = view.rules.components
    fronts = (face_of(view, f) for deck in (GENERATOR, REACTOR) for f in components.fronts(deck))
    products = (face_of(view, front.reverse) for front in fronts)
    simple = (each for each in products if not (each.therms or each.solar))
    fed = (each for each in simple if all(feed in types for types in each.requires))
    return [each.id for each in fed if kinds.intersection(each.provides)]
