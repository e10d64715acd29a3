"""The bot's way to the stars (U): a lab, and then the futures that can be done at the lab."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.bot.advanced import labs, making, politics
from gameengine.games.high_frontier.bot.courses import Scope, to_the_tnos
from gameengine.games.high_frontier.bot.outlook import SCOPE
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.loyalty import is_robot
from gameengine.games.high_frontier.colonization.politics import in_power
from gameengine.games.high_frontier.colonization.promotion import Promote, is_promotable
from gameengine.games.high_frontier.colonization.suffrage import Suffrage
from gameengine.games.high_frontier.components.model import COLONIST, GW_THRUSTER, Components
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, bernal_of, starting_orbit
from gameengine.games.high_frontier.modules.colonist.limit import humans_in_space
from gameengine.games.high_frontier.modules.endgame.colonist_futures import CULT_LEADER
from gameengine.games.high_frontier.modules.endgame.epic import Attempt
from gameengine.games.high_frontier.modules.endgame.progress import FUTURES, Standing, futures_of
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME, Kind
from gameengine.games.high_frontier.modules.endgame.stars import why_barred
from gameengine.games.high_frontier.sites import CUBES, factories_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import FREIGHTER

# The purple faces whose futures ask for nothing that is not at the lab or made there.
_AT_THE_LAB = (
    "creeper-neogen",
    "neumann-turings",
    "kests-hoop-dirt-launcher",
    "crossfire-h-b-focus-fusion",
    "antiproton-sail-and-harvester",
)
# Humans must ride out with the Bernal. These have futures that the bot can then meet.
_PASSENGERS = (CULT_LEADER.face, "blue-goo-sybonts")
_HELPERS = ("smart-pets", "squid-turing", "security-system", "babbage-halbonauts")
_LETTERS_TO_BE_PREPARED = 4
_FAIR_ODDS = Fraction(1, 2)
_YEARS_OF_PATIENCE = 84
# In VP, on top of their own worth.
_NEEDED_SITE = 8
_NEW_LETTER = 8
_WATER_FOR_AN_ELECTION = 6


class Ambition(NamedTuple):
    # The next step, for a seat that has no lab.
    towards_a_lab: Callable[[View], Wishes]
    labs: Callable[[View, int], list[str]] = labs_of
    # The decks whose futures count.
    decks: tuple[str, ...] = (COLONIST, FREIGHTER, GW_THRUSTER)
    # How many it makes at the lab.
    robots: int = 2
    # A kind of support that they give, for a generator that is made there.
    feed: str = ""


AMBITION: Modifier[Ambition] = Modifier("bot ambition")


def ambition_of(view: View) -> Ambition:
    return AMBITION.value(view, view.me, Ambition(_by_bernal))


@WISHES.on(ENDGAME)
def _reach_for_the_stars(view: View, seat: int, wishes: Wishes) -> Wishes:
    wishes = wishes.plus(Wishes(settled=_on_the_voyage(view)))
    # A Bernal is a lab as soon as it is beside the site, but some futures need it to land.
    own = ambition_of(view).labs(view, seat)
    if own and BERNAL not in view.public.players[seat].log.trips:
        return wishes.plus(_at_the_lab(view, own[0])).plus(_spend_cubes_well(view, has_site=True))
    return wishes if view.public.last_year else wishes.plus(ambition_of(view).towards_a_lab(view))


def _on_the_voyage(view: View) -> frozenset[str]:
    bernal = bernal_of(view, view.me)
    is_away = bernal is not None and bernal.space != starting_orbit(view, view.me)
    return frozenset(bernal.faces if bernal and is_away else ())


def _by_bernal(view: View) -> Wishes:
    has_a_berth = not _on_the_voyage(view) and not humans_in_space(view, view.me)
    passengers = _PASSENGERS * (COLONIST in view.rules.decks and has_a_berth)
    wishes = Wishes(cards=tuple(face_of(view, face).front for face in passengers))
    has_site = not labs.lab_sites(view).isdisjoint(factories_of(view, view.me))
    return wishes.plus(labs.towards_a_lab(view)).plus(_spend_cubes_well(view, has_site=has_site))


@SCOPE.on(ENDGAME, rank=1)
def _look_beyond_neptune(view: View, seat: int, scope: Scope) -> Scope:
    """Without a Bernal, the only labs are there."""
    if bernal_of(view, seat) or labs_of(view, seat) or not factories_of(view, seat):
        return scope
    return to_the_tnos(scope)


def _spend_cubes_well(view: View, *, has_site: bool) -> Wishes:
    """Keeps enough for a lab, a freighter, and the four letters that make an epic hazard safe."""
    factories = factories_of(view, view.me)
    letters = frozenset(site_of(view, site).spectral for site in factories)
    lacking = max(_LETTERS_TO_BE_PREPARED - len(letters), 0)
    if view.public.last_year:
        return Wishes()
    new, every = _by_letters(view.rules.components, letters), view.rules.components.sites
    useful = new if lacking > (not has_site) else frozenset()
    robots = frozenset(site for site in new if every[site].spectral == labs.ROBOT_LETTER)
    robots = robots if has_site and COLONIST in view.rules.decks else frozenset()
    wished = tuple(
        Delivery(frozenset(), s, _NEW_LETTER, with_factory=True) for s in (useful, robots)
    )
    if CUBES - 1 - len(factories) > max(lacking, not has_site, bool(robots)):
        return Wishes(wished)
    useful |= robots if has_site else labs.lab_sites(view)
    return Wishes(wished, shunned=frozenset(every.keys() - useful))


@lru_cache(maxsize=64)
def _by_letters(components: Components, but: frozenset[str]) -> frozenset[str]:
    return frozenset(site.id for site in components.sites.values() if site.spectral not in but)


def _at_the_lab(view: View, lab: str) -> Wishes:
    there, decks = cargo_of(view, view.me, lab), ambition_of(view).decks
    standings = [s for s in futures_of(view, view.me) if s.card.id in there and not s.barred]
    promotions = tuple(Promote(face) for face in there if is_promotable(view, face))
    steps = [
        *(_pursue(view, standing) for standing in standings if standing.card.deck in decks),
        making.made_at(view, lab, products(view, lab)),
    ]
    return reduce(Wishes.plus, steps, Wishes(settled=frozenset(there), orders=promotions))


def _pursue(view: View, standing: Standing) -> Wishes:
    if standing.is_ready:
        # Only a star ends the game, so it does not wait for ever for the odds to mend.
        is_last_chance = (
            len(factories_of(view, view.me)) >= CUBES - 1
            or view.progress.round > _YEARS_OF_PATIENCE
        )
        dares = standing.chance >= _FAIR_ODDS or (is_last_chance and not view.public.last_year)
        return Wishes(orders=(Attempt(standing.card.id),) * (dares and bool(standing.future.epic)))
    wishes, saving = Wishes(), Wishes(water=_WATER_FOR_AN_ELECTION)
    for need in standing.lacking:
        if need.kind is Kind.FACTORY:
            site = Delivery(frozenset(), frozenset(need.places), _NEEDED_SITE, with_factory=True)
            wishes = wishes.plus(Wishes((site,)))
        elif need.kind is Kind.CLAIM:
            wishes = wishes.plus(Wishes(claims=tuple((s, _NEEDED_SITE) for s in need.places)))
        elif need.kind is Kind.OPERATIONAL:
            feed = ambition_of(view).feed
            wishes = wishes.plus(labs.power_for(view, standing.card, standing.quest.space, feed))
        elif need.kind is Kind.ELECTION:
            wishes = wishes.plus(saving).plus(politics.campaign(view, calls=True))
        elif need.kind is Kind.EMANCIPATION and view.public.colonization.emancipator is None:
            campaign = politics.campaign(view, calls=in_power(view) != view.me)
            wishes = wishes.plus(saving).plus(campaign).plus(Wishes(orders=(Suffrage(),)))
    return wishes


def products(view: View, lab: str) -> list[str]:
    """The black sides for the futures that are still open, and robots to help with them."""
    purples, ambition = (face_of(view, face) for face in _AT_THE_LAB), ambition_of(view)
    in_game = [c for c in purples if c.deck in view.rules.decks and c.deck in ambition.decks]
    is_open = {card.id: not why_barred(view, view.me, FUTURES[card.id]) for card in in_game}
    has_a_freighter = FREIGHTER in view.public.players[view.me].stacks
    robots = sum(is_robot(view, face) for face in cargo_of(view, view.me, lab))
    cards = [c for c in in_game if is_open[c.id] and not (c.deck == FREIGHTER and has_a_freighter)]
    has_room = COLONIST in view.rules.decks and robots < ambition.robots
    needs_robots = has_room and any(is_open.values())
    return [*dict.fromkeys([*(card.reverse for card in cards), *_HELPERS * needs_robots])]
