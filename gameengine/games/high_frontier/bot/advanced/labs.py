"""The way to a lab: a factory on a science site, and then the Bernal's voyage to it (N2, Q6)."""

from functools import lru_cache

from gameengine.games.high_frontier.bot.advanced.making import made_at
from gameengine.games.high_frontier.bot.parts import parts_at
from gameengine.games.high_frontier.bot.wishes import Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.events import KREUTZ
from gameengine.games.high_frontier.colonization.promotion import Promote
from gameengine.games.high_frontier.components.model import (
    COLONIST,
    CREW,
    GENERATOR,
    REACTOR,
    Components,
    Face,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.promotion import is_supported
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, bernal_of, purple_side
from gameengine.games.high_frontier.sites import claims_of, factories_of, site_of

# On top of their own worth, in VP: a lab's claim, and then its factory.
_CLAIM, _FACTORY = 14, 12
_VOYAGE = 40
# Its factory makes the robots, which most of the futures within a bot's reach need.
ROBOT_LETTER = "D"
_OTHER_LETTERS = 0.7
# Larger sites have lander burns, which a Bernal cannot enter.
_LARGEST = 5
_TOO_FAR_FOR_A_BERNAL = ("Uranus", "Neptune")


def lab_sites(view: View) -> frozenset[str]:
    return _lab_sites(view.rules.components, BERNAL in view.rules.modules)


@lru_cache(maxsize=8)
def _lab_sites(components: Components, has_bernal: bool) -> frozenset[str]:
    sites = [site for site in components.sites.values() if site.id != KREUTZ]
    near = (s for s in sites if s.size <= _LARGEST and s.zone not in _TOO_FAR_FOR_A_BERNAL)
    moorings = [site.id for site in near if has_bernal and site.science == "science"]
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
    assert bernal is not None
    purple = purple_side(view, view.me)
    promotion = (Promote(purple.reverse),) * (purple.id not in bernal.faces)
    if bernal.space in sites:
        repairs = Wishes() if is_supported(view, bernal) else power_for(view, purple, bernal.space)
        return Wishes(orders=promotion).plus(repairs)
    there = (face_of(view, part.face) for part in parts_at(view, bernal.space))
    staff = [card.id for card in there if card.deck == CREW]
    staff += [face for face in bernal.faces if face_of(view, face).deck == COLONIST]
    faces = frozenset([purple.id, *staff])
    voyages = (
        Delivery(faces, frozenset([site]), _VOYAGE * _share(view, site), craft=BERNAL)
        for site in sorted(sites)
    )
    return Wishes(tuple(voyages), orders=promotion)


def power_for(view: View, card: Face, space: str) -> Wishes:
    """Makes a generator or reactor for it, of those that need no support themselves."""
    kinds = {kind for types in card.requires for kind in types}
    components = view.rules.components
    fronts = (face_of(view, f) for deck in (GENERATOR, REACTOR) for f in components.fronts(deck))
    products = (face_of(view, front.reverse) for front in fronts)
    simple = (each for each in products if not (each.requires or each.therms or each.solar))
    return made_at(view, space, (each.id for each in simple if kinds.intersection(each.provides)))
