"""How the bot goes after the ventures and glories that end a game with W8.

It leaves out the glories that need a way home: it strands its crew more often than it wins them.
"""

from collections.abc import Callable, Iterable
from functools import reduce

from gameengine.games.high_frontier.achievements import claims_towards, unclaimed
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.colonization.events import KREUTZ
from gameengine.games.high_frontier.colonization.glory import FIND_LIFE
from gameengine.games.high_frontier.colonization.searches import Search
from gameengine.games.high_frontier.components.model import Achievement, Site
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.sites import (
    claims_of,
    disks_of,
    factories_of,
    is_unprospected,
    site_of,
)
from gameengine.games.high_frontier.variants.errands import haste, wish_to_leave_a_refinery
from gameengine.games.high_frontier.variants.exomigration import deeds, faces, glories
from gameengine.games.high_frontier.variants.exomigration.patience import has_fair_odds
from gameengine.games.high_frontier.variants.exomigration.points import ACHIEVEMENTS, GLORIES

# In VP, for the step that wins a card.
_WORTH = 24
# The trips that a glory is taken to need, which share its worth.
_TRIPS = 3


@WISHES.on(ACHIEVEMENTS, rank=8)
def pursue_achievements(view: View, seat: int, wishes: Wishes) -> Wishes:
    """After the wishes for futures, which may keep the crew where it is."""
    if view.public.last_year or not (worth := haste(view, seat, _WORTH)):
        return wishes
    is_doubled = GLORIES in view.rules.modules
    cards = glories.open_to(view, seat) if is_doubled else unclaimed(view)
    steps = [_venture(view, card, worth) for card in cards if card.goal == "hold claims"]
    if view.public.players[seat].faction not in wishes.settled:
        pursue = _expedition if is_doubled else _colonies
        steps += (pursue(view, card.id, worth) for card in cards)
    steps += (
        _refineries(view, card) for card in cards if card.id == faces.SAVING and not is_doubled
    )
    more = reduce(Wishes.plus, steps, Wishes())
    if has_fair_odds(view, seat):
        # Sites were shunned to keep cubes for these odds.
        wishes = wishes._replace(shunned=wishes.shunned - dict(more.claims).keys())
    return wishes.plus(more)


def _venture(view: View, card: Achievement, worth: float) -> Wishes:
    """The claims that it has count too, so that others give up their disks first."""
    seat, lacking = view.me, max(card.count - claims_towards(view, view.me, card), 1)
    sites = {site.id for site in _sites(view) if glories.suits(site, card)} - {KREUTZ}
    free = [site for site in sorted(sites) if is_unprospected(view, site)]
    disks = disks_of(view, seat) - len(set(factories_of(view, seat)) - sites)
    if disks < card.count or len(free) < lacking:
        return Wishes()
    held = sorted(sites.intersection(claims_of(view, seat)))
    return Wishes(claims=tuple((site, worth / lacking) for site in (*free, *held)))


def _refineries(view: View, card: Achievement) -> Wishes:
    names = set(card.target).difference(view.public.colonization.refineries_left.get(view.me, []))
    return wish_to_leave_a_refinery(view, view.me, [s.id for s in _sites(view) if s.name in names])


def _expedition(view: View, glory: str, worth: float) -> Wishes:
    record = deeds.record_of(view, view.me)
    if glory == faces.HEROISM:
        zones = {site_of(view, site).zone for site in record.landed}
        return _settle(view, lambda site: site.zone not in zones, worth / _TRIPS)
    if glory == faces.FATHER_SKY:
        sites = deeds.landings_lacking(view, view.me, record, glory)
        return _settle(view, lambda site: site.id in sites, worth)
    if glory == faces.LIFE and FIND_LIFE in record.finds:
        return _settle(view, lambda site: site.body == "Titan", worth)
    if glory == faces.LIFE:
        tried = view.public.colonization.searched.get(FIND_LIFE, [])
        trip = _settle(view, lambda s: s.astrobiology and s.id not in tried, worth / _TRIPS)
        return trip.plus(Wishes(orders=(Search(FIND_LIFE),)))
    return _colonies(view, glory, worth)


def _colonies(view: View, glory: str, worth: float) -> Wishes:
    if glory != faces.DIASPORA:
        return Wishes()
    claims = view.public.claims
    zones = {site_of(view, s).zone for s in factories_of(view, view.me) if claims[s].colony}
    return _settle(view, lambda site: site.zone not in zones, worth / _TRIPS)


def _settle(view: View, is_wanted: Callable[[Site], bool], worth: float) -> Wishes:
    """A one-way trip ends in a colony, since only that brings the crew back to the hand."""
    crew = frozenset([view.public.players[view.me].faction])
    sites = frozenset(site.id for site in _sites(view) if is_wanted(site))
    return Wishes((Delivery(crew, sites, worth, with_factory=True),))


def _sites(view: View) -> Iterable[Site]:
    return (site_of(view, site) for site in view.rules.components.sites)
