"""Gets black cards to a lab: finds their patents, and produces them there."""

from collections.abc import Iterable

from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.bot.wishes import Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.recruiting import Recruit
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, bernal_of, stations_of
from gameengine.games.high_frontier.operations.production import Produce, can_produce
from gameengine.games.high_frontier.points import DELIVERIES
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import stacks_of
from gameengine.games.high_frontier.state import FREIGHTER, OUTPOST, ROCKET


def made_at(view: View, space: str, products: Iterable[str]) -> Wishes:
    """For those that a factory can deliver there."""
    hand = view.public.players[view.me].hand
    sites = {card: _maker(view, face_of(view, card), space) for card in products}
    cards = [face_of(view, card) for card, site in sites.items() if site]
    making = (_produce(view, card, sites[card.id], space) for card in cards if card.front in hand)
    rocket = view.public.players[view.me].stacks.get(ROCKET)
    holds_them = rocket is not None and rocket.space == space and _hold(view, space) == ROCKET
    is_grounded = holds_them and not any(s.space == space for s in stations_of(view, view.me))
    return Wishes(orders=tuple(making), is_grounded=is_grounded).plus(patents_for(view, cards))


def patents_for(view: View, cards: Iterable[Face]) -> Wishes:
    """Keeps those in hand, and works through the decks for those that are still in them."""
    hand, taken = view.public.players[view.me].hand, _out_of_the_decks(view)
    wanted = [card for card in cards if card.front in hand or card.card not in taken]
    digging = [
        Recruit() if card.deck == COLONIST else Research(card.deck)
        for card in wanted
        if card.front not in (*hand, view.public.decks[card.deck].top)
    ]
    # Each year another deck, since a rival may hold up any one card.
    first = view.progress.round % max(len(digging), 1)
    chores = () if view.public.last_year else (*digging[first:], *digging[:first])
    return Wishes(cards=tuple(card.front for card in wanted), chores=chores)


def _maker(view: View, card: Face, space: str) -> str:
    able = (site for site in factories_of(view, view.me) if can_produce(view, site, card.id))
    near = (s for s in able if space in DELIVERIES.value(view, view.me, [s], s, card.id))
    return next(near, "")


def _produce(view: View, card: Face, site: str, space: str) -> Produce:
    bernal = bernal_of(view, view.me)
    is_moored = bernal is not None and bernal.space == space
    if card.deck == FREIGHTER:
        return Produce(card.id, site, beside=BERNAL * (is_moored and site != space))
    return Produce(card.id, site, BERNAL if is_moored else _hold(view, space))


def _hold(view: View, space: str) -> str:
    """An outpost, unless that would be one too many."""
    posts = [stack.space for stack in stacks_of(view, view.me) if stack.kind == OUTPOST]
    has_room = space in posts or len(posts) < view.rules.stack_kinds[OUTPOST].limit
    return OUTPOST if has_room else ROCKET


def _out_of_the_decks(view: View) -> set[str]:
    players = view.public.players
    in_play = (face for p in players for stack in p.stacks.values() for face in stack.faces)
    in_hand = (face for player in players for face in player.hand)
    return {face_of(view, face).card for face in (*in_play, *in_hand, *view.public.boxed)}
