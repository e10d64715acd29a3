"""Gets black cards to a lab: finds their patents, and produces them there."""

from collections.abc import Iterable

from gameengine.core.orders import Order
from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.bot.wishes import Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.recruiting import Recruit
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, bernal_of
from gameengine.games.high_frontier.operations.production import Produce, can_produce
from gameengine.games.high_frontier.points import DELIVERIES
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.state import FREIGHTER, OUTPOST


def made_at(view: View, space: str, products: Iterable[str]) -> Wishes:
    """For those that a factory can deliver there. It works through the decks for their patents."""
    hand, taken = view.public.players[view.me].hand, _out_of_the_decks(view)
    wanted: list[str] = []
    making: list[Order] = []
    digging: list[Order] = []
    for card in (face_of(view, face) for face in products):
        if (card.front in hand or card.card not in taken) and (site := _maker(view, card, space)):
            wanted.append(card.front)
            if card.front in hand:
                making.append(_produce(view, card, site, space))
            elif view.public.decks[card.deck].top != card.front:
                digging.append(Recruit() if card.deck == COLONIST else Research(card.deck))
    # Each year another deck, since a rival may hold up any one card.
    first = view.progress.round % max(len(digging), 1)
    chores = () if view.public.last_year else (*digging[first:], *digging[:first])
    return Wishes(cards=tuple(wanted), orders=tuple(making), chores=chores)


def _maker(view: View, card: Face, space: str) -> str:
    able = (site for site in factories_of(view, view.me) if can_produce(view, site, card.id))
    near = (s for s in able if space in DELIVERIES.value(view, view.me, [s], s, card.id))
    return next(near, "")


def _produce(view: View, card: Face, site: str, space: str) -> Produce:
    bernal = bernal_of(view, view.me)
    is_moored = bernal is not None and bernal.space == space
    if card.deck == FREIGHTER:
        return Produce(card.id, site, beside=BERNAL * (is_moored and site != space))
    return Produce(card.id, site, BERNAL if is_moored else OUTPOST)


def _out_of_the_decks(view: View) -> set[str]:
    players = view.public.players
    in_play = (face for p in players for stack in p.stacks.values() for face in stack.faces)
    in_hand = (face for player in players for face in player.hand)
    return {face_of(view, face).card for face in (*in_play, *in_hand, *view.public.boxed)}
