"""Ships are asked together, and yet the turn order settles who claims a star (Y.1G).

An order that explores, or deals with another ship, waits for the ships that are ahead in it.
"""

from gameengine.core.orders import Order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import Names, who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.exoplanets import (
    can_still_search,
    stars_to_search,
)
from gameengine.games.high_frontier.variants.starship.state import FLYING, OUTFITTING, Private, View


def ships_ahead(at: Aboard) -> list[Aboard]:
    """Those that come first in this turn, and could still explore."""
    waiting = at.public.waiting
    earlier = (Aboard(at, seat) for seat in waiting[: waiting.index(at.seat)])
    return [
        other
        for other in earlier
        if other.ship.stage == FLYING
        or (other.ship.stage == OUTFITTING and can_still_search(other))
    ]


def is_asked(at: Aboard) -> bool:
    """One free search serves all quick starts, and nobody can buy before it is over."""
    awaits_the_search = stars_to_search(at) and any(map(stars_to_search, ships_ahead(at)))
    return not awaits_the_search and not at.player.is_queued


def queue(trip: Voyage, order: Order) -> None:
    trip.player.is_queued = True
    trip.turn.hidden_unseen.queued[trip.seat] = trip.rules.book.write(order)
    ahead = join_with([who(other.seat) for other in ships_ahead(trip)])
    text = f"It takes effect in turn order, after {ahead}. Your other lines wait with it."
    trip.turn.emit("queued", text, to=(trip.seat,))


def take_queued(trip: Voyage) -> Order | None:
    """The order that has waited, if its time has come and it is still legal."""
    if not trip.player.is_queued or ships_ahead(trip):
        return None
    trip.player.is_queued = False
    # An imagined game does not know it.
    if not (text := trip.turn.hidden.queued.pop(trip.seat, "")):
        return None
    order = trip.rules.book.read(text, Names.anonymous(trip.progress.players).handles)
    assert isinstance(order, Order)
    try:
        order.check(View(trip.rules, trip.progress, trip.public, trip.seat, Private()))
    except Refusal as refusal:
        why = f"{code(text)} was not carried out. {refusal.reason}"
        trip.turn.emit("too late", why, to=(trip.seat,))
        trip.fail("a ship ahead of you came first")
        return None
    return order
