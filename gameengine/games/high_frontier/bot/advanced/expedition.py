"""The short way to a lab: one long flight, to build a factory beyond Neptune that makes robots."""

from collections.abc import Callable
from functools import lru_cache

from gameengine.games.high_frontier.bot.advanced import futures, labs, making
from gameengine.games.high_frontier.bot.parts import patents_owned
from gameengine.games.high_frontier.bot.wishes import Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.events import KREUTZ
from gameengine.games.high_frontier.colonization.labs import labs_of, tno_labs
from gameengine.games.high_frontier.components.model import (
    BUGGY,
    GENERATOR,
    RADIATOR,
    REACTOR,
    REFINERY,
    ROBONAUT,
    THRUSTER,
    Components,
    Face,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.state import ROCKET

_WORTH = 90
# With no promoted Bernal, it takes so many for suffrage at fair odds, or for Protium Fusion.
_ROBOTS = 3
# The Squid Turing gives it.
_FEED = "neutron"
# The least rad-hardness, but for a radiator.
_STURDY = 3
_USUAL_DROPS, _THERMS, _HEAVIEST_RADIATOR = 3, 2, 3
_DECKS = (THRUSTER, ROBONAUT, REFINERY, GENERATOR, REACTOR, RADIATOR)


def far_sites(view: View) -> frozenset[str]:
    """Those that are not busted."""
    sites = (s for s in view.rules.components.sites.values() if s.science == "tno")
    fitting = frozenset(site.id for site in sites if site.spectral == labs.ROBOT_LETTER)
    return fitting.difference(view.public.busted, [KREUTZ])


def towards_a_far_lab(view: View, riders: frozenset[str] = frozenset()) -> Wishes:
    """Before it sets out it gathers the rocket's cards, and on the way the patents for the lab."""
    player, sites = view.public.players[view.me], far_sites(view)
    wishes = Wishes((Delivery(riders, sites, _WORTH, with_factory=True),))
    trip, rocket = player.log.trips.get(ROCKET), player.stacks.get(ROCKET)
    bound_for = trip.destination if trip else rocket.space if rocket else ""
    if bound_for not in sites:
        return wishes.plus(equipment(view, is_far=True))
    return wishes.plus(patents_for_the_lab(view, bound_for))


def patents_for_the_lab(view: View, lab: str) -> Wishes:
    """With one generator, for the thruster that is made there."""
    cards = [face_of(view, face) for face in futures.products(view, lab)]
    power = [face_of(view, f) for card in cards for f in labs.simple_power(view, card, _FEED)]
    cards, power = ([c for c in each if c.spectral == labs.ROBOT_LETTER] for each in (cards, power))
    power = [card for card in power if card.front in patents_owned(view)][:1] or power
    return making.patents_for(view, dict.fromkeys(cards + power))


def ambition(usual: futures.Ambition, way: Callable[[View], Wishes]) -> futures.Ambition:
    return usual._replace(towards_a_lab=way, labs=_robot_labs, robots=_ROBOTS, feed=_FEED)


def _robot_labs(view: View, seat: int) -> list[str]:
    """A Bernal that somebody has brought to a science site will do too."""
    other_sites = {*tno_labs(view, seat)} - far_sites(view)
    return [lab for lab in labs_of(view, seat) if lab not in other_sites]


def equipment(view: View, *, is_far: bool) -> Wishes:
    """A rocket for nearer sites is of a wider choice."""
    stock, owned = _suitable(view.rules.components, is_far), set(patents_owned(view))
    kept = (card for cards in stock for card in [c for c in cards if c in owned][:1])
    return Wishes(stock=stock, cards=tuple(kept) * is_far)


@lru_cache(maxsize=8)
def _suitable(components: Components, is_far: bool) -> tuple[tuple[str, ...], ...]:
    """By deck, the lightest first."""
    decks = ((components.faces[face] for face in components.fronts(deck)) for deck in _DECKS)
    by_mass = (sorted(cards, key=lambda card: card.mass) for cards in decks)
    fitting = (tuple(card.id for card in cards if _fits(card, is_far)) for cards in by_mass)
    return tuple(filter(None, fitting))


def _fits(card: Face, is_far: bool) -> bool:
    """Such cards go together, on a neutron reactor. The thriftiest thruster needs pulsed power."""
    power = {"electric", "pulsed"} if is_far else {"electric"}
    is_fed = all({*types} & {"neutron", *power} for types in card.requires)
    is_of_use = {
        THRUSTER: card.fuel <= 1 or not is_far,
        # A buggy prospects twice.
        ROBONAUT: BUGGY in card.platforms if is_far else (card.isru or 0) <= _USUAL_DROPS,
        REFINERY: True,
        GENERATOR: power <= {*card.provides} and (is_far or card.therms <= _THERMS),
        REACTOR: "neutron" in card.provides and card.mass <= 1,
        RADIATOR: card.cools >= _THERMS and card.mass <= _HEAVIEST_RADIATOR,
    }[card.deck]
    is_sturdy = card.rad_hard >= _STURDY - (card.deck == RADIATOR)
    return is_of_use and is_fed and is_sturdy and not card.solar
